#include "jumping.h"

void fall_and_land(Player *player, float floor_y) {
    fall(player);
    player->on_ground = player->y <= floor_y;
    if (player->on_ground) {
        player->y = floor_y;
        player->vy = 0;
    }
}
