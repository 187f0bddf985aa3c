SUITES += $(BUILD)/tests/reach/test_tuning_fields

$(BUILD)/tests/reach/test_tuning_fields: tests/reach/test_tuning_fields.c examples/tuning/fields.h plat.h
	@mkdir -p $(@D)
	$(COMPILE) $(CMOCKA_CFLAGS) $< $(CMOCKA_LIBS) -o $@
