# Tests of the host, the games and the playground.

$(call needs,examples/games examples/web)

GAME_TESTS := $(BUILD)/tests/games
GAME_TEST_FLAGS = -DGAMES_BUILD='"$(BUILD)/games"'
GAME_SUITES := $(patsubst tests/games/%.c,$(GAME_TESTS)/%,$(wildcard tests/games/test_*.c))

SUITES += $(GAME_SUITES)
TIDY_FLAGS += $(GAME_TEST_FLAGS)
CHECKS += run-test window-test web-test
.PHONY: record run-test window-test web-test

$(GAME_SUITES): $(GAME_TESTS)/%: tests/games/%.c $(wildcard tests/games/*.h) tests/support/check.h
	@mkdir -p $(@D)
	$(COMPILE) $(GAME_TEST_FLAGS) $(CMOCKA_CFLAGS) $< $(filter %.o,$^) $(CMOCKA_LIBS) -o $@

$(GAME_TESTS)/test_games: | $(GAMES:%=$(BUILD)/games/headless/%)
$(GAME_TESTS)/test_run_files: | $(BUILD)/games/headless/probe $(BUILD)/games/headless/shaft
$(GAME_TESTS)/test_terminal_keys $(GAME_TESTS)/test_terminal_modes: | $(BUILD)/games/terminal/probe
$(GAME_TESTS)/test_host_output: $(HOST_OBJECTS)
$(filter %_game,$(GAME_SUITES)): $(GAME_TESTS)/test_%_game: examples/games/%.c tests/games/pilots/%.h \
	tests/games/pilots/pilot.h $(HOST_OBJECTS) $(KIT_OBJECTS) $(PLAT)

$(BUILD)/games/%/probe: tests/games/probe.c $(BUILD)/games/objects/host/%.o $(HOST_OBJECTS)
	@mkdir -p $(@D)
	$(COMPILE) $^ $($*_LIBS) -o $@

$(GAME_TESTS)/pilots/%: tests/games/pilots/%.h tests/games/pilots/pilot.h examples/games/%.c $(HOST_OBJECTS) $(KIT_OBJECTS) $(PLAT)
	@mkdir -p $(@D)
	$(COMPILE) -DPILOT_RECORDS $(filter %.o,$^) -x c $< -o $@

record: $(GAMES:%=$(GAME_TESTS)/pilots/%) ## record the games' runs again, after a change to a game or the physics
	@for pilot in $^; do $$pilot >$$pilot.run && cp $$pilot.run examples/games/runs/ || exit 1; done

run-test: minimal $(BUILD)/games/headless/prototype $(BUILD)/games/terminal/tour
	@MAKE='$(MAKE)' sh tests/games/commands.sh $(BUILD)

window-test: $(BUILD)/games/sdl2/probe $(GAMES:%=$(BUILD)/games/sdl2/%)
	xvfb-run -a sh tests/games/window.sh $<

web-test: $(PAGE) $(WEB_TOOLS) $(PLAT) ## drive the playground in Chromium; needs Node.js
	WEB='$(BUILD)/web' COMPILE='$(COMPILE)' PLAT='$(PLAT)' PROTOTYPE='$(BUILD)/wasm/examples/games/prototype.wasm' \
		NODE_PATH=examples/web/node_modules node --test --test-reporter=spec tests/games/playground/*.test.js
