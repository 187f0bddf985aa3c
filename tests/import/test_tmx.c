/* Tiled's XML, its templates and its worlds. oracle.sh compares the maps in tests/import/maps with Tiled's own reading.
 */
#include "examples/import/tmx.h"
#include "scratch.h"

#include <stdlib.h>

#define SHEET "<tileset firstgid='1' name='set' tilewidth='16' tileheight='16'/>"
#define CELLS(ids) "<layer name='L' width='2' height='2'><data encoding='csv'>" ids "</data></layer>"
#define THINGS(objects) "<objectgroup name='L'>" objects "</objectgroup>"
#define ZSTD(data)                                                                                                     \
    "<layer name='L' width='2' height='2'><data encoding='base64' compression='zstd'>" data "</data></layer>"

static const char *named_map(const char *name, const char *body) {
    char text[4096];
    snprintf(
        text, sizeof text,
        "<?xml version='1.0'?>\n<map orientation='orthogonal' width='2' height='2' tilewidth='16' tileheight='16'>\n"
        "%s</map>",
        body);
    return scratch_write(name, text);
}

static const char *map(const char *body) { return named_map("map.tmx", body); }
static plat_rect solid_bounds(const char *body) { return scratch_open(map(body), "solid layer=L")->stage.bounds; }

static const level_object *object_of(const setup *level, const char *id) {
    const level_object *object = level->level.objects;
    while (object && strcmp(object->id, id) != 0) object = object->next;
    assert_non_null(object);
    return object;
}

TEST(every_encoding_gives_the_same_tiles) {
    const uint32_t ids[] = {0, 1, 21, 21 | PLAT_FLIP_X, 21 | PLAT_FLIP_DIAGONAL, 22 | LEVEL_FLIPS};
    int grids = 0;
    for (const level_grid *grid = scratch_open("tests/import/maps/layers.tmx", "")->level.grids; grid;
         grid = grid->next) {
        assert_memory_equal(grid->ids, ids, sizeof ids);
        grids++;
    }
    assert_int_equal(grids, 5);
    assert_rect(solid_bounds(SHEET ZSTD("KLUv/QRYgQAAAAAAAAAAAAABAAAAAQAAAFfYGhI=")), 0, 16, 32, 16);
}

TEST(an_infinite_map_is_as_large_as_its_tiles) {
    assert_rect(scratch_open("tests/import/maps/infinite.tmx", "")->level.maps->rect, -19 * 16, -3 * 16, 29 * 16,
                9 * 16);
}

TEST(a_tile_that_is_drawn_at_the_size_of_the_grid_collides_at_that_size) {
    assert_rect(
        solid_bounds("<tileset firstgid='1' tilewidth='64' tileheight='64' tilerendersize='grid'/>" CELLS("0,0,1,0")),
        0, 16, 16, 16);
}

TEST(a_tile_needs_no_picture_for_its_size) {
    assert_rect(solid_bounds("<tileset firstgid='1' tilewidth='64' tileheight='64' columns='0'><tile id='0'>"
                             "<image source='gone.png' width='24' height='8'/></tile></tileset>" CELLS("0,0,1,0")),
                0, 24, 24, 8);
}

TEST(a_size_that_an_old_file_leaves_out_comes_from_the_picture_or_gets_a_note) {
    const char *path = map("<tileset firstgid='1' tilewidth='64' tileheight='64'><tile id='0'><image source='a.png'/>"
                           "</tile></tileset>" CELLS("0,0,1,0"));
    assert_contains(scratch_notes(scratch_open(path, "solid layer=L")), "gives the tile's size");
    FILE *png = fopen(scratch_path("a.png"), "wb");
    assert_non_null(png);
    fwrite("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\4\0\0\0\x09", 1, 24, png);
    fclose(png);
    assert_rect(scratch_open(path, "solid layer=L")->stage.bounds, 0, 23, 260, 9);
}

TEST(an_image_layer_says_whether_it_repeats) {
    const level_layer *sky =
        scratch_open(map("<imagelayer repeatx='1'><image source='a.png'/></imagelayer>"), "")->level.layers;
    assert_true(sky->repeats_x && !sky->repeats_y);
}

TEST(a_class_is_read_in_either_spelling) {
    const char *path = map(THINGS("<object class='spike' x='0' y='0' width='4' height='4'/>"
                                  "<object type='spike' x='8' y='8' width='4' height='4'/>"));
    assert_rect(scratch_open(path, "solid type=spike")->stage.bounds, 0, 0, 12, 12);
}

