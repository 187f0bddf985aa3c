# Benchmarks: plat.h beside bare float code and Chipmunk2D. `make bench SCENE=balls ROUNDS=1` runs one scene once.

.PHONY: bench check-bench
CHECKS += check-bench
ROUNDS ?= 3

$(BUILD)/tests/bench: $(wildcard tests/bench/*.[ch]) plat.h
	@mkdir -p $(@D)
	$(COMPILE) $(filter %.c,$^) -lchipmunk -lm -pthread -o $@

bench: $(BUILD)/tests/bench ## measure speed and memory; SCENE=name runs one scene of docs/performance.md
	@CC='$(CC)' $< $(ROUNDS) $(SCENE)

# Times cannot fail this. Unequal work and too many bytes can. The balls are left out, for Chipmunk2D's sake.
check-bench: $(BUILD)/tests/bench
	CC='$(CC)' $< 1 crowd game by-hand hills rest lift rays snapshot scale size stack
