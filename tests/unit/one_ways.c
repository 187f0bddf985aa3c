/* One-way platforms: still, sloped and moving, and dropping through them. */
#include "scene/scene.h"

FORM_TEST(a_one_way_is_run_through_from_the_side_untouched) {
    add_floor();
    add_one_way(64, 152, 64);
    plat_tuning tuning = bare();
    tuning.step_height = 4;
    plat_id player = stand_player(0, FLOOR, tuning);
    hold(player, 1, 0);
    for (int tick = 1; tick <= ticks_in(1.5); tick++) {
        step(1);
        assert_rect(rect_of(player), RUN_SPEED * tick * tick_time(), 144, 12, 16);
        assert_false(status_of(player).wall_right || status_of(player).wall_left || status_of(player).ceiling);
    }
}

static plat_id jump_under_a_one_way(double top) {
    add_floor();
    add_one_way(64, top, 64);
    plat_id player = stand_player(80, FLOOR, bare());
    hold(player, 0, JUMP);
    return player;
}

FORM_TEST(a_jump_that_falls_short_of_a_one_way_gets_no_lift) {
    plat_id player = jump_under_a_one_way(94);
    assert_int_equal(step_until_grounded(player), ticks_in(32.0 / 60));
    assert_at(feet_of(player), FLOOR);
    assert_int_equal(count_of(PLAT_EVENT_HEAD_BUMP), 0);
}

FORM_TEST(a_jump_passes_up_through_a_one_way_and_lands_on_it) {
    const double tops[] = {140, FLOOR - JUMP_SPEED * 0.1 + drop_in(0.1)}; /* a tick ends exactly on the second */
    for (int i = 0; i < COUNT(tops); i++) {
        restart();
        plat_id player = jump_under_a_one_way(tops[i]);
        assert_rises(player, JUMP_HEIGHT);
        assert_int_equal(count_of(PLAT_EVENT_LAND), 0);
        step_until_grounded(player);
        assert_at(feet_of(player), tops[i]);
    }
}

FORM_TEST(a_rising_one_way_catches_a_falling_body) {
    plat_id lift = add_one_way(0, 160, 64), player = add_player(20, 150, bare());
    set_velocity(lift, 0, per_tick(-2));
    set_velocity(player, 0, per_tick(4));
    assert_int_equal(step_until_grounded(player), 2);
    step(28);
    assert_at(feet_of(player), 100);
    assert_int_equal(status_of(player).ground, lift);
}

FORM_TEST(a_one_way_that_rises_at_any_speed_picks_up_a_body_from_the_floor) {
    for (int speed = 1; speed <= 100; speed *= 10) {
        restart();
        add_floor();
        plat_id lift = add_one_way(0, 200, 64), player = stand_player(20, FLOOR, bare());
        set_velocity(lift, 0, per_tick(-speed));
        step(100 / speed);
        assert_at(feet_of(player), 100);
    }
}

FORM_TEST(a_one_way_that_sinks_or_passes_sideways_pushes_nothing) {
    add_floor();
    plat_id player = stand_player(20, FLOOR, bare());
    set_velocity(add_one_way(0, 100, 64), 0, 100);
    set_velocity(add_one_way(-80, 150, 64), 200, 0);
    play(1);
    assert_rect(rect_of(player), 20, 144, 12, 16);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_one_way_that_lifts_a_body_into_a_ceiling_never_pushes_it_inside) {
    add_block(0, 84, 64, 16);
    plat_id lift = add_one_way(0, 130, 64), player = stand_player(20, 130, bare());
    set_velocity(lift, 0, -60);
    for (int tick = 0; tick < ticks_in(1); tick++) {
        step(1);
        assert_true(head_of(player) >= 100 - tolerance());
        assert_at(left_of(player), 20);
    }
}

static plat_id add_one_way_ramp(void) {
    return add_ground((plat_vec[]){{0, 160}, {64, 96}}, 2, surface_of(PLAT_ONE_WAY, 0));
}

FORM_TEST(a_one_way_ramp_is_walked_up_from_the_floor_and_down_again) {
    add_floor();
    plat_id ramp = add_one_way_ramp(), player = stand_player(-30, FLOOR, bare());
    hold(player, 1, 0);
    play(0.5);
    assert_rect(rect_of(player), 30, 102, 12, 16);
    assert_int_equal(status_of(player).ground, ramp);
    hold(player, -1, 0);
    play(0.5);
    assert_rect(rect_of(player), -30, 144, 12, 16);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_one_way_ramp_is_walked_under_from_behind) {
    add_floor();
    add_one_way_ramp();
    plat_id player = stand_player(80, FLOOR, bare());
    hold(player, -1, 0);
    play(1);
    assert_rect(rect_of(player), -40, 144, 12, 16);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_one_way_ramp_is_jumped_through_and_landed_on) {
    add_floor();
    add_one_way_ramp();
    plat_id player = stand_player(28, FLOOR, bare());
    hold(player, 0, JUMP);
    assert_rises(player, JUMP_HEIGHT);
    step_until_grounded(player);
    assert_rect(rect_of(player), 28, 104, 12, 16);
}

