# libFuzzer targets, under AddressSanitizer and UndefinedBehaviorSanitizer. They need clang.
# The corpus grows in $(FUZZ)/NAME-corpus, and a finding is saved as $(FUZZ)/NAME-crash-... or NAME-timeout-...
# To see one again, run $(FUZZ)/NAME with that file.

.PHONY: fuzz fuzz-calls fuzz-text fuzz-saved check-fuzz
CHECKS += check-fuzz
TIDY_FLAGS += -DPLAT_VALIDATE
FUZZ := $(BUILD)/tests/fuzz
FUZZ_SECONDS ?= 600
FUZZ_COMPILE = clang -std=c99 $(WARNINGS) -I. -DPLAT_VALIDATE -O1 -g1 -fsanitize=fuzzer -fno-sanitize-coverage=trace-cmp $(SANITIZERS)
FUZZ_OPTIONS_calls := -max_len=1000 -len_control=0
FUZZ_OPTIONS_text := -max_len=1500 -dict=tests/fuzz/text.dict
FUZZ_OPTIONS_saved := -max_len=12000 -seed_inputs=tests/portability/stored/1.1.0.world

# The library must not lose bits in a conversion or shift a negative number either, and its asserts and validator are on.
$(FUZZ)/plat.o: plat.h
	@mkdir -p $(@D)
	$(FUZZ_COMPILE) -fsanitize=implicit-conversion,float-divide-by-zero -DPLAT_IMPLEMENTATION -DPLAT_NO_STDIO \
	    -c -x c $< -o $@

$(FUZZ)/calls $(FUZZ)/saved: tests/fuzz/calls.c tests/fuzz/arguments.c tests/fuzz/memory.c \
    examples/tuning/fields.h tests/support/digest.h tests/support/dice.h

$(FUZZ)/calls $(FUZZ)/text $(FUZZ)/saved: $(FUZZ)/%: tests/fuzz/fuzz_%.c $(wildcard tests/fuzz/*.h) $(FUZZ)/plat.o
	$(FUZZ_COMPILE) $(filter %.c %.o,$^) -o $@

fuzz: fuzz-calls fuzz-text fuzz-saved ## fuzz the public calls and the readers of text and saved worlds, FUZZ_SECONDS=600 each
fuzz-calls: ## fuzz the public calls alone
fuzz-text: ## fuzz the text reader alone
fuzz-saved: ## fuzz the reader of saved worlds alone

fuzz-calls fuzz-text fuzz-saved: fuzz-%: $(FUZZ)/%
	@mkdir -p $<-corpus
	$< -max_total_time=$(FUZZ_SECONDS) -timeout=10 -verbosity=0 -print_funcs=0 -print_final_stats=1 -artifact_prefix=$<- \
	    $(FUZZ_OPTIONS_$*) $(FUZZ_OPTIONS) $<-corpus

check-fuzz:
	@$(MAKE) --no-print-directory fuzz FUZZ_SECONDS=5 FUZZ_OPTIONS=-seed=1
