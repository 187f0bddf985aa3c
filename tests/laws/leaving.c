/* Leaving: walking off is one LEAVE_GROUND and then a fall, which takes along the share `inherit`. */
#include "laws.h"

#include <math.h>

typedef struct ferry {
    lab lab;
    plat_id hero;
    spot velocity;
    double inherit;
    int sign; /* of the way that the hero walks */
} ferry;

/* Its top is from x 0 to 64 at y 0. */
static void add_ferry(lab *l) {
    const plat_surface one_way = plat_default_surface(PLAT_ONE_WAY);
    const plat_body_def crate = crate_def();
    const spot line[] = {{0, 0}, {64, 0}};
    switch (roll(l, 0, 4)) {
    case 0: add_box(l, (area){0, 0, 64, 8}, NULL); break;
    case 1: add_box(l, (area){0, 0, 64, 4}, &one_way); break;
    case 2: add_cells(l, (spot){0, 0}, "####", 4, 1); break;
    case 3: add_line(l, line, 2, NULL); break;
    default: add_box(l, (area){16, 16, 32, 8}, NULL); add_body(l, (area){0, 0, 64, 16}, &crate);
    }
}

/* Ends with the hero running steadily toward an end. */
static void board(ferry *f, uint64_t seed) {
    lab *l = &f->lab;
    lab_open(l, seed, 0);
    add_ferry(l);
    plat_tuning tuning = plat_preset(l->world, one_in(l, 2) ? PLAT_STYLE_CLASSIC : PLAT_STYLE_BARE);
    f->inherit = roll(l, 0, 2) / 2.0;
    tuning.inherit = (float)f->inherit;
    tuning.coyote_time = 0.1f;
    f->hero = add_character(l, (area){26, -16, 12, 16}, NULL, tuning);
    step(l, ticks_in(l, 0.1));
    f->velocity.x = between(l, -400, 400);
    f->velocity.y = one_in(l, 2) ? 0 : between(l, -200, 200);
    f->sign = one_in(l, 2) ? 1 : -1;
    move_all_shapes(l, f->velocity);
    hold(l, f->hero, f->sign, 0);
    step(l, ticks_in(l, 0.15));
}

static frame walk_off(const ferry *f) {
    frame now = look(&f->lab, f->hero);
    for (int tick = 0; tick < f->lab.rate && now.flags & GROUNDED; tick++) {
        step(&f->lab, 1);
        now = look(&f->lab, f->hero);
    }
    return now;
}

const char *leaving_a_ferry(uint64_t seed) {
    ferry f;
    board(&f, seed);
    const frame aboard = look(&f.lab, f.hero);
    const frame off = walk_off(&f);
    frame expected = off;
    expected.vx = aboard.vx + f.inherit * f.velocity.x;
    expected.vy = f.inherit * fmin(f.velocity.y, 0);
    expected.flags &= ~(unsigned)GROUNDED;
    expected.events = EVENT(PLAT_EVENT_LEAVE_GROUND);
    const char *fault = found(check_alike(&expected, &off, 0, 0, 0.005), 0, 0, &expected, &off);
    for (int tick = 1; tick < f.lab.rate && !fault; tick++) {
        step(&f.lab, 1);
        const frame now = look(&f.lab, f.hero);
        if (now.flags & GROUNDED || now.events) fault = found("it is picked up again", tick, 0, &off, &now);
    }
    lab_close(&f.lab);
    return fault;
}

const char *jumping_late(uint64_t seed) {
    frame jumps[2];
    for (int is_late = 0; is_late < 2; is_late++) {
        ferry f;
        board(&f, seed);
        if (is_late) walk_off(&f);
        if (is_late) step(&f.lab, roll(&f.lab, 0, ticks_in(&f.lab, 0.1) - 2));
        hold(&f.lab, f.hero, f.sign, JUMP);
        step(&f.lab, 1);
        jumps[is_late] = look(&f.lab, f.hero);
        jumps[is_late].box = (area){0, 0, 0, 0};
        lab_close(&f.lab);
    }
    return found(check_same_motion(&jumps[0], &jumps[1], 0, 0, 0.005), 0, 0, &jumps[0], &jumps[1]);
}

/* With no steering, the air brakes stop a body's own speed, and leave what it has inherited. */
const char *ending_inherited_speed(uint64_t seed) {
    ferry f;
    board(&f, seed);
    lab *l = &f.lab;
    hold(l, f.hero, 0, JUMP);
    step(l, 1);
    for (int i = 0; i < l->body_count - 1; i++) plat_remove(l->world, l->bodies[i]);
    plat_remove(l->world, l->shapes[0]);
    const bool keeps_x = one_in(l, 2);
    plat_vec velocity = plat_get_velocity(l->world, f.hero);
    if (!keeps_x) velocity.x = length_in(l, between(l, -50, 50) + 0.01);
    velocity.y = 0;
    plat_set_velocity(l->world, f.hero, velocity);
    step(l, ticks_in(l, 0.5));
    const frame now = look(l, f.hero);
    frame expected = now;
    expected.vx = keeps_x ? f.inherit * f.velocity.x : 0;
    lab_close(l);
    return found(check_same_motion(&expected, &now, 0, 0, 0.005), 0, 0, &expected, &now);
}
