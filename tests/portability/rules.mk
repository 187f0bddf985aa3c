# The same bits everywhere: each build below plays the scenes, and must print tests/portability/golden.txt.
# `make portability-NAME` checks one build, and `make golden` rewrites the file after a change of behaviour.

PORTABLE := $(BUILD)/tests/portability
PORTABLE_SOURCES := $(wildcard tests/portability/scenes*.c) tests/portability/report.c tests/fuzz/calls.c tests/fuzz/arguments.c
PORTABLE_SCENES := $(PORTABLE_SOURCES) $(PORTABLE)/stored_world.c
PORTABLE_INPUTS := plat.h $(PORTABLE_SCENES) tests/portability/main.c tests/portability/scenes.h \
                   $(wildcard tests/fuzz/*.h) examples/tuning/fields.h tests/support/digest.h tests/support/dice.h
PORTABLE_BUILDS := gcc-O0 gcc-O2 gcc-Os gcc-inline30 gcc-fast clang-O0 clang-fast tcc c++ x87 arm64 powerpc wasm
PORTABLE_CHECKS := windows msvc mingw cortex-m0 header cmake line-ends
.PHONY: portability golden $(addprefix portability-,$(PORTABLE_BUILDS) $(PORTABLE_CHECKS))
CHECKS += portability
SUITES += $(PORTABLE)/test_golden

# Some builds can open no file.
$(PORTABLE)/stored_world.c: tests/portability/stored/1.1.0.world tests/portability/stored_world.c.in
	@mkdir -p $(@D)
	sed "s/@bytes@/$$(od -An -v -tu1 $< | tr -s ' \n' , | cut -c2-)/" $(word 2,$^) >$@

GOLDEN_OBJECTS := $(PORTABLE_SOURCES:tests/%.c=$(PORTABLE)/objects/%.o)

$(GOLDEN_OBJECTS): $(PORTABLE)/objects/%.o: tests/%.c $(PORTABLE_INPUTS)
	@mkdir -p $(@D)
	$(COMPILE) -O0 -c $< -o $@

$(PORTABLE)/test_golden: tests/portability/test_golden.c tests/support/check.h $(PORTABLE)/stored_world.c \
    $(GOLDEN_OBJECTS) $(PLAT)
	$(COMPILE) -O0 $(CMOCKA_CFLAGS) $(filter %.c %.o,$^) $(CMOCKA_LIBS) -o $@

# Wine's C library stands in for Microsoft's in clang's MSVC mode.
MINGW := x86_64-w64-mingw32-gcc
WINE_HEADERS ?= /usr/include/wine/wine
WINE_LIBRARIES ?= /usr/lib/x86_64-linux-gnu/wine/x86_64-windows

# The GNU dialects let gcc fuse multiplies with adds, and keep excess precision on the x87.
portable_cc_gcc-O0     := gcc -std=c99 -O0 $(WARNINGS)
portable_cc_gcc-O2     := gcc -std=c99 -O2 $(WARNINGS)
portable_cc_gcc-Os     := gcc -std=c99 -Os $(WARNINGS)
portable_cc_gcc-inline30 := gcc -std=c99 -O2 -finline-limit=30 $(WARNINGS)
portable_cc_gcc-fast   := gcc -std=gnu99 -O3 -ffast-math -march=native $(WARNINGS)
portable_cc_clang-O0   := clang -std=c99 -O0 $(WARNINGS)
portable_cc_clang-fast := clang -std=c99 -O3 -ffast-math -march=native $(WARNINGS)
portable_cc_tcc        := tcc -Wall -Werror
portable_cc_c++        := gcc -std=c99 -O1 $(WARNINGS)
portable_plat_c++      := g++ -std=c++11 -O1 $(WARNINGS) -x c++
portable_cc_x87        := i686-linux-gnu-gcc -std=gnu99 -O1 -mfpmath=387 -static $(WARNINGS)
portable_run_x87       := qemu-i386
portable_cc_arm64      := aarch64-linux-gnu-gcc -std=gnu99 -O2 -static $(WARNINGS)
portable_run_arm64     := qemu-aarch64
portable_cc_powerpc    := powerpc-linux-gnu-gcc -std=gnu99 -O1 -static $(WARNINGS)
portable_run_powerpc   := qemu-ppc
portable_cc_wasm       := clang --target=wasm32 -std=c99 -O2 -ffreestanding -nostdlibinc -mbulk-memory $(WARNINGS)
portable_link_wasm     := -nostdlib -Wl,--no-entry,--export=scenes_report,-z,stack-size=1048576
portable_run_wasm      := node tests/portability/run_wasm.js
portable_cc_mingw      := $(MINGW) -std=c99 -O2 $(WARNINGS)
portable_cc_clang-msvc := clang --target=x86_64-pc-windows-msvc -O2 $(addprefix -isystem $(WINE_HEADERS)/,msvcrt windows)
portable_link_clang-msvc := tests/portability/main.c -fuse-ld=lld -nostdlib -Wl,-subsystem:console,-entry:mainCRTStartup \
                            $(patsubst %,$(WINE_LIBRARIES)/lib%.a,ucrtbase ntdll kernel32 winecrt0)

$(PORTABLE)/%.exe: $(PORTABLE_INPUTS)
	@mkdir -p $(@D)
	@$(or $(portable_plat_$*),$(portable_cc_$*) -xc) -DPLAT_IMPLEMENTATION -DPLAT_NO_STDIO -c plat.h -o $(PORTABLE)/$*.o
	@$(portable_cc_$*) -O0 -I. $(PORTABLE_SCENES) $(or $(portable_link_$*),tests/portability/main.c) $(PORTABLE)/$*.o -o $@

portability: $(addprefix portability-,$(PORTABLE_BUILDS) $(PORTABLE_CHECKS)) ## compare hashes across compilers and CPUs

$(PORTABLE_BUILDS:%=portability-%): portability-%: $(PORTABLE)/%.exe
	@$(portable_run_$*) $< >$(PORTABLE)/$*.txt
	@diff tests/portability/golden.txt $(PORTABLE)/$*.txt
	@echo "$*: the golden hashes"

portability-windows: $(PORTABLE)/mingw.exe $(PORTABLE)/clang-msvc.exe
	@$(MAKE) -s BUILD=$(PORTABLE)/windows CC=$(MINGW) CFLAGS=-O0 shared
	@MINGW=$(MINGW) sh tests/portability/windows.sh $(PORTABLE)/windows/shared/libplat.dll $^

portability-msvc:
	@sh tests/portability/msvc.sh $(WINE_HEADERS)

portability-mingw:
	@sh tests/portability/beside.sh windows.h $(portable_cc_mingw)

portability-cortex-m0:
	@sh tests/portability/bare_metal.sh $(PORTABLE) $(WARNINGS)

portability-header:
	@sh tests/portability/header.sh $(PORTABLE) $(WARNINGS)

# The build that .github/workflows uses. Of its suites, one is enough to show that they link and run.
portability-cmake:
	@cmake -S tests/portability -B $(PORTABLE)/cmake >/dev/null
	@MAKEFLAGS= cmake --build $(PORTABLE)/cmake --target golden plat_jumping >/dev/null
	@ctest --test-dir $(PORTABLE)/cmake -R '^(golden|jumping)$$' --output-on-failure --no-tests=error

portability-line-ends:
	@sh tests/portability/line_ends.sh

golden: $(PORTABLE)/gcc-O0.exe ## rewrite the golden hashes, after a change that is meant to alter results
	$< >$(PORTABLE)/golden.txt
	@! grep FAULT $(PORTABLE)/golden.txt
	cp $(PORTABLE)/golden.txt tests/portability/golden.txt
