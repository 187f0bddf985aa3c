/* What a yard can be given, for the shortcuts that need a level or a crowd of one kind. */
#ifndef FURNISHINGS_H
#define FURNISHINGS_H

#include "yard.h"

enum { FLOOR_PX = (YARD_ROWS - 2) * TILE_PX };

/* An outline of hills across the room. Most of its slopes are gentle, and a few are steep, or are steps. */
static inline void add_ridge(yard *y) {
    enum { most_points = 40, highest_px = 3 * TILE_PX, lowest_px = FLOOR_PX - 2 * TILE_PX };
    plat_vec points[most_points + 2];
    const float left = some_length(y, 0, 3 * TILE_PX);
    plat_vec at = {left, some_length(y, 5 * TILE_PX, lowest_px)};
    const float direction = one_in(y, 2) ? 1 : -1;
    const int longest_px = one_in(y, 3) ? 12 : 40;
    int count = 0;
    do {
        points[count] = (plat_vec){direction > 0 ? at.x : YARD_COLUMNS * TILE_PX * y->px - at.x, at.y};
        const float run = some_length(y, 2, longest_px);
        float rise = run * (float)dice_roll(&y->dice, -4, 4) / 4;
        if (one_in(y, 12)) rise *= 2;
        if (one_in(y, 12)) rise = some_length(y, -1, 1) / 16;
        if (at.y + rise < highest_px * y->px || at.y + rise > lowest_px * y->px) rise = -rise;
        at = (plat_vec){one_in(y, 30) ? at.x : at.x + run, at.y + rise};
        count++;
    } while (count < most_points && at.x < (YARD_COLUMNS - 1) * TILE_PX * y->px);
    plat_surface surface = one_in(y, 4) ? some_surface(y) : plat_default_surface(PLAT_SOLID);
    if (one_in(y, 2)) {
        plat_add_polyline(y->world, points, count, &surface);
        return;
    }
    const float underside = (YARD_ROWS + 8) * TILE_PX * y->px;
    points[count] = (plat_vec){points[count - 1].x + direction * y->px, underside};
    points[count + 1] = (plat_vec){points[0].x - direction * y->px, underside};
    plat_add_polygon(y->world, points, count + 2, &surface);
}

/* Every body of the yard is replaced by a character that starts above the hills. */
static inline void fill_with_walkers(yard *y) {
    y->leaning.sort = SORT_CHARACTER;
    for (resident *body = y->bodies; body < y->bodies + y->body_count; body++) {
        plat_rect rect = somewhere(y, some_body_size(y));
        rect.y = TILE_PX * y->px;
        plat_remove(y->world, body->id);
        *body = (resident){add_some_body(y, SORT_CHARACTER, rect), SORT_CHARACTER, rect, 0};
    }
}

/* Every body of the yard is replaced by a solid ball. They lie in a row: apart, touching or a little in each other. */
static inline void fill_with_solid_balls(yard *y) {
    y->leaning.sort = SORT_BALL;
    y->leaning.solid_odds = 1;
    plat_rect rect = somewhere(y, (plat_vec){0, 0});
    for (resident *body = y->bodies; body < y->bodies + y->body_count; body++) {
        static const float gaps_px[] = {0, 0, -1.0f / 512, 1.0f / 32, 6};
        const float size = some_length(y, 4, 16);
        rect = (plat_rect){rect.x + rect.w + PICK(y, gaps_px) * y->px, (FLOOR_PX - 2 * TILE_PX) * y->px, size, size};
        plat_remove(y->world, body->id);
        *body = (resident){add_some_body(y, SORT_BALL, lowered(y, rect)), SORT_BALL, rect, 0};
    }
}

#endif
