/* Wall climbing, the side nudge, inherit_time, run_lip_speed, push_mass and air_jump_waits. */
#include "scene/scene.h"

static plat_tuning climbing(void) {
    plat_tuning tuning = bare();
    tuning.grip_time = 4;
    tuning.wall_climb_speed = 60;
    tuning.wall_climb_wear = 2;
    return tuning;
}

FORM_TEST(up_and_down_climb_a_wall_and_wear_the_grip_faster) {
    add_block(12, -320, 16, 640);
    plat_id player = add_player(0, 16, climbing());
    hold(player, 0, UP);
    play(1);
    assert_at(head_of(player), -60);
    hold(player, 0, DOWN);
    play(0.5);
    assert_at(head_of(player), -30);
    assert_near(status_of(player).grip, 1 - 1.5 * 2 / 4, 0.001);
    hold(player, 0, UP);
    play(1);
    assert_int_equal(status_of(player).grip_phase, PLAT_GRIP_SPENT);
}

FORM_TEST(a_climb_stops_with_the_middle_of_the_body_below_a_part_that_gives_no_hold) {
    add_block(12, -32, 16, 320);
    plat_surface glass = surface_of(PLAT_SOLID, 0);
    glass.no_grip = true;
    add_box(rect(12, -96, 16, 64), glass);
    plat_id player = add_player(0, 16, climbing());
    hold(player, 0, UP);
    for (int tick = 0; tick < ticks_in(1.5); tick++) {
        step(1);
        assert_int_equal(character_of(player).mode, PLAT_MODE_WALL);
    }
    assert_true(head_of(player) + 8 >= -32);
    assert_true(head_of(player) + 8 <= -32 + 60.0 / ticks_in(1) + 0.01);
}

FORM_TEST(climbing_counts_as_pressing_into_the_wall) {
    add_block(12, -320, 16, 640);
    plat_tuning tuning = climbing();
    tuning.wall_needs_press = true;
    plat_id player = add_player(0, 16, tuning);
    hold(player, 1, UP);
    play(0.1);
    hold(player, 0, UP);
    play(0.9);
    assert_at(head_of(player), -60);
    hold(player, 0, DOWN);
    play(0.5);
    assert_at(head_of(player), -30);
    hold(player, -1, UP);
    step(1);
    assert_int_equal(character_of(player).mode, PLAT_MODE_AIR);
}

FORM_TEST(a_climber_bumps_a_ceiling_once) {
    add_block(12, -32, 16, 320);
    add_block(-20, -32, 32, 17);
    hold(add_player(0, 16.3, climbing()), 0, UP);
    play(1);
    assert_int_equal(count_of(PLAT_EVENT_HEAD_BUMP), 1);
}

static plat_tuning nudged(void) {
    plat_tuning tuning = preset(PLAT_STYLE_CLASSIC);
    tuning.side_nudge = 3;
    return tuning;
}

FORM_TEST(a_fall_against_a_wall_always_enters_a_gap_of_the_bodys_height) {
    add_block(12, -320, 320, 304);
    add_block(12, 0, 320, 320);
    for (int height = 20; height < 200; height += 7) {
        plat_id player = add_player(0, -height, nudged());
        hold(player, 1, 0);
        step_until_grounded(player);
        assert_at(feet_of(player), 0);
        plat_remove(world, player);
    }
}

FORM_TEST(a_level_flight_misses_a_corner_by_the_nudge_and_no_more) {
    const double tops[] = {-13.5, -12.5, 13.5, 12.5};
    add_block(32, 0, 16, 16);
    for (int i = 0; i < COUNT(tops); i++) {
        plat_id player = add_character(rect(0, tops[i], 12, 16), weightless(), nudged());
        hold(player, 1, 0);
        play(0.6);
        assert_int_equal(left_of(player) > 48, i % 2 == 0);
    }
}

