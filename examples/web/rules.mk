# The playground: a static page in $(BUILD)/web/, with one WebAssembly module for each game and one for reach.

$(call needs,examples/games)

WASM_CC ?= clang
WASM_COMPILE = $(WASM_CC) --target=wasm32 -std=c99 $(WARNINGS) -I. -O2 -ffreestanding -nostdlib -mbulk-memory
WASM := $(BUILD)/wasm
WASM_SHARED := $(WASM)/plat.o $(patsubst %.c,$(WASM)/%.o,examples/host/web.c \
	$(wildcard examples/host/common/*.c examples/games/kit/*.c))
WASM_MODULES := $(WASM)/examples/web/lab.wasm $(GAMES:%=$(WASM)/examples/games/%.wasm)
LAB_OBJECTS := $(patsubst %,$(WASM)/examples/web/%.o,arc route settings stage)
PAGE := $(addprefix $(BUILD)/web/,modules.js $(notdir $(wildcard examples/web/page/* examples/host/web/*.js)))
WEB_TOOLS := examples/web/node_modules/.package-lock.json

# The solver is the one module that needs a C library. Without that, the page has all but the route search.
WASI_SYSROOT ?= /usr
WASI_COMPILE = $(WASM_CC) --target=wasm32-wasi --sysroot=$(WASI_SYSROOT) -std=c99 $(WARNINGS) -I. -O2 -mbulk-memory
SOLVER := $(if $(wildcard $(WASI_SYSROOT)/lib/wasm32-wasi/libc.a),$(BUILD)/wasi/solver.wasm)
SOLVER_SOURCES := examples/web/solver.c examples/web/stage.c \
	$(patsubst %,examples/reach/%.c,reach search moment frontier seen attempt)

CHECKS += web-lint
.PHONY: web web-lint
.SECONDARY: $(WASM_SHARED) $(WASM_MODULES:.wasm=.o)

web: $(PAGE) ## build the playground with clang, lld and wasi-libc; then open build/web/index.html
	$(if $(SOLVER),,@echo "wasi-libc is not in WASI_SYSROOT ($(WASI_SYSROOT)), so the page cannot search for routes.")
	@echo "Open $(BUILD)/web/index.html in a browser."

$(WASM)/plat.o: plat.h
	@mkdir -p $(@D)
	$(WASM_COMPILE) -DPLAT_IMPLEMENTATION -c -x c plat.h -o $@

$(WASM)/examples/%.o: examples/%.c $(GAME_HEADERS) $(wildcard examples/tuning/*.h examples/web/*.h)
	@mkdir -p $(@D)
	$(WASM_COMPILE) -c $< -o $@

$(WASM)/%.wasm: $(WASM)/%.o $(WASM_SHARED)
	$(WASM_CC) --target=wasm32 -nostdlib -Wl,--no-entry,--export-dynamic,--strip-all,--stack-first $^ -o $@

$(WASM)/examples/web/lab.wasm: $(LAB_OBJECTS)

$(BUILD)/wasi/plat.o: plat.h
	@mkdir -p $(@D)
	$(WASI_COMPILE) -DPLAT_IMPLEMENTATION -c -x c plat.h -o $@

$(BUILD)/wasi/solver.wasm: $(SOLVER_SOURCES) $(BUILD)/wasi/plat.o \
	$(wildcard $(patsubst %,examples/%/*.h,web reach import tuning))
	$(WASI_COMPILE) -mexec-model=reactor $(filter %.c %.o,$^) -o $@ -Wl,-z,stack-size=1048576 \
		-Wl,--export-dynamic,--strip-all,--stack-first,--allow-undefined-file=examples/web/solver.imports

$(BUILD)/web/modules.js: $(WASM_MODULES) $(SOLVER)
	@mkdir -p $(@D)
	{ echo 'const MODULES = {'; for module in $^; do \
		echo "$$(basename $$module .wasm): \"$$(base64 <$$module | tr -d '\n')\","; done; echo '};'; } >$@

$(BUILD)/web/%: examples/web/page/%
	@mkdir -p $(@D)
	cp $< $@

$(BUILD)/web/%: examples/host/web/%
	@mkdir -p $(@D)
	cp $< $@

$(WEB_TOOLS): examples/web/package-lock.json
	cd examples/web && npm ci --no-audit --no-fund

web-lint: $(WEB_TOOLS) ## check the JavaScript with ESLint and tsc; needs Node.js
	examples/web/node_modules/.bin/eslint -c examples/web/eslint.config.js examples tests
	examples/web/node_modules/.bin/tsc -p examples/web
