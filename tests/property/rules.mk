# Seeded property tests: a short run in `make test`, and a long one in `make soak`.
$(call needs,tests/laws)

.PHONY: soak check-soak
PROPERTY := $(BUILD)/tests/property
PROPERTY_PARTS := exact figures generate hills judge judge_hits judge_sensors judge_twins model print stage \
                  stage_validated stage_without_shortcuts trial tuning
PROPERTY_HEADERS := $(wildcard tests/property/*.h) tests/property/stage.c tests/support/dice.h \
                    examples/tuning/fields.h plat.h
SUITES += $(PROPERTY)/test_properties $(PROPERTY)/test_checker $(PROPERTY)/test_rest $(PROPERTY)/test_warnings
CHECKS += check-soak
BODY_TICKS ?= 100000000
FIRST ?= 0
# Levels with a meeting that few others have.
RARE_SEEDS := 433479691                       # a steady character leaves a rising wall
RARE_SEEDS += 467771026                       # a hit on a turning shape, far from the origin
RARE_SEEDS += 1544170226                      # a resting ball brushes a sensor
RARE_SEEDS += 1650564122                      # hits on a new tile and on a crate in one tick
RARE_SEEDS += 348380002 361280559 5086165446  # a touch that a bounce seems about to end
RARE_SEEDS += 5070531096                      # the ledge of a body that changes size
RARE_SEEDS += 97114138                        # a box skims a sleeping crate
RARE_SEEDS += 475804571 533215256 627482836   # a hanging character's hand finds the box on its head
RARE_SEEDS += 614218329                       # a pusher on a slope touches only a crate's corner
RARE_SEEDS += 620971769                       # a mover slides a ball along one edge and into another

# For the short run, optimising more copies of plat.h would cost more time than it saves.
$(PROPERTY)/%.o: tests/property/%.c $(PROPERTY_HEADERS)
	@mkdir -p $(@D)
	$(COMPILE) -O0 $(CMOCKA_CFLAGS) -c $< -o $@

$(PROPERTY)/test_properties $(PROPERTY)/test_checker: %: %.o $(PROPERTY_PARTS:%=$(PROPERTY)/%.o) $(PLAT)
	$(COMPILE) $^ $(CMOCKA_LIBS) -lm -o $@

$(PROPERTY)/rest.o $(PROPERTY)/rest_without_shortcuts.o: tests/property/rest.c tests/support/digest.h
$(PROPERTY)/test_rest: %: %.o $(PROPERTY)/rest.o $(PROPERTY)/rest_without_shortcuts.o $(PLAT)
	$(COMPILE) $^ $(CMOCKA_LIBS) -o $@

$(PROPERTY)/test_warnings: %: %.o $(PLAT)
	$(COMPILE) $^ $(CMOCKA_LIBS) -o $@

$(PROPERTY)/soak: tests/property/soak.c $(PROPERTY_PARTS:%=tests/property/%.c) $(PROPERTY_HEADERS) $(PLAT)
	@mkdir -p $(@D)
	$(COMPILE) $(filter %.c %.o,$^) -lm -o $@

soak: $(PROPERTY)/soak $(LAW_SOAK) ## check 100 million random body-ticks, and as many under the laws; SEED=n, HILLS=n or LAW=name SEED=n reruns one failure
ifdef LAW
	@$(LAW_SOAK) $(LAW) $(or $(SEED),0)
else ifneq ($(SEED)$(HILLS),)
	@$< $(if $(SEED),seed $(SEED),hills $(HILLS))
else
	@$< run $(BODY_TICKS) $(FIRST)
	@$(LAW_SOAK) run $(BODY_TICKS) $(FIRST)
endif

check-soak: $(PROPERTY)/soak $(LAW_SOAK)
	for seed in $(RARE_SEEDS); do $< seed $$seed || exit; done
	$< run 500000 0
	$(LAW_SOAK) run 3000000 100
