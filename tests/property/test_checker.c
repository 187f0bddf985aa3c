/* The checker must be able to fail. These tests give it geometry worked out by hand, and sightings that are false. */
#include "judge.h"
#include "tests/support/check.h"
#include <string.h>

static const point ramp[] = {{0, 100}, {100, 0}, {100, 100}};
static const box wall = {{0, -20 * (int64_t)TILE}, {PX, 20 * (int64_t)TILE}};
static const point body_size = {TILE, TILE}, left_of_wall = {-TILE, 0};

static judge the_judge;
static stage pretend;

TEST(a_corner_on_a_slope_is_clear_and_one_step_on_is_not) {
    figure f = figure_of_points(FORM_POLYGON, ramp, 3);
    assert_false(figure_overlaps_box(&f, (box){{20, 20}, {50, 50}}));
    assert_true(figure_overlaps_box(&f, (box){{20, 20}, {51, 50}}));
    assert_true(figure_overlaps_box(&f, (box){{20, 20}, {50, 51}}));
}

TEST(a_polygon_has_an_inside_and_a_polyline_has_none) {
    figure polygon = figure_of_points(FORM_POLYGON, ramp, 3), line = figure_of_points(FORM_POLYLINE, ramp, 3);
    assert_true(figure_overlaps_box(&polygon, (box){{80, 80}, {90, 90}}));
    assert_false(figure_overlaps_box(&line, (box){{80, 80}, {90, 90}}));
    assert_true(figure_overlaps_box(&line, (box){{95, 80}, {105, 90}}));
}

TEST(a_disc_meets_an_edge_at_its_distance_from_it) {
    figure f = figure_of_points(FORM_POLYGON, ramp, 3);
    assert_false(figure_overlaps_disc(&f, (point){0, 0}, 70)); /* 100 / sqrt(2) is 70.7 */
    assert_true(figure_overlaps_disc(&f, (point){0, 0}, 71));
    assert_false(figure_overlaps_disc(&f, (point){130, 140}, 50)); /* a 3-4-5 triangle to the corner */
    assert_true(figure_overlaps_disc(&f, (point){130, 140}, 51));
}

static void pretend_to_add(command c) {
    pretend.things[c.slot] = (sighting){.id = (plat_id)c.slot + 1, .present = true, .bounds = c.figure.bounds};
    pretend.count = c.slot + 1;
    assert_null(judge_command(&the_judge, &c, &pretend).broken);
}

/* A body that touches the left side of a thin wall of this kind. */
static void pretend_level(plat_kind kind) {
    memset(&the_judge, 0, sizeof the_judge);
    memset(&pretend, 0, sizeof pretend);
    pretend_to_add((command){.op = OP_ADD_SHAPE, .figure = figure_of_box(wall), .surface = plat_default_surface(kind)});
    figure body = figure_of_box(box_at(left_of_wall, body_size));
    pretend_to_add((command){.op = OP_ADD_BODY, .slot = 1, .figure = body, .def = plat_default_body()});
}

static const char *pretend_step(int64_t moved, plat_event_type event) {
    pretend.things[1].bounds = box_at(point_add(left_of_wall, (point){moved, 0}), body_size);
    pretend.events[0] = (plat_event){.type = event, .body = 2, .other = 1, .cell = {-1, -1}};
    pretend.event_count = 1;
    const char *broken = judge_command(&the_judge, &(command){.op = OP_STEP}, &pretend).broken;
    return broken ? broken : "upheld";
}

TEST(one_step_inside_is_caught) {
    pretend_level(PLAT_SOLID);
    assert_string_equal(pretend_step(0, PLAT_EVENT_LAND), "upheld");
    assert_string_equal(pretend_step(1, PLAT_EVENT_LAND), "inside a solid");
}

TEST(a_jump_to_the_far_side_is_caught) {
    pretend_level(PLAT_SOLID);
    assert_string_equal(pretend_step(2 * (int64_t)TILE, PLAT_EVENT_LAND), "went through a barrier");
}

TEST(stuck_and_crushed_are_no_excuse_without_a_cause) {
    pretend_level(PLAT_SOLID);
    pretend.things[1].status.crushed = true;
    assert_string_equal(pretend_step(1, PLAT_EVENT_LAND), "crushed into the level");
    pretend.things[1].status.stuck = true;
    assert_string_equal(pretend_step(1, PLAT_EVENT_LAND), "stuck, though nothing buried it");
}

TEST(missing_and_unpaired_sensor_events_are_caught) {
    pretend_level(PLAT_SENSOR);
    assert_string_equal(pretend_step(0, PLAT_EVENT_EXIT), "an exit without an enter");
    assert_string_equal(pretend_step(1, PLAT_EVENT_LAND), "in a sensor, with no enter");
    assert_string_equal(pretend_step(1, PLAT_EVENT_ENTER), "upheld");
    assert_string_equal(pretend_step(1, PLAT_EVENT_ENTER), "an enter without an exit");
    assert_string_equal(pretend_step(0, PLAT_EVENT_LAND), "out of a sensor, with no exit");
}