FORM_TEST(a_jump_that_is_nudged_over_a_corner_goes_on_rising) {
    add_floor();
    for (int height = 20; height < 56; height += 5) {
        plat_id block = add_block(12, FLOOR - height, 320, height);
        plat_tuning tuning = bare();
        tuning.side_nudge = 4;
        plat_id player = stand_player(0, FLOOR, tuning);
        hold(player, 1, JUMP);
        assert_between(rise_to_peak(player), JUMP_HEIGHT - peak_shortfall() - tolerance(), JUMP_HEIGHT + 4);
        plat_remove(world, player);
        plat_remove(world, block);
    }
}

FORM_TEST(a_jump_past_the_side_of_a_block_is_not_drawn_back_under_it) {
    add_floor();
    for (int height = 20; height < 56; height += 5) {
        plat_id block = add_block(12, FLOOR - height - 160, 32, 160);
        plat_tuning tuning = bare();
        tuning.side_nudge = 4;
        plat_id player = stand_player(0, FLOOR, tuning);
        hold(player, 0, JUMP);
        while (head_of(player) > FLOOR - height - 1) step(1);
        hold(player, 1, JUMP);
        play(0.1);
        assert_at(left_of(player), 0);
        assert_int_equal(count_of(PLAT_EVENT_HEAD_BUMP), 0);
        plat_remove(world, player);
        plat_remove(world, block);
    }
}

/* The speed of a jump made this long after a lift has stopped. */
static double jump_after_stop(double seconds, bool from_other_ground) {
    restart();
    plat_id lift = add_block(-20, FLOOR, 32, 16);
    add_block(12, FLOOR - 24, 64, 16);
    plat_tuning tuning = bare();
    tuning.inherit = 1;
    tuning.inherit_time = 0.3f;
    plat_id player = stand_player(0, FLOOR, tuning);
    set_velocity(lift, 0, -120);
    play(0.2);
    set_velocity(lift, 0, 0);
    hold(player, from_other_ground, 0);
    step(ticks_in(seconds) - 1);
    hold(player, 0, JUMP);
    step(1);
    return last_event(PLAT_EVENT_JUMP).speed;
}

FORM_TEST(a_jump_takes_along_a_stopped_lifts_speed_for_inherit_time) {
    assert_percent(jump_after_stop(0.3, false), JUMP_SPEED + 120);
    assert_percent(jump_after_stop(0.3 + tick_time(), false), JUMP_SPEED);
    assert_percent(jump_after_stop(0.2, true), JUMP_SPEED);
}

FORM_TEST(inherit_time_counts_from_the_stop_whatever_the_lifts_speed_and_run) {
    plat_tuning tuning = bare();
    tuning.inherit = 1;
    tuning.inherit_time = 0.2f;
    for (int ticks = 20; ticks < 40; ticks++) {
        restart();
        const double speed = 100 + 0.37 * ticks;
        plat_id lift = add_block(-20, FLOOR, 48, 16);
        plat_id player = stand_player(0, FLOOR, tuning);
        set_velocity(lift, 0, -speed);
        step(ticks);
        set_velocity(lift, 0, 0);
        step(ticks_in(0.2) - 1);
        hold(player, 0, JUMP);
        step(1);
        assert_percent(last_event(PLAT_EVENT_JUMP).speed, JUMP_SPEED + speed);
    }
}

FORM_TEST(a_run_faster_than_run_lip_speed_flies_off_a_ramp) {
    for (int flies = 0; flies < 2; flies++) {
        restart();
        const plat_vec hill[] = {{-256, 32}, {0, 32}, {64, 0}, {512, 0}};
        add_ground(hill, COUNT(hill), surface_of(PLAT_SOLID, 0));
        plat_tuning tuning = preset(PLAT_STYLE_MOMENTUM);
        tuning.run_lip_speed = tuning.run_speed * (flies ? 0.5f : 2);
        hold(stand_player(-100, 32, tuning), 1, 0);
        play(1.5);
        assert_int_equal(count_of(PLAT_EVENT_LEAVE_GROUND), flies);
    }
}

