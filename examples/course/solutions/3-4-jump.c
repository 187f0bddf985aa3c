#include "prototype.h"

void update_player(Player *player, Keys keys, const Level *level) {
    bool pressed = keys.jump && !player->jump_was_held;
    player->jump_was_held = keys.jump;
    steer(player, keys, level);
    if (pressed && player->grounded) player->vy = -level->jump_speed;
    move_player(player, level);
}
