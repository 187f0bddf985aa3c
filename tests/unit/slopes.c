/* Slopes: resting, running, joints, corners and steep ground. */
#include "scene/scene.h"

#define SOLID surface_of(PLAT_SOLID, 0)

static plat_tuning running_at(double pixels_a_tick) {
    plat_tuning tuning = bare();
    tuning.run_speed = per_tick(pixels_a_tick);
    return tuning;
}

/* The highest point of a line of ground under a body 12 wide. */
static double ground_under(const plat_vec *points, int count, double left) {
    double highest = INFINITY;
    for (int i = 1; i < count; i++) {
        plat_vec a = points[i - 1], b = points[i];
        double from = fmax(left, a.x), to = fmin(left + 12, b.x), gradient = (b.y - a.y) / (b.x - a.x);
        if (from < to) highest = fmin(highest, a.y + gradient * ((gradient < 0 ? to : from) - a.x));
    }
    return highest;
}

static void assert_follows(plat_id player, const plat_vec *points, int count, double per_step, int ticks) {
    double start = left_of(player);
    hold(player, per_step < 0 ? -1 : 1, 0);
    for (int tick = 1; tick <= ticks; tick++) {
        step(1);
        plat_status status = status_of(player);
        assert_true(status.grounded && !status.wall_left && !status.wall_right);
        assert_at(left_of(player), start + per_step * tick);
        assert_at(feet_of(player), ground_under(points, count, start + per_step * tick));
    }
    assert_int_equal(event_count(), 0);
}

FORM_TEST(nothing_creeps_down_a_slope_in_a_minute) {
    add_ramp(0, 160, 128, 96);
    plat_id bodies[] = {add_player(52, 100, bare()), add_player(52, 100, preset(PLAT_STYLE_CLASSIC)),
                        add_body(rect(52, 84, 12, 16), plat_default_body())};
    step(3600);
    for (int i = 0; i < COUNT(bodies); i++) {
        assert_rect(rect_of(bodies[i]), 52, 112, 12, 16);
        assert_true(status_of(bodies[i]).grounded);
        assert_vec(status_of(bodies[i]).normal, -1 / sqrt(5), -2 / sqrt(5), 0.001);
    }
    assert_int_equal(event_count(), COUNT(bodies));
}

FORM_TEST(a_runner_is_not_launched_by_a_crest_at_any_speed) {
    const plat_vec hill[] = {{0, 160}, {64, 160}, {128, 96}, {256, 96}};
    const double speeds[] = {4, 0.5, 25, 200};
    add_ground(hill, COUNT(hill), SOLID);
    for (int i = 0; i < COUNT(speeds); i++) {
        plat_id player = stand_player(0, 160, running_at(speeds[i]));
        assert_follows(player, hill, COUNT(hill), speeds[i], (int)(200 / speeds[i]));
        assert_at(left_of(player), 200);
        assert_follows(player, hill, COUNT(hill), -speeds[i], (int)(200 / speeds[i]));
        plat_remove(world, player);
    }
}

FORM_TEST(a_ledge_is_a_fall_at_any_speed) {
    add_floor();
    add_block(0, 128, 64, 32);
    for (int speed = 4; speed <= 100; speed *= 5) {
        plat_id player = stand_player(40, 128, running_at(speed));
        hold(player, 1, 0);
        step_until_airborne(player);
        assert_between(feet_of(player), 128 - 0.02, 128 + drop_in(tick_time()) + 0.02);
        plat_remove(world, player);
    }
}

static const plat_vec joints[] = {{0, 160}, {32, 152}, {64, 120}, {96, 152}, {128, 160}};

FORM_TEST(joints_between_separate_segments_cost_nothing_from_any_start) {
    for (int i = 1; i < COUNT(joints); i++) add_ground(&joints[i - 1], 2, SOLID);
    for (int start = 0; start < 8; start++) {
        double left = 0.25 * start;
        plat_id player = stand_player(left, ground_under(joints, COUNT(joints), left), running_at(2));
        assert_follows(player, joints, COUNT(joints), 2, 57);
        assert_follows(player, joints, COUNT(joints), -2, 57);
        plat_remove(world, player);
    }
}

FORM_TEST(a_body_rests_on_a_peak) {
    add_ground(joints, COUNT(joints), SOLID);
    plat_id player = add_player(58, 110, bare());
    play(1);
    assert_rect(rect_of(player), 58, 104, 12, 16);
    assert_true(status_of(player).grounded);
}

