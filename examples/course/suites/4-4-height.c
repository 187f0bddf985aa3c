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

static void require_cut(Scene *scene, int held, float vy, bool is_cut) {
    const Tuning *tuning = &scene->level.tuning;
    scene->player.vy = vy;
    scene->player.vx = seeded(50, 200, 0.25F);
    scene->player.on_wall = seeded_int(0, 1);
    situation("A player has vy = %g, and the key is %s. The cut is %g.", vy, held ? "held" : "not held",
              tuning->jump_cut);
    Player before = scene->player;
    cut_jump(&scene->player, keys_for(scene, held), tuning);
    require_near("vy", scene->player.vy, is_cut ? vy * (1 - tuning->jump_cut) : vy, 0, NULL);
    require_all_but_vy_kept(before, scene->player);
}

static Scene in_a_jump(void) {
    Scene scene = standing(FPS, 100);
    hold(&scene, JUMP, 3);
    return scene;
}

CHECK(the_cut_takes_its_exact_share_of_any_rise_and_changes_only_vy) {
    Scene scene = in_a_jump();
    require_cut(&scene, JUMP, -seeded(100, 600, 0.25F), false);
    require_cut(&scene, 0, -seeded(100, 600, 0.25F), true);
    require_cut(&scene, 0, -seeded(10, 100, 0.25F), false);
    scene = in_a_jump();
    require_cut(&scene, 0, -0.75F, true);
    scene = in_a_jump();
    require_cut(&scene, 0, 0.75F, false);
    scene = standing(FPS, 100);
    require_cut(&scene, 0, 0, false);
}

CHECK(a_jump_is_cut_once_however_often_the_key_is_let_go) {
    suite_only_advise("The key was let go for the second time in this jump. Remember that the jump was cut.");
    Scene scene = in_a_jump();
    require_cut(&scene, 0, -400, true);
    require_cut(&scene, JUMP, -200, false);
    require_cut(&scene, 0, -100, false);
}

CHECK(a_buffered_tap_makes_a_low_jump) {
    suite_only_advise("With the buffer, the key can be up before the jump begins. Cut whenever the key is not held, "
                      "not only in the frame in which it goes up.");
    Scene scene = standing(FPS, 100);
    Tuning t = scene.level.tuning;
    lift(&scene, 300);
    for (int i = 0; i < FPS && scene.player.box.y < scene.level.start.y - 40; i++) hold(&scene, 0, 1);
    situation("A falling player taps jump, and has let go before landing.");
    hold(&scene, JUMP, 1);
    for (int i = 0; i < FPS && !scene.player.grounded; i++) hold(&scene, 0, 1);
    float kept = t.jump_speed * (1 - t.jump_cut);
    require_near("the height of the jump", hold_for(&scene, 0, 1), kept * kept / (2 * t.gravity),
                 t.jump_speed * scene.dt, NULL);
}

SUITE(cmocka_unit_test(letting_go_early_makes_a_lower_jump_every_time),
      cmocka_unit_test(holding_the_key_makes_the_full_jump),
      cmocka_unit_test(letting_go_on_the_way_down_changes_nothing),
      cmocka_unit_test(the_cut_takes_its_exact_share_of_any_rise_and_changes_only_vy),
      cmocka_unit_test(a_jump_is_cut_once_however_often_the_key_is_let_go),
      cmocka_unit_test(a_buffered_tap_makes_a_low_jump))