TEST(members_of_classes_and_items_of_lists_keep_their_types) {
    const setup *level = scratch_open(
        map(THINGS("<object id='1' width='4' height='4'><properties>"
                   "<property name='ai' type='class' propertytype='Patrol'><properties>"
                   "<property name='route' type='object' value='2'/><property name='far' type='float' value='3'/>"
                   "</properties></property>"
                   "<property name='loot' type='list'><item type='int' value='7'/><item value='key'/></property>"
                   "</properties></object><object id='2' x='9' width='4' height='4'/>")),
        "solid property=ai.far:3");
    assert_rect(level->stage.bounds, 0, 0, 4, 4);
    const level_property *properties = object_of(level, "1")->properties;
    assert_string_equal(level_find_property(properties, "ai")->type_name, "Patrol");
    assert_ptr_equal(level_find_property(properties, "ai.route")->object, object_of(level, "2"));
    assert_int_equal(level_find_property(properties, "ai.far")->type, LEVEL_TYPE_FLOAT);
    const level_property *item = level_find_property(properties, "loot")->members;
    assert_near(item->number, 7, 0);
    assert_string_equal(item->next->text, "key");
}

TEST(an_object_takes_from_its_template_what_it_does_not_set) {
    const setup *level = scratch_open("tests/import/maps/objects.tmx", "");
    const level_object *plain = object_of(level, "6");
    assert_string_equal(plain->name, "snapper");
    assert_string_equal(plain->type, "trap");
    assert_int_equal(plain->sprite->tile->id, 21);
    assert_near(plain->sprite->degrees, 30, 0);
    assert_near(level_find_property(plain->properties, "damage")->number, 5, 0);
    assert_string_equal(level_find_property(plain->properties, "sound")->path, "tests/import/maps/parts/snap.wav");

    const level_object *changed = object_of(level, "7");
    assert_string_equal(changed->type, "boss");
    assert_near(level_find_property(changed->properties, "speed")->number, 0.25, 0);
    assert_rect(changed->rect, 150.25 - 24 + 4 * 1, 40 - 4 * 2, 48, 40); /* hung from its top, and offset at 4 times */
    assert_int_equal(object_of(level, "8")->pieces->form, LEVEL_POLYGON);
    assert_int_equal(object_of(level, "9")->pieces->form, LEVEL_LINE);
}

TEST(json_and_xml_files_may_name_each_other) {
    scratch_write("a.tsx", "<tileset name='x' tilewidth='8' tileheight='4'/>");
    scratch_write("b.json", "{'tileset':{'firstgid':5,'source':'a.tsx'},'object':{'gid':5}}");
    const char *path = scratch_write("map.json", "{'tilewidth':16,'tileheight':16,'layers':[{'type':'objectgroup',"
                                                 "'objects':[{'template':'b.json','x':1,'y':10}]}]}");
    assert_rect(scratch_open(path, "solid tileset=x")->stage.bounds, 1, 6, 8, 4);

    level_data level = {0};
    assert_false(tiled_load(&level, path, NULL));
    assert_true(level.needs_export);
    level_free(&level);
    assert_true(tmx_load(&level, path));
    level_free(&level);
}

TEST(a_missing_file_is_named_with_what_wants_it) {
    assert_refused(map("<tileset firstgid='1' source='gone/ground.tsx'/>"), "", "map.tmx, tileset 1: ");
    assert_refused(map("<tileset firstgid='1' source='gone/ground.tsx'/>"), "", "gone/ground.tsx: cannot open it");
    assert_refused(map(THINGS("<object id='2' template='gone/spike.tx'/>")), "", "gone/spike.tx: cannot open it");
    assert_refused(map("<tileset firstgid='1' source='map.tmx'/>"), "", "map.tmx is not a tileset");
    assert_refused(map(THINGS("<object template='map.tmx'/>")), "", "map.tmx is not a template");
}

TEST(a_broken_map_is_refused_with_the_place) {
    assert_refused(map(THINGS("<object x='1,5'/>")), "", "line 3: x=\"1,5\" must be a number");
    assert_refused(map(THINGS("<object><polygon points='0,0 4'/></object>")), "", "line 3: its points must be pairs");
    assert_refused(map(SHEET CELLS("1,1,1")), "", "layer \"L\": it has 3 tiles, but its size needs 4");
    assert_refused(map(SHEET CELLS("1,1,x,1")), "", "tile 3 is \"x\"");
    assert_refused(map(SHEET CELLS("1,1,1,4294967296")), "", "tile 4 is \"4294967296\"");
    assert_refused(map(SHEET ZSTD("AAAA")), "", "damaged or cut short");
    assert_refused(map(SHEET ZSTD("KLUv/QRYVQAAEAAAAQCbhjnAAtsjTvM=")), "", "more tiles than its size allows");
    assert_refused(map("<layer></object>"), "", "line 3: this is not valid XML; mismatched tag");
    assert_refused(scratch_write("a.tmx", "<html/>"), "", "starts with <html>");
}