FORM_TEST(valleys_and_saw_teeth_are_followed_at_any_speed) {
    const plat_vec saw[] = {{0, 100},  {32, 132},  {48, 116},  {64, 132},  {80, 116},
                            {96, 124}, {128, 124}, {160, 156}, {192, 124}, {320, 124}};
    add_ground(saw, COUNT(saw), SOLID);
    for (int speed = 1; speed < 100; speed = speed * 2 + 1) {
        plat_id player = stand_player(0, 100, running_at(speed));
        assert_follows(player, saw, COUNT(saw), speed, 280 / speed);
        plat_remove(world, player);
    }
}

FORM_TEST(a_polygon_may_be_concave_wind_either_way_and_repeat_its_points) {
    const plat_vec top[] = {{0, 100}, {64, 132}, {128, 100}};
    const plat_vec saved[] = {{0, 100},   {0, 100},   {32, 116},  {64, 132}, {64, 132},
                              {128, 100}, {128, 150}, {128, 200}, {0, 200},  {0, 100}};
    for (int reversed = 0; reversed < 2; reversed++) {
        plat_vec points[COUNT(saved)];
        for (int i = 0; i < COUNT(saved); i++) points[i] = saved[reversed ? COUNT(saved) - 1 - i : i];
        restart();
        plat_id bowl = add_polygon(points, COUNT(points), SOLID);
        assert_rect(rect_of(bowl), 0, 100, 128, 100);
        assert_follows(stand_player(0, 100, running_at(3)), top, COUNT(top), 3, 38);
    }
}

PLAIN_TEST(a_polyline_is_solid_from_both_sides) {
    plat_add_polyline(world, (plat_vec[]){{100, 0}, {100, 100}, {200, 100}}, 3, NULL);
    plat_id outside = add_body(rect(0, 20, 12, 16), weightless());
    plat_id inside = add_body(rect(150, 20, 12, 16), weightless());
    plat_id below = add_body(rect(150, 200, 12, 16), weightless());
    assert_true(move_by(outside, 500, 0).wall_right);
    assert_true(move_by(inside, -500, 0).wall_left);
    assert_true(move_by(inside, 0, 500).grounded);
    assert_true(move_by(below, 0, -500).ceiling);
    assert_at(left_of(outside), 88);
    assert_rect(rect_of(inside), 100, 84, 12, 16);
    assert_at(head_of(below), 100);
}

FORM_TEST(a_box_stands_on_top_of_a_solid_circle) {
    plat_id boulder = add_circle(0, 100, 40, SOLID), player = add_player(-6, 20, bare());
    step_until_grounded(player);
    assert_rect(rect_of(boulder), -40, 60, 80, 80);
    assert_between(feet_of(player), 100 - 40 / cos(180.0 / 32 * DEGREE) - 0.02, 60.02);
    assert_int_equal(status_of(player).ground, boulder);
}

FORM_TEST(a_run_into_an_acute_corner_stops_for_good) {
    add_floor();
    add_roof(0, 128, 128, 160);
    plat_id player = stand_player(0, FLOOR, bare());
    hold(player, 1, 0);
    play(0.5);
    plat_rect stopped = rect_of(player);
    assert_rect(stopped, 52, 144, 12, 16);
    for (int tick = 0; tick < 100; tick++) {
        step(1);
        assert_vec(rect_of(player), stopped.x, stopped.y, 0);
        assert_true(status_of(player).grounded);
    }
}

FORM_TEST(a_shallow_ceiling_stops_a_jump_without_flinging_it_aside) {
    add_floor();
    add_roof(0, 128, 128, 160);
    plat_id player = stand_player(0, FLOOR, bare());
    hold(player, 0, JUMP);
    assert_between(rise_to_peak(player), 13 - drop_in(tick_time()) - 0.02, 13.02);
    step_until_grounded(player);
    assert_at(left_of(player), 0);
    assert_int_equal(count_of(PLAT_EVENT_HEAD_BUMP), 1);
}

FORM_TEST(a_steep_ceiling_turns_a_jump_aside) {
    add_floor();
    add_roof(-32, 32, 16, 128);
    plat_id player = stand_player(0, FLOOR, bare());
    hold(player, 0, JUMP);
    assert_true(rise_to_peak(player) > 24 + 8);
    assert_true(left_of(player) < -4);
}

FORM_TEST(a_body_rests_in_a_steep_v_from_any_start_and_can_jump_out) {
    add_ground((plat_vec[]){{0, 96}, {32, 160}, {64, 96}}, 3, SOLID);
    for (int start = 0; start < 14; start++) {
        plat_id player = add_player(1 + 3.75 * start, 90 - 7.0 * start, bare());
        play(1);
        for (int tick = 0; tick < 5; tick++) {
            step(1);
            assert_rect(rect_of(player), 26, 132, 12, 16);
            assert_vec(velocity_of(player), 0, 0, 0);
            assert_true(status_of(player).grounded);
        }
        hold(player, 0, JUMP);
        assert_rises(player, JUMP_HEIGHT);
        plat_remove(world, player);
    }
}

