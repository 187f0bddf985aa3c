#include "feel.h"

/* Converts numbers that were tuned per frame, at 60 frames a second, into seconds. */
Tuning in_seconds(Tuning in_frames) {
    /* TODO: convert the two speeds, gravity and the three times. jump_cut is a share, and has no unit. */
    return in_frames;
}

/* Steers, accelerates downward by `gravity`, and moves. This is still the code for pixels per frame. */
void run_and_fall(Player *player, Keys keys, const Level *level, float gravity, float dt) {
    /* TODO: the speeds are now per second, and this frame lasts dt seconds. */
    (void)dt; /* Lines like this only say "not used yet". Delete them as you go. */
    player->vx = (float)(keys.right - keys.left) * level->tuning.run_speed;
    player->vy += gravity;
    move_and_collide(player, level, player->vx, player->vy);
}
