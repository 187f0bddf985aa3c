#include "jumping.h"

/* Chooses gravity and jump power so that a jump is `height` pixels high and lasts `frames`, from floor to floor. */
void tune_jump(Player *player, float height, float frames) {
    /* TODO: work both numbers out from the height and the frames. */
    player->gravity = 0.5f;
    player->jump_power = 12;
    (void)height, (void)frames;
}
