/* Small levels for the search. The floor is at y = 0, and the player starts on it, left of x = 0. */
#ifndef SCENES_H
#define SCENES_H

#include "examples/reach/attempt.h"
#include "tests/import/scratch.h"

enum { TILE = 16, WIDTH = 12, HEIGHT = 16, RUN_UP = 3 * TILE, TAG_GOAL = 1, TAG_HAZARD, TAG_COIN };
#define SHORT_PATIENCE 0.02f /* most scenes end in a "no route", which would otherwise take a second each */

typedef struct scene {
    plat_world *world;
    plat_tuning tuning; /* change it freely before the search */
    reach_task task;
    reach_result result;
} scene;

static inline scene *scene_in(plat_world_def def, plat_style style) {
    static scene s;
    plat_destroy(s.world);
    reach_free(&s.result);
    s.world = plat_create(&def);
    s.tuning = plat_preset(s.world, style);
    plat_add_box(s.world, (plat_rect){-RUN_UP, def.y_up ? -TILE : 0, RUN_UP, TILE}, NULL);
    plat_rect start = {-RUN_UP, def.y_up ? 0 : -HEIGHT, WIDTH, HEIGHT};
    s.task = reach_default_task(s.world, plat_add_character(s.world, start, NULL, &s.tuning));
    s.task.tuning = &s.tuning;
    s.task.goal_tag = TAG_GOAL;
    s.task.hazard_tag = TAG_HAZARD;
    s.task.coin_tag = TAG_COIN;
    s.task.patience = SHORT_PATIENCE;
    return &s;
}

/* Replaces the scene before it. */
static inline scene *new_scene(plat_style style) { return scene_in(plat_default_world(TILE), style); }

static inline plat_id add(scene *s, plat_kind kind, int tag, plat_rect rect) {
    plat_surface surface = plat_default_surface(kind);
    surface.tag = tag;
    return plat_add_box(s->world, rect, &surface);
}

/* A platform with its top left corner here, and a goal that can be touched only by standing on it. */
static inline scene *add_landing(scene *s, float x, float y) {
    add(s, PLAT_SOLID, 0, (plat_rect){x, y, 2 * TILE, fmaxf(-y, 0) + TILE});
    add(s, PLAT_SENSOR, TAG_GOAL, (plat_rect){x + TILE, y - 1, TILE, 1});
    return s;
}

static inline reach_outcome search(scene *s) {
    reach_free(&s->result);
    s->result = reach_search(&s->task);
    return s->result.outcome;
}

#define assert_route(s) assert_int_equal(search(s), REACH_ROUTE)
#define assert_no_route(s) assert_int_equal(search(s), REACH_NO_ROUTE)

#endif
