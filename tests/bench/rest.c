/* What bodies cost while nothing happens to them. */
#include "crowd.h"
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    BAYS = 40,   /* walled parts of one floor, each with a heap or a row */
    IN_BAY = 25, /* bodies */
    BAY_COLUMNS = 6,
    BAY_ROWS = 16,
    CRATE = 12, /* px */
    RADIUS = 6, /* px */
    ACROSS = 5, /* bodies in one layer of a heap */
    BODIES = BAYS * IN_BAY,
    SETTLING = 240, /* ticks */
    TIMED = 120     /* ticks */
};

#define MOST_CREEP 1.0f /* px that a body at rest may go in all the timed ticks */

/* Adds the nth body of a bay whose floor begins at this point. */
typedef plat_id body_maker(plat_world *world, plat_vec floor, int n);

typedef struct resting {
    body_maker *add;
    int bay_columns; /* with one wall */
} resting;

static plat_body_def crate_def(void) {
    plat_body_def def = plat_default_body();
    def.solid = true;
    def.pushable = true;
    def.ground_drag = 10;
    return def;
}

static plat_rect place_in_row(plat_vec floor, int n) {
    return (plat_rect){floor.x + (float)(3 * TILE * n + TILE), floor.y - CRATE, CRATE, CRATE};
}

/* Every other layer is set off by half a body, as bricks are. */
static plat_vec place_in_heap(plat_vec floor, int n) {
    const int layer = n / ACROSS;
    const int x = n % ACROSS * (CRATE + 1) + layer % 2 * CRATE / 2;
    return (plat_vec){floor.x + (float)x, floor.y - (float)((layer + 1) * (CRATE + 1))};
}

static plat_id add_lone_crate(plat_world *world, plat_vec floor, int n) {
    const plat_body_def def = crate_def();
    return plat_add_body(world, place_in_row(floor, n), &def);
}

static plat_id add_idle_character(plat_world *world, plat_vec floor, int n) {
    return plat_add_character(world, place_in_row(floor, n), NULL, NULL);
}

static plat_id add_heaped_crate(plat_world *world, plat_vec floor, int n) {
    const plat_body_def def = crate_def();
    const plat_vec corner = place_in_heap(floor, n);
    return plat_add_body(world, (plat_rect){corner.x, corner.y, CRATE, CRATE}, &def);
}

static plat_id add_solid_ball(plat_world *world, plat_vec corner) {
    plat_body_def def = crate_def();
    def.pushable = false;
    return plat_add_ball(world, (plat_vec){corner.x + RADIUS, corner.y + RADIUS}, RADIUS, &def);
}

static plat_id add_lone_ball(plat_world *world, plat_vec floor, int n) {
    const plat_rect place = place_in_row(floor, n);
    return add_solid_ball(world, (plat_vec){place.x, place.y});
}

static plat_id add_heaped_ball(plat_world *world, plat_vec floor, int n) {
    return add_solid_ball(world, place_in_heap(floor, n));
}

static plat_world *make_bays(int bay_columns) {
    const int columns = BAYS * bay_columns + 1;
    plat_world_def def = bench_world();
    def.max_bodies = BODIES;
    def.max_events = 4 * BODIES;
    plat_world *world = plat_create(&def);
    uint32_t *tiles = allocate((size_t)columns * BAY_ROWS, sizeof *tiles);
    for (int row = 0; row < BAY_ROWS; row++) {
        for (int column = 0; column < columns; column++)
            tiles[row * columns + column] = row == BAY_ROWS - 1 || column % bay_columns == 0;
    }
    plat_add_tiles(world, tiles, columns, BAY_ROWS, NULL);
    free(tiles);
    return world;
}

static sample run_resting(void *scene) {
    const resting *r = scene;
    static plat_id ids[BODIES];
    static plat_rect settled[BODIES];
    plat_world *world = make_bays(r->bay_columns);
    for (int i = 0; i < BODIES; i++) {
        const int first_column = i / IN_BAY * r->bay_columns + 1;
        ids[i] = r->add(world, (plat_vec){(float)(first_column * TILE), (BAY_ROWS - 1) * TILE}, i % IN_BAY);
    }
    for (int tick = 0; tick < SETTLING; tick++) plat_step(world);
    for (int i = 0; i < BODIES; i++) settled[i] = plat_get_rect(world, ids[i]);

    const double start = cpu_ns();
    for (int tick = 0; tick < TIMED; tick++) plat_step(world);
    sample result = {(cpu_ns() - start) / BODIES / TIMED, 0};
    for (int i = 0; i < BODIES; i++) {
        const plat_rect rect = plat_get_rect(world, ids[i]);
        if (hypotf(rect.x - settled[i].x, rect.y - settled[i].y) <= MOST_CREEP) result.work++;
    }
    plat_destroy(world);
    return result;
}

void bench_rest(void) {
    enum { row_columns = 3 * IN_BAY + 1 };
    crowd scene = crowd_make(COLUMNS, WALKERS);
    resting crates = {add_lone_crate, row_columns};
    resting crate_heaps = {add_heaped_crate, BAY_COLUMNS};
    resting balls = {add_lone_ball, row_columns};
    resting ball_heaps = {add_heaped_ball, BAY_COLUMNS};
    resting characters = {add_idle_character, row_columns};
    const contender contenders[] = {{"bare loop", crowd_run_bare, &scene, false},
                                    {"a still crate", run_resting, &crates, false},
                                    {"a crate in a heap", run_resting, &crate_heaps, false},
                                    {"a still solid ball", run_resting, &balls, false},
                                    {"a ball in a heap", run_resting, &ball_heaps, false},
                                    {"an idle character", run_resting, &characters, false}};
    sample best[COUNT_OF(contenders)];
    race("rest: one body-tick; work is the bodies that lay still", contenders, COUNT_OF(contenders), best);
    for (int i = 1; i < COUNT_OF(contenders); i++) {
        char what[64];
        snprintf(what, sizeof what, "%s, times the bare loop", contenders[i].name);
        require_same_work("bodies that lay still", best[i], (sample){0, BODIES}, 1);
        aim_at_most(what, best[i].ns / best[0].ns, 1);
    }
    crowd_free(&scene);
}