FORM_TEST(down_and_jump_drops_through_just_the_one_way_underfoot) {
    const double gaps[] = {40, 8, 1};
    for (int i = 0; i < COUNT(gaps); i++) {
        restart();
        add_one_way(0, 100, 64);
        add_one_way(0, 100 + gaps[i], 64);
        plat_id player = stand_player(26, 100, preset(PLAT_STYLE_CLASSIC));
        hold(player, 0, DOWN | JUMP);
        play(1);
        assert_at(feet_of(player), 100 + gaps[i]);
        assert_int_equal(count_of(PLAT_EVENT_JUMP), 0);
    }
}

FORM_TEST(a_drop_passes_two_one_ways_that_are_both_underfoot) {
    add_floor();
    add_one_way(0, 100, 32);
    add_one_way(32, 100, 32);
    plat_id player = stand_player(26, 100, bare());
    hold(player, 0, DOWN | JUMP);
    play(1);
    assert_at(feet_of(player), FLOOR);
}

FORM_TEST(a_one_way_that_was_dropped_through_can_be_landed_on_again) {
    add_floor();
    add_one_way(0, 120, 64);
    plat_id player = stand_player(26, 120, bare());
    hold(player, 0, DOWN | JUMP);
    play(0.5);
    hold(player, 0, 0);
    hold(player, 0, JUMP);
    play(1);
    assert_at(feet_of(player), 120);
}

FORM_TEST(a_ramp_or_a_moving_one_way_can_be_dropped_through) {
    add_floor();
    add_one_way_ramp();
    plat_id players[] = {stand_player(28, 120, bare()), 0, 0};
    plat_id rising = add_one_way(100, 100, 64), sinking = add_one_way(200, 100, 64);
    players[1] = stand_player(120, 100, bare());
    players[2] = stand_player(220, 100, bare());
    set_velocity(rising, 0, -40);
    set_velocity(sinking, 0, 40);
    for (int i = 0; i < COUNT(players); i++) hold(players[i], 0, DOWN | JUMP);
    play(0.5);
    for (int i = 0; i < COUNT(players); i++) assert_at(feet_of(players[i]), FLOOR);
}

FORM_TEST(down_alone_does_not_drop) {
    add_one_way(0, 100, 64);
    plat_id player = stand_player(26, 100, bare());
    hold(player, 0, DOWN);
    play(0.5);
    assert_at(feet_of(player), 100);
}

FORM_TEST(where_there_is_no_dropping_down_and_jump_is_a_jump) {
    plat_surface bridge = surface_of(PLAT_ONE_WAY, 0);
    bridge.no_drop = true;
    add_box(rect(0, 100, 64, 4), bridge);
    add_block(100, 100, 64, 16);
    for (int left = 20; left <= 120; left += 100) {
        plat_id player = stand_player(left, 100, bare());
        hold(player, 0, DOWN | JUMP);
        assert_rises(player, JUMP_HEIGHT);
        step_until_grounded(player);
        assert_at(feet_of(player), 100);
    }
}

FORM_TEST(a_drop_leaves_no_coyote_jump) {
    add_one_way(0, 100, 64);
    plat_id player = stand_player(26, 100, preset(PLAT_STYLE_CLASSIC));
    hold(player, 0, DOWN | JUMP);
    step(1);
    hold(player, 0, 0);
    hold(player, 0, JUMP);
    play(0.3);
    assert_int_equal(count_of(PLAT_EVENT_JUMP), 0);
}

FORM_TEST(a_walk_along_a_one_way_goes_up_a_one_way_ramp_that_starts_on_it) {
    add_one_way(-64, 160, 256);
    add_one_way_ramp();
    plat_id player = stand_player(-30, 160, bare());
    hold(player, 1, 0);
    play(0.5);
    assert_rect(rect_of(player), 30, 102, 12, 16);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_bridge_of_joined_one_way_slopes_is_crossed_both_ways_at_any_speed) {
    const plat_vec bridge[] = {{0, 100},   {32, 100},  {64, 124},  {96, 132},
                               {128, 108}, {144, 124}, {176, 100}, {224, 100}};
    for (int i = 1; i < COUNT(bridge); i++) add_ground(&bridge[i - 1], 2, surface_of(PLAT_ONE_WAY, 0));
    for (int speed = 1; speed <= 100; speed *= 10) {
        plat_tuning tuning = bare();
        tuning.run_speed = per_tick(speed);
        plat_id player = stand_player(0, 100, tuning);
        for (int way = 1; way >= -1; way -= 2) {
            hold(player, way, 0);
            step(200 / speed);
            assert_rect(rect_of(player), 100 + 100 * way, 84, 12, 16);
        }
        assert_int_equal(event_count(), 0);
        plat_remove(world, player);
    }
}

