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
    float past = seeded(1, 6, 0.25F);
    start.x = direction > 0 ? room.width - 2 : 2;
    start.vx = direction * (2 + past);
    Ball end = after_frames(drift, start, &room, 1);
    float least = direction > 0 ? 0 : room.width - past;
    require_between("x", end.x, least, least + past, is_about(end.x, start.x + start.vx) ? if_still_outside : NULL);
    require_near("vx", end.vx, start.vx, 0, NULL);
}

CHECK(a_ball_that_leaves_on_the_right_returns_on_the_left) { require_wrap(1, NULL); }

CHECK(a_ball_that_leaves_on_the_left_returns_on_the_right) { require_wrap(-1, "wraps-one-way"); }

CHECK(only_the_sides_wrap) {
    Room room = seeded_room();
    Ball start = seeded_ball();
    start.y = room.height - 1;
    start.vy = seeded(2, 8, 0.25F);
    require_near("y", after_frames(drift, start, &room, 1).y, start.y + start.vy, 0, "wraps-top-and-bottom");
}

SUITE(cmocka_unit_test(a_ball_moves_by_its_velocity_every_frame),
      cmocka_unit_test(a_ball_that_leaves_on_the_right_returns_on_the_left),
      cmocka_unit_test(a_ball_that_leaves_on_the_left_returns_on_the_right), cmocka_unit_test(only_the_sides_wrap))
