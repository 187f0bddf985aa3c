#define LESSON 4
#include "feel_rig.h"

enum { FPS = 144 }; /* short frames, so that a height is near to its formula */

static void require_short_jump(Scene *scene, const char *if_full) {
    Tuning t = scene->level.tuning;
    int frames = seeded_int(4, 16);
    float seconds = (float)frames * scene->dt, speed = t.jump_speed - t.gravity * seconds;
    float kept = speed * (1 - t.jump_cut);
    float expected = (t.jump_speed + speed) / 2 * seconds + kept * kept / (2 * t.gravity);
    situation("The jump speed is %g, gravity %g and the cut %g. The key is let go after %.3f s.", t.jump_speed,
              t.gravity, t.jump_cut, seconds);
    hold(scene, JUMP, frames);
    float speed_before = -scene->player.vy;
    hold(scene, 0, 1);
    bool kept_the_cut = fabsf(scene->player.vy + speed_before * t.jump_cut) < 20;
    bool first_cut_right = fabsf(scene->player.vy + kept) < 20;
    float height = hold_for(scene, 0, 1.2F);
    const char *mistake = height > 0.95F * full_height(&t) ? if_full : NULL;
    if (kept_the_cut) mistake = "keeps-what-it-should-lose";
    if (first_cut_right) mistake = "cut-every-frame";
    require_near("the height of the jump", height, expected, t.jump_speed * scene->dt, mistake);
}

CHECK(letting_go_early_makes_a_lower_jump_every_time) {
    Scene scene = standing(FPS, 100);
    require_short_jump(&scene, NULL);
    require_short_jump(&scene, "cut-only-once");
}

CHECK(holding_the_key_makes_the_full_jump) {
    Scene scene = standing(FPS, 100);
    Tuning t = scene.level.tuning;
    situation("The jump speed is %g and gravity %g. The key is held all the way.", t.jump_speed, t.gravity);
    require_near("the height of the jump", hold_for(&scene, JUMP, 1), full_height(&t), t.jump_speed * scene.dt, NULL);
}

CHECK(letting_go_on_the_way_down_changes_nothing) {
    Scene scene = standing(FPS, 100);
    Tuning t = scene.level.tuning;
    hold_for(&scene, JUMP, 1.5F * t.jump_speed / t.gravity);
    float vy = scene.player.vy;
    situation("A player is falling at vy = %g after a jump, and lets go of the key.", vy);
    hold(&scene, 0, 1);
    require_near("vy", scene.player.vy, vy + t.gravity * scene.dt, 0, "cut-slows-the-fall");
}

SUITE(cmocka_unit_test(letting_go_early_makes_a_lower_jump_every_time),
      cmocka_unit_test(holding_the_key_makes_the_full_jump),
      cmocka_unit_test(letting_go_on_the_way_down_changes_nothing))
