/* Looks ahead, and chooses the side by where the player was. */
#include "prototype.h"

void move_x(Player *p, const Level *level) {
    Rect ahead = p->box;
    ahead.x += p->vx;
    for (const Rect *wall = level->solids; wall < level->solids + level->solid_count; wall++) {
        if (overlaps(*wall, ahead)) {
            ahead.x = p->box.x < wall->x ? wall->x - ahead.w : wall->x + wall->w;
            p->vx = 0;
        }
    }
    p->box = ahead;
}
