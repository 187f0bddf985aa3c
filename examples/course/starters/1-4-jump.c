#include "jumping.h"

/* One whole frame. jump_held is true for as long as the key is down. */
void update_player(Player *player, float floor_y, bool jump_held) {
    /* TODO: jump. First leave out the test for the ground, and fly; then put it in. */
    (void)jump_held;
    fall_and_land(player, floor_y);
}
