/* Ladders. */
#include "scene/scene.h"

#define CLIMB_SPEED 60 /* px/s */
#define LADDER_TOP 96

static plat_tuning climbing(void) {
    plat_tuning tuning = bare();
    tuning.climb_speed = CLIMB_SPEED;
    return tuning;
}

static plat_id add_ladder(void) {
    add_floor();
    return add_box(rect(32, LADDER_TOP, 16, 64), surface_of(PLAT_LADDER, 0));
}

static plat_id climb_half_way(plat_tuning tuning) {
    plat_id player = stand_player(34, FLOOR, tuning);
    hold(player, 0, UP);
    play(0.5);
    hold(player, 0, 0);
    return player;
}

FORM_TEST(up_climbs_at_climb_speed_and_letting_go_hangs_still) {
    add_ladder();
    plat_id player = climb_half_way(climbing());
    play(0.5);
    assert_rect(rect_of(player), 34, 114, 12, 16);
    assert_int_equal(character_of(player).mode, PLAT_MODE_LADDER);
    assert_false(status_of(player).grounded);
}

FORM_TEST(without_climb_speed_or_a_ladder_up_does_nothing) {
    add_ladder();
    assert_at(feet_of(climb_half_way(bare())), FLOOR);
    plat_id beside = stand_player(0, FLOOR, climbing());
    hold(beside, 0, UP);
    play(0.5);
    assert_at(feet_of(beside), FLOOR);
}

FORM_TEST(a_ladder_does_not_block_a_run_or_a_jump) {
    add_ladder();
    plat_id runner = stand_player(0, FLOOR, climbing()), jumper = stand_player(34, FLOOR, climbing());
    plat_tuning low = climbing();
    low.jump_height = 40;
    retune(jumper, low);
    hold(runner, 1, 0);
    hold(jumper, 0, JUMP);
    play(1);
    assert_at(left_of(runner), RUN_SPEED);
    assert_at(feet_of(jumper), FLOOR); /* only the top holds, not each tile of the ladder */
}

FORM_TEST(a_climb_ends_standing_on_the_top) {
    plat_id ladder = add_ladder(), player = stand_player(34, FLOOR, climbing());
    hold(player, 0, UP);
    for (int tick = 0; tick < ticks_in(1.5); tick++) {
        step(1);
        assert_true(feet_of(player) > LADDER_TOP - tolerance());
    }
    assert_at(feet_of(player), LADDER_TOP);
    assert_int_equal(status_of(player).ground, ladder);
    assert_int_equal(character_of(player).mode, PLAT_MODE_GROUND);
}

FORM_TEST(a_fall_lands_on_the_top) {
    add_ladder();
    plat_id player = add_player(34, 0, climbing());
    step_until_grounded(player);
    assert_at(feet_of(player), LADDER_TOP);
}

FORM_TEST(down_climbs_from_the_top_to_the_floor) {
    add_ladder();
    plat_id player = stand_player(34, LADDER_TOP, climbing());
    hold(player, 0, DOWN);
    play(0.5);
    assert_near(feet_of(player), LADDER_TOP + CLIMB_SPEED * 0.5, 0.1);
    play(1);
    assert_at(feet_of(player), FLOOR);
    assert_int_equal(character_of(player).mode, PLAT_MODE_GROUND);
}

FORM_TEST(up_catches_a_ladder_in_mid_fall) {
    add_ladder();
    plat_id player = add_player(34, 120, climbing());
    set_velocity(player, 0, 300);
    hold(player, 0, UP);
    play(0.2);
    assert_at(feet_of(player), 120 - CLIMB_SPEED * 0.2);
}

FORM_TEST(a_jump_leaves_a_ladder_also_with_up_still_held) {
    add_ladder();
    plat_tuning tuning = climbing();
    tuning.jump_height = 20;
    for (unsigned up = 0; up <= UP; up += UP) {
        plat_id player = climb_half_way(tuning);
        hold(player, 0, JUMP | up);
        play(0.1);
        assert_at(feet_of(player), 130 - sqrt(2 * GRAVITY * 20) * 0.1 + drop_in(0.1));
        assert_int_equal(count_of(PLAT_EVENT_JUMP), 1);
    }
}

