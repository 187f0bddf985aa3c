/* The jump and its assists. */
#include "scene/scene.h"

static plat_id jump_from_the_floor(plat_tuning tuning) {
    add_floor();
    plat_id player = stand_player(0, FLOOR, tuning);
    hold(player, 0, JUMP);
    return player;
}

FORM_TEST(a_jump_rises_its_height_under_any_gravity) {
    const float heights[] = {64, 16, 37.5f, 300};
    const double gravities[] = {GRAVITY, 450};
    for (int h = 0; h < COUNT(heights); h++)
        for (int g = 0; g < COUNT(gravities); g++) {
            restart();
            plat_tuning tuning = bare();
            tuning.jump_height = heights[h];
            plat_id player = jump_from_the_floor(tuning);
            set_gravity(gravities[g]);
            assert_rises(player, heights[h]);
        }
}

FORM_TEST(a_jump_rises_its_height_under_a_gravity_scale) {
    plat_id player = jump_from_the_floor(bare());
    plat_set_gravity_scale(world, player, 0.4f);
    assert_rises(player, JUMP_HEIGHT);
}

FORM_TEST(plat_jump_gravity_gives_the_chosen_time_to_the_top) {
    plat_id player = jump_from_the_floor(bare());
    assert_near(plat_jump_gravity(64, 0.4f), 2 * 64 / (0.4 * 0.4), 0.001);
    set_gravity(plat_jump_gravity(64, 0.4f));
    play(0.4);
    assert_at(feet_of(player), FLOOR - 64);
    assert_near(velocity_of(player).y, 0, 0.05);
}

FORM_TEST(a_jump_reports_itself_leaving_the_ground_and_landing) {
    plat_id player = jump_from_the_floor(bare());
    step(1);
    assert_int_equal(event_at(0).type, PLAT_EVENT_JUMP);
    assert_int_equal(event_at(0).body, player);
    assert_int_equal(count_of(PLAT_EVENT_LEAVE_GROUND), 1);
    assert_true(character_of(player).jumping && character_of(player).mode == PLAT_MODE_AIR);
    assert_int_equal(1 + step_until_grounded(player), ticks_in(2 * JUMP_SPEED / GRAVITY));
    assert_near(last_event(PLAT_EVENT_LAND).speed, JUMP_SPEED, 0.1);
    assert_true(!character_of(player).jumping && character_of(player).mode == PLAT_MODE_GROUND);
}

FORM_TEST(holding_jump_never_repeats_it_in_any_style) {
    for (int style = PLAT_STYLE_CLASSIC; style <= PLAT_STYLE_MOMENTUM; style++) {
        restart();
        plat_id player = jump_from_the_floor(preset((plat_style)style));
        for (int tick = 0; tick < ticks_in(2); tick++) {
            hold(player, 0, JUMP);
            step(1);
        }
        assert_int_equal(count_of(PLAT_EVENT_JUMP), 1);
        assert_true(status_of(player).grounded);
    }
}

FORM_TEST(a_tap_between_two_ticks_is_not_lost) {
    plat_id player = jump_from_the_floor(bare());
    hold(player, 0, 0);
    assert_rises(player, JUMP_HEIGHT);
}

FORM_TEST(letting_go_and_pressing_between_two_ticks_is_a_new_press) {
    plat_id player = jump_from_the_floor(bare());
    play(1);
    hold(player, 0, 0);
    hold(player, 0, JUMP);
    assert_rises(player, JUMP_HEIGHT);
}

static int jumps_after_leaving_a_ledge(float coyote_time, int ticks_off) {
    restart();
    add_block(0, FLOOR, 32, 16);
    plat_tuning tuning = bare();
    tuning.coyote_time = coyote_time;
    plat_id player = stand_player(16, FLOOR, tuning);
    hold(player, 1, 0);
    step_until_airborne(player);
    step(ticks_off - 1);
    hold(player, 1, JUMP);
    step(1);
    if (count_of(PLAT_EVENT_JUMP)) assert_near(velocity_of(player).y, -JUMP_SPEED + GRAVITY * tick_time(), 0.05);
    return count_of(PLAT_EVENT_JUMP);
}

FORM_TEST(coyote_time_lasts_exactly_its_ticks) {
    assert_int_equal(jumps_after_leaving_a_ledge(0.1f, 1), 1);
    assert_int_equal(jumps_after_leaving_a_ledge(0.1f, ticks_in(0.1)), 1);
    assert_int_equal(jumps_after_leaving_a_ledge(0.1f, ticks_in(0.1) + 1), 0);
}

