#include "feel.h"

void buffer_jump(Player *player, Keys keys, const Tuning *tuning, float dt) {
    if (keys.jump_pressed) player->buffer_timer = tuning->buffer_time;
    else player->buffer_timer -= dt;

    bool wanted = keys.jump_pressed || player->buffer_timer > 0;
    if (try_jump(player, wanted, tuning, dt)) player->buffer_timer = 0;
}
