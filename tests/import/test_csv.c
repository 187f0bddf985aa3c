/* CSV and text levels. */
#include "scratch.h"

static setup *open_csv(const char *text, const char *settings) {
    return scratch_open(scratch_write("a.csv", text), settings);
}

/* Every spelling below is of this grid: 0 1 0 / 2 0 1. */
static void check_grid(const char *text) {
    const setup *level = open_csv(text, "solid value=1\nladder value=2");
    static const int expected[] = {0, LEVEL_SOLID, 0, LEVEL_LADDER, 0, LEVEL_SOLID};
    for (int row = 0; row < 2; row++)
        for (int column = 0; column < 3; column++)
            assert_int_equal(scratch_tag_at(level, (float)column * 16 + 8, (float)row * 16 + 8),
                             expected[row * 3 + column]);
    assert_rect(level->stage.bounds, 0, 0, 48, 32);
}

TEST(each_editor_and_spreadsheet_gives_the_same_grid) {
    check_grid("0,1,0\n2,0,1");      /* HaxeFlixel */
    check_grid("0,1,0,\n2,0,1");     /* LDtk */
    check_grid("-1,1,-1\n2,-1,1\n"); /* Tiled */
    check_grid("\xef\xbb\xbf"
               "0;1;0\r\n2;0;1\r\n\r\n"); /* Excel in Europe */
    check_grid("sep=|\r\n0|1|0\r\n2|0|1");
    check_grid("\t1\t\r2\t\t1\r");
    check_grid("\n\"0\", \"1\" ,\"\",,\n\n 2.0,0,1,,\n,,,,\n");
}

TEST(zero_is_a_tile_only_where_minus_one_is_empty) {
    assert_int_equal(scratch_tag_at(open_csv("0,-1,3", "solid layer=a.csv"), 8, 8), LEVEL_SOLID);
    assert_int_equal(scratch_tag_at(open_csv("0,0,3", "solid layer=a.csv"), 8, 8), 0);
}

TEST(a_tile_that_tiled_flipped_keeps_its_number_and_is_mirrored) {
    const setup *level = open_csv("5,-1,-2147483643", "solid value=5\nshape slope value=5");
    assert_near(scratch_floor(level, 4, -8), 12, 0.01);
    assert_near(scratch_floor(level, 32 + 4, -8), 4, 0.01);
}

TEST(tile_size_sets_the_cell) {
    assert_rect(open_csv("0,1", "tile-size 10\nsolid value=1")->stage.bounds, 10, 0, 10, 10);
}

TEST(a_bad_file_is_refused_with_the_place) {
    assert_refused(scratch_write("a.csv", "1,1\n\n1,wall"), "", "a.csv: line 3, cell 2: \"wall\"");
    assert_refused(scratch_write("a.csv", "1,1.5"), "", "line 1, cell 2: \"1.5\"");
    assert_refused(scratch_write("a.csv", "1,-2"), "", "line 1, cell 2");
    assert_refused(scratch_write("a.csv", "1,99999999999"), "", "line 1, cell 2");
    assert_refused(scratch_write("a.csv", "1,1,1\n1,1"), "", "line 2 has 2 cells, but line 1 has 3");
    assert_refused(scratch_write("a.csv", "\n"), "", "no cells");
    assert_refused(scratch_path("none.csv"), "", "none.csv: cannot open it");
}

TEST(utf16_is_named) {
    const char *path = scratch_path("wide.csv");
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fwrite("\xff\xfe"
           "1\0,\0"
           "1\0",
           1, 8, file);
    fclose(file);
    assert_refused(path, "", "UTF-16");
}

TEST(a_file_past_the_limit_is_refused_unread) {
    const char *path = scratch_path("large.csv");
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fseek(file, LEVEL_MAX_FILE_BYTES, SEEK_SET);
    fputc('1', file);
    fclose(file);
    assert_refused(path, "", "the limit is 64 MB");
}

TEST(a_text_level_has_the_shapes_that_plat_add_text_gives_it) {
    static const char text[] = " @  -\r\n /#\\H\r\n#####\r\n";
    const setup *level = scratch_open(scratch_write("a.TXT", text), "");
    plat_world *world = plat_create(NULL);
    plat_add_text(world, text);
    for (int x = 2; x < 80; x += 4) {
        plat_hit hit = plat_raycast(world, (plat_vec){(float)x, -8}, (plat_vec){(float)x, 99}, NULL);
        assert_near(scratch_floor(level, (float)x, -8), hit.point.y, 0.01);
    }
    plat_destroy(world);
    assert_int_equal(scratch_tag_at(level, 72, 24), LEVEL_LADDER);
    assert_rect(plat_get_rect(level->stage.world, level->player), 18, 0, 12, 16);
}

TEST(numbers_between_spaces_are_a_grid_or_are_refused) {
    static const char *const grids[][2] = {
        {"a.txt", "0 12 0\n1 1 1\n"}, {"a.txt", " 0  12  0 \r\n\r\n 1   1  1\r\n"}, {"a.csv", "0 12 0\n1 1 1"}};
    for (size_t i = 0; i < sizeof grids / sizeof grids[0]; i++) {
        const setup *level = scratch_open(scratch_write(grids[i][0], grids[i][1]), "solid value=1\nhazard value=12");
        assert_rect(level->stage.bounds, 0, 0, 48, 32);
        assert_int_equal(scratch_tag_at(level, 24, 8), LEVEL_HAZARD);
    }
    assert_refused(scratch_write("a.txt", "0 12 0\n1 1\n"), "", "line 2 has 2 cells, but line 1 has 3");
}

TEST(spaces_that_cannot_be_seen_do_not_enlarge_a_text_level) {
    const setup *level = scratch_open(scratch_write("a.txt", " @     \n  \n###. \n   \n"), "");
    assert_rect(setup_map_bounds(level), 0, 0, 4 * 16, 3 * 16);
    assert_refused(scratch_write("a.txt", "  \n"), "", "it is empty");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_editor_and_spreadsheet_gives_the_same_grid),
        cmocka_unit_test(zero_is_a_tile_only_where_minus_one_is_empty),
        cmocka_unit_test(a_tile_that_tiled_flipped_keeps_its_number_and_is_mirrored),
        cmocka_unit_test(tile_size_sets_the_cell),
        cmocka_unit_test(a_bad_file_is_refused_with_the_place),
        cmocka_unit_test(utf16_is_named),
        cmocka_unit_test(a_file_past_the_limit_is_refused_unread),
        cmocka_unit_test(a_text_level_has_the_shapes_that_plat_add_text_gives_it),
        cmocka_unit_test(numbers_between_spaces_are_a_grid_or_are_refused),
        cmocka_unit_test(spaces_that_cannot_be_seen_do_not_enlarge_a_text_level),
    };
    return run_suite("import_csv", tests);
}
