/* The crowd, moved by a game's own code, which asks plat.h for the collision alone. */
#include "crowd.h"

typedef struct entity {
    plat_rect rect;
    plat_id body; /* 0 if the world does not know of it */
    float fall;
    int direction;
    bool grounded;
} entity;

/* Returns whether it turned at a wall. */
static bool move_entity(plat_world *world, entity *e, bool jump) {
    if (jump && e->grounded) e->fall = -JUMP_SPEED;
    e->fall += (float)GRAVITY / TICK_RATE;
    const plat_vec delta = {(float)(e->direction * RUN_SPEED) / TICK_RATE, e->fall / TICK_RATE};
    const plat_status status =
        e->body ? plat_move(world, e->body, delta) : plat_move_rect(world, &e->rect, delta, NULL);
    e->grounded = status.grounded;
    if (e->fall > 0 ? status.grounded : status.ceiling) e->fall = 0;
    const bool turns = e->direction > 0 ? status.wall_right : status.wall_left;
    if (turns) e->direction = -e->direction;
    return turns;
}

static sample run_entities(const crowd *scene, bool with_bodies) {
    static entity entities[WALKERS];
    plat_world *world = crowd_tile_level(scene);
    plat_body_def def = plat_default_body();
    def.manual = true;
    for (int i = 0; i < WALKERS; i++) {
        const plat_rect rect = {scene->starts[i].x, scene->starts[i].y, WALKER_WIDTH, WALKER_HEIGHT};
        entities[i] = (entity){rect, with_bodies ? plat_add_body(world, rect, &def) : 0, 0, first_direction(i), false};
    }
    long turns = 0;
    const double start = cpu_ns();
    for (int tick = 0; tick < TICKS; tick++) {
        for (int i = 0; i < WALKERS; i++) turns += move_entity(world, &entities[i], jump_phase(i, tick) == 0);
        if (with_bodies) plat_step(world);
    }
    const sample result = {(cpu_ns() - start) / WALKERS / TICKS, (double)turns};
    plat_destroy(world);
    return result;
}

static sample run_bodies(void *scene) { return run_entities(scene, true); }
static sample run_rects(void *scene) { return run_entities(scene, false); }

void bench_by_hand(void) {
    crowd scene = crowd_make(COLUMNS, WALKERS);
    const contender contenders[] = {{"bare loop", crowd_run_bare, &scene, false},
                                    {"plat_move", run_bodies, &scene, false},
                                    {"plat_move_rect", run_rects, &scene, false}};
    sample best[COUNT_OF(contenders)];
    race("by hand: one move; work is turns at walls", contenders, COUNT_OF(contenders), best);
    require_same_work("turns at walls", best[0], best[1], 1.5);
    require_same_work("turns at walls", best[0], best[2], 1.5);
    aim_at_most("plat_move, times the bare loop", best[1].ns / best[0].ns, 6);
    aim_at_most("plat_move_rect, times the bare loop", best[2].ns / best[0].ns, 5);
    crowd_free(&scene);
}
