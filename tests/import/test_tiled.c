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
    assert_refused(map(SET, SQUARE("'compression':'lz4','data':'AAAA'")), "", "lz4 compression is not supported");
    assert_refused(map(SET, SQUARE("'compression':'zlib','data':'eJxjZEAARiA='")), "", "damaged or cut short");
    assert_refused(map(SET, SQUARE("'compression':'zlib','data':'eJztwTEBAAAAwqD1T20MH6AAAACAtwEPoAAB'")), "",
                   "more tiles than its size allows");
}

TEST(of_two_tilesets_with_one_first_id_the_later_wins) {
    const char *path = map("{'firstgid':1,'name':'none','tilewidth':1,'tileheight':1}," SET, ROW(1, "[1]"));
    assert_rect(scratch_open(path, "solid tileset=set")->stage.bounds, 0, 0, 16, 16);
}

TEST(a_map_of_tiled_1_1_has_its_properties_and_those_of_its_tiles) {
    const char *path = "tests/import/maps/old.json";
    assert_rect(scratch_open(path, "solid property=solid")->stage.bounds, 0, 0, 32, 16);
    assert_rect(scratch_open(path, "solid property=deadly")->stage.bounds, 0, 0, 16, 16);
    const setup *level = scratch_open(path, "solid type=ledge");
    assert_near(scratch_floor(level, 24, -9), 8, 0);
    assert_int_equal(level_find_property(level->level.maps->properties, "gravity")->type, LEVEL_TYPE_FLOAT);
    assert_int_equal(level_find_property(level->level.grids->kinds->sprite.tile->properties, "glow")->color,
                     0xff00ff00);
}

TEST(the_offset_of_a_resized_tile_scales_with_it) {
    const char *set =
        "{'firstgid':1,'tilewidth':64,'tileheight':64,'tilerendersize':'grid','tileoffset':{'x':8,'y':32}}";
    assert_rect(scratch_open(map(set, ROW(1, "[1]")), "solid layer=L")->stage.bounds, 2, 8, 16, 16);
}

TEST(a_tile_that_keeps_its_aspect_is_centred_in_its_room) {
    const char *set =
        "{'firstgid':1,'tilewidth':64,'tileheight':32,'tilerendersize':'grid','fillmode':'preserve-aspect-fit'}";
    assert_near(scratch_floor(scratch_open(map(set, ROW(1, "[1]")), "solid layer=L"), 8, -9), 4, 0);
    const char *object = OBJECTS("{'gid':1,'x':0,'y':8,'width':100,'height':8}");
    assert_rect(scratch_open(map(set, object), "solid layer=L")->stage.bounds, 42, 0, 16, 8);
}

TEST(the_class_of_an_object_replaces_that_of_its_tile) {
    const char *path = map(SET, OBJECTS("{'gid':3,'x':0,'y':16,'type':'decor'},{'gid':3,'x':32,'y':16}"));
    assert_near(scratch_open(path, "solid type=trap")->stage.bounds.x, 32, 0);
    assert_near(scratch_open(path, "solid type=decor")->stage.bounds.w, 16, 0);
}

TEST(a_member_of_a_class_selects) {
    const char *path =
        map(SET, OBJECTS("{'x':0,'y':0,'width':9,'height':9,'properties':[{'name':'body','type':'class',"
                         "'value':{'solid':false,'a':{'b':2}}}]},"
                         "{'x':20,'y':0,'width':9,'height':9,'properties':[{'name':'body','type':'class',"
                         "'value':{'solid':true}}]}"));
    const setup *level = scratch_open(path, "solid property=body.solid");
    assert_rect(level->stage.bounds, 20, 0, 9, 9);
    assert_null(strstr(scratch_notes(level), "no effect"));
    assert_rect(scratch_open(path, "solid property=body.a.b:2")->stage.bounds, 0, 0, 9, 9);
}

TEST(has_collision_takes_only_the_tiles_with_a_drawn_shape) {
    const setup *level = scratch_open(map(SET, ROW(2, "[1,4]")), "solid layer=L+has=collision");
    assert_int_equal(scratch_tag_at(level, 8, 4), 0);
    assert_int_equal(scratch_tag_at(level, 24, 4), LEVEL_SOLID);
}

