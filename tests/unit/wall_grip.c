/* Gripping a wall, sliding down it, and being pushed off. */
#include "scene/scene.h"

#define AT_WALL 88 /* left of a player who touches add_wall */

static plat_id add_wall_of(plat_surface surface) { return add_box(rect(100, -400, 16, 12000), surface); }
static plat_id add_wall(void) { return add_wall_of(surface_of(PLAT_SOLID, 0)); }

static plat_tuning gripping(float grip_time) {
    plat_tuning tuning = bare();
    tuning.grip_time = grip_time;
    return tuning;
}

static plat_id press_into_the_wall(plat_tuning tuning) {
    plat_id player = add_player(AT_WALL, 0, tuning);
    hold(player, 1, 0);
    return player;
}

static double gripped_drop(double seconds, double grip_time) { return GRAVITY * pow(seconds, 3) / (6 * grip_time); }

FORM_TEST(from_rest_the_drop_is_g_t_cubed_over_six_grip_times) {
    add_wall();
    for (int grip_time = 1; grip_time <= 4; grip_time *= 2) {
        plat_id player = press_into_the_wall(gripping((float)grip_time));
        for (int half = 1; half <= 2 * grip_time; half++) {
            play(0.5);
            assert_percent(feet_of(player), gripped_drop(half * 0.5, grip_time));
            assert_near(status_of(player).grip, 1 - half * 0.5 / grip_time, 0.001);
        }
        plat_remove(world, player);
    }
}

FORM_TEST(status_gives_the_grips_side_and_phase) {
    add_wall();
    plat_id player = add_player(AT_WALL - 4, 0, gripping(4));
    step(1);
    assert_true(status_of(player).grip_phase == PLAT_GRIP_READY && status_of(player).grip_side == 0);
    assert_near(status_of(player).grip, 1, 0);
    hold(player, 1, 0);
    play(0.2);
    assert_true(status_of(player).grip_phase == PLAT_GRIP_HOLDING && status_of(player).grip_side == 1);
    assert_int_equal(character_of(player).mode, PLAT_MODE_WALL);
    assert_false(status_of(player).grounded);
}

static double speed_after_a_catch(int seconds_held, double falling_speed) {
    plat_id player = press_into_the_wall(gripping(4));
    play(seconds_held);
    teleport(player, AT_WALL - 20, 0);
    step(1);
    teleport(player, AT_WALL, 0);
    set_velocity(player, 0, falling_speed);
    step(1);
    return velocity_of(player).y;
}

FORM_TEST(a_grip_catches_a_fall_in_proportion_to_what_is_left) {
    add_wall();
    for (int used = 0; used <= 3; used++)
        assert_near(speed_after_a_catch(used, 4000), 4000.0 * used / 4, (1000 + GRAVITY) * tick_time());
}

FORM_TEST(a_catch_just_after_letting_go_leaves_the_speed_that_holding_on_would_have) {
    add_wall();
    assert_near(speed_after_a_catch(1, 400), GRAVITY / (2 * 4), GRAVITY * tick_time());
}

FORM_TEST(a_catch_long_after_letting_go_is_in_plain_proportion) {
    add_wall();
    plat_id player = press_into_the_wall(gripping(4));
    play(1);
    hold(player, 0, 0);
    teleport(player, AT_WALL - 20, 0);
    play(0.5);
    const double worn = (1 + 0.25) / 4; /* it wore on for the first quarter second away */
    assert_near(status_of(player).grip, 1 - worn, tick_time());
    teleport(player, AT_WALL, 0);
    set_velocity(player, 0, 400);
    step(1);
    assert_near(velocity_of(player).y, 400 * worn, GRAVITY * tick_time());
}

FORM_TEST(a_grip_does_not_act_while_rising) {
    add_floor();
    add_wall();
    plat_id player = stand_player(AT_WALL, FLOOR, gripping(4));
    hold(player, 1, JUMP);
    assert_rises(player, JUMP_HEIGHT);
    assert_near(status_of(player).grip, 1, tick_time() / 4 + 0.001);
}

