/* Shapes that turn. */
#include "scene/scene.h"

/* 160 by 8, with the middle of its top at (0, 0). Tiles do not turn, so it is a box, a polygon or a line. */
static plat_id add_plank(plat_kind kind) {
    const plat_surface surface = surface_of(kind, 0);
    const plat_vec corners[] = {point_in(vec(-80, 0)), point_in(vec(80, 0)), point_in(vec(80, 8)),
                                point_in(vec(-80, 8))};
    if (form.material == FROM_SHAPES) return plat_add_box(world, rect_in(rect(-80, 0, 160, 8)), &surface);
    return form.material == FROM_TILES ? plat_add_polygon(world, corners, 4, &surface)
                                       : plat_add_polyline(world, corners, 2, &surface);
}

static void sweep_plank(plat_id plank, double from, double to, int ticks) {
    for (int tick = 1; tick <= ticks; tick++) {
        turn_to(plank, 0, 0, from + (to - from) * tick / ticks);
        step(1);
    }
}

static double middle_of(plat_id body) { return left_of(body) + rect_of(body).w / 2; }

FORM_TEST(a_positive_angle_is_clockwise_as_drawn) {
    plat_id plank = add_plank(PLAT_SOLID);
    turn_to(plank, 0, 0, 30);
    assert_near(plat_get_angle(world, plank), 0, 0);
    step(2);
    assert_near(fabsf(plat_get_angle(world, plank)), 30, 0);
    const plat_hit hit = plat_raycast(world, point_in(vec(40, -100)), point_in(vec(40, 100)), NULL);
    assert_near(point_out(hit.point).y, 40 * tan(30 * DEGREE), 2 * tolerance());
}

PLAIN_TEST(a_shape_goes_the_short_way_and_no_number_of_turns_distorts_it) {
    plat_id plank = add_plank(PLAT_SOLID);
    for (int tick = 1; tick <= 36000; tick++) {
        turn_to(plank, 3, 5, tick * 7.0);
        plat_step(world);
        assert_between(plat_get_angle(world, plank), -179.5, 180);
    }
    assert_near(plat_get_angle(world, plank), 0, 0);
    assert_vec(rect_of(plank), -80, 0, 0);
    assert_near(rect_of(plank).w, 160, 0);
    assert_int_equal(plat_get_form(world, plank), PLAT_FORM_BOX);
}

PLAIN_TEST(a_new_pivot_turns_the_shape_from_where_it_is) {
    plat_id plank = add_plank(PLAT_SOLID);
    assert_true(plat_set_angle(world, plank, vec(80, 0), 90));
    assert_rect(rect_of(plank), 72, -160, 8, 160);
    assert_true(plat_set_angle(world, plank, vec(80, -160), 180));
    assert_rect(rect_of(plank), -80, -168, 160, 8);
}

FORM_TEST(a_rider_stays_grounded_over_its_spot_of_a_see_saw) {
    for (int one_way = 0; one_way < 2; one_way++) {
        restart();
        plat_id plank = add_plank(one_way ? PLAT_ONE_WAY : PLAT_SOLID);
        plat_id riders[] = {add_player(44, 0, preset(PLAT_STYLE_CLASSIC)), add_crate(-48, 0)};
        for (int tick = 1; tick <= ticks_in(4); tick++) {
            const double degrees = 40 * sin(3 * tick * tick_time());
            turn_to(plank, 0, 0, degrees);
            step(1);
            assert_near(middle_of(riders[0]), 50 * cos(degrees * DEGREE), 0.05);
            assert_near(middle_of(riders[1]), -40 * cos(degrees * DEGREE), 0.05);
        }
        assert_int_equal(event_count(), 0);
    }
}

