/* The recipes under "Moves". */
#include "kitchen.h"

#include "recipes/moves.inc"

PLAIN_TEST(a_walk_is_six_tenths_of_a_run) {
    add_floor();
    plat_tuning tuning = preset(PLAT_STYLE_CLASSIC);
    plat_id player = stand_player(0, FLOOR, tuning);
    walk_or_run(world, player, 1, 0, true);
    play(0.5);
    assert_at(velocity_of(player).x, tuning.run_speed);
    walk_or_run(world, player, 1, 0, false);
    play(0.5);
    assert_at(velocity_of(player).x, 0.6 * tuning.run_speed);
}

static void swim_for(plat_id player, double seconds) {
    for (int i = 0; i < ticks_in(seconds); i++) {
        swim(world, player);
        step(1);
    }
}

/* Drag k against a gravity g gives a final speed of g / k. From a speed v, it rises v / k - g / k^2 ln(1 + k v / g). */
PLAIN_TEST(a_swimmer_sinks_slowly_and_each_press_is_a_stroke) {
    const double gravity = (1 - 0.8) * GRAVITY;
    const double drag = 5;
    add_water(world, rect(-100, -1000, 200, 2000));
    plat_id player = add_player(0, 0, bare());
    swim_for(player, 2);
    assert_near(velocity_of(player).y, gravity / drag, 0.05 * gravity / drag);
    for (int stroke = 0; stroke < 2; stroke++) {
        hold(player, 0, JUMP);
        swim(world, player);
        double rise = JUMP_SPEED / drag - gravity / (drag * drag) * log(1 + drag * JUMP_SPEED / gravity);
        assert_near(rise_to_peak(player), rise, 0.05 * rise);
        hold(player, 0, 0);
    }
}

PLAIN_TEST(a_swimmer_has_no_jump_above_the_water) {
    add_water(world, rect(-100, 100, 200, 100));
    plat_id player = add_player(0, 0, bare());
    hold(player, 0, JUMP);
    swim_for(player, 0.2);
    assert_at(feet_of(player), drop_in(0.2));
}

PLAIN_TEST(a_glide_caps_the_fall_until_it_is_let_go) {
    plat_id player = add_player(0, 0, preset(PLAT_STYLE_CLASSIC));
    play(0.5);
    glide(world, player, true);
    play(0.25);
    double start = feet_of(player);
    play(1);
    assert_at(feet_of(player) - start, 40);
    glide(world, player, false);
    play(0.5);
    assert_at(velocity_of(player).y, 400);
}

PLAIN_TEST(a_pound_on_a_seam_breaks_both_bricks_and_a_landing_breaks_none) {
    plat_id level = add_level_with(tagged_block('B', BRICK), "BBBB\n"
                                                             "....\n"
                                                             "####\n");
    plat_id player = add_player(32 - 6, -20, preset(PLAT_STYLE_CLASSIC));
    step_until_grounded(player);
    finish_pound(world, player);
    assert_int_equal(plat_find_tiles(world, level, 'B', NULL, 0), 4);

    teleport(player, 32 - 6, -16 - 80);
    hold(player, 1, 0);
    start_pound(world, player);
    for (int i = 0; i < ticks_in(80.0 / 480); i++) {
        step(1);
        finish_pound(world, player);
    }
    plat_cell left[4];
    assert_int_equal(plat_find_tiles(world, level, 'B', left, 4), 2);
    assert_cell(left[0], 0, 0);
    assert_cell(left[1], 3, 0);
    hold(player, 0, 0);
    step_until_grounded(player);
    assert_at(feet_of(player), 32);
}

PLAIN_TEST(a_pogo_bounces_off_what_is_within_the_blade_and_refills_the_dash) {
    plat_surface spikes = surface_of(PLAT_SOLID, 0);
    spikes.layers = STRIKABLE;
    add_box(rect(-100, FLOOR, 200, 16), spikes);
    plat_id player = add_player(0, FLOOR - 21, preset(PLAT_STYLE_AGILE));
    hold(player, 0, DASH);
    play(0.1);
    assert_int_equal(character_of(player).air_dashes, 0);
    assert_false(slash_down(world, player));
    play(0.15);
    assert_true(slash_down(world, player));
    assert_int_equal(character_of(player).air_dashes, 1);
    assert_rises(player, 300 * 300 / (2 * GRAVITY));
}