FORM_TEST(tapping_toward_a_wall_neither_hovers_nor_refills_the_grip) {
    add_wall();
    plat_id player = press_into_the_wall(gripping(2));
    float grip = 1;
    for (int tick = 0; tick < ticks_in(3); tick++) {
        hold(player, tick % 4 == 3 ? -1 : 1, 0);
        step(1);
        assert_true(status_of(player).grip <= grip);
        grip = status_of(player).grip;
    }
    assert_true(grip < 0.5f);
    assert_true(feet_of(player) > gripped_drop(1, 2));
}

static plat_tuning tiring(void) {
    plat_tuning tuning = gripping(0.5f);
    tuning.push_off_time = 0.5f;
    tuning.push_off_accel = 40;
    tuning.wall_jump_speed = 300;
    tuning.wall_jump_reach = 8;
    tuning.coyote_time = tuning.buffer_time = tuning.wall_coyote_time = 0.2f;
    return tuning;
}

FORM_TEST(a_dead_grip_pushes_off_for_push_off_time_whatever_is_steered) {
    add_wall();
    plat_id player = press_into_the_wall(tiring());
    play(0.8);
    assert_true(status_of(player).grip_phase == PLAT_GRIP_PUSH_OFF && character_of(player).mode == PLAT_MODE_PUSH_OFF);
    assert_near(character_of(player).mode_time, 0.2, 1.01 * tick_time());
    assert_near(velocity_of(player).x, -40 * 0.3, 41 * tick_time());
    assert_near(left_of(player), AT_WALL - 40 * 0.3 * 0.3 / 2, 13 * tick_time());
    play(0.4);
    assert_int_equal(status_of(player).grip_phase, PLAT_GRIP_SPENT);
    assert_at(left_of(player), AT_WALL);
}

FORM_TEST(push_off_time_alone_turns_the_push_on) {
    add_wall();
    plat_tuning tuning = gripping(0.5f);
    tuning.push_off_time = 0.5f;
    plat_id player = press_into_the_wall(tuning);
    play(0.9);
    assert_true(left_of(player) < AT_WALL - 0.5);
}

FORM_TEST(a_dead_grip_gives_no_jump_by_reach_coyote_or_buffer_then_or_later) {
    add_wall();
    plat_id player = press_into_the_wall(tiring());
    play(0.5);
    for (int tick = 0; tick < ticks_in(1.5); tick++) {
        hold(player, 1, 0);
        hold(player, 1, JUMP);
        step(1);
    }
    assert_true(status_of(player).wall_right);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_spent_grip_does_not_slow_a_fall) {
    add_wall();
    plat_id player = press_into_the_wall(tiring());
    play(1.2);
    double speed = velocity_of(player).y;
    play(0.2);
    assert_near(velocity_of(player).y, speed + GRAVITY * 0.2, 0.05);
}

FORM_TEST(the_ground_refills_the_grip) {
    add_wall();
    add_floor();
    plat_id player = press_into_the_wall(tiring());
    step_until_grounded(player);
    step(1);
    assert_near(status_of(player).grip, 1, 0);
    assert_int_equal(status_of(player).grip_phase, PLAT_GRIP_READY);
}

FORM_TEST(the_opposite_wall_refills_the_grip) {
    add_wall();
    add_block(66, -400, 16, 12000);
    plat_id player = press_into_the_wall(gripping(2));
    play(1);
    hold(player, -1, 0);
    play(0.1);
    assert_between(status_of(player).grip, 0.95, 1);
    assert_int_equal(status_of(player).grip_side, -1);
}

FORM_TEST(wall_needs_press_decides_whether_touching_is_enough) {
    add_wall();
    plat_tuning tuning = gripping(1);
    tuning.wall_needs_press = false;
    plat_id touching = add_player(AT_WALL, 0, tuning);
    tuning.wall_needs_press = true;
    plat_id idle = add_player(AT_WALL, 0, tuning), pressing = press_into_the_wall(tuning);
    play(0.5);
    assert_percent(feet_of(touching), gripped_drop(0.5, 1));
    assert_percent(feet_of(pressing), gripped_drop(0.5, 1));
    assert_at(feet_of(idle), drop_in(0.5));
}

