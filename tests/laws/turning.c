/* Turning: a rider keeps its place on a plank, and a blade passes through no one, however fast. */
#include "laws.h"

#include <math.h>

#define RADIANS (3.14159265358979323846 / 180) /* in a degree */

/* In the frame of a shape that lay along x, and has turned by this angle about (0, 0). */
static spot unturned(spot p, double degrees) {
    const double cosine = cos(degrees * RADIANS);
    const double sine = sin(degrees * RADIANS);
    return (spot){p.x * cosine + p.y * sine, p.y * cosine - p.x * sine};
}

static spot middle_of(area box) { return (spot){box.x + box.w / 2, box.y + box.h / 2}; }

/* Its top is at y 0. */
static plat_id add_plank(lab *l, double from, double to, plat_kind kind) {
    const plat_surface surface = plat_default_surface(kind);
    const spot ends[] = {{from, 0}, {to, 0}};
    if (one_in(l, 2)) return add_line(l, ends, COUNT_OF(ends), &surface);
    return add_box(l, (area){from, 0, to - from, between(l, 0.5, 4)}, &surface);
}

/* A shape that is out of the way, and shows where (0, 0) has gone when all of them move. */
static plat_id add_marker(lab *l) { return add_box(l, (area){0, 1000, 4, 4}, NULL); }

static spot pivot_of(const lab *l, plat_id marker) {
    const area box = area_of(l, marker);
    return (spot){box.x, box.y - 1000};
}

static plat_id add_idle_rider(lab *l, double middle) {
    const plat_body_def crate = crate_def();
    const double width = 2.0 * roll(l, 2, 10);
    const area box = {middle - width / 2, -16, width, 16};
    if (one_in(l, 3)) return add_body(l, box, one_in(l, 2) ? &crate : NULL);
    plat_tuning tuning = any_preset(l);
    tuning.slope_gravity = 0;
    return add_character(l, box, NULL, tuning);
}

/* The plank rocks, and may travel too. The middle of the rider's feet stays over the spot that it began on. */
const char *riding_a_see_saw(uint64_t seed) {
    lab l;
    lab_open(&l, seed, 0);
    const plat_id plank = add_plank(&l, -100, 100, one_in(&l, 3) ? PLAT_ONE_WAY : PLAT_SOLID);
    const plat_id marker = add_marker(&l);
    const double arm = between(&l, -70, 70);
    const plat_id rider = add_idle_rider(&l, arm);
    step(&l, 3);
    const double tilt = between(&l, 5, 45);
    const double swings = between(&l, -2, 2); /* a second */
    const spot velocity = {between(&l, -100, 100), 0};
    if (one_in(&l, 2)) move_all_shapes(&l, (spot){velocity.x, between(&l, -100, 100)});
    const char *fault = NULL;
    for (int tick = 1; tick <= ticks_in(&l, 2) && !fault; tick++) {
        const double degrees = tilt * sin(360 * RADIANS * swings * tick / l.rate);
        turn_to(&l, plank, pivot_of(&l, marker), degrees);
        step(&l, 1);
        const frame f = look(&l, rider);
        const double spot_x = pivot_of(&l, marker).x + arm * cos(degrees * RADIANS);
        if (f.flags != GROUNDED || f.events) fault = "it does not just stand there";
        if (fabs(middle_of(f.box).x - spot_x) > 0.05) fault = "it has lost its place on the plank";
        found(fault, tick, 0, &f, NULL);
    }
    lab_close(&l);
    return fault;
}

