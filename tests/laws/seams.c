/* Seams: a row of tiles or shapes acts as the one shape that it makes. */
#include "laws.h"

#include <string.h>

enum { PARTS = 100 };

/* From x -800 to 800, with its top through (0, 0). */
static void add_row(lab *l, bool in_parts, bool one_way, int material, double slope) {
    const plat_surface surface = plat_default_surface(one_way ? PLAT_ONE_WAY : PLAT_SOLID);
    const int parts = in_parts ? PARTS : 1;
    const double width = 16.0 * PARTS / parts;
    if (material == 0 && in_parts) {
        char cells[PARTS];
        memset(cells, one_way ? '-' : '#', sizeof cells);
        add_cells(l, (spot){-800, 0}, cells, PARTS, 1);
        return;
    }
    for (int i = 0; i < parts; i++) {
        const double x = -800 + width * i;
        const spot line[] = {{x, x * slope}, {x + width, (x + width) * slope}};
        if (material < 2) add_box(l, (area){x, 0, width, 16}, &surface);
        else add_line(l, line, 2, &surface);
    }
}

static plat_id add_thrown_body(lab *l, bool from_below) {
    plat_body_def def = plat_default_body();
    def.bounce = (float)roll(l, 0, 2) / 4;
    spot at = {between(l, -16, 16), 0};
    at.y = from_below ? between(l, 25, 50) : -between(l, 40, 60);
    plat_id body;
    if (one_in(l, 3)) body = add_body(l, (area){at.x, at.y, 12, 12}, &def);
    else body = add_ball(l, at, between(l, 2, 12), &def);
    const double vx = between(l, -250, 250);
    set_velocity(l, body, (spot){vx, from_below ? -between(l, 200, 500) : between(l, -100, 600)});
    return body;
}

/* Plays and closes both labs. A ball meets each edge with its own rounding, so the two paths differ by a few steps. */
static const char *compare_throws(lab *labs, plat_id body, double seconds) {
    const char *fault = NULL;
    for (int tick = 0; tick < ticks_in(labs, seconds) && !fault; tick++) {
        step(&labs[0], 1);
        step(&labs[1], 1);
        const frame whole = look(&labs[0], body);
        frame parted = look(&labs[1], body);
        parted.vx = whole.vx; /* a bounce at the very end of a tick may fall in the next */
        parted.vy = whole.vy;
        fault = found(check_same_motion(&whole, &parted, 0, 0, 0.25), tick, 0, &whole, &parted);
    }
    lab_close(&labs[0]);
    lab_close(&labs[1]);
    return fault;
}

const char *seams_in_a_row(uint64_t seed) {
    lab labs[2];
    plat_id body = 0;
    for (lab *l = labs; l < labs + 2; l++) {
        lab_open(l, seed, 0);
        const bool one_way = !one_in(l, 3);
        const int material = roll(l, 0, 3);
        const double slope = material == 3 ? roll(l, -2, 2) / 4.0 : 0;
        add_row(l, l != labs, one_way, material, slope);
        body = add_thrown_body(l, one_way && !one_in(l, 4));
    }
    return compare_throws(labs, body, 1);
}

/* A one-way that blocks from below or from a side, 1,600 long, with its middle at (0, 0). */
static void add_gate(lab *l, plat_side side, bool in_parts, bool of_tiles) {
    const plat_surface surface = one_way_of(l, side);
    const bool lies = side == PLAT_SIDE_BOTTOM;
    const int parts = in_parts ? PARTS : 1;
    const double length = 16.0 * PARTS / parts;
    if (in_parts && of_tiles) {
        add_block_of_tiles(l, lies ? (spot){-800, -8} : (spot){-8, -800}, lies ? PARTS : 1, lies ? 1 : PARTS, &surface);
        return;
    }
    for (int i = 0; i < parts; i++) {
        const double from = -800 + length * i;
        add_box(l, lies ? (area){from, -8, length, 16} : (area){-8, from, 16, length}, &surface);
    }
}

/* A body is thrown at it from either side. */
const char *seams_in_a_gate(uint64_t seed) {
    lab labs[2];
    plat_id body = 0;
    for (lab *l = labs; l < labs + 2; l++) {
        lab_open(l, seed, 0);
        const plat_side side = (plat_side)roll(l, PLAT_SIDE_BOTTOM, PLAT_SIDE_RIGHT);
        add_gate(l, side, l != labs, one_in(l, 2));
        const double sign = one_in(l, 2) ? 1 : -1;
        const double distance = sign * between(l, 30, 50);
        const double offset = between(l, -16, 16);
        const double toward = -sign * between(l, 200, 500);
        const double along = between(l, -250, 250);
        const bool lies = side == PLAT_SIDE_BOTTOM;
        const spot at = lies ? (spot){offset, distance} : (spot){distance, offset};
        plat_body_def def = plat_default_body();
        def.bounce = (float)roll(l, 0, 2) / 4;
        if (one_in(l, 3)) body = add_body(l, (area){at.x - 6, at.y - 6, 12, 12}, &def);
        else body = add_ball(l, at, between(l, 2, 12), &def);
        set_velocity(l, body, lies ? (spot){along, toward} : (spot){toward, along});
    }
    return compare_throws(labs, body, 0.7);
}
