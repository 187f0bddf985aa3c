/* A bad number or pointer gives one message that names the call and the value, and leaves the world as it was. */
#include "scene/scene.h"

#define BOX rect(0, 0, 12, 16)
#define ORIGIN vec(0, 0)

static const plat_vec triangle[] = {{0, 16}, {16, 0}, {16, 16}};

typedef struct bad_number {
    float value;
    const char *name; /* as a message spells it */
} bad_number;

static const bad_number never_valid[] = {{NAN, "NaN"}, {INFINITY, "infinit"}, {-INFINITY, "infinit"}, {-1e20f, "-1e"}};

static void for_each_bad_number(void (*check)(float bad, const char *name)) {
    for (int i = 0; i < COUNT(never_valid); i++) check(never_valid[i].value, never_valid[i].name);
}

static void check_rect_calls(plat_rect box, const char *words) {
    assert_refused(plat_add_box, (world, box, NULL), words);
    assert_refused(plat_add_body, (world, box, NULL), words);
    assert_refused(plat_add_character, (world, box, NULL, NULL), words);
    assert_refused(plat_overlap_box, (world, box, NULL, NULL, 0), words);
    assert_reports(assert_false(plat_boxcast(world, box, ORIGIN, NULL).id), "plat_boxcast", words);
    assert_reports(plat_move_rect(world, &box, ORIGIN, NULL), "plat_move_rect", words);
}

static void check_rects(float bad, const char *name) {
    const plat_rect boxes[] = {{bad, 0, 4, 4}, {0, bad, 4, 4}, {0, 0, bad, 4}, {0, 0, 4, bad}};
    for (int i = 0; i < COUNT(boxes); i++) check_rect_calls(boxes[i], name);
}

PLAIN_TEST(a_rect_with_a_bad_number_is_refused_by_every_call) { for_each_bad_number(check_rects); }

PLAIN_TEST(a_rect_with_a_negative_size_or_out_of_range_is_refused_by_every_call) {
    check_rect_calls(rect(0, 0, -4, 16), "w -4");
    check_rect_calls(rect(0, 0, 12, -0.5), "h -0.5");
    check_rect_calls(rect(2000000, 0, 12, 16), "x");
    assert_refused(plat_add_box, (world, rect(0, 0, 0, 16), NULL), "w 0");
    check_rect_calls(rect(1023999, 0, 12, 16), "rect");
    assert_reports(plat_boxcast(world, rect(1023000, 0, 4, 4), vec(5000, 0), NULL), "plat_boxcast", "delta 5000");
}

PLAIN_TEST(a_body_or_a_circle_past_the_size_limits_is_refused) {
    assert_refused(plat_add_body, (world, rect(0, 0, 0.03125, 16), NULL), "w 0.03125");
    assert_refused(plat_add_body, (world, rect(0, 0, 12, 20000), NULL), "h 20000");
    assert_refused(plat_add_ball, (world, ORIGIN, 0, NULL), "radius 0");
    assert_refused(plat_add_ball, (world, ORIGIN, 5000, NULL), "radius 5000");
    assert_refused(plat_add_circle, (world, ORIGIN, -2, NULL), "radius -2");
}

