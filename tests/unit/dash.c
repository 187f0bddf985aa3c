/* The dash. */
#include "scene/scene.h"

#define DASH_SPEED 400 /* px/s */
#define DASH_TIME 0.2  /* s */
#define DASH_LENGTH (DASH_SPEED * DASH_TIME)

static plat_tuning dashing(void) {
    plat_tuning tuning = bare();
    tuning.dash_speed = DASH_SPEED;
    tuning.dash_time = (float)DASH_TIME;
    tuning.dash_cooldown = 0;
    tuning.air_dashes = 1;
    tuning.dash_aims = false;
    return tuning;
}

static void press_dash(plat_id player, double move, unsigned buttons) {
    hold(player, move, buttons);
    hold(player, move, buttons | DASH);
}

FORM_TEST(a_dash_covers_speed_times_time_in_a_level_line) {
    plat_id player = add_player(0, 16, dashing());
    set_velocity(player, 0, 200);
    press_dash(player, 1, 0);
    play(DASH_TIME / 2);
    assert_int_equal(character_of(player).mode, PLAT_MODE_DASH);
    assert_near(character_of(player).mode_time, DASH_TIME / 2, 1.01 * tick_time());
    hold(player, -1, DASH);
    play(DASH_TIME / 2);
    assert_rect(rect_of(player), DASH_LENGTH, 0, 12, 16);
    step(1);
    assert_int_equal(character_of(player).mode, PLAT_MODE_AIR);
    assert_true(head_of(player) > 0);
    assert_int_equal(count_of(PLAT_EVENT_DASH), 1);
}

FORM_TEST(with_no_direction_held_a_dash_goes_the_way_it_faces) {
    add_floor();
    plat_id player = stand_player(0, FLOOR, dashing());
    hold(player, -1, 0);
    play(0.1);
    press_dash(player, 0, 0);
    play(DASH_TIME);
    assert_at(left_of(player), -12 - DASH_LENGTH);
}

FORM_TEST(without_dash_speed_the_button_does_nothing) {
    add_floor();
    plat_id player = stand_player(0, FLOOR, preset(PLAT_STYLE_CLASSIC));
    press_dash(player, 0, 0);
    play(0.3);
    assert_at(left_of(player), 0);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(holding_dash_does_not_repeat_it) {
    add_floor();
    press_dash(stand_player(0, FLOOR, dashing()), 1, 0);
    play(1);
    assert_int_equal(count_of(PLAT_EVENT_DASH), 1);
}

static void mash_dash(plat_id player, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        press_dash(player, 1, 0);
        step(1);
    }
}

FORM_TEST(the_cooldown_runs_from_the_end_of_one_dash_to_the_start_of_the_next) {
    add_floor();
    plat_tuning tuning = dashing();
    tuning.dash_cooldown = 0.3f;
    plat_id player = stand_player(0, FLOOR, tuning);
    mash_dash(player, ticks_in(DASH_TIME + 0.1));
    assert_near(character_of(player).dash_cooldown, 0.2, 1.01 * tick_time());
    mash_dash(player, ticks_in(0.2));
    assert_int_equal(count_of(PLAT_EVENT_DASH), 1);
    mash_dash(player, 1);
    assert_int_equal(count_of(PLAT_EVENT_DASH), 2);
}

FORM_TEST(air_dashes_run_out_and_are_refilled_by_landing) {
    add_floor();
    for (int allowed = 0; allowed <= 2; allowed++) {
        plat_tuning tuning = dashing();
        tuning.air_dashes = allowed;
        plat_id player = add_player(0, -1000, tuning);
        forget_events();
        mash_dash(player, ticks_in(1));
        assert_int_equal(count_of(PLAT_EVENT_DASH), allowed);
        assert_int_equal(character_of(player).air_dashes, 0);
        step_until_grounded(player);
        step(1);
        assert_int_equal(character_of(player).air_dashes, allowed);
    }
}

FORM_TEST(an_aimed_dash_is_equally_long_in_all_eight_directions) {
    plat_tuning tuning = dashing();
    tuning.dash_aims = true;
    for (int degrees = 0; degrees < 360; degrees += 45) {
        double x = cos(degrees * DEGREE), y = sin(degrees * DEGREE);
        plat_id player = add_player(0, 16, tuning);
        press_dash(player, round(x), y > 0.5 ? DOWN : y < -0.5 ? UP : 0);
        play(DASH_TIME);
        assert_rect(rect_of(player), DASH_LENGTH * x, DASH_LENGTH * y, 12, 16);
    }
}

FORM_TEST(without_dash_aims_up_does_not_aim) {
    plat_id player = add_player(0, 16, dashing());
    press_dash(player, 1, UP);
    play(DASH_TIME);
    assert_rect(rect_of(player), DASH_LENGTH, 0, 12, 16);
}

FORM_TEST(a_dash_is_stopped_by_a_thin_wall) {
    add_block(40, -32, 1, 96);
    plat_id player = add_player(0, 16, dashing());
    press_dash(player, 1, 0);
    play(DASH_TIME);
    assert_at(left_of(player), 28);
}

FORM_TEST(a_launch_ends_a_dash_and_refills_it) {
    plat_id player = add_player(0, 16, dashing());
    press_dash(player, 1, 0);
    step(2);
    launch(player, 0, -JUMP_SPEED);
    assert_rises(player, JUMP_HEIGHT);
    assert_int_equal(character_of(player).air_dashes, 1);
}

