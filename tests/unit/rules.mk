# The behaviour suites of plat.h. Each tests/unit/NAME.c is one suite; scene/ is what they share.

UNIT_SUITES := $(patsubst tests/unit/%.c,$(BUILD)/unit/plat_%,$(wildcard tests/unit/*.c))
UNIT_SCENE := $(patsubst tests/unit/%.c,$(BUILD)/unit/%.o,$(wildcard tests/unit/scene/*.c))
UNIT_HEADERS := plat.h examples/tuning/fields.h tests/support/check.h tests/unit/scene/scene.h
UNIT_OBJECTS := $(UNIT_SUITES:$(BUILD)/unit/plat_%=$(BUILD)/unit/%.o) $(UNIT_SCENE)

SUITES += $(UNIT_SUITES)
CHECKS += coverage

# The time goes into compiling these, not into running them.
$(UNIT_OBJECTS): $(BUILD)/unit/%.o: tests/unit/%.c $(UNIT_HEADERS)
	@mkdir -p $(@D)
	$(COMPILE) -O0 $(CMOCKA_CFLAGS) -c $< -o $@

$(UNIT_SUITES): $(BUILD)/unit/plat_%: $(BUILD)/unit/%.o $(UNIT_SCENE) $(PLAT)
	$(COMPILE) $^ $(CMOCKA_LIBS) -lm -o $@

# Coverage links the same suites with a copy of the header that counts its lines.
COVERAGE := $(BUILD)/coverage
COVERAGE_SUITES := $(UNIT_SUITES:$(BUILD)/unit/%=$(COVERAGE)/%)
COVERAGE_PERCENT := 95

$(COVERAGE)/plat.o: plat.h
	@mkdir -p $(@D)
	gcc -std=c99 -O0 --coverage -DPLAT_IMPLEMENTATION -c -x c plat.h -o $@

$(COVERAGE_SUITES): $(COVERAGE)/plat_%: $(BUILD)/unit/%.o $(UNIT_SCENE) $(COVERAGE)/plat.o
	gcc --coverage $^ $(CMOCKA_LIBS) -lm -o $@

.PHONY: coverage
coverage: $(COVERAGE_SUITES) ## fail unless the suites run 95% of the header's lines; see build/coverage/plat.h.gcov
	@rm -f $(COVERAGE)/plat.gcda
	@sh tests/support/run_suites.sh $(COVERAGE_SUITES) >$(COVERAGE)/suites.log 2>&1 || \
		{ grep -v -e ' RUN ' -e ' OK ' $(COVERAGE)/suites.log; exit 1; }
	@gcov --stdout $(COVERAGE)/plat.o >$(COVERAGE)/plat.h.gcov
	@awk -F: -v least=$(COVERAGE_PERCENT) -f tests/unit/coverage.awk $(COVERAGE)/plat.h.gcov
