/* The cove's water, wind, see-saw and crab, which its recorded run passes but does not measure. */
#include "pilots/cove.h"
#include "tests/support/check.h"

static void start_with_feet_at(float column, float row) {
    game.start();
    plat_respawn(world, hero.id, (plat_vec){column * TILE, row * TILE - plat_get_rect(world, hero.id).h});
}

static float hero_feet(void) { return HERO_Y + plat_get_rect(world, hero.id).h; }

TEST(the_hero_floats_as_deep_as_the_buoyancy_says_and_down_dives_to_the_bed) {
    start_with_feet_at(18, 9);
    hold(NO_KEYS, 300);
    assert_near(hero_feet(), sea.y * TILE + 22 / 1.4, 0.1);
    hold(DOWN, 60);
    assert_near(hero_feet(), (sea.y + sea.h) * TILE, 0.01);
}

TEST(the_updraft_hands_an_idle_hero_to_the_wind_which_sets_it_down_on_the_island) {
    start_with_feet_at(35, 9);
    HOLD_UNTIL(NO_KEYS, COLUMN > 40);
    assert_near(plat_get_carry(world, hero.id).x, winds[1].flow.x * TILE, 0.1);
    HOLD_UNTIL(NO_KEYS, HERO_STATUS.grounded);
    assert_between(COLUMN, 46 - 0.75, 50);
    assert_int_equal(run.coins, 1);
}

TEST(the_see_saw_sinks_under_the_hero_and_levels_out_again) {
    start_with_feet_at(54, 8.5f);
    hold(NO_KEYS, 360);
    assert_int_equal(HERO_STATUS.ground, plank);
    assert_near(plat_get_angle(world, plank), 0.2 * (HERO_X + 9 - pivot.x), 0.05);
    plat_respawn(world, hero.id, (plat_vec){TILE, 2 * TILE});
    hold(NO_KEYS, 360);
    assert_near(plat_get_angle(world, plank), 0, 0.05);
}

TEST(a_pinch_freezes_the_game_and_then_throws_the_hero_back_against_the_keys) {
    start_with_feet_at(81, 11);
    HOLD_UNTIL(RIGHT, run.hearts < HEARTS);
    float pinched_at = HERO_X;
    int ticks = run.ticks;
    hold(RIGHT, STOP_TICKS - 1);
    assert_int_equal(run.ticks, ticks);
    HOLD_UNTIL(RIGHT, plat_get_character(world, hero.id).stun == 0);
    assert_near(pinched_at - HERO_X, KNOCKBACK.x * STUN_TIME, 0.01);
}

static bool can_stand_in(plat_cell cell) {
    uint32_t here = plat_get_tile(world, level, cell);
    uint32_t under = plat_get_tile(world, level, (plat_cell){cell.column, cell.row + 1});
    return here != '#' && (under == '#' || under == '-');
}

TEST(no_place_to_stand_in_the_yard_is_safe_from_the_crab) {
    game.start();
    plat_cell size = plat_get_layer_size(world, level);
    int places_tried = 0;
    for (int column = (int)places[COUNT(places) - 1].column; column < size.column; column++) {
        for (int row = 0; row < size.row - 1; row++) {
            if (!can_stand_in((plat_cell){column, row})) continue;
            start_with_feet_at((float)column, (float)row + 1);
            for (int i = 0; i < 6 * 60 && run.hearts == HEARTS; i++) hold(NO_KEYS, 1);
            if (run.hearts == HEARTS) fail_msg("the crab does not reach column %d, row %d", column, row);
            places_tried++;
        }
    }
    assert_int_equal(places_tried, 20 + 3 * 4); /* the floor, and three platforms */
}

TEST(the_third_pinch_loses_and_r_starts_again) {
    start_with_feet_at(81, 11);
    HOLD_UNTIL(NO_KEYS, is_over());
    assert_int_equal(backend_outcome(), HOST_LOST);
    backend_key('r', true);
    hold(NO_KEYS, 1);
    backend_key('r', false);
    assert_int_equal(backend_outcome(), HOST_PLAYING);
    assert_int_equal(run.hearts, HEARTS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hero_floats_as_deep_as_the_buoyancy_says_and_down_dives_to_the_bed),
        cmocka_unit_test(the_updraft_hands_an_idle_hero_to_the_wind_which_sets_it_down_on_the_island),
        cmocka_unit_test(the_see_saw_sinks_under_the_hero_and_levels_out_again),
        cmocka_unit_test(a_pinch_freezes_the_game_and_then_throws_the_hero_back_against_the_keys),
        cmocka_unit_test(no_place_to_stand_in_the_yard_is_safe_from_the_crab),
        cmocka_unit_test(the_third_pinch_loses_and_r_starts_again),
    };
    return run_suite("cove game", tests);
}
