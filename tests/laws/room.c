/* Room: a crush means that there was nowhere to go, and a stack behaves alike in whatever order it was made. */
#include "laws.h"

#include <math.h>

/* Drops crates of any size onto the ground from x 0 to 100, one above another so that none starts inside one. */
static void drop_crates(lab *l, int count) {
    plat_body_def def = crate_def();
    double y = 0;
    for (int i = 0; i < count; i++) {
        area box = {4.0 * roll(l, 0, 20), 0, 0, 0};
        box.w = 4.0 * roll(l, 2, 7);
        box.h = 4.0 * roll(l, 2, 4);
        y -= box.h + 1;
        box.y = y;
        def.pushable = !one_in(l, 6);
        add_body(l, box, &def);
    }
    step(l, ticks_in(l, 1));
}

static void add_jumpers(lab *l) {
    for (int count = roll(l, 0, 3); count > 0; count--) {
        plat_body_def def = plat_default_body();
        def.solid = one_in(l, 2);
        const area box = {between(l, 0, 100), -250 - 20.0 * count, 12, 16};
        add_character(l, box, &def, any_preset(l));
    }
    step(l, ticks_in(l, 0.6));
}

static const char *play_under_open_sky(lab *l, plat_id ground, double seconds) {
    for (int tick = 0; tick < ticks_in(l, seconds); tick++) {
        for (int i = 0; i < l->body_count; i++) {
            if (!l->steered[i] || !one_in(l, l->rate / 5)) continue;
            const double move = roll(l, -2, 2) / 4.0;
            hold(l, l->bodies[i], move, one_in(l, 2) ? JUMP : 0);
        }
        step(l, 1);
        for (int i = 0; i < l->body_count; i++) {
            const frame now = look(l, l->bodies[i]);
            const char *fault = check_has_room(&now, area_of(l, ground));
            if (fault) return found(fault, tick, i, &now, NULL);
        }
    }
    return NULL;
}

static spot any_velocity(lab *l) {
    const double fastest = one_in(l, 5) ? 900 : 150;
    const double x = one_in(l, 3) ? 0 : between(l, -fastest, fastest);
    return (spot){x, between(l, -fastest, fastest / 2)};
}

const char *room_on_a_lift(uint64_t seed) {
    lab l;
    lab_open(&l, seed, 0);
    const plat_surface surface = plat_default_surface(one_in(&l, 3) ? PLAT_ONE_WAY : PLAT_SOLID);
    const plat_id lift = add_box(&l, (area){-4000, 0, 8000, 8}, &surface);
    drop_crates(&l, roll(&l, 2, 12));
    add_jumpers(&l);
    const char *fault = NULL;
    for (int legs = 0; legs < 3 && !fault; legs++) {
        move_all_shapes(&l, any_velocity(&l));
        fault = play_under_open_sky(&l, lift, 0.7);
    }
    lab_close(&l);
    return fault;
}

/* A tall mover pushes everything up a long ramp. */
const char *room_before_a_ram(uint64_t seed) {
    lab l;
    lab_open(&l, seed, 0);
    const plat_id floor = add_box(&l, (area){-1000, 0, 1130, 8}, NULL);
    const spot ramp[] = {{130, 0}, {4130, -1000.0 * roll(&l, 0, 4)}};
    add_line(&l, ramp, 2, NULL);
    drop_crates(&l, roll(&l, 1, 8));
    add_jumpers(&l);
    const plat_id ram = add_box(&l, (area){-60, -2000, 16, 2000}, NULL);
    set_velocity(&l, ram, (spot){between(&l, 60, 300), 0});
    const char *fault = play_under_open_sky(&l, floor, 2);
    lab_close(&l);
    return fault;
}

static void shuffle(lab *l, int *order, int count) {
    for (int i = 0; i < count; i++) {
        const int other = roll(l, 0, i);
        order[i] = i;
        order[i] = order[other];
        order[other] = i;
    }
}

/* A still post holds back some of the stack, until something falls: falls go in the order of turns. */
static const char *compare_stacks(const lab *labs, plat_id ids[2][MOST_BODIES], int count) {
    for (int tick = 0; tick < ticks_in(labs, 1); tick++) {
        step(&labs[0], 1);
        step(&labs[1], 1);
        for (int i = 0; i < count; i++)
            if (!(look(&labs[0], ids[0][i]).flags & GROUNDED)) return NULL;
        for (int i = 0; i < count; i++) {
            const frame a = look(&labs[0], ids[0][i]);
            const frame b = look(&labs[1], ids[1][i]);
            const char *fault = check_alike(&a, &b, 0, 0, 1e-6);
            if (fault) return found(fault, tick, i, &a, &b);
        }
    }
    return NULL;
}

const char *order_of_a_stack(uint64_t seed) {
    lab model;
    lab_open(&model, seed, 0);
    const area lift = {-200, 0, 500, 8};
    add_box(&model, lift, NULL);
    drop_crates(&model, roll(&model, 3, 14));
    const spot velocity = any_velocity(&model);
    const area post = {velocity.x > 0 ? 112 : -8, -between(&model, 0, 60) - 400, 4, 400};
    const plat_body_def crate = crate_def();

    lab labs[2];
    plat_id ids[2][MOST_BODIES];
    for (int n = 0; n < 2; n++) {
        int order[MOST_BODIES];
        shuffle(&model, order, model.body_count);
        lab_open(&labs[n], seed, 0);
        add_box(&labs[n], lift, NULL);
        for (const int *i = order; i < order + model.body_count; i++)
            ids[n][*i] = add_body(&labs[n], area_of(&model, model.bodies[*i]), &crate);
        step(&labs[n], 2);
        move_all_shapes(&labs[n], velocity);
        add_box(&labs[n], post, NULL);
    }
    const char *fault = compare_stacks(labs, ids, model.body_count);
    lab_close(&model);
    lab_close(&labs[0]);
    lab_close(&labs[1]);
    return fault;
}
