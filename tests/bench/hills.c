/* The crowd again, with each stretch of floor made a polyline of hills, and the same gaps and low walls. */
#include "crowd.h"

enum {
    POINT_EVERY = 2,        /* columns */
    HILL_HEIGHT = 2 * TILE, /* px; with a point every two tiles, no slope passes 45 degrees */
    CLEAR_ROWS = 5          /* at the top of a storey, which no hill or low wall reaches */
};

/* The y of the ground at a column's left side, for the floor in `row`. */
static float hill_at(int column, int row) {
    float sum = 0;
    for (int side = 0; side < POINT_EVERY; side++) {
        uint32_t point = (uint32_t)((column + side) / POINT_EVERY * ROWS + row);
        uint32_t seed = point * point * 2654435761U;
        sum += (float)((row + 1) * TILE - roll(&seed, HILL_HEIGHT + 1));
    }
    return sum / POINT_EVERY;
}

static void add_stretch(plat_world *world, int first, int length, int row) {
    plat_vec points[COLUMNS + 1];
    int count = 0;
    for (int column = first; column <= first + length; column++)
        if (column == first || column == first + length || column % POINT_EVERY == 0)
            points[count++] = (plat_vec){(float)(column * TILE), hill_at(column, row)};
    plat_add_polyline(world, points, count, NULL);
}

static void add_low_wall(plat_world *world, int column, int row) {
    float left = hill_at(column, row), right = hill_at(column + 1, row);
    float top = (left < right ? left : right) - TILE, bottom = left < right ? right : left;
    plat_add_box(world, (plat_rect){(float)(column * TILE), top, TILE, bottom - top}, NULL);
}

static plat_world *make_hills(const crowd *scene) {
    plat_world_def def = crowd_world(scene);
    plat_world *world = plat_create(&def);
    plat_add_box(world, (plat_rect){0, 0, COLUMNS * TILE, TILE}, NULL);
    plat_add_box(world, (plat_rect){0, 0, TILE, ROWS * TILE}, NULL);
    plat_add_box(world, (plat_rect){(COLUMNS - 1) * TILE, 0, TILE, ROWS * TILE}, NULL);
    for (int row = STOREY - 1; row < ROWS; row += STOREY) {
        for (int column = 0; column < COLUMNS; column++) {
            int length = crowd_run_length(scene, column, row);
            if (length > 0) add_stretch(world, column, length, row);
            column += length;
        }
        for (int column = 1; column < COLUMNS - 1; column++)
            if (crowd_solid(scene, column, row - 1)) add_low_wall(world, column, row);
    }
    return world;
}

static void lift_starts_clear(crowd *scene) {
    for (int i = 0; i < scene->count; i++) {
        int too_low = (int)scene->starts[i].y / TILE % STOREY - (CLEAR_ROWS - 1);
        if (too_low > 0) scene->starts[i].y -= (float)(too_low * TILE);
    }
}

void bench_hills(void) {
    crowd flat = crowd_make(COLUMNS, WALKERS), hills = crowd_make(COLUMNS, WALKERS);
    hills.make_level = make_hills;
    lift_starts_clear(&hills);
    contender contenders[] = {{"on polyline hills", crowd_run, &hills, false},
                              {"on flat tiles", crowd_run, &flat, false}};
    sample best[COUNT_OF(contenders)];
    race("hills: one character-tick; work is turns at walls", contenders, COUNT_OF(contenders), best);
    require_same_work("turns at walls", best[0], best[1], 1.5);
    aim_at_most("times the flat crowd", best[0].ns / best[1].ns, 2);
    crowd_free(&flat);
    crowd_free(&hills);
}
