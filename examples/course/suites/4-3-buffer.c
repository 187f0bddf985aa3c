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

CHECK(the_coyote_time_still_ends) {
    Scene scene = standing(60, 100);
    situation("The floor vanishes under a player, who presses jump shortly after the coyote time is over.");
    scene.level.solid_count = 0;
    hold(&scene, 0, frames_in(&scene, scene.level.tuning.coyote_time) + 3);
    hold(&scene, JUMP, 1);
    require_flag("the player jumps", scene.player.vy < 0, false, "try-jump-not-once-a-frame");
}

/* The floor is put under the player `margin` frames after the buffer time of the second tap is over. */
static void require_second_tap(int margin) {
    Scene scene = standing(60, 100);
    lift(&scene, 3000);
    hold_for(&scene, 0, 0.5F);
    situation("A falling player taps jump twice, 5 frames apart, and lands %s the second tap's buffer time is over.",
              margin < 0 ? "just before" : "just after");
    hold(&scene, JUMP, 1);
    hold(&scene, 0, 4);
    hold(&scene, JUMP, 1);
    hold(&scene, 0, frames_in(&scene, scene.level.tuning.buffer_time) + margin - 1);
    scene.level.solids[0].y = feet_of(scene.player.box) + 1;
    require_near("the number of jumps", jumps_in(&scene, 0, 0.5F), margin < 0, 0, NULL);
}

CHECK(a_second_tap_starts_the_buffer_time_anew) {
    require_second_tap(-2);
    require_second_tap(2);
}

static void require_buffer(Scene *scene, bool pressed, bool jumps) {
    const Tuning *tuning = &scene->level.tuning;
    Player before = scene->player;
    before.vx = seeded(50, 200, 0.25F);
    before.on_wall = seeded_int(0, 1);
    situation("A player who is %s has vy = %g. The jump speed is %g, and jump is %s.",
              before.grounded ? "grounded" : "long in the air", before.vy, tuning->jump_speed,
              pressed ? "pressed" : "not pressed");
    Player after = before;
    buffer_jump(&after, (Keys){.jump_held = pressed, .jump_pressed = pressed}, tuning, scene->dt);
    require_near("vy", after.vy, jumps ? -tuning->jump_speed : before.vy, 0, NULL);
    require_all_but_vy_kept(before, after);
}

CHECK(a_press_acts_at_once_and_changes_only_vy) {
    Scene scene = standing(60, 100);
    require_buffer(&scene, false, false);
    require_buffer(&scene, true, true);
    lift(&scene, 1000);
    hold_for(&scene, 0, 0.5F);
    require_buffer(&scene, false, false);
    require_buffer(&scene, true, false);
}

CHECK(a_buffer_time_of_0_leaves_the_press_itself) {
    suite_only_advise("A jump is wanted in the frame of the press, whatever the timer says.");
    Scene scene = standing(60, 100);
    scene.level.tuning.buffer_time = 0;
    situation("The buffer time is 0. A standing player presses jump.");
    hold(&scene, JUMP, 1);
    require_flag("\"the player jumps\"", scene.player.vy < 0, true, NULL);
}

SUITE(cmocka_unit_test(a_press_on_the_ground_makes_one_jump_however_long_it_is_held),
      cmocka_unit_test(a_tap_just_before_the_landing_jumps_on_landing), cmocka_unit_test(an_earlier_tap_is_forgotten),
      cmocka_unit_test(the_buffer_time_is_the_same_at_any_frame_rate), cmocka_unit_test(a_jump_uses_the_press_up),
      cmocka_unit_test(the_coyote_time_still_works), cmocka_unit_test(the_coyote_time_still_ends),
      cmocka_unit_test(a_second_tap_starts_the_buffer_time_anew),
      cmocka_unit_test(a_press_acts_at_once_and_changes_only_vy),
      cmocka_unit_test(a_buffer_time_of_0_leaves_the_press_itself))
