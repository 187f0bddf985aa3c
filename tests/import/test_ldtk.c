/* LDtk projects. */
#include "scratch.h"

#define LAYER(type) "{'__identifier':'L','__type':'" type "','layerDefUid':1,'__gridSize':8,'__cWid':2,'__cHei':1,"
#define GRID LAYER("IntGrid") "'intGridCsv':[1,2]}"
#define LEVEL(name, place, layers)                                                                                     \
    "{'identifier':'" name "'," place ",'pxWid':16,'pxHei':8,'layerInstances':[" layers "]}"
#define ONE_LEVEL(layers) "'levels':[" LEVEL("A", "'worldX':0", layers) "]"

static const char *project(const char *rest) {
    char text[4096];
    snprintf(text, sizeof text,
             "{'defs':{'layers':[{'uid':1,'intGridValues':[{'value':1,'identifier':'dirt','groupUid':7},{'value':2,'"
             "identifier':'rope'}],"
             "'intGridValuesGroups':[{'uid':7,'identifier':'walls'}]}],'tilesets':[{'uid':3,'enumTags':[{'enumValueId':"
             "'Lava','tileIds':[0]}]}]},%s}",
             rest);
    return scratch_write("a.ldtk", text);
}

TEST(an_int_grid_value_is_found_by_number_name_or_group) {
    static const char *const rules[] = {"solid value=1", "solid type=dirt", "solid type=walls"};
    for (int i = 0; i < 3; i++) assert_rect(scratch_open(project(ONE_LEVEL(GRID)), rules[i])->stage.bounds, 0, 0, 8, 8);
}

TEST(levels_lie_at_their_places_in_the_world) {
    const char *path =
        project("'levels':[" LEVEL("A", "'worldX':0", GRID) "," LEVEL("B", "'worldX':40,'worldY':-24", GRID) "]");
    assert_rect(scratch_open(path, "solid layer=L")->stage.bounds, 0, -24, 56, 32);
    assert_rect(scratch_open(path, "level B\nsolid layer=L")->stage.bounds, 40, -24, 16, 8);
    assert_refused(path, "level C", "no level is called \"C\"; it has: A B");
}

TEST(a_linear_world_puts_its_levels_side_by_side) {
    const char *path = project("'worlds':[{'worldLayout':'LinearHorizontal','levels':[" LEVEL(
        "A", "'worldX':-1", GRID) "," LEVEL("B", "'worldX':-1", GRID) "]}]");
    assert_rect(scratch_open(path, "solid level=B")->stage.bounds, 16, 0, 16, 8);
}

TEST(a_level_at_another_depth_is_named_and_left_out) {
    const setup *level = scratch_open(
        project("'levels':[" LEVEL("A", "'worldX':0", GRID) "," LEVEL("B", "'worldX':8,'worldDepth':1", GRID) "]"),
        "solid layer=L");
    assert_rect(level->stage.bounds, 0, 0, 16, 8);
    assert_contains(scratch_notes(level), "level \"B\" is in another world or at another depth");
}

TEST(a_level_may_be_in_a_file_of_its_own) {
    scratch_write("A.ldtkl", LEVEL("A", "'worldX':32", LAYER("IntGrid") "'__pxTotalOffsetY':3,'intGridCsv':[0,1]}"));
    const char *path =
        project("'levels':[{'identifier':'A','worldX':32,'externalRelPath':'A.ldtkl','layerInstances':null}]");
    assert_rect(scratch_open(path, "solid layer=L")->stage.bounds, 40, 3, 8, 8);
}

TEST(stacked_tiles_are_all_found_by_their_enum_tags) {
    const char *path = project(ONE_LEVEL(
        LAYER("Tiles") "'__tilesetDefUid':3,'gridTiles':[{'px':[8,0],'t':4,'f':0},{'px':[8,0],'t':0,'f':1}]}"));
    assert_int_equal(scratch_tag_at(scratch_open(path, "hazard type=Lava"), 12, 4), LEVEL_HAZARD);
    assert_int_equal(scratch_tag_at(scratch_open(path, "solid value=4"), 12, 4), LEVEL_SOLID);
}

TEST(an_entity_stands_on_its_pivot_and_its_points_are_its_route) {
    const char *path = project(ONE_LEVEL(LAYER("Entities") "'entityInstances':[{'__identifier':'Lift','px':[20,16],'__"
                                                           "grid':[2,1],'__pivot':[0.5,1],'width':24,'height':4,"
                                                           "'fieldInstances':[{'__identifier':'way','__type':'Array<"
                                                           "Point>','__value':[{'cx':2,'cy':-4}]}]}]}"));
    assert_rect(scratch_open(path, "solid type=Lift")->stage.bounds, 8, 12, 24, 4);
    assert_rect(scratch_open(path, "solid type=Lift\nmover 10 type=Lift")->stage.bounds, 8, 12 - 40, 24, 44);
}

TEST(a_broken_project_is_refused_with_the_place) {
    assert_refused(project(ONE_LEVEL(LAYER("IntGrid") "'intGridCsv':[1]}")), "",
                   "a.ldtk, level \"A\", layer \"L\": it has 1 tiles, but its size needs 2");
    assert_refused(project(ONE_LEVEL(LAYER("Entities") "'entityInstances':[{'__identifier':'Hero','iid':'x'}]}")), "",
                   "entity Hero x: \"px\" must be two numbers");
    assert_refused(project("'levels':[]"), "", "it has no levels");
    assert_refused(scratch_write("a.ldtk", "[]"), "", "not an LDtk project");
}

#define ROOMS "tests/import/maps/rooms.ldtk"

