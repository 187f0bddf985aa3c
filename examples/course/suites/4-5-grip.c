#define LESSON 5
#include "feel_rig.h"

static Scene beside_a_wall(int fps) {
    Scene scene = standing(fps, 100);
    add_wall(&scene);
    return scene;
}

/* Lifts the player high, lets them fall a little, and holds them against the wall for some share of the grip time.
 * With gravity fading in over the time T, the speed after t is g t^2 / 2T; from T on it grows by g a second. */
static void require_slide(Scene *scene, float share, const char *mistake) {
    Tuning t = scene->level.tuning;
    lift(scene, 4000);
    hold_for(scene, 0, 0.3F);
    situation("The grip time is %g s and gravity %g. At %d frames a second, a player who falls at vy = %g pushes "
              "against a wall for %g s.",
              t.grip_time, t.gravity, scene->fps, scene->player.vy, share * t.grip_time);
    float speed_before = scene->player.vy;
    hold_for(scene, RIGHT, share * t.grip_time);
    float expected = t.gravity * t.grip_time * (share < 1 ? share * share / 2 : share - 0.5F);
    float tolerance = 2 * t.gravity * scene->dt;
    if (share < 1 && fabsf(scene->player.vy - speed_before - expected) <= tolerance) mistake = "fall-not-caught";
    if (scene->player.vy < expected / 4) mistake = "grip-never-decays";
    require_near("vy", scene->player.vy, expected, tolerance, mistake);
}

CHECK(a_wall_catches_a_fall_and_then_slowly_lets_go) {
    Scene scene = beside_a_wall(144);
    require_slide(&scene, seeded(0.4F, 0.8F, 0.1F), NULL);
}

CHECK(a_spent_grip_leaves_plain_gravity) {
    Scene scene = beside_a_wall(144);
    require_slide(&scene, 2, "gravity-past-full");
}

CHECK(the_grip_time_is_the_same_at_any_frame_rate) {
    Scene scene = beside_a_wall(60);
    require_slide(&scene, 0.9F, NULL);
}

CHECK(a_wall_does_not_slow_a_rise_nor_lengthen_it) {
    Scene scene = beside_a_wall(144);
    Tuning t = scene.level.tuning;
    situation("A player jumps while pushing against a wall, with jump speed %g and gravity %g.", t.jump_speed,
              t.gravity);
    require_near("the height of the jump", hold_for(&scene, RIGHT | JUMP, 1), full_height(&t), t.jump_speed * scene.dt,
                 "grips-while-rising");
}

CHECK(letting_go_of_the_wall_brings_gravity_back_but_not_the_grip) {
    Scene scene = beside_a_wall(144);
    require_slide(&scene, 0.5F, NULL);
    situation("A player has used half of the grip, and lets go of the wall for 0.125 s.");
    hold(&scene, 0, 1);
    float vy = scene.player.vy + scene.level.tuning.gravity * 0.125F;
    hold_for(&scene, 0, 0.125F);
    require_near("vy", scene.player.vy, vy, 0, NULL);
    situation("A player has used half of the grip, lets go, and pushes against the wall again without landing.");
    hold(&scene, RIGHT, 5);
    require_between("vy", scene.player.vy, vy, INFINITY, "grip-returns-in-the-air");
}

CHECK(landing_brings_the_grip_back) {
    Scene scene = beside_a_wall(144);
    require_slide(&scene, 1.5F, NULL);
    hold_for(&scene, 0, 3);
    require_slide(&scene, 0.5F, "grip-never-returns");
}

/* Calls grip_wall alone, for some frames in one state. Returns the last share, and leaves vy as it was left. */
static float share_after(Scene *scene, bool grounded, bool on_wall, float vy, int frames) {
    float share = 0;
    for (int i = 0; i < frames; i++) {
        scene->player.grounded = grounded;
        scene->player.on_wall = on_wall;
        scene->player.vx = 50;
        scene->player.vy = vy;
        Player before = scene->player;
        share = grip_wall(&scene->player, &scene->level.tuning, scene->dt);
        require_between("the share, in percent", 100 * share, 0, 100, share > 1 ? "gravity-past-full" : NULL);
        require_all_but_vy_kept(before, scene->player);
    }
    return share;
}

static void require_no_grip(Scene *scene, bool grounded, bool on_wall, float vy) {
    situation("A player with vy = %g is %s and %s, for 20 frames.", vy, grounded ? "grounded" : "in the air",
              on_wall ? "on a wall" : "not on a wall");
    require_near("the share, in percent", 100 * share_after(scene, grounded, on_wall, vy, 20), 100, 0, NULL);
    require_near("vy, which must be left alone here", scene->player.vy, vy, 0, "changes-too-much");
}

/* The frame's own time may be added before the share is worked out, or after. */
static void require_grip(Scene *scene, float vy, int frames, int frames_before) {
    float frame = 100 * scene->dt / scene->level.tuning.grip_time;
    float total = (float)(frames_before + frames);
    situation("The grip time is %g s, and dt is %g. A player with vy = %g has gripped for %g frame(s) since landing.",
              scene->level.tuning.grip_time, scene->dt, vy, total);
    require_between("the share, in percent", 100 * share_after(scene, false, true, vy, frames),
                    fminf(100, (total - 1) * frame), fminf(100, total * frame), NULL);
    require_near("vy", scene->player.vy, total == 1 ? 0 : vy, 0, NULL);
}

CHECK(the_share_counts_the_time_spent_gripping_and_no_other) {
    Scene scene = standing(seeded_int(0, 1) ? 60 : 144, 100);
    require_no_grip(&scene, true, true, 0);
    require_no_grip(&scene, false, true, -0.5F);
    require_no_grip(&scene, false, false, 200);
    require_grip(&scene, seeded_int(0, 1) ? 0 : 300, 1, 0);
    require_grip(&scene, 30, 1, 1);
    require_grip(&scene, 0.5F, 10, 2);
    require_no_grip(&scene, false, false, 200);
    require_no_grip(&scene, false, true, -100);
    require_grip(&scene, 100, 1, 12);
    require_grip(&scene, 100, 200, 13);
    require_no_grip(&scene, true, seeded_int(0, 1), 0);
    require_grip(&scene, 300, 1, 0);
}

SUITE(cmocka_unit_test(a_wall_catches_a_fall_and_then_slowly_lets_go),
      cmocka_unit_test(a_spent_grip_leaves_plain_gravity),
      cmocka_unit_test(the_grip_time_is_the_same_at_any_frame_rate),
      cmocka_unit_test(a_wall_does_not_slow_a_rise_nor_lengthen_it),
      cmocka_unit_test(letting_go_of_the_wall_brings_gravity_back_but_not_the_grip),
      cmocka_unit_test(landing_brings_the_grip_back),
      cmocka_unit_test(the_share_counts_the_time_spent_gripping_and_no_other))
