# plat.h with parts left out: the core alone, and the whole less each part. The unit suites run on each, and skip the
# tests that ask for what it lacks. The other combinations are checked for syntax.
$(call needs,tests/unit)

PARTS := $(BUILD)/tests/parts
PART_BUILDS := core no-balls no-movers no-solid-bodies no-turning
.PHONY: check-parts check-parts-syntax $(PART_BUILDS:%=check-parts-%)
CHECKS += check-parts

part_flags_no-balls        := -DPLAT_NO_BALLS
part_flags_no-movers       := -DPLAT_NO_MOVERS
part_flags_no-solid-bodies := -DPLAT_NO_SOLID_BODIES
part_flags_no-turning      := -DPLAT_NO_TURNING -DPLAT_NO_SERIALIZE
part_flags_core            := -DPLAT_NO_BALLS -DPLAT_NO_MOVERS -DPLAT_NO_SOLID_BODIES -DPLAT_NO_SERIALIZE

check-parts: $(PART_BUILDS:%=check-parts-%) check-parts-syntax ## run the unit suites on plat.h with parts left out

$(PARTS)/%/plat.o: plat.h
	@mkdir -p $(@D)
	$(COMPILE) -O1 $(part_flags_$*) -DPLAT_IMPLEMENTATION -c -x c plat.h -o $@

$(PART_BUILDS:%=check-parts-%): check-parts-%: $(PARTS)/%/plat.o $(UNIT_OBJECTS)
	@$(COMPILE) $(part_flags_$*) $(CMOCKA_CFLAGS) tests/parts/test_left_out.c $< $(CMOCKA_LIBS) -o $(PARTS)/$*/plat_left_out
	@for suite in $(UNIT_SUITES:$(BUILD)/unit/plat_%=%); do \
		$(COMPILE) $(BUILD)/unit/$$suite.o $(UNIT_SCENE) $< $(CMOCKA_LIBS) -lm -o $(PARTS)/$*/plat_$$suite || exit; done
	@sh tests/support/run_suites.sh $(PARTS)/$*/plat_* >$(PARTS)/$*/suites.log 2>&1 || \
		{ grep -v -e ' RUN ' -e ' OK ' $(PARTS)/$*/suites.log; exit 1; }
	@echo "$*: $$(grep -c ' OK ' $(PARTS)/$*/suites.log) tests passed. $$(tail -n 1 $(PARTS)/$*/suites.log)"

check-parts-syntax:
	@for balls in -D -U; do for movers in -D -U; do for solids in -D -U; do for more in -DPLAT_VALIDATE -DPLAT_NO_TURNING -DPLAT_NO_SERIALIZE; do \
		clang -std=c99 $(WARNINGS) $${balls}PLAT_NO_BALLS $${movers}PLAT_NO_MOVERS $${solids}PLAT_NO_SOLID_BODIES \
			$$more -DPLAT_IMPLEMENTATION -fsyntax-only -x c plat.h || exit; \
	done; done; done; done
	@echo "parts: the combinations compile"
