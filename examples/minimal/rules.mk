# The one-file examples in C, each built alone as its reader would: without optimising.
# Those in Lua and Python run from `make shared`.

.PHONY: minimal

sdl3_CFLAGS = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags sdl3 2>/dev/null))
sdl3_LIBS = $(shell pkg-config --libs sdl3)
HAS_SDL3 := $(shell pkg-config --exists sdl3 2>/dev/null && echo installed)

$(BUILD)/minimal/%: examples/minimal/%.c plat.h
	@mkdir -p $(@D)
	$(COMPILE) -O0 $($*_CFLAGS) $< $($*_LIBS) -o $@

minimal: $(BUILD)/minimal/terminal ## build the one-file examples whose libraries are installed, in build/minimal/
	@for library in sdl2 sdl3 raylib; do \
		if pkg-config --exists $$library; then $(MAKE) --no-print-directory $(BUILD)/minimal/$$library || exit 1; \
		else echo "$$library is not installed, so its example is left out"; fi; \
	done

ifdef HAS_SDL3
tidy/examples/minimal/sdl3.c: TIDY_FLAGS += $(sdl3_CFLAGS)
else
tidy/examples/minimal/sdl3.c:
	@echo "sdl3 is not installed, so clang-tidy leaves out $(@:tidy/%=%)"
endif
