# The one-file examples, each built alone as its reader would: without optimising.

.PHONY: minimal

$(BUILD)/minimal/%: examples/minimal/%.c plat.h
	@mkdir -p $(@D)
	$(COMPILE) -O0 $($*_CFLAGS) $< $($*_LIBS) -o $@

minimal: $(BUILD)/minimal/terminal ## build the one-file examples whose libraries are installed, in build/minimal/
	@for library in sdl2 raylib; do \
		if pkg-config --exists $$library; then $(MAKE) --no-print-directory $(BUILD)/minimal/$$library || exit 1; \
		else echo "$$library is not installed, so its example is left out"; fi; \
	done
