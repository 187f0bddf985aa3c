/* Riding: on something that moves steadily, a body does relative to it what it would do if it were still. Each scene is
 * played both ways. A body that leaves its carrier is taken out of both. */
#include "laws.h"

#define FLOAT_SLACK 1e-6 /* px; boxes are exact */
#define BALL_SLACK 0.1   /* px; a ball is lifted by a step or two when it is probed, which a mover does more often */

static void add_rider(lab *l, spot at) {
    plat_body_def def = one_in(l, 3) ? crate_def() : plat_default_body();
    def.pushable = false;
    plat_tuning tuning = any_preset(l);
    if (one_in(l, 3)) tuning.crouch_height = length_in(l, 9);
    if (one_in(l, 3)) tuning.dash_speed = length_in(l, 300);
    add_character(l, (area){at.x, at.y - 16, 12, 16}, &def, tuning);
}

/* Crates in rows, each astride two of those below, with perhaps a character or a ball on top. */
static void add_stack(lab *l, spot at, bool with_balls) {
    const plat_body_def crate = crate_def();
    const double side = 4.0 * roll(l, 2, 5);
    for (int across = roll(l, 1, 3); across > 0; across--) {
        at.y -= side;
        for (int i = 0; i < across; i++) add_body(l, (area){at.x + side * i, at.y, side, side}, &crate);
        at.x += side / 2;
    }
    if (one_in(l, 2)) add_rider(l, (spot){at.x - 6, at.y});
    else if (with_balls && one_in(l, 2)) add_ball(l, (spot){at.x, at.y - 3}, 3, NULL);
}

static void fill_room(lab *l) {
    add_cluttered_room(l);
    for (int stacks = roll(l, 0, 2); stacks > 0; stacks--) add_stack(l, (spot){between(l, 0, 250), 0}, true);
    for (int riders = roll(l, 1, 4); riders > 0; riders--) add_rider(l, (spot){between(l, 0, 300), -100});
    if (one_in(l, 2)) add_ball(l, (spot){between(l, 10, 300), -100}, 4, NULL);
    step(l, ticks_in(l, 0.6));
    add_character(l, (area){0, -120, 12, 16}, NULL, plat_preset(l->world, PLAT_STYLE_NINJA)); /* on the wall */
    step(l, 2);
}

static void steer_at_random(lab *l) {
    static const unsigned buttons[] = {0, 0, 0, UP, UP, DOWN, DASH};
    for (int i = 0; i < l->body_count; i++) {
        if (!l->steered[i] || !one_in(l, l->rate / 2) || !plat_exists(l->world, l->bodies[i])) continue;
        const int move = roll(l, -1, 1);
        hold(l, l->bodies[i], move, buttons[roll(l, 0, COUNT_OF(buttons) - 1)]);
    }
}

static bool is_carried(const frame *f) {
    const bool grips = f->mode == PLAT_MODE_WALL && f->flags & (WALL_LEFT | WALL_RIGHT);
    const bool holds_on =
        grips || f->mode == PLAT_MODE_LADDER || f->mode == PLAT_MODE_LEDGE || f->mode == PLAT_MODE_MANTLE;
    return (f->flags & GROUNDED || holds_on) && !(f->flags & (STUCK | CRUSHED));
}

static bool is_airborne_body(const lab *l, plat_id id) {
    for (int i = 0; i < l->body_count; i++)
        if (l->bodies[i] == id) return !plat_get_status(l->world, id).grounded;
    return false;
}

/* Taking one out may drop another. */
static void take_out_fallers(const lab *still, const lab *moving) {
    for (int i = 0; i < still->body_count; i++) {
        const plat_id body = still->bodies[i];
        if (!plat_exists(still->world, body)) continue;
        const frame f = look(still, body);
        const plat_id wall = plat_get_status(still->world, body).wall;
        const bool hangs_in_air = !(f.flags & GROUNDED) && f.mode != PLAT_MODE_LADDER && is_airborne_body(still, wall);
        if (is_carried(&f) && !hangs_in_air) continue;
        plat_remove(still->world, body);
        plat_remove(moving->world, body);
        i = -1;
    }
}