FORM_TEST(moving_off_the_side_of_a_ladder_is_a_fall) {
    add_ladder();
    plat_id player = climb_half_way(climbing());
    hold(player, 1, 0);
    step_until_grounded(player);
    assert_at(feet_of(player), FLOOR);
}

FORM_TEST(a_ceiling_stops_a_climb) {
    add_ladder();
    add_block(16, 96, 48, 16);
    plat_id player = stand_player(34, FLOOR, climbing());
    hold(player, 0, UP);
    play(1);
    assert_at(head_of(player), 112);
    assert_int_equal(character_of(player).mode, PLAT_MODE_LADDER);
}

FORM_TEST(a_climber_falls_when_the_ladder_is_removed) {
    plat_id ladder = add_ladder(), player = climb_half_way(climbing());
    plat_remove(world, ladder);
    play(0.5);
    assert_at(feet_of(player), FLOOR);
}

FORM_TEST(a_moving_ladder_carries_its_climber) {
    plat_id ladder = add_ladder(), player = climb_half_way(climbing());
    set_velocity(ladder, 40, -20);
    play(1);
    assert_rect(rect_of(player), 74, 94, 12, 16);
}

FORM_TEST(a_ladder_refills_air_jumps) {
    add_ladder();
    plat_tuning tuning = climbing();
    tuning.air_jumps = 1;
    tuning.air_jump_height = 4;
    plat_id player = add_player(34, 140, tuning);
    hold(player, 0, JUMP);
    play(0.1);
    assert_int_equal(character_of(player).air_jumps, 0);
    hold(player, 0, UP);
    play(0.1);
    assert_int_equal(character_of(player).air_jumps, 1);
}

static void assert_climbs_to_the_top_and_back(double left) {
    plat_id player = stand_player(left, FLOOR, climbing());
    hold(player, 0, UP);
    play(1.5);
    assert_at(feet_of(player), LADDER_TOP);
    hold(player, 0, DOWN);
    play(1.5);
    assert_at(feet_of(player), FLOOR);
}

static void add_ladder_in_a_hole(void) {
    add_ladder();
    add_block(-32, LADDER_TOP, 64, 16);
    add_block(48, LADDER_TOP, 96, 16);
}

FORM_TEST(a_ladder_leads_up_and_down_through_a_hole_in_a_floor) {
    add_ladder_in_a_hole();
    assert_climbs_to_the_top_and_back(34);
}

FORM_TEST(corner_nudge_leads_a_climber_into_a_hole_from_below_and_above) {
    add_ladder_in_a_hole();
    plat_tuning tuning = climbing();
    tuning.corner_nudge = 4;
    plat_id rising = stand_player(39, FLOOR, tuning), sinking = stand_player(29, LADDER_TOP, tuning);
    hold(rising, 0, UP);
    hold(sinking, 0, DOWN);
    play(1.5);
    assert_rect(rect_of(rising), 36, LADDER_TOP - 16, 12, 16);
    assert_rect(rect_of(sinking), 32, FLOOR - 16, 12, 16);
}

FORM_TEST(a_ladder_leads_through_the_one_ways_along_it_but_not_the_one_at_its_foot) {
    add_box(rect(32, LADDER_TOP, 16, 64), surface_of(PLAT_LADDER, 0));
    for (int top = LADDER_TOP; top <= FLOOR; top += 32) add_one_way(0, top, 96);
    assert_climbs_to_the_top_and_back(34);
}

