/* One frame of track 4, as the game and the suites both run it. LESSON is the checkpoint's number: 3 in 4-3. */
#ifndef FEEL_FRAME_H
#define FEEL_FRAME_H

#include "feel.h"

static inline void run_frame(Player *player, Keys keys, const Level *level, float dt) {
    const Tuning *tuning = &level->tuning;
    float gravity = tuning->gravity;
#if LESSON >= 6
    bool was_grounded = player->grounded;
#endif

#if LESSON >= 3
    buffer_jump(player, keys, tuning, dt);
#elif LESSON == 2
    try_jump(player, keys.jump_pressed, tuning, dt);
#else
    if (keys.jump_pressed && player->grounded) player->vy = -tuning->jump_speed;
#endif
#if LESSON >= 4
    cut_jump(player, keys, tuning);
#endif
#if LESSON >= 5
    gravity *= grip_wall(player, tuning, dt);
#endif

    run_and_fall(player, keys, level, gravity, dt);
#if LESSON >= 6
    follow_slopes(player, level, was_grounded);
#endif
}

#endif
