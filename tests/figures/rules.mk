# The figures of docs/mechanics.md, drawn from real runs.

FIGURES := $(BUILD)/figures

CHECKS += check-figures

$(FIGURES)/draw: $(wildcard tests/figures/*.[ch]) examples/reach/svg_writer.h $(PLAT)
	@mkdir -p $(@D)
	$(COMPILE) $(filter-out %.h,$^) -lm -o $@

.PHONY: figures check-figures
figures: $(FIGURES)/draw ## draw the figures in docs/figures/ again
	@mkdir -p docs/figures
	$< docs/figures

check-figures: $(FIGURES)/draw
	@rm -rf $(FIGURES)/fresh && mkdir $(FIGURES)/fresh && $< $(FIGURES)/fresh
	@diff -rq $(FIGURES)/fresh docs/figures || { echo "The figures are out of date: run 'make figures'." >&2; exit 1; }