/* The jump leaves at 240 px/s and the ground rises at 180, so they meet again after 1/15 s. */
FORM_TEST(a_jump_up_a_slope_gets_no_free_height_and_lands_while_still_rising) {
    add_ramp(0, 160, 128, 32);
    plat_tuning tuning = bare();
    tuning.run_speed = 180;
    tuning.jump_height = 16;
    plat_id player = stand_player(0, 148, tuning);
    hold(player, 1, 0);
    play(0.1);
    hold(player, 1, JUMP);
    step(1);
    assert_false(status_of(player).grounded);
    assert_at(feet_of(player), 130 - 240 * tick_time() + drop_in(tick_time()));
    int ticks = 1 + step_until_grounded(player);
    assert_between(ticks, ticks_in(1.0 / 15), ticks_in(1.0 / 15) + 1);
    step(ticks_in(0.2) - ticks);
    assert_rect(rect_of(player), 54, 78, 12, 16);
    assert_int_equal(count_of(PLAT_EVENT_JUMP), 1);
    assert_int_equal(count_of(PLAT_EVENT_LAND), 1);
}

FORM_TEST(a_standing_jump_on_a_slope_goes_straight_up_its_full_height) {
    add_ramp(0, 160, 128, 32);
    plat_id player = stand_player(52, 96, bare());
    hold(player, 0, JUMP);
    assert_rises(player, JUMP_HEIGHT);
    step_until_grounded(player);
    assert_rect(rect_of(player), 52, 80, 12, 16);
}

static double left_after_running_at_a_slope(double degrees, float max_slope) {
    restart();
    add_floor();
    add_ramp(32, FLOOR, 160, FLOOR - 128 * tan(degrees * DEGREE));
    plat_body_def def = plat_default_body();
    def.max_slope = max_slope;
    plat_id player = add_character(rect(0, 144, 12, 16), def, bare());
    hold(player, 1, 0);
    play(1);
    assert_true(status_of(player).grounded);
    return left_of(player);
}

FORM_TEST(ground_up_to_max_slope_is_climbed_and_steeper_ground_is_a_wall) {
    const float limits[] = {20, 50, 75};
    for (int i = 0; i < COUNT(limits); i++) {
        assert_at(left_after_running_at_a_slope(limits[i] - 0.5, limits[i]), RUN_SPEED);
        assert_near(left_after_running_at_a_slope(limits[i] + 0.5, limits[i]), 20, 0.2);
    }
}

FORM_TEST(ground_exactly_at_max_slope_is_climbed) { assert_at(left_after_running_at_a_slope(45, 45), RUN_SPEED); }

FORM_TEST(repeated_jumps_do_not_climb_steep_ground_in_any_style_without_wall_jumps) {
    add_floor();
    add_ramp(32, FLOOR, 224, FLOOR - 288);
    plat_tuning tunings[] = {bare(), preset(PLAT_STYLE_CLASSIC)};
    for (int i = 0; i < COUNT(tunings); i++) {
        plat_id player = stand_player(0, FLOOR, tunings[i]);
        for (int tick = 0; tick < ticks_in(3); tick++) {
            hold(player, 1, 0);
            hold(player, 1, JUMP);
            step(1);
            assert_true(feet_of(player) > FLOOR - tunings[i].jump_height - tunings[i].step_height - 0.1);
            if (status_of(player).grounded) assert_near(feet_of(player), FLOOR, 0.1);
        }
    }
}

FORM_TEST(a_body_slides_down_steep_ground_without_ever_standing_on_it) {
    add_floor();
    add_ramp(0, 32, 64, FLOOR);
    plat_id player = add_player(8, 40, bare());
    step_until_grounded(player);
    assert_at(feet_of(player), FLOOR);
    assert_true(left_of(player) >= 64 - tolerance());
}

FORM_TEST(a_slope_that_runs_into_a_ceiling_stops_the_climb) {
    add_ramp(0, 160, 128, 96);
    add_block(0, 96, 128, 16);
    plat_id player = stand_player(4, 152, bare());
    hold(player, 1, 0);
    play(1);
    assert_rect(rect_of(player), 52, 112, 12, 16);
    assert_true(status_of(player).grounded);
}

FORM_TEST(footing_is_the_ground_under_the_bodys_centre) {
    plat_id ramp = add_ramp(0, 160, 128, 96);
    plat_hit footing = plat_get_footing(world, stand_player(48, 130, bare()));
    assert_int_equal(footing.id, ramp);
    assert_vec(point_out(footing.point), 54, 133, tolerance());
    assert_vec(direction_in_or_out(footing.normal), -1 / sqrt(5), -2 / sqrt(5), 0.001);
}

