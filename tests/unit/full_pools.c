/* A full pool is an error that names the field to raise, and what is removed makes room again. */
#include "scene/scene.h"

#define BOX rect(0, 0, 12, 16)

static const plat_vec triangle[] = {{0, 1}, {1, 0}, {1, 1}};

PLAIN_TEST(max_bodies_limits_bodies_balls_and_characters_together) {
    RESTART_WITH(max_bodies, 2);
    plat_id first = plat_add_character(world, BOX, NULL, NULL);
    plat_add_ball(world, vec(0, 0), 4, NULL);
    assert_refused(plat_add_body, (world, BOX, NULL), "max_bodies 2");
    assert_refused(plat_add_ball, (world, vec(0, 0), 4, NULL), "max_bodies");
    assert_refused(plat_add_character, (world, BOX, NULL, NULL), "max_bodies");
    plat_remove(world, first);
    assert_true(plat_add_character(world, BOX, NULL, NULL));
}

static plat_tuning running_at(int speed) {
    plat_tuning tuning = bare();
    tuning.run_speed = (float)speed;
    return tuning;
}

PLAIN_TEST(max_tunings_counts_the_different_tunings_in_use) {
    RESTART_WITH(max_tunings, 2);
    plat_tuning third = running_at(3);
    plat_id shared = add_player(0, 0, running_at(1)), single = add_player(0, 0, running_at(2));
    for (int i = 0; i < 10; i++) add_player(0, 0, running_at(1));
    assert_refused(plat_add_character, (world, BOX, NULL, &third), "max_tunings 2");
    assert_refused(plat_set_tuning, (world, shared, &third), "max_tunings 2");
    plat_remove(world, single);
    assert_true(plat_set_tuning(world, shared, &third));
}

PLAIN_TEST(a_character_that_has_a_tuning_to_itself_can_change_it_in_a_full_pool) {
    RESTART_WITH(max_tunings, 1);
    plat_id player = add_player(0, 0, running_at(1));
    for (int speed = 2; speed <= 50; speed++) retune(player, running_at(speed));
    hold(player, 1, 0);
    play(1);
    assert_at(left_of(player), 50);
}

PLAIN_TEST(max_shapes_limits_every_kind_of_shape) {
    const uint32_t id = 1;
    RESTART_WITH(max_shapes, 1);
    plat_id first = plat_add_text(world, "###");
    assert_refused(plat_add_box, (world, BOX, NULL), "max_shapes 1");
    assert_refused(plat_add_circle, (world, vec(0, 0), 4, NULL), "max_shapes");
    assert_refused(plat_add_polygon, (world, triangle, 3, NULL), "max_shapes");
    assert_refused(plat_add_polyline, (world, triangle, 3, NULL), "max_shapes");
    assert_refused(plat_add_tiles, (world, &id, 1, 1, NULL), "max_shapes");
    assert_refused(plat_add_text, (world, "#"), "max_shapes");
    plat_remove(world, first);
    assert_true(plat_add_box(world, BOX, NULL));
}

/* A polygon whose top is a zigzag that starts at (x, x). */
static plat_id add_saw_at(double x, int count) {
    plat_vec points[8];
    for (int i = 0; i < count - 1; i++) points[i] = vec(x + 4.0 * i, x + 4.0 * (i % 2));
    points[count - 1] = vec(x, x + 50);
    return plat_add_polygon(world, points, count, NULL);
}

PLAIN_TEST(points_that_are_freed_in_scattered_places_hold_one_larger_shape) {
    RESTART_WITH(max_points, 9);
    plat_id first = add_saw_at(0, 3), middle = add_saw_at(100, 3), last = add_saw_at(200, 3);
    assert_refused(plat_add_polygon, (world, triangle, 3, NULL), "max_points");
    plat_remove(world, first);
    plat_remove(world, last);
    plat_id larger = add_saw_at(300, 6);
    assert_int_equal(plat_raycast(world, vec(102, 0), vec(102, 400), NULL).id, middle);
    assert_int_equal(plat_raycast(world, vec(314, 0), vec(314, 400), NULL).id, larger);
    assert_at(plat_raycast(world, vec(102, 0), vec(102, 400), NULL).point.y, 102);
}

PLAIN_TEST(a_tile_outline_needs_room_in_max_points) {
    RESTART_WITH(max_points, 2);
    plat_tile tile = plat_default_tile('t', PLAT_SOLID);
    tile.points = triangle;
    tile.point_count = 3;
    plat_layer_def def = plat_default_layer(world);
    def.tiles = &tile;
    def.tile_count = 1;
    assert_refused(plat_add_text_layer, (world, "t", &def), "max_points");
}

