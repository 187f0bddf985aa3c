/* Levels drawn as text, as people type and save them. */
#include "scene/scene.h"

#include <string.h>

static double ground_at(double x) { return plat_raycast(world, vec(x, -16), vec(x, 64), NULL).point.y; }

PLAIN_TEST(each_built_in_character_has_its_meaning) {
    plat_add_text(world, "#-/\\H. @");
    assert_at(ground_at(4), 0);
    assert_at(ground_at(20), 0);
    assert_at(ground_at(36), 12);
    assert_at(ground_at(52), 4);
    for (int x = 68; x < 128; x += 16) assert_at(ground_at(x), 64);
    assert_int_not_equal(plat_raycast(world, vec(4, 32), vec(4, -16), NULL).id, 0);
    assert_int_equal(plat_raycast(world, vec(20, 32), vec(20, -16), NULL).id, 0);
    plat_filter ladders = plat_default_filter();
    ladders.find = PLAT_FIND_LADDERS;
    assert_int_equal(plat_overlap_point(world, vec(68, 8), &ladders, NULL, 0), 1);
}

PLAIN_TEST(the_top_line_is_on_top_at_any_tile_size_whichever_way_y_grows) {
    for (int y_up = 0; y_up < 2; y_up++) {
        plat_world_def def = plat_default_world(10);
        def.y_up = y_up;
        restart_with(def);
        plat_id level = plat_add_text(world, ".@.\n...\n.-.\n###");
        plat_rect start = plat_find_marker(world, level, '@');
        assert_rect(plat_get_rect(world, level), 0, 0, 30, 40);
        assert_rect(start, 10, y_up ? 30 : 0, 10, 10);
        plat_id player = plat_add_character(world, start, NULL, NULL);
        step_until_grounded(player);
        assert_at(plat_get_rect(world, player).y, y_up ? 20 : 10);
    }
}

PLAIN_TEST(letters_and_digits_are_markers_that_block_nothing) {
    plat_id level = plat_add_text(world, "aZ\n7a");
    assert_rect(plat_find_marker(world, level, 'a'), 0, 0, 16, 16);
    assert_rect(plat_find_marker(world, level, '7'), 0, 16, 16, 16);
    assert_int_equal(plat_get_tile(world, level, (plat_cell){1, 0}), 'Z');
    assert_int_equal(plat_overlap_box(world, rect(0, 0, 32, 32), NULL, NULL, 0), 0);
    assert_reports(plat_find_marker(world, level, 'G'), "plat_find_marker", "G");
}

static void assert_reads_as(const char *text, int columns, int rows, const char *cells) {
    plat_id level = plat_add_text(world, text);
    assert_cell(plat_get_layer_size(world, level), columns, rows);
    for (int i = 0; i < columns * rows; i++)
        assert_int_equal(plat_get_tile(world, level, (plat_cell){i % columns, i / columns}),
                         cells[i] == '.' ? 0 : cells[i]);
}

PLAIN_TEST(a_level_reads_the_same_however_it_was_saved) {
    const char *const saved[] = {
        "@..\n.-.\n###",          "@..\n.-.\n###\n",     "@..\r\n.-.\r\n###\r\n",
        "@..\r.-.\r###\r",        "@..\r\n.-.\n###",     "\xEF\xBB\xBF@..\r\n.-.\r\n###",
        "@\n -\n###\n",           "@..\n.-.\n###\n\n\n", "@..\r\n.-.\r\n###\r\n\r\n  \r\n",
        "@..  \n.-. \n###    \n",
    };
    for (int i = 0; i < COUNT(saved); i++) {
        name_case(saved[i]);
        assert_reads_as(saved[i], 3, 3, "@...-.###");
    }
}

PLAIN_TEST(blank_lines_above_and_between_are_rows_of_air) { assert_reads_as("\n#\n\r\n##", 2, 4, "..#...##"); }
PLAIN_TEST(a_last_line_of_dots_is_a_row) { assert_reads_as("#.\n..\n", 2, 2, "#..."); }

PLAIN_TEST(an_unknown_character_is_refused_with_its_line_and_column) {
    assert_refused(plat_add_text, (world, "....\r\n....\r\n...*\r\n"), "* 3 4 legend");
}

PLAIN_TEST(a_tab_is_refused_by_name_since_its_width_is_unknown) {
    assert_refused(plat_add_text, (world, "##\n\t#"), "tab 2");
}

PLAIN_TEST(a_character_beyond_ascii_is_refused_with_its_line) {
    assert_refused(plat_add_text, (world, "##\n#\xE2\x96\x88"), "2");
}

PLAIN_TEST(a_file_saved_as_utf_16_is_refused_by_name) {
    assert_refused(plat_add_text, (world, "\xFF\xFE#\0#\0"), "UTF-16");
}

PLAIN_TEST(a_text_with_no_level_in_it_is_refused) {
    assert_refused(plat_add_text, (world, NULL), "text NULL");
    assert_refused(plat_add_text, (world, ""), "text");
    assert_refused(plat_add_text, (world, "\r\n  \n"), "text");
}

PLAIN_TEST(a_legend_defines_new_characters_and_overrides_built_in_ones) {
    plat_tile legend[] = {plat_default_tile('^', PLAT_SOLID), plat_default_tile('#', PLAT_SOLID),
                          plat_default_tile('G', PLAT_SENSOR)};
    legend[0].shape = PLAT_TILE_HALF;
    legend[1].surface.tag = 8;
    plat_layer_def def = plat_default_layer(world);
    def.tiles = legend;
    def.tile_count = COUNT(legend);
    plat_id level = plat_add_text_layer(world, "^#G/", &def);
    assert_at(ground_at(4), 8);
    assert_int_equal(plat_raycast(world, vec(20, -16), vec(20, 16), NULL).tag, 8);
    assert_at(ground_at(52), 12);
    add_body(plat_find_marker(world, level, 'G'), weightless());
    step(1);
    assert_event(0, PLAT_EVENT_ENTER, level);
}

PLAIN_TEST(a_text_that_is_larger_than_the_pool_is_refused) {
    static char text[70001];
    memset(text, '#', sizeof text - 1);
    assert_refused(plat_add_text, (world, text), "columns 70000");
    text[35000] = '\n';
    assert_refused(plat_add_text, (world, text), "max_tiles");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(each_built_in_character_has_its_meaning),
        scene_test(the_top_line_is_on_top_at_any_tile_size_whichever_way_y_grows),
        scene_test(letters_and_digits_are_markers_that_block_nothing),
        scene_test(a_level_reads_the_same_however_it_was_saved),
        scene_test(blank_lines_above_and_between_are_rows_of_air),
        scene_test(a_last_line_of_dots_is_a_row),
        scene_test(an_unknown_character_is_refused_with_its_line_and_column),
        scene_test(a_tab_is_refused_by_name_since_its_width_is_unknown),
        scene_test(a_character_beyond_ascii_is_refused_with_its_line),
        scene_test(a_file_saved_as_utf_16_is_refused_by_name),
        scene_test(a_text_with_no_level_in_it_is_refused),
        scene_test(a_legend_defines_new_characters_and_overrides_built_in_ones),
        scene_test(a_text_that_is_larger_than_the_pool_is_refused),
    };
    return run_suite("text_levels", tests);
}