FORM_TEST(a_solid_slope_is_walked_up_through_a_one_way_and_down_onto_it) {
    add_ramp(0, 160, 192, 64);
    add_one_way(-64, 128, 128);
    plat_id player = stand_player(4, 152, bare());
    hold(player, 1, 0);
    play(1);
    assert_rect(rect_of(player), 124, 76, 12, 16);
    hold(player, -1, 0);
    play(1);
    assert_rect(rect_of(player), 4, 112, 12, 16);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_body_half_on_solid_ground_cannot_drop) {
    add_one_way(0, 100, 32);
    add_block(32, 100, 32, 16);
    plat_id player = stand_player(22, 100, bare());
    hold(player, 0, DOWN | JUMP);
    assert_rises(player, JUMP_HEIGHT);
}

FORM_TEST(a_crouched_character_can_drop) {
    add_floor();
    add_one_way(0, 100, 64);
    plat_tuning tuning = bare();
    tuning.crouch_height = 8;
    plat_id player = stand_player(20, 100, tuning);
    hold(player, 0, DOWN);
    step(2);
    hold(player, 0, DOWN | JUMP);
    play(0.5);
    assert_at(feet_of(player), FLOOR);
}

FORM_TEST(a_one_way_is_no_wall_to_grip_or_jump_from) {
    add_box(rect(12, -64, 32, 256), surface_of(PLAT_ONE_WAY, 0));
    plat_id player = add_player(0, 0, preset(PLAT_STYLE_NINJA));
    step(2);
    hold(player, 0, JUMP);
    step(2);
    assert_int_equal(character_of(player).mode, PLAT_MODE_AIR);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_one_way_that_was_dropped_through_holds_again_after_an_air_jump) {
    add_one_way(0, 100, 64);
    plat_tuning tuning = bare();
    tuning.air_jumps = 1;
    tuning.air_jump_height = 40;
    plat_id player = stand_player(26, 100, tuning);
    hold(player, 0, DOWN | JUMP);
    play(0.1);
    hold(player, 0, 0);
    hold(player, 0, JUMP);
    play(1);
    assert_at(feet_of(player), 100);
}

FORM_TEST(a_one_way_ramp_that_moves_sideways_into_a_body_scoops_it_up) {
    add_floor();
    plat_id ramp = add_one_way_ramp(), player = stand_player(-30, FLOOR, bare());
    set_velocity(ramp, -60, 0);
    play(0.5);
    assert_int_equal(status_of(player).ground, ramp);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_rider_on_a_sinking_one_way_is_left_on_a_still_one) {
    plat_id lift = add_one_way(0, 100, 64), shelf = add_one_way(0, 130, 64), player = stand_player(20, 100, bare());
    set_velocity(lift, 0, per_tick(7));
    step(10);
    assert_at(feet_of(player), 130);
    assert_int_equal(status_of(player).ground, shelf);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(a_one_way_is_run_through_from_the_side_untouched),
        scene_test(a_jump_that_falls_short_of_a_one_way_gets_no_lift),
        scene_test(a_jump_passes_up_through_a_one_way_and_lands_on_it),
        scene_test(a_rising_one_way_catches_a_falling_body),
        scene_test(a_one_way_that_rises_at_any_speed_picks_up_a_body_from_the_floor),
        scene_test(a_one_way_that_sinks_or_passes_sideways_pushes_nothing),
        scene_test(a_one_way_that_lifts_a_body_into_a_ceiling_never_pushes_it_inside),
        scene_test(a_one_way_ramp_is_walked_up_from_the_floor_and_down_again),
        scene_test(a_one_way_ramp_is_walked_under_from_behind),
        scene_test(a_one_way_ramp_is_jumped_through_and_landed_on),
        scene_test(down_and_jump_drops_through_just_the_one_way_underfoot),
        scene_test(a_drop_passes_two_one_ways_that_are_both_underfoot),
        scene_test(a_one_way_that_was_dropped_through_can_be_landed_on_again),
        scene_test(a_ramp_or_a_moving_one_way_can_be_dropped_through),
        scene_test(down_alone_does_not_drop),
        scene_test(where_there_is_no_dropping_down_and_jump_is_a_jump),
        scene_test(a_drop_leaves_no_coyote_jump),
        scene_test(a_walk_along_a_one_way_goes_up_a_one_way_ramp_that_starts_on_it),
        scene_test(a_bridge_of_joined_one_way_slopes_is_crossed_both_ways_at_any_speed),
        scene_test(a_solid_slope_is_walked_up_through_a_one_way_and_down_onto_it),
        scene_test(a_body_half_on_solid_ground_cannot_drop),
        scene_test(a_crouched_character_can_drop),
        scene_test(a_one_way_is_no_wall_to_grip_or_jump_from),
        scene_test(a_one_way_that_was_dropped_through_holds_again_after_an_air_jump),
        scene_test(a_one_way_ramp_that_moves_sideways_into_a_body_scoops_it_up),
        scene_test(a_rider_on_a_sinking_one_way_is_left_on_a_still_one),
    };
    return run_suite("one_ways", tests);
}