TEST(a_map_that_is_cut_off_anywhere_says_so) {
    char text[4096];
    snprintf(text, sizeof text, "%.4000s", scratch_read(map(SHEET CELLS("1,1,1,1") THINGS("<object x='1'/>"))));
    for (int length = (int)strlen(text) - 1; length >= 0; length -= 5) {
        text[length] = '\0';
        assert_refused(scratch_write("map.tmx", text), "", "cut short");
    }
}

TEST(entities_are_refused_but_the_doctype_of_an_old_map_is_not) {
    assert_refused(scratch_write("a.tmx", "<!DOCTYPE map [<!ENTITY a 'b'>]><map>&a;</map>"), "", "entities");
    assert_refused(scratch_write("a.tmx", "<!DOCTYPE map SYSTEM 'map.dtd'><map>&a;</map>"), "", "entities");
    const char *old = scratch_write("a.tmx", "<!DOCTYPE map SYSTEM 'map.dtd'><map tilewidth='8' tileheight='8'/>");
    assert_near(scratch_open(old, "")->level.tile_size, 8, 0);
}

/* ---- worlds ---- */

TEST(a_world_puts_each_map_at_its_place) {
    const char *path = "tests/import/maps/tiny.world";
    const setup *level = scratch_open(path, "solid level=objects+id=10");
    assert_rect(level->stage.bounds, 48.25, 100 - 16 - 32, 224, 16);
    assert_rect(setup_map_bounds(level), 0, -32, 96, 64);
    assert_rect(setup_map_bounds(scratch_open(path, "level objects")), 48, -32, 48, 32);
    assert_refused(path, "level attic", "no map is called \"attic\"; it has: layers objects");
}

TEST(a_world_finds_maps_by_a_pattern) {
    named_map("room_-1_02.tmx", SHEET CELLS("1,0,0,0"));
    named_map("room_3_00.tmx", SHEET CELLS("0,0,0,1"));
    scratch_write("room_9_09.tmx.bak", "not a map");
    const char *path = scratch_write("a.world", "{\"patterns\":[{\"regexp\":\"room_(-?\\\\d+)_0*(\\\\d+)\\\\.tmx\","
                                                "\"multiplierX\":32,\"multiplierY\":100,\"offsetY\":5}]}");
    assert_rect(scratch_open(path, "solid layer=L")->stage.bounds, -32, 21, 160, 200);
    assert_refused(scratch_write("a.world", "{\"patterns\":[{\"regexp\":\"(a+)+(b)\"}]}"), "", "is not supported");
    assert_refused(scratch_write("a.world", "{\"maps\":[{\"fileName\":\"gone.tmx\"}]}"), "",
                   "gone.tmx: cannot open it");
    assert_refused(scratch_write("a.world", "{}"), "", "it has no maps");
}

TEST(an_empty_file_is_not_called_bad_json) {
    assert_refused(scratch_write("a.tmx", ""), "", "a.tmx: it is empty");
    assert_refused(scratch_write("a.ldtk", "\r\n"), "", "a.ldtk: it is empty");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_gives_the_same_tiles),
        cmocka_unit_test(an_infinite_map_is_as_large_as_its_tiles),
        cmocka_unit_test(a_tile_that_is_drawn_at_the_size_of_the_grid_collides_at_that_size),
        cmocka_unit_test(a_tile_needs_no_picture_for_its_size),
        cmocka_unit_test(a_size_that_an_old_file_leaves_out_comes_from_the_picture_or_gets_a_note),
        cmocka_unit_test(an_image_layer_says_whether_it_repeats),
        cmocka_unit_test(a_class_is_read_in_either_spelling),
        cmocka_unit_test(members_of_classes_and_items_of_lists_keep_their_types),
        cmocka_unit_test(an_object_takes_from_its_template_what_it_does_not_set),
        cmocka_unit_test(json_and_xml_files_may_name_each_other),
        cmocka_unit_test(a_missing_file_is_named_with_what_wants_it),
        cmocka_unit_test(a_broken_map_is_refused_with_the_place),
        cmocka_unit_test(a_map_that_is_cut_off_anywhere_says_so),
        cmocka_unit_test(entities_are_refused_but_the_doctype_of_an_old_map_is_not),
        cmocka_unit_test(a_world_puts_each_map_at_its_place),
        cmocka_unit_test(a_world_finds_maps_by_a_pattern),
        cmocka_unit_test(an_empty_file_is_not_called_bad_json),
    };
    return run_suite("import_tmx", tests);
}
