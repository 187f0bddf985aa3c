/* The crowd's scene: storeys of tiles with gaps and low walls, and walkers that turn at walls and jump. */
#ifndef CROWD_H
#define CROWD_H

#include "bench.h"

enum {
    TILE = 16, /* px */
    COLUMNS = 256,
    ROWS = 64,
    STOREY = 8, /* rows from one floor to the next */
    WALKERS = 1000,
    WALKER_WIDTH = 12,  /* px */
    WALKER_HEIGHT = 16, /* px */
    RUN_SPEED = 120,    /* px/s */
    JUMP_SPEED = 400,   /* px/s, which rises JUMP_HEIGHT */
    JUMP_HEIGHT = 66,   /* px */
    JUMP_EVERY = 90,    /* ticks */
    JUMP_HELD = 25      /* ticks */
};

typedef struct crowd crowd;

struct crowd {
    int columns, count;
    char *map; /* lines of '#' and '.' */
    plat_vec *starts;
    plat_world *(*make_level)(const crowd *scene);
};

typedef struct walker {
    plat_id id;
    int direction;
} walker;

crowd crowd_make(int columns, int count); /* on a tile layer, until make_level is changed */
void crowd_free(crowd *scene);
plat_world_def crowd_world(const crowd *scene); /* with room for the walkers and the tiles */
plat_world *crowd_tile_level(const crowd *scene);
walker *crowd_add_walkers(const crowd *scene, plat_world *world);                   /* the caller frees them */
long crowd_play(const crowd *scene, plat_world *world, walker *walkers, int ticks); /* returns the turns at walls */
sample crowd_run(void *scene);
sample crowd_run_bare(void *scene); /* a beginner's loop, with no library */

static inline bool crowd_solid(const crowd *scene, int column, int row) {
    return scene->map[row * (scene->columns + 1) + column] == '#';
}

/* How many solid tiles follow one another from this one rightward. */
static inline int crowd_run_length(const crowd *scene, int column, int row) {
    int length = 0;
    while (column + length < scene->columns && crowd_solid(scene, column + length, row)) length++;
    return length;
}

static inline int first_direction(int index) { return index % 2 ? 1 : -1; }

/* Ticks since this walker last pressed jump. Each starts at another point of the cycle. */
static inline int jump_phase(int index, int tick) { return (tick + index * 7) % JUMP_EVERY; }

/* Gives a walker its input for one tick. Returns whether it turned at a wall. */
static inline bool crowd_steer(plat_world *world, walker *w, float tilt, int phase) {
    const plat_status status = plat_get_status(world, w->id);
    const bool turns = status.wall_right - status.wall_left == w->direction;
    if (turns) w->direction = -w->direction;
    plat_set_input(world, w->id, (float)w->direction * tilt, phase < JUMP_HELD ? PLAT_BUTTON_JUMP : 0);
    return turns;
}

#endif
