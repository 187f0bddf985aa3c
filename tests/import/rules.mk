# The importers' suites. Each folder's name is in front of its programs, because base names must be unique.

$(call needs,examples/import examples/reach examples/play)

GAME_SUITE := $(BUILD)/tests/import/test_import_game
IMPORT_SUITES := $(filter-out $(GAME_SUITE), \
	$(patsubst tests/import/test_%.c,$(BUILD)/tests/import/test_import_%,$(wildcard tests/import/test_*.c)))
IMPORT_CHECKS := check-skips check-tiled check-locale check-level-limits check-loader check-fuzz-levels
SUITES += $(IMPORT_SUITES) $(GAME_SUITE)
CHECKS += $(IMPORT_CHECKS)
.PHONY: $(IMPORT_CHECKS) fuzz-levels
EVERY_FORMAT := -DLEVEL_TMX -DLEVEL_LDTK
TIDY_FLAGS += $(EVERY_FORMAT)
SCRATCH := $(BUILD)/tests/import/scratch.o

# The suites' own code does little, and compiles faster unoptimised.
$(SCRATCH): tests/import/scratch.c tests/import/scratch.h tests/import/expect.h $(LEVEL_HEADERS)
	@mkdir -p $(@D)
	$(COMPILE) -O0 $(CMOCKA_CFLAGS) -c $< -o $@

$(IMPORT_SUITES): $(BUILD)/tests/import/test_import_%: tests/import/test_%.c $(SCRATCH) $(IMPORT_OBJECTS) $(PLAT)
	$(COMPILE) -O0 $(CMOCKA_CFLAGS) $^ $(CMOCKA_LIBS) $(IMPORT_LIBS) -o $@

check-skips: $(BUILD)/tests/import/test_import_real_levels $(BUILD)/tests/import/test_import_csv
	sh tests/import/skips.sh $^

$(GAME_SUITE): tests/import/test_game.c tests/import/expect.h $(LOADER) $(PLAT)
	@mkdir -p $(@D)
	$(COMPILE) -O0 $(CMOCKA_CFLAGS) $(IMPORT_CFLAGS) $(EVERY_FORMAT) $(filter-out %.h,$^) $(CMOCKA_LIBS) $(IMPORT_LIBS) -o $@

DUMP := $(BUILD)/tests/import/dump
$(DUMP): tests/import/dump.c $(IMPORT_OBJECTS) $(PLAT)
	@mkdir -p $(@D)
	$(COMPILE) -O0 $^ $(IMPORT_LIBS) -o $@

check-tiled: $(DUMP) ## check that .tmx files read as Tiled's own JSON export of them does; needs Tiled
	sh tests/import/oracle.sh $< tests/import/maps/*.tmx examples/play/cave/cave.tmx

check-locale: $(DUMP)
	sh tests/import/locale.sh $<

check-level-limits: $(REACH)
	sh tests/import/limits.sh $<

check-loader: $(LOADER) $(REACH) $(CAVE)
	MAKE='$(MAKE)' sh tests/import/in_a_game.sh $(BUILD)

# A finding is saved as $(LEVEL_FUZZER)-crash-... or -timeout-...; to see it again, run the fuzzer with that file.
LEVEL_FUZZER := $(BUILD)/tests/import/fuzz_levels
$(LEVEL_FUZZER): tests/import/fuzz_levels.c $(LOADER) $(PLAT)
	@mkdir -p $(@D)
	clang -std=c99 $(WARNINGS) -I. -O1 -g1 -fsanitize=fuzzer,float-cast-overflow $(SANITIZERS) $(IMPORT_CFLAGS) $(EVERY_FORMAT) \
		$(filter-out %.h,$^) $(IMPORT_LIBS) -o $@

fuzz-levels: $(LEVEL_FUZZER) ## fuzz the readers of Tiled, LDtk, CSV, text and .level files, for FUZZ_SECONDS=600
	@sh tests/import/fuzz_seeds.sh $<-corpus
	$< -max_total_time=$(FUZZ_SECONDS) -timeout=30 -rss_limit_mb=4096 -max_len=12000 -verbosity=0 -print_funcs=0 \
		-print_final_stats=1 -close_fd_mask=2 -artifact_prefix=$<- $(FUZZ_OPTIONS) $<-corpus

check-fuzz-levels:
	@$(MAKE) --no-print-directory fuzz-levels FUZZ_SECONDS=5 FUZZ_OPTIONS=-seed=1
