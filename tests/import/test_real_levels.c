/* Seven public levels, read where they lie in the folder that PUBLIC_LEVELS names. The rules for each are in
 * tests/import/levels. */
#include "examples/import/json.h"
#include "scratch.h"

#include <stdlib.h>

static setup *open_real(const char *name, const char *settings) {
    char path[128];
    scratch_public("README.md");
    snprintf(path, sizeof path, "tests/import/levels/%s.level", name);
    return scratch_open(scratch_write("real.level", scratch_read(path)), settings);
}

static void hold(const setup *level, float move, unsigned buttons, int ticks) {
    plat_set_input(level->stage.world, level->player, move, buttons);
    for (int tick = 0; tick < ticks; tick++) plat_step(level->stage.world);
}

static plat_rect player(const setup *level) { return plat_get_rect(level->stage.world, level->player); }

/* The character comes to rest on the floor under its start, runs, and jumps. */
static void check_plays(const setup *level, float floor) {
    hold(level, 0, 0, 60);
    plat_rect rest = player(level);
    assert_near(rest.y + rest.h, floor, 0.01);
    hold(level, 1, 0, 5);
    assert_true(player(level).x > rest.x);
    hold(level, 0, PLAT_BUTTON_JUMP, 5);
    assert_true(player(level).y < rest.y);
}

/* Reads the next number of a CSV file, by other means than csv.c. */
static long next_number(const char **text) {
    char *end;
    long number = strtol(*text, &end, 10);
    *text = end + (*end == ',');
    return number;
}

TEST(flixel_jumper_has_each_cell_of_its_two_files) {
    const setup *level = open_real("flixel-jumper", "ignore layer=mapCSV_Group1_Ladders.csv\ngoal at=-50,-50");
    const char *text = scratch_read(scratch_public("flixel-jumper/mapCSV_Group1_Map1.csv"));
    for (int row = 0; row < 50; row++)
        for (int column = 0; column < 100; column++)
            assert_int_equal(scratch_tag_at(level, (float)column * 16 + 8, (float)row * 16 + 8) == LEVEL_SOLID,
                             next_number(&text) != 0);
    level = open_real("flixel-jumper", "");
    plat_filter ladders = plat_default_filter();
    ladders.find = PLAT_FIND_LADDERS;
    assert_int_equal(plat_overlap_box(level->stage.world, level->stage.bounds, &ladders, NULL, 0), 91);
    check_plays(level, 47 * 16);
}

TEST(flixel_slopes_has_unbroken_hills_and_ceilings) {
    const setup *level = open_real("flixel-slopes", "");
    for (int x = 1; x < 20; x += 2) {
        assert_near(scratch_floor(level, 280.0f + (float)x, 150), 170 - x / 2.0, 0.01); /* 9 and 10, gentle */
        assert_near(scratch_floor(level, 190.0f + (float)x, 150), 160 + x / 2.0, 0.01); /* 11 and 12 */
        assert_near(scratch_floor(level, 160.0f + (float)x / 2, 110), 120 + x, 0.01);   /* 16 and 14, steep */
        plat_hit roof =
            plat_raycast(level->stage.world, (plat_vec){170.0f + (float)x, 80}, (plat_vec){170.0f + (float)x, 0}, NULL);
        assert_near(roof.point.y, 50 + x / 2.0, 0.01); /* 17 and 18 */
    }
    check_plays(level, 90);
}

TEST(ldtk_platformer_has_each_cell_of_its_four_levels) {
    setup *level = open_real("ldtk-platformer", "ignore layer=Entities\nstart type=Player");
    cJSON *root = cJSON_Parse(scratch_read(scratch_public("ldtk-platformer/Typical_2D_platformer_example.ldtk")));
    int cells = 0;
    JSON_EACH(room, json_get(root, "levels")) {
        const cJSON *layer = cJSON_GetArrayItem(json_get(room, "layerInstances"), 2);
        int columns = json_get(layer, "__cWid")->valueint, index = 0;
        JSON_EACH(value, json_get(layer, "intGridCsv")) {
            int x = json_get(room, "worldX")->valueint + index % columns * 16,
                y = json_get(room, "worldY")->valueint + index / columns * 16;
            int expected = value->valueint == 2 ? LEVEL_LADDER : value->valueint ? LEVEL_SOLID : 0;
            assert_int_equal(scratch_tag_at(level, (float)x + 8, (float)y + 8), expected);
            index++;
        }
        cells += index;
    }
    cJSON_Delete(root);
    assert_int_equal(cells, 53 * 21 + 42 * 22 + 29 * 16 + 19 * 20);
    assert_rect(level->stage.start, 184 - 12, 208 - 24, 24, 24);
    check_plays(level, 208);
}

