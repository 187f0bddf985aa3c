#include "motion.h"

#include <math.h>

static float distance_between(const Ball *a, const Ball *b) {
    float dx = b->x - a->x, dy = b->y - a->y;
    return sqrtf(dx * dx + dy * dy);
}

bool balls_overlap(const Ball *a, const Ball *b) { return distance_between(a, b) < a->radius + b->radius; }

void collide(Ball *a, Ball *b) {
    if (!balls_overlap(a, b)) return;
    float distance = distance_between(a, b);
    float nx = 1, ny = 0; /* from a to b; any direction will do if the centres are the same */
    if (distance > 0) {
        nx = (b->x - a->x) / distance;
        ny = (b->y - a->y) / distance;
    }

    float push = (a->radius + b->radius - distance) / 2;
    a->x -= nx * push, a->y -= ny * push;
    b->x += nx * push, b->y += ny * push;

    float closing = (a->vx - b->vx) * nx + (a->vy - b->vy) * ny;
    if (closing <= 0) return;
    float kick = closing * (1 + BOUNCE) / 2;
    a->vx -= nx * kick, a->vy -= ny * kick;
    b->vx += nx * kick, b->vy += ny * kick;
}
