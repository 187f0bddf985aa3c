#include "motion_rig.h"

CHECK(gravity_adds_to_the_speed_every_frame) {
    Room room = seeded_room();
    Ball start = seeded_ball();
    int frames = seeded_int(5, 20);
    Ball end = after_frames(fall, start, &room, frames);
    const char *mistake = end.vy < 0 ? "gravity-pulls-up" : NULL;
    if (end.vy == 0 && end.y != start.y) mistake = "gravity-added-to-y";
    require_near("vy", end.vy, room.gravity * (float)frames, 0, mistake);
}

CHECK(a_thrown_ball_flies_in_a_parabola) {
    Room room = seeded_room();
    Ball start = seeded_ball();
    start.vx = seeded_sign() * seeded(1, 5, 0.25F);
    start.vy = seeded(-8, -2, 0.25F);
    float n = seeded(10, 25, 1);
    Ball end = after_frames(fall, start, &room, (int)n);
    require_near("x", end.x, start.x + n * start.vx, 0,
                 is_about(end.x, start.x + 2 * n * start.vx) ? "moved-twice" : NULL);
    /* Gravity before the move ends half a frame's worth lower than the true curve, and after it as much higher. */
    require_near("y", end.y, start.y + n * start.vy + room.gravity * n * n / 2, room.gravity * n / 2, NULL);
}

CHECK(fractions_of_a_pixel_count_at_any_speed) {
    Room room = nearly_weightless_room();
    Ball start = seeded_ball();
    start.vx = seeded(-8, 8, 0.125F);
    start.vy = seeded(-30, 30, 0.125F);
    require_free_flight(start, after_frames(fall, start, &room, 1));
}

CHECK(the_sides_are_still_joined) { require_joined_sides(fall); }

SUITE(cmocka_unit_test(gravity_adds_to_the_speed_every_frame), cmocka_unit_test(a_thrown_ball_flies_in_a_parabola),
      cmocka_unit_test(fractions_of_a_pixel_count_at_any_speed), cmocka_unit_test(the_sides_are_still_joined))