FORM_TEST(footing_over_a_ledge_is_level_with_the_feet) {
    add_floor();
    add_block(0, 96, 32, 64);
    plat_hit footing = plat_get_footing(world, stand_player(30, 96, bare()));
    assert_vec(point_out(footing.point), 36, 96, tolerance());
    assert_vec(direction_in_or_out(footing.normal), 0, -1, 0.001);
}

FORM_TEST(a_body_in_the_air_has_no_footing) {
    add_floor();
    assert_int_equal(plat_get_footing(world, add_player(0, 100, bare())).id, 0);
}

FORM_TEST(a_slanted_corridor_that_fits_exactly_is_run_through_at_full_speed) {
    const plat_vec floor[] = {{0, 160}, {256, 32}};
    add_ground(floor, COUNT(floor), SOLID);
    add_roof(0, 138 - 1.0 / 16, 256, 10 - 1.0 / 16);
    plat_id player = stand_player(4, 152, running_at(2));
    assert_follows(player, floor, COUNT(floor), 2, 100);
    assert_follows(player, floor, COUNT(floor), -2, 100);
}

FORM_TEST(a_wall_at_the_top_or_the_foot_of_a_slope_stops_a_run_on_the_ground) {
    add_ramp(0, 160, 128, 96);
    add_block(-16, 96, 16, 80);
    add_block(96, 32, 16, 96);
    plat_id player = stand_player(52, 128, preset(PLAT_STYLE_CLASSIC));
    for (int way = 1; way >= -1; way -= 2) {
        hold(player, way, 0);
        play(1);
        assert_rect(rect_of(player), 42 + 42 * way, 117 - 21 * way, 12, 16);
        assert_true(way > 0 ? status_of(player).wall_right : status_of(player).wall_left);
    }
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_run_off_the_top_of_a_ramp_falls_and_is_not_thrown_upward) {
    add_ramp(0, 160, 64, 96);
    plat_id player = stand_player(0, 148, running_at(4));
    hold(player, 1, 0);
    step_until_airborne(player);
    assert_true(feet_of(player) >= 96 - tolerance() && velocity_of(player).y >= 0);
}

FORM_TEST(step_height_does_not_climb_steep_ground) {
    add_floor();
    add_ramp(32, FLOOR, 96, FLOOR - 96);
    plat_tuning tuning = bare();
    tuning.step_height = 6;
    plat_id player = stand_player(0, FLOOR, tuning);
    hold(player, 1, 0);
    play(1);
    assert_rect(rect_of(player), 20, 144, 12, 16);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(nothing_creeps_down_a_slope_in_a_minute),
        scene_test(a_runner_is_not_launched_by_a_crest_at_any_speed),
        scene_test(a_ledge_is_a_fall_at_any_speed),
        scene_test(joints_between_separate_segments_cost_nothing_from_any_start),
        scene_test(a_body_rests_on_a_peak),
        scene_test(valleys_and_saw_teeth_are_followed_at_any_speed),
        scene_test(a_polygon_may_be_concave_wind_either_way_and_repeat_its_points),
        scene_test(a_polyline_is_solid_from_both_sides),
        scene_test(a_box_stands_on_top_of_a_solid_circle),
        scene_test(a_run_into_an_acute_corner_stops_for_good),
        scene_test(a_shallow_ceiling_stops_a_jump_without_flinging_it_aside),
        scene_test(a_steep_ceiling_turns_a_jump_aside),
        scene_test(a_body_rests_in_a_steep_v_from_any_start_and_can_jump_out),
        scene_test(a_jump_up_a_slope_gets_no_free_height_and_lands_while_still_rising),
        scene_test(a_standing_jump_on_a_slope_goes_straight_up_its_full_height),
        scene_test(ground_up_to_max_slope_is_climbed_and_steeper_ground_is_a_wall),
        scene_test(ground_exactly_at_max_slope_is_climbed),
        scene_test(repeated_jumps_do_not_climb_steep_ground_in_any_style_without_wall_jumps),
        scene_test(a_body_slides_down_steep_ground_without_ever_standing_on_it),
        scene_test(a_slope_that_runs_into_a_ceiling_stops_the_climb),
        scene_test(footing_is_the_ground_under_the_bodys_centre),
        scene_test(footing_over_a_ledge_is_level_with_the_feet),
        scene_test(a_body_in_the_air_has_no_footing),
        scene_test(a_slanted_corridor_that_fits_exactly_is_run_through_at_full_speed),
        scene_test(a_wall_at_the_top_or_the_foot_of_a_slope_stops_a_run_on_the_ground),
        scene_test(a_run_off_the_top_of_a_ramp_falls_and_is_not_thrown_upward),
        scene_test(step_height_does_not_climb_steep_ground),
    };
    return run_suite("slopes", tests);
}
