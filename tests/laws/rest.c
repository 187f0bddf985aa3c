/* Rest: what has friction or drag comes to rest, and then nothing about it changes. Blocked: what is stopped says so.
 */
#include "laws.h"

#include <math.h>

const char *watch_rest(const lab *l, int body) {
    frame before = look(l, l->bodies[body]);
    for (int tick = 0; tick < ticks_in(l, 0.3); tick++) {
        step(l, 1);
        const frame now = look(l, l->bodies[body]);
        const char *fault = check_at_rest(&before, &now);
        if (fault) return found(fault, tick, body, &before, &now);
        before = now;
    }
    return NULL;
}

static const char *watch_all_rest(const lab *l) {
    const char *fault = NULL;
    for (int i = 0; i < l->body_count && !fault; i++) fault = watch_rest(l, i);
    return fault;
}

static plat_id add_thing_with_friction(lab *l, spot at) {
    plat_body_def def = plat_default_body();
    def.bounce = (float)roll(l, 0, 2) / 4;
    if (one_in(l, 3)) def.drag = (plat_vec){3, 3};
    else def.ground_drag = (float)between(l, 3, 8);
    const int sort = roll(l, 0, 3);
    if (sort == 0) return add_character(l, (area){at.x, at.y, 12, 16}, NULL, any_preset(l));
    if (sort == 1) return add_body(l, (area){at.x, at.y, 10, 10}, &def);
    return add_ball(l, at, between(l, 2, 7), &def);
}

const char *rest_by_friction(uint64_t seed) {
    lab l;
    lab_open(&l, seed, 0);
    double top = -100;
    if (one_in(&l, 2)) add_cluttered_room(&l);
    else {
        plat_surface surface = plat_default_surface(PLAT_SOLID);
        surface.friction = (float)roll(&l, 2, 4) / 4;
        top = add_hills(&l, (terrain){330, 1.5, 0}, &surface);
        add_box(&l, (area){0, -2000, 4, 4000}, NULL);
        add_box(&l, (area){320, -2000, 4, 4000}, NULL);
    }
    for (int count = 0; count < 3; count++) {
        const plat_id body = add_thing_with_friction(&l, (spot){between(&l, 12, 300), top - 20});
        set_velocity(&l, body, (spot){between(&l, -200, 200), 0});
    }
    const char *fault = NULL;
    for (int waits = 0; waits < 8 && (fault || !waits); waits++) { /* a ball may be slow to roll off a flat top */
        step(&l, ticks_in(&l, 8));
        fault = watch_all_rest(&l);
    }
    lab_close(&l);
    return fault;
}

const char *rest_between_belts(uint64_t seed) {
    lab l;
    lab_open(&l, seed, 0);
    const plat_surface to_right = belt_of(&l, between(&l, 40, one_in(&l, 4) ? 900 : 200));
    const plat_surface to_left = belt_of(&l, -between(&l, 40, 200));
    add_box(&l, (area){-200, 0, 200, 16}, &to_right);
    add_box(&l, (area){one_in(&l, 3) ? 2 : 0, 0, 200, 16}, &to_left);
    const plat_body_def crate = crate_def();
    const bool with_crates = one_in(&l, 2);
    for (int count = roll(&l, 1, 4); count > 0; count--) {
        const spot at = {between(&l, -100, 100), -20.0 * count};
        if (with_crates) add_body(&l, (area){at.x, at.y, 16, 16}, &crate);
        else add_thing_with_friction(&l, at);
    }
    step(&l, ticks_in(&l, 12));
    const char *fault = watch_all_rest(&l);
    lab_close(&l);
    return fault;
}

static plat_id add_walker(lab *l) {
    add_cluttered_room(l);
    plat_body_def crate = crate_def();
    for (int count = roll(l, 0, 2); count > 0; count--) add_body(l, (area){between(l, 0, 300), -100, 16, 16}, &crate);
    area box = {between(l, 0, 300), -126, 12, 16};
    if (one_in(l, 3)) box.h = between(l, 6, 24);
    plat_tuning tuning = any_preset(l);
    tuning.slide_speed = 0; /* or holding down at the foot of a slope would go up it and back for ever */
    if (one_in(l, 4)) tuning.crouch_height = length_in(l, 5);
    return add_character(l, box, NULL, tuning);
}

/* A character holds the same keys until it gets no further. */
const char *rest_when_leaning(uint64_t seed) {
    static const unsigned buttons[] = {0, 0, UP, DOWN};
    lab l;
    lab_open(&l, seed, 0);
    const plat_id hero = add_walker(&l);
    const double move = (one_in(&l, 2) ? 1 : -1) * (one_in(&l, 4) ? 0.5 : 1);
    hold(&l, hero, move, buttons[roll(&l, 0, COUNT_OF(buttons) - 1)]);
    step(&l, ticks_in(&l, 25));
    const frame f = look(&l, hero);
    const bool climbs_into_ceiling = f.mode == PLAT_MODE_LADDER && f.flags & CEILING; /* which bumps in every tick */
    const char *fault = climbs_into_ceiling ? NULL : watch_rest(&l, l.body_count - 1);
    lab_close(&l);
    return fault;
}

const char *blocked_patrols(uint64_t seed) {
    lab l;
    lab_open(&l, seed, 0);
    const plat_id guard = add_walker(&l);
    plat_tuning tuning = plat_get_tuning(l.world, guard);
    tuning.slope_gravity = 0;   /* which stands still for a moment where it turns on a slope */
    tuning.wall_jump_speed = 0; /* which locks the steering */
    tuning.ledge_reach = 0;     /* from which it would hang, however it steers */
    tuning.ground_turn = PLAT_INSTANT;
    tuning.air_turn = PLAT_INSTANT;
    plat_set_tuning(l.world, guard, &tuning);
    step(&l, ticks_in(&l, 1));
    frame before = look(&l, guard);
    const char *fault = NULL;
    int sign = 1;
    for (int tick = 0; tick < ticks_in(&l, 8) && !fault; tick++) {
        if (one_in(&l, 2 * l.rate)) sign = -sign;
        hold(&l, guard, sign, one_in(&l, l.rate) ? JUMP : 0);
        step(&l, 1);
        const frame now = look(&l, guard);
        fault = found(check_wall_flag(&before, &now, sign), tick, 0, &before, &now);
        before = now;
    }
    lab_close(&l);
    return fault;
}
