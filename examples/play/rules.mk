# `make play`. $(BUILD)/play/BACK_END is the player on one back end of examples/host.

$(call needs,examples/games examples/import)

.PHONY: play

$(addprefix $(BUILD)/play/,$(BACK_ENDS)): $(BUILD)/play/%: $(BUILD)/levels/play/play.o $(BUILD)/games/objects/host/%.o \
		$(HOST_OBJECTS) $(REACH_TOOL_OBJECTS) $(PLAT)
	@mkdir -p $(@D)
	$(COMPILE) $^ $($*_LIBS) $(IMPORT_LIBS) -o $@

play: ## play a level or watch a replay: LEVEL=file, ARGS='--solid layer=Walls ...', BACKEND=terminal|sdl2|raylib|headless
	@MAKE='$(MAKE)' BUILD='$(BUILD)' BACK_ENDS='$(BACK_ENDS)' \
		sh examples/play/play.sh '$(if $(findstring command,$(origin HOST)),$(HOST))' $(ARGS)
