/* Small scenes in which features meet. tests/laws has random scenes of each kind. */
#include "scene/scene.h"

static plat_id add_solid_player(double left, double feet, plat_tuning tuning) {
    plat_body_def def = plat_default_body();
    def.solid = true;
    return add_character(rect(left, feet - 16, 12, 16), def, tuning);
}

FORM_TEST(a_crouched_solid_character_stands_up_under_a_rider_if_that_has_room) {
    for (int has_room = 0; has_room < 2; has_room++) {
        restart();
        add_floor();
        plat_tuning tuning = bare();
        tuning.crouch_height = 8;
        plat_id mount = add_solid_player(0, FLOOR, tuning);
        hold(mount, 0, DOWN);
        step(2);
        plat_id rider = stand_player(2, FLOOR - 8, bare());
        if (!has_room) add_block(-16, FLOOR - 46, 48, 16);
        hold(mount, 0, 0);
        forget_events();
        step(2);
        assert_at(head_of(mount), FLOOR - (has_room ? 16 : 8));
        assert_at(feet_of(rider), head_of(mount));
        assert_int_equal(event_count(), 0);
    }
}

FORM_TEST(holding_up_and_sideways_on_a_slope_before_a_ladder_keeps_one_mode) {
    add_floor();
    add_ramp(0, FLOOR, 128, FLOOR - 128);
    add_box(rect(32, 0, 64, FLOOR), surface_of(PLAT_LADDER, 0));
    plat_id player = stand_player(40, FLOOR - 52, preset(PLAT_STYLE_MOMENTUM));
    hold(player, 1, UP);
    for (int tick = 0; tick < ticks_in(0.4); tick++) {
        step(1);
        assert_int_equal(character_of(player).mode, PLAT_MODE_LADDER);
    }
}

TEST(momentum_holds_still_on_a_slope_tile_whose_size_is_off_the_grid) {
    const plat_world_def def = plat_default_world(0.1f);
    plat_world *tenths = plat_create(&def);
    plat_add_text(tenths, "......./\n....../.\n...../..\n..../...\n.../....\n../.....\n./......\n########");
    const plat_tuning tuning = plat_preset(tenths, PLAT_STYLE_MOMENTUM);
    for (int column = 1; column < 8; column++) {
        const plat_rect box = {0.1f * (float)column - 0.025f, 0.1f * (float)(7 - column) - 0.075f, 0.075f, 0.1f};
        const plat_id player = plat_add_character(tenths, box, NULL, &tuning);
        for (int tick = 0; tick < 30; tick++) plat_step(tenths);
        const float x = plat_get_rect(tenths, player).x;
        for (int tick = 0; tick < 600; tick++) plat_step(tenths);
        assert_true(plat_get_status(tenths, player).normal.x != 0);
        assert_near(plat_get_rect(tenths, player).x, x, 0);
    }
    plat_destroy(tenths);
}

FORM_TEST(a_character_leans_on_a_boulder_on_a_slope_and_stays_grounded) {
    add_incline(-11, 1);
    add_circle(64, -4, 16, surface_of(PLAT_SOLID, 0));
    plat_id player = add_player(0, -4, preset(PLAT_STYLE_CLASSIC));
    step_until_grounded(player);
    forget_events();
    hold(player, 1, 0);
    play(2);
    assert_int_equal(count_of(PLAT_EVENT_LEAVE_GROUND), 0);
    assert_true(status_of(player).wall_right);
}

FORM_TEST(a_stair_whose_top_is_a_slope_is_walked_up_from_a_slope) {
    add_floor();
    add_ramp(0, FLOOR, 64, FLOOR - 16);
    const plat_vec ledge[] = {vec(32, FLOOR - 11), vec(96, FLOOR - 43), vec(96, FLOOR - 11)};
    add_polygon(ledge, COUNT(ledge), surface_of(PLAT_SOLID, 0));
    plat_id player = stand_player(-20, FLOOR, preset(PLAT_STYLE_CLASSIC));
    hold(player, 1, 0);
    play(0.55);
    assert_true(left_of(player) > 40 && status_of(player).grounded);
}

FORM_TEST(a_coyote_jump_off_a_slope_leaves_along_its_normal) {
    double angle[2];
    for (int is_late = 0; is_late < 2; is_late++) {
        restart();
        add_ramp(0, 0, 64, 32);
        plat_id player = stand_player(8, 4, preset(PLAT_STYLE_MOMENTUM));
        hold(player, 1, 0);
        if (is_late) step_until_airborne(player);
        hold(player, 1, JUMP);
        step(1);
        angle[is_late] = last_event(PLAT_EVENT_JUMP).normal.x;
    }
    assert_near(angle[0], 1 / sqrt(5), 0.001);
    assert_near(angle[1], angle[0], 0.001);
}

