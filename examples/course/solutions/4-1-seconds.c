#include "feel.h"

#define FPS 60.0f

Tuning in_seconds(Tuning in_frames) {
    Tuning tuning = in_frames;
    tuning.run_speed *= FPS;
    tuning.jump_speed *= FPS;
    tuning.gravity *= FPS * FPS;
    tuning.coyote_time /= FPS;
    tuning.buffer_time /= FPS;
    tuning.grip_time /= FPS;
    return tuning;
}

void run_and_fall(Player *player, Keys keys, const Level *level, float gravity, float dt) {
    player->vx = (float)(keys.right - keys.left) * level->tuning.run_speed;
    player->vy += gravity * dt;
    move_and_collide(player, level, player->vx * dt, player->vy * dt);
}
