# Tests that look inside plat.h: its validator, its lists of fields and its scratch memory.
$(call needs,tests/portability)

.PHONY: check-new-field
INTERNALS := $(BUILD)/tests/internals
SUITES += $(INTERNALS)/test_internals
CHECKS += check-new-field

$(INTERNALS)/test_internals: $(wildcard tests/internals/*.[ch]) tests/support/check.h plat.h
	@mkdir -p $(@D)
	$(COMPILE) -O0 $(CMOCKA_CFLAGS) tests/internals/test_internals.c $(CMOCKA_LIBS) -o $@

check-new-field: $(PORTABLE_SCENES) ## add fields to a copy of plat.h, and check that the golden hashes hold
	@sh tests/internals/new_field.sh $(INTERNALS)/new_field '$(PORTABLE_SCENES)' $(CC) -std=c99 $(WARNINGS)