FORM_TEST(without_coyote_time_a_jump_needs_the_ground) { assert_int_equal(jumps_after_leaving_a_ledge(0, 1), 0); }

FORM_TEST(a_duration_rounds_to_the_nearest_tick) {
    assert_int_equal(jumps_after_leaving_a_ledge(ticks_long(1) * 3.4f, 4), 0);
    assert_int_equal(jumps_after_leaving_a_ledge(ticks_long(1) * 3.6f, 4), 1);
}

FORM_TEST(a_jump_uses_up_coyote_time) {
    plat_tuning tuning = bare();
    tuning.coyote_time = 0.2f;
    plat_id player = jump_from_the_floor(tuning);
    step(1);
    hold(player, 0, 0);
    hold(player, 0, JUMP);
    step(2);
    assert_int_equal(count_of(PLAT_EVENT_JUMP), 1);
}

/* The fall lasts 0.4 s, less a little, so the first tick that starts on the ground is known. */
static int jumps_when_pressed_before_landing(float buffer_time, int ticks_early) {
    restart();
    add_floor();
    plat_tuning tuning = bare();
    tuning.buffer_time = buffer_time;
    plat_id player = add_player(0, FLOOR - drop_in(0.4) + 0.5, tuning);
    step(ticks_in(0.4) - ticks_early);
    hold(player, 0, JUMP);
    play(2);
    return count_of(PLAT_EVENT_JUMP);
}

FORM_TEST(a_press_is_remembered_for_exactly_the_buffer_time) {
    assert_int_equal(jumps_when_pressed_before_landing(0.1f, 1), 1);
    assert_int_equal(jumps_when_pressed_before_landing(0.1f, ticks_in(0.1)), 1);
    assert_int_equal(jumps_when_pressed_before_landing(0.1f, ticks_in(0.1) + 1), 0);
}

FORM_TEST(without_a_buffer_a_press_in_the_air_is_forgotten) {
    assert_int_equal(jumps_when_pressed_before_landing(0, 0), 1);
    assert_int_equal(jumps_when_pressed_before_landing(0, 1), 0);
}

FORM_TEST(the_coyote_and_buffer_timers_count_down_in_seconds) {
    plat_id floor = add_floor();
    plat_tuning tuning = bare();
    tuning.coyote_time = tuning.buffer_time = 0.3f;
    plat_id walker = stand_player(0, FLOOR, tuning), faller = add_player(0, 0, tuning);
    plat_remove(world, floor);
    hold(faller, 0, JUMP);
    play(0.1);
    assert_near(character_of(walker).coyote, 0.2, tick_time() * 1.01);
    assert_near(character_of(faller).buffer, 0.2, tick_time() * 1.01);
    play(0.3);
    assert_near(character_of(walker).coyote + character_of(faller).buffer, 0, 0);
}

FORM_TEST(letting_go_of_jump_cuts_the_rising_speed_once) {
    plat_tuning tuning = bare();
    tuning.jump_cut = 0.6f;
    plat_id player = jump_from_the_floor(tuning);
    play(0.1);
    hold(player, 0, 0);
    double speed_left = (JUMP_SPEED - GRAVITY * 0.1) * 0.4;
    assert_rises(player, speed_left * speed_left / (2 * GRAVITY));
}

FORM_TEST(letting_go_of_jump_while_falling_changes_nothing) {
    plat_tuning tuning = bare();
    tuning.jump_cut = 1;
    plat_id player = jump_from_the_floor(tuning);
    play(0.4);
    hold(player, 0, 0);
    play(0.1);
    assert_near(velocity_of(player).y, GRAVITY * 0.5 - JUMP_SPEED, 0.05);
}

FORM_TEST(a_buffered_tap_gives_a_short_jump) {
    add_floor();
    plat_tuning tuning = bare();
    tuning.buffer_time = 0.3f;
    tuning.jump_cut = 0.5f;
    plat_id player = add_player(0, FLOOR - 5, tuning);
    hold(player, 0, JUMP);
    hold(player, 0, 0);
    step_until_grounded(player);
    assert_between(rise_to_peak(player), JUMP_HEIGHT / 4 - 0.3, JUMP_HEIGHT / 4 + JUMP_SPEED * tick_time());
}