FORM_TEST(a_no_grip_wall_gives_no_grip_slide_or_jump) {
    plat_surface glass = surface_of(PLAT_SOLID, 0);
    glass.no_grip = true;
    add_wall_of(glass);
    plat_id player = press_into_the_wall(tiring());
    play(0.2);
    hold(player, 1, JUMP);
    play(0.2);
    assert_rect(rect_of(player), AT_WALL, drop_in(0.4) - 16, 12, 16);
}

static plat_tuning sliding(void) {
    plat_tuning tuning = bare();
    tuning.wall_slide_speed = 60;
    return tuning;
}

FORM_TEST(a_wall_slide_caps_the_fall_for_as_long_as_the_wall_lasts) {
    add_block(100, -16, 16, 128);
    plat_id player = press_into_the_wall(sliding());
    play(2);
    assert_near(velocity_of(player).y, 60, 0.01);
    assert_int_equal(character_of(player).mode, PLAT_MODE_WALL);
    while (head_of(player) <= 112) step(1);
    double speed = velocity_of(player).y;
    play(0.1);
    assert_near(velocity_of(player).y, speed + GRAVITY * 0.1, 0.05);
    assert_int_equal(character_of(player).mode, PLAT_MODE_AIR);
}

FORM_TEST(the_slides_cap_grows_as_the_grip_fades) {
    add_wall();
    plat_tuning tuning = sliding();
    tuning.grip_time = 4;
    tuning.wall_slide_gain = 80;
    plat_id player = press_into_the_wall(tuning);
    for (int second = 1; second <= 3; second++) {
        play(1);
        assert_near(velocity_of(player).y, 60 + 80 * second / 4.0, 21 * tick_time());
    }
}

FORM_TEST(a_wall_never_refills_ground_coyote_time) {
    add_wall();
    add_block(0, 0, 32, 16);
    plat_tuning tunings[] = {bare(), sliding(), gripping(4)};
    for (int i = 0; i < COUNT(tunings); i++) {
        tunings[i].coyote_time = 0.1f;
        plat_id player = stand_player(20, 0, tunings[i]);
        hold(player, 1, 0);
        play(0.7);
        assert_true(status_of(player).wall_right);
        hold(player, 1, JUMP);
        step(2);
        assert_int_equal(count_of(PLAT_EVENT_JUMP) + count_of(PLAT_EVENT_WALL_JUMP), 0);
        assert_true(velocity_of(player).y >= 0);
    }
}

FORM_TEST(the_ninja_preset_grips_on_touch_for_four_playable_seconds_that_speed_up) {
    add_wall();
    plat_id player = add_player(AT_WALL, 0, preset(PLAT_STYLE_NINJA));
    double speed = 0;
    for (int tenth = 3; tenth < 40; tenth += 9) {
        play(tenth == 3 ? 0.3 : 0.9);
        assert_int_equal(status_of(player).grip_phase, PLAT_GRIP_HOLDING);
        assert_true(velocity_of(player).y > speed);
        speed = velocity_of(player).y;
    }
    assert_between(feet_of(player), 16, 16 * 20);
    play(0.5);
    assert_int_equal(status_of(player).grip_phase, PLAT_GRIP_PUSH_OFF);
    play(0.2);
    assert_int_equal(status_of(player).grip_phase, PLAT_GRIP_SPENT);
}

FORM_TEST(a_grip_stays_with_a_wall_that_moves_toward_the_character) {
    plat_id wall = add_block(100, -64, 16, 256), player = press_into_the_wall(gripping(4));
    set_velocity(wall, -30, 0);
    play(0.5);
    assert_at(left_of(player), AT_WALL - 15);
    assert_percent(feet_of(player), gripped_drop(0.5, 4));
}

FORM_TEST(a_grip_is_unbroken_down_a_wall_of_separate_boxes) {
    for (int i = -1; i < 20; i++) add_block(100, 16.0 * i, 16, 16);
    plat_id player = press_into_the_wall(gripping(2));
    play(1);
    assert_percent(feet_of(player), gripped_drop(1, 2));
}

