/* Overlap as the size of the shared part. */
#include "prototype.h"

#include <math.h>

static float shared(float a, float a_size, float b, float b_size) {
    return fminf(a + a_size, b + b_size) - fmaxf(a, b);
}

bool overlaps(Rect a, Rect b) { return shared(a.x, a.w, b.x, b.w) > 0 && shared(a.y, a.h, b.y, b.h) > 0; }

void steer(Player *p, Keys keys, const Level *level) { p->vx = level->run_speed * (float)(keys.right - keys.left); }

void move_freely(Player *p) { p->box = (Rect){p->box.x + p->vx, p->box.y + p->vy, p->box.w, p->box.h}; }