FORM_TEST(a_dash_off_a_ledge_stays_level_until_it_ends) {
    add_block(0, FLOOR, 32, 16);
    plat_id player = stand_player(0, FLOOR, dashing());
    press_dash(player, 1, 0);
    play(DASH_TIME);
    assert_rect(rect_of(player), DASH_LENGTH, 144, 12, 16);
}

FORM_TEST(a_dash_ends_with_no_more_than_the_run_speed) {
    plat_tuning tuning = dashing();
    tuning.air_decay = tuning.air_brake = 0;
    plat_id player = add_player(0, 16, tuning);
    press_dash(player, 1, 0);
    play(DASH_TIME + 0.1);
    assert_near(velocity_of(player).x, RUN_SPEED, 0.01);
}

FORM_TEST(a_jump_out_of_a_dash_on_the_ground_has_its_full_height) {
    add_floor();
    plat_id player = stand_player(0, FLOOR, dashing());
    press_dash(player, 1, 0);
    step(2);
    hold(player, 1, JUMP);
    assert_rises(player, JUMP_HEIGHT);
}

FORM_TEST(a_dash_aimed_down_lands_once) {
    add_floor();
    plat_tuning tuning = dashing();
    tuning.dash_aims = true;
    plat_id player = add_player(0, FLOOR - 20, tuning);
    press_dash(player, 1, DOWN);
    play(0.5);
    assert_int_equal(count_of(PLAT_EVENT_LAND), 1);
    assert_percent(last_event(PLAT_EVENT_LAND).speed, DASH_SPEED / sqrt(2));
}

FORM_TEST(a_dash_pushes_a_crate) {
    add_floor();
    plat_id crate = add_crate(12, FLOOR);
    press_dash(stand_player(0, FLOOR, dashing()), 1, 0);
    play(DASH_TIME);
    assert_at(left_of(crate), 12 + DASH_LENGTH);
}

FORM_TEST(a_dash_with_momentum_follows_a_slope) {
    add_incline(20, 1);
    plat_tuning tuning = dashing();
    tuning.slope_gravity = 1;
    plat_id player = stand_player(0, 0, tuning);
    press_dash(player, 1, 0);
    play(DASH_TIME);
    assert_between(left_of(player), DASH_LENGTH * cos(20 * DEGREE) - 0.1, DASH_LENGTH + 0.1);
    assert_int_equal(event_count(), 1);
}

FORM_TEST(a_jump_that_ends_a_dash_starts_the_cooldown) {
    add_floor();
    plat_tuning tuning = dashing();
    tuning.dash_cooldown = 0.3f;
    plat_id player = stand_player(0, FLOOR, tuning);
    mash_dash(player, 2);
    hold(player, 1, JUMP);
    step(1);
    mash_dash(player, ticks_in(0.2));
    assert_int_equal(count_of(PLAT_EVENT_DASH), 1);
}

FORM_TEST(a_dash_aimed_up_leaves_the_ground_and_is_not_cut_by_letting_go_of_jump) {
    add_floor();
    plat_tuning tuning = dashing();
    tuning.dash_aims = true;
    tuning.jump_cut = 1;
    for (unsigned jump = 0; jump <= JUMP; jump += JUMP) {
        plat_id player = stand_player(0, FLOOR, tuning);
        hold(player, 0, jump);
        step(1);
        double start = feet_of(player);
        press_dash(player, 0, UP);
        play(DASH_TIME);
        assert_at(feet_of(player), start - DASH_LENGTH);
    }
}

FORM_TEST(a_dash_leaves_a_ladder_or_a_grip) {
    add_box(rect(0, -64, 16, 128), surface_of(PLAT_LADDER, 0));
    add_block(200, -64, 16, 128);
    plat_tuning tuning = dashing();
    tuning.climb_speed = 60;
    tuning.grip_time = 4;
    plat_id players[] = {add_player(2, 0, tuning), add_player(188, 0, tuning)};
    hold(players[0], 0, UP);
    step(2);
    for (int i = 0; i < COUNT(players); i++) press_dash(players[i], -1, 0);
    play(DASH_TIME);
    assert_at(left_of(players[0]), 2 - DASH_LENGTH);
    assert_at(left_of(players[1]), 188 - DASH_LENGTH);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(a_dash_covers_speed_times_time_in_a_level_line),
        scene_test(with_no_direction_held_a_dash_goes_the_way_it_faces),
        scene_test(without_dash_speed_the_button_does_nothing),
        scene_test(holding_dash_does_not_repeat_it),
        scene_test(the_cooldown_runs_from_the_end_of_one_dash_to_the_start_of_the_next),
        scene_test(air_dashes_run_out_and_are_refilled_by_landing),
        scene_test(an_aimed_dash_is_equally_long_in_all_eight_directions),
        scene_test(without_dash_aims_up_does_not_aim),
        scene_test(a_dash_is_stopped_by_a_thin_wall),
        scene_test(a_launch_ends_a_dash_and_refills_it),
        scene_test(a_dash_off_a_ledge_stays_level_until_it_ends),
        scene_test(a_dash_ends_with_no_more_than_the_run_speed),
        scene_test(a_jump_out_of_a_dash_on_the_ground_has_its_full_height),
        scene_test(a_dash_aimed_down_lands_once),
        scene_test(a_dash_pushes_a_crate),
        scene_test(a_dash_with_momentum_follows_a_slope),
        scene_test(a_jump_that_ends_a_dash_starts_the_cooldown),
        scene_test(a_dash_aimed_up_leaves_the_ground_and_is_not_cut_by_letting_go_of_jump),
        scene_test(a_dash_leaves_a_ladder_or_a_grip),
    };
    return run_suite("dash", tests);
}