TEST(a_tile_that_its_tileset_no_longer_has_gets_a_note) {
    const char *set = "{'firstgid':1,'tilewidth':16,'tileheight':16,'image':'a.png','imagewidth':32,'imageheight':16}";
    assert_null(strstr(scratch_notes(scratch_open(map(set, ROW(1, "[2]")), "solid layer=L")), "past the end"));
    assert_contains(scratch_notes(scratch_open(map(set, ROW(1, "[3]")), "solid layer=L")), "past the end");
}

#define LIFT(id, properties) "{'id':" #id ",'x':0,'y':0,'width':32,'height':8,'properties':[" properties "]}"

TEST(a_mover_takes_its_speed_and_pause_from_properties) {
    const char *path =
        map(SET, OBJECTS(LIFT(1, "{'name':'speed','value':30},{'name':'wait a bit','value':0.5}") "," LIFT(
                     2, "{'name':'speed','value':0}") "," LIFT(3, "") "," LIFT(4, "{'name':'speed','value':'fast'}")));
    const stage *stage =
        &scratch_open(
             path, "solid layer=L\nmover @speed:60 pause=@\"wait a bit\":0 0,60 0,60 id=1\nmover @speed:60 0,60 id=3")
             ->stage;
    assert_int_equal(stage->paths[0].period, 2 * (120 + 30));
    assert_int_equal(stage->paths[1].period, 2 * 60);
    static const int y_at[][2] = {{60, 30}, {120, 60}, {149, 60}, {210, 30}, {270, 0}, {299, 0}, {302, 1}};
    for (size_t i = 0; i < sizeof y_at / sizeof y_at[0]; i++)
        assert_near(path_position_paused(stage->paths, stage->pauses[0], y_at[i][0]).y, y_at[i][1], 0.001);

    assert_contains(scratch_notes(scratch_open(path, "solid id=2\nmover @speed 0,9 id=2")), "its speed is 0");
    assert_refused(path, "mover @speed 0,9 id=3", "object 3 has no property \"speed\"");
    assert_refused(path, "mover @speed 0,9 id=4", "object 4 has \"fast\" as its \"speed\"");
    assert_refused(path, "mover 9 pause=-1 0,9 id=4", "write pause=SECONDS");
}

TEST(the_listing_has_the_size_and_each_object_as_a_shell_takes_it) {
    const char *objects =
        OBJECTS("{'id':7,'gid':3,'type':'trap','x':0.1,'y':16},{'id':8,'name':'a $b\\u0027s','x':3,'y':4}");
    const char *listing = scratch_listing(scratch_open(map(SET, objects), ""));
    assert_contains(listing, "id=7  at=0.1,0,16,16  layer=L  type=trap\n");
    assert_contains(listing, "id=8  at=3,4  layer=L  'name=a $b'\\''s'\n");
    assert_contains(listing, "type=trap (2)"); /* its two shapes, once each */
    listing = scratch_listing(scratch_open("tests/import/maps/objects.tmx", ""));
    assert_contains(listing, "objects.tmx: 3 by 2 tiles of 16 by 16, at=0,0,48,32\n    its gravity is 912.5\n");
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
        cmocka_unit_test(of_two_tilesets_with_one_first_id_the_later_wins),
        cmocka_unit_test(a_map_of_tiled_1_1_has_its_properties_and_those_of_its_tiles),
        cmocka_unit_test(the_offset_of_a_resized_tile_scales_with_it),
        cmocka_unit_test(a_tile_that_keeps_its_aspect_is_centred_in_its_room),
        cmocka_unit_test(the_class_of_an_object_replaces_that_of_its_tile),
        cmocka_unit_test(a_member_of_a_class_selects),
        cmocka_unit_test(has_collision_takes_only_the_tiles_with_a_drawn_shape),
        cmocka_unit_test(a_tile_that_its_tileset_no_longer_has_gets_a_note),
        cmocka_unit_test(a_mover_takes_its_speed_and_pause_from_properties),
        cmocka_unit_test(the_listing_has_the_size_and_each_object_as_a_shell_takes_it),
    };
    return run_suite("import_tiled", tests);
}
