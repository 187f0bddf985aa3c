#include "motion.h"

/* One frame under gravity. There is no floor yet. */
void fall(Ball *ball, const Room *room) {
    /* TODO: accelerate downward. */
    drift(ball, room);
}
