#include "motion.h"

#include <math.h> /* sqrtf */

/* Do the two circles share any area? */
bool balls_overlap(const Ball *a, const Ball *b) {
    /* TODO: compare the distance between the centres with the radii. */
    (void)a, (void)b;
    return false;
}

/* If the balls overlap, moves them apart and bounces them off each other. All balls weigh the same. */
void collide(Ball *a, Ball *b) {
    if (!balls_overlap(a, b)) return;
    /* TODO: find the direction from a to b. Separate them along it, then change their speeds along it. */
}
