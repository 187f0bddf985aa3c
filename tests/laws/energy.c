/* Energy: with nothing to drive it, a body never rises above the height that its starting energy allows. */
#include "laws.h"

#include <math.h>

#define PI 3.14159265358979323846

static plat_surface ice(void) {
    plat_surface surface = plat_default_surface(PLAT_SOLID);
    surface.friction = 0;
    return surface;
}

/* The heavier fall of the preset would add energy in the air. */
static plat_id add_skater(lab *l, double x, double feet) {
    plat_tuning tuning = plat_preset(l->world, PLAT_STYLE_MOMENTUM);
    tuning.fall_gravity = 1;
    return add_character(l, (area){x - 6, feet - 16, 12, 16}, NULL, tuning);
}

/* Lets a body go from rest on the ground, wherever it has been dropped. */
static frame let_go(lab *l, plat_id body) {
    plat_move(l->world, body, (plat_vec){0, 0});
    for (int tick = 0; tick < 2 * l->rate; tick++) {
        step(l, 1);
        if (look(l, body).flags & (GROUNDED | WALL_LEFT | WALL_RIGHT)) break;
    }
    set_velocity(l, body, (spot){0, 0});
    return look(l, body);
}

/* From -1 to 1, a parabola, an arc of a circle or a wave; 0 in the middle and 1 at the ends. */
static double bowl_height(int sort, double x) {
    if (sort == 0) return x * x;
    if (sort == 1) return (1 - sqrt(1 - x * x / 2)) / (1 - sqrt(0.5));
    return (1 - cos(x * PI * 0.8)) / (1 - cos(PI * 0.8));
}

const char *energy_in_a_bowl(uint64_t seed) {
    enum { swings = 10 };
    lab l;
    lab_open(&l, seed, 0);
    const int sort = roll(&l, 0, 2);
    const int segments = roll(&l, 30, 200);
    const double half_width = between(&l, 100, 300);
    const double depth = half_width * between(&l, 0.15, 0.45);
    spot points[MOST_POINTS];
    for (int i = 0; i <= segments; i++) {
        const double x = 2.0 * i / segments - 1;
        points[i] = (spot){x * half_width, -depth * bowl_height(sort, x)};
    }
    const plat_surface surface = ice();
    add_line(&l, points, segments + 1, &surface);
    const double x = -between(&l, 0.4, 0.85);
    const spot start = {x * half_width, -depth * bowl_height(sort, x) - 16};
    const plat_id body =
        one_in(&l, 2) ? add_skater(&l, start.x, start.y) : add_ball(&l, start, between(&l, 2, 10), NULL);

    const frame first = let_go(&l, body);
    frame now = first;
    const char *fault = NULL;
    double lowest = feet_of(first.box);
    int turns = 0;
    for (int tick = 0; tick < 120 * l.rate && turns < 2 * swings && !fault; tick++) {
        step(&l, 1);
        now = look(&l, body);
        if (now.vx * (turns % 2 ? -1 : 1) < 0) turns++;
        lowest = fmax(lowest, feet_of(now.box));
        fault = found(check_no_energy_gained(&first, &now, GRAVITY), tick, 0, &first, &now);
    }
    const double kept = (lowest - reach_of(&now, GRAVITY)) / (lowest - reach_of(&first, GRAVITY));
    if (!fault && !(kept >= 0.95 && turns == 2 * swings)) fault = found("it has lost energy", turns, 0, &first, &now);
    lab_close(&l);
    return fault;
}

const char *energy_on_rough_ground(uint64_t seed) {
    lab l;
    lab_open(&l, seed, 0);
    const plat_surface surface = ice();
    const bool is_ball = one_in(&l, 2);
    spot start = {between(&l, 20, 300), -120};
    if (is_ball && one_in(&l, 2)) add_cluttered_room(&l);
    else {
        start.y = add_hills(&l, (terrain){400, is_ball ? 2 : 1, 0}, &surface) - 20;
        add_box(&l, (area){0, -2000, 4, 4000}, NULL);
        add_box(&l, (area){390, -2000, 4, 4000}, NULL);
    }
    plat_body_def def = plat_default_body();
    def.bounce = (float)roll(&l, 0, 4) / 4;
    const plat_id body = is_ball ? add_ball(&l, start, between(&l, 2, 7), &def) : add_skater(&l, start.x, start.y);
    if (!is_ball) let_go(&l, body);
    set_velocity(&l, body, (spot){between(&l, -300, 300), 0});
    const frame first = look(&l, body);
    const char *fault = NULL;
    for (int tick = 0; tick < 10 * l.rate && !fault; tick++) {
        step(&l, 1);
        const frame now = look(&l, body);
        fault = found(check_no_energy_gained(&first, &now, GRAVITY), tick, 0, &first, &now);
    }
    lab_close(&l);
    return fault;
}
