/* Balls: true circles that bounce, roll and hit each other. */
#include "scene/scene.h"

static plat_body_def bouncy(float bounce, float gravity_scale) {
    plat_body_def def = plat_default_body();
    def.bounce = bounce;
    def.gravity_scale = gravity_scale;
    return def;
}

static plat_vec center_of(plat_id ball) {
    plat_rect box = rect_of(ball);
    return vec(box.x + box.w / 2, box.y + box.h / 2);
}

static double speed_of(plat_id ball) { return hypotf(velocity_of(ball).x, velocity_of(ball).y); }

static double distance_between(plat_id a, plat_id b) {
    return hypotf(center_of(a).x - center_of(b).x, center_of(a).y - center_of(b).y);
}

/* How high above the floor its present flight peaks, whether or not a tick falls on the peak. */
static double peak_of(plat_id ball) { return FLOOR - feet_of(ball) + pow(velocity_of(ball).y, 2) / (2 * GRAVITY); }

static void step_through_bounces(int count) {
    forget_events();
    for (int tick = 0; tick < ticks_in(count) && count_of(PLAT_EVENT_LAND) < count; tick++) step(1);
    assert_int_equal(count_of(PLAT_EVENT_LAND), count);
}

static const double drops[] = {100, 103.3};

FORM_TEST(at_bounce_1_the_peak_is_the_same_after_100_bounces) {
    add_floor();
    for (int i = 0; i < COUNT(drops); i++) {
        plat_id ball = add_ball(0, FLOOR - 4 - drops[i], 4, bouncy(1, 1));
        step_through_bounces(100);
        assert_near(peak_of(ball), drops[i], 0.5);
        assert_at(center_of(ball).x, 0);
        plat_remove(world, ball);
    }
}

FORM_TEST(at_bounce_one_half_each_peak_is_a_quarter_of_the_last_until_it_rests) {
    add_floor();
    for (int i = 0; i < COUNT(drops); i++) {
        plat_id ball = add_ball(0, FLOOR - 4 - drops[i], 4, bouncy(0.5f, 1));
        for (int bounce = 1; bounce <= (form.tick_rate < 60 ? 2 : 3); bounce++) {
            step_through_bounces(1);
            assert_near(peak_of(ball), drops[i] / pow(4, bounce), 0.1);
        }
        play(1);
        forget_events();
        play(0.2);
        assert_at(feet_of(ball), FLOOR);
        assert_vec(velocity_of(ball), 0, 0, 0);
        assert_true(status_of(ball).grounded);
        assert_int_equal(event_count(), 0);
        plat_remove(world, ball);
    }
}

FORM_TEST(at_bounce_0_8_each_bounce_keeps_80_percent_of_the_speed) {
    add_floor();
    add_ball(0, 56, 4, bouncy(0.8f, 1));
    for (int bounce = 0; bounce < 5; bounce++) {
        step_through_bounces(1);
        assert_percent(last_event(PLAT_EVENT_LAND).speed, 600 * pow(0.8, bounce));
    }
}

FORM_TEST(a_grazing_bounce_keeps_the_speed_along_the_wall) {
    add_block(100, -32, 16, 256);
    plat_id ball = add_ball(95, 0, 4, bouncy(1, 0));
    set_velocity(ball, per_tick(0.05), per_tick(2));
    step(40);
    assert_vec(velocity_of(ball), per_tick(-0.05), per_tick(2), 0.01);
    assert_vec(center_of(ball), 95, 80, 0.05);
}

FORM_TEST(a_ball_bounces_off_a_ceiling) {
    add_block(-64, -48, 128, 16);
    plat_id ball = add_ball(0, 0, 4, bouncy(0.5f, 0));
    set_velocity(ball, 20, -200);
    play(0.3);
    assert_vec(velocity_of(ball), 20, 100, 0.01);
}

FORM_TEST(a_slope_reflects_a_ball_about_its_normal) {
    add_ramp(0, 160, 128, 32);
    plat_id ball = add_ball(70, 0, 4, bouncy(1, 0));
    set_velocity(ball, 0, 300);
    play(0.4);
    assert_vec(velocity_of(ball), -300, 0, 0.3);
    assert_near(center_of(ball).y, 90 - 4 * sqrt(2), 0.05);
}

/* It touches the corner with its centre 3 left of it and 4 above, so the normal is (-0.6, -0.8). */
FORM_TEST(a_corner_reflects_a_ball_about_the_line_to_its_centre) {
    add_block(0, 100, 32, 32);
    plat_id ball = add_ball(-3, 50, 5, bouncy(1, 0));
    set_velocity(ball, 0, 100);
    play(0.6);
    assert_vec(velocity_of(ball), -96, -28, 0.3);
}

FORM_TEST(a_ball_passes_a_corner_that_its_bounding_box_would_hit) {
    add_block(0, 0, 32, 32);
    plat_id ball = add_ball(-54, 46, 5, bouncy(1, 0));
    set_velocity(ball, 100, -100);
    play(1);
    assert_vec(center_of(ball), 46, -54, tolerance());
}

