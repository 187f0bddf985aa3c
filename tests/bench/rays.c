/* Rays in every direction on the crowd's map: plat.h, a bare grid walk, and Chipmunk2D. */
#include "space.h"
#include <math.h>
#include <stdlib.h>

enum { RAYS = 100000, RAY_LENGTH = 200 /* px */, DIRECTIONS = 1 << 16, HASH_CELL = 64 /* px */, HASH_CELLS = 10000 };

typedef struct ray {
    plat_vec from, to;
} ray;

typedef struct volley {
    crowd level;
    ray *rays;
} volley;

static ray random_ray(const crowd *level, uint32_t *seed) {
    plat_vec from;
    do { /* a quarter of a pixel in, so that none starts on a tile's side */
        from.x = (float)roll(seed, COLUMNS * TILE) + 0.25f;
        from.y = (float)roll(seed, ROWS * TILE) + 0.25f;
    } while (crowd_solid(level, (int)from.x / TILE, (int)from.y / TILE));
    double angle = 2 * CP_PI * (roll(seed, DIRECTIONS) + 0.5) / DIRECTIONS;
    return (ray){from, {from.x + (float)(RAY_LENGTH * cos(angle)), from.y + (float)(RAY_LENGTH * sin(angle))}};
}

static sample finish(double start, double fractions) {
    return (sample){(cpu_ns() - start) / RAYS, fractions * RAY_LENGTH};
}

static sample run_plat(void *scene) {
    const volley *v = scene;
    plat_world *world = crowd_tile_level(&v->level);
    double fractions = 0, start = cpu_ns();
    for (int i = 0; i < RAYS; i++) fractions += plat_raycast(world, v->rays[i].from, v->rays[i].to, NULL).fraction;
    sample result = finish(start, fractions);
    plat_destroy(world);
    return result;
}

/* Steps from cell to cell, always across the nearer grid line. Returns the share of the ray that is clear. */
static float walk_grid(const crowd *level, ray r) {
    float dx = r.to.x - r.from.x, dy = r.to.y - r.from.y;
    int column = (int)(r.from.x / TILE), row = (int)(r.from.y / TILE);
    float per_column = TILE / fabsf(dx), per_row = TILE / fabsf(dy);
    float next_column = fabsf(((float)((column + (dx > 0)) * TILE) - r.from.x) / dx);
    float next_row = fabsf(((float)((row + (dy > 0)) * TILE) - r.from.y) / dy);
    for (;;) {
        float reached = next_column < next_row ? next_column : next_row;
        if (reached >= 1) return 1;
        if (next_column < next_row) {
            column += dx > 0 ? 1 : -1;
            next_column += per_column;
        } else {
            row += dy > 0 ? 1 : -1;
            next_row += per_row;
        }
        if (crowd_solid(level, column, row)) return reached;
    }
}

static sample run_bare(void *scene) {
    const volley *v = scene;
    double fractions = 0, start = cpu_ns();
    for (int i = 0; i < RAYS; i++) fractions += walk_grid(&v->level, v->rays[i]);
    return finish(start, fractions);
}

static sample run_chipmunk(void *scene) {
    const volley *v = scene;
    cpSpace *space = space_make(HASH_CELL, HASH_CELLS);
    space_add_map(space, &v->level);
    double fractions = 0, start = cpu_ns();
    for (int i = 0; i < RAYS; i++) {
        ray r = v->rays[i];
        cpSegmentQueryInfo hit;
        cpSpaceSegmentQueryFirst(space, cpv(r.from.x, r.from.y), cpv(r.to.x, r.to.y), 0, CP_SHAPE_FILTER_ALL, &hit);
        fractions += hit.alpha;
    }
    sample result = finish(start, fractions);
    space_free(space);
    return result;
}

void bench_rays(void) {
    volley scene = {crowd_make(COLUMNS, WALKERS), allocate(RAYS, sizeof(ray))};
    uint32_t seed = 1;
    for (int i = 0; i < RAYS; i++) scene.rays[i] = random_ray(&scene.level, &seed);
    contender contenders[] = {{"plat.h", run_plat, &scene, false},
                              {"bare grid walk", run_bare, &scene, false},
                              {"Chipmunk2D", run_chipmunk, &scene, false}};
    sample best[COUNT_OF(contenders)];
    race("rays: one ray of 200 px; work is px travelled", contenders, COUNT_OF(contenders), best);
    require_same_work("px travelled", best[0], best[1], 1.001);
    require_same_work("px travelled", best[0], best[2], 1.001);
    aim_at_most("times the bare grid walk", best[0].ns / best[1].ns, 2);
    aim_at_least("times faster than Chipmunk2D", best[2].ns / best[0].ns, 3);
    free(scene.rays);
    crowd_free(&scene.level);
}
