#include "figures.h"

enum { COARSE = 4 * PX, THIN = PX / 4, TRIES = 20 };

static int64_t random_between(dice *d, int64_t low, int64_t high, bool coarse) {
    int64_t value = dice_roll(d, (int)low, (int)high), snapped = value / COARSE * COARSE;
    return coarse && snapped >= low && snapped <= high ? snapped : value;
}

point random_pair(dice *d, point low, point high) {
    bool coarse = dice_one_in(d, 2);
    int64_t x = random_between(d, low.x, high.x, coarse);
    return (point){x, random_between(d, low.y, high.y, coarse)};
}

static point random_size(dice *d, int64_t least, int64_t most) {
    return random_pair(d, (point){least, least}, (point){most, most});
}

point random_place(dice *d) { return random_pair(d, arena.min, arena.max); }

point random_body_size(dice *d) {
    point size = dice_one_in(d, 6) ? random_size(d, THIN, COARSE) : random_size(d, COARSE, 3 * TILE / 2);
    return (point){size.x / 2 * 2, size.y / 2 * 2};
}

point random_motion(dice *d, int64_t most) {
    point motion = random_size(d, -most, most);
    if (dice_one_in(d, 4)) motion.x = 0;
    else if (dice_one_in(d, 3)) motion.y = 0;
    return motion;
}

figure random_box(dice *d) {
    point size = random_pair(d, (point){THIN, THIN}, (point){5 * (int64_t)TILE, 2 * (int64_t)TILE});
    if (dice_one_in(d, 4)) size = (point){size.y, size.x};
    return figure_of_box(box_at(random_place(d), size));
}

figure random_divider(dice *d, bool upright) {
    box across = box_grown(arena, 4 * (int64_t)TILE);
    point at = random_place(d);
    int thickness = dice_one_in(d, 2) ? THIN : dice_roll(d, THIN, COARSE);
    if (upright) return figure_of_box((box){{at.x, across.min.y}, {at.x + thickness, across.max.y}});
    return figure_of_box((box){{across.min.x, at.y}, {across.max.x, at.y + thickness}});
}

figure random_blade(dice *d) {
    const int64_t reach = 2 * box_size(arena).x;
    const int64_t y = random_place(d).y;
    const point ends[] = {{-reach, y}, {reach, y}};
    if (dice_one_in(d, 2)) return figure_of_points(FORM_POLYLINE, ends, COUNT_OF(ends));
    return figure_of_box((box){ends[0], {reach, y + dice_roll(d, THIN, COARSE)}});
}

/* Points at random, often concave, wound either way. A polygon is rolled again until it does not cross itself. */
static figure random_outline(dice *d, form form) {
    point points[MAX_POINTS], center = random_place(d);
    int reach = dice_roll(d, TILE / 2, 4 * TILE);
    for (int tries = 0;; tries++) {
        int count = tries < TRIES ? dice_roll(d, 3, 7) : 3;
        for (int i = 0; i < count; i++) points[i] = point_add(center, random_size(d, -reach, reach));
        figure f = figure_of_points(form, points, count);
        if (!figure_crosses_itself(&f)) return f;
    }
}

figure random_heap(dice *d) {
    if (dice_one_in(d, 8)) {
        point center = random_place(d);
        return figure_of_circle(center, dice_roll(d, PX, 2 * TILE));
    }
    figure f = random_outline(d, dice_one_in(d, 3) ? FORM_POLYLINE : FORM_POLYGON);
    bool repeat_first_point = dice_one_in(d, 3); /* which makes a polyline a ring */
    if (repeat_first_point) f.points[f.count++] = f.points[0];
    return f;
}

figure random_hills(dice *d) {
    enum { TOPS = MAX_POINTS - 3 };
    point points[MAX_POINTS];
    box outside = box_grown(arena, TILE);
    int64_t stride = box_size(outside).x / (TOPS - 1) + 1, level = random_place(d).y;
    int64_t rise = dice_roll(d, TILE / 4, 3 * TILE);
    for (int i = 0; i < TOPS; i++) {
        int64_t x = outside.min.x + i * stride;
        points[i] = random_pair(d, (point){x, level - rise}, (point){x + stride / 2, level});
    }
    points[0].x = outside.min.x;
    points[TOPS] = (point){points[TOPS - 1].x, outside.max.y};
    points[TOPS + 1] = (point){outside.min.x, outside.max.y};
    points[TOPS + 2] = points[0];
    return figure_of_points(FORM_POLYLINE, points, MAX_POINTS);
}
