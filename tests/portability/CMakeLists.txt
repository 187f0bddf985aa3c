# The golden scenes and the unit suites, for compilers that the make files do not drive, such as MSVC.
cmake_minimum_required(VERSION 3.18...3.25)
project(plat_tests C)
enable_testing()

option(PLAT_SUITES "Also build the unit suites, which need cmocka" ON)
get_filename_component(root ../.. ABSOLUTE)
include_directories("${root}")
configure_file("${root}/plat.h" plat.c COPYONLY)
set_source_files_properties("${PROJECT_BINARY_DIR}/plat.c" PROPERTIES COMPILE_DEFINITIONS PLAT_IMPLEMENTATION)

file(READ stored/1.1.0.world bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1,\n" bytes "${bytes}")
configure_file(stored_world.c.in stored_world.c @ONLY)

# One scene makes bad calls on purpose, which must not print.
file(GLOB scenes scene*.c)
add_executable(golden main.c report.c ${scenes} ../fuzz/calls.c ../fuzz/arguments.c "${PROJECT_BINARY_DIR}/plat.c"
    "${PROJECT_BINARY_DIR}/stored_world.c")
target_compile_definitions(golden PRIVATE PLAT_NO_STDIO)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS golden.txt)
file(READ golden.txt hashes)
string(REPLACE "\n" "\r?\n" hashes "${hashes}")
add_test(NAME golden COMMAND golden)
set_tests_properties(golden PROPERTIES PASS_REGULAR_EXPRESSION "^${hashes}$")

if(NOT PLAT_SUITES)
    return()
endif()

find_path(CMOCKA_INCLUDE_DIR cmocka.h REQUIRED)
find_library(CMOCKA_LIBRARY cmocka REQUIRED)
include_directories(SYSTEM "${CMOCKA_INCLUDE_DIR}")
set(CMAKE_C_STANDARD 11) # MSVC has no C99 mode, and this one gives it the standard preprocessor
file(GLOB scene "${root}/tests/unit/scene/*.c")
add_library(scene STATIC ${scene} "${PROJECT_BINARY_DIR}/plat.c")
target_link_libraries(scene PUBLIC "${CMOCKA_LIBRARY}" $<$<NOT:$<PLATFORM_ID:Windows>>:m>)

file(GLOB suites "${root}/tests/unit/*.c")
if(WIN32)
    list(FILTER suites EXCLUDE REGEX "/no_world\\.c$") # it catches stderr with POSIX calls
endif()
foreach(source IN LISTS suites)
    get_filename_component(name "${source}" NAME_WE)
    add_executable(plat_${name} "${source}")
    target_link_libraries(plat_${name} PRIVATE scene)
    add_test(NAME ${name} COMMAND plat_${name} WORKING_DIRECTORY "${root}")
endforeach()