/* One that has left in this tick moves otherwise, and may have met the rest. */
static bool has_one_left(const lab *l) {
    for (int i = 0; i < l->body_count; i++) {
        if (!plat_exists(l->world, l->bodies[i])) continue;
        const frame f = look(l, l->bodies[i]);
        if (!is_carried(&f) || f.events & EVENT(PLAT_EVENT_LEAVE_GROUND)) return true;
    }
    return false;
}

static const char *compare_riders(const lab *still, const lab *moving, int tick, spot gone) {
    for (int i = 0; i < still->body_count; i++) {
        if (!plat_exists(still->world, still->bodies[i])) continue;
        const frame a = look(still, still->bodies[i]);
        const frame b = look(moving, still->bodies[i]);
        if (!is_carried(&a)) continue;
        const char *fault = still->round[i] ? check_same_motion(&a, &b, gone.x, gone.y, BALL_SLACK)
                                            : check_alike(&a, &b, gone.x, gone.y, FLOAT_SLACK);
        if (fault) return found(fault, tick, i, &a, &b);
    }
    return NULL;
}

const char *riding_a_room(uint64_t seed) {
    lab labs[2];
    spot velocity;
    for (lab *l = labs; l < labs + 2; l++) {
        lab_open(l, seed, 0);
        fill_room(l);
        const double fastest = one_in(l, 5) ? 2000 : 200;
        velocity.x = one_in(l, 5) ? 0 : between(l, -fastest, fastest);
        velocity.y = one_in(l, 5) ? 0 : between(l, -fastest, fastest);
    }
    move_all_shapes(&labs[1], velocity);
    const area start = area_of(&labs[1], labs[1].shapes[0]);
    const char *fault = NULL;
    for (int tick = 0; tick < ticks_in(labs, 3) && !fault; tick++) {
        take_out_fallers(&labs[0], &labs[1]);
        for (lab *l = labs; l < labs + 2; l++) {
            steer_at_random(l);
            step(l, 1);
        }
        const area now = area_of(&labs[1], labs[1].shapes[0]);
        fault = compare_riders(&labs[0], &labs[1], tick, (spot){now.x - start.x, now.y - start.y});
    }
    if (has_one_left(&labs[0])) fault = NULL;
    lab_close(&labs[0]);
    lab_close(&labs[1]);
    return fault;
}

/* A belt's speed is rounded to the grid body by body, so what touches on still ground may gain or lose a step a tick
 * on it. The bodies here are therefore left alone. */
const char *riding_a_belt(uint64_t seed) {
    lab l;
    lab_open(&l, seed, 0);
    const plat_id floor = add_box(&l, (area){-2000, 0, 4000, 16}, NULL);
    for (int stacks = roll(&l, 1, 3); stacks > 0; stacks--) add_stack(&l, (spot){4.0 * roll(&l, 0, 20), 0}, true);
    for (int riders = roll(&l, 0, 3); riders > 0; riders--) add_rider(&l, (spot){4.0 * roll(&l, -10, 30), 0});
    step(&l, ticks_in(&l, 1));
    frame first[MOST_BODIES] = {0};
    for (int i = 0; i < l.body_count; i++) {
        first[i] = look(&l, l.bodies[i]);
        if (!(first[i].flags & GROUNDED)) plat_remove(l.world, l.bodies[i]); /* it would be in the way */
    }
    step(&l, ticks_in(&l, 0.5));
    for (int i = 0; i < l.body_count; i++)
        if (plat_exists(l.world, l.bodies[i])) first[i] = look(&l, l.bodies[i]);
    const double speed = between(&l, -400, 400);
    const plat_surface belt = belt_of(&l, speed);
    plat_set_surface(l.world, floor, &belt);
    const char *fault = NULL;
    bool one_fell = false; /* off a perch as narrow as that rounding, after which it moves otherwise */
    for (int tick = 1; tick <= ticks_in(&l, 2) && !fault && !one_fell; tick++) {
        step(&l, 1);
        for (int i = 0; i < l.body_count && !fault; i++) {
            const bool was_at_rest = first[i].flags & GROUNDED && first[i].vx == 0 && first[i].vy == 0;
            if (!was_at_rest) continue;
            const frame now = look(&l, l.bodies[i]);
            if (!(now.flags & GROUNDED)) one_fell = true;
            fault = found(check_same_motion(&first[i], &now, speed * tick / l.rate, 0, 0.01 + 0.001 * tick), tick, i,
                          &first[i], &now);
        }
    }
    lab_close(&l);
    return fault;
}
