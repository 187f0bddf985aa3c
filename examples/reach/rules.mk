# The reach command.

$(call needs,examples/import)

.PHONY: reach
REACH := $(BUILD)/reach

$(REACH): $(BUILD)/levels/reach/main.o $(REACH_TOOL_OBJECTS) $(PLAT)
	$(COMPILE) $^ $(IMPORT_LIBS) -o $@

reach: $(REACH) ## build build/reach, which says whether a level can be beaten; LEVEL=file ARGS='options' runs it too
	@[ -z "$$LEVEL" ] || $(REACH) "$$LEVEL" $(ARGS)
