#include "jumping.h"

void update_player(Player *player, float floor_y, bool jump_held) {
    if (jump_held && player->on_ground) player->vy = player->jump_power;
    fall_and_land(player, floor_y);
}
