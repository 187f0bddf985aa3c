/* No leftovers: a mode ends alike by every way out, and nothing is remembered for longer than it should be. */
#include "laws.h"

#include <math.h>

enum { DASH_SPEED = 400 };

/* A dash is ended early by one of these, or runs its time against a wall that is then taken away. */
enum { BY_TIME, BY_JUMP, BY_DROP, BY_LAUNCH, BY_VELOCITY, BY_FLIP, BY_NEW_MODE, BY_CUSTOM_MODE, WAYS_OUT };

static void set_mode(const lab *l, plat_id hero, plat_mode mode) {
    plat_character state = plat_get_character(l->world, hero);
    state.mode = mode;
    plat_set_character(l->world, hero, &state);
}

static void end_dash(const lab *l, plat_id hero, int way_out) {
    switch (way_out) {
    case BY_JUMP: hold(l, hero, 1, JUMP); break;
    case BY_DROP: hold(l, hero, 1, JUMP | DOWN); break;
    case BY_LAUNCH: plat_launch(l->world, hero, (plat_vec){0, 0}); break;
    case BY_VELOCITY: set_velocity(l, hero, (spot){0, -100}); break;
    case BY_FLIP: plat_set_gravity_scale(l->world, hero, -1); break;
    case BY_NEW_MODE: set_mode(l, hero, PLAT_MODE_AIR); break;
    case BY_CUSTOM_MODE: set_mode(l, hero, PLAT_MODE_CUSTOM); break;
    default: break;
    }
}

const char *ending_a_dash(uint64_t seed) {
    lab l;
    lab_open(&l, seed, 0);
    const plat_surface one_way = plat_default_surface(PLAT_ONE_WAY);
    add_box(&l, (area){-100, 0, 1000, 4}, &one_way);
    const plat_id wall = add_box(&l, (area){between(&l, 13, 30), -100, 16, 100}, NULL);
    plat_tuning tuning = any_preset(&l);
    tuning.dash_speed = length_in(&l, DASH_SPEED);
    tuning.dash_time = 0.3f;
    tuning.dash_cooldown = 2;
    const plat_id hero = add_character(&l, (area){0, -16, 12, 16}, NULL, tuning);
    step(&l, 2);
    hold(&l, hero, 1, DASH);
    step(&l, ticks_in(&l, 0.1));
    plat_remove(l.world, wall);
    const frame blocked = look(&l, hero);
    step(&l, 1);
    const frame freed = look(&l, hero);
    const bool goes_on = fabs(freed.box.x - blocked.box.x - (double)DASH_SPEED / l.rate) < 0.01;
    const char *fault = goes_on ? NULL : found("a dash has lost its speed", 0, 0, &blocked, &freed);

    end_dash(&l, hero, roll(&l, 0, WAYS_OUT - 1));
    step(&l, ticks_in(&l, 0.3));
    const plat_character after = plat_get_character(l.world, hero);
    if (after.mode == PLAT_MODE_DASH || after.dash_cooldown < 1.5f) fault = "a dash has ended with no cooldown";
    lab_close(&l);
    return fault;
}

/* One of two like characters has been in the midst of the game's own moves, which a respawn has ended. In the second
 * form only its carrier is gone, and a new shape has taken that one's slot. */
const char *ending_own_moves(uint64_t seed) {
    lab labs[2];
    plat_id hero = 0;
    for (lab *l = labs; l < labs + 2; l++) {
        lab_open(l, seed, 0);
        add_box(l, (area){-1000, 0, 2000, 16}, NULL);
        const plat_id carrier = add_box(l, (area){0, 1000, 16, 16}, NULL);
        hero = add_character(l, (area){0, -16, 12, 16}, NULL, any_preset(l));
        const plat_rect start = plat_get_rect(l->world, hero);
        const bool respawns = one_in(l, 2);
        plat_character state = plat_get_character(l->world, hero);
        state.mode = one_in(l, 2) ? PLAT_MODE_CUSTOM : PLAT_MODE_DASH;
        state.mode_time = 1;
        state.stun = (float)roll(l, 0, 1);
        state.air_jumps = roll(l, 0, 3);
        if (l != labs) plat_attach(l->world, hero, carrier);
        if (l != labs && respawns) plat_set_character(l->world, hero, &state);
        if (respawns) set_velocity(l, carrier, (spot){100, -50});
        step(l, roll(l, 1, 10));
        if (respawns) plat_respawn(l->world, hero, (plat_vec){start.x, start.y});
        else plat_remove(l->world, carrier);
        set_velocity(l, add_box(l, (area){0, 2000, 16, 16}, NULL), (spot){-100, -50});
    }
    const char *fault = NULL;
    for (int tick = 0; tick < ticks_in(labs, 1) && !fault; tick++) {
        for (lab *l = labs; l < labs + 2; l++) {
            if (one_in(l, l->rate / 10)) hold(l, hero, 1, (unsigned)roll(l, 0, 2 * DASH - 1));
            step(l, 1);
        }
        const frame plain = look(&labs[0], hero);
        const frame ended = look(&labs[1], hero);
        fault = found(check_alike(&plain, &ended, 0, 0, 0), tick, 0, &plain, &ended);
    }
    lab_close(&labs[0]);
    lab_close(&labs[1]);
    return fault;
}

