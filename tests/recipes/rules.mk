# Runs the code of docs/recipes.md. The C blocks under the heading "## Being hit" become recipes/being_hit.inc, which
# being_hit.c includes and tests. A recipe's functions are static, so one that no test calls does not compile, and
# a heading with no suite does not build.

$(call needs,tests/unit)

RECIPE_SECTIONS := $(shell sed -n 's/^\#\# //p' docs/recipes.md | tr -d '\r' | tr 'A-Z ' 'a-z_')
RECIPE_CODE := $(RECIPE_SECTIONS:%=$(BUILD)/recipes/%.inc)
RECIPE_SUITES := $(RECIPE_SECTIONS:%=$(BUILD)/recipes/recipes_%)

SUITES += $(RECIPE_SUITES)
TIDY_FLAGS += -I$(BUILD)

$(RECIPE_CODE): $(BUILD)/recipes/%.inc: docs/recipes.md tests/recipes/extract.awk
	@mkdir -p $(@D)
	awk -v section=$* -f tests/recipes/extract.awk $< >$@

$(RECIPE_SUITES): $(BUILD)/recipes/recipes_%: tests/recipes/%.c $(BUILD)/recipes/%.inc tests/recipes/kitchen.h \
	$(UNIT_HEADERS) $(UNIT_SCENE) $(PLAT)
	$(COMPILE) -O0 -I$(BUILD) $(CMOCKA_CFLAGS) $(filter %.c %.o,$^) $(CMOCKA_LIBS) -lm -o $@

$(RECIPE_SECTIONS:%=tidy/tests/recipes/%.c): $(RECIPE_CODE)

.PHONY: test-recipes
test-recipes: $(RECIPE_SUITES) ## run only the code of docs/recipes.md
	@sh tests/support/run_suites.sh $^
