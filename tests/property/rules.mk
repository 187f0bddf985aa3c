# Seeded property tests: a short run in `make test`, and a long one in `make soak`.

.PHONY: soak check-soak
PROPERTY := $(BUILD)/tests/property
PROPERTY_PARTS := exact figures generate hills judge judge_sensors judge_twins model print stage \
                  stage_without_shortcuts trial tuning
PROPERTY_OBJECTS := $(PROPERTY_PARTS:%=$(PROPERTY)/%.o)
SUITES += $(PROPERTY)/test_properties $(PROPERTY)/test_checker
CHECKS += check-soak
BODY_TICKS ?= 100000000
FIRST ?= 0

$(PROPERTY)/%.o: tests/property/%.c $(wildcard tests/property/*.h) tests/support/dice.h plat.h
	@mkdir -p $(@D)
	$(COMPILE) $(CMOCKA_CFLAGS) -c $< -o $@

$(PROPERTY)/stage_without_shortcuts.o: tests/property/stage.c

$(PROPERTY)/test_properties $(PROPERTY)/test_checker: %: %.o $(PROPERTY_OBJECTS) $(PLAT)
	$(COMPILE) $^ $(CMOCKA_LIBS) -o $@

$(PROPERTY)/soak: %: %.o $(PROPERTY_OBJECTS) $(PLAT)
	$(COMPILE) $^ -o $@

soak: $(PROPERTY)/soak ## check 100 million random body-ticks; SEED=n or HILLS=n reruns one failure
	@$< $(if $(SEED),seed $(SEED),$(if $(HILLS),hills $(HILLS),run $(BODY_TICKS) $(FIRST)))

check-soak: $(PROPERTY)/soak
	$< run 3000000 0
