#define LESSON 3
#include "feel_rig.h"

/* Counts the times that the player starts to rise. */
static int jumps_in(Scene *scene, int held, float seconds) {
    int jumps = 0;
    bool was_rising = false;
    for (int i = frames_in(scene, seconds); i > 0; i--) {
        float y = scene->player.box.y;
        hold(scene, held, 1);
        bool rising = scene->player.box.y < y - SLACK;
        jumps += rising && !was_rising;
        was_rising = rising;
    }
    return jumps;
}

/* Drops the player, and taps jump so that the buffer time is over `margin` frames before the landing. */
static void require_early_tap(int fps, int margin, const char *mistake) {
    Scene scene = standing(fps, 100);
    lift(&scene, seeded(450, 600, 1));
    int fall = 0, early = frames_in(&scene, scene.level.tuning.buffer_time) + margin;
    situation("The buffer time is %g s. At %d frames a second, a falling player taps jump %.3f s before landing.",
              scene.level.tuning.buffer_time, fps, (float)early * scene.dt);
    for (Scene trial = scene; fall < 2 * fps && !trial.player.grounded; fall++) hold(&trial, 0, 1);
    hold(&scene, 0, fall - early);
    hold(&scene, JUMP, 1);
    require_flag("the player jumps before landing", scene.player.vy < 0, false, NULL);
    require_near("the number of jumps", jumps_in(&scene, 0, 2), margin < 0, 0, mistake);
}

CHECK(a_press_on_the_ground_makes_one_jump_however_long_it_is_held) {
    Scene scene = standing(60, 100);
    situation("A standing player presses jump, and holds it for 2 s.");
    int jumps = jumps_in(&scene, JUMP, 2);
    require_near("the number of jumps", jumps, 1, 0, jumps > 1 ? "held-key-bounces" : NULL);
}

CHECK(a_tap_just_before_the_landing_jumps_on_landing) { require_early_tap(60, -2, NULL); }

CHECK(an_earlier_tap_is_forgotten) { require_early_tap(60, 2, "buffer-never-ends"); }

CHECK(the_buffer_time_is_the_same_at_any_frame_rate) {
    require_early_tap(144, -2, "timer-counts-frames");
    require_early_tap(30, 2, "timer-counts-frames");
}

CHECK(a_jump_uses_the_press_up) {
    Scene scene = standing(60, 100);
    add_solid(&scene, (Rect){0, scene.level.start.y - 52, 1000, 50});
    situation("Under a ceiling 2 pixels overhead, a player presses jump once, and is down again at once.");
    require_near("the number of jumps", jumps_in(&scene, JUMP, 1), 1, 0, "press-used-twice");
}

CHECK(the_coyote_time_still_works) {
    Scene scene = standing(60, 100);
    situation("The floor vanishes under a player, who presses jump shortly before the coyote time is over.");
    scene.level.solid_count = 0;
    hold(&scene, 0, frames_in(&scene, scene.level.tuning.coyote_time) - 2);
    hold(&scene, JUMP, 1);
    require_flag("the player jumps", scene.player.vy < 0, true, "try-jump-not-once-a-frame");
}

SUITE(cmocka_unit_test(a_press_on_the_ground_makes_one_jump_however_long_it_is_held),
      cmocka_unit_test(a_tap_just_before_the_landing_jumps_on_landing), cmocka_unit_test(an_earlier_tap_is_forgotten),
      cmocka_unit_test(the_buffer_time_is_the_same_at_any_frame_rate), cmocka_unit_test(a_jump_uses_the_press_up),
      cmocka_unit_test(the_coyote_time_still_works))
