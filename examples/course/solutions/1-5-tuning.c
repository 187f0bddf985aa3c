#include "jumping.h"

void tune_jump(Player *player, float height, float frames) {
    float rising_frames = frames / 2;
    player->jump_power = 2 * height / rising_frames;
    player->gravity = player->jump_power / rising_frames;
}
