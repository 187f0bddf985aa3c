/* Tile layers: tables, shapes, flip bits, cells and changes during play. */
#include "scene/scene.h"

static plat_layer_def layer_of(const plat_tile *table, int count) {
    plat_layer_def def = plat_default_layer(world);
    def.tiles = table;
    def.tile_count = count;
    return def;
}

/* (u, v) is a place in the cell as drawn, from (0, 0) at the top left to (1, 1). v grows downward. */
static bool preset_covers(plat_tile_shape shape, double u, double v) {
    const double top_at_left[] = {0, 0.5, 1, 1, 0.5, 1, 2}, gradient[] = {0, 0, -1, -0.5, -0.5, -2, -2};
    return v > top_at_left[shape] + gradient[shape] * u;
}

static void undo_flips(uint32_t flips, double *u, double *v) {
    double x = flips & PLAT_FLIP_X ? 1 - *u : *u, y = flips & PLAT_FLIP_Y ? 1 - *v : *v;
    *u = flips & PLAT_FLIP_DIAGONAL ? y : x;
    *v = flips & PLAT_FLIP_DIAGONAL ? x : y;
}

static void assert_tile_has_shape(plat_tile_shape shape, uint32_t table_flips, uint32_t cell_flips) {
    plat_tile tile = plat_default_tile(5, PLAT_SOLID);
    tile.shape = shape;
    tile.flip = table_flips;
    plat_layer_def def = layer_of(&tile, 1);
    uint32_t id = 5 | cell_flips;
    plat_id layer = plat_add_tiles(world, &id, 1, 1, &def);
    bool y_up = plat_get_world_def(world).y_up;
    assert_int_equal(plat_get_tile(world, layer, (plat_cell){0, 0}), id);
    for (int i = 0; i < 64; i++) {
        int column = i % 8, row = i / 8;
        double u = (column + 0.31) / 8, v = (row + 0.57) / 8;
        int found = plat_overlap_point(world, vec(16 * u, 16 * (y_up ? 1 - v : v)), NULL, NULL, 0);
        undo_flips(cell_flips, &u, &v);
        undo_flips(table_flips, &u, &v);
        assert_int_equal(found, preset_covers(shape, u, v));
    }
    plat_remove(world, layer);
}

PLAIN_TEST(every_preset_has_its_outline_under_every_flip_whichever_way_y_grows) {
    for (int y_up = 0; y_up < 2; y_up++) {
        RESTART_WITH(y_up, y_up);
        for (int shape = PLAT_TILE_BLOCK; shape <= PLAT_TILE_STEEP_HIGH; shape++)
            for (uint32_t flips = 0; flips < 64; flips++)
                assert_tile_has_shape((plat_tile_shape)shape, flips / 8 * PLAT_FLIP_DIAGONAL,
                                      flips % 8 * PLAT_FLIP_DIAGONAL);
    }
}

PLAIN_TEST(a_hill_of_every_preset_slope_is_crossed_at_full_speed) {
    const char *letters = "sgGtT";
    plat_tile legend[10];
    for (int i = 0; i < COUNT(legend); i++) {
        legend[i] = plat_default_tile((uint32_t)(i < 5 ? letters[i] : '0' + i - 5), PLAT_SOLID);
        legend[i].shape = (plat_tile_shape)(PLAT_TILE_SLOPE + i % 5);
        legend[i].flip = i < 5 ? 0 : PLAT_FLIP_X;
    }
    plat_layer_def def = layer_of(legend, COUNT(legend));
    plat_add_text_layer(world,
                        "....T#4....\n"
                        "....t#3....\n"
                        "..gG###21..\n"
                        ".s#######0.\n"
                        "###########\n",
                        &def);
    plat_body_def climber = plat_default_body();
    climber.max_slope = 70;
    plat_id player = add_character(rect(0, 48, 12, 16), climber, bare());
    hold(player, 1, 0);
    for (int tick = 1; tick <= 82; tick++) {
        step(1);
        assert_at(left_of(player), 2 * tick);
        assert_true(status_of(player).grounded);
        if (tick == 41) assert_at(feet_of(player), 0);
    }
    assert_at(feet_of(player), 64);
}

