/* The crowd on tiles: plat.h, the loop that a beginner writes, and Chipmunk2D. */
#include "space.h"
#include <string.h>

#define BARE_SKIN 0.01f      /* px; keeps a touching box out of the next tile */
#define CONTACT_SQUARELY 0.7 /* a normal with this much along an axis is a wall or a floor */
enum { HASH_CELL = 32 /* px */, HASH_CELLS = 10000 };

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

static sample run_bare(void *scene) {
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

/* ---- Chipmunk2D: boxes that cannot turn, and that pass through one another ---- */

typedef struct rigid_walker {
    cpBody *body;
    int direction, wall;
    bool grounded;
} rigid_walker;

static rigid_walker rigid_add(cpSpace *space, plat_vec corner, int direction) {
    cpBody *body = cpSpaceAddBody(space, cpBodyNew(1, INFINITY));
    cpBodySetPosition(body, cpv(corner.x + WALKER_WIDTH / 2.0, corner.y + WALKER_HEIGHT / 2.0));
    cpShape *shape = cpSpaceAddShape(space, cpBoxShapeNew(body, WALKER_WIDTH, WALKER_HEIGHT, 0));
    cpShapeSetFilter(shape, cpShapeFilterNew(1, CP_ALL_CATEGORIES, CP_ALL_CATEGORIES));
    return (rigid_walker){body, direction, 0, false};
}

static void rigid_read_contact(cpBody *body, cpArbiter *contact, void *rigid) {
    (void)body;
    rigid_walker *w = rigid;
    cpVect toward = cpArbiterGetNormal(contact);
    if (toward.y > CONTACT_SQUARELY) w->grounded = true;
    if (toward.x * w->direction > CONTACT_SQUARELY) w->wall = w->direction;
}

/* Returns whether it turned. */
static bool rigid_steer(rigid_walker *w, bool jump) {
    w->wall = 0;
    w->grounded = false;
    cpBodyEachArbiter(w->body, rigid_read_contact, w);
    if (w->wall) w->direction = -w->direction;
    double fall = jump && w->grounded ? -JUMP_SPEED : cpBodyGetVelocity(w->body).y;
    cpBodySetVelocity(w->body, cpv(w->direction * RUN_SPEED, fall));
    return w->wall != 0;
}

static sample run_chipmunk(void *scene) {
    const crowd *c = scene;
    static rigid_walker walkers[WALKERS];
    cpSpace *space = space_make(HASH_CELL, HASH_CELLS);
    space_add_map(space, c);
    for (int i = 0; i < WALKERS; i++) walkers[i] = rigid_add(space, c->starts[i], first_direction(i));
    long turns = 0;
    double start = cpu_ns();
    for (int tick = 0; tick < TICKS; tick++) {
        for (int i = 0; i < WALKERS; i++) turns += rigid_steer(&walkers[i], jump_phase(i, tick) == 0);
        cpSpaceStep(space, 1.0 / TICK_RATE);
    }
    sample result = {(cpu_ns() - start) / WALKERS / TICKS, (double)turns};
    space_free(space);
    return result;
}

void bench_crowd(void) {
    crowd scene = crowd_make(COLUMNS, WALKERS);
    contender contenders[] = {{"plat.h", crowd_run, &scene, false},
                              {"bare loop", run_bare, &scene, false},
                              {"Chipmunk2D", run_chipmunk, &scene, false}};
    sample medians[COUNT_OF(contenders)];
    race("crowd: one character-tick; work is turns at walls", contenders, COUNT_OF(contenders), medians);
    require_same_work("turns at walls", medians[0], medians[1], 1.5);
    require_same_work("turns at walls", medians[0], medians[2], 1.5);
    aim_at_most("times the bare loop", medians[0].ns / medians[1].ns, 3);
    aim_at_least("times faster than Chipmunk2D", medians[2].ns / medians[0].ns, 10);
    crowd_free(&scene);
}
