/* Tiled's JSON maps. */
#include "scratch.h"

/* Tile 0 is plain, 1 is a small triangle at the bottom left, 2 has two shapes, and 3 is a closed line. */
#define TILES                                                                                                          \
    "'name':'set','tilewidth':16,'tileheight':16,'tiles':["                                                            \
    "{'id':1,'objectgroup':{'objects':[{'x':0,'y':16,'polygon':[{'x':0,'y':0},{'x':0,'y':-4},{'x':8,'y':0}]}]}},"      \
    "{'id':2,'class':'trap','objectgroup':{'objects':[{'x':0,'y':12,'width':16,'height':4},"                           \
    "{'type':'spike','x':4,'y':-6,'width':8,'height':8}]}},"                                                           \
    "{'id':3,'objectgroup':{'objects':[{'x':0,'y':0,'polyline':[{'x':0,'y':0},{'x':16,'y':0},{'x':16,'y':9},"          \
    "{'x':0,'y':9},{'x':0,'y':0}]}]}}]"
#define SET "{'firstgid':1," TILES "}"
#define ROW(width, data) "{'type':'tilelayer','name':'L','width':" #width ",'height':1,'data':" data "}"
#define SQUARE(encoding) "{'type':'tilelayer','name':'L','width':2,'height':2," encoding "}"
#define OBJECTS(list) "{'type':'objectgroup','name':'L','objects':[" list "]}"

static const char *map(const char *tileset, const char *layers) {
    char text[4096];
    snprintf(text, sizeof text,
             "{'orientation':'orthogonal','tilewidth':16,'tileheight':16,\n'tilesets':[%s],\n'layers':[%s]}", tileset,
             layers);
    return scratch_write("map.json", text);
}

static setup *solid(const char *layers) { return scratch_open(map(SET, layers), "solid layer=L"); }

TEST(plain_base64_zlib_and_gzip_layers_give_the_same_tiles) {
    static const char *const layers[] = {
        SQUARE("'data':[1,0,0,1]"), SQUARE("'encoding':'base64','data':'AQAAAAAAAAAAAAAAAQAAAA=='"),
        SQUARE("'encoding':'base64','compression':'zlib','data':'eJxjZEAARiAGAAAkAAM='"),
        SQUARE("'encoding':'base64','compression':'gzip','data':'H4sIAAAAAAACA2NkQABGIAYAob1v+hAAAAA='")};
    for (int i = 0; i < 4; i++) {
        const setup *level = solid(layers[i]);
        assert_near(scratch_floor(level, 8, -9), 0, 0);
        assert_near(scratch_floor(level, 24, -9), 16, 0);
        assert_int_equal(scratch_tag_at(level, 8, 24), 0);
    }
}

TEST(chunks_of_an_infinite_map_may_lie_at_negative_coordinates) {
    const setup *level =
        solid("{'type':'tilelayer','name':'L','chunks':[{'x':4,'y':2,'width':2,'height':1,'data':[0,1]},"
              "{'x':-16,'y':-3,'width':1,'height':2,'data':[0,1]}]}");
    assert_rect(level->stage.bounds, -256, -32, 22 * 16, 5 * 16);
    assert_near(scratch_floor(level, -250, -99), -32, 0);
    assert_near(scratch_floor(level, 88, -99), 32, 0);
}

TEST(all_eight_flips_move_the_shape_of_a_tile_diagonal_first) {
    for (uint32_t flips = 0; flips < 8; flips++) {
        char layer[256];
        snprintf(layer, sizeof layer, ROW(1, "[%lu]"), (unsigned long)(2 | flips << 29 | 0x10000000));
        const setup *level = solid(layer);
        plat_vec inside = flips & 1 ? (plat_vec){15.5f, 6} : (plat_vec){6, 15.5f};
        if (flips & 4) inside.x = 16 - inside.x;
        if (flips & 2) inside.y = 16 - inside.y;
        assert_int_equal(scratch_tag_at(level, inside.x, inside.y), LEVEL_SOLID);
        assert_int_equal(scratch_tag_at(level, 16 - inside.x, inside.y), 0);
        assert_int_equal(scratch_tag_at(level, inside.x, 16 - inside.y), 0);
    }
}

TEST(each_shape_of_a_tile_has_its_own_role_and_may_leave_the_cell) {
    const setup *level = scratch_open(map(SET, ROW(2, "[3,3]")), "solid type=trap\nhazard type=spike");
    assert_near(scratch_floor(level, 24, -99), 12, 0);
    assert_int_equal(scratch_tag_at(level, 8, -5), LEVEL_HAZARD);
    assert_int_equal(scratch_tag_at(level, 24, -5), LEVEL_HAZARD);
    assert_int_equal(scratch_tag_at(level, 16, -5), 0);
}

TEST(a_closed_line_is_filled_in_a_tile_and_hollow_on_the_map) {
    assert_int_equal(scratch_tag_at(solid(ROW(1, "[4]")), 8, 4), LEVEL_SOLID);
    const setup *room = solid(OBJECTS(
        "{'x':0,'y':0,'polyline':[{'x':0,'y':0},{'x':90,'y':0},{'x':90,'y':60},{'x':0,'y':60},{'x':0,'y':0}]}"));
    assert_near(scratch_floor(room, 40, 30), 60, 0);
}