FORM_TEST(a_ball_in_a_closed_room_keeps_its_speed_and_stays_inside) {
    add_block(-16, -16, 160, 16);
    add_block(-16, 128, 160, 16);
    add_block(-16, 0, 16, 128);
    add_block(128, 0, 16, 128);
    add_circle(64, 64, 20, surface_of(PLAT_SOLID, 0));
    plat_id ball = add_ball(10, 20, 4, bouncy(1, 0));
    set_velocity(ball, 900, 1200);
    for (int tick = 0; tick < ticks_in(2); tick++) {
        step(1);
        assert_vec(center_of(ball), 64, 64, 60.02);
        assert_true(hypotf(center_of(ball).x - 64, center_of(ball).y - 64) > 23.98);
    }
    assert_percent(speed_of(ball), 1500);
}

FORM_TEST(a_ball_rolls_over_seams_untouched) {
    for (int i = 0; i < 16; i++) add_block(16.0 * i, FLOOR, 16, 16);
    plat_id ball = add_ball(8, FLOOR - 4, 4, bouncy(0.8f, 1));
    set_velocity(ball, 200, 0);
    play(1);
    assert_vec(center_of(ball), 208, FLOOR - 4, 0.05);
    assert_vec(velocity_of(ball), 200, 0, 0.05);
}

FORM_TEST(a_ball_rolls_off_a_slope_at_g_sin) {
    for (int degrees = 5; degrees <= 45; degrees += 20) {
        restart();
        add_incline(degrees, 1);
        plat_id ball = add_ball(0, -4 / cos(degrees * DEGREE), 4, bouncy(0.5f, 1));
        play(0.5);
        assert_percent(speed_of(ball), GRAVITY * sin(degrees * DEGREE) * 0.5);
    }
}

FORM_TEST(a_ball_comes_to_rest_in_a_v) {
    add_ground((plat_vec[]){{0, 96}, {64, 160}, {128, 96}}, 3, surface_of(PLAT_SOLID, 0));
    plat_id ball = add_ball(50, 100, 4, bouncy(0.3f, 1));
    play(3);
    assert_vec(center_of(ball), 64, 160 - 4 * sqrt(2), 0.05);
    assert_near(speed_of(ball), 0, 0.5);
}

FORM_TEST(air_drag_and_floor_friction_slow_a_ball) {
    add_floor();
    plat_body_def in_air = bouncy(0, 0), on_floor = bouncy(0, 1);
    in_air.drag = vec(1, 1);
    on_floor.ground_drag = 2;
    plat_id flier = add_ball(0, 0, 4, in_air), roller = add_ball(0, FLOOR - 4, 4, on_floor);
    step(1);
    set_velocity(flier, 200, 0);
    set_velocity(roller, 200, 0);
    play(1);
    assert_percent(velocity_of(flier).x, 200 * exp(-1));
    assert_percent(velocity_of(roller).x, 200 * exp(-2));
}

FORM_TEST(a_ball_passes_up_through_a_one_way_and_rests_on_it) {
    add_one_way(-32, 100, 64);
    plat_id ball = add_ball(0, 130, 4, bouncy(0, 1));
    set_velocity(ball, 0, -JUMP_SPEED);
    assert_rises(ball, JUMP_HEIGHT);
    play(0.5);
    assert_at(feet_of(ball), 100);
}

FORM_TEST(a_bouncy_surface_overrides_a_dull_ball) {
    plat_surface bumper = surface_of(PLAT_SOLID, 0);
    bumper.bounce = 1.5f;
    add_box(rect(32, -32, 16, 64), bumper);
    plat_id ball = add_ball(0, 0, 4, bouncy(0.2f, 0));
    set_velocity(ball, 100, 0);
    play(0.5);
    assert_vec(velocity_of(ball), -150, 0, 0.01);
}

FORM_TEST(a_ball_made_in_the_floor_is_moved_out) {
    add_floor();
    plat_id ball = add_ball(8, FLOOR - 2, 4, bouncy(1, 0));
    step(1);
    assert_at(feet_of(ball), FLOOR);
    assert_vec(velocity_of(ball), 0, 0, 0);
}

FORM_TEST(a_lift_carries_a_ball) {
    plat_id lift = add_block(-32, FLOOR, 64, 16), ball = add_ball(0, FLOOR - 4, 4, bouncy(0, 1));
    step(1);
    set_velocity(lift, 0, -60);
    play(1);
    assert_near(feet_of(ball), 100, 0.05);
}

static plat_id add_marble(double x, double y, float mass, float bounce) {
    plat_body_def def = bouncy(bounce, 0);
    def.solid = true;
    def.mass = mass;
    return add_ball(x, y, 4, def);
}