FORM_TEST(a_stack_rides_a_plank_that_turns_and_moves) {
    plat_id plank = add_plank(PLAT_SOLID);
    plat_id crate = add_crate(32, 0);
    plat_id player = add_player(34, -16, bare());
    set_velocity(plank, 30, -30);
    for (int tick = 0; tick < ticks_in(1); tick++) {
        const double time = tick * tick_time();
        turn_to(plank, 30 * time, -30 * time, -30 * (time + tick_time()));
        step(1);
    }
    assert_near(middle_of(crate), 30 + 40 * cos(30 * DEGREE), 0.1);
    assert_near(middle_of(player), middle_of(crate), 2 * tolerance());
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_rider_slides_off_past_its_max_slope) {
    plat_id plank = add_plank(PLAT_SOLID);
    plat_id player = add_player(-26, 0, bare());
    sweep_plank(plank, 0, 49, ticks_in(0.5));
    assert_true(status_of(player).grounded);
    sweep_plank(plank, 49, 60, ticks_in(0.2));
    play(1);
    assert_true(feet_of(player) > 200);
}

FORM_TEST(a_fast_blade_passes_through_no_one) {
    for (int i = 0; i < 6; i++) {
        restart();
        plat_id blade = add_plank(PLAT_SOLID);
        const double size = i % 3 == 0 ? 1 : 6;
        const double x = 60 * cos((17 + 23 * i) * DEGREE);
        const double y = 60 * sin((17 + 23 * i) * DEGREE);
        plat_id body =
            i % 2 ? add_ball(x, y + size, size, weightless()) : add_body(rect(x, y, size, size), weightless());
        for (int degrees = 30; degrees <= 180; degrees += 30) {
            turn_to(blade, 0, 0, degrees);
            step(1);
            const plat_rect box = rect_of(body);
            const plat_vec at = vec(box.x + box.w / 2, box.y + box.h / 2);
            if (hypotf(at.x, at.y) > 78) break; /* it has gone off the tip */
            assert_true(at.y * cos(degrees * DEGREE) - at.x * sin(degrees * DEGREE) > 0);
        }
        assert_int_equal(count_of(PLAT_EVENT_CRUSH), 0);
    }
}

FORM_TEST(a_fast_sensor_is_entered_by_all_that_it_sweeps_over) {
    plat_id blade = add_plank(PLAT_SENSOR);
    plat_id swept = add_body(rect(70, 24, 2, 2), weightless());
    add_body(rect(40, 60, 2, 2), weightless());
    sweep_plank(blade, 0, 30, 1);
    assert_int_equal(event_count(), 2);
    assert_event(0, PLAT_EVENT_ENTER, blade);
    assert_int_equal(event_at(0).body, swept);
}

FORM_TEST(a_plank_that_comes_down_crushes_a_body_and_keeps_it_out_of_the_floor) {
    add_block(0, 48, 96, 16);
    plat_id plank = add_plank(PLAT_SOLID);
    plat_id player = add_player(50, 48, bare());
    sweep_plank(plank, 0, 35, ticks_in(0.3));
    assert_int_equal(count_of(PLAT_EVENT_CRUSH), 1);
    assert_int_equal(last_event(PLAT_EVENT_CRUSH).other, plank);
    assert_at(feet_of(player), 48);
}

FORM_TEST(a_jump_takes_along_the_speed_of_its_spot) {
    plat_id plank = add_plank(PLAT_SOLID);
    plat_tuning tuning = bare();
    tuning.inherit = 1;
    plat_id player = stand_player(-66, 0, tuning);
    sweep_plank(plank, 0, 60 * tick_time(), 1);
    assert_percent(carry_of(player).y, -60 * 60 * DEGREE);
    hold(player, 0, JUMP);
    sweep_plank(plank, 60 * tick_time(), 120 * tick_time(), 1);
    assert_percent(last_event(PLAT_EVENT_JUMP).speed, JUMP_SPEED + 60 * 60 * DEGREE);
}

FORM_TEST(what_is_attached_goes_round_with_it) {
    plat_id wheel = add_plank(PLAT_EMPTY);
    plat_id cabin = add_body(rect(96, -4, 8, 8), weightless());
    plat_attach(world, cabin, wheel);
    sweep_plank(wheel, 0, 90, ticks_in(1));
    assert_vec(rect_of(cabin), -4, 96, 0.05);
}

