# The importers' suites. Each folder's name is in front of its programs, because base names must be unique.

$(call needs,examples/import)

IMPORT_SUITES := $(patsubst tests/import/test_%.c,$(BUILD)/tests/import/test_import_%,$(wildcard tests/import/test_*.c))
SUITES += $(IMPORT_SUITES)
CHECKS += check-skips
.PHONY: check-skips
SCRATCH := $(BUILD)/tests/import/scratch.o

# The suites' own code does little, and compiles faster unoptimised.
$(SCRATCH): tests/import/scratch.c tests/import/scratch.h $(LEVEL_HEADERS)
	@mkdir -p $(@D)
	$(COMPILE) -O0 $(CMOCKA_CFLAGS) -c $< -o $@

$(IMPORT_SUITES): $(BUILD)/tests/import/test_import_%: tests/import/test_%.c $(SCRATCH) $(IMPORT_OBJECTS) $(PLAT)
	$(COMPILE) -O0 $(CMOCKA_CFLAGS) $^ $(CMOCKA_LIBS) $(IMPORT_LIBS) -o $@

check-skips: $(BUILD)/tests/import/test_import_real_levels $(BUILD)/tests/import/test_import_csv
	sh tests/import/skips.sh $^
