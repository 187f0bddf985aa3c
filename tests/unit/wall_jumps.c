/* Jumping off walls. */
#include "scene/scene.h"

#define AT_WALL 88     /* left of a player who touches add_wall */
#define KICK_SPEED 300 /* px/s */

static plat_id add_wall(void) { return add_block(100, -2000, 16, 4000); }

static plat_tuning kicking(void) {
    plat_tuning tuning = bare();
    tuning.wall_jump_speed = KICK_SPEED;
    return tuning;
}

static void press_jump(plat_id player, double move) {
    hold(player, move, 0);
    hold(player, move, JUMP);
    step(1);
}

static void assert_kicked_off(plat_id player, int away, double degrees) {
    assert_vec(velocity_of(player), away * KICK_SPEED * cos(degrees * DEGREE),
               -KICK_SPEED * sin(degrees * DEGREE) + GRAVITY * tick_time(), 0.1);
}

FORM_TEST(a_wall_jump_leaves_at_its_speed_and_angle) {
    plat_id wall = add_wall();
    for (int degrees = 15; degrees <= 75; degrees += 30) {
        plat_tuning tuning = kicking();
        tuning.wall_jump_angle = (float)degrees;
        plat_id player = add_player(AT_WALL, 0, tuning);
        play(0.2);
        forget_events();
        press_jump(player, 1);
        assert_kicked_off(player, -1, degrees);
        assert_int_equal(event_count(), 1);
        assert_event(0, PLAT_EVENT_WALL_JUMP, wall);
        assert_vec(event_at(0).normal, -1, 0, 0);
        assert_int_equal(character_of(player).facing, -1);
    }
}

FORM_TEST(steering_is_locked_for_wall_jump_lock) {
    add_wall();
    plat_tuning tuning = kicking();
    tuning.wall_jump_lock = 0.2f;
    plat_id player = add_player(AT_WALL, 0, tuning);
    press_jump(player, 1);
    assert_near(character_of(player).steer_lock, 0.2, 1.01 * tick_time());
    step(ticks_in(0.2) - 1);
    assert_near(velocity_of(player).x, -KICK_SPEED * cos(45 * DEGREE), 0.1);
    step(2);
    assert_near(velocity_of(player).x, RUN_SPEED, 0.01);
}

static void assert_angle_after_a_ground_jump(double delay, double degrees) {
    add_floor();
    add_wall();
    plat_tuning tuning = kicking();
    tuning.chain_time = 0.2f;
    tuning.chain_angle = 70;
    plat_id player = stand_player(AT_WALL, FLOOR, tuning);
    hold(player, 1, JUMP);
    play(delay);
    assert_near(character_of(player).chain, fmax(0, 0.2 - delay), 1.01 * tick_time());
    press_jump(player, 1);
    assert_kicked_off(player, -1, degrees);
}

FORM_TEST(a_wall_jump_soon_after_another_jump_leaves_at_chain_angle) { assert_angle_after_a_ground_jump(0.1, 70); }
FORM_TEST(a_wall_jump_after_chain_time_leaves_at_the_usual_angle) { assert_angle_after_a_ground_jump(0.3, 45); }

static int wall_jumps_from(double gap, float reach) {
    plat_tuning tuning = kicking();
    tuning.wall_jump_reach = reach;
    forget_events();
    press_jump(add_player(AT_WALL - gap, 0, tuning), 0);
    return count_of(PLAT_EVENT_WALL_JUMP);
}

FORM_TEST(a_wall_within_reach_can_be_jumped_from) {
    add_wall();
    assert_int_equal(wall_jumps_from(2.9, 3), 1);
    assert_int_equal(wall_jumps_from(3.1, 3), 0);
    assert_int_equal(wall_jumps_from(0.1, 0), 0);
}

static int wall_jumps_after_letting_go(int ticks_off) {
    plat_tuning tuning = kicking();
    tuning.wall_jump_reach = 0;
    tuning.wall_coyote_time = 0.1f;
    plat_id player = add_player(AT_WALL, 0, tuning);
    step(2);
    hold(player, -1, 0);
    step(ticks_off);
    assert_near(character_of(player).wall_coyote, 0.1 - ticks_off * tick_time(), 1.01 * tick_time());
    forget_events();
    press_jump(player, -1);
    return count_of(PLAT_EVENT_WALL_JUMP);
}

FORM_TEST(a_wall_has_its_own_coyote_time) {
    add_wall();
    assert_int_equal(wall_jumps_after_letting_go(ticks_in(0.1)), 1);
    assert_int_equal(wall_jumps_after_letting_go(ticks_in(0.1) + 1), 0);
}

FORM_TEST(a_wall_jump_uses_up_wall_coyote_time) {
    add_wall();
    plat_tuning tuning = kicking();
    tuning.wall_jump_reach = 0;
    tuning.wall_coyote_time = 0.3f;
    plat_id player = add_player(AT_WALL, 0, tuning);
    step(2);
    press_jump(player, 0);
    press_jump(player, 0);
    assert_int_equal(count_of(PLAT_EVENT_WALL_JUMP), 1);
}

FORM_TEST(a_buffered_press_fires_on_reaching_a_wall) {
    add_wall();
    plat_tuning tuning = kicking();
    tuning.buffer_time = 0.2f;
    plat_id player = add_player(AT_WALL - 12, 0, tuning);
    press_jump(player, 1);
    assert_int_equal(event_count(), 0);
    play(1);
    assert_int_equal(count_of(PLAT_EVENT_WALL_JUMP), 1);
}

