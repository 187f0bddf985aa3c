#include "motion_rig.h"

/* Its edge meets the floor in the next frame, while its centre stays above. */
static Ball about_to_land(const Room *room) {
    Ball ball = seeded_ball();
    ball.radius = seeded(20, 30, 1);
    ball.y = room->height - ball.radius - seeded(1, 4, 0.5F);
    ball.vx = seeded(-4, 4, 0.5F);
    ball.vy = seeded(10, 16, 0.25F);
    return ball;
}

CHECK(a_dropped_ball_never_sinks_into_the_floor) {
    Room room = seeded_room();
    Ball ball = seeded_ball();
    float deepest = 0;
    ball.y = room.height - seeded(60, 120, 1);
    situation("A ball of radius %g drops from y = %g to a floor at %g, and bounces for 300 frames.", ball.radius,
              ball.y, room.height);
    for (int i = 0; i < 300; i++) {
        Ball before = ball;
        fall_and_bounce(&ball, &room);
        watch_frame(0, before, ball, &room);
        deepest = fmaxf(deepest, ball.y + ball.radius - room.height);
    }
    const char *mistake = ball.vy < 30 * room.gravity ? "left-in-floor" : NULL; /* it did not just fall through */
    if (is_about(deepest, ball.radius)) mistake = "radius-forgotten";
    require_near("its greatest depth in the floor", deepest, 0, 0, mistake);
}

CHECK(a_bounce_keeps_four_fifths_of_the_speed) {
    Room room = seeded_room();
    Ball start = about_to_land(&room);
    Ball end = after_frames(fall_and_bounce, start, &room, 1);
    float kept = -end.vy / start.vy;
    const char *mistake = NULL;
    if (kept > 0.95F) mistake = "no-speed-lost";
    if (kept > 0.1F && kept < 0.3F) mistake = "keeps-what-it-should-lose";
    require_rebound(start.vy, end.vy, room.gravity, mistake);
    REQUIRE_KEPT(start, end, vx);
}

CHECK(a_ball_in_the_air_just_falls) {
    Room room = seeded_room();
    int frames = seeded_int(5, 20);
    require_near("vy", after_frames(fall_and_bounce, seeded_ball(), &room, frames).vy, room.gravity * (float)frames, 0,
                 NULL);
}

/* After a frame, its edge would be `depth` pixels into the floor. */
static Ball aimed_at_depth(const Room *room, float depth) {
    Ball ball = seeded_ball();
    ball.vx = seeded(-4, 4, 0.125F);
    ball.vy = seeded(5, 30, 0.125F);
    ball.y = room->height - ball.radius + depth - ball.vy;
    return ball;
}

/* The ball may be put on the floor, or as far above it as it was in it. */
CHECK(a_bounce_counts_fractions_of_the_speed_and_of_the_depth) {
    Room room = nearly_weightless_room();
    float depth = seeded(0.25F, 1.5F, 0.25F);
    Ball start = aimed_at_depth(&room, depth);
    Ball end = after_frames(fall_and_bounce, start, &room, 1);
    bool is_rounded = is_about(end.vy, -floorf(start.vy) * BOUNCE) || end.vy == truncf(end.vy);
    require_near("vy", end.vy, -start.vy * BOUNCE, 0, is_rounded ? "fraction-lost" : NULL);
    require_between("y", end.y, room.height - start.radius - depth, room.height - start.radius, NULL);
    require_near("x", end.x, start.x + start.vx, 0, NULL);
}

CHECK(a_ball_that_comes_near_the_floor_does_not_bounce_yet) {
    Room room = nearly_weightless_room();
    Ball start = aimed_at_depth(&room, -seeded(0.25F, 1, 0.25F));
    require_free_flight(start, after_frames(fall_and_bounce, start, &room, 1));
}

CHECK(the_sides_are_still_joined) { require_joined_sides(fall_and_bounce); }

SUITE(cmocka_unit_test(a_dropped_ball_never_sinks_into_the_floor),
      cmocka_unit_test(a_bounce_keeps_four_fifths_of_the_speed), cmocka_unit_test(a_ball_in_the_air_just_falls),
      cmocka_unit_test(a_bounce_counts_fractions_of_the_speed_and_of_the_depth),
      cmocka_unit_test(a_ball_that_comes_near_the_floor_does_not_bounce_yet),
      cmocka_unit_test(the_sides_are_still_joined))
