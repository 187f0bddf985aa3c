/* Mirrors the depth, and lets a slow ball rest. */
#include "motion.h"

#include <math.h>

void fall_and_bounce(Ball *b, const Room *room) {
    fall(b, room);
    float depth = b->y + b->radius - room->height;
    if (depth < 0) return;
    b->y -= depth * (1 + BOUNCE);
    b->vy = b->vy < 1 ? 0 : -fabsf(b->vy) * BOUNCE;
}