PLAIN_TEST(a_one_way_that_takes_the_slot_of_one_being_dropped_through_holds) {
    plat_id ledge = add_one_way(0, 100, 100);
    plat_id player = stand_player(10, 100, bare());
    hold(player, 0, DOWN | JUMP);
    step(1);
    plat_remove(world, ledge);
    add_one_way(0, 108, 100);
    play(1);
    assert_at(feet_of(player), 108);
}

PLAIN_TEST(a_shift_of_the_origin_takes_a_body_off_the_limit) {
    plat_id body = add_body(rect(1024000 - 12, 0, 12, 16), weightless());
    assert_true(status_of(body).at_limit);
    plat_shift_origin(world, vec(1000000, 0));
    assert_false(plat_get_status(world, body).at_limit);
}

PLAIN_TEST(a_row_of_32_crates_is_pushed_and_one_of_33_is_not) {
    for (int count = 32; count <= 33; count++) {
        restart();
        add_floor();
        for (int i = 0; i < count; i++) add_crate(16.0 * i, FLOOR);
        plat_id player = stand_player(-12, FLOOR, bare());
        hold(player, 1, 0);
        play(0.5);
        assert_at(left_of(player), count == 32 ? RUN_SPEED / 2 - 12 : -12);
    }
}

PLAIN_TEST(a_lift_carries_a_stack_of_any_height) {
    enum { HEIGHT = 60 };
    plat_id lift = add_block(0, FLOOR, 16, 16);
    plat_id top = 0;
    for (int i = 0; i < HEIGHT; i++) top = add_crate(0, FLOOR - 16.0 * i);
    set_velocity(lift, 30, -60);
    play(1);
    assert_rect(rect_of(top), 30, FLOOR - 60 - 16 * HEIGHT, 16, 16);
    assert_int_equal(count_of(PLAT_EVENT_CRUSH), 0);
}

FORM_TEST(a_body_knows_at_once_that_the_box_it_leant_on_has_been_moved_by_hand) {
    add_floor();
    plat_body_def def = plat_default_body();
    def.solid = true;
    def.manual = true;
    plat_id door = add_body(rect(12, FLOOR - 16, 16, 16), def);
    plat_id player = stand_player(0, FLOOR, bare());
    assert_int_equal(status_of(player).wall, door);
    move_by(door, 32, 0);
    assert_int_equal(status_of(player).wall, 0);
}

FORM_TEST(a_dash_along_a_ceiling_bumps_once_and_goes_on_up_past_its_end) {
    add_block(-16, -32, 40, 16);
    plat_tuning tuning = bare();
    tuning.dash_speed = 300;
    tuning.dash_time = 0.3f;
    tuning.dash_aims = true;
    plat_id player = add_player(0, 1, tuning);
    hold(player, 1, UP | DASH);
    play(0.25);
    assert_int_equal(count_of(PLAT_EVENT_HEAD_BUMP), 1);
    assert_vec(velocity_of(player), 300 / sqrt(2), -300 / sqrt(2), 0.01);
}

static void add_belt_floor(double speed) {
    plat_surface belt = surface_of(PLAT_SOLID, 0);
    belt.conveyor = vec(speed, 0).x;
    add_floor_of(belt);
}

FORM_TEST(a_queue_leans_on_a_wall_against_a_belt_and_stays_there) {
    for (int length = 1; length <= 3; length++) {
        restart();
        add_belt_floor(-60);
        add_block(48, FLOOR - 32, 16, 32);
        plat_id queue[3];
        for (int i = 0; i < length; i++) {
            queue[i] = add_solid_player(32 - 16 * i, FLOOR, preset(PLAT_STYLE_CLASSIC));
            hold(queue[i], 1, 0);
        }
        play(2);
        for (int tick = 0; tick < 20 * length; tick++) {
            if (tick % length == 0) step(1);
            assert_at(left_of(queue[tick % length]), 36 - 12 * (tick % length));
            assert_true(status_of(queue[tick % length]).wall_right);
        }
    }
}

FORM_TEST(a_force_just_above_gravity_lifts_a_character_whose_descent_is_heavier) {
    for (int height = 0; height <= 64; height += 64) {
        restart();
        add_floor();
        plat_tuning tuning = bare();
        tuning.fall_gravity = 2;
        const plat_id player = add_player(0, FLOOR - height, tuning);
        plat_set_force(world, player, vector_in(vec(0, -GRAVITY - 50)));
        play(1);
        assert_near(feet_of(player), FLOOR - height - 25, 0.25);
    }
}

static plat_id add_ferry(void) {
    const plat_id ferry = add_box(rect(0, FLOOR, 48, 8), surface_of(PLAT_SOLID, 0));
    set_velocity(ferry, 180, 0);
    return ferry;
}

static plat_id walk_off_ferry(bool manual) {
    add_ferry();
    plat_body_def def = plat_default_body();
    def.manual = manual;
    const plat_id body = add_body(rect(30, FLOOR - 16, 12, 16), def);
    if (!manual) set_velocity(body, 120, 0);
    while (status_of(body).grounded) {
        if (manual) move_by(body, 2, 0);
        step(1);
    }
    return body;
}

