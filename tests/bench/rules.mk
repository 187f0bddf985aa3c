# Benchmarks: plat.h beside bare float code and Chipmunk2D. `make bench SCENE=balls ROUNDS=1` runs one scene once.

.PHONY: bench check-bench
CHECKS += check-bench
ROUNDS ?= 5

$(BUILD)/tests/bench: $(wildcard tests/bench/*.[ch]) $(PLAT)
	@mkdir -p $(@D)
	$(COMPILE) $(filter %.c %.o,$^) -lchipmunk -lm -o $@

bench: $(BUILD)/tests/bench ## measure speed and memory; SCENE=crowd, hills, rays, balls, snapshot, scale or size
	@CC='$(CC)' $< $(ROUNDS) $(SCENE)

# Times cannot fail this. Unequal work, an escaped ball and too many bytes can.
check-bench: $(BUILD)/tests/bench
	CC='$(CC)' $< 1
