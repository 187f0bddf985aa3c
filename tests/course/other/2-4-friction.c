/* Friction first, as one factor. */
#include "motion.h"

void update_ball(Ball *b, const Room *room) {
    float clearance = room->height - b->radius - b->y;
    b->vx *= clearance < 1 ? FLOOR_FRICTION * AIR_FRICTION : AIR_FRICTION;
    fall_and_bounce(b, room);
}
