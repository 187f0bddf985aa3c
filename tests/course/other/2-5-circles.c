/* Works with an angle, and moves only the second ball. */
#include "motion.h"

#include <math.h>

bool balls_overlap(const Ball *a, const Ball *b) {
    return powf(a->x - b->x, 2) + powf(a->y - b->y, 2) <= powf(a->radius + b->radius, 2);
}

void collide(Ball *a, Ball *b) {
    if (!balls_overlap(b, a)) return;
    float angle = atan2f(b->y - a->y, b->x - a->x), c = cosf(angle), s = sinf(angle);
    b->x = a->x + c * (a->radius + b->radius);
    b->y = a->y + s * (a->radius + b->radius);
    float ua = a->vx * c + a->vy * s, ub = b->vx * c + b->vy * s, mean = (ua + ub) / 2;
    if (ua < ub) return;
    float va = mean - BOUNCE * (ua - mean), vb = mean - BOUNCE * (ub - mean);
    *a = (Ball){a->x, a->y, a->vx + c * (va - ua), a->vy + s * (va - ua), a->radius};
    *b = (Ball){b->x, b->y, b->vx + c * (vb - ub), b->vy + s * (vb - ub), b->radius};
}