static void check_vector(plat_vec bad, const char *name) {
    plat_id shape = add_block(100, 0, 16, 16), player = add_player(0, 0, bare()), level = plat_add_text(world, "#");
    plat_rect box = BOX;
    assert_refused(plat_shift_origin, (world, bad), name);
    assert_refused(plat_add_circle, (world, bad, 4, NULL), name);
    assert_refused(plat_add_ball, (world, bad, 4, NULL), name);
    assert_refused(plat_add_polygon, (world, (plat_vec[]){{0, 0}, {9, 0}, bad}, 3, NULL), name);
    assert_refused(plat_add_polyline, (world, (plat_vec[]){{0, 0}, bad}, 2, NULL), name);
    assert_refused(plat_move_to, (world, shape, bad), name);
    assert_refused(plat_set_force, (world, player, bad), name);
    assert_refused(plat_add_impulse, (world, player, bad), name);
    assert_refused(plat_launch, (world, player, bad), name);
    assert_refused(plat_respawn, (world, player, bad), name);
    assert_refused(plat_resize, (world, player, bad), name);
    assert_refused(plat_can_resize, (world, player, bad), name);
    assert_refused(plat_set_velocity, (world, player, bad), name);
    assert_refused(plat_set_velocity, (world, shape, bad), name);
    assert_refused(plat_set_position, (world, player, bad), name);
    assert_refused(plat_set_position, (world, shape, bad), name);
    assert_refused(plat_overlap_point, (world, bad, NULL, NULL, 0), name);
    assert_reports(plat_move(world, player, bad), "plat_move", name);
    assert_reports(plat_move_rect(world, &box, bad, NULL), "plat_move_rect", name);
    assert_rect(box, 0, 0, 12, 16);
    assert_reports(plat_raycast(world, bad, ORIGIN, NULL), "plat_raycast", name);
    assert_reports(plat_raycast(world, ORIGIN, bad, NULL), "plat_raycast", name);
    assert_reports(plat_boxcast(world, BOX, bad, NULL), "plat_boxcast", name);
    assert_reports(plat_get_cell_at(world, level, bad), "plat_get_cell_at", name);
}

static void check_vectors(float bad, const char *name) {
    check_vector(vec(bad, 4), name);
    check_vector(vec(4, bad), name);
}

PLAIN_TEST(a_vector_with_a_bad_number_is_refused_by_every_call) { for_each_bad_number(check_vectors); }

static void check_scalars(float bad, const char *name) {
    plat_id player = add_player(0, 0, bare());
    assert_refused(plat_set_gravity, (world, bad), name);
    assert_refused(plat_ticks_due, (world, bad), name);
    assert_refused(plat_advance, (world, bad), name);
    assert_refused(plat_add_circle, (world, ORIGIN, bad, NULL), name);
    assert_refused(plat_add_ball, (world, ORIGIN, bad, NULL), name);
    assert_refused(plat_set_gravity_scale, (world, player, bad), name);
    assert_refused(plat_set_input, (world, player, bad, 0), name);
}

PLAIN_TEST(a_bad_number_on_its_own_is_refused_by_every_call) { for_each_bad_number(check_scalars); }

PLAIN_TEST(a_number_just_out_of_its_range_is_refused) {
    plat_id shape = add_block(100, 0, 16, 16), player = add_player(0, 0, bare());
    assert_refused(plat_set_gravity, (world, -1), "gravity -1");
    assert_refused(plat_advance, (world, -0.25f), "seconds -0.25");
    assert_refused(plat_set_input, (world, player, 1.5f, 0), "move 1.5");
    assert_refused(plat_set_input, (world, player, 0, 64), "buttons 64");
    assert_refused(plat_set_velocity, (world, player, vec(per_tick(33000), 0)), "velocity");
    assert_refused(plat_move_to, (world, shape, vec(40000, 0)), "corner");
    assert_reports(plat_move(world, player, vec(0, 33000)), "plat_move", "delta 33000");
    assert_reports(plat_preset(world, (plat_style)9), "plat_preset", "style 9");
}

PLAIN_TEST(a_null_pointer_is_refused_where_it_has_no_meaning) {
    plat_id player = add_player(0, 0, bare()), level = plat_add_text(world, "#");
    assert_refused(plat_add_polygon, (world, NULL, 3, NULL), "points NULL");
    assert_refused(plat_add_polyline, (world, NULL, 2, NULL), "points NULL");
    assert_refused(plat_add_tiles, (world, NULL, 1, 1, NULL), "ids NULL");
    assert_refused(plat_find_tiles, (world, level, '#', NULL, 1), "cells NULL");
    assert_refused(plat_overlap_box, (world, BOX, NULL, NULL, 1), "hits NULL");
    assert_refused(plat_overlap_point, (world, ORIGIN, NULL, NULL, 1), "hits NULL");
    assert_refused(plat_get_events, (world, NULL), "count NULL");
    assert_refused(plat_get_body_state, (world, player, NULL), "state NULL");
    assert_refused(plat_set_body_state, (world, player, NULL), "state NULL");
    assert_refused(plat_debug_draw, (world, BOX, NULL, NULL), "draw NULL");
    assert_reports(plat_move_rect(world, NULL, ORIGIN, NULL), "plat_move_rect", "rect NULL");
}

