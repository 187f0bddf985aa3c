# The laws for features that meet: a few scenes of each in `make test`, and many in `make soak`.

LAWS := $(BUILD)/tests/laws
LAW_SOAK := $(LAWS)/soak
LAW_PARTS := $(patsubst tests/laws/%.c,$(LAWS)/%.o,$(filter-out tests/laws/test_% %/soak.c,$(wildcard tests/laws/*.c)))
SUITES += $(LAWS)/test_laws $(LAWS)/test_trace

$(LAWS)/%.o: tests/laws/%.c $(wildcard tests/laws/*.h) tests/support/dice.h tests/support/check.h plat.h
	@mkdir -p $(@D)
	$(COMPILE) -O0 $(CMOCKA_CFLAGS) -c $< -o $@

$(LAWS)/test_laws $(LAWS)/test_trace: %: %.o $(LAW_PARTS) $(PLAT)
	$(COMPILE) $^ $(CMOCKA_LIBS) -lm -o $@

$(LAW_SOAK): $(LAWS)/soak.o $(LAW_PARTS) $(PLAT)
	$(COMPILE) $^ -lm -o $@
