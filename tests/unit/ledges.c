/* Catching a ledge, and climbing onto it. */
#include "scene/scene.h"

#define MANTLE_TIME 0.3

static plat_tuning grabbing(void) {
    plat_tuning tuning = bare();
    tuning.ledge_reach = 3;
    tuning.mantle_time = (float)MANTLE_TIME;
    return tuning;
}

/* Its top left is at (12, 0). */
static plat_id add_cliff(void) { return add_block(12, 0, 64, 160); }

static plat_id hang(void) {
    plat_id player = add_player(0, 8, grabbing());
    hold(player, 1, 0);
    play(0.3);
    assert_int_equal(character_of(player).mode, PLAT_MODE_LEDGE);
    hold(player, 0, 0);
    return player;
}

FORM_TEST(a_fall_of_any_speed_catches_the_ledge_and_hangs_level_with_it) {
    plat_id cliff = add_cliff();
    for (int speed = 0; speed < 450; speed += 37) {
        plat_id player = add_player(0, 1, grabbing());
        set_velocity(player, 0, speed);
        hold(player, 1, 0);
        forget_events();
        play(0.3);
        hold(player, 0, 0);
        play(0.5);
        assert_rect(rect_of(player), 0, 0, 12, 16);
        assert_int_equal(event_count(), 1);
        assert_event(0, PLAT_EVENT_LEDGE, cliff);
        plat_remove(world, player);
    }
}

FORM_TEST(no_ledge_is_caught_without_steering_or_out_of_reach_or_at_a_seam) {
    add_cliff();
    add_player(0, 8, grabbing());
    hold(add_player(0, 20, grabbing()), 1, 0);
    plat_surface glass = surface_of(PLAT_SOLID, 0);
    glass.no_grip = true;
    add_box(rect(212, 0, 16, 160), glass);
    hold(add_player(200, 8, grabbing()), 1, 0);
    play(0.5);
    assert_int_equal(count_of(PLAT_EVENT_LEDGE), 0);
}

FORM_TEST(a_character_whose_head_is_above_the_ledge_falls_on_to_it_and_does_not_grip) {
    add_cliff();
    plat_tuning tuning = grabbing();
    tuning.grip_time = 4;
    plat_id player = add_player(0, 4, tuning);
    hold(player, 1, 0);
    for (int tick = 0; tick <= ticks_in(sqrt(2 * 12 / GRAVITY)); tick++) {
        step(1);
        assert_int_not_equal(character_of(player).mode, PLAT_MODE_WALL);
    }
    assert_int_equal(character_of(player).mode, PLAT_MODE_LEDGE);
}

FORM_TEST(up_climbs_onto_it_in_mantle_time) {
    plat_id cliff = add_cliff();
    plat_id player = hang();
    hold(player, 0, UP);
    for (int tick = 0; tick < ticks_in(MANTLE_TIME); tick++) {
        step(1);
        assert_int_equal(character_of(player).mode, PLAT_MODE_MANTLE);
    }
    assert_rect(rect_of(player), 12, -16, 12, 16);
    step(1);
    assert_int_equal(character_of(player).mode, PLAT_MODE_GROUND);
    assert_int_equal(count_of(PLAT_EVENT_MANTLE), 1);
    assert_int_equal(last_event(PLAT_EVENT_MANTLE).other, cliff);
}

/* Up to the second tick of the last third, in which it goes across. */
static plat_id mantle_until_going_across(void) {
    plat_id player = hang();
    hold(player, 0, UP);
    step(ticks_in(MANTLE_TIME) - ticks_in(MANTLE_TIME) / 3 + 1);
    hold(player, 0, 0);
    assert_int_equal(character_of(player).mode, PLAT_MODE_MANTLE);
    return player;
}

FORM_TEST(a_teleport_ends_a_mantle) {
    add_cliff();
    plat_id player = mantle_until_going_across();
    teleport(player, 40, -16);
    play(MANTLE_TIME);
    assert_rect(rect_of(player), 40, -16, 12, 16);
}

FORM_TEST(a_mantle_whose_ledge_is_taken_away_goes_no_further_across) {
    plat_id cliff = add_cliff();
    plat_id player = mantle_until_going_across();
    double left = left_of(player);
    plat_remove(world, cliff);
    play(MANTLE_TIME);
    assert_at(left_of(player), left);
}

