/* Gravity and friction along the ground, slides, and jumps along the normal. */
#include "scene/scene.h"

#define NO_CAP 5000 /* px/s, beyond any speed that these tests reach */

static plat_tuning rolling(void) {
    plat_tuning tuning = preset(PLAT_STYLE_MOMENTUM);
    tuning.slope_speed = NO_CAP;
    tuning.slide_speed = NO_CAP;
    tuning.slide_friction = 0.25f;
    tuning.slide_angle = 10;
    tuning.jump_height = JUMP_HEIGHT;
    tuning.hang_speed = tuning.fall_speed = 0;
    tuning.fall_gravity = 1;
    return tuning;
}

static plat_id stand_on_incline(double degrees, float friction, plat_tuning tuning) {
    restart();
    add_incline(degrees, friction);
    plat_id player = add_player(0, degrees < 0 ? 12 * tan(degrees * DEGREE) : 0, tuning);
    step(2);
    assert_true(status_of(player).grounded);
    return player;
}

/* From positions alone: along a slope, the second difference of the distance is a t^2. */
static double acceleration_along(plat_id player, double degrees, double seconds) {
    double first = left_of(player);
    play(seconds);
    double second = left_of(player);
    play(seconds);
    assert_true(status_of(player).grounded);
    return (left_of(player) - 2 * second + first) / (seconds * seconds) / cos(degrees * DEGREE);
}

static double sliding_acceleration(double degrees, double friction) {
    return GRAVITY * (sin(degrees * DEGREE) - friction * cos(degrees * DEGREE));
}

FORM_TEST(past_the_friction_angle_it_slides_at_g_times_sin_less_friction_cos) {
    const float frictions[] = {0, 0.1f, 0.3f, 0.6f, 1};
    for (int degrees = 8; degrees <= 48; degrees += 10)
        for (int f = 0; f < COUNT(frictions); f++) {
            if (tan(degrees * DEGREE) <= frictions[f]) continue;
            plat_id player = stand_on_incline(degrees, frictions[f], rolling());
            assert_percent(acceleration_along(player, degrees, 0.3), sliding_acceleration(degrees, frictions[f]));
        }
}

FORM_TEST(just_below_the_friction_angle_it_stays_still) {
    for (int degrees = 8; degrees <= 48; degrees += 10) {
        plat_id player = stand_on_incline(degrees, (float)(tan(degrees * DEGREE) * 1.01), rolling());
        play(1);
        assert_at(left_of(player), 0);
        assert_vec(velocity_of(player), 0, 0, 0);
    }
}

FORM_TEST(slope_gravity_is_the_share_of_gravity_that_acts_along_the_ground) {
    plat_tuning tuning = rolling();
    tuning.slope_gravity = 0.5f;
    assert_percent(acceleration_along(stand_on_incline(30, 0, tuning), 30, 0.3), sliding_acceleration(30, 0) / 2);
}

FORM_TEST(without_slope_gravity_even_ice_holds) {
    plat_id player = stand_on_incline(30, 0.1f, preset(PLAT_STYLE_CLASSIC));
    play(1);
    assert_at(left_of(player), 0);
}

FORM_TEST(on_the_flat_friction_alone_brakes) {
    plat_id player = stand_on_incline(0, 0.1f, rolling());
    set_velocity(player, 90, 0);
    play(1);
    assert_percent(left_of(player), 90.0 * 90 / (2 * 0.1 * GRAVITY));
    assert_vec(velocity_of(player), 0, 0, 0);
}

static double distance_run_from_rest(double degrees, float friction) {
    plat_id player = stand_on_incline(degrees, friction, rolling());
    hold(player, 1, 0);
    play(0.1);
    return left_of(player) / cos(degrees * DEGREE);
}

FORM_TEST(a_run_gains_speed_more_slowly_uphill_and_faster_downhill) {
    double flat = distance_run_from_rest(0, 1);
    assert_between(distance_run_from_rest(-15, 1), 0.1, flat * 0.95);
    assert_true(distance_run_from_rest(15, 1) > flat * 1.05);
}

FORM_TEST(higher_friction_gives_more_control) {
    assert_between(distance_run_from_rest(0, 0.1f), 0.01, distance_run_from_rest(0, 1) / 2);
}

FORM_TEST(the_preset_can_run_up_45_degrees) {
    plat_id player = stand_on_incline(-45, 1, preset(PLAT_STYLE_MOMENTUM));
    assert_true(plat_set_gravity(world, plat_default_world(form.tile_size).gravity));
    hold(player, 1, 0);
    play(2);
    assert_true(left_of(player) > 32);
}

static double speed_along(plat_id player, double degrees) {
    double before = left_of(player);
    play(0.1);
    return (left_of(player) - before) / 0.1 / cos(degrees * DEGREE);
}