FORM_TEST(on_the_floor_against_a_wall_a_jump_has_no_kick) {
    add_floor();
    add_wall();
    plat_tuning tunings[] = {kicking(), preset(PLAT_STYLE_NINJA), preset(PLAT_STYLE_MOMENTUM)};
    for (int i = 0; i < COUNT(tunings); i++) {
        plat_id player = stand_player(AT_WALL, FLOOR, tunings[i]);
        hold(player, 1, JUMP);
        assert_rises(player, tunings[i].jump_height);
        assert_at(left_of(player), AT_WALL);
        assert_int_equal(count_of(PLAT_EVENT_WALL_JUMP), 0);
    }
}

FORM_TEST(a_wall_jump_is_taken_before_an_air_jump) {
    add_wall();
    plat_tuning tuning = kicking();
    tuning.air_jumps = 1;
    plat_id player = add_player(AT_WALL, 0, tuning);
    press_jump(player, 1);
    assert_kicked_off(player, -1, 45);
    assert_int_equal(character_of(player).air_jumps, 1);
}

static plat_tuning climbing(float cost) {
    plat_tuning tuning = kicking();
    tuning.wall_jump_angle = 80;
    tuning.wall_jump_lock = 0.1f;
    tuning.grip_time = 4;
    tuning.wall_jump_cost = cost;
    return tuning;
}

/* Steers back to the wall on the right, or across a shaft, and jumps whenever it touches. */
static plat_id climb_for_two_seconds(plat_tuning tuning, bool across) {
    plat_id player = add_player(AT_WALL, 0, tuning);
    int toward = 1;
    for (int tick = 0; tick < ticks_in(2); tick++) {
        plat_status status = status_of(player);
        bool touching = status.wall_left || status.wall_right;
        if (touching && across) toward = status.wall_left ? 1 : -1;
        hold(player, toward, touching ? JUMP : 0);
        step(1);
    }
    return player;
}

FORM_TEST(with_no_cost_one_wall_can_be_climbed) {
    add_wall();
    assert_true(feet_of(climb_for_two_seconds(climbing(0), false)) < -100);
}

FORM_TEST(wall_jump_cost_limits_the_jumps_from_one_wall) {
    add_wall();
    climb_for_two_seconds(climbing(1), false);
    assert_int_equal(count_of(PLAT_EVENT_WALL_JUMP), 1);
    forget_events();
    climb_for_two_seconds(climbing(0.4f), false);
    assert_int_equal(count_of(PLAT_EVENT_WALL_JUMP), 3);
}

FORM_TEST(two_facing_walls_can_be_climbed_at_any_cost) {
    add_wall();
    add_block(60, -2000, 16, 4000);
    assert_true(feet_of(climb_for_two_seconds(climbing(1), true)) < -100);
}

FORM_TEST(a_wall_jump_from_within_reach_names_its_wall) {
    plat_id wall = add_box(rect(100, -64, 16, 128), surface_of(PLAT_SOLID, 5));
    assert_int_equal(wall_jumps_from(2, 3), 1);
    assert_true(last_event(PLAT_EVENT_WALL_JUMP).other == wall && last_event(PLAT_EVENT_WALL_JUMP).tag == 5);
}

FORM_TEST(the_wall_just_left_is_in_reach_again_only_after_the_lock) {
    add_wall();
    plat_tuning tuning = kicking();
    tuning.wall_jump_reach = 100;
    tuning.wall_jump_lock = 0.2f;
    plat_id player = add_player(AT_WALL, 0, tuning);
    for (int tick = 0; tick < ticks_in(0.2); tick++) {
        press_jump(player, 1);
        assert_int_equal(character_of(player).facing, -1);
    }
    assert_int_equal(count_of(PLAT_EVENT_WALL_JUMP), 1);
    press_jump(player, 1);
    assert_int_equal(count_of(PLAT_EVENT_WALL_JUMP), 2);
}

FORM_TEST(a_wall_jump_from_within_reach_costs_that_walls_grip) {
    add_wall();
    plat_tuning tuning = climbing(0.25f);
    tuning.wall_jump_reach = 3;
    plat_id player = add_player(AT_WALL - 2, 0, tuning);
    press_jump(player, 0);
    assert_near(status_of(player).grip, 0.75, 0.001);
    assert_int_equal(status_of(player).grip_side, 1);
}

FORM_TEST(a_launch_gives_the_steering_back) {
    add_wall();
    plat_id player = add_player(AT_WALL, 0, kicking());
    press_jump(player, -1);
    launch(player, 0, -100);
    step(1);
    assert_near(velocity_of(player).x, -RUN_SPEED, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(a_wall_jump_leaves_at_its_speed_and_angle),
        scene_test(steering_is_locked_for_wall_jump_lock),
        scene_test(a_wall_jump_soon_after_another_jump_leaves_at_chain_angle),
        scene_test(a_wall_jump_after_chain_time_leaves_at_the_usual_angle),
        scene_test(a_wall_within_reach_can_be_jumped_from),
        scene_test(a_wall_has_its_own_coyote_time),
        scene_test(a_wall_jump_uses_up_wall_coyote_time),
        scene_test(a_buffered_press_fires_on_reaching_a_wall),
        scene_test(on_the_floor_against_a_wall_a_jump_has_no_kick),
        scene_test(a_wall_jump_is_taken_before_an_air_jump),
        scene_test(with_no_cost_one_wall_can_be_climbed),
        scene_test(wall_jump_cost_limits_the_jumps_from_one_wall),
        scene_test(two_facing_walls_can_be_climbed_at_any_cost),
        scene_test(a_wall_jump_from_within_reach_names_its_wall),
        scene_test(the_wall_just_left_is_in_reach_again_only_after_the_lock),
        scene_test(a_wall_jump_from_within_reach_costs_that_walls_grip),
        scene_test(a_launch_gives_the_steering_back),
    };
    return run_suite("wall_jumps", tests);
}
