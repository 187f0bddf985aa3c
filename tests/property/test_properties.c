/* A short run of the random levels and hills. Every level is held to every rule; a test's name says what is in it. */
#include "hills.h"
#include "tests/support/check.h"
#include "trial.h"

enum { LEVELS = 3, HILL_RUNS = 25, LEAST_BODY_TICKS = 1000 /* in a level, on average */ };

static void try_levels(unsigned with, int levels, view first_twin, view last_twin) {
    long body_ticks = 0;
    for (int serial = 0; serial < levels; serial++) {
        view twin = (view)(first_twin + (unsigned)serial % (last_twin - first_twin + 1));
        long checked = trial_run(trial_seed((uint64_t)serial, twin, with), false);
        assert_true(checked >= 0);
        body_ticks += checked;
    }
    assert_true(body_ticks >= (long)levels * LEAST_BODY_TICKS);
}

static void try_with(unsigned with) { try_levels(with, LEVELS, VIEW_MIRRORED, VIEW_ROLLED_BACK); }
static void try_one_with(unsigned with) { try_levels(with, 1, VIEW_MIRRORED, VIEW_MIRRORED); }

/* Turning takes several times as long as all the rest, so the soak has it in every view. */
static void try_twin(view twin) { try_levels(WITH_EVERYTHING & ~WITH_TURNING, LEVELS - 1, twin, twin); }

static void try_hills(hill_build build) {
    for (uint64_t serial = 0; serial < HILL_RUNS; serial++) assert_true(hills_run(serial * HILL_BUILDS + build) > 0);
}

TEST(bodies_stay_out_of_boxes) { try_with(0); }
TEST(bodies_stay_out_of_polygon_heaps) { try_with(WITH_HEAPS); }
TEST(bodies_stay_out_of_flipped_and_sloped_tiles) { try_with(WITH_TILES); }
TEST(bodies_do_not_fall_through_one_ways) { try_with(WITH_ONE_WAYS | WITH_TILES | WITH_HEAPS); }
TEST(movers_push_or_crush_and_keep_their_path) { try_with(WITH_MOVERS | WITH_HEAPS | WITH_ONE_WAYS); }
TEST(crates_stay_out_of_the_level_and_of_each_other) { try_with(WITH_CRATES | WITH_MOVERS | WITH_HEAPS); }
TEST(balls_go_at_most_a_few_steps_into_solids) { try_with(WITH_BALLS | WITH_HEAPS | WITH_TILES | WITH_MOVERS); }
TEST(enters_and_exits_add_up_to_the_overlaps) { try_with(WITH_SENSORS | WITH_TILES | WITH_MOVERS | WITH_EDITS); }
TEST(edits_leave_bodies_clear_or_reported_stuck) { try_with(WITH_EDITS | WITH_TILES | WITH_HEAPS | WITH_CRATES); }
TEST(one_ways_block_from_their_side) { try_one_with(WITH_SIDES | WITH_ONE_WAYS | WITH_TILES | WITH_MOVERS); }
TEST(water_and_wind_take_no_body_into_a_solid) { try_one_with(WITH_MEDIA | WITH_TILES | WITH_CRATES | WITH_BALLS); }
TEST(turning_shapes_push_crush_or_sense) {
    try_one_with(WITH_TURNING | WITH_HEAPS | WITH_ONE_WAYS | WITH_SENSORS | WITH_BALLS);
}
TEST(a_games_own_moves_keep_the_promises) { try_one_with(WITH_OWN_MOVES | WITH_MOVERS | WITH_ONE_WAYS | WITH_CRATES); }
TEST(each_new_contact_gives_a_hit) { try_one_with(WITH_HITS | WITH_TILES | WITH_CRATES | WITH_BALLS); }
TEST(a_mirrored_level_gives_the_mirrored_result) { try_twin(VIEW_MIRRORED); }
TEST(y_up_gives_the_same_result_as_y_down) { try_twin(VIEW_Y_UP); }
TEST(tile_size_1_gives_the_same_result_as_16) { try_twin(VIEW_SCALED); }
TEST(far_from_the_origin_gives_the_same_result_as_near) { try_twin(VIEW_FAR); }
TEST(a_tick_that_is_undone_leaves_no_trace) { try_twin(VIEW_ROLLED_BACK); }
TEST(a_world_that_is_saved_and_loaded_goes_on_the_same) { try_twin(VIEW_RELOADED); }
TEST(a_polyline_of_hills_costs_no_speed_or_ground) { try_hills(HILLS_POLYLINE); }
TEST(hills_of_separate_segments_cost_no_speed_or_ground) { try_hills(HILLS_SEGMENTS); }
TEST(a_polygon_of_hills_costs_no_speed_or_ground) { try_hills(HILLS_POLYGON); }
TEST(hills_of_slope_tiles_cost_no_speed_or_ground) { try_hills(HILLS_TILES); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bodies_stay_out_of_boxes),
        cmocka_unit_test(bodies_stay_out_of_polygon_heaps),
        cmocka_unit_test(bodies_stay_out_of_flipped_and_sloped_tiles),
        cmocka_unit_test(bodies_do_not_fall_through_one_ways),
        cmocka_unit_test(movers_push_or_crush_and_keep_their_path),
        cmocka_unit_test(crates_stay_out_of_the_level_and_of_each_other),
        cmocka_unit_test(balls_go_at_most_a_few_steps_into_solids),
        cmocka_unit_test(enters_and_exits_add_up_to_the_overlaps),
        cmocka_unit_test(edits_leave_bodies_clear_or_reported_stuck),
        cmocka_unit_test(one_ways_block_from_their_side),
        cmocka_unit_test(water_and_wind_take_no_body_into_a_solid),
        cmocka_unit_test(turning_shapes_push_crush_or_sense),
        cmocka_unit_test(a_games_own_moves_keep_the_promises),
        cmocka_unit_test(each_new_contact_gives_a_hit),
        cmocka_unit_test(a_mirrored_level_gives_the_mirrored_result),
        cmocka_unit_test(y_up_gives_the_same_result_as_y_down),
        cmocka_unit_test(tile_size_1_gives_the_same_result_as_16),
        cmocka_unit_test(far_from_the_origin_gives_the_same_result_as_near),
        cmocka_unit_test(a_tick_that_is_undone_leaves_no_trace),
        cmocka_unit_test(a_world_that_is_saved_and_loaded_goes_on_the_same),
        cmocka_unit_test(a_polyline_of_hills_costs_no_speed_or_ground),
        cmocka_unit_test(hills_of_separate_segments_cost_no_speed_or_ground),
        cmocka_unit_test(a_polygon_of_hills_costs_no_speed_or_ground),
        cmocka_unit_test(hills_of_slope_tiles_cost_no_speed_or_ground),
    };
    return run_suite("properties", tests);
}
