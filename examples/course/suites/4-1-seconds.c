#define LESSON 1
#include "feel_rig.h"

CHECK(numbers_per_frame_become_numbers_per_second) {
    Tuning t = {.jump_cut = 0.5F};
    t.run_speed = seeded(2, 5, 0.25F);
    t.jump_speed = seeded(8, 14, 0.25F);
    t.gravity = seeded(0.25F, 1, 0.125F);
    t.coyote_time = seeded(4, 12, 1);
    t.buffer_time = seeded(4, 12, 1);
    t.grip_time = seeded(30, 90, 1);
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

SUITE(cmocka_unit_test(numbers_per_frame_become_numbers_per_second), cmocka_unit_test(speeds_are_per_second),
      cmocka_unit_test(the_frame_rate_makes_no_difference), cmocka_unit_test(the_floor_still_holds))
