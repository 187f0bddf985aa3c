# plat.h as a shared library, with a Lua and a Python module that are made from the header.

SHARED := $(BUILD)/shared
SHARED_TARGET := $(shell $(CC) -dumpmachine 2>/dev/null)
SHARED_SUFFIX := $(if $(findstring mingw,$(SHARED_TARGET)),dll,$(if $(findstring darwin,$(SHARED_TARGET)),dylib,so))

.PHONY: shared

shared: $(addprefix $(SHARED)/,libplat.$(SHARED_SUFFIX) plat.lua plat.py main.lua main.py) ## build a shared library, with modules and examples for Lua and Python, in build/shared/

$(SHARED)/libplat.$(SHARED_SUFFIX): plat.h
	@mkdir -p $(@D)
	$(COMPILE) -shared -fPIC -DPLAT_IMPLEMENTATION -x c plat.h $(LDFLAGS) -o $@

$(SHARED)/plat.lua $(SHARED)/plat.py: $(SHARED)/%: examples/shared/% examples/shared/fill.sh plat.h
	@mkdir -p $(@D)
	sh examples/shared/fill.sh $< plat.h $(CC) $(CPPFLAGS) >$@

$(SHARED)/main.lua: examples/minimal/love/main.lua
$(SHARED)/main.py: examples/minimal/pygame/main.py
$(SHARED)/main.lua $(SHARED)/main.py:
	@mkdir -p $(@D)
	cp $^ $@