PLAIN_TEST(a_turn_that_cannot_be_made_is_refused) {
    RESTART_WITH(max_points, 9);
    plat_id plank = add_plank(PLAT_SOLID);
    plat_id second = add_plank(PLAT_SOLID);
    plat_id circle = plat_add_circle(world, vec(0, 100), 8, NULL);
    assert_refused(plat_turn_to, (world, plank, vec(0, 0), 31), "31 30 plat_set_angle");
    assert_refused(plat_turn_to, (world, plank, vec(0, 0), NAN), "degrees NaN");
    assert_refused(plat_set_angle, (world, plank, vec(20000, 0), 1), "pivot 16384");
    assert_refused(plat_set_angle, (world, circle, vec(0, 0), 1), "circle");
    turn_to(plank, 0, 0, 1);
    assert_refused(plat_turn_to, (world, second, vec(0, 0), 1), "max_points");
    plat_remove(world, plank);
    turn_to(second, 0, 0, 1);
}

FORM_TEST(of_two_edges_of_a_turning_sensor_that_are_entered_alike_the_higher_normal_counts) {
    const plat_vec corner[] = {{0, 0}, {0, -64}, {16, -64}, {16, 16}, {-64, 16}, {-64, 0}};
    plat_id sensor = add_polygon(corner, COUNT(corner), surface_of(PLAT_SENSOR, 0));
    turn_to(sensor, 0, 0, 0.125);
    step(1);
    plat_id ball = add_ball(-16.5, -16.5, 16, weightless());
    set_velocity(ball, per_tick(1), per_tick(1));
    turn_to(sensor, 0, 0, 0);
    step(1);
    assert_vec(last_event(PLAT_EVENT_ENTER).normal, 0, -1, 0.001);
}

FORM_TEST(a_plank_that_closes_slowly_on_a_box_never_ends_a_tick_in_it_unless_it_is_crushed) {
    for (int left = 30; left < 70; left += 3) {
        restart();
        add_block(0, 16, 96, 16);
        const plat_vec outline[] = {{0, 0}, {80, 0}, {80, 8}, {0, 8}};
        plat_id plank = add_polygon(outline, COUNT(outline), surface_of(PLAT_SOLID, 0));
        plat_id box = add_body(rect(left, 9, 8, 7), plat_default_body());
        for (int tick = 1; tick <= 40 && !status_of(box).crushed; tick++) {
            turn_to(plank, 0, 8, tick / 17.0);
            step(1); /* which fails if a box is inside a solid without saying so */
        }
        assert_true(status_of(box).crushed || left_of(box) > left);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(a_positive_angle_is_clockwise_as_drawn),
        scene_test(a_shape_goes_the_short_way_and_no_number_of_turns_distorts_it),
        scene_test(a_new_pivot_turns_the_shape_from_where_it_is),
        scene_test(a_rider_stays_grounded_over_its_spot_of_a_see_saw),
        scene_test(a_stack_rides_a_plank_that_turns_and_moves),
        scene_test(a_rider_slides_off_past_its_max_slope),
        scene_test(a_fast_blade_passes_through_no_one),
        scene_test(a_fast_sensor_is_entered_by_all_that_it_sweeps_over),
        scene_test(a_plank_that_comes_down_crushes_a_body_and_keeps_it_out_of_the_floor),
        scene_test(a_jump_takes_along_the_speed_of_its_spot),
        scene_test(what_is_attached_goes_round_with_it),
        scene_test(a_turn_that_cannot_be_made_is_refused),
        scene_test(of_two_edges_of_a_turning_sensor_that_are_entered_alike_the_higher_normal_counts),
        scene_test(a_plank_that_closes_slowly_on_a_box_never_ends_a_tick_in_it_unless_it_is_crushed),
    };
    return run_suite("turning", tests);
}