TEST(arcade_ladders_has_its_slopes_lift_and_death_zone) {
    const setup *level = open_real("arcade-ladders", "");
    for (int x = 7 * 128 + 10; x < 11 * 128; x += 50)
        assert_near(scratch_floor(level, (float)x, 1500), 23 * 128 - x, 0.01);
    assert_rect(plat_get_rect(level->stage.world, level->stage.paths[0].shape), 2220, 1834 - 128, 128, 128);
    check_plays(level, 16 * 128);
    level = open_real("arcade-ladders", "ignore layer=Platforms"); /* whose lava lies over the zone */
    assert_int_equal(scratch_tag_at(level, 2050.17f + 91.48f, 2095.02f - 11),
                     LEVEL_HAZARD);                                               /* under a peak of its top */
    assert_int_equal(scratch_tag_at(level, 2050.17f + 154.26f, 2095.02f + 7), 0); /* over a trough */
}

TEST(arcade_map2_has_the_shapes_of_its_tiles) {
    const setup *level = open_real("arcade-map2-level1", "");
    assert_near(scratch_floor(level, 13 * 128 + 64, 7 * 128 - 9), 7 * 128 + 0.27, 0.1);
    assert_int_equal(scratch_tag_at(level, 14 * 128 + 64, 11 * 128 + 70), LEVEL_SOLID);
    assert_int_equal(scratch_tag_at(level, 14 * 128 + 64, 11 * 128 + 75), 0);
    assert_int_equal(scratch_tag_at(level, 7 * 128 + 20, 9 * 128 + 100), 0); /* under the cliff's overhang */
    check_plays(level, 14 * 128);
}

/* Runs from one end of a row of cells to the other, at a speed that leaves no seam untouched. */
static void check_crossing(const setup *level, int row, int first, int last, float speed) {
    plat_world *world = level->stage.world;
    plat_tuning tuning = plat_preset(world, PLAT_STYLE_BARE); /* which steps over nothing */
    tuning.run_speed = fabsf(speed);
    plat_set_tuning(world, level->player, &tuning);
    float left = (float)first * 128 - 60, right = (float)(last + 1) * 128 + 60 - player(level).w, stride = speed / 60;
    plat_respawn(world, level->player, (plat_vec){speed > 0 ? left : right, (float)row * 128 - player(level).h - 2});
    hold(level, 0, 0, 10);
    for (int ticks = (int)((right - left) / fabsf(stride)); ticks > 0; ticks--) {
        float x = player(level).x;
        hold(level, copysignf(1, speed), 0, 1);
        assert_near(player(level).x - x, stride, 0.02);
        assert_true(plat_get_status(world, level->player).grounded);
    }
}

TEST(a_character_crosses_the_untidy_seams_of_arcade_map2_without_a_snag) {
    const setup *level = open_real("arcade-map2-level1", "");
    static const float speeds[] = {1280, -1280, 97, -97};
    for (int i = 0; i < 4; i++) {
        check_crossing(level, 9, 7, 10, speeds[i]);
        check_crossing(level, 11, 13, 15, speeds[i]);
        check_crossing(level, 14, 0, 18, speeds[i]);
    }
}

TEST(melonjs_has_its_slope_platforms_and_walls) {
    const setup *level = open_real("melonjs-map1", "");
    assert_near(scratch_floor(level, 1430, 900), 950, 0.01);
    plat_hit platform = plat_raycast(level->stage.world, (plat_vec){730, 880}, (plat_vec){730, 999}, NULL);
    assert_int_equal(platform.tag, LEVEL_ONE_WAY);
    assert_near(platform.point.y, 910, 0);
    check_plays(level, 980);
    hold(level, -1, 0, 120);
    assert_near(player(level).x, 0, 0);
}

TEST(sticker_knight_has_its_tile_objects) {
    const setup *level = open_real("sticker-knight-1", "");
    assert_rect(level->stage.start, 45, 979.5 - 160, 128, 160);
    assert_near(scratch_floor(level, 1300, 700), 895 - 96, 0);
    assert_int_equal(scratch_tag_at(level, 238 + 32, 947.5f - 32), LEVEL_COIN);
    assert_int_equal(level->stage.used, 16 + 2 + 2 + 6 + 1); /* static, dynamic, bounds, coins and the exit */
    check_plays(level, 1087 - 96);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flixel_jumper_has_each_cell_of_its_two_files),
        cmocka_unit_test(flixel_slopes_has_unbroken_hills_and_ceilings),
        cmocka_unit_test(ldtk_platformer_has_each_cell_of_its_four_levels),
        cmocka_unit_test(arcade_ladders_has_its_slopes_lift_and_death_zone),
        cmocka_unit_test(arcade_map2_has_the_shapes_of_its_tiles),
        cmocka_unit_test(a_character_crosses_the_untidy_seams_of_arcade_map2_without_a_snag),
        cmocka_unit_test(melonjs_has_its_slope_platforms_and_walls),
        cmocka_unit_test(sticker_knight_has_its_tile_objects),
    };
    return run_suite("import_real_levels", tests);
}