FORM_TEST(a_head_on_hit_follows_the_law_of_restitution_for_any_masses) {
    const float masses[] = {1, 3, 0.25f}, bounces[] = {1, 0.5f, 0};
    for (int i = 0; i < COUNT(masses) * COUNT(bounces); i++) {
        restart();
        double mass = masses[i / COUNT(bounces)], bounce = bounces[i % COUNT(bounces)];
        plat_id striker = add_marble(0, 0, 1, (float)bounce), struck = add_marble(21, 0, (float)mass, (float)bounce);
        set_velocity(striker, 100, 0);
        play(0.3);
        assert_vec(velocity_of(striker), 100 * (1 - mass * bounce) / (1 + mass), 0, 0.1);
        assert_vec(velocity_of(struck), 100 * (1 + bounce) / (1 + mass), 0, 0.1);
    }
}

FORM_TEST(a_glancing_hit_conserves_momentum_and_energy) {
    plat_id light = add_marble(0, 0, 1, 1), heavy = add_marble(30, 5, 2, 1);
    set_velocity(light, 100, 0);
    set_velocity(heavy, -20, 0);
    play(0.5);
    plat_vec a = velocity_of(light), b = velocity_of(heavy);
    assert_true(a.y < -10);
    assert_vec(vec(a.x + 2 * b.x, a.y + 2 * b.y), 60, 0, 0.1);
    assert_percent(pow(speed_of(light), 2) + 2 * pow(speed_of(heavy), 2), 100 * 100 + 2 * 20 * 20);
}

FORM_TEST(two_balls_at_the_same_centre_separate) {
    plat_id a = add_marble(0, 0, 1, 0.8f), b = add_marble(0, 0, 1, 0.8f);
    play(0.5);
    assert_between(distance_between(a, b), 7.9, 16);
}

FORM_TEST(balls_that_are_not_solid_pass_through_each_other) {
    plat_id a = add_ball(0, 0, 4, bouncy(1, 0)), b = add_ball(20, 0, 4, bouncy(1, 0));
    set_velocity(a, 100, 0);
    play(0.5);
    assert_at(center_of(a).x, 50);
    assert_at(center_of(b).x, 20);
}

FORM_TEST(a_ball_never_blocks_a_box) {
    add_marble(30, 8, 100, 0);
    plat_id body = add_body(rect(0, 0, 12, 16), weightless());
    set_velocity(body, 100, 0);
    play(0.5);
    assert_at(left_of(body), 50);
}

FORM_TEST(a_ball_bounces_off_a_crate) {
    add_floor();
    add_crate(0, FLOOR);
    plat_id ball = add_ball(8, 100, 4, bouncy(0.3f, 1));
    play(1);
    assert_at(feet_of(ball), 144);
}

FORM_TEST(a_cursor_pushes_a_ball_ahead_of_it_at_any_speed) {
    for (int speed = 2; speed <= 200; speed *= 10) {
        restart();
        plat_id cursor = add_circle(0, 0, 10, surface_of(PLAT_SOLID, 0)), ball = add_ball(30, 0, 4, bouncy(0, 0));
        for (int x = speed; x <= 200; x += speed) {
            move_to(cursor, x - 10, -10);
            step(1);
            assert_true(center_of(ball).x >= center_of(cursor).x + 14 - 0.05);
        }
        assert_near(center_of(ball).y, 0, 0.05);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(at_bounce_1_the_peak_is_the_same_after_100_bounces),
        scene_test(at_bounce_one_half_each_peak_is_a_quarter_of_the_last_until_it_rests),
        scene_test(at_bounce_0_8_each_bounce_keeps_80_percent_of_the_speed),
        scene_test(a_grazing_bounce_keeps_the_speed_along_the_wall),
        scene_test(a_ball_bounces_off_a_ceiling),
        scene_test(a_slope_reflects_a_ball_about_its_normal),
        scene_test(a_corner_reflects_a_ball_about_the_line_to_its_centre),
        scene_test(a_ball_passes_a_corner_that_its_bounding_box_would_hit),
        scene_test(a_ball_in_a_closed_room_keeps_its_speed_and_stays_inside),
        scene_test(a_ball_rolls_over_seams_untouched),
        scene_test(a_ball_rolls_off_a_slope_at_g_sin),
        scene_test(a_ball_comes_to_rest_in_a_v),
        scene_test(air_drag_and_floor_friction_slow_a_ball),
        scene_test(a_ball_passes_up_through_a_one_way_and_rests_on_it),
        scene_test(a_bouncy_surface_overrides_a_dull_ball),
        scene_test(a_ball_made_in_the_floor_is_moved_out),
        scene_test(a_lift_carries_a_ball),
        scene_test(a_head_on_hit_follows_the_law_of_restitution_for_any_masses),
        scene_test(a_glancing_hit_conserves_momentum_and_energy),
        scene_test(two_balls_at_the_same_centre_separate),
        scene_test(balls_that_are_not_solid_pass_through_each_other),
        scene_test(a_ball_never_blocks_a_box),
        scene_test(a_ball_bounces_off_a_crate),
        scene_test(a_cursor_pushes_a_ball_ahead_of_it_at_any_speed),
    };
    return run_suite("balls", tests);
}
