/* Running: acceleration, braking, turning, boosts, friction and steps. */
#include "scene/scene.h"

/* Every rate differs, so that a test can tell which one acted. */
static plat_tuning gradual(void) {
    plat_tuning tuning = bare();
    tuning.ground_accel = 400;
    tuning.ground_brake = 500;
    tuning.ground_turn = 600;
    tuning.ground_decay = 200;
    tuning.air_accel = 150;
    tuning.air_brake = 50;
    tuning.air_turn = 250;
    tuning.air_decay = 100;
    return tuning;
}

static double acceleration_of(plat_id player, double speed, double move) {
    set_velocity(player, speed, 0);
    hold(player, move, 0);
    play(0.1);
    return (velocity_of(player).x - speed) / 0.1;
}

static void assert_rates(plat_id player, double accel, double brake, double turn, double decay) {
    assert_percent(acceleration_of(player, 0, 1), accel);
    assert_percent(acceleration_of(player, 100, 0), -brake);
    assert_percent(acceleration_of(player, 100, -1), -turn);
    assert_percent(acceleration_of(player, 300, 1), -decay);
}

FORM_TEST(the_ground_has_its_own_four_rates) {
    add_floor();
    assert_rates(stand_player(0, FLOOR, gradual()), 400, 500, 600, 200);
}

FORM_TEST(the_air_has_its_own_four_rates) { assert_rates(add_player(0, 0, gradual()), 150, 50, 250, 100); }

FORM_TEST(ground_friction_scales_all_four_rates) {
    const float frictions[] = {0.1f, 1.5f};
    for (int i = 0; i < COUNT(frictions); i++) {
        restart();
        plat_surface surface = surface_of(PLAT_SOLID, 0);
        double friction = surface.friction = frictions[i];
        add_floor_of(surface);
        assert_rates(stand_player(0, FLOOR, gradual()), 400 * friction, 500 * friction, 600 * friction, 200 * friction);
    }
}

FORM_TEST(a_run_reaches_its_cap_and_stays_there) {
    add_floor();
    plat_id player = stand_player(0, FLOOR, gradual());
    hold(player, 1, 0);
    play(1);
    assert_near(velocity_of(player).x, RUN_SPEED, 0.01);
    assert_near(left_of(player), RUN_SPEED - RUN_SPEED * RUN_SPEED / (2 * 400), 0.05);
}

FORM_TEST(braking_stops_in_v_squared_over_2a_and_does_not_reverse) {
    add_floor();
    plat_id player = stand_player(0, FLOOR, gradual());
    set_velocity(player, 100, 0);
    play(1);
    assert_near(left_of(player), 100.0 * 100 / (2 * 500), 0.05);
    assert_vec(velocity_of(player), 0, 0, 0);
}

FORM_TEST(a_boost_decays_to_the_run_speed_and_no_further) {
    add_floor();
    plat_id player = stand_player(0, FLOOR, gradual());
    set_velocity(player, 300, 0);
    hold(player, 1, 0);
    play(1.5);
    assert_near(velocity_of(player).x, RUN_SPEED, 0.01);
}

FORM_TEST(a_bare_run_starts_turns_and_stops_at_once) {
    add_floor();
    const double moves[] = {1, -1, 0, 0.25};
    plat_id players[] = {stand_player(0, FLOOR, bare()), add_player(0, -1000, bare())};
    for (int i = 0; i < COUNT(players); i++)
        for (int m = 0; m < COUNT(moves); m++) {
            double before = left_of(players[i]);
            hold(players[i], moves[m], 0);
            step(1);
            assert_at(left_of(players[i]) - before, moves[m] * RUN_SPEED * tick_time());
        }
}

FORM_TEST(facing_follows_the_last_direction_held) {
    plat_id player = add_player(0, 0, bare());
    for (int side = -1; side <= 1; side += 2) {
        hold(player, side, 0);
        step(1);
        hold(player, 0, 0);
        step(1);
        assert_int_equal(character_of(player).facing, side);
    }
}

