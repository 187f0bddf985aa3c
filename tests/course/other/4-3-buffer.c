/* The timer is the age of a waiting press, or 0 if there is none. */
#include "feel.h"

void buffer_jump(Player *p, Keys keys, const Tuning *tuning, float dt) {
    if (p->buffer_timer > 0) p->buffer_timer += dt;
    if (keys.jump_pressed) p->buffer_timer = dt / 100;
    if (try_jump(p, p->buffer_timer > 0, tuning, dt) || p->buffer_timer > tuning->buffer_time) p->buffer_timer = 0;
}