TEST(a_large_tile_stands_on_the_bottom_left_of_its_cell) {
    const char *set = "{'firstgid':1,'tilewidth':32,'tileheight':48,'tileoffset':{'x':2,'y':3}}";
    assert_rect(scratch_open(map(set, ROW(2, "[0,1]")), "solid layer=L")->stage.bounds, 18, -29, 32, 48);
}

TEST(an_external_tileset_is_found_beside_the_map) {
    scratch_write("set.tsj", "{" TILES "}");
    const char *path =
        map("{'firstgid':1,'tilewidth':16,'tileheight':16},{'firstgid':10,'source':'set.tsj'}", ROW(2, "[1,12]"));
    assert_near(scratch_floor(scratch_open(path, "solid tileset=set+value=2"), 18, -99), 12, 0);
}

TEST(groups_add_their_offsets_and_lend_their_names) {
    const char *path =
        map(SET, "{'type':'group','name':'G','offsetx':100,'layers':[{'type':'group','offsety':7,'layers':["
                 "{'type':'tilelayer','name':'L','offsetx':0.5,'width':1,'height':1,'data':[1]},"
                 "{'type':'objectgroup','objects':[{'x':20,'y':20,'width':5,'height':5}]}]}]}");
    assert_rect(scratch_open(path, "solid layer=G")->stage.bounds, 100.5, 7, 24.5, 25);
}

TEST(a_rectangle_turns_clockwise_about_its_corner) {
    assert_rect(solid(OBJECTS("{'x':50,'y':10,'width':40,'height':8,'rotation':90}"))->stage.bounds, 42, 10, 8, 40);
    const setup *ramp = solid(OBJECTS("{'x':50,'y':10,'width':100,'height':8,'rotation':30}"));
    assert_near(scratch_floor(ramp, 110, 0), 10 + 60 / sqrt(3), 0.01);
}

TEST(concave_polygons_flat_rectangles_and_ellipses_keep_their_outlines) {
    const setup *level = solid(OBJECTS("{'x':0,'y':50,'polygon':[{'x':0,'y':0},{'x':20,'y':20},{'x':20,'y':20},{'x':40,"
                                       "'y':0},{'x':40,'y':30},{'x':0,'y':30}]},"
                                       "{'x':100,'y':5,'width':30,'height':0},{'x':200,'y':0,'width':80,'height':20,'"
                                       "ellipse':true},{'x':300,'y':0,'width':100,'height':100,'ellipse':true}"));
    assert_near(scratch_floor(level, 15, 0), 65, 0.01);
    assert_near(scratch_floor(level, 110, 0), 5, 0);
    assert_near(scratch_floor(level, 264, -9), 10 - 10 * 0.8, 0.1);
    assert_near(scratch_floor(level, 380, -9), 50 - 40, 0.01);
}

TEST(a_tile_object_is_scaled_flipped_and_aligned) {
    assert_rect(solid(OBJECTS("{'gid':1,'x':10,'y':100,'width':64,'height':32}"))->stage.bounds, 10, 68, 64, 32);
    assert_rect(solid(OBJECTS("{'gid':2147483650,'x':10,'y':100,'width':64,'height':32}"))->stage.bounds, 42, 92, 32,
                8);
    assert_rect(solid(OBJECTS("{'gid':1,'x':10,'y':100,'width':64,'height':32,'rotation':90}"))->stage.bounds, 10, 100,
                32, 64);
    const char *path = map("{'firstgid':1,'objectalignment':'top'," TILES "}",
                           OBJECTS("{'gid':1,'x':10,'y':100,'width':64,'height':32}"));
    assert_rect(scratch_open(path, "solid layer=L")->stage.bounds, -22, 100, 64, 32);
}

TEST(the_property_of_an_object_overrides_that_of_its_layer) {
    const char *path = map(SET, "{'type':'objectgroup','properties':[{'name':'solid','value':true}],'objects':[{'x':0,'"
                                "y':0,'width':9,'height':9},"
                                "{'x':20,'y':0,'width':9,'height':9,'properties':[{'name':'solid','value':false}]}]}");
    assert_rect(scratch_open(path, "solid property=solid")->stage.bounds, 0, 0, 9, 9);
}

TEST(a_mover_follows_the_line_that_its_path_property_names) {
    const char *path = map(
        SET,
        OBJECTS("{'id':1,'x':0,'y':0,'width':32,'height':8,'properties':[{'name':'path','type':'object','value':2}]},"
                "{'id':2,'x':16,'y':4,'polyline':[{'x':0,'y':0},{'x':30,'y':40}]}"));
    assert_contains(scratch_notes(scratch_open(path, "solid id=1")), "object 1: it has a path, but stands still");
    const struct path *lift = scratch_open(path, "solid id=1\nmover 50 id=1")->stage.paths;
    assert_int_equal(lift->period, 120);
    assert_near(path_position(lift, 60).y, 40, 0);
    assert_near(path_position(lift, 90).x, 15, 0);
}