static const char *pretend_command(command c) {
    const char *broken = judge_command(&the_judge, &c, &pretend).broken;
    return broken ? broken : "upheld";
}

TEST(a_gate_is_a_barrier_from_its_side_alone) {
    command gate = {.op = OP_SET_SURFACE, .surface = plat_default_surface(PLAT_ONE_WAY)};
    for (plat_side side = PLAT_SIDE_LEFT; side <= PLAT_SIDE_RIGHT; side++) {
        pretend_level(PLAT_ONE_WAY);
        gate.surface.side = side;
        assert_string_equal(pretend_command(gate), "upheld");
        assert_string_equal(pretend_step(1, PLAT_EVENT_LAND),
                            side == PLAT_SIDE_LEFT ? "went through a barrier" : "upheld");
    }
}

/* A line from (-1000, 0) to (1000, 0) px turns to a slope of 30 degrees, and a box of 16 px at this corner stays. */
static const char *pretend_turn(point corner, int64_t claimed_rise) {
    const point ends[] = {{-1000 * (int64_t)PX, 0}, {1000 * (int64_t)PX, 0}};
    const int64_t run = 886810; /* 1000 px times cos 30 */
    memset(&the_judge, 0, sizeof the_judge);
    memset(&pretend, 0, sizeof pretend);
    const figure line = figure_of_points(FORM_POLYLINE, ends, 2);
    pretend_to_add((command){.op = OP_ADD_SHAPE, .figure = line, .surface = plat_default_surface(PLAT_SOLID)});
    const figure body = figure_of_box(box_at(corner, body_size));
    pretend_to_add((command){.op = OP_ADD_BODY, .slot = 1, .figure = body, .def = plat_default_body()});
    assert_string_equal(pretend_command((command){.op = OP_TURN, .angle = 30 * DEGREE}), "upheld");
    pretend.things[0].bounds = (box){{-run, -claimed_rise}, {run, claimed_rise}};
    return pretend_command((command){.op = OP_STEP});
}

TEST(a_blade_that_is_in_a_body_or_past_it_or_off_its_path_is_caught) {
    const int64_t x = 100 * (int64_t)PX; /* where the line comes down to 57.7 px */
    const int64_t rise = 500 * (int64_t)PX;
    assert_string_equal(pretend_turn((point){x, 70 * (int64_t)PX}, rise), "upheld");
    assert_string_equal(pretend_turn((point){x, 50 * (int64_t)PX}, rise), "inside a solid");
    assert_string_equal(pretend_turn((point){x, 10 * (int64_t)PX}, rise), "went through a barrier");
    assert_string_equal(pretend_turn((point){x, 70 * (int64_t)PX}, rise + 2), "a shape left its path");
}

TEST(false_contacts_and_missing_hits_are_caught) {
    command with_hits = {.op = OP_SET_DEF, .slot = 1, .def = plat_default_body()};
    with_hits.def.hits = true;
    pretend_level(PLAT_SOLID);
    assert_string_equal(pretend_step(0, PLAT_EVENT_LAND), "upheld");
    assert_string_equal(pretend_step(0, PLAT_EVENT_HIT), "a hit that was not asked for");
    assert_string_equal(pretend_command(with_hits), "upheld");
    assert_string_equal(pretend_step(0, PLAT_EVENT_LAND), "upheld");
    pretend.things[1].contacts[0] = (plat_hit){.id = 1, .cell = {-1, -1}};
    pretend.things[1].contact_count = 1;
    assert_string_equal(pretend_step(0, PLAT_EVENT_LAND), "a touch with no hit");
    assert_string_equal(pretend_step(-PX, PLAT_EVENT_HIT), "a contact is not next to the body");
}

TEST(a_twin_one_step_away_or_with_another_hash_is_caught) {
    static stage twin;
    pretend_level(PLAT_SOLID);
    twin = pretend;
    assert_null(judge_twins(&pretend, &twin).broken);
    twin.hash++;
    assert_string_equal(judge_twins(&pretend, &twin).broken, "the twin has another hash");
    twin.things[1].bounds.min.y++;
    assert_string_equal(judge_twins(&pretend, &twin).broken, "the twin is in another place");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_corner_on_a_slope_is_clear_and_one_step_on_is_not),
        cmocka_unit_test(a_polygon_has_an_inside_and_a_polyline_has_none),
        cmocka_unit_test(a_disc_meets_an_edge_at_its_distance_from_it),
        cmocka_unit_test(one_step_inside_is_caught),
        cmocka_unit_test(a_jump_to_the_far_side_is_caught),
        cmocka_unit_test(stuck_and_crushed_are_no_excuse_without_a_cause),
        cmocka_unit_test(missing_and_unpaired_sensor_events_are_caught),
        cmocka_unit_test(a_gate_is_a_barrier_from_its_side_alone),
        cmocka_unit_test(a_blade_that_is_in_a_body_or_past_it_or_off_its_path_is_caught),
        cmocka_unit_test(false_contacts_and_missing_hits_are_caught),
        cmocka_unit_test(a_twin_one_step_away_or_with_another_hash_is_caught),
    };
    return run_suite("property_checker", tests);
}