/* A V or a bucket rocks and travels, and stays open to the sky. */
const char *room_in_a_cradle(uint64_t seed) {
    lab l;
    lab_open(&l, seed, 0);
    const double floor = one_in(&l, 2) ? 0.5 : between(&l, 5, 20); /* half of its width */
    const double left = floor + between(&l, 30, 300);
    const double right = floor + between(&l, 30, 300);
    const spot outline[] = {{-left, -200}, {-floor, 0}, {floor, 0}, {right, -200}};
    const plat_id cradle = add_line(&l, outline, COUNT_OF(outline), NULL);
    const plat_id marker = add_marker(&l);
    const double size = between(&l, 2, 16);
    const bool is_ball = one_in(&l, 3);
    const plat_id body =
        is_ball ? add_ball(&l, (spot){0, -80}, size / 2, NULL) : add_body(&l, (area){-size / 2, -80, size, 16}, NULL);
    step(&l, ticks_in(&l, 0.6));
    const double tilt = between(&l, 2, 25);
    const double swings = between(&l, -1, 1); /* a second */
    const double vx = between(&l, -100, 100);
    if (one_in(&l, 2)) move_all_shapes(&l, (spot){vx, between(&l, -300, 50)});
    const char *fault = NULL;
    for (int tick = 1; tick <= ticks_in(&l, 2) && !fault; tick++) {
        const double degrees = tilt * sin(360 * RADIANS * swings * tick / l.rate);
        turn_to(&l, cradle, pivot_of(&l, marker), degrees);
        step(&l, 1);
        const frame f = look(&l, body);
        const spot middle = middle_of(f.box);
        const spot pivot = pivot_of(&l, marker);
        const spot p = unturned((spot){middle.x - pivot.x, middle.y - pivot.y}, degrees);
        const double height = -p.y / 200; /* as a share of the sides' */
        if (height > 0.9) break;
        const bool is_in_it =
            height > 0 && p.x > -floor - (left - floor) * height && p.x < floor + (right - floor) * height;
        if (!is_in_it) fault = "it has gone through its cradle";
        if (f.flags & CRUSHED) fault = "it is crushed under open sky";
        found(fault, tick, 0, &f, NULL);
    }
    lab_close(&l);
    return fault;
}

/* A weightless body stays ahead of the blade until it is past the tip. A sensor is entered on its way past. */
const char *meeting_a_blade(uint64_t seed) {
    enum { hilt = 0, tip = 200 };
    lab l;
    lab_open(&l, seed, 0);
    plat_set_gravity(l.world, 0);
    const bool is_sensor = one_in(&l, 3);
    const plat_id blade = add_plank(&l, hilt, tip, is_sensor ? PLAT_SENSOR : PLAT_SOLID);
    const double sign = one_in(&l, 2) ? 1 : -1;
    const double stride = sign * (one_in(&l, 2) ? between(&l, 10, 29.9) : between(&l, 1, 10));
    const double bearing = sign * between(&l, 45, 300);
    const spot at = unturned((spot){between(&l, 50, 170), 0}, -bearing);
    const double size = one_in(&l, 3) ? between(&l, 1, 4) : between(&l, 4, 24);
    const area box = {at.x - size / 2, at.y - size / 2, size, size};
    const plat_body_def crate = crate_def();
    const int sort = roll(&l, 0, 3);
    plat_id body;
    if (sort == 0) body = add_ball(&l, at, size / 2, NULL);
    else if (sort == 1) body = add_character(&l, box, NULL, any_preset(&l));
    else body = add_body(&l, box, sort == 2 ? &crate : NULL);

    const char *fault = NULL;
    double lead = fabs(bearing); /* degrees by which the body is ahead */
    bool is_over = false;
    for (int tick = 1; fabs(stride) * tick < 720 && !fault && !is_over; tick++) {
        turn_to(&l, blade, (spot){0, 0}, stride * tick);
        step(&l, 1);
        const frame f = look(&l, body);
        const spot p = unturned(middle_of(f.box), stride * tick);
        const double distance = hypot(p.x, p.y);
        lead += remainder(sign * atan2(p.y, p.x) / RADIANS - lead, 360);
        const bool has_got_round = distance > tip - 2 * size || distance < hilt + 2 * size;
        is_over = is_sensor ? f.events & EVENT(PLAT_EVENT_ENTER) : has_got_round;
        if (!is_over && lead < 0) fault = "the blade has passed through it";
        if (f.flags & CRUSHED) fault = "it is crushed in open space";
        found(fault, tick, 0, &f, NULL);
    }
    lab_close(&l);
    return fault;
}
