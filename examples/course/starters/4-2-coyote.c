#include "feel.h"

/* Called once in every frame. Jumps if that is wanted and allowed, and returns whether it did. */
bool try_jump(Player *player, bool wanted, const Tuning *tuning, float dt) {
    /* TODO: also allow the jump for tuning->coyote_time seconds after walking off the ground. */
    (void)dt;
    if (!wanted || !player->grounded) return false;
    player->vy = -tuning->jump_speed;
    return true;
}
