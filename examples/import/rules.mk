# The objects of examples/import and examples/reach, which the reach command, `make play` and the suites share.

LEVEL_HEADERS := plat.h $(wildcard examples/import/*.h examples/reach/*.h examples/tuning/*.h)
IMPORT_OBJECTS := $(patsubst examples/%.c,$(BUILD)/levels/%.o,$(wildcard examples/import/*.c))
REACH_OBJECTS := $(patsubst %,$(BUILD)/levels/reach/%.o,reach search moment frontier seen attempt)
REACH_TOOL_OBJECTS := $(patsubst %,$(BUILD)/levels/reach/%.o,replay svg) $(REACH_OBJECTS) $(IMPORT_OBJECTS)
# The sources say <cjson/cJSON.h>, so they need the folder above the one that pkg-config's flags name.
IMPORT_CFLAGS = $(addprefix -idirafter ,$(shell pkg-config --variable=includedir libcjson 2>/dev/null))
IMPORT_LIBS = $(shell pkg-config --libs libcjson zlib 2>/dev/null || echo -lcjson -lz) -lm

$(BUILD)/levels/%.o: examples/%.c $(LEVEL_HEADERS)
	@mkdir -p $(@D)
	$(COMPILE) $(IMPORT_CFLAGS) -c $< -o $@
