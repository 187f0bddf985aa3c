# `make play`. $(BUILD)/play/BACK_END is the player on one back end of examples/host.

$(call needs,examples/games examples/import)

.PHONY: play cave
PLAY_OBJECTS := $(BUILD)/levels/play/play.o $(BUILD)/levels/play/watch.o

$(addprefix $(BUILD)/play/,$(BACK_ENDS)): $(BUILD)/play/%: $(PLAY_OBJECTS) $(BUILD)/games/objects/host/%.o \
		$(HOST_OBJECTS) $(REACH_TOOL_OBJECTS) $(PLAT)
	@mkdir -p $(@D)
	$(COMPILE) $^ $($*_LIBS) $(IMPORT_LIBS) -o $@

play: ## play a level or watch a replay: LEVEL=file, ARGS='--solid layer=Walls ...', BACKEND=terminal|sdl2|raylib|headless
	@MAKE='$(MAKE)' BUILD='$(BUILD)' BACK_ENDS='$(BACK_ENDS)' \
		sh examples/play/play.sh '$(if $(findstring command,$(origin HOST)),$(HOST))' $(ARGS)

# The SDL2 game that loads its level, built from the files that its reader would copy.
CAVE := $(BUILD)/play/cave
CAVE_CFLAGS = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags SDL2_image 2>/dev/null))
TIDY_FLAGS += -Iexamples/import/game $(CAVE_CFLAGS)

$(CAVE): examples/play/cave/cave.c $(LOADER)
	@mkdir -p $(@D)
	$(COMPILE) -O0 -I$(BUILD)/loader -DLEVEL_TMX $(CAVE_CFLAGS) $(IMPORT_CFLAGS) $(filter %.c,$^) \
		$(shell pkg-config --libs SDL2_image) $(IMPORT_LIBS) -o $@

cave: $(CAVE) ## play the SDL2 game that draws a Tiled map with its own art; needs SDL2_image; LEVEL=file.level for another
	$(CAVE) "$${LEVEL:-examples/play/cave/cave.level}"