PLAIN_TEST(without_a_table_every_id_is_a_solid_block) {
    const uint32_t ids[] = {0, 0, 0, 7, 0, 900};
    plat_id layer = plat_add_tiles(world, ids, 3, 2, NULL), player = stand_player(34, 16, bare());
    assert_int_equal(plat_get_tile(world, layer, (plat_cell){2, 1}), 1);
    assert_int_equal(plat_get_tile(world, layer, (plat_cell){1, 1}), 0);
    assert_cell(status_of(player).ground_cell, 2, 1);
    assert_cell(plat_get_layer_size(world, layer), 3, 2);
}

PLAIN_TEST(cells_follow_the_layers_origin_and_cell_size_with_the_top_row_first) {
    const uint32_t ids[] = {1, 0, 0, 0, 0, 0};
    for (int y_up = 0; y_up < 2; y_up++) {
        RESTART_WITH(y_up, y_up);
        plat_layer_def def = plat_default_layer(world);
        def.origin = vec(-100, 7);
        def.cell_size = vec(10, 24);
        plat_id layer = plat_add_tiles(world, ids, 3, 2, &def);
        double top_row = y_up ? 31 : 7;
        assert_rect(plat_get_rect(world, layer), -100, 7, 30, 48);
        assert_rect(plat_get_cell_rect(world, layer, (plat_cell){2, 0}), -80, top_row, 10, 24);
        assert_cell(plat_get_cell_at(world, layer, vec(-75, top_row + 1)), 2, 0);
        assert_cell(plat_get_cell_at(world, layer, vec(-100.5, 20)), -1, -1);
        assert_cell(plat_get_cell_at(world, layer, vec(-90, 55.5)), -1, -1);
        assert_int_equal(plat_overlap_point(world, vec(-95, top_row + 12), NULL, NULL, 0), 1);
    }
}

PLAIN_TEST(cells_of_a_size_off_the_grid_do_not_drift_along_a_wide_layer) {
    static uint32_t ids[4000];
    plat_layer_def def = plat_default_layer(world);
    def.cell_size = vec(3.3, 3.3);
    plat_id layer = plat_add_tiles(world, ids, COUNT(ids), 1, &def);
    assert_near(plat_get_cell_rect(world, layer, (plat_cell){3000, 0}).x, 9900, 0.01);
}

PLAIN_TEST(status_names_the_tile_and_tag_on_each_side) {
    plat_tile table[] = {plat_default_tile(10, PLAT_SOLID), plat_default_tile(20, PLAT_SOLID),
                         plat_default_tile(0x0fffffff, PLAT_SOLID)};
    for (int i = 0; i < COUNT(table); i++) table[i].surface.tag = i + 1;
    const uint32_t ids[] = {0, 10, 20, 0, 0, 0x0fffffff};
    plat_layer_def def = layer_of(table, COUNT(table));
    plat_add_tiles(world, ids, 2, 3, &def);
    plat_status status = status_of(stand_player(16, 32, bare()));
    assert_cell(status.roof_cell, 1, 0);
    assert_cell(status.wall_cell, 0, 1);
    assert_cell(status.ground_cell, 1, 2);
    assert_true(status.roof_tag == 1 && status.wall_tag == 2 && status.ground_tag == 3);
}

PLAIN_TEST(the_world_copies_the_ids_the_table_and_its_outlines) {
    uint32_t id = 1;
    plat_vec outline[] = {{0, 0.25f}, {1, 0.25f}, {1, 1}, {0, 1}};
    plat_tile tile = plat_default_tile(1, PLAT_SOLID);
    tile.points = outline;
    tile.point_count = COUNT(outline);
    plat_layer_def def = layer_of(&tile, 1);
    plat_add_tiles(world, &id, 1, 1, &def);
    id = 0;
    outline[0].y = outline[1].y = 0.75f;
    tile.surface.kind = PLAT_EMPTY;
    assert_at(plat_raycast(world, vec(8, -10), vec(8, 30), NULL).point.y, 4);
}

