/* The timer is the grip that is left, from 1 down to 0. */
#include "feel.h"

#include <math.h>

float grip_wall(Player *p, const Tuning *tuning, float dt) {
    float share = 1;
    if (p->grounded) {
        p->grip_timer = 1;
    } else if (p->on_wall && p->vy >= 0) {
        if (p->grip_timer >= 1) p->vy = 0;
        share -= p->grip_timer;
        p->grip_timer = fmaxf(0, p->grip_timer - dt / tuning->grip_time);
    }
    return share;
}
