#!/bin/sh
# Checks that plat.h is a good guest in any program: no warnings, no stray names, no libm, no globals.
# Usage: header.sh FOLDER [WARNING_FLAG...]
set -eu
out=$1/header
shift
flags="$* -Wvla -Wshadow -fno-pie -I." # position-independent code would make constant tables look like variables
here=tests/portability
mkdir -p "$out"

fail() {
    echo "header: $*" >&2
    exit 1
}

# Fails, and shows them, if any lines of a file match.
refuse() {
    complaint=$1
    shift
    ! grep -E "$@" || fail "$complaint"
}

compile() {
    object=$1
    shift
    $compiler $flags "$@" -c -o "$out/$object.o"
}

# An option gives no warning. The object, which gcc alone makes, no longer needs the symbols that the option replaces.
check_option() {
    replaced=$1
    shift
    case $compiler in
    gcc*) compile option "$@" -DPLAT_IMPLEMENTATION $here/user.c ;;
    *) $compiler $flags "$@" -DPLAT_IMPLEMENTATION -fsyntax-only $here/user.c; return ;;
    esac
    nm -uj "$out/option.o" >"$out/needs"
    refuse "$compiler $*: still needs the symbols above" "^($replaced)\$" "$out/needs"
}

check_options() {
    check_option 'malloc|calloc|free' -DOWN_HEAP
    check_option 'memmove' -DOWN_MEMORY_CALLS
    check_option '__assert_fail' -DOWN_ASSERT
    check_option 'malloc|calloc|free' -DPLAT_NO_HEAP
    check_option 'stderr|.*printf.*|f?put[sc]|fwrite' -DPLAT_NO_STDIO
    check_option 'malloc|calloc|free|stderr|.*printf.*|f?put[sc]|fwrite|__assert_fail' -ffreestanding
    check_option 'plat_.*' '-DPLAT_API=__attribute__((weak))'
    nm "$out/option.o" | grep -q ' W plat_step$' || fail "$compiler: PLAT_API is not applied"
}

# Two private copies and a shared one in one program, linked without libm.
check_linking() {
    compile first -DPLAT_STATIC -DPLAT_IMPLEMENTATION -DUSER=first_user $here/user.c
    compile second -DPLAT_STATIC -DPLAT_IMPLEMENTATION -DUSER=second_user $here/user.c
    compile third -DPLAT_IMPLEMENTATION -DUSER=third_user $here/user.c
    nm -gj --defined-only "$out/first.o" >"$out/exports"
    refuse "$compiler: PLAT_STATIC exports the symbols above" -v '^first_user$' "$out/exports"
    nm "$out/third.o" >"$out/symbols"
    refuse "$compiler: the symbols above are global variables" ' [BbCDd] ' "$out/symbols"
    cc -no-pie $here/users.c "$out/first.o" "$out/second.o" "$out/third.o" -o "$out/users"
    "$out/users" || fail "$compiler: three copies in one program do not all work"
}

check_cpp_caller() {
    compiler='gcc -std=c99 -x c'
    compile library -DPLAT_IMPLEMENTATION plat.h
    compiler='g++ -std=c++11 -x c++'
    compile caller -DUSER=third_user $here/user.c
    g++ -no-pie "$out/library.o" "$out/caller.o" "$out/first.o" "$out/second.o" -x c $here/users.c -o "$out/users"
    "$out/users" || fail "a C++ caller does not work with a C implementation"
}

# Macros, enumerators, functions, tags, typedefs and variables at file scope, in every branch of the preprocessor.
check_names() {
    ctags-universal -f - --language-force=C --kinds-C=defgpstuvx --extras=-'{anonymous}' plat.h |
        grep -vF '/^    enum {' | cut -f 1 >"$out/names" # an indented enum is inside a function
    grep -q '^plat_step$' "$out/names" || fail "ctags found no names"
    refuse "the names above lack the prefix" -v '^(plat|PLAT)_' "$out/names"
    refuse "a pragma would leak into the user's file" '^ *# *pragma' plat.h
}

# gcc 12 has compiled a chained assignment of structs wrongly. Both that and the comma operator hide a statement.
check_statements() {
    clang -std=c99 -x c -fsyntax-only -Wcomma -Werror -DPLAT_IMPLEMENTATION -DPLAT_VALIDATE plat.h
    refuse "the lines above chain assignments" -n '^[^,;(){}"/*]*[^=!<>] = [^,;(){}"]*[^=!<>] = ' plat.h
}

check_neighbours() {
    sh $here/beside.sh SDL.h cc -std=c99 $flags $(pkg-config --cflags-only-I sdl2 | sed 's/-I/-isystem /g')
    if echo '#include <raylib.h>' | cc -E -x c - >/dev/null 2>&1; then
        sh $here/beside.sh raylib.h cc -std=c99 $flags
    else
        echo "raylib.h is not installed, so it was not tried"
    fi
}

for compiler in 'gcc -std=c99 -x c' 'clang -std=c99 -x c' 'g++ -std=c++11 -x c++' 'clang++ -std=c++11 -x c++'; do
    check_options
    check_linking
    echo "${compiler%% *}: no warnings with any option; private and shared copies link without libm"
done
check_cpp_caller
check_names
check_statements
check_neighbours
