/* What the recipes' suites share. They use the unit suites' scenes, in the one form that the page is written for. */
#ifndef KITCHEN_H
#define KITCHEN_H

#include "tests/unit/scene/scene.h"

/* Plays one tick, and runs the statement that follows for each of its events. */
#define STEP_AND_FOR_EACH(event)                                                                                       \
    for (const plat_event *(event) = step_to_events(); (event) < end_of_events(); (event)++)

static inline const plat_event *step_to_events(void) {
    int count;
    step(1);
    return plat_get_events(world, &count);
}

static inline const plat_event *end_of_events(void) {
    int count;
    const plat_event *events = plat_get_events(world, &count);
    return events + count;
}

/* 12 by 16, with PLAT_STYLE_CLASSIC and `hits`. */
static inline plat_id add_feeling_player(double left, double feet) {
    plat_body_def def = plat_default_body();
    def.hits = true;
    return add_character(rect(left, feet - 16, 12, 16), def, preset(PLAT_STYLE_CLASSIC));
}

static inline plat_id add_level_with(plat_tile tile, const char *text) {
    plat_layer_def def = plat_default_layer(world);
    def.tiles = &tile;
    def.tile_count = 1;
    return plat_add_text_layer(world, text, &def);
}

static inline plat_tile tagged_block(uint32_t id, int tag) {
    plat_tile tile = plat_default_tile(id, PLAT_SOLID);
    tile.surface.tag = tag;
    return tile;
}

#endif
