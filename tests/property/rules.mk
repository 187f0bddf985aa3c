# Seeded property tests: a short run in `make test`, and a long one in `make soak`.

.PHONY: soak check-soak
PROPERTY := $(BUILD)/tests/property
PROPERTY_PARTS := exact figures generate hills judge judge_sensors judge_twins model print stage \
                  stage_validated stage_without_shortcuts trial tuning
PROPERTY_HEADERS := $(wildcard tests/property/*.h) tests/property/stage.c tests/support/dice.h \
                    examples/tuning/fields.h plat.h
SUITES += $(PROPERTY)/test_properties $(PROPERTY)/test_checker
CHECKS += check-soak
BODY_TICKS ?= 100000000
FIRST ?= 0

# For the short run, optimising more copies of plat.h would cost more time than it saves.
$(PROPERTY)/%.o: tests/property/%.c $(PROPERTY_HEADERS)
	@mkdir -p $(@D)
	$(COMPILE) -O0 $(CMOCKA_CFLAGS) -c $< -o $@

$(PROPERTY)/test_properties $(PROPERTY)/test_checker: %: %.o $(PROPERTY_PARTS:%=$(PROPERTY)/%.o) $(PLAT)
	$(COMPILE) $^ $(CMOCKA_LIBS) -o $@

$(PROPERTY)/soak: tests/property/soak.c $(PROPERTY_PARTS:%=tests/property/%.c) $(PROPERTY_HEADERS) $(PLAT)
	@mkdir -p $(@D)
	$(COMPILE) $(filter %.c %.o,$^) -o $@

soak: $(PROPERTY)/soak ## check 100 million random body-ticks; SEED=n or HILLS=n reruns one failure
	@$< $(if $(SEED),seed $(SEED),$(if $(HILLS),hills $(HILLS),run $(BODY_TICKS) $(FIRST)))

check-soak: $(PROPERTY)/soak
	$< run 2000000 0
