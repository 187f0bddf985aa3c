/* Collisions first, each pair in both orders, and all in one loop. */
#include "motion.h"

void update_balls(Ball *balls, int count, const Room *room) {
    for (Ball *b = balls; b < balls + count; b++) {
        for (Ball *other = balls; other < balls + count; other++)
            if (other != b) collide(b, other);
        update_ball(b, room);
        if (b->y - b->radius < 0) *b = (Ball){b->x, b->radius, b->vx, BOUNCE * (b->vy < 0 ? -b->vy : b->vy), b->radius};
    }
}
