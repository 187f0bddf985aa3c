/* Lays out the crowd's scene, and plays it in plat.h. The implementation is compiled here, beside the loop that calls
 * it, as in a game of one file. */
#define PLAT_IMPLEMENTATION
#include "crowd.h"
#include <stdlib.h>

enum { SCENE_SEED = 2026, GAP_EVERY = 27 /* columns */, GAP_WIDTH = 3 /* columns */, LOW_WALL_ODDS = 24 };

static void draw_map(crowd *scene, uint32_t *seed) {
    int pitch = scene->columns + 1;
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < scene->columns; column++) {
            bool border = column == 0 || row == 0 || column == scene->columns - 1 || row == ROWS - 1;
            bool ledge = row % STOREY == STOREY - 1 && (column + row * GAP_WIDTH) % GAP_EVERY >= GAP_WIDTH;
            scene->map[row * pitch + column] = border || ledge ? '#' : '.';
            if (ledge && roll(seed, LOW_WALL_ODDS) == 0) scene->map[(row - 1) * pitch + column] = '#';
        }
        scene->map[row * pitch + scene->columns] = row < ROWS - 1 ? '\n' : '\0';
    }
}

crowd crowd_make(int columns, int count) {
    crowd scene = {columns, count, allocate(ROWS, (size_t)columns + 1), allocate((size_t)count, sizeof(plat_vec)),
                   crowd_tile_level};
    uint32_t seed = SCENE_SEED;
    draw_map(&scene, &seed);
    for (int placed = 0; placed < count;) {
        int column = roll(&seed, columns);
        int row = roll(&seed, ROWS);
        if (crowd_solid(&scene, column, row)) continue;
        scene.starts[placed++] = (plat_vec){(float)(column * TILE + 2), (float)(row * TILE)};
    }
    return scene;
}

void crowd_free(crowd *scene) {
    free(scene->map);
    free(scene->starts);
}

plat_world_def crowd_world(const crowd *scene) {
    plat_world_def def = bench_world();
    def.max_bodies = scene->count;
    def.max_events = 4 * scene->count;
    def.max_tiles = scene->columns * ROWS;
    return def;
}

plat_world *crowd_tile_level(const crowd *scene) {
    plat_world_def def = crowd_world(scene);
    plat_world *world = plat_create(&def);
    plat_add_text(world, scene->map);
    return world;
}

walker *crowd_add_walkers(const crowd *scene, plat_world *world) {
    walker *walkers = allocate((size_t)scene->count, sizeof(walker));
    plat_tuning tuning = plat_preset(world, PLAT_STYLE_CLASSIC);
    tuning.run_speed = RUN_SPEED;
    tuning.jump_height = JUMP_HEIGHT;
    for (int i = 0; i < scene->count; i++) {
        plat_rect rect = {scene->starts[i].x, scene->starts[i].y, WALKER_WIDTH, WALKER_HEIGHT};
        walkers[i] = (walker){plat_add_character(world, rect, NULL, &tuning), first_direction(i)};
    }
    return walkers;
}

long crowd_play(const crowd *scene, plat_world *world, walker *walkers, int ticks) {
    long turns = 0;
    for (int tick = 0; tick < ticks; tick++) {
        for (int i = 0; i < scene->count; i++) turns += crowd_steer(world, &walkers[i], 1, jump_phase(i, tick));
        plat_step(world);
    }
    return turns;
}

sample crowd_run(void *scene) {
    const crowd *c = scene;
    plat_world *world = c->make_level(c);
    walker *walkers = crowd_add_walkers(c, world);
    double start = cpu_ns();
    long turns = crowd_play(c, world, walkers, TICKS);
    sample result = {(cpu_ns() - start) / c->count / TICKS, (double)turns * WALKERS / c->count};
    free(walkers);
    plat_destroy(world);
    return result;
}