FORM_TEST(a_wall_takes_away_the_speed_of_a_run) {
    add_floor();
    add_block(100, 96, 16, 64);
    plat_id player = stand_player(0, FLOOR, gradual());
    hold(player, 1, 0);
    play(2);
    assert_at(left_of(player), 88);
    assert_near(velocity_of(player).x, 0, 0);
}

FORM_TEST(tuning_changes_during_play_for_one_character_alone) {
    add_floor();
    plat_tuning tuning = bare();
    plat_id changed = stand_player(0, FLOOR, tuning), twin = stand_player(0, FLOOR, tuning);
    hold(changed, 1, 0);
    hold(twin, 1, 0);
    play(0.5);
    tuning.run_speed = 40;
    retune(changed, tuning);
    play(0.5);
    assert_at(left_of(changed), 60 + 20);
    assert_at(left_of(twin), 120);
    assert_near(length_out(plat_get_tuning(world, changed).run_speed), 40, 0.001);
}

static plat_id run_with_step_height(double feet, float step_height) {
    plat_tuning tuning = bare();
    tuning.step_height = step_height;
    plat_id player = stand_player(0, feet, tuning);
    hold(player, 1, 0);
    play(1);
    return player;
}

FORM_TEST(a_ledge_within_step_height_is_walked_over_at_full_speed) {
    add_floor();
    add_block(48, 156, 32, 4);
    plat_id player = run_with_step_height(FLOOR, 4);
    assert_rect(rect_of(player), RUN_SPEED, 144, 12, 16);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_ledge_above_step_height_is_a_wall) {
    add_floor();
    add_block(48, 155.5, 32, 4.5);
    assert_at(left_of(run_with_step_height(FLOOR, 4)), 36);
}

FORM_TEST(a_drop_deeper_than_step_height_is_a_fall) {
    add_floor();
    add_block(0, 155, 32, 5);
    run_with_step_height(155, 4);
    assert_int_equal(count_of(PLAT_EVENT_LEAVE_GROUND), 1);
    assert_int_equal(count_of(PLAT_EVENT_LAND), 1);
}

FORM_TEST(a_step_with_no_headroom_is_a_wall) {
    add_floor();
    add_block(48, 156, 32, 4);
    add_block(0, 126, 96, 16);
    plat_id player = run_with_step_height(FLOOR, 4);
    assert_rect(rect_of(player), 36, 144, 12, 16);
}

FORM_TEST(stairs_are_climbed_without_leaving_the_ground) {
    add_floor();
    for (int stair = 1; stair <= 8; stair++) add_block(16 + 4.0 * stair, FLOOR - 3.0 * stair, 160, 3);
    plat_id player = run_with_step_height(FLOOR, 3);
    assert_rect(rect_of(player), RUN_SPEED, 120, 12, 16);
    assert_int_equal(event_count(), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(the_ground_has_its_own_four_rates),
        scene_test(the_air_has_its_own_four_rates),
        scene_test(ground_friction_scales_all_four_rates),
        scene_test(a_run_reaches_its_cap_and_stays_there),
        scene_test(braking_stops_in_v_squared_over_2a_and_does_not_reverse),
        scene_test(a_boost_decays_to_the_run_speed_and_no_further),
        scene_test(a_bare_run_starts_turns_and_stops_at_once),
        scene_test(facing_follows_the_last_direction_held),
        scene_test(a_wall_takes_away_the_speed_of_a_run),
        scene_test(tuning_changes_during_play_for_one_character_alone),
        scene_test(a_ledge_within_step_height_is_walked_over_at_full_speed),
        scene_test(a_ledge_above_step_height_is_a_wall),
        scene_test(a_drop_deeper_than_step_height_is_a_fall),
        scene_test(a_step_with_no_headroom_is_a_wall),
        scene_test(stairs_are_climbed_without_leaving_the_ground),
    };
    return run_suite("running", tests);
}