FORM_TEST(a_slope_gives_no_more_than_slope_speed) {
    plat_tuning tuning = rolling();
    tuning.slope_speed = 300;
    plat_id player = stand_on_incline(30, 0, tuning);
    play(1);
    assert_percent(speed_along(player, 30), 300);
}

FORM_TEST(holding_down_slides_with_the_slides_own_friction) {
    plat_id player = stand_on_incline(25, 1, rolling());
    hold(player, 0, DOWN);
    step(1);
    assert_int_equal(character_of(player).mode, PLAT_MODE_SLIDE);
    assert_percent(acceleration_along(player, 25, 0.3), sliding_acceleration(25, 0.25));
    hold(player, 0, 0);
    play(1);
    assert_int_equal(character_of(player).mode, PLAT_MODE_GROUND);
    assert_vec(velocity_of(player), 0, 0, 0);
}

FORM_TEST(a_slide_has_its_own_top_speed) {
    plat_tuning tuning = rolling();
    tuning.slope_speed = 200;
    tuning.slide_speed = 400;
    plat_id player = stand_on_incline(35, 1, tuning);
    hold(player, 0, DOWN);
    play(1);
    assert_percent(speed_along(player, 35), 400);
}

FORM_TEST(no_slide_starts_below_slide_angle) {
    plat_tuning tuning = rolling();
    tuning.slide_angle = 26;
    plat_id player = stand_on_incline(25, 1, tuning);
    hold(player, 0, DOWN);
    play(0.5);
    assert_int_equal(character_of(player).mode, PLAT_MODE_GROUND);
    assert_at(left_of(player), 0);
}

FORM_TEST(landing_with_down_held_keeps_the_velocity_along_the_slope) {
    add_incline(30, 0);
    plat_id player = add_player(0, -100, rolling());
    hold(player, 0, DOWN);
    double fall_time = step_until_grounded(player) * tick_time();
    /* Without friction, the part of gravity along the slope has acted since the fall began. */
    assert_near(speed_along(player, 30), GRAVITY * sin(30 * DEGREE) * (fall_time + 0.05),
                GRAVITY * tick_time() / 2 + 1);
    assert_int_equal(character_of(player).mode, PLAT_MODE_SLIDE);
}

static plat_vec take_off_velocity(double degrees, bool normal_jump) {
    plat_tuning tuning = rolling();
    tuning.normal_jump = normal_jump;
    tuning.air_brake = tuning.air_decay = 0;
    plat_id player = stand_on_incline(degrees, 1, tuning);
    hold(player, 0, JUMP);
    step(1);
    return vec(velocity_of(player).x, velocity_of(player).y - GRAVITY * tick_time());
}

FORM_TEST(a_normal_jump_leaves_along_the_grounds_normal) {
    for (int degrees = 0; degrees <= 40; degrees += 20) {
        plat_vec velocity = take_off_velocity(degrees, true);
        assert_vec(velocity, JUMP_SPEED * sin(degrees * DEGREE), -JUMP_SPEED * cos(degrees * DEGREE), 1);
    }
}

FORM_TEST(without_normal_jump_a_jump_leaves_straight_up) {
    plat_vec velocity = take_off_velocity(30, false);
    assert_vec(velocity, 0, -JUMP_SPEED, 1);
}

/* Returns the least y that the feet reach past a lip at (224, 112), taken at about 640 px/s. */
static double slide_over_a_lip(float lip_speed) {
    plat_surface ice = surface_of(PLAT_SOLID, 0);
    ice.friction = 0;
    add_ground((plat_vec[]){{0, 0}, {128, 128}, {192, 128}, {224, 112}, {1024, 112}}, 5, ice);
    plat_tuning tuning = rolling();
    tuning.lip_speed = lip_speed;
    plat_id player = add_player(0, 0, tuning);
    hold(player, 0, DOWN);
    double highest = INFINITY;
    for (int tick = 0; tick < ticks_in(1.2); tick++) {
        step(1);
        if (left_of(player) > 224) highest = fmin(highest, feet_of(player));
    }
    return highest;
}

FORM_TEST(a_slide_faster_than_lip_speed_flies_off_a_ramp) {
    double rising_speed = sqrt(2 * GRAVITY * 112) / sqrt(5);
    assert_near(slide_over_a_lip(300), 112 - rising_speed * rising_speed / (2 * GRAVITY), 6);
}

FORM_TEST(a_slide_slower_than_lip_speed_keeps_to_the_ground) { assert_at(slide_over_a_lip(1000), 112); }
FORM_TEST(without_lip_speed_a_slide_keeps_to_the_ground) { assert_at(slide_over_a_lip(0), 112); }

