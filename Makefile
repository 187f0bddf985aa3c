# The library is plat.h and needs no build. This file builds what stands round it.
# Each folder under examples/ and tests/ keeps its own rules in a rules.mk. `make help` lists the targets.

BUILD ?= build
CFLAGS ?= -O2
WARNINGS := -Wall -Wextra -Wpedantic -Wconversion -Werror
COMPILE = $(CC) -std=c99 $(WARNINGS) -I. $(CPPFLAGS) $(CFLAGS)
PLAT := $(BUILD)/plat.o
CMOCKA_CFLAGS = $(shell pkg-config --cflags cmocka 2>/dev/null)
CMOCKA_LIBS = $(shell pkg-config --libs cmocka 2>/dev/null || echo -lcmocka)

# A rules.mk adds to these.
SUITES :=     # cmocka programs, which `make test` runs from this folder
CHECKS :=     # slower targets, which `make check` runs
TIDY_FLAGS := # what clang-tidy needs to parse the folder's sources

.DEFAULT_GOAL := help
.DELETE_ON_ERROR:
.PHONY: help clean

# A rules.mk whose rules use another's variables starts with $(call needs,FOLDER...), so any order of reading works.
FOLDERS := $(patsubst %/rules.mk,%,$(sort $(wildcard examples/*/rules.mk tests/*/rules.mk)))
needs = $(foreach folder,$1,$(eval include $(filter-out $(MAKEFILE_LIST),$(folder)/rules.mk)))
$(call needs,$(FOLDERS))
include tests/targets.mk

$(PLAT): plat.h
	@mkdir -p $(@D)
	$(COMPILE) -DPLAT_IMPLEMENTATION -c -x c plat.h -o $@

help: ## list these targets
	@sed -n 's/^\([a-z0-9-]*\):.*## /\1	/p' $(MAKEFILE_LIST) | sort | expand -t 20

clean: ## remove everything that was built
	rm -rf $(BUILD)
