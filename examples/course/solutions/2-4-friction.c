#include "motion.h"

void update_ball(Ball *ball, const Room *room) {
    fall_and_bounce(ball, room);
    ball->vx *= AIR_FRICTION;
    bool on_floor = ball->y + ball->radius >= room->height - 1;
    if (on_floor) ball->vx *= FLOOR_FRICTION;
}
