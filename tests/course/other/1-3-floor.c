/* A player at rest is left alone, and gravity acts only in the air. */
#include "jumping.h"

void fall_and_land(Player *p, float floor_y) {
    if (p->y > floor_y || p->vy > 0) fall(p);
    if (p->y > floor_y) p->on_ground = false;
    else *p = (Player){floor_y, 0, p->gravity, p->jump_power, true};
}
