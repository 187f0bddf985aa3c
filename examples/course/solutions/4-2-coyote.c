#include "feel.h"

bool try_jump(Player *player, bool wanted, const Tuning *tuning, float dt) {
    if (player->grounded) player->coyote_timer = tuning->coyote_time;
    else player->coyote_timer -= dt;

    bool allowed = player->grounded || player->coyote_timer > 0;
    if (!wanted || !allowed) return false;
    player->vy = -tuning->jump_speed;
    player->coyote_timer = 0;
    return true;
}
