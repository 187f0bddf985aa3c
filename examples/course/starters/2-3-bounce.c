#include "motion.h"

/* One frame under gravity, with a floor at y = room->height. */
void fall_and_bounce(Ball *ball, const Room *room) {
    fall(ball, room);
    /* TODO: if the ball is in the floor, take it out and send it back up with BOUNCE of its speed. */
}