FORM_TEST(a_ladders_top_between_two_floors_is_run_over) {
    add_ladder_in_a_hole();
    plat_id player = stand_player(0, LADDER_TOP, climbing());
    hold(player, 1, 0);
    play(1);
    assert_rect(rect_of(player), RUN_SPEED, LADDER_TOP - 16, 12, 16);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_ladder_beside_a_wall_is_climbed_by_a_character_that_grips) {
    add_ladder();
    add_block(46, 0, 16, 160);
    plat_tuning tuning = climbing();
    tuning.grip_time = 4;
    tuning.wall_jump_speed = 300;
    plat_id player = climb_half_way(tuning);
    play(1);
    assert_rect(rect_of(player), 34, 114, 12, 16);
}

FORM_TEST(down_on_a_ladders_top_climbs_and_does_not_crouch) {
    add_ladder();
    plat_tuning tuning = climbing();
    tuning.crouch_height = 8;
    plat_id player = stand_player(34, LADDER_TOP, tuning);
    hold(player, 0, DOWN);
    play(0.5);
    assert_rect(rect_of(player), 34, LADDER_TOP + 30 - 16, 12, 16);
}

FORM_TEST(a_launch_ends_a_climb) {
    add_ladder();
    plat_id player = climb_half_way(climbing());
    launch(player, 0, -JUMP_SPEED);
    assert_rises(player, JUMP_HEIGHT);
}

FORM_TEST(without_climb_speed_a_ladder_does_not_catch_a_fall) {
    add_ladder();
    plat_id player = add_player(34, 120, bare());
    hold(player, 0, UP);
    play(0.1);
    assert_at(feet_of(player), 120 + drop_in(0.1));
}

FORM_TEST(a_ladder_that_stands_on_a_lift_is_climbed_at_climb_speed_relative_to_it) {
    plat_id lift = add_block(0, FLOOR, 64, 16), ladder = add_box(rect(32, 96, 16, 64), surface_of(PLAT_LADDER, 0));
    plat_id player = stand_player(34, FLOOR, climbing());
    set_velocity(lift, 30, -90);
    set_velocity(ladder, 30, -90);
    hold(player, 0, UP);
    play(0.5);
    assert_rect(rect_of(player), 34 + 15, 144 - 45 - 30, 12, 16);
    play(1);
    assert_rect(rect_of(player), 34 + 45, 80 - 135, 12, 16);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(up_climbs_at_climb_speed_and_letting_go_hangs_still),
        scene_test(without_climb_speed_or_a_ladder_up_does_nothing),
        scene_test(a_ladder_does_not_block_a_run_or_a_jump),
        scene_test(a_climb_ends_standing_on_the_top),
        scene_test(a_fall_lands_on_the_top),
        scene_test(down_climbs_from_the_top_to_the_floor),
        scene_test(up_catches_a_ladder_in_mid_fall),
        scene_test(a_jump_leaves_a_ladder_also_with_up_still_held),
        scene_test(moving_off_the_side_of_a_ladder_is_a_fall),
        scene_test(a_ceiling_stops_a_climb),
        scene_test(a_climber_falls_when_the_ladder_is_removed),
        scene_test(a_moving_ladder_carries_its_climber),
        scene_test(a_ladder_refills_air_jumps),
        scene_test(a_ladder_leads_up_and_down_through_a_hole_in_a_floor),
        scene_test(corner_nudge_leads_a_climber_into_a_hole_from_below_and_above),
        scene_test(a_ladder_leads_through_the_one_ways_along_it_but_not_the_one_at_its_foot),
        scene_test(a_ladders_top_between_two_floors_is_run_over),
        scene_test(a_ladder_beside_a_wall_is_climbed_by_a_character_that_grips),
        scene_test(down_on_a_ladders_top_climbs_and_does_not_crouch),
        scene_test(a_launch_ends_a_climb),
        scene_test(without_climb_speed_a_ladder_does_not_catch_a_fall),
        scene_test(a_ladder_that_stands_on_a_lift_is_climbed_at_climb_speed_relative_to_it),
    };
    return run_suite("ladders", tests);
}
