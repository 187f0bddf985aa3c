#include "motion_rig.h"

CHECK(a_ball_moves_by_its_velocity_every_frame) {
    Room room = seeded_room();
    Ball start = seeded_ball();
    start.vx = seeded_sign() * seeded(1, 8, 0.25F);
    start.vy = seeded_sign() * seeded(1, 8, 0.25F);
    float frames = seeded(2, 20, 1);
    Ball end = after_frames(drift, start, &room, (int)frames);
    require_near("x", end.x, start.x + frames * start.vx, 0, end.x == start.vx ? "position-replaced" : NULL);
    require_near("y", end.y, start.y + frames * start.vy, 0, NULL);
}

/* The ball may come back exactly at the far edge, or as far inside as it went past. */
static void require_wrap(float direction, const char *if_still_outside) {
    Room room = seeded_room();
    Ball start = seeded_ball();
    float past = seeded(0.25F, 3, 0.25F);
    start.x = direction > 0 ? room.width - 2 : 2;
    start.vx = direction * (2 + past);
    start.vy = seeded(1, 4, 0.25F);
    Ball end = after_frames(drift, start, &room, 1);
    float least = direction > 0 ? 0 : room.width - past;
    require_between("x", end.x, least, least + past, is_about(end.x, start.x + start.vx) ? if_still_outside : NULL);
    require_near("y", end.y, start.y + start.vy, 0, NULL);
    REQUIRE_KEPT(start, end, vx);
    REQUIRE_KEPT(start, end, vy);
}

CHECK(a_ball_that_leaves_on_the_right_returns_on_the_left) { require_wrap(1, NULL); }

CHECK(a_ball_that_leaves_on_the_left_returns_on_the_right) { require_wrap(-1, "wraps-one-way"); }

CHECK(only_the_sides_wrap) {
    Room room = seeded_room();
    Ball start = seeded_ball();
    start.y = room.height - 1;
    start.vy = seeded(2, 8, 0.25F);
    require_near("y", after_frames(drift, start, &room, 1).y, start.y + start.vy, 0, "wraps-top-and-bottom");
    start.y = 1;
    start.vy = -start.vy;
    require_near("y", after_frames(drift, start, &room, 1).y, start.y + start.vy, 0, "wraps-top-and-bottom");
}

CHECK(a_ball_whose_centre_is_just_inside_does_not_wrap) {
    Room room = seeded_room();
    Ball start = seeded_ball();
    float direction = seeded_sign();
    float inside = seeded(0.125F, 1, 0.125F);
    start.vx = direction * seeded(1, 8, 0.125F);
    start.vy = seeded(-8, 8, 0.125F);
    start.x = (direction > 0 ? room.width - inside : inside) - start.vx;
    require_free_flight(start, after_frames(drift, start, &room, 1));
}

SUITE(cmocka_unit_test(a_ball_moves_by_its_velocity_every_frame),
      cmocka_unit_test(a_ball_that_leaves_on_the_right_returns_on_the_left),
      cmocka_unit_test(a_ball_that_leaves_on_the_left_returns_on_the_right), cmocka_unit_test(only_the_sides_wrap),
      cmocka_unit_test(a_ball_whose_centre_is_just_inside_does_not_wrap))
