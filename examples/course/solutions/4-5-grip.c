#include "feel.h"

float grip_wall(Player *player, const Tuning *tuning, float dt) {
    if (player->grounded) player->grip_timer = 0;
    bool gripping = player->on_wall && !player->grounded && player->vy >= 0;
    if (!gripping) return 1;

    if (player->grip_timer == 0) player->vy = 0;
    player->grip_timer += dt;
    return player->grip_timer < tuning->grip_time ? player->grip_timer / tuning->grip_time : 1;
}
