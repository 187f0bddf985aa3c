/* The camera. */
#include "scene/scene.h"

#define VIEW vec(320, 180)
#define STILL vec(0, 0)

static plat_camera rigid(void) {
    plat_camera camera = plat_default_camera(VIEW);
    camera.follow = 1;
    return camera;
}

static plat_vec center_after(plat_camera *camera, double x, double y) {
    assert_true(plat_camera_follow(camera, vec(x, y), STILL, 1.0f / 60));
    return camera->center;
}

PLAIN_TEST(by_default_it_closes_a_tenth_of_the_gap_in_a_sixtieth_of_a_second) {
    plat_camera camera = plat_default_camera(VIEW);
    camera.center = vec(100, 50);
    plat_vec center = center_after(&camera, 200, -150);
    assert_vec(center, 110, 30, 0.001);
    assert_rect(plat_camera_view(&camera), 110 - 160, 30 - 90, 320, 180);
}

PLAIN_TEST(it_follows_the_same_at_any_frame_rate) {
    const int frame_rates[] = {2, 30, 60, 144, 1000};
    for (int i = 0; i < COUNT(frame_rates); i++) {
        plat_camera camera = plat_default_camera(VIEW);
        camera.center = vec(0, 0);
        camera.dead_zone = vec(40, 0);
        for (int frame = 0; frame < frame_rates[i] / 2; frame++)
            plat_camera_follow(&camera, vec(1020, -1000), STILL, 1.0f / (float)frame_rates[i]);
        assert_vec(camera.center, 1000 * (1 - pow(0.9, 30)), -1000 * (1 - pow(0.9, 30)), 0.05);
    }
}

PLAIN_TEST(no_time_moves_nothing_and_a_long_time_does_not_overshoot) {
    plat_camera camera = plat_default_camera(VIEW);
    camera.center = vec(0, 0);
    plat_camera_follow(&camera, vec(100, 100), STILL, 0);
    assert_vec(camera.center, 0, 0, 0);
    plat_camera_follow(&camera, vec(100, 100), STILL, 50);
    assert_vec(camera.center, 100, 100, 0.001);
}

PLAIN_TEST(the_target_moves_freely_in_the_dead_zone_and_drags_its_edge) {
    plat_camera camera = rigid();
    camera.center = vec(0, 0);
    camera.dead_zone = vec(60, 20);
    center_after(&camera, 29, -9);
    assert_vec(camera.center, 0, 0, 0);
    center_after(&camera, 50, -25);
    assert_vec(camera.center, 20, -15, 0.001);
}

PLAIN_TEST(look_ahead_leads_by_seconds_of_velocity_on_each_axis) {
    plat_camera camera = rigid();
    camera.look_ahead = vec(0.5, 0.1);
    plat_camera_follow(&camera, vec(10, 10), vec(-100, 200), 0.01f);
    assert_vec(camera.center, -40, 30, 0.001);
}

PLAIN_TEST(the_view_stays_inside_the_room) {
    plat_camera camera = rigid();
    camera.room = rect(-100, 0, 1000, 400);
    center_after(&camera, -500, -500);
    assert_rect(plat_camera_view(&camera), -100, 0, 320, 180);
    center_after(&camera, 5000, 5000);
    assert_rect(plat_camera_view(&camera), 580, 220, 320, 180);
}

PLAIN_TEST(a_slow_camera_that_starts_outside_the_room_is_inside_after_one_frame) {
    plat_camera camera = plat_default_camera(VIEW);
    camera.room = rect(1000, 1000, 1000, 400);
    center_after(&camera, 1000, 1000);
    assert_rect(plat_camera_view(&camera), 1000, 1000, 320, 180);
}

PLAIN_TEST(a_room_smaller_than_the_view_is_centred_and_a_size_of_0_frees_an_axis) {
    plat_camera camera = rigid();
    camera.room = rect(10, 0, 100, 0);
    center_after(&camera, 900, -900);
    assert_vec(camera.center, 60, -900, 0.001);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(by_default_it_closes_a_tenth_of_the_gap_in_a_sixtieth_of_a_second),
        scene_test(it_follows_the_same_at_any_frame_rate),
        scene_test(no_time_moves_nothing_and_a_long_time_does_not_overshoot),
        scene_test(the_target_moves_freely_in_the_dead_zone_and_drags_its_edge),
        scene_test(look_ahead_leads_by_seconds_of_velocity_on_each_axis),
        scene_test(the_view_stays_inside_the_room),
        scene_test(a_slow_camera_that_starts_outside_the_room_is_inside_after_one_frame),
        scene_test(a_room_smaller_than_the_view_is_centred_and_a_size_of_0_frees_an_axis),
    };
    return run_suite("camera", tests);
}
