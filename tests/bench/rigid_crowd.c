/* The crowd in Chipmunk2D: boxes that cannot turn, and that pass through one another. */
#include "space.h"

#define CONTACT_SQUARELY 0.8 /* a normal with this much in x is a wall, and with less a floor or a ceiling */
enum { HASH_CELL = 32 /* px */, HASH_CELLS = 10000 };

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
    if (toward.y > 0 && fabs(toward.x) < CONTACT_SQUARELY) w->grounded = true;
    CP_ARBITER_GET_BODIES(contact, own, other);
    const bool is_crate = cpBodyGetType(other) == CP_BODY_TYPE_DYNAMIC;
    if (toward.x * w->direction > CONTACT_SQUARELY && !is_crate) w->wall = w->direction;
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

cpSpace *space_for_crowd(const crowd *scene) {
    cpSpace *space = space_make(HASH_CELL, HASH_CELLS);
    space_add_map(space, scene);
    return space;
}

sample space_play_crowd(cpSpace *space, const crowd *scene, void (*before_tick)(int tick)) {
    static rigid_walker walkers[WALKERS];
    for (int i = 0; i < WALKERS; i++) walkers[i] = rigid_add(space, scene->starts[i], first_direction(i));
    long turns = 0;
    double start = cpu_ns();
    for (int tick = 0; tick < TICKS; tick++) {
        if (before_tick) before_tick(tick);
        for (int i = 0; i < WALKERS; i++) turns += rigid_steer(&walkers[i], jump_phase(i, tick) == 0);
        cpSpaceStep(space, 1.0 / TICK_RATE);
    }
    sample result = {(cpu_ns() - start) / WALKERS / TICKS, (double)turns};
    space_free(space);
    return result;
}
