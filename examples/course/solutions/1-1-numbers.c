#include "jumping.h"

Player new_player(float y) {
    Player player = {0};
    player.y = y;
    player.gravity = 0.5f;
    player.jump_power = 12;
    return player;
}