/* A dash has 9 ticks of 6.4. From beside the first block it loses one, and takes 3 to reach each of the next two. */
PLAIN_TEST(a_dash_breaks_the_blocks_ahead_and_a_run_does_not) {
    plat_id level = add_level_with(tagged_block('C', CRACKED), "..CCC.....\n"
                                                               "CCCCCCCCCC\n");
    plat_id player = add_player(0, 16, preset(PLAT_STYLE_AGILE));
    hold(player, 1, 0);
    for (int i = 0; i < 30; i++) {
        step(1);
        dash_through_blocks(world, player);
    }
    assert_at(left_of(player), 32 - 12);
    hold(player, 1, DASH);
    for (int i = 0; i < 9; i++) {
        step(1);
        dash_through_blocks(world, player);
    }
    assert_int_equal(plat_find_tiles(world, level, 'C', NULL, 0), 10);
    assert_at(left_of(player), 64 - 12 + 2 * 6.4);
}

PLAIN_TEST(a_crystal_gives_a_second_dash_and_waits_for_one_who_needs_it) {
    plat_id spare = add_box(rect(0, 20, 8, 8), surface_of(PLAT_SENSOR, CRYSTAL));
    plat_id crystal = add_box(rect(40, -100, 8, 300), surface_of(PLAT_SENSOR, CRYSTAL));
    plat_id player = add_player(0, 18, preset(PLAT_STYLE_AGILE));
    for (int i = 0; i < 60; i++) {
        hold(player, 0, i >= 10 && i % 10 == 0 ? DASH : 0);
        STEP_AND_FOR_EACH (event) take_crystal(world, player, event);
    }
    assert_int_equal(count_of(PLAT_EVENT_ENTER), 2);
    assert_int_equal(count_of(PLAT_EVENT_DASH), 2);
    assert_true(plat_exists(world, spare));
    assert_false(plat_exists(world, crystal));
}

/* A pendulum's period is 2 pi sqrt(length / g) (1 + angle^2 / 16). It crosses the middle after 1/4 and 3/4 of that. */
PLAIN_TEST(a_rope_keeps_its_length_and_swings_as_a_pendulum) {
    const double length = 100;
    const double angle = 30 * DEGREE;
    const double period = 360 * DEGREE * sqrt(length / GRAVITY) * (1 + angle * angle / 16);
    plat_id player = add_player(length * sin(angle) - 6, length * cos(angle) + 16, preset(PLAT_STYLE_CLASSIC));
    double farthest = 0;
    for (int tick = 1; tick <= ticks_in(period); tick++) {
        swing(world, player, vec(0, 0), (float)length);
        step(1);
        double x = left_of(player) + 6;
        assert_at(hypot(x, head_of(player)), length);
        double from_far_end = fabs(tick * tick_time() - period / 2);
        if (fabs(from_far_end - period / 4) > tick_time()) assert_int_equal(x < 0, from_far_end < period / 4);
        farthest = fmin(farthest, x);
    }
    assert_percent(-farthest, length * sin(angle));
}

PLAIN_TEST(a_player_grows_away_from_a_wall_but_not_in_a_tunnel) {
    add_floor();
    add_block(12, 0, 16, FLOOR);
    add_block(100, FLOOR - 32, 100, 16);
    plat_id beside_wall = stand_player(0, FLOOR, bare());
    plat_id in_tunnel = stand_player(140, FLOOR, bare());
    assert_true(grow(world, beside_wall));
    assert_rect(rect_of(beside_wall), 12 - 20, FLOOR - 30, 20, 30);
    assert_false(grow(world, in_tunnel));
    assert_rect(rect_of(in_tunnel), 140, FLOOR - 16, 12, 16);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(a_walk_is_six_tenths_of_a_run),
        scene_test(a_swimmer_sinks_slowly_and_each_press_is_a_stroke),
        scene_test(a_swimmer_has_no_jump_above_the_water),
        scene_test(a_glide_caps_the_fall_until_it_is_let_go),
        scene_test(a_pound_on_a_seam_breaks_both_bricks_and_a_landing_breaks_none),
        scene_test(a_pogo_bounces_off_what_is_within_the_blade_and_refills_the_dash),
        scene_test(a_dash_breaks_the_blocks_ahead_and_a_run_does_not),
        scene_test(a_crystal_gives_a_second_dash_and_waits_for_one_who_needs_it),
        scene_test(a_rope_keeps_its_length_and_swings_as_a_pendulum),
        scene_test(a_player_grows_away_from_a_wall_but_not_in_a_tunnel),
    };
    return run_suite("recipes: moves", tests);
}
