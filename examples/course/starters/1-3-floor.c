#include "jumping.h"

/* One frame of falling, in a world with a floor at height floor_y. */
void fall_and_land(Player *player, float floor_y) {
    fall(player);
    /* TODO: stop at the floor, and keep on_ground up to date. */
    (void)floor_y;
}
