/* The primitives for a game's own moves: a prediction comes true, and an attachment carries exactly. */
#include "laws.h"

#include <string.h>

static plat_tuning any_moves(lab *l) {
    plat_tuning tuning = any_preset(l);
    if (one_in(l, 3)) tuning.crouch_height = length_in(l, 9);
    if (one_in(l, 3)) tuning.air_jumps = 1;
    return tuning;
}

static void furnish_room(lab *l) {
    add_cluttered_room(l);
    plat_surface medium = wind_of(l, (spot){between(l, -100, 100), 0});
    medium.buoyancy = (float)between(l, 0, 2);
    medium.drag = (float)between(l, 0, 4);
    if (one_in(l, 2)) add_box(l, (area){between(l, 0, 200), -60, 100, 60}, &medium);
    plat_surface odd = belt_of(l, between(l, -100, 100));
    odd.bounce = (float)roll(l, 0, 1);
    if (one_in(l, 2)) add_box(l, (area){between(l, 0, 260), -20, 60, 4}, &odd);
}

static void interfere(lab *l, plat_id hero) {
    plat_character state = plat_get_character(l->world, hero);
    static const plat_mode modes[] = {PLAT_MODE_AIR, PLAT_MODE_AIR, PLAT_MODE_DASH, PLAT_MODE_CUSTOM};
    state.mode = modes[roll(l, 0, COUNT_OF(modes) - 1)];
    state.mode_time = 0.1f;
    state.stun = one_in(l, 2) ? 0.2f : 0;
    const double x = between(l, -300, 300);
    set_velocity(l, hero, (spot){x, between(l, -300, 100)});
    plat_set_character(l->world, hero, &state);
}

/* Each stretch of input is predicted to its end first, and then played. */
const char *predicting_a_still_world(uint64_t seed) {
    static const unsigned choices[] = {0, 0, JUMP, JUMP, JUMP | UP, UP, DOWN, DOWN | JUMP, DASH, DASH | UP};
    enum { stretches = 16, most_ticks = 120 };
    lab l;
    lab_open(&l, seed, 0);
    furnish_room(&l);
    plat_body_def def = plat_default_body();
    def.solid = one_in(&l, 3);
    def.hits = one_in(&l, 3);
    const area box = {between(&l, 0, 300), -126, 12, 16};
    const plat_id hero = add_character(&l, box, &def, any_moves(&l));
    const char *fault = NULL;
    for (int stretch = 0; stretch < stretches && !fault; stretch++) {
        if (one_in(&l, 6)) interfere(&l, hero);
        const float move = (float)(roll(&l, -1, 1) * l.x_sign);
        const unsigned buttons = choices[roll(&l, 0, COUNT_OF(choices) - 1)];
        const int ticks = roll(&l, 1, l.rate / 2);
        plat_body_state foreseen[most_ticks + 1];
        const uint64_t hash = plat_hash(l.world);
        plat_get_body_state(l.world, hero, &foreseen[0]);
        for (int tick = 1; tick <= ticks; tick++) {
            foreseen[tick] = foreseen[tick - 1];
            plat_predict(l.world, hero, &foreseen[tick], move, buttons, NULL);
        }
        if (plat_hash(l.world) != hash) fault = "a prediction has changed the world";
        plat_set_input(l.world, hero, move, buttons);
        for (int tick = 1; tick <= ticks && !fault; tick++) {
            const frame before = look(&l, hero);
            step(&l, 1);
            const frame now = look(&l, hero);
            plat_body_state state;
            plat_get_body_state(l.world, hero, &state);
            if (memcmp(state.opaque, foreseen[tick].opaque, sizeof state.opaque) != 0)
                fault = found("a prediction has not come true", tick, 0, &before, &now);
        }
    }
    lab_close(&l);
    return fault;
}

/* A chain of bodies hangs from a shape in open space, and does relative to it what it does while that is still. */
const char *riding_in_tow(uint64_t seed) {
    lab labs[2];
    spot velocity;
    for (lab *l = labs; l < labs + 2; l++) {
        lab_open(l, seed, 0);
        const plat_surface surface = plat_default_surface(one_in(l, 2) ? PLAT_SOLID : PLAT_SENSOR);
        plat_id carrier = add_box(l, (area){-400, 0, 16, 16}, &surface);
        const int count = roll(l, 1, 4);
        plat_body_def def = crate_def();
        for (int i = 0; i < count; i++) {
            const area box = {400.0 * i, 0, 12, 16};
            def.gravity_scale = (float)roll(l, 0, 1);
            if (one_in(l, 2)) add_body(l, box, &def);
            else hold(l, add_character(l, box, &def, any_preset(l)), roll(l, -1, 1), 0);
        }
        const bool is_backward = one_in(l, 2); /* so a carrier's turn comes after its rider's */
        for (int i = 0; i < count; i++) {
            const plat_id body = l->bodies[is_backward ? count - 1 - i : i];
            plat_attach(l->world, body, carrier);
            carrier = body;
        }
        velocity.x = between(l, -500, 500);
        velocity.y = between(l, -500, 500);
    }
    move_all_shapes(&labs[1], velocity);
    const area start = area_of(&labs[1], labs[1].shapes[0]);
    const char *fault = NULL;
    for (int tick = 0; tick < ticks_in(labs, 0.5) && !fault; tick++) {
        step(&labs[0], 1);
        step(&labs[1], 1);
        const area now = area_of(&labs[1], labs[1].shapes[0]);
        for (int i = 0; i < labs[0].body_count && !fault; i++) {
            const frame a = look(&labs[0], labs[0].bodies[i]);
            const frame b = look(&labs[1], labs[1].bodies[i]);
            fault = found(check_alike(&a, &b, now.x - start.x, now.y - start.y, 1e-6), tick, i, &a, &b);
        }
    }
    lab_close(&labs[0]);
    lab_close(&labs[1]);
    return fault;
}
