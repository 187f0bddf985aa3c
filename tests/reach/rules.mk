# The search's suites, a check of the commands, the survey of random levels, and the benchmark.

$(call needs,examples/play examples/import examples/reach tests/import)

.PHONY: check-reach survey-reach bench-reach
REACH_SUITES := $(patsubst tests/reach/test_%.c,$(BUILD)/tests/reach/test_reach_%,$(wildcard tests/reach/test_*.c))
SUITES += $(REACH_SUITES) $(BUILD)/tests/reach/test_reach_in_a_game
CHECKS += check-reach survey-reach

$(REACH_SUITES): $(BUILD)/tests/reach/test_reach_%: tests/reach/test_%.c tests/reach/scenes.h $(SCRATCH) $(REACH_TOOL_OBJECTS) $(PLAT)
	@mkdir -p $(@D)
	$(COMPILE) -O0 $(CMOCKA_CFLAGS) $(filter-out %.h,$^) $(CMOCKA_LIBS) $(IMPORT_LIBS) -o $@

$(BUILD)/tests/reach/test_reach_reload: $(PLAY_OBJECTS) $(HOST_OBJECTS)

$(BUILD)/tests/reach/test_reach_in_a_game: examples/reach/game_test.c $(REACH_OBJECTS) $(PLAT)
	@mkdir -p $(@D)
	$(COMPILE) $(CMOCKA_CFLAGS) $^ $(CMOCKA_LIBS) -lm -o $@

check-reach: $(REACH) $(BUILD)/play/headless $(BUILD)/tests/reach/bench
	MAKE='$(MAKE)' sh tests/reach/commands.sh $(BUILD)
	sh tests/reach/backend.sh

SURVEY_SEED ?= 1
SURVEY_LEVELS ?= 500
SURVEY_AGILE_LEVELS ?= 100
SURVEY_TICKS ?= 100000
$(BUILD)/tests/reach/survey: tests/reach/survey.c tests/support/dice.h $(REACH_OBJECTS) $(PLAT)
	@mkdir -p $(@D)
	$(COMPILE) $(filter-out %.h,$^) -lm -o $@

survey-reach: $(BUILD)/tests/reach/survey ## check that reach finds the goals that random play reaches, in SURVEY_LEVELS=500
	$< $(SURVEY_SEED) $(SURVEY_LEVELS) $(SURVEY_TICKS)
	$< $(SURVEY_SEED) $(SURVEY_AGILE_LEVELS) $(SURVEY_TICKS) agile

$(BUILD)/tests/reach/bench: tests/reach/bench.c $(REACH_TOOL_OBJECTS) $(PLAT)
	@mkdir -p $(@D)
	$(COMPILE) $^ $(IMPORT_LIBS) -o $@

bench-reach: $(BUILD)/tests/reach/bench ## measure the time and memory of the search for a route
	@[ -z "$$PUBLIC_LEVELS" ] || sh tests/import/link_public.sh $(BUILD)/tests/reach/levels
	@$< $(BUILD)/tests/reach/tower.txt $(BUILD)/tests/reach/levels/flixel-jumper.level