FORM_TEST(crates_leave_push_mass_over_the_sum_of_a_pushers_speed) {
    const plat_vec places[] = {{12, FLOOR}, {28, FLOOR}, {28, FLOOR - 16}};
    for (int crates = 1; crates <= COUNT(places); crates++) {
        restart();
        add_floor();
        for (int i = 0; i < crates; i++) add_crate(places[i].x, places[i].y);
        plat_tuning tuning = bare();
        tuning.push_mass = 1;
        plat_id player = stand_player(0, FLOOR, tuning);
        hold(player, 1, 0);
        play(1);
        assert_percent(left_of(player), RUN_SPEED / (1 + crates));
        assert_percent(velocity_of(player).x, RUN_SPEED / (1 + crates));
    }
}

static plat_id press_jump_while_rising(double speed) {
    plat_tuning tuning = bare();
    tuning.air_jumps = 1;
    tuning.air_jump_height = JUMP_HEIGHT;
    tuning.air_jump_waits = true;
    tuning.buffer_time = 0.1f;
    plat_id player = add_player(0, 16, tuning);
    launch(player, 0, -speed);
    hold(player, 0, JUMP);
    return player;
}

FORM_TEST(an_air_jump_waits_while_the_body_rises_faster_for_as_long_as_the_press_lasts) {
    plat_id fast = press_jump_while_rising(2 * JUMP_SPEED);
    assert_rises(fast, 4 * JUMP_HEIGHT);
    assert_int_equal(character_of(fast).air_jumps, 1);
    plat_id slower = press_jump_while_rising(JUMP_SPEED + GRAVITY * 0.05);
    step(1);
    assert_int_equal(character_of(slower).air_jumps, 1);
    play(0.1);
    assert_int_equal(character_of(slower).air_jumps, 0);
}

FORM_TEST(inherit_time_remembers_one_tick_of_a_body_that_sets_off_under_a_rider_at_rest) {
    plat_tuning tuning = bare();
    tuning.inherit = 1;
    tuning.inherit_time = 0.2f;
    plat_body_def def = weightless();
    def.solid = true;
    plat_id player = add_player(0, 0, tuning); /* so its turn comes first */
    plat_id raft = add_body(rect(-16, 0, 48, 8), def);
    play(0.5);
    set_velocity(raft, 90, 0);
    step(1);
    set_velocity(raft, 0, 0);
    step(1);
    hold(player, 0, JUMP);
    step(1);
    assert_percent(velocity_of(player).x, 90);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(up_and_down_climb_a_wall_and_wear_the_grip_faster),
        scene_test(a_climb_stops_with_the_middle_of_the_body_below_a_part_that_gives_no_hold),
        scene_test(climbing_counts_as_pressing_into_the_wall),
        scene_test(a_climber_bumps_a_ceiling_once),
        scene_test(a_fall_against_a_wall_always_enters_a_gap_of_the_bodys_height),
        scene_test(a_level_flight_misses_a_corner_by_the_nudge_and_no_more),
        scene_test(a_jump_that_is_nudged_over_a_corner_goes_on_rising),
        scene_test(a_jump_past_the_side_of_a_block_is_not_drawn_back_under_it),
        scene_test(a_jump_takes_along_a_stopped_lifts_speed_for_inherit_time),
        scene_test(inherit_time_counts_from_the_stop_whatever_the_lifts_speed_and_run),
        scene_test(a_run_faster_than_run_lip_speed_flies_off_a_ramp),
        scene_test(crates_leave_push_mass_over_the_sum_of_a_pushers_speed),
        scene_test(an_air_jump_waits_while_the_body_rises_faster_for_as_long_as_the_press_lasts),
        scene_test(inherit_time_remembers_one_tick_of_a_body_that_sets_off_under_a_rider_at_rest),
    };
    return run_suite("fine moves", tests);
}