const char *pressing_while_manual(uint64_t seed) {
    lab l;
    lab_open(&l, seed, 0);
    add_box(&l, (area){-100, 0, 200, 16}, NULL);
    plat_body_def def = plat_default_body();
    def.manual = true;
    plat_tuning tuning = any_preset(&l);
    const int buffer = roll(&l, 0, 8);
    tuning.buffer_time = (float)buffer / (float)l.rate;
    const plat_id hero = add_character(&l, (area){0, -16, 12, 16}, &def, tuning);
    const int wait = roll(&l, 1, 12);
    hold(&l, hero, 0, JUMP);
    step(&l, wait);
    plat_set_body_def(l.world, hero, NULL);
    step(&l, 1);
    const bool jumped = look(&l, hero).events & EVENT(PLAT_EVENT_JUMP);
    lab_close(&l);
    return jumped == (wait <= buffer) ? NULL : "a press has not lasted buffer_time";
}

/* With no buffer or coyote time, a press counts only if its rider really stays grounded. */
const char *jumping_off_a_jumper(uint64_t seed) {
    lab l;
    lab_open(&l, seed, 0);
    add_hills(&l, (terrain){900, 0.5, 0}, NULL);
    plat_body_def solid = plat_default_body();
    solid.solid = true;
    const area below = {40, -16, 16, 16};
    const area above = {42, -32, 12, 16};
    const bool rider_is_first = one_in(&l, 2);
    plat_id rider = rider_is_first ? add_character(&l, above, NULL, plat_preset(l.world, PLAT_STYLE_BARE)) : 0;
    const plat_id mount = add_character(&l, below, &solid, any_preset(&l));
    if (!rider_is_first) rider = add_character(&l, above, NULL, plat_preset(l.world, PLAT_STYLE_BARE));
    step(&l, 2);
    for (int ticks = roll(&l, 1, 2 * l.rate); ticks > 0; ticks--) {
        if (one_in(&l, l.rate / 5)) hold(&l, mount, 1, one_in(&l, 2) ? JUMP : 0);
        step(&l, 1);
    }
    const frame before = look(&l, rider);
    hold(&l, mount, 1, JUMP);
    hold(&l, rider, 0, JUMP);
    step(&l, 1);
    const frame now = look(&l, rider);
    lab_close(&l);
    return now.events & EVENT(PLAT_EVENT_JUMP) ? NULL : found("a press is lost", 0, 0, &before, &now);
}

/* One of two like worlds has every state, def, tuning and surface read and set again in every tick. */
const char *setting_what_was_read(uint64_t seed) {
    lab labs[2];
    for (lab *l = labs; l < labs + 2; l++) {
        lab_open(l, seed, 0);
        add_cluttered_room(l);
        const plat_body_def crate = crate_def();
        for (int i = 0; i < 3; i++) {
            const double x = between(l, 0, 60);
            set_velocity(l, add_body(l, (area){x, -100, 16, 16}, &crate), (spot){between(l, -200, 200), 0});
            hold(l, add_character(l, (area){x, -120, 12, 16}, NULL, any_preset(l)), 1, i ? 0 : UP);
            add_ball(l, (spot){x + 30, -120}, 4, NULL);
        }
        set_velocity(l, add_box(l, (area){0, -30, 40, 4}, NULL), (spot){30, -10});
    }
    const char *fault = NULL;
    for (int tick = 0; tick < ticks_in(labs, 1.5) && !fault; tick++) {
        step(&labs[0], 1);
        step(&labs[1], 1);
        plat_world *world = labs[1].world;
        for (int i = 0; i < labs[1].body_count; i++) {
            plat_body_state state;
            plat_get_body_state(world, labs[1].bodies[i], &state);
            plat_set_body_state(world, labs[1].bodies[i], &state);
            const plat_body_def def = plat_get_body_def(world, labs[1].bodies[i]);
            plat_set_body_def(world, labs[1].bodies[i], &def);
            if (!labs[1].steered[i]) continue;
            const plat_character character = plat_get_character(world, labs[1].bodies[i]);
            plat_set_character(world, labs[1].bodies[i], &character);
            const plat_tuning tuning = plat_get_tuning(world, labs[1].bodies[i]);
            plat_set_tuning(world, labs[1].bodies[i], &tuning);
        }
        for (int i = 1; i < labs[1].shape_count; i++) { /* the first is a tile layer */
            const plat_surface surface = plat_get_surface(world, labs[1].shapes[i]);
            plat_set_surface(world, labs[1].shapes[i], &surface);
        }
        if (plat_hash(world) != plat_hash(labs[0].world)) fault = found("the hash has changed", tick, 0, NULL, NULL);
    }
    lab_close(&labs[0]);
    lab_close(&labs[1]);
    return fault;
}
