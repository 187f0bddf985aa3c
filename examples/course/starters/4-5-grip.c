#include "feel.h"

/* Called once in every frame. Returns the share of gravity that acts in it, from 0 to 1. */
float grip_wall(Player *player, const Tuning *tuning, float dt) {
    /* TODO: on a wall and not rising, stop the fall, and fade gravity in over tuning->grip_time seconds. */
    (void)player, (void)tuning, (void)dt;
    return 1;
}
