/* Sleep and the other shortcuts change nothing: the build without them gives the same answer after every call. */
#include "rest.h"
#include "tests/support/check.h"
#include <string.h>

enum { YARDS = 120, BALL_YARDS = 40, HILL_YARDS = 30, RECT_YARDS = 40, RUNS = 100, CROWDS = 40 };

static record quick, thorough;

/* NULL if nothing does. */
static const char *what_differs(const entry *a, const entry *b) {
    if (a->statuses != b->statuses) return "places or statuses";
    if (a->events != b->events) return "events";
    return a->hash != b->hash ? "hashes" : NULL;
}

static void assert_same_entries(int seed) {
    for (int i = 0; i < quick.count && i < thorough.count; i++) {
        const entry *at = &quick.entries[i];
        const char *what = what_differs(at, &thorough.entries[i]);
        if (what) fail_msg("seed %d: the %s differ in tick %d, after %s", seed, what, at->tick, at->after);
    }
    assert_int_equal(quick.count, thorough.count);
}

static void assert_same_records(int seed) {
    assert_same_entries(seed);
    assert_string_equal(quick.error, "");
}

TEST(a_body_at_rest_wakes_with_the_result_that_it_would_have_had) {
    enum { least_meetings = 10 };
    int met_rest[DISTURBANCES] = {0};
    for (int seed = 0; seed < YARDS; seed++) {
        quick_player.disturb_rest((uint64_t)seed, false, &quick);
        thorough_player.disturb_rest((uint64_t)seed, false, &thorough);
        assert_same_records(seed);
        for (int kind = 0; kind < DISTURBANCES; kind++) met_rest[kind] += quick.met_rest[kind];
    }
    for (int kind = 0; kind < DISTURBANCES; kind++) assert_true(met_rest[kind] >= least_meetings);
}

TEST(a_row_of_solid_balls_wakes_with_the_result_that_it_would_have_had) {
    int met_rest = 0;
    for (int seed = 0; seed < BALL_YARDS; seed++) {
        quick_player.disturb_rest((uint64_t)seed, true, &quick);
        thorough_player.disturb_rest((uint64_t)seed, true, &thorough);
        assert_same_records(seed);
        for (int kind = 0; kind < DISTURBANCES; kind++) met_rest += quick.met_rest[kind];
    }
    assert_true(met_rest >= BALL_YARDS);
}

TEST(a_walk_over_the_joints_of_hills_ends_as_one_that_sweeps) {
    enum { least_ticks_on_slopes = 100 };
    int on_slopes = 0;
    for (int seed = 0; seed < HILL_YARDS; seed++) {
        quick_player.walk_hills((uint64_t)seed, &quick);
        thorough_player.walk_hills((uint64_t)seed, &thorough);
        assert_same_records(seed);
        on_slopes += quick.grounded;
    }
    assert_true(on_slopes >= HILL_YARDS * least_ticks_on_slopes);
}

TEST(a_rect_that_looks_once_ends_as_one_that_sweeps) {
    int moves = 0;
    int grounded = 0;
    int blocked = 0;
    for (int seed = 0; seed < RECT_YARDS; seed++) {
        quick_player.move_rects((uint64_t)seed, &quick);
        thorough_player.move_rects((uint64_t)seed, &thorough);
        assert_same_records(seed);
        moves += quick.count;
        grounded += quick.grounded;
        blocked += quick.blocked;
    }
    assert_between(grounded, moves / 10.0, moves / 2.0);
    assert_between(blocked, moves / 20.0, moves / 2.0);
}

TEST(a_fast_runner_enters_a_sensor_by_a_seam_at_the_same_point_as_one_that_sweeps) {
    for (int seed = 0; seed < RUNS; seed++) {
        quick_player.run_into_sensor((uint64_t)seed, &quick);
        thorough_player.run_into_sensor((uint64_t)seed, &thorough);
        assert_same_records(seed);
        assert_int_equal(quick.enters, 1);
    }
}

TEST(a_full_pool_keeps_the_same_overlaps_for_a_body_that_was_warned_as_for_one_that_searches) {
    for (int seed = 0; seed < CROWDS; seed++) {
        quick_player.crowd_with_sensors((uint64_t)seed, &quick);
        thorough_player.crowd_with_sensors((uint64_t)seed, &thorough);
        assert_same_entries(seed);
        assert_non_null(strstr(quick.error, "max_overlaps"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_at_rest_wakes_with_the_result_that_it_would_have_had),
        cmocka_unit_test(a_row_of_solid_balls_wakes_with_the_result_that_it_would_have_had),
        cmocka_unit_test(a_walk_over_the_joints_of_hills_ends_as_one_that_sweeps),
        cmocka_unit_test(a_rect_that_looks_once_ends_as_one_that_sweeps),
        cmocka_unit_test(a_fast_runner_enters_a_sensor_by_a_seam_at_the_same_point_as_one_that_sweeps),
        cmocka_unit_test(a_full_pool_keeps_the_same_overlaps_for_a_body_that_was_warned_as_for_one_that_searches),
    };
    return run_suite("rest", tests);
}