TEST(the_marked_auto_tiles_of_an_int_grid_are_found_by_name_but_not_by_their_layer) {
    assert_rect(scratch_open(ROOMS, "hazard layer=Walls+type=Spike")->stage.bounds, 116, 0, 8, 8);
    assert_rect(scratch_open(ROOMS, "hazard property=data:icy")->stage.bounds, 100, 8, 8, 8);
    setup *level = scratch_open(ROOMS, "solid layer=Walls");
    assert_int_equal(scratch_tag_at(level, 120, 4), 0);
    assert_contains(scratch_listing(level), "layer=Walls: 5 in cells\n");
    assert_contains(scratch_listing(level), "type=Spike (1)");
    assert_refused(ROOMS, "solid value=5", "nothing in the level has these labels");
}

TEST(a_tile_has_the_size_of_its_tileset_and_keeps_to_the_pivot) {
    const char *path = scratch_write(
        "a.ldtk",
        "{'defs':{'layers':[{'uid':1,'tilePivotY':1}],'tilesets':[{'uid':3,'tileGridSize':32}]}," ONE_LEVEL(
            LAYER("Tiles") "'__tilesetDefUid':3,'gridTiles':[{'px':[8,0],'t':4,'f':0},{'px':[0,0],'t':5,'f':1}]}") "}");
    assert_rect(scratch_open(path, "solid value=4")->stage.bounds, 8, -24, 32, 32);
    assert_rect(scratch_open(path, "solid value=5")->stage.bounds, -24, -24, 32, 32);
}

TEST(a_stacked_tile_takes_each_shape_as_one_in_the_grid_does) {
    static const char *const shapes[] = {"block",     "half,flip-y", "slope", "gentle-low", "gentle-high,flip-x",
                                         "steep-low", "steep-high"};
    const char *path =
        project(ONE_LEVEL(LAYER("Tiles") "'gridTiles':[{'px':[0,0],'t':5,'f':1},{'px':[8,0],'t':4,'f':0},"
                                         "{'px':[8,0],'t':5,'f':1}]}"));
    for (size_t i = 0; i < sizeof shapes / sizeof shapes[0]; i++) {
        char rules[100];
        snprintf(rules, sizeof rules, "solid value=5\nshape %s value=5", shapes[i]);
        const setup *level = scratch_open(path, rules);
        for (int row = 0; row < 8; row++) {
            for (int column = 0; column < 8; column++) {
                plat_vec at = {(float)column + 0.3f, (float)row + 0.45f};
                assert_int_equal(scratch_tag_at(level, at.x + 8, at.y), scratch_tag_at(level, at.x, at.y));
            }
        }
    }
}

TEST(a_depth_or_a_world_can_be_chosen) {
    const char *path = project("'worlds':[{'identifier':'One','levels':[" LEVEL("A", "'worldDepth':1", GRID) "," LEVEL(
        "B", "'worldX':16", GRID) "," LEVEL("C", "'worldX':32",
                                            GRID) "]},{'identifier':'Two','levels':[" LEVEL("A", "'worldY':80",
                                                                                            GRID) "]}]");
    assert_rect(scratch_open(path, "depth 0\nsolid layer=L")->stage.bounds, 16, 0, 32, 8);
    assert_rect(scratch_open(path, "world Two\nsolid layer=L")->stage.bounds, 0, 80, 16, 8);
    assert_rect(scratch_open(path, "world Two\nlevel A\nsolid layer=L")->stage.bounds, 0, 80, 16, 8);
    assert_contains(scratch_notes(scratch_open(path, "")), "\"depth 0\" chooses it");
    assert_contains(scratch_notes(scratch_open(path, "")), "\"world Two\" chooses it");
    assert_refused(path, "depth 5", "it has no level at depth 5");
    assert_refused(path, "world Three", "no world is called \"Three\"; it has: One Two");
    assert_refused("tests/import/maps/old.json", "depth 0", "only an LDtk project has worlds and depths");
}

TEST(a_path_that_is_drawn_as_a_loop_goes_round) {
    const path *lift = scratch_open(ROOMS, "solid type=Lift\nmover @speed type=Lift")->stage.paths;
    assert_int_equal(lift->stop_count, 3);
    assert_int_equal(lift->period, (24 + 32 + 40) * 60 / 48);
}

TEST(an_empty_list_is_not_set) { assert_rect(scratch_open(ROOMS, "solid property=loot")->stage.bounds, 124, -8, 8, 8); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_int_grid_value_is_found_by_number_name_or_group),
        cmocka_unit_test(levels_lie_at_their_places_in_the_world),
        cmocka_unit_test(a_linear_world_puts_its_levels_side_by_side),
        cmocka_unit_test(a_level_at_another_depth_is_named_and_left_out),
        cmocka_unit_test(a_level_may_be_in_a_file_of_its_own),
        cmocka_unit_test(stacked_tiles_are_all_found_by_their_enum_tags),
        cmocka_unit_test(an_entity_stands_on_its_pivot_and_its_points_are_its_route),
        cmocka_unit_test(a_broken_project_is_refused_with_the_place),
        cmocka_unit_test(the_marked_auto_tiles_of_an_int_grid_are_found_by_name_but_not_by_their_layer),
        cmocka_unit_test(a_tile_has_the_size_of_its_tileset_and_keeps_to_the_pivot),
        cmocka_unit_test(a_stacked_tile_takes_each_shape_as_one_in_the_grid_does),
        cmocka_unit_test(a_depth_or_a_world_can_be_chosen),
        cmocka_unit_test(a_path_that_is_drawn_as_a_loop_goes_round),
        cmocka_unit_test(an_empty_list_is_not_set),
    };
    return run_suite("import_ldtk", tests);
}
