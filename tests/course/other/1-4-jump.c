/* The key is read after the move, and the ground is known by the height. */
#include "jumping.h"

void update_player(Player *p, float floor_y, bool jump_held) {
    fall_and_land(p, floor_y);
    if (jump_held && p->y <= floor_y) p->vy += p->jump_power;
}
