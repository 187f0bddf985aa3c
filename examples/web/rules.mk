# The playground: a static page in $(BUILD)/web/, with one WebAssembly module for each game.

WASM_CC ?= clang
WASM_COMPILE = $(WASM_CC) --target=wasm32 -std=c99 $(WARNINGS) -I. -O2 -ffreestanding -nostdlib -mbulk-memory
WASM := $(BUILD)/wasm
WASM_SHARED := $(WASM)/plat.o $(patsubst %.c,$(WASM)/%.o,examples/host/web.c \
	$(wildcard examples/host/common/*.c examples/games/kit/*.c))
WASM_MODULES := $(WASM)/examples/web/lab.wasm $(GAMES:%=$(WASM)/examples/games/%.wasm)
PAGE := $(patsubst examples/web/page/%,$(BUILD)/web/%,$(wildcard examples/web/page/*)) $(BUILD)/web/modules.js

# The route search is the one module that needs a C library.
WASI_SYSROOT ?= /usr
WASI_COMPILE = $(WASM_CC) --target=wasm32-wasi --sysroot=$(WASI_SYSROOT) -std=c99 $(WARNINGS) -I. -O2 -mbulk-memory
SOLVER := $(BUILD)/wasi/solver.wasm
SOLVER_SOURCES := examples/web/solver.c examples/web/stage.c \
	$(patsubst %,examples/reach/%.c,reach search moment frontier seen attempt)

WEB_TOOLS := examples/web/node_modules/.package-lock.json

CHECKS += web-lint $(SOLVER)
.PHONY: web web-lint
.SECONDARY: $(WASM_SHARED) $(WASM_MODULES:.wasm=.o)

web: $(PAGE) ## build the playground with clang and lld; then open build/web/index.html
	@echo "Open $(BUILD)/web/index.html in a browser."

$(WASM)/plat.o: plat.h
	@mkdir -p $(@D)
	$(WASM_COMPILE) -DPLAT_IMPLEMENTATION -c -x c plat.h -o $@

$(WASM)/examples/%.o: examples/%.c $(GAME_HEADERS) examples/tuning/fields.h
	@mkdir -p $(@D)
	$(WASM_COMPILE) -c $< -o $@

$(WASM)/%.wasm: $(WASM)/%.o $(WASM_SHARED)
	$(WASM_CC) --target=wasm32 -nostdlib -Wl,--no-entry,--export-dynamic,--strip-all,--stack-first $^ -o $@

$(BUILD)/wasi/plat.o: plat.h
	@mkdir -p $(@D)
	$(WASI_COMPILE) -DPLAT_IMPLEMENTATION -c -x c plat.h -o $@

$(SOLVER): $(SOLVER_SOURCES) $(BUILD)/wasi/plat.o $(wildcard $(patsubst %,examples/%/*.h,web reach import tuning))
	$(WASI_COMPILE) -mexec-model=reactor $(filter %.c %.o,$^) -o $@ -Wl,-z,stack-size=1048576 \
		-Wl,--export-dynamic,--strip-all,--stack-first,--allow-undefined-file=examples/web/solver.imports

$(BUILD)/web/modules.js: $(WASM_MODULES)
	@mkdir -p $(@D)
	{ echo 'const GAME_MODULES = {'; for module in $^; do \
		echo "$$(basename $$module .wasm): \"$$(base64 <$$module | tr -d '\n')\","; done; echo '};'; } >$@

$(BUILD)/web/%: examples/web/page/%
	@mkdir -p $(@D)
	cp $< $@

$(WEB_TOOLS): examples/web/package-lock.json
	cd examples/web && npm ci --no-audit --no-fund

web-lint: $(WEB_TOOLS)
	examples/web/node_modules/.bin/eslint -c examples/web/eslint.config.js examples tests
	examples/web/node_modules/.bin/tsc -p examples/web
