/* Rules, settings and the listing. */
#include "scratch.h"

static const char *row(void) { return scratch_write("a+b.csv", "1,2,3,4,5"); }

/* The role of each of the five cells, as digits. */
static const char *roles(const char *settings) {
    static char digits[6];
    const setup *level = scratch_open(row(), settings);
    for (int i = 0; i < 5; i++) digits[i] = (char)('0' + scratch_tag_at(level, (float)i * 16 + 8, 8));
    return digits;
}

TEST(a_selector_takes_lists_ranges_and_several_terms) {
    assert_string_equal(roles("solid value=1,3-4"), "10110");
    assert_string_equal(roles("solid layer=a+b.csv+value=4-"), "00011");
}

TEST(the_later_rule_wins) {
    assert_string_equal(roles("solid value=1-\none-way value=2\nladder value=3\nhazard value=4\nignore value=5"),
                        "12340");
    assert_rect(scratch_open(row(), "solid value=1\nstart value=2\nstart at=100,50")->stage.start, 100, 50, 0, 0);
}

TEST(the_feet_stand_on_a_start_and_a_start_with_a_size_lends_it) {
    const setup *level = scratch_open(row(), "solid value=1\nstart at=40,-10\nsize 8,14");
    assert_rect(plat_get_rect(level->stage.world, level->player), 36, -24, 8, 14);
    level = scratch_open(row(), "solid value=1\nstart at=40,-50,20,30");
    assert_rect(plat_get_rect(level->stage.world, level->player), 40, -50, 20, 30);
}

TEST(a_surface_rule_reaches_the_physics) {
    const setup *level = scratch_open(row(), "solid value=1-\nsurface no-grip,conveyor=30 value=1-\nstart at=20,0");
    for (int tick = 0; tick < 30; tick++) plat_step(level->stage.world);
    float x = plat_get_rect(level->stage.world, level->player).x;
    for (int tick = 0; tick < 60; tick++) plat_step(level->stage.world);
    assert_near(plat_get_rect(level->stage.world, level->player).x - x, 30, 0.01);
}

TEST(settings_reach_the_world_and_the_tuning) {
    const setup *level = scratch_open(row(), "solid value=1\r\n\r\n  # note\r\ngravity 500\r\ntick-rate\t120\r\nstyle "
                                             "ninja\r\ntuning jump_height = 41.5\r\ntuning dash_aims=true");
    plat_tuning tuning = plat_get_tuning(level->stage.world, level->player);
    assert_near(plat_get_world_def(level->stage.world).gravity, 500, 0.01);
    assert_int_equal(plat_get_world_def(level->stage.world).tick_rate, 120);
    assert_near(tuning.jump_height, 41.5, 0);
    assert_true(tuning.dash_aims && tuning.grip_time > 0);
}

TEST(a_mistake_is_refused_with_its_line) {
    static const char *const cases[][2] = {
        {"solid value=9", "rules.level, line 2: nothing in the level has these labels"},
        {"solid Walls", "\"Walls\" is not a selector"},
        {"solid value=3-1", "not a list of values"},
        {"sold value=1", "there is no setting \"sold\""},
        {"goal at=1,2,3", "at=X,Y,W,H"},
        {"shape round value=1", "a shape is block"},
        {"surface sticky value=1", "a surface takes"},
        {"mover 10 0,5 value=1", "only objects can move"},
        {"solid has=wings", "write has=collision"},
        {"close-edges up", "close-edges takes all"},
        {"gravity 9,8", "gravity takes a number"},
        {"solid value=1\ntuning jump=3", "line 3: plat_tuning has no field \"jump\""},
        {"solid value=1\ntuning air_jumps=1.5", "whole number"},
        {"solid value=1\ntuning run_speed=-1", "run_speed"},
        {"solid value=1\nstyle fast", "classic, bare, ninja, momentum or agile"}};
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) assert_refused(row(), cases[i][0], cases[i][1]);
    assert_refused(scratch_write("new.level", "plat-level 2\n"), "", "from a later release");
}

TEST(with_no_rules_there_is_no_player_and_the_listing_says_what_there_is) {
    setup *level = scratch_open(scratch_write("a.csv", "10,0,2\n2,2,0"), "");
    assert_int_equal(level->player, 0);
    assert_contains(scratch_listing(level), "layer=a.csv: 4 in cells\n    value=2 (3)  value=10 (1)");
}

TEST(saved_settings_name_their_files_from_where_they_lie) {
    const char *path = scratch_path("saved.level");
    assert_true(setup_save(scratch_open(row(), "solid value=2"), path));
    assert_string_equal(scratch_read(path), "plat-level 1\nfile a+b.csv\nsolid value=2\n");
    assert_rect(scratch_open(path, "")->stage.bounds, 16, 0, 16, 16);
}

