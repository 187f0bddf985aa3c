# The objects of examples/import and examples/reach, which the reach command, `make play` and the suites share.

LEVEL_HEADERS := plat.h $(wildcard examples/import/*.h examples/reach/*.h examples/play/*.h examples/tuning/*.h)
IMPORT_OBJECTS := $(patsubst examples/%.c,$(BUILD)/levels/%.o,$(wildcard examples/import/*.c))
REACH_OBJECTS := $(patsubst %,$(BUILD)/levels/reach/%.o,reach search moment frontier seen attempt)
REACH_TOOL_OBJECTS := $(patsubst %,$(BUILD)/levels/reach/%.o,replay svg plan options) $(REACH_OBJECTS) $(IMPORT_OBJECTS)
# The sources say <cjson/cJSON.h>, so they need the folder above the one that pkg-config's flags name.
IMPORT_CFLAGS = $(addprefix -idirafter ,$(shell pkg-config --variable=includedir libcjson libzstd 2>/dev/null)) -DLEVEL_ZSTD
IMPORT_LIBS = $(shell pkg-config --libs libcjson zlib expat libzstd 2>/dev/null || echo -lcjson -lz -lexpat -lzstd) -lm
TIDY_FLAGS += -DLEVEL_ZSTD

$(BUILD)/levels/%.o: examples/%.c $(LEVEL_HEADERS)
	@mkdir -p $(@D)
	$(COMPILE) $(IMPORT_CFLAGS) -c $< -o $@

# What a game copies: plat.h, and the loader as one header and one source file.
.PHONY: loader
LOADER := $(addprefix $(BUILD)/loader/,plat.h plat_level.h plat_level.c)
LOADER_SOURCES := $(wildcard examples/import/*.[ch] examples/import/game/*) examples/tuning/fields.h

loader: $(LOADER) ## gather the level loader for a game in build/loader/

$(BUILD)/loader/plat.h: plat.h
	@mkdir -p $(@D)
	cp $< $@

$(BUILD)/loader/plat_level.%: examples/import/game/plat_level.% $(LOADER_SOURCES)
	@mkdir -p $(@D)
	sh examples/import/game/bundle.sh $< $(if $(filter c,$*),level.h) >$@
