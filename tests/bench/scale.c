/* Whether the cost of a body-tick, and of building a level, holds when one thing grows tenfold. */
#include "crowd.h"

#define TICK_GROWTH 1.3  /* the most that a body-tick's cost may grow */
#define BUILD_GROWTH 1.5 /* and a column's, when the level is built; a quadratic build would give 10 */
enum {
    TIMES = 10,
    SENSOR_EVERY = 4, /* columns, on each storey */
    MOVER_EVERY = 40, /* columns, on each storey */
    MOVER_SPEED = 20, /* px/s, which keeps a mover clear of the border for the whole run */
    BUILDS = 5
};

static void add_storey_extras(plat_world *world, int columns, int top_row) {
    plat_surface sensor = plat_default_surface(PLAT_SENSOR), one_way = plat_default_surface(PLAT_ONE_WAY);
    float y = ((float)top_row + STOREY / 2.0f) * TILE;
    for (int column = SENSOR_EVERY; column < columns; column += SENSOR_EVERY)
        plat_add_box(world, (plat_rect){(float)(column * TILE), y + TILE, TILE / 2.0f, TILE / 2.0f}, &sensor);
    for (int column = MOVER_EVERY / 2; column + MOVER_EVERY / 2 < columns; column += MOVER_EVERY) {
        plat_id mover = plat_add_box(world, (plat_rect){(float)(column * TILE), y, 3 * TILE, TILE / 4.0f}, &one_way);
        plat_set_velocity(world, mover, (plat_vec){(float)(first_direction(column / MOVER_EVERY) * MOVER_SPEED), 0});
    }
}

/* The crowd's map with a box for each tile, and sensors and movers on every storey. */
static plat_world *make_shape_level(const crowd *scene) {
    plat_world_def def = crowd_world(scene);
    def.max_shapes = scene->columns * ROWS / 4;
    def.max_tiles = 1;
    plat_world *world = plat_create(&def);
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < scene->columns; column++)
            if (crowd_solid(scene, column, row))
                plat_add_box(world, (plat_rect){(float)(column * TILE), (float)(row * TILE), TILE, TILE}, NULL);
        if (row % STOREY == 0) add_storey_extras(world, scene->columns, row);
    }
    return world;
}

/* Up to the end of the first tick, in case any of the work is put off until then. */
static sample run_build(void *scene) {
    const crowd *c = scene;
    double start = cpu_ns();
    for (int i = 0; i < BUILDS; i++) {
        plat_world *world = c->make_level(c);
        plat_step(world);
        plat_destroy(world);
    }
    return (sample){(cpu_ns() - start) / BUILDS / c->columns, c->columns};
}

static void compare_ticks(const char *title, crowd *small, crowd *large) {
    contender contenders[] = {{"ten times", crowd_run, large, false}, {"once", crowd_run, small, false}};
    sample best[COUNT_OF(contenders)];
    race(title, contenders, COUNT_OF(contenders), best);
    require_same_work("turns for each 1,000 characters", best[0], best[1], 1.5);
    aim_at_most("growth of a body-tick", best[0].ns / best[1].ns, TICK_GROWTH);
}

static void compare_builds(const char *title, crowd *small, crowd *large) {
    contender contenders[] = {{"ten times", run_build, large, false}, {"once", run_build, small, false}};
    sample best[COUNT_OF(contenders)];
    race(title, contenders, COUNT_OF(contenders), best);
    aim_at_most("growth of a column's cost", best[0].ns / best[1].ns, BUILD_GROWTH);
}

void bench_scale(void) {
    crowd base = crowd_make(COLUMNS, WALKERS);
    crowd dense = crowd_make(COLUMNS, TIMES * WALKERS), wide = crowd_make(TIMES * COLUMNS, WALKERS);
    compare_ticks("scale, characters: one character-tick", &base, &dense);
    compare_ticks("scale, tiles: one character-tick", &base, &wide);
    compare_builds("scale, tiles: building one column", &base, &wide);
    base.make_level = wide.make_level = make_shape_level;
    compare_ticks("scale, static shapes, movers and sensors: one character-tick", &base, &wide);
    compare_builds("scale, static shapes, movers and sensors: building one column", &base, &wide);
    crowd_free(&base);
    crowd_free(&dense);
    crowd_free(&wide);
}
