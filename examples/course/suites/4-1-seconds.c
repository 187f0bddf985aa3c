#define LESSON 1
#include "feel_rig.h"

CHECK(numbers_per_frame_become_numbers_per_second) {
    Tuning t = {.jump_cut = seeded(0.25F, 0.75F, 0.125F)};
    t.run_speed = seeded(2, 5, 0.01F);
    t.jump_speed = seeded(8, 14, 0.01F);
    t.gravity = seeded(0.25F, 1, 0.001F);
    t.coyote_time = seeded(4, 12, 0.25F);
    t.buffer_time = seeded(4, 12, 0.25F);
    t.grip_time = seeded(30, 90, 0.25F);
    situation("Per frame, the run speed is %g, the jump speed %g and gravity %g. The coyote, buffer and grip times are "
              "%g, %g and %g frames.",
              t.run_speed, t.jump_speed, t.gravity, t.coyote_time, t.buffer_time, t.grip_time);
    Tuning result = in_seconds(t);
    require_near("run_speed", result.run_speed, t.run_speed * 60, 0, NULL);
    require_near("jump_speed", result.jump_speed, t.jump_speed * 60, 0, NULL);
    require_near("gravity", result.gravity, t.gravity * 3600, 0,
                 is_about(result.gravity, t.gravity * 60) ? "gravity-scaled-once" : NULL);
    require_near("coyote_time, in milliseconds", result.coyote_time * 1000, t.coyote_time * 1000 / 60, 0, NULL);
    require_near("buffer_time, in milliseconds", result.buffer_time * 1000, t.buffer_time * 1000 / 60, 0, NULL);
    require_near("grip_time, in milliseconds", result.grip_time * 1000, t.grip_time * 1000 / 60, 0, NULL);
    require_near("jump_cut", result.jump_cut, t.jump_cut, 0, NULL);
}

static void require_half_a_second(int fps, const char *mistake) {
    Scene scene = seeded_scene(fps);
    Tuning t = scene.level.tuning;
    float side = seeded_sign();
    situation("At %d frames a second, a player runs at %g and falls with gravity %g for half a second.", fps,
              side * t.run_speed, t.gravity);
    hold_for(&scene, side > 0 ? RIGHT : LEFT, 0.5F);
    require_near("vy", scene.player.vy, t.gravity / 2, 0,
                 scene.player.vy >= 10 * t.gravity ? "gravity-without-dt" : mistake);
    require_near("the distance run", scene.player.box.x - scene.level.start.x, side * t.run_speed / 2, 0, mistake);
    require_near("the distance fallen", scene.player.box.y - scene.level.start.y, t.gravity / 8,
                 t.gravity * scene.dt / 4, mistake);
}

CHECK(speeds_are_per_second) { require_half_a_second(60, NULL); }

CHECK(the_frame_rate_makes_no_difference) { require_half_a_second(other_fps(), "sixty-assumed"); }

CHECK(the_floor_still_holds) { standing(other_fps(), 100); }

/* Later checkpoints hand in less gravity than the level's. */
CHECK(the_gravity_that_is_handed_in_acts_and_the_keys_set_vx) {
    Scene scene = seeded_scene(other_fps());
    float gravity = seeded(100, 600, 0.25F);
    int direction = seeded_int(-1, 1);
    Player start = {.box = scene.level.start, .vx = 100, .vy = seeded(-600, 900, 0.25F)};
    situation("The level's gravity is %g, but run_and_fall is given %g. The velocity is (%g, %g), dt is %g, and %s.",
              scene.level.tuning.gravity, gravity, start.vx, start.vy, scene.dt,
              direction ? "one direction is held" : "no key is down");
    Player end = start;
    run_and_fall(&end, (Keys){.left = direction<0, .right = direction> 0}, &scene.level, gravity, scene.dt);
    bool used_the_level = is_about(end.vy, start.vy + scene.level.tuning.gravity * scene.dt);
    require_near("vy", end.vy, start.vy + gravity * scene.dt, 0, used_the_level ? "gravity-from-the-level" : NULL);
    require_near("vx", end.vx, (float)direction * scene.level.tuning.run_speed, 0, NULL);
    require_between("box.y", end.box.y, start.box.y + start.vy * scene.dt, start.box.y + end.vy * scene.dt, NULL);
}

CHECK(what_move_and_collide_finds_is_kept) {
    Scene scene = standing(other_fps(), 100);
    add_wall(&scene);
    situation("A player stands on the floor, and pushes against a wall.");
    hold(&scene, RIGHT, 2);
    require_flag("grounded", scene.player.grounded, true, NULL);
    require_flag("on_wall", scene.player.on_wall, true, NULL);
    lift(&scene, 100);
    situation("A player is in the air, and no key is down.");
    hold(&scene, 0, 2);
    require_flag("grounded", scene.player.grounded, false, NULL);
    require_flag("on_wall", scene.player.on_wall, false, NULL);
}

CHECK(a_slow_fall_counts_too) {
    Scene scene = seeded_scene(30);
    Player player = {.box = scene.level.start, .vy = seeded(0.5F, 0.875F, 0.125F)};
    float speed = player.vy;
    situation("A player has vy = %g, and run_and_fall is given no gravity for a second.", speed);
    for (int i = 0; i < scene.fps; i++) run_and_fall(&player, (Keys){0}, &scene.level, 0, scene.dt);
    require_near("the distance fallen", player.box.y - scene.level.start.y, speed, 0, "fraction-lost");
}

SUITE(cmocka_unit_test(numbers_per_frame_become_numbers_per_second), cmocka_unit_test(speeds_are_per_second),
      cmocka_unit_test(the_frame_rate_makes_no_difference), cmocka_unit_test(the_floor_still_holds),
      cmocka_unit_test(the_gravity_that_is_handed_in_acts_and_the_keys_set_vx),
      cmocka_unit_test(what_move_and_collide_finds_is_kept), cmocka_unit_test(a_slow_fall_counts_too))
