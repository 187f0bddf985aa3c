# The example games. $(BUILD)/games/BACK_END/GAME is one game on one back end.

GAMES := prototype shaft hills balls tour cove
GAME ?= prototype
BACK_ENDS := terminal sdl2 raylib headless
GAME_HEADERS := plat.h $(wildcard examples/host/*.h examples/host/*/*.h examples/games/*.h examples/games/kit/*.h)
HOST_OBJECTS := $(patsubst examples/%.c,$(BUILD)/games/objects/%.o,$(wildcard examples/host/common/*.c))
KIT_OBJECTS := $(patsubst examples/%.c,$(BUILD)/games/objects/%.o,$(wildcard examples/games/kit/*.c))

# A library's own headers are not held to our warnings.
sdl2_CFLAGS = $(patsubst -I%,-isystem %,$(shell sdl2-config --cflags 2>/dev/null))
sdl2_LIBS = $(shell sdl2-config --libs)
raylib_CFLAGS = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags raylib 2>/dev/null))
raylib_LIBS = $(shell pkg-config --libs raylib 2>/dev/null || echo -lraylib) -lm
TIDY_FLAGS += $(sdl2_CFLAGS) $(raylib_CFLAGS)

.PHONY: run demo
.SECONDARY: $(HOST_OBJECTS) $(KIT_OBJECTS)
.PRECIOUS: $(BUILD)/games/objects/%.o

$(BUILD)/games/objects/%.o: examples/%.c $(GAME_HEADERS)
	@mkdir -p $(@D)
	$(COMPILE) $($(notdir $*)_CFLAGS) -c $< -o $@

define GAME_ON_BACK_END
$(BUILD)/games/$1/%: $(BUILD)/games/objects/games/%.o $(BUILD)/games/objects/host/$1.o $(HOST_OBJECTS) $(KIT_OBJECTS) $(PLAT)
	@mkdir -p $$(@D)
	$$(COMPILE) $$^ $$($1_LIBS) -o $$@
endef
$(foreach back_end,$(BACK_ENDS),$(eval $(call GAME_ON_BACK_END,$(back_end))))

# HOST is another name for BACKEND. Some shells keep the machine's name in it, so it counts only on make's command line.
run: ## play: GAME=prototype|shaft|hills|balls|tour|cove, BACKEND=terminal|sdl2|raylib|headless
	@MAKE='$(MAKE)' GAMES='$(GAMES)' BACK_ENDS='$(BACK_ENDS)' sh examples/games/run.sh '$(BUILD)' '$(GAME)' \
		'$(if $(findstring command,$(origin HOST)),$(HOST))'

demo: $(GAMES:%=$(BUILD)/games/headless/%) ## film the recorded runs into docs/demo.gif; needs ImageMagick and gifsicle
	sh examples/games/film.sh $(BUILD) >$(BUILD)/demo.gif
	cp $(BUILD)/demo.gif docs/demo.gif

ifneq ($(shell pkg-config --exists raylib 2>/dev/null && echo installed),installed)
tidy/examples/host/raylib.c tidy/examples/minimal/raylib.c:
	@echo "raylib is not installed, so clang-tidy leaves out $(@:tidy/%=%)"
endif
