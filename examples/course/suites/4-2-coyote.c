#define LESSON 2
#include "feel_rig.h"

/* Walks off a ledge, and presses jump `margin` frames after the coyote time is over. Below 0 is before. */
static void require_late_jump(int fps, int margin, const char *mistake) {
    Scene scene = standing(fps, 5);
    int frames = frames_in(&scene, scene.level.tuning.coyote_time) + margin;
    situation("The coyote time is %g s. At %d frames a second, jump is pressed %.3f s after walking off a ledge.",
              scene.level.tuning.coyote_time, fps, (float)frames * scene.dt);
    for (int i = 0; i < fps && scene.player.grounded; i++) hold(&scene, RIGHT, 1);
    hold(&scene, RIGHT, frames);
    hold(&scene, JUMP, 1);
    require_flag("the player jumps", scene.player.vy < 0, margin < 0, mistake);
    if (margin < 0) require_near("vy", scene.player.vy, -scene.level.tuning.jump_speed, 70, "jump-added-to-fall");
}

CHECK(a_jump_just_after_the_ledge_still_works) { require_late_jump(60, -3, NULL); }

CHECK(a_jump_after_the_coyote_time_does_not) { require_late_jump(60, 2, "coyote-never-ends"); }

CHECK(the_coyote_time_is_the_same_at_any_frame_rate) {
    require_late_jump(144, -3, "timer-counts-frames");
    require_late_jump(30, 2, "timer-counts-frames");
}

CHECK(a_jump_uses_the_coyote_time_up) {
    Scene scene = standing(60, 100);
    situation("A player jumps from the floor, and presses jump again three frames later.");
    hold(&scene, JUMP, 1);
    hold(&scene, 0, 2);
    float vy = scene.player.vy;
    require_between("vy after the first press", vy, -INFINITY, -scene.level.tuning.jump_speed / 2, NULL);
    hold(&scene, JUMP, 1);
    require_near("vy", scene.player.vy, vy + scene.level.tuning.gravity * scene.dt, 0, "coyote-double-jump");
}

CHECK(try_jump_says_whether_it_jumped) {
    Scene scene = standing(60, 100);
    const Tuning *tuning = &scene.level.tuning;
    situation("A player stands on the floor. A jump is first not wanted, then wanted, then wanted in the air.");
    Player trial = scene.player;
    require_flag("the first result", try_jump(&trial, false, tuning, scene.dt), false, NULL);
    require_flag("the second result", try_jump(&trial, true, tuning, scene.dt), true, NULL);
    hold(&scene, JUMP, 5);
    require_flag("the third result", try_jump(&scene.player, true, tuning, scene.dt), false, NULL);
}

static void require_try(Scene *scene, bool wanted, bool jumps) {
    const Tuning *tuning = &scene->level.tuning;
    Player before = scene->player;
    before.vx = seeded(50, 200, 0.25F);
    before.on_wall = seeded_int(0, 1);
    situation("A player who is %s has vy = %g. The jump speed is %g, and a jump is %s.",
              before.grounded ? "grounded" : "in the air", before.vy, tuning->jump_speed,
              wanted ? "wanted" : "not wanted");
    Player after = before;
    require_flag("try_jump", try_jump(&after, wanted, tuning, scene->dt), jumps, NULL);
    require_near("vy", after.vy, jumps ? -tuning->jump_speed : before.vy, 0, NULL);
    require_all_but_vy_kept(before, after);
}

CHECK(try_jump_changes_only_vy_and_only_for_a_jump) {
    Scene scene = standing(60, 100);
    require_try(&scene, false, false);
    require_try(&scene, true, true);
    lift(&scene, 1000);
    hold(&scene, 0, 2);
    require_try(&scene, false, false);
    require_try(&scene, true, true);
    hold_for(&scene, 0, 0.5F);
    require_try(&scene, true, false);
}

CHECK(one_frame_on_the_ground_brings_the_whole_coyote_time_back) {
    Scene scene = standing(60, 100);
    situation(
        "A player jumps and lands. A frame later the floor vanishes, and jump is pressed within the coyote time.");
    hold(&scene, JUMP, 1);
    for (int i = 0; i < 2 * scene.fps && !scene.player.grounded; i++) hold(&scene, 0, 1);
    hold(&scene, 0, 1);
    scene.level.solid_count = 0;
    hold(&scene, 0, frames_in(&scene, scene.level.tuning.coyote_time) - 3);
    hold(&scene, JUMP, 1);
    require_flag("the player jumps", scene.player.vy < 0, true, NULL);
}

CHECK(no_later_press_in_a_jump_makes_another) {
    Scene scene = standing(144, 100);
    situation("At 144 frames a second, a player jumps, and then presses jump in every second frame.");
    hold(&scene, JUMP, 1);
    for (int i = 0; i < 40; i++) {
        float vy = scene.player.vy;
        hold(&scene, i % 2 ? JUMP : 0, 1);
        require_near("vy", scene.player.vy, vy + scene.level.tuning.gravity * scene.dt, 0, "coyote-double-jump");
    }
}

CHECK(a_coyote_time_of_0_leaves_the_jump_from_the_ground) {
    suite_only_advise("Allow the jump when the player is grounded, whatever the timer says.");
    Scene scene = standing(60, 100);
    scene.level.tuning.coyote_time = 0;
    situation("The coyote time is 0. A standing player presses jump.");
    hold(&scene, 0, 30);
    hold(&scene, JUMP, 1);
    require_flag("\"the player jumps\"", scene.player.vy < 0, true, NULL);
}

SUITE(cmocka_unit_test(a_jump_just_after_the_ledge_still_works),
      cmocka_unit_test(a_jump_after_the_coyote_time_does_not),
      cmocka_unit_test(the_coyote_time_is_the_same_at_any_frame_rate), cmocka_unit_test(a_jump_uses_the_coyote_time_up),
      cmocka_unit_test(try_jump_says_whether_it_jumped), cmocka_unit_test(try_jump_changes_only_vy_and_only_for_a_jump),
      cmocka_unit_test(one_frame_on_the_ground_brings_the_whole_coyote_time_back),
      cmocka_unit_test(no_later_press_in_a_jump_makes_another),
      cmocka_unit_test(a_coyote_time_of_0_leaves_the_jump_from_the_ground))
