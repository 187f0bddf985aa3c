/* Water and wind: things come to rest afloat, tiles make one pool, and the tick rate does not matter. */
#include "laws.h"

#include <math.h>

static plat_id add_swimmer(lab *l, spot at) {
    const int sort = roll(l, 0, 2);
    if (sort == 0) return add_ball(l, at, between(l, 4, 10), NULL);
    const area box = {at.x, at.y, 12, 4.0 * roll(l, 2, 6)};
    return sort == 1 ? add_body(l, box, NULL) : add_character(l, box, NULL, any_preset(l));
}

static plat_surface any_water(lab *l) {
    plat_surface water = plat_default_surface(PLAT_SENSOR);
    water.buoyancy = (float)between(l, 1.2, 3);
    water.drag = (float)between(l, 3, 8);
    return water;
}

/* A box floats with 1 / buoyancy of it under the surface. */
const char *rest_afloat(uint64_t seed) {
    lab l;
    lab_open(&l, seed, 0);
    const plat_surface water = any_water(&l);
    add_box(&l, (area){-500, 0, 1000, 2000}, &water);
    const plat_id body = add_swimmer(&l, (spot){0, between(&l, -60, 60)});
    step(&l, ticks_in(&l, 30));
    const char *fault = watch_rest(&l, 0);
    const frame f = look(&l, body);
    const bool is_at_its_depth = fabs(feet_of(f.box) - f.box.h / water.buoyancy) < 0.05;
    if (!fault && !l.round[0] && !is_at_its_depth) fault = found("it floats at another depth", 0, 0, &f, NULL);
    lab_close(&l);
    return fault;
}

/* A flow up or down meets a floor and a ceiling. Whether that or the body's weight wins, it ends at one of them. */
const char *rest_in_a_shaft(uint64_t seed) {
    lab l;
    lab_open(&l, seed, 0);
    add_box(&l, (area){-100, 0, 200, 16}, NULL);
    add_box(&l, (area){-100, -76, 200, 16}, NULL);
    plat_surface medium = wind_of(&l, (spot){0, between(&l, -300, 300)});
    medium.buoyancy = (float)roll(&l, 0, 16) / 8;
    medium.drag = (float)between(&l, 2, 8);
    add_box(&l, (area){-100, -100, 200, 200}, &medium);
    const plat_id body = add_swimmer(&l, (spot){0, -35});
    const double flow = medium.flow.y / l.unit * l.y_sign;
    const double sinking = GRAVITY * (1 - medium.buoyancy) / medium.drag;
    const double fall_gravity = l.steered[0] && sinking > 0 ? plat_get_tuning(l.world, body).fall_gravity : 1;
    const double drift = flow + sinking * fall_gravity;
    const bool is_too_slow = fabs(drift) < 5 + fabs(flow) / 20; /* given the error of drag, it might take minutes */
    const char *fault = NULL;
    for (int waits = 0; waits < 4 && !is_too_slow && (fault || !waits); waits++) {
        step(&l, ticks_in(&l, 8));
        fault = watch_rest(&l, 0);
    }
    lab_close(&l);
    return fault;
}

/* The wind blows a body into a corner of a cluttered room. */
const char *rest_in_the_wind(uint64_t seed) {
    lab l;
    lab_open(&l, seed, 0);
    add_cluttered_room(&l);
    const plat_surface wind = wind_of(&l, (spot){between(&l, 30, 200) * (one_in(&l, 2) ? 1 : -1), 0});
    add_box(&l, (area){-100, -300, 600, 400}, &wind);
    const area box = {between(&l, 0, 300), -126, 12, 16};
    if (one_in(&l, 2)) add_body(&l, box, NULL);
    else add_character(&l, box, NULL, plat_preset(l.world, PLAT_STYLE_CLASSIC));
    step(&l, ticks_in(&l, 20));
    const char *fault = watch_rest(&l, 0);
    lab_close(&l);
    return fault;
}

/* From (-320, 0) to (320, 160): one box, a layer of tiles, or a row of boxes. */
static void add_pool(lab *l, const plat_surface *water, bool in_parts, bool of_tiles) {
    enum { columns = 40, rows = 10 };
    if (!in_parts) add_box(l, (area){-320, 0, 640, 160}, water);
    else if (of_tiles) add_block_of_tiles(l, (spot){-320, 0}, columns, rows, water);
    else
        for (int column = 0; column < columns; column++) add_box(l, (area){-320 + 16.0 * column, 0, 16, 160}, water);
}

const char *seams_in_a_pool(uint64_t seed) {
    lab labs[2];
    plat_id body = 0;
    for (lab *l = labs; l < labs + 2; l++) {
        lab_open(l, seed, 0);
        plat_surface water = any_water(l);
        const double flow = between(l, -80, 80);
        water.flow = wind_of(l, (spot){flow, between(l, -30, 30)}).flow;
        add_pool(l, &water, l != labs, one_in(l, 2));
        body = add_swimmer(l, (spot){between(l, -16, 16), -50});
        set_velocity(l, body, (spot){between(l, -150, 150), 0});
    }
    const char *fault = NULL;
    for (int tick = 0; tick < ticks_in(labs, 1.5) && !fault; tick++) {
        step(&labs[0], 1);
        step(&labs[1], 1);
        const frame whole = look(&labs[0], body);
        const frame parted = look(&labs[1], body);
        fault = found(check_same_motion(&whole, &parted, 0, 0, 0.01), tick, 0, &whole, &parted);
    }
    lab_close(&labs[0]);
    lab_close(&labs[1]);
    return fault;
}

/* Also writes how far the flow has carried it. */
static frame after_a_swim(uint64_t seed, int rate, spot *carried) {
    lab l;
    lab_open(&l, seed, rate);
    spot flow = {between(&l, -200, 200), 0};
    if (!one_in(&l, 2)) flow.y = between(&l, -200, 200);
    plat_surface medium = wind_of(&l, flow);
    if (!one_in(&l, 3)) medium.buoyancy = (float)between(&l, 0, 2);
    if (!one_in(&l, 3)) medium.drag = (float)between(&l, 0, 6);
    add_box(&l, (area){-6000, -6000, 12000, 12000}, &medium);
    const plat_id body = add_swimmer(&l, (spot){0, -10});
    if (one_in(&l, 2)) add_box(&l, (area){-6000, feet_of(area_of(&l, body)), 12000, 16}, NULL);
    const plat_rect place = plat_get_rect(l.world, body);
    plat_respawn(l.world, body, (plat_vec){place.x, place.y}); /* so that it stands there, and has not still to land */
    if (l.steered[0]) hold(&l, body, roll(&l, -2, 2) / 2.0, 0);
    step(&l, 2 * rate);
    const frame f = look(&l, body);
    *carried = (spot){2 * flow.x, f.flags & GROUNDED ? 0 : 2 * flow.y};
    lab_close(&l);
    return f;
}

/* With the margin of forces_at_any_tick_rate: a hundredth of the way that it went by itself. */
const char *media_at_any_tick_rate(uint64_t seed) {
    spot carried;
    const frame slow = after_a_swim(seed, 30, &carried);
    const frame fast = after_a_swim(seed, 240, &carried);
    const double slack = 0.25 + hypot(fast.box.x - carried.x, fast.box.y + 10 - carried.y) / 100;
    return found(check_same_motion(&slow, &fast, 0, 0, slack), 0, 0, &slow, &fast);
}