FORM_TEST(a_grip_stays_with_a_wall_that_moves_away_while_it_is_pressed_into) {
    plat_id wall = add_block(100, -64, 16, 256), player = press_into_the_wall(gripping(4));
    play(0.1);
    set_velocity(wall, 30, 0);
    play(0.4);
    assert_at(left_of(player), AT_WALL + 12);
    assert_percent(feet_of(player), gripped_drop(0.5, 4));
}

FORM_TEST(a_steep_slope_is_no_wall_to_grip) {
    add_incline(65, 1);
    plat_id player = add_player(0, 0, gripping(4));
    hold(player, -1, 0);
    play(0.3);
    assert_int_equal(character_of(player).mode, PLAT_MODE_AIR);
    assert_true(feet_of(player) > drop_in(0.3) / 2);
}

FORM_TEST(the_opposite_wall_ends_a_push_off) {
    add_wall();
    add_block(71, -400, 16, 12000);
    plat_id player = add_player(AT_WALL, 0, tiring());
    play(0.9);
    assert_true(status_of(player).grip_phase == PLAT_GRIP_HOLDING && status_of(player).grip_side == -1);
}

FORM_TEST(a_dead_grip_ends_even_a_long_ground_coyote_time) {
    add_wall();
    plat_tuning tuning = tiring();
    tuning.coyote_time = 3;
    plat_id ledge = add_block(68, 0, 32, 16), player = stand_player(AT_WALL, 0, tuning);
    plat_remove(world, ledge);
    play(1.2);
    hold(player, 0, JUMP);
    step(1);
    assert_int_equal(count_of(PLAT_EVENT_JUMP), 0);
}

FORM_TEST(a_grip_that_is_let_go_of_and_taken_again_gives_no_more_than_grip_time) {
    add_wall();
    plat_tuning tuning = tiring();
    tuning.wall_needs_press = true;
    plat_id player = add_player(AT_WALL, 0, tuning);
    for (int tick = 0; tick < ticks_in(1.2); tick++) {
        hold(player, tick % 2 ? 0 : 1, 0);
        step(1);
    }
    assert_near(status_of(player).grip, 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(from_rest_the_drop_is_g_t_cubed_over_six_grip_times),
        scene_test(status_gives_the_grips_side_and_phase),
        scene_test(a_grip_catches_a_fall_in_proportion_to_what_is_left),
        scene_test(a_catch_just_after_letting_go_leaves_the_speed_that_holding_on_would_have),
        scene_test(a_catch_long_after_letting_go_is_in_plain_proportion),
        scene_test(a_grip_does_not_act_while_rising),
        scene_test(tapping_toward_a_wall_neither_hovers_nor_refills_the_grip),
        scene_test(a_dead_grip_pushes_off_for_push_off_time_whatever_is_steered),
        scene_test(push_off_time_alone_turns_the_push_on),
        scene_test(a_dead_grip_gives_no_jump_by_reach_coyote_or_buffer_then_or_later),
        scene_test(a_spent_grip_does_not_slow_a_fall),
        scene_test(the_ground_refills_the_grip),
        scene_test(the_opposite_wall_refills_the_grip),
        scene_test(wall_needs_press_decides_whether_touching_is_enough),
        scene_test(a_no_grip_wall_gives_no_grip_slide_or_jump),
        scene_test(a_wall_slide_caps_the_fall_for_as_long_as_the_wall_lasts),
        scene_test(the_slides_cap_grows_as_the_grip_fades),
        scene_test(a_wall_never_refills_ground_coyote_time),
        scene_test(the_ninja_preset_grips_on_touch_for_four_playable_seconds_that_speed_up),
        scene_test(a_grip_stays_with_a_wall_that_moves_toward_the_character),
        scene_test(a_grip_is_unbroken_down_a_wall_of_separate_boxes),
        scene_test(a_grip_stays_with_a_wall_that_moves_away_while_it_is_pressed_into),
        scene_test(a_steep_slope_is_no_wall_to_grip),
        scene_test(the_opposite_wall_ends_a_push_off),
        scene_test(a_dead_grip_ends_even_a_long_ground_coyote_time),
        scene_test(a_grip_that_is_let_go_of_and_taken_again_gives_no_more_than_grip_time),
    };
    return run_suite("wall_grip", tests);
}
