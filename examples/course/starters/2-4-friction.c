#include "motion.h"

/* One whole frame for one ball. */
void update_ball(Ball *ball, const Room *room) {
    fall_and_bounce(ball, room);
    /* TODO: slow vx by AIR_FRICTION, and by FLOOR_FRICTION as well within a pixel of the floor. */
}