PLAIN_TEST(a_count_that_is_too_small_or_too_large_is_refused) {
    const uint32_t id = 1;
    plat_hit hit;
    assert_refused(plat_add_polygon, (world, triangle, 2, NULL), "count 2");
    assert_refused(plat_add_polyline, (world, triangle, 1, NULL), "count 1");
    assert_refused(plat_add_tiles, (world, &id, 0, 1, NULL), "columns 0");
    assert_refused(plat_add_tiles, (world, &id, 1, -3, NULL), "rows -3");
    assert_refused(plat_add_tiles, (world, &id, 60000, 60000, NULL), "max_tiles");
    assert_refused(plat_overlap_box, (world, BOX, NULL, &hit, -1), "capacity -1");
}

PLAIN_TEST(a_polygon_that_crosses_itself_or_has_no_area_is_refused) {
    assert_refused(plat_add_polygon, (world, (plat_vec[]){{0, 0}, {30, 20}, {30, 0}, {0, 10}}, 4, NULL), "cross");
    assert_refused(plat_add_polygon, (world, (plat_vec[]){{0, 0}, {16, 16}, {16, 0}, {0, 16}}, 4, NULL), "cross");
    assert_refused(plat_add_polygon, (world, (plat_vec[]){{0, 0}, {8, 8}, {16, 16}}, 3, NULL), "area");
    assert_refused(plat_add_polyline, (world, (plat_vec[]){{5, 5}, {5, 5}}, 2, NULL), "points");
}

PLAIN_TEST(a_cell_outside_its_layer_or_an_id_outside_its_table_is_refused) {
    const plat_cell outside[] = {{-1, 0}, {2, 0}, {0, -1}, {0, 1}};
    const char *const words[] = {"column -1", "column 2", "row -1", "row 1"};
    plat_id level = plat_add_text(world, "##");
    for (int i = 0; i < COUNT(outside); i++) {
        assert_refused(plat_get_tile, (world, level, outside[i]), words[i]);
        assert_refused(plat_set_tile, (world, level, outside[i], 0), words[i]);
        assert_reports(plat_get_cell_rect(world, level, outside[i]), "plat_get_cell_rect", words[i]);
    }
    assert_refused(plat_set_tile, (world, level, (plat_cell){0, 0}, 777), "777");
}

/* A long thin box, with one point of its top pulled down through its bottom. */
PLAIN_TEST(a_large_polygon_is_refused_wherever_it_crosses_itself) {
    enum { per_side = 100, count = 2 * per_side };
    plat_vec points[count];
    for (int i = 0; i < per_side; i++) {
        points[i] = (plat_vec){(float)(4 * i), 0};
        points[count - 1 - i] = (plat_vec){(float)(4 * i), 8};
    }
    for (int pulled = 1; pulled < per_side - 1; pulled++) {
        points[pulled].y = 16;
        assert_refused(plat_add_polygon, (world, points, count, NULL), "cross");
        points[pulled].y = 0;
    }
    assert_true(plat_add_polygon(world, points, count, NULL));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(a_rect_with_a_bad_number_is_refused_by_every_call),
        scene_test(a_rect_with_a_negative_size_or_out_of_range_is_refused_by_every_call),
        scene_test(a_body_or_a_circle_past_the_size_limits_is_refused),
        scene_test(a_vector_with_a_bad_number_is_refused_by_every_call),
        scene_test(a_bad_number_on_its_own_is_refused_by_every_call),
        scene_test(a_number_just_out_of_its_range_is_refused),
        scene_test(a_null_pointer_is_refused_where_it_has_no_meaning),
        scene_test(a_count_that_is_too_small_or_too_large_is_refused),
        scene_test(a_polygon_that_crosses_itself_or_has_no_area_is_refused),
        scene_test(a_cell_outside_its_layer_or_an_id_outside_its_table_is_refused),
        scene_test(a_large_polygon_is_refused_wherever_it_crosses_itself),
    };
    return run_suite("bad_values", tests);
}