FORM_TEST(with_no_room_on_top_it_hangs_on) {
    add_cliff();
    add_block(12, -31, 32, 16);
    plat_id player = hang();
    hold(player, 0, UP);
    play(1);
    assert_int_equal(character_of(player).mode, PLAT_MODE_LEDGE);
    assert_int_equal(count_of(PLAT_EVENT_MANTLE), 0);
}

FORM_TEST(a_mantle_ends_on_its_ledge_and_not_on_a_one_way_above_that) {
    add_cliff();
    add_one_way(12, -12, 64);
    plat_id player = hang();
    hold(player, 0, UP);
    play(1);
    assert_rect(rect_of(player), 12, -16, 12, 16);
}

FORM_TEST(jump_gives_a_full_jump_and_down_lets_go) {
    add_cliff();
    plat_id player = hang();
    hold(player, 0, JUMP);
    assert_rises(player, JUMP_HEIGHT);
    player = hang();
    hold(player, 1, DOWN);
    step(1);
    hold(player, 1, 0);
    step(ticks_in(0.3) - 1);
    assert_near(head_of(player), drop_in(0.3), 0.02);
}

FORM_TEST(it_falls_when_the_ledge_is_gone) {
    plat_id cliff = add_cliff();
    plat_id player = hang();
    plat_remove(world, cliff);
    play(0.2);
    assert_near(head_of(player), drop_in(0.2), 0.02);
}

FORM_TEST(a_mover_is_caught_and_climbed_as_a_still_cliff_is) {
    const plat_vec velocities[] = {{60, 0}, {-60, 0}, {0, 60}, {30, -60}};
    for (int i = 0; i < COUNT(velocities); i++) {
        restart();
        plat_id cliff = add_cliff();
        set_velocity(cliff, velocities[i].x, velocities[i].y);
        plat_id player = hang();
        play(0.5);
        assert_vec(rect_of(player), left_of(cliff) - 12, head_of(cliff), 2 * tolerance());
        hold(player, 0, UP);
        play(1);
        assert_vec(rect_of(player), left_of(cliff), head_of(cliff) - 16, 2 * tolerance());
    }
}

FORM_TEST(a_jump_on_a_rising_lift_catches_a_ledge_of_that_lift) {
    const plat_vec outline[] = {{-64, 72}, {12, 72}, {12, 0}, {76, 0}, {76, 88}, {-64, 88}};
    plat_id lift = add_polygon(outline, COUNT(outline), surface_of(PLAT_SOLID, 0));
    plat_tuning tuning = grabbing();
    tuning.inherit = 1;
    plat_id player = stand_player(0, 72, tuning);
    set_velocity(lift, 0, -300);
    step(2);
    hold(player, 1, JUMP);
    play(0.5);
    assert_int_equal(character_of(player).mode, PLAT_MODE_LEDGE);
    assert_near(head_of(player), head_of(lift), 2 * tolerance());
}

FORM_TEST(a_ledge_that_draws_away_is_caught_by_a_character_that_keeps_up) {
    plat_tuning tuning = grabbing();
    tuning.air_accel = 600;
    for (int height = 0; height < 16; height++) {
        restart();
        set_velocity(add_cliff(), 80, 0);
        plat_id player = add_player(0, 16 - height, tuning);
        set_velocity(player, RUN_SPEED, 0);
        hold(player, 1, 0);
        play(0.3);
        assert_int_equal(character_of(player).mode, PLAT_MODE_LEDGE);
    }
}

FORM_TEST(a_jump_from_a_moving_ledge_stays_beside_it) {
    for (int speed = -100; speed <= 100; speed += 23) {
        restart();
        plat_id cliff = add_cliff();
        plat_id player = hang();
        plat_tuning tuning = grabbing();
        tuning.inherit = 1;
        retune(player, tuning);
        set_velocity(cliff, speed, 0);
        step(3);
        hold(player, 0, JUMP);
        play(0.5);
        assert_near(left_of(player), left_of(cliff) - 12, 0.5);
    }
}