FORM_TEST(a_body_that_goes_up_from_the_front_of_a_ferry_is_not_towed) {
    for (int manual = 0; manual < 2; manual++) {
        restart();
        const plat_id body = walk_off_ferry(manual);
        if (manual) move_by(body, 0, -30);
        else set_velocity(body, 0, -330);
        const double left = left_of(body);
        play(0.25);
        assert_at(left_of(body), left);
    }
}

PLAIN_TEST(the_hash_knows_that_a_ferry_is_pushing_a_body_off) {
    const plat_id body = walk_off_ferry(false);
    set_velocity(body, 0, 0);
    const uint64_t pushed = plat_hash(world);
    teleport(body, left_of(body), head_of(body));
    assert_true(plat_hash(world) != pushed);
}

FORM_TEST(a_ball_rolls_off_the_front_of_a_ferry_that_is_faster) {
    add_ferry();
    const plat_id ball = add_ball(30, FLOOR - 4, 4, plat_default_body());
    set_velocity(ball, 40, 0);
    play(1);
    assert_true(head_of(ball) > FLOOR + 8);
    assert_int_equal(count_of(PLAT_EVENT_LEAVE_GROUND), count_of(PLAT_EVENT_LAND) + 1);
}

FORM_TEST(a_ball_that_has_rolled_off_a_ferry_bounces_off_a_wall_as_off_any_still_one) {
    set_velocity(add_ferry(), -180, 0);
    add_block(54, FLOOR - 64, 16, 128);
    plat_body_def def = plat_default_body();
    def.bounce = 0.5f;
    const plat_id ball = add_ball(46, FLOOR - 4, 4, def);
    set_velocity(ball, 250, 0);
    play(0.25);
    assert_percent(velocity_of(ball).x, -125);
}

FORM_TEST(a_belt_carries_off_a_crate_that_has_slid_against_it_into_a_wall) {
    add_belt_floor(-60);
    add_block(48, FLOOR - 32, 16, 32);
    const plat_id crate = add_body(rect(16, FLOOR - 16, 16, 16), plat_default_body());
    set_velocity(crate, 200, 0);
    play(1);
    assert_true(left_of(crate) < 0);
}

FORM_TEST(a_solid_character_that_stands_up_lifts_the_ball_on_its_head) {
    add_floor();
    plat_tuning tuning = bare();
    tuning.crouch_height = 8;
    const plat_id player = add_solid_player(0, FLOOR, tuning);
    hold(player, 0, DOWN);
    step(2);
    const plat_id ball = add_ball(6, FLOOR - 12, 4, plat_default_body());
    step(2);
    hold(player, 0, 0);
    play(0.25);
    assert_at(feet_of(ball), FLOOR - 16);
    assert_int_equal(count_of(PLAT_EVENT_CRUSH), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(a_crouched_solid_character_stands_up_under_a_rider_if_that_has_room),
        scene_test(holding_up_and_sideways_on_a_slope_before_a_ladder_keeps_one_mode),
        cmocka_unit_test(momentum_holds_still_on_a_slope_tile_whose_size_is_off_the_grid),
        scene_test(a_character_leans_on_a_boulder_on_a_slope_and_stays_grounded),
        scene_test(a_stair_whose_top_is_a_slope_is_walked_up_from_a_slope),
        scene_test(a_coyote_jump_off_a_slope_leaves_along_its_normal),
        scene_test(a_one_way_that_takes_the_slot_of_one_being_dropped_through_holds),
        scene_test(a_shift_of_the_origin_takes_a_body_off_the_limit),
        scene_test(a_row_of_32_crates_is_pushed_and_one_of_33_is_not),
        scene_test(a_lift_carries_a_stack_of_any_height),
        scene_test(a_body_knows_at_once_that_the_box_it_leant_on_has_been_moved_by_hand),
        scene_test(a_dash_along_a_ceiling_bumps_once_and_goes_on_up_past_its_end),
        scene_test(a_queue_leans_on_a_wall_against_a_belt_and_stays_there),
        scene_test(a_force_just_above_gravity_lifts_a_character_whose_descent_is_heavier),
        scene_test(a_body_that_goes_up_from_the_front_of_a_ferry_is_not_towed),
        scene_test(the_hash_knows_that_a_ferry_is_pushing_a_body_off),
        scene_test(a_ball_rolls_off_the_front_of_a_ferry_that_is_faster),
        scene_test(a_ball_that_has_rolled_off_a_ferry_bounces_off_a_wall_as_off_any_still_one),
        scene_test(a_belt_carries_off_a_crate_that_has_slid_against_it_into_a_wall),
        scene_test(a_solid_character_that_stands_up_lifts_the_ball_on_its_head),
    };
    return run_suite("features meet", tests);
}
