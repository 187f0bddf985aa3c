/* Movement first, then gravity. */
#include "feel.h"

Tuning in_seconds(Tuning t) {
    return (Tuning){t.run_speed * 60,   t.jump_speed * 60, t.gravity * 3600, t.coyote_time / 60,
                    t.buffer_time / 60, t.grip_time / 60,  t.jump_cut};
}

void run_and_fall(Player *p, Keys keys, const Level *level, float gravity, float dt) {
    p->vx = keys.left ? -level->tuning.run_speed : keys.right ? level->tuning.run_speed : 0;
    move_and_collide(p, level, dt * p->vx, dt * p->vy);
    p->vy += dt * gravity;
}