FORM_TEST(with_flipped_gravity_the_ledge_is_the_lower_end_and_down_climbs) {
    add_block(12, -160, 64, 160);
    plat_body_def def = plat_default_body();
    def.gravity_scale = -1;
    plat_id player = add_character(rect(0, -8, 12, 16), def, grabbing());
    hold(player, 1, 0);
    play(0.5);
    assert_rect(rect_of(player), 0, -16, 12, 16);
    hold(player, 0, DOWN);
    play(0.5);
    assert_rect(rect_of(player), 12, 0, 12, 16);
}

FORM_TEST(a_mantle_ends_standing_on_a_top_that_slopes) {
    for (int rise = -16; rise <= 16; rise += 32) {
        restart();
        const plat_vec cliff[] = {{12, 0}, {44, (float)-rise}, {44, 160}, {12, 160}};
        add_polygon(cliff, COUNT(cliff), surface_of(PLAT_SOLID, 0));
        plat_id player = hang();
        hold(player, 0, UP);
        play(MANTLE_TIME);
        assert_at(left_of(player), 12);
        assert_true(status_of(player).grounded);
    }
}

FORM_TEST(an_agile_character_climbs_a_cliff_by_holding_up_and_toward_it) {
    add_cliff();
    plat_id player = add_player(0, 80, preset(PLAT_STYLE_AGILE));
    hold(player, 1, UP);
    step_until_grounded(player);
    assert_at(feet_of(player), 0);
    assert_int_equal(count_of(PLAT_EVENT_MANTLE), 1);
}

FORM_TEST(a_ledge_is_caught_at_the_speed_of_the_fall_less_its_own) {
    set_gravity(0);
    set_velocity(add_cliff(), 0, 40);
    plat_id player = add_player(0, 8, grabbing());
    set_velocity(player, 0, 100);
    hold(player, 1, 0);
    play(0.3);
    assert_percent(last_event(PLAT_EVENT_LEDGE).speed, 100 - 40);
}

/* The plank is thinner than the reach, and juts out over the cliff, where the hand feels for its ledge. */
PLAIN_TEST(what_stands_on_a_hanging_character_is_no_ledge_to_it) {
    add_cliff();
    const plat_id player = hang();
    plat_body_def solid = plat_default_body();
    solid.solid = true;
    const plat_id plank = add_body(rect(2, -2, 12, 2), solid);
    assert_int_equal(status_of(plank).ground, player);
    play(0.3);
    assert_true(rect_of(player).y >= 0);
    assert_true(rect_of(plank).y >= -2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(a_fall_of_any_speed_catches_the_ledge_and_hangs_level_with_it),
        scene_test(no_ledge_is_caught_without_steering_or_out_of_reach_or_at_a_seam),
        scene_test(a_character_whose_head_is_above_the_ledge_falls_on_to_it_and_does_not_grip),
        scene_test(up_climbs_onto_it_in_mantle_time),
        scene_test(a_teleport_ends_a_mantle),
        scene_test(a_mantle_whose_ledge_is_taken_away_goes_no_further_across),
        scene_test(with_no_room_on_top_it_hangs_on),
        scene_test(a_mantle_ends_on_its_ledge_and_not_on_a_one_way_above_that),
        scene_test(jump_gives_a_full_jump_and_down_lets_go),
        scene_test(it_falls_when_the_ledge_is_gone),
        scene_test(a_mover_is_caught_and_climbed_as_a_still_cliff_is),
        scene_test(a_jump_on_a_rising_lift_catches_a_ledge_of_that_lift),
        scene_test(a_ledge_that_draws_away_is_caught_by_a_character_that_keeps_up),
        scene_test(a_jump_from_a_moving_ledge_stays_beside_it),
        scene_test(with_flipped_gravity_the_ledge_is_the_lower_end_and_down_climbs),
        scene_test(a_mantle_ends_standing_on_a_top_that_slopes),
        scene_test(an_agile_character_climbs_a_cliff_by_holding_up_and_toward_it),
        scene_test(a_ledge_is_caught_at_the_speed_of_the_fall_less_its_own),
        scene_test(what_stands_on_a_hanging_character_is_no_ledge_to_it),
    };
    return run_suite("ledges", tests);
}