TEST(saving_keeps_comments_and_blank_lines_in_their_places) {
    static const char text[] = "# top\nplat-level 1\nfile a+b.csv\n\n# walls\nsolid value=2\n# end\n";
    row();
    const char *path = scratch_write("kept.level", text);
    assert_true(setup_save(scratch_open(path, ""), path));
    assert_string_equal(scratch_read(path), text);
    assert_true(setup_save(scratch_open(path, "goal value=3"), path));
    assert_contains(scratch_read(path), "solid value=2\n# end\ngoal value=3\n");
}

TEST(closed_edges_are_walls_round_the_map) {
    const setup *level = scratch_open(row(), "solid value=3\nstart at=8,16\nclose-edges left, top");
    assert_int_equal(scratch_tag_at(level, -1, 8), LEVEL_SOLID);
    assert_int_equal(scratch_tag_at(level, 70, -1), LEVEL_SOLID);
    assert_int_equal(scratch_tag_at(level, 81, 8), 0);
    assert_int_equal(scratch_tag_at(level, 70, 17), 0);
    level = scratch_open(row(), "solid value=3\nstart at=8,16\nclose-edges right,bottom");
    assert_int_equal(scratch_tag_at(level, 81, -100), LEVEL_SOLID); /* too high to jump over */
    assert_int_equal(scratch_tag_at(level, 70, 17), LEVEL_SOLID);
}

TEST(a_start_object_of_an_unusual_size_gets_a_note_until_a_setting_answers_it) {
    assert_contains(scratch_notes(scratch_open(row(), "solid value=1-\nstart at=0,-80,64,80")),
                    "5 tiles tall, but the presets move one that is about a tile tall; set \"tile-size 80\"");
    assert_contains(scratch_notes(scratch_open(row(), "solid value=1-\nstart at=0,-4,4,4")), "0.25 tiles tall");
    assert_string_equal(scratch_notes(scratch_open(row(), "solid value=1-\nstart at=0,-80,64,80\nsize 12,16")), "");
    assert_string_equal(scratch_notes(scratch_open(row(), "solid value=1-\nstart at=0,-24,16,24")), "");
}

TEST(a_clean_path_has_no_dots_but_at_its_start) {
    static const char *const cases[][2] = {
        {"a/./b//c", "a/b/c"}, {"a/b/../../../c", "../c"}, {"/a/../b", "/b"}, {"../../a/..b", "../../a/..b"}, {"", ""}};
    setup *level = scratch_open(row(), "");
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++)
        assert_string_equal(level_clean_path(&level->level, cases[i][0]), cases[i][1]);
}

TEST(a_name_that_would_not_be_read_back_is_not_saved) {
    const char *map = "<map tilewidth='8' tileheight='8'><objectgroup name='Walls '><object width='8' height='8'/>"
                      "</objectgroup></map>";
    setup level = {0};
    assert_true(setup_add(&level, "file", scratch_write("spaced.tmx", map)));
    assert_true(setup_add(&level, "solid", "layer=Walls "));
    assert_true(setup_open(&level));
    const char *path = scratch_write("spaced.level", "old");
    assert_false(setup_save(&level, path));
    assert_contains(level.level.error, "\"solid layer=Walls \" ends in a space");
    assert_string_equal(scratch_read(path), "old");
    level_free(&level.level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_selector_takes_lists_ranges_and_several_terms),
        cmocka_unit_test(the_later_rule_wins),
        cmocka_unit_test(the_feet_stand_on_a_start_and_a_start_with_a_size_lends_it),
        cmocka_unit_test(a_surface_rule_reaches_the_physics),
        cmocka_unit_test(settings_reach_the_world_and_the_tuning),
        cmocka_unit_test(a_mistake_is_refused_with_its_line),
        cmocka_unit_test(with_no_rules_there_is_no_player_and_the_listing_says_what_there_is),
        cmocka_unit_test(saved_settings_name_their_files_from_where_they_lie),
        cmocka_unit_test(saving_keeps_comments_and_blank_lines_in_their_places),
        cmocka_unit_test(closed_edges_are_walls_round_the_map),
        cmocka_unit_test(a_start_object_of_an_unusual_size_gets_a_note_until_a_setting_answers_it),
        cmocka_unit_test(a_clean_path_has_no_dots_but_at_its_start),
        cmocka_unit_test(a_name_that_would_not_be_read_back_is_not_saved),
    };
    return run_suite("import_rules", tests);
}