TEST(what_is_left_out_or_changed_is_named) {
    const setup *level = scratch_open(
        map(SET, "{'type':'imagelayer','name':'Sky'},{'type':'objectgroup','name':'Far','parallaxx':0.5,'objects':"
                 "[{'id':4,'x':0,'y':0,'width':9,'height':9,'properties':[{'name':'speed','value':3}]},{'id':5,'x':0,'"
                 "y':0,'point':true}]}," ROW(1, "[1]")),
        "solid layer=Far");
    assert_contains(scratch_notes(level), "layer \"Sky\": a layer of type \"imagelayer\"");
    assert_contains(scratch_notes(level), "object 4: parallax is ignored");
    assert_contains(scratch_notes(level), "object 5: a point blocks nothing");
    assert_contains(scratch_notes(level), "left out of \"L\"");
    assert_contains(scratch_notes(level), "no effect: \"speed\"");
}

TEST(a_broken_map_is_refused_with_the_place) {
    assert_refused(scratch_write("map.json", "{'layers':\n[{'type':"), "",
                   "map.json: line 2, column 10: this is not valid JSON; the file seems to be cut short");
    assert_refused(scratch_write("map.json", "{'layers':[],'orientation':'isometric'}"), "",
                   "\"isometric\" is not supported");
    assert_refused(map(SET, ROW(3, "[1,1]")), "", "layer \"L\": it has 2 tiles, but its size needs 3");
    assert_refused(map(SET, ROW(2, "[1,-4]")), "", "layer \"L\": tile 2 is -4");
    assert_refused(map(SET, ROW(40000, "[]")), "", "layer \"L\": it is 40000 by 1 cells");
    assert_refused(map("", ROW(1, "[7]")), "", "tile 7 is in no tileset");
    assert_refused(map("{'firstgid':1,'source':'gone.tsj'}", ""), "", "gone.tsj: cannot open it");
    assert_refused(map(SET, OBJECTS("{'id':9,'x':'left','y':0}")), "", "layer \"L\", object 9: \"x\" must be a number");
    assert_refused(
        map(SET, OBJECTS("{'id':9,'x':0,'y':0,'polygon':[{'x':0,'y':0},{'x':9,'y':9},{'x':9,'y':0},{'x':0,'y':7}]}")),
        "solid layer=L", "object 9: plat_add_polygon");
}

TEST(a_map_that_is_cut_off_anywhere_says_so) {
    char text[4096];
    snprintf(text, sizeof text, "%.4000s", scratch_read(map(SET, ROW(2, "[1,2]"))));
    for (int length = (int)strlen(text) - 1; length >= 0; length -= 7) {
        text[length] = '\0';
        assert_refused(scratch_write("map.json", text), "", "cut short");
    }
}

TEST(broken_tile_data_is_refused) {
    assert_refused(map(SET, SQUARE("'data':'AQ?A'")), "", "character 3 of its data is not base64");
    assert_refused(map(SET, SQUARE("'compression':'zstd','data':'AAAA'")), "", "zstd compression is not supported");
    assert_refused(map(SET, SQUARE("'compression':'zlib','data':'eJxjZEAARiA='")), "", "damaged or cut short");
    assert_refused(map(SET, SQUARE("'compression':'zlib','data':'eJztwTEBAAAAwqD1T20MH6AAAACAtwEPoAAB'")), "",
                   "more tiles than its size allows");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_base64_zlib_and_gzip_layers_give_the_same_tiles),
        cmocka_unit_test(chunks_of_an_infinite_map_may_lie_at_negative_coordinates),
        cmocka_unit_test(all_eight_flips_move_the_shape_of_a_tile_diagonal_first),
        cmocka_unit_test(each_shape_of_a_tile_has_its_own_role_and_may_leave_the_cell),
        cmocka_unit_test(a_closed_line_is_filled_in_a_tile_and_hollow_on_the_map),
        cmocka_unit_test(a_large_tile_stands_on_the_bottom_left_of_its_cell),
        cmocka_unit_test(an_external_tileset_is_found_beside_the_map),
        cmocka_unit_test(groups_add_their_offsets_and_lend_their_names),
        cmocka_unit_test(a_rectangle_turns_clockwise_about_its_corner),
        cmocka_unit_test(concave_polygons_flat_rectangles_and_ellipses_keep_their_outlines),
        cmocka_unit_test(a_tile_object_is_scaled_flipped_and_aligned),
        cmocka_unit_test(the_property_of_an_object_overrides_that_of_its_layer),
        cmocka_unit_test(a_mover_follows_the_line_that_its_path_property_names),
        cmocka_unit_test(what_is_left_out_or_changed_is_named),
        cmocka_unit_test(a_broken_map_is_refused_with_the_place),
        cmocka_unit_test(a_map_that_is_cut_off_anywhere_says_so),
        cmocka_unit_test(broken_tile_data_is_refused),
    };
    return run_suite("import_tiled", tests);
}
