# What was written for a release goes on working: its behaviour suites and the code in its docs, on today's plat.h.

.PHONY: check-release
CHECKS += check-release
RELEASE_COMMIT := edc8c7e

check-release: $(PLAT) ## run the suites and doc examples of release 1.0.0, from git, on today's header
	@sh tests/release/check.sh $(RELEASE_COMMIT) $(BUILD)/tests/release $(abspath $(PLAT)) $(CC) -std=c99 $(WARNINGS)
