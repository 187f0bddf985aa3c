/* The collision code that track 4 starts from. It shortens a move to the free room ahead, one axis at a time. */
#include "feel.h"

#include <math.h>

#define TOUCH 0.01f /* pixels: boxes this near count as touching, whatever floats round to */

static Rect transposed(Rect r) { return (Rect){r.y, r.x, r.h, r.w}; }

/* How far the box can go along one axis, toward + (sign 1) or toward - (sign -1). */
static float free_room(Rect box, const Level *level, bool vertical, float sign) {
    float room = 1e9f;
    if (vertical) box = transposed(box);
    for (int i = 0; i < level->solid_count; i++) {
        Rect solid = vertical ? transposed(level->solids[i]) : level->solids[i];
        bool in_lane = box.y + box.h > solid.y + TOUCH && solid.y + solid.h > box.y + TOUCH;
        float gap = sign > 0 ? solid.x - (box.x + box.w) : box.x - (solid.x + solid.w);
        if (in_lane && gap > -TOUCH) room = fminf(room, gap);
    }
    return room;
}

/* Moves along one axis. Returns whether a solid was in the way. */
static bool slide(Player *player, const Level *level, bool vertical, float distance) {
    float sign = distance < 0 ? -1.0f : 1.0f;
    float room = free_room(player->box, level, vertical, sign);
    bool blocked = distance != 0 && fabsf(distance) >= room;
    *(vertical ? &player->box.y : &player->box.x) += blocked ? sign * room : distance;
    if (blocked) *(vertical ? &player->vy : &player->vx) = 0;
    return blocked;
}

void move_and_collide(Player *player, const Level *level, float dx, float dy) {
    player->on_wall = slide(player, level, false, dx);
    slide(player, level, true, dy);
    player->grounded = dy >= 0 && free_room(player->box, level, true, 1) < TOUCH;
}
