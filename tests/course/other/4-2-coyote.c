/* The timer counts up, and after the jump is decided. */
#include "feel.h"

bool try_jump(Player *p, bool wanted, const Tuning *tuning, float dt) {
    if (p->grounded) p->coyote_timer = 0;
    bool jumps = wanted && p->coyote_timer <= tuning->coyote_time;
    p->coyote_timer += jumps ? 1000 : dt;
    if (jumps) p->vy = -tuning->jump_speed;
    return jumps;
}
