#include "motion.h"

/* One whole frame for all the balls. */
void update_balls(Ball *balls, int count, const Room *room) {
    /* TODO: update every ball, not just the first. Bounce each off the ceiling. Then collide every pair. */
    if (count > 0) update_ball(&balls[0], room);
}