PLAIN_TEST(an_endless_game_can_add_and_remove_layers_for_ever) {
    RESTART_WITH(max_tiles, 8);
    plat_layer_def def = plat_default_layer(world);
    plat_id behind = plat_add_text(world, "./\n##");
    for (int chunk = 1; chunk <= 200; chunk++) {
        def.origin.x = 32 * (float)chunk;
        plat_id ahead = plat_add_text_layer(world, chunk % 2 ? ".\\\n##" : "./\n##", &def);
        assert_refused(plat_add_text, (world, "#"), "max_tiles 8");
        plat_remove(world, behind);
        plat_hit hit = plat_raycast(world, vec(def.origin.x + 20, -10), vec(def.origin.x + 20, 40), NULL);
        assert_at(hit.point.y, chunk % 2 ? 4 : 12);
        behind = ahead;
    }
}

PLAIN_TEST(max_tile_kinds_limits_the_tables) {
    RESTART_WITH(max_tile_kinds, 2);
    const uint32_t id = 1;
    plat_tile table[] = {plat_default_tile(1, PLAT_SOLID), plat_default_tile(2, PLAT_SENSOR),
                         plat_default_tile(3, PLAT_LADDER)};
    plat_layer_def def = plat_default_layer(world);
    def.tiles = table;
    def.tile_count = 3;
    assert_refused(plat_add_tiles, (world, &id, 1, 1, &def), "max_tile_kinds");
}

static void step_with_errors_naming(const char *field) {
    expect_errors();
    step(1);
    check_one_error("plat_step", field, __FILE__, __LINE__);
}

static void assert_every_enter_is_paired(int pairs) {
    assert_int_equal(count_of(PLAT_EVENT_ENTER), pairs);
    assert_int_equal(count_of(PLAT_EVENT_EXIT), pairs);
    for (int i = 0; i < event_count(); i++) {
        int earlier = 0;
        for (int j = 0; j < i; j++) earlier += event_at(j).other == event_at(i).other;
        assert_int_equal(earlier, event_at(i).type == PLAT_EVENT_EXIT);
    }
}

PLAIN_TEST(sensor_events_that_do_not_fit_are_held_over_and_stay_paired) {
    RESTART_WITH(max_events, 3);
    for (int i = 0; i < 5; i++) add_sensor(20 + 10.0 * i, 0, 2, 16);
    plat_id body = add_body(BOX, weightless());
    set_velocity(body, per_tick(100), 0);
    step_with_errors_naming("max_events");
    assert_int_equal(event_count(), 3);
    plat_remove(world, body);
    expect_errors();
    step(5);
    stop_expecting_errors();
    assert_every_enter_is_paired(5);
}

PLAIN_TEST(a_full_event_pool_does_not_change_the_motion) {
    RESTART_WITH(max_events, 1);
    add_floor();
    plat_id bodies[] = {add_player(0, 159.9, bare()), add_player(20, 159.9, bare()), add_player(40, 159.9, bare())};
    step_with_errors_naming("max_events");
    for (int i = 0; i < COUNT(bodies); i++) assert_true(status_of(bodies[i]).grounded);
}

PLAIN_TEST(overlaps_that_do_not_fit_are_reported_and_give_no_unpaired_event) {
    RESTART_WITH(max_overlaps, 2);
    for (int i = 0; i < 3; i++) add_sensor(4.0 * i, 0, 2, 16);
    plat_id body = add_body(BOX, weightless());
    step_with_errors_naming("max_overlaps");
    teleport(body, 100, 0);
    step(2);
    assert_every_enter_is_paired(2);
}

PLAIN_TEST(an_overlap_that_plat_move_has_no_room_for_is_reported_by_the_next_tick) {
    RESTART_WITH(max_overlaps, 0);
    add_sensor(50, 0, 2, 16);
    plat_id body = add_body(BOX, weightless());
    plat_move(world, body, (plat_vec){100, 0});
    assert_near(rect_of(body).x, 100, 0);
    step_with_errors_naming("max_overlaps");
    step(1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(max_bodies_limits_bodies_balls_and_characters_together),
        scene_test(max_tunings_counts_the_different_tunings_in_use),
        scene_test(a_character_that_has_a_tuning_to_itself_can_change_it_in_a_full_pool),
        scene_test(max_shapes_limits_every_kind_of_shape),
        scene_test(points_that_are_freed_in_scattered_places_hold_one_larger_shape),
        scene_test(a_tile_outline_needs_room_in_max_points),
        scene_test(an_endless_game_can_add_and_remove_layers_for_ever),
        scene_test(max_tile_kinds_limits_the_tables),
        scene_test(sensor_events_that_do_not_fit_are_held_over_and_stay_paired),
        scene_test(a_full_event_pool_does_not_change_the_motion),
        scene_test(overlaps_that_do_not_fit_are_reported_and_give_no_unpaired_event),
        scene_test(an_overlap_that_plat_move_has_no_room_for_is_reported_by_the_next_tick),
    };
    return run_suite("full_pools", tests);
}