PLAIN_TEST(two_layers_side_by_side_are_one_floor) {
    plat_layer_def def = plat_default_layer(world);
    def.origin = vec(48, 0);
    def.cell_size = vec(8, 8);
    plat_add_text(world, "###");
    plat_id second = plat_add_text_layer(world, "############", &def), player = stand_player(0, 0, bare());
    hold(player, 1, 0);
    play(1);
    assert_rect(rect_of(player), RUN_SPEED, -16, 12, 16);
    assert_int_equal(status_of(player).ground, second);
    assert_int_equal(event_count(), 0);
}

PLAIN_TEST(a_tile_that_is_broken_drops_its_rider_and_one_that_is_placed_blocks) {
    plat_id level = plat_add_text(world, "....\n#...\n....\n####"), player = stand_player(2, 16, bare());
    assert_true(plat_set_tile(world, level, status_of(player).ground_cell, 0));
    assert_true(plat_set_tile(world, level, (plat_cell){3, 2}, '#'));
    step_until_grounded(player);
    hold(player, 1, 0);
    play(1);
    assert_rect(rect_of(player), 36, 32, 12, 16);
}

PLAIN_TEST(a_tile_placed_on_a_body_moves_it_out_at_once) {
    plat_id level = plat_add_text(world, "..\n..\n##"), player = stand_player(6, 32, bare());
    plat_set_tile(world, level, (plat_cell){1, 1}, '#');
    assert_rect(rect_of(player), 4, 16, 12, 16);
}

PLAIN_TEST(a_text_level_takes_any_of_its_characters_later_though_none_was_drawn) {
    plat_id level = plat_add_text(world, "..");
    assert_true(plat_set_tile(world, level, (plat_cell){0, 0}, '/' | PLAT_FLIP_X));
    assert_at(plat_raycast(world, vec(4, -10), vec(4, 30), NULL).point.y, 4);
}

PLAIN_TEST(tiles_are_found_in_reading_order_up_to_the_capacity) {
    plat_id level = plat_add_text(world, ".c.c\nc.#.\n..c.");
    plat_cell cells[4] = {{9, 9}, {9, 9}, {9, 9}, {9, 9}};
    assert_int_equal(plat_find_tiles(world, level, 'c', NULL, 0), 4);
    assert_int_equal(plat_find_tiles(world, level, 'c', cells, 3), 4);
    assert_cell(cells[0], 1, 0);
    assert_cell(cells[1], 3, 0);
    assert_cell(cells[2], 0, 1);
    assert_cell(cells[3], 9, 9);
    assert_int_equal(plat_find_tiles(world, level, 'z', cells, 4), 0);
}

PLAIN_TEST(ground_cell_is_the_nearest_tile_while_a_body_overhangs_either_end_of_a_layer) {
    plat_add_text(world, "####");
    for (int way = -1; way <= 1; way += 2) {
        plat_id player = stand_player(26 - 37 * way, 0, bare());
        hold(player, way, 0);
        for (int tick = 0; tick < 36; tick++) {
            step(1);
            assert_cell(status_of(player).ground_cell, (int)fmin(3, fmax(0, (left_of(player) + 6) / 16)), 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(every_preset_has_its_outline_under_every_flip_whichever_way_y_grows),
        scene_test(a_hill_of_every_preset_slope_is_crossed_at_full_speed),
        scene_test(without_a_table_every_id_is_a_solid_block),
        scene_test(cells_follow_the_layers_origin_and_cell_size_with_the_top_row_first),
        scene_test(cells_of_a_size_off_the_grid_do_not_drift_along_a_wide_layer),
        scene_test(status_names_the_tile_and_tag_on_each_side),
        scene_test(the_world_copies_the_ids_the_table_and_its_outlines),
        scene_test(two_layers_side_by_side_are_one_floor),
        scene_test(a_tile_that_is_broken_drops_its_rider_and_one_that_is_placed_blocks),
        scene_test(a_tile_placed_on_a_body_moves_it_out_at_once),
        scene_test(a_text_level_takes_any_of_its_characters_later_though_none_was_drawn),
        scene_test(tiles_are_found_in_reading_order_up_to_the_capacity),
        scene_test(ground_cell_is_the_nearest_tile_while_a_body_overhangs_either_end_of_a_layer),
    };
    return run_suite("tiles", tests);
}
