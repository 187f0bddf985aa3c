/* The crowd on tiles: plat.h, the loop that a beginner writes, and Chipmunk2D. */
#include "space.h"
#include <string.h>

#define BARE_SKIN 0.01f /* px; keeps a touching box out of the next tile */

/* ---- the bare loop: move x, test the tiles, move y, test the tiles ---- */

typedef struct bare_walker {
    float x, y, fall;
    int direction, grounded, wall;
} bare_walker;

static char bare_map[ROWS][COLUMNS + 1]; /* of a fixed size, which the compiler makes use of */

static bool bare_in_tiles(const bare_walker *w) {
    for (int row = (int)(w->y / TILE); row <= (int)((w->y + (WALKER_HEIGHT - BARE_SKIN)) / TILE); row++)
        for (int column = (int)(w->x / TILE); column <= (int)((w->x + (WALKER_WIDTH - BARE_SKIN)) / TILE); column++)
            if (bare_map[row][column] == '#') return true;
    return false;
}

static float tile_start(float position) { return (float)((int)(position / TILE) * TILE); }

static void bare_step(bare_walker *w, bool jump) {
    if (jump && w->grounded) w->fall = -JUMP_SPEED;
    w->fall += (float)GRAVITY / TICK_RATE;
    w->wall = w->grounded = 0;
    w->x += (float)w->direction * ((float)RUN_SPEED / TICK_RATE);
    if (bare_in_tiles(w)) {
        w->wall = w->direction;
        w->x = w->direction > 0 ? tile_start(w->x + WALKER_WIDTH) - WALKER_WIDTH : tile_start(w->x) + TILE;
    }
    w->y += w->fall / TICK_RATE;
    if (bare_in_tiles(w)) {
        w->grounded = w->fall > 0;
        w->y = w->grounded ? tile_start(w->y) : tile_start(w->y) + TILE;
        w->fall = 0;
    }
}

sample crowd_run_bare(void *scene) {
    const crowd *c = scene;
    static bare_walker walkers[WALKERS];
    memcpy(bare_map, c->map, sizeof bare_map);
    for (int i = 0; i < WALKERS; i++)
        walkers[i] = (bare_walker){.x = c->starts[i].x, .y = c->starts[i].y, .direction = first_direction(i)};
    long turns = 0;
    double start = cpu_ns();
    for (int tick = 0; tick < TICKS; tick++) {
        for (int i = 0; i < WALKERS; i++) {
            if (walkers[i].wall == walkers[i].direction) {
                walkers[i].direction *= -1;
                turns++;
            }
            bare_step(&walkers[i], jump_phase(i, tick) == 0);
        }
    }
    return (sample){(cpu_ns() - start) / WALKERS / TICKS, (double)turns};
}

static sample run_chipmunk(void *scene) {
    cpSpace *space = space_for_crowd(scene);
    return space_play_crowd(space, scene, NULL);
}

void bench_crowd(void) {
    crowd scene = crowd_make(COLUMNS, WALKERS);
    contender contenders[] = {{"plat.h", crowd_run, &scene, false},
                              {"bare loop", crowd_run_bare, &scene, false},
                              {"Chipmunk2D", run_chipmunk, &scene, false}};
    sample best[COUNT_OF(contenders)];
    race("crowd: one character-tick; work is turns at walls", contenders, COUNT_OF(contenders), best);
    require_same_work("turns at walls", best[0], best[1], 1.5);
    require_same_work("turns at walls", best[0], best[2], 1.5);
    aim_at_most("times the bare loop", best[0].ns / best[1].ns, 3);
    aim_at_least("times faster than Chipmunk2D", best[2].ns / best[0].ns, 10);
    crowd_free(&scene);
}