FORM_TEST(fall_gravity_acts_on_the_way_down_alone) {
    plat_tuning tuning = bare();
    tuning.fall_gravity = 4;
    plat_id player = jump_from_the_floor(tuning);
    assert_rises(player, JUMP_HEIGHT);
    step_until_grounded(player);
    assert_percent(last_event(PLAT_EVENT_LAND).speed, 2 * JUMP_SPEED);
}

FORM_TEST(a_fall_is_capped_at_fall_speed) {
    plat_tuning tuning = bare();
    tuning.fall_speed = 180;
    plat_id player = add_player(0, 0, tuning);
    play(1);
    assert_near(velocity_of(player).y, 180, 0.01);
    assert_at(feet_of(player), drop_in(0.1) + 180 * 0.9);
}

static plat_tuning hanging(void) {
    plat_tuning tuning = bare();
    tuning.hang_speed = 120;
    tuning.hang_gravity = 0.5f;
    return tuning;
}

static double seconds_near_the_top(plat_id player) {
    int ticks = 0;
    for (int tick = 0; tick < ticks_in(1); tick++) {
        step(1);
        ticks += !status_of(player).grounded && fabsf(velocity_of(player).y) < 119.9f;
    }
    return ticks * tick_time();
}

FORM_TEST(a_held_jump_hangs_at_its_top) {
    assert_near(seconds_near_the_top(jump_from_the_floor(hanging())), 2 * 120 / (GRAVITY * 0.5), 1.01 * tick_time());
}

FORM_TEST(a_jump_that_is_let_go_does_not_hang) {
    plat_id player = jump_from_the_floor(hanging());
    step(1);
    hold(player, 0, 0);
    assert_near(seconds_near_the_top(player), 2 * 120 / GRAVITY, 1.01 * tick_time());
}

FORM_TEST(jump_height_includes_the_hang_also_when_the_whole_jump_hangs) {
    const float heights[] = {64, 30, 5};
    for (int i = 0; i < COUNT(heights); i++) {
        restart();
        plat_tuning tuning = hanging();
        tuning.jump_height = heights[i];
        assert_rises(jump_from_the_floor(tuning), heights[i]);
    }
}

FORM_TEST(a_ceiling_ends_the_rise_with_one_head_bump) {
    plat_id roof = add_block(-32, 108, 64, 16), player = jump_from_the_floor(bare());
    assert_between(rise_to_peak(player), 20 - drop_in(tick_time()) - 0.01, 20.02);
    step_until_grounded(player);
    assert_int_equal(count_of(PLAT_EVENT_HEAD_BUMP), 1);
    assert_int_equal(last_event(PLAT_EVENT_HEAD_BUMP).other, roof);
    assert_near(last_event(PLAT_EVENT_HEAD_BUMP).speed, sqrt(2 * GRAVITY * (JUMP_HEIGHT - 20)), 0.1);
}

static plat_id jump_under_a_corner(double overlap, float corner_nudge) {
    add_block(12 - overlap, 108, 32, 16);
    plat_tuning tuning = bare();
    tuning.corner_nudge = corner_nudge;
    return jump_from_the_floor(tuning);
}

FORM_TEST(a_head_within_corner_nudge_of_a_corner_slips_round_it) {
    for (int overlap = 1; overlap <= 4; overlap += 3) {
        restart();
        plat_id player = jump_under_a_corner(overlap, 4);
        assert_rises(player, JUMP_HEIGHT);
        assert_at(left_of(player), -overlap);
        assert_int_equal(count_of(PLAT_EVENT_HEAD_BUMP), 0);
    }
}

static void assert_bumps_in_place(plat_id player) {
    assert_true(rise_to_peak(player) < 20.02);
    assert_at(left_of(player), 0);
}

FORM_TEST(a_head_further_in_than_corner_nudge_is_bumped) { assert_bumps_in_place(jump_under_a_corner(4.5, 4)); }
FORM_TEST(without_corner_nudge_any_corner_bumps) { assert_bumps_in_place(jump_under_a_corner(0.5, 0)); }

FORM_TEST(a_nudge_does_not_push_into_a_wall) {
    add_block(-17, 96, 16, 64);
    assert_bumps_in_place(jump_under_a_corner(3, 4));
}

