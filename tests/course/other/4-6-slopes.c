/* A general crossing of two segments, and the feet are moved at each hit. */
#include "feel.h"

bool cast_down(Vec from, float length, Slope s, float *hit_y) {
    Vec edge = {s.right.x - s.left.x, s.right.y - s.left.y}, offset = {s.left.x - from.x, s.left.y - from.y};
    float on_edge = -offset.x / edge.x, on_ray = (offset.y * edge.x - offset.x * edge.y) / (length * edge.x);
    *hit_y = from.y + on_ray * length;
    return on_edge >= 0 && on_edge <= 1 && on_ray >= 0 && on_ray <= 1;
}

void follow_slopes(Player *p, const Level *level, bool was_grounded) {
    float extra = was_grounded && p->vy >= 0 ? SLOPE_SNAP : 0, y;
    for (const Slope *s = level->slopes; s < level->slopes + level->slope_count; s++) {
        if (!cast_down((Vec){p->box.x + p->box.w / 2, p->box.y}, p->box.h + extra, *s, &y)) continue;
        p->box.y = y - p->box.h;
        extra = 0;
        if (p->vy >= 0) p->grounded = true, p->vy = 0;
    }
}
