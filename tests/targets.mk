# The commands that run the suites and checks which each rules.mk declares.

.PHONY: deps test junit sanitize check lint format tidy

SOURCES = $(shell git ls-files '*.c' '*.h' '*.cpp' 2>/dev/null)
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all

deps: ## install what `make test` needs, if it is missing
	@sh tests/support/deps.sh

test: $(SUITES) ## build and run the cmocka suites; PUBLIC_LEVELS=folder adds the tests on public levels
	@sh tests/support/run_suites.sh $(SUITES)

junit: $(SUITES) ## run the suites and write one JUnit XML file each to build/junit/
	@JUNIT_DIR=$(BUILD)/junit sh tests/support/run_suites.sh $(SUITES)

sanitize: ## run the suites under AddressSanitizer and UndefinedBehaviorSanitizer
	@$(MAKE) --no-print-directory BUILD=$(BUILD)/sanitize CFLAGS='-O1 -g1 $(SANITIZERS)' test

check: $(CHECKS) ## run the checks that need more tools or time than `make test`

format: ## lay out all C code with clang-format
	clang-format -i $(SOURCES)

lint: tidy ## check all C code with clang-format and clang-tidy
	clang-format --dry-run --Werror $(SOURCES)

# The analyser's default budget of 225,000 nodes a function takes minutes over the header alone.
TIDY := clang-tidy --quiet
ANALYSER := -Xclang -analyzer-config -Xclang max-nodes=20000

tidy: $(addprefix tidy/,plat.h $(filter %.c,$(SOURCES)))

tidy/plat.h:
	$(TIDY) plat.h -- -x c -std=c99 $(ANALYSER) -DPLAT_IMPLEMENTATION -DPLAT_VALIDATE

tidy/%.c:
	@$(TIDY) $*.c -- -std=c99 -I. $(ANALYSER) $(CMOCKA_CFLAGS) $(TIDY_FLAGS)