FORM_TEST(on_ground_too_steep_to_stand_on_it_gathers_speed_at_g_sin) {
    add_incline(60, 1);
    plat_tuning tuning = rolling();
    tuning.air_brake = tuning.air_decay = 0;
    plat_id player = add_player(0, 0, tuning);
    play(0.8);
    assert_false(status_of(player).grounded);
    assert_near(left_of(player) / cos(60 * DEGREE), drop_in(0.8) * sin(60 * DEGREE), 0.05 * drop_in(0.8));
}

FORM_TEST(a_running_jump_on_the_flat_gains_no_speed) {
    plat_id player = stand_on_incline(0, 1, rolling());
    hold(player, 1, 0);
    play(1);
    hold(player, 1, JUMP);
    assert_rises(player, JUMP_HEIGHT);
    assert_near(velocity_of(player).x, rolling().run_speed, 0.01);
}

FORM_TEST(on_ice_a_dip_is_crossed_with_the_speed_that_it_was_entered_with) {
    plat_surface ice = surface_of(PLAT_SOLID, 0);
    ice.friction = 0;
    add_ground((plat_vec[]){{0, 0}, {64, 0}, {192, 48}, {256, 48}, {384, 0}, {1024, 0}}, 6, ice);
    plat_id player = stand_player(0, 0, rolling());
    set_velocity(player, 300, 0);
    play(1.5);
    assert_true(left_of(player) > 384);
    assert_near(velocity_of(player).x, 300, 1500 * tick_time());
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_slide_goes_on_over_the_flat_until_its_friction_stops_it) {
    add_ground((plat_vec[]){{0, 0}, {64, 48}, {1024, 48}}, 3, surface_of(PLAT_SOLID, 0));
    plat_id player = stand_player(0, 0, rolling());
    hold(player, 0, DOWN);
    play(2);
    /* All the height goes into friction along x. The tick that crosses the joint, at 340 px/s, may have the slope's
     * 720 px/s^2 in place of the flat's -450. */
    assert_near(left_of(player), 48 / 0.25, 340 * (720 + 450) * tick_time() / 450);
    assert_int_equal(character_of(player).mode, PLAT_MODE_GROUND);
}

FORM_TEST(a_slide_into_a_wall_stops_there) {
    add_incline(30, 1);
    add_block(100, -64, 16, 256);
    plat_id player = stand_player(0, 0, rolling());
    hold(player, 0, DOWN);
    play(1);
    assert_at(left_of(player), 88);
    assert_true(status_of(player).grounded);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_mover_carries_a_character_with_momentum_like_any_other) {
    plat_id mover = add_ramp(0, 0, 64, 32), player = stand_player(20, 10, rolling());
    set_velocity(mover, -70, 90);
    play(1);
    assert_rect(rect_of(player), -50, 84, 12, 16);
    assert_int_equal(event_count(), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(past_the_friction_angle_it_slides_at_g_times_sin_less_friction_cos),
        scene_test(just_below_the_friction_angle_it_stays_still),
        scene_test(slope_gravity_is_the_share_of_gravity_that_acts_along_the_ground),
        scene_test(without_slope_gravity_even_ice_holds),
        scene_test(on_the_flat_friction_alone_brakes),
        scene_test(a_run_gains_speed_more_slowly_uphill_and_faster_downhill),
        scene_test(higher_friction_gives_more_control),
        scene_test(the_preset_can_run_up_45_degrees),
        scene_test(a_slope_gives_no_more_than_slope_speed),
        scene_test(holding_down_slides_with_the_slides_own_friction),
        scene_test(a_slide_has_its_own_top_speed),
        scene_test(no_slide_starts_below_slide_angle),
        scene_test(landing_with_down_held_keeps_the_velocity_along_the_slope),
        scene_test(a_normal_jump_leaves_along_the_grounds_normal),
        scene_test(without_normal_jump_a_jump_leaves_straight_up),
        scene_test(a_slide_faster_than_lip_speed_flies_off_a_ramp),
        scene_test(a_slide_slower_than_lip_speed_keeps_to_the_ground),
        scene_test(without_lip_speed_a_slide_keeps_to_the_ground),
        scene_test(on_ground_too_steep_to_stand_on_it_gathers_speed_at_g_sin),
        scene_test(a_running_jump_on_the_flat_gains_no_speed),
        scene_test(on_ice_a_dip_is_crossed_with_the_speed_that_it_was_entered_with),
        scene_test(a_slide_goes_on_over_the_flat_until_its_friction_stops_it),
        scene_test(a_slide_into_a_wall_stops_there),
        scene_test(a_mover_carries_a_character_with_momentum_like_any_other),
    };
    return run_suite("momentum", tests);
}
