# What was written for a release goes on working: its behaviour suites and the code in its docs, on today's plat.h.

.PHONY: check-release
CHECKS += check-release
RELEASE_COMMIT := edc8c7e
SUITES += $(BUILD)/tests/test_frozen

$(BUILD)/tests/test_frozen: $(addprefix tests/release/,test_frozen.c frozen.c frozen.h) $(wildcard tests/support/*.h) $(PLAT)
	@mkdir -p $(@D)
	$(COMPILE) -O0 $(CMOCKA_CFLAGS) $(filter %.c %.o,$^) $(CMOCKA_LIBS) -o $@

check-release: $(PLAT) ## run the suites and doc examples of release 1.0.0, from git, on today's header
	@sh tests/release/check.sh $(RELEASE_COMMIT) $(BUILD)/tests/release $(abspath $(PLAT)) $(CC) -std=c99 $(WARNINGS)
