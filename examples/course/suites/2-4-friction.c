#include "motion_rig.h"

static Ball thrown_sideways(float direction) {
    Ball ball = seeded_ball();
    ball.vx = direction * seeded(6, 14, 0.25F);
    return ball;
}

CHECK(the_air_takes_a_share_of_the_speed_every_frame) {
    Room room = seeded_room();
    Ball start = thrown_sideways(seeded_sign());
    float frames = seeded(10, 20, 1);
    Ball end = after_frames(update_ball, start, &room, (int)frames);
    float change = fabsf(end.vx - start.vx);
    const char *mistake = NULL;
    if (is_about(change, frames * AIR_FRICTION) || is_about(change, frames * (1 - AIR_FRICTION)))
        mistake = "friction-subtracted";
    if (is_about(end.vx, start.vx * powf(AIR_FRICTION * FLOOR_FRICTION, frames))) mistake = "floor-friction-in-the-air";
    require_near("vx", end.vx, start.vx * powf(AIR_FRICTION, frames), 0, mistake);
}

CHECK(friction_leaves_the_fall_alone) {
    Room room = seeded_room();
    int frames = seeded_int(10, 20);
    Ball end = after_frames(update_ball, thrown_sideways(1), &room, frames);
    require_near("vy", end.vy, room.gravity * (float)frames, 0, end.vy > 0 ? "friction-slows-the-fall" : NULL);
}

CHECK(the_floor_takes_a_further_share) {
    Room room = seeded_room();
    Ball start = thrown_sideways(seeded_sign());
    start.y = room.height - start.radius;
    start.vy = 0.25F;
    Ball end = after_frames(update_ball, start, &room, 1);
    require_near("vx", end.vx, start.vx * AIR_FRICTION * FLOOR_FRICTION, 0,
                 is_about(end.vx, start.vx * AIR_FRICTION) ? "floor-not-felt" : NULL);
    require_between("y", end.y, start.y - 1, start.y, NULL);
}

static void require_friction_at(float clearance, float share, const char *mistake) {
    Room room = nearly_weightless_room();
    Ball start = thrown_sideways(seeded_sign());
    start.y = room.height - start.radius - clearance;
    Ball end = after_frames(update_ball, start, &room, 1);
    require_near("vx", end.vx, start.vx * share, 0, mistake);
    require_near("y", end.y, start.y, 0, NULL);
    require_between("the distance moved", fabsf(end.x - start.x), fabsf(start.vx * share), fabsf(start.vx), NULL);
}

CHECK(the_floor_is_felt_within_one_pixel_and_no_further) {
    require_friction_at(seeded(0.125F, 0.875F, 0.125F), AIR_FRICTION * FLOOR_FRICTION, "floor-not-felt");
    require_friction_at(seeded(1.125F, 2, 0.125F), AIR_FRICTION, "floor-friction-in-the-air");
}

CHECK(friction_leaves_a_bounce_alone) {
    Room room = nearly_weightless_room();
    Ball start = thrown_sideways(seeded_sign());
    start.y = room.height - start.radius - 0.5F;
    start.vy = seeded(6, 14, 0.125F);
    Ball end = after_frames(update_ball, start, &room, 1);
    require_near("vy", end.vy, -start.vy * BOUNCE, 0,
                 end.vy < 0 ? "friction-slows-the-fall" : "earlier-function-not-called");
}

SUITE(cmocka_unit_test(the_air_takes_a_share_of_the_speed_every_frame),
      cmocka_unit_test(friction_leaves_the_fall_alone), cmocka_unit_test(the_floor_takes_a_further_share),
      cmocka_unit_test(the_floor_is_felt_within_one_pixel_and_no_further),
      cmocka_unit_test(friction_leaves_a_bounce_alone))
