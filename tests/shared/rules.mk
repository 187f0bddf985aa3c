# The shared library with its Lua and Python modules, and the one-file examples that open a window.

$(call needs,examples/shared examples/minimal)

# Debian's packages are for Debian's Python, which need not be the first on the PATH.
PYTHON ?= /usr/bin/python3
SHARED_TESTS := $(BUILD)/tests/shared
PLAYED := love pygame sdl2 $(if $(HAS_SDL3),sdl3)

CHECKS += check-shared check-minimal script-lint
.PHONY: check-shared check-minimal script-lint $(PLAYED:%=check-minimal-%)

check-shared: shared ## compare the Lua and Python modules with the header, and run the docs' programs on them
	@PYTHON='$(PYTHON)' sh tests/shared/modules.sh $(abspath $(SHARED))

check-minimal: $(PLAYED:%=check-minimal-%) ## play the one-file examples under Xvfb, and save a screenshot of each
	$(if $(HAS_SDL3),,@echo "sdl3 is not installed, so its example was not played")
	@awk 'FNR == 100 { print FILENAME " is not under 100 lines"; long = 1 } END { exit long }' \
		examples/minimal/*.c examples/minimal/*/main.*

start_love = love $(SHARED)
start_pygame = $(PYTHON) $(SHARED)/main.py
check-minimal-love check-minimal-pygame: shared
check-minimal-sdl2 check-minimal-sdl3: minimal

$(PLAYED:%=check-minimal-%): check-minimal-%:
	@mkdir -p $(SHARED_TESTS)
	@PYGAME_HIDE_SUPPORT_PROMPT=1 $(PYTHON) tests/shared/play.py $(SHARED_TESTS)/$*.png $(or $(start_$*),$(BUILD)/minimal/$*)

# luacheck 1.1 lacks one call of LÖVE 11.3.
script-lint: ## check the Lua with luacheck, and the Python with flake8 and mypy
	luacheck --quiet --no-color --std luajit+love --read-globals love.math.colorFromBytes -- $(shell git ls-files '*.lua')
	$(PYTHON) -m flake8 --max-line-length 120 $(shell git ls-files '*.py')
	$(PYTHON) -m mypy --strict --cache-dir $(SHARED_TESTS)/mypy $(shell git ls-files '*.py')