FORM_TEST(a_fall_is_never_nudged_off_a_ledge) {
    add_block(11, FLOOR, 32, 16);
    plat_id player = add_player(0, 100, preset(PLAT_STYLE_CLASSIC));
    step_until_grounded(player);
    assert_rect(rect_of(player), 0, 144, 12, 16);
}

static plat_tuning with_air_jumps(int count) {
    plat_tuning tuning = bare();
    tuning.air_jumps = count;
    tuning.air_jump_height = 25;
    return tuning;
}

static void press_jump_again(plat_id player) {
    hold(player, 0, 0);
    hold(player, 0, JUMP);
}

FORM_TEST(air_jumps_rise_their_own_height_run_out_and_are_refilled_by_landing) {
    plat_id player = jump_from_the_floor(with_air_jumps(2));
    assert_rises(player, JUMP_HEIGHT);
    for (int left = 1; left >= 0; left--) {
        press_jump_again(player);
        assert_rises(player, 25);
        assert_int_equal(character_of(player).air_jumps, left);
    }
    press_jump_again(player);
    step_until_grounded(player);
    step(1);
    assert_int_equal(count_of(PLAT_EVENT_JUMP), 1);
    assert_int_equal(count_of(PLAT_EVENT_AIR_JUMP), 2);
    assert_int_equal(character_of(player).air_jumps, 2);
}

FORM_TEST(an_air_jump_cancels_a_fall) {
    plat_id player = add_player(0, 0, with_air_jumps(1));
    play(0.5);
    hold(player, 0, JUMP);
    assert_rises(player, 25);
}

FORM_TEST(a_coyote_jump_does_not_spend_an_air_jump) {
    add_block(0, FLOOR, 32, 16);
    plat_tuning tuning = with_air_jumps(1);
    tuning.coyote_time = 0.1f;
    plat_id player = stand_player(16, FLOOR, tuning);
    hold(player, 1, 0);
    step_until_airborne(player);
    hold(player, 1, JUMP);
    assert_rises(player, JUMP_HEIGHT);
    assert_int_equal(character_of(player).air_jumps, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(a_jump_rises_its_height_under_any_gravity),
        scene_test(a_jump_rises_its_height_under_a_gravity_scale),
        scene_test(plat_jump_gravity_gives_the_chosen_time_to_the_top),
        scene_test(a_jump_reports_itself_leaving_the_ground_and_landing),
        scene_test(holding_jump_never_repeats_it_in_any_style),
        scene_test(a_tap_between_two_ticks_is_not_lost),
        scene_test(letting_go_and_pressing_between_two_ticks_is_a_new_press),
        scene_test(coyote_time_lasts_exactly_its_ticks),
        scene_test(without_coyote_time_a_jump_needs_the_ground),
        scene_test(a_duration_rounds_to_the_nearest_tick),
        scene_test(a_jump_uses_up_coyote_time),
        scene_test(a_press_is_remembered_for_exactly_the_buffer_time),
        scene_test(without_a_buffer_a_press_in_the_air_is_forgotten),
        scene_test(the_coyote_and_buffer_timers_count_down_in_seconds),
        scene_test(letting_go_of_jump_cuts_the_rising_speed_once),
        scene_test(letting_go_of_jump_while_falling_changes_nothing),
        scene_test(a_buffered_tap_gives_a_short_jump),
        scene_test(fall_gravity_acts_on_the_way_down_alone),
        scene_test(a_fall_is_capped_at_fall_speed),
        scene_test(a_held_jump_hangs_at_its_top),
        scene_test(a_jump_that_is_let_go_does_not_hang),
        scene_test(jump_height_includes_the_hang_also_when_the_whole_jump_hangs),
        scene_test(a_ceiling_ends_the_rise_with_one_head_bump),
        scene_test(a_head_within_corner_nudge_of_a_corner_slips_round_it),
        scene_test(a_head_further_in_than_corner_nudge_is_bumped),
        scene_test(without_corner_nudge_any_corner_bumps),
        scene_test(a_nudge_does_not_push_into_a_wall),
        scene_test(a_fall_is_never_nudged_off_a_ledge),
        scene_test(air_jumps_rise_their_own_height_run_out_and_are_refilled_by_landing),
        scene_test(an_air_jump_cancels_a_fall),
        scene_test(a_coyote_jump_does_not_spend_an_air_jump),
    };
    return run_suite("jumping", tests);
}
