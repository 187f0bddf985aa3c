/* plat_level.h, as a game uses it. It is linked with the bundled loader alone, and reads from the repository or memory.
 */
#include "examples/import/game/plat_level.h"
#include "expect.h"

#include <math.h>

#define CAVE "examples/play/cave/cave.level"
#define ROOMS "tests/import/maps/rooms.ldtk"
enum { MOST_SPRITES = 512 };

static plat_level level;
static const plat_cell no_cell = {-1, -1};

static void open_level(const char *path, const char *settings) {
    plat_level_close(&level);
    plat_level_open(&level, path, &(plat_level_options){.settings = settings});
    assert_string_equal(level.error, "");
}

static level_layer *layer_at(int index) {
    level_layer *layer = level.layers;
    for (; layer && index > 0; index--) layer = layer->next;
    assert_non_null(layer);
    return layer;
}

static level_object *object_of(const char *id) {
    level_object *object = level.objects;
    while (object && strcmp(object->id, id) != 0) object = object->next;
    assert_non_null(object);
    return object;
}

static plat_hit hit_at(float x, float y) {
    plat_filter shapes = plat_default_filter();
    shapes.find |= PLAT_FIND_SENSORS;
    plat_hit hit = {0};
    plat_overlap_point(level.world, (plat_vec){x, y}, &shapes, &hit, 1);
    return hit;
}

static level_sprite drawn[MOST_SPRITES];

static void keep_sprite(const level_sprite *sprite, void *count) {
    assert_true(*(int *)count < MOST_SPRITES);
    drawn[(*(int *)count)++] = *sprite;
}

static int draw(int layer, plat_rect view) {
    int count = 0;
    plat_level_draw(&level, layer_at(layer), view, keep_sprite, &count);
    return count;
}

static void run(int ticks) {
    for (int tick = 0; tick < ticks; tick++) plat_level_step(&level);
}

/* ---- opening ---- */

static long read_pack(const char *path, void *buffer, size_t size, void *user) {
    for (const char *const *entry = user; *entry; entry += 2) {
        if (strcmp(entry[0], path) != 0) continue;
        if (buffer) memcpy(buffer, entry[1], size);
        return (long)strlen(entry[1]);
    }
    return -1;
}

TEST(every_file_comes_through_the_reader_by_a_clean_path) {
    const char *rules = "\xef\xbb\xbfplat-level 1\r\nfile ./maps/one.tmx\r\nsolid layer=L\r\n";
    const char *map = "<map tilewidth='8' tileheight='8'><tileset firstgid='1' source='../../art/a.tsx'/>"
                      "<layer name='L' width='1' height='1'><data encoding='csv'>2</data></layer></map>";
    const char *set = "<tileset tilewidth='8' tileheight='8'><image source='a.png' width='16' height='8'/></tileset>";
    const char *pack[] = {"levels/one.level", rules, "levels/maps/one.tmx", map, "art/a.tsx", set, NULL};
    plat_level_options options = {.read = read_pack, .user = pack};
    plat_level_close(&level);
    assert_true(plat_level_open(&level, "levels/one.level", &options));
    assert_int_equal(hit_at(4, 4).tag, LEVEL_SOLID);
    assert_int_equal(draw(0, (plat_rect){0, 0, 8, 8}), 1);
    assert_string_equal(drawn[0].picture, "art/a.png");

    plat_level_close(&level);
    pack[4] = NULL;
    assert_false(plat_level_open(&level, "levels/one.level", &options));
    assert_contains(level.error, "the game's reader has no file \"art/a.tsx\"");
    assert_null(level.world);
    assert_false(plat_level_open(&level, CAVE, &options)); /* it never falls back on the disk */
}

static void add_bodies(plat_world_def *def, void *count) { def->max_bodies = *(int *)count; }

TEST(the_game_may_add_settings_and_enlarge_the_world) {
    int bodies = 1000;
    plat_level_options options = {.settings = "# more\ngravity 500", .adjust = add_bodies, .user = &bodies};
    plat_level_close(&level);
    assert_true(plat_level_open(&level, CAVE, &options));
    assert_int_equal(plat_get_world_def(level.world).max_bodies, 1000);
    assert_near(plat_get_gravity(level.world), 500, 0.01);
    assert_rect(level.start, 27, 162, 10, 14);
    assert_rect(level.bounds, 0, 0, 32 * 16, 12 * 16);

    plat_level_close(&level);
    assert_false(plat_level_open(&level, CAVE, &(plat_level_options){.settings = "\nsold x"}));
    assert_contains(level.error, "the game's settings, line 2: there is no setting \"sold\"");
}

/* ---- Tiled ---- */

TEST(a_cell_gives_its_picture_source_flips_and_the_id_in_the_file) {
    open_level("tests/import/maps/layers.tmx", NULL);
    level_sprite tile;
    assert_int_equal(plat_level_cell(layer_at(0), (plat_cell){0, 0}, &tile, 1), 0);
    assert_int_equal(plat_level_cell(layer_at(0), (plat_cell){3, 0}, &tile, 1), 0);
    assert_int_equal(plat_level_cell(layer_at(0), (plat_cell){2, 1}, &tile, 1), 1);
    assert_string_equal(tile.picture, "examples/play/cave/tiles.png");
    assert_int_equal(tile.tile->id, 22);
    assert_int_equal(tile.tile->number, 2);
    assert_int_equal(tile.flips, LEVEL_FLIPS);
    assert_rect(tile.source, 2 + 2 * (12 + 4), 2, 12, 10);
    assert_rect(tile.target, 32 + 1, 32 - 12 - 2, 10, 12); /* on its side, and offset by 1,-2 */
}

TEST(a_layer_has_what_its_group_gives_it) {
    open_level("tests/import/maps/layers.tmx", NULL);
    const level_layer *inner = layer_at(3);
    assert_string_equal(inner->name, "zlib");
    assert_near(inner->origin.x, 11.5, 0);
    assert_near(inner->parallax.x, 0.5, 0);
    assert_int_equal(inner->tint, 0x80ff8040);
    assert_non_null(level_find_property(inner->properties, "cold"));
    assert_int_equal(draw(5, (plat_rect){0, 0, 50, 50}), 1);
    assert_rect(drawn[0].target, 13.5, 0, 224, 16);
    assert_int_equal(level.maps->background, 0xff102030);
}

TEST(drawing_keeps_to_the_view_the_order_and_the_opacity) {
    open_level("tests/import/maps/layers.tmx", NULL);
    assert_int_equal(draw(2, (plat_rect){-99, -99, 999, 999}), 5);
    assert_int_equal(drawn[0].tile->id, 22); /* left-up */
    assert_near(drawn[0].opacity, 0.5, 0);
    assert_int_equal(draw(1, (plat_rect){-99, -99, 999, 999}), 0);
    assert_int_equal(draw(0, (plat_rect){200, 0, 9, 9}), 1); /* a wide tile, far from its cell */
    assert_int_equal(draw(0, (plat_rect){240, 0, 9, 9}), 0);
}

TEST(objects_and_maps_have_typed_properties) {
    open_level("tests/import/maps/objects.tmx", NULL);
    const level_property *door = object_of("1")->properties;
    assert_int_equal(level_find_property(door, "glow")->color, 0x80ff0000);
    assert_int_equal(level_find_property(door, "locked")->type, LEVEL_TYPE_BOOL);
    assert_int_equal(level_find_property(door, "price")->type, LEVEL_TYPE_INT);
    assert_int_equal(level_find_property(door, "weight")->type, LEVEL_TYPE_FLOAT);
    assert_near(level_find_property(door, "path")->object->line[2].x, 101.25, 0);
    assert_null(level_find_property(door, "gone"));
    assert_string_equal(object_of("5")->text, "Keep out");
    assert_near(level_find_property(level.maps->properties, "gravity")->number, 912.5, 0);
    assert_contains(level_find_property(level.maps->properties, "story")->text, "lines,\nwith <marks> &");
}

TEST(an_event_says_which_door_was_touched) {
    open_level(CAVE, "goal type=door\nstart at=380,176");
    plat_set_input(level.world, level.player, 1, 0);
    const level_object *touched = NULL;
    for (int tick = 0; tick < 60 && !touched; tick++) {
        plat_level_step(&level);
        int count;
        const plat_event *events = plat_get_events(level.world, &count);
        for (int i = 0; i < count; i++)
            if (events[i].type == PLAT_EVENT_ENTER) touched = plat_level_object(&level, events[i].other);
    }
    assert_ptr_equal(touched, object_of("5"));
    assert_string_equal(object_of("5")->name, "east door");
    assert_int_equal(object_of("5")->role, LEVEL_GOAL);
    assert_int_equal(object_of("5")->shape, hit_at(408, 150).id);
    assert_null(plat_level_object(&level, level.player));
    assert_null(plat_level_object(&level, hit_at(8, 8).id));
}

TEST(each_shape_of_an_object_or_a_tile_leads_back_to_it_and_goes_with_it) {
    open_level("tests/import/maps/objects.tmx", "solid id=7\nstart at=0,0");
    plat_hit tooth = hit_at(154, 68);
    plat_hit ball = hit_at(162, 42);
    assert_true(tooth.id && ball.id && tooth.id != ball.id);
    assert_ptr_equal(plat_level_object(&level, ball.id), object_of("7"));
    assert_true(plat_level_remove(&level, ball.id, no_cell));
    assert_false(plat_exists(level.world, tooth.id));

    open_level("tests/import/maps/layers.tmx", "hazard layer=csv+type=trap\nstart at=0,-50");
    ball = hit_at(32 + 5, 7);
    level_sprite tile;
    assert_true(plat_level_tile(&level, ball.id, ball.cell, &tile));
    assert_near(level_find_property(tile.tile->properties, "damage")->number, 2, 0);
    assert_true(plat_level_remove(&level, ball.id, ball.cell));
    assert_int_equal(hit_at(32 + 7, 13).id, 0);
    assert_int_equal(plat_level_cell(layer_at(0), (plat_cell){2, 0}, NULL, 0), 0);
    assert_false(plat_level_remove(&level, level.player, no_cell));
}

TEST(a_sprite_turns_with_its_shape) {
    open_level(CAVE, "mover @absent:0 id=2\nturn 90 pivot=0,0.5 id=2");
    run(60);
    assert_int_equal(draw(1, (plat_rect){100, 100, 30, 8}), 1);
    assert_near(drawn[0].degrees, 90, 0.001);
    assert_rect(drawn[0].target, 116 - 16, 88 + 16 - 8, 32,
                16); /* its middle has gone from beside the pivot to below */
    assert_true(plat_level_remove(&level, object_of("2")->shape, no_cell));
    run(1);
}

TEST(a_sprite_follows_its_mover_and_a_tile_is_animated) {
    open_level(CAVE, NULL);
    plat_rect coin = {3 * 16, 4 * 16, 16, 16};
    assert_int_equal(draw(0, coin), 1);
    assert_near(drawn[0].source.x, 6 * 16, 0);
    run(20); /* past the first frame's 0.3 s */
    draw(0, coin);
    assert_near(drawn[0].source.x, 7 * 16, 0);

    run(110); /* 88 units at 48 a second take 110 ticks, and then it waits for 45 */
    assert_int_equal(draw(1, (plat_rect){100, 80, 200, 8}), 1);
    assert_rect(drawn[0].target, 116 + 88, 80, 32, 16);
    assert_true(plat_level_remove(&level, object_of("2")->shape, no_cell));
    run(1);
    assert_int_equal(draw(1, (plat_rect){100, 80, 200, 8}), 0);
}

/* ---- LDtk and text ---- */

TEST(ldtk_layers_run_from_back_to_front_with_their_stacks) {
    open_level(ROOMS, NULL);
    assert_int_equal(draw(0, level.bounds), 1);
    assert_rect(drawn[0].target, 102, 0, 28, 16);
    level_sprite stack[2];
    assert_int_equal(plat_level_cell(layer_at(1), (plat_cell){0, 1}, stack, 2), 2);
    assert_string_equal(stack[1].picture, "tests/import/art/rock.png");
    assert_rect(stack[1].source, 16, 8, 8, 8);
    assert_rect(stack[1].target, 100, 8, 8, 8);
    assert_int_equal(stack[1].flips, PLAT_FLIP_X);
    assert_int_equal(stack[0].tile->id, 1);
    assert_int_equal(plat_level_cell(layer_at(2), (plat_cell){3, 0}, stack, 2), 1);
    assert_string_equal(stack[0].tile->type, "gem");
    assert_int_equal(draw(2, level.bounds), 0);
    assert_int_equal(draw(3, level.bounds), 1);
    assert_rect(drawn[0].target, 106, 4, 4, 4);
}

TEST(ldtk_fields_keep_their_types) {
    open_level(ROOMS, NULL);
    const level_property *lift = object_of("lift")->properties;
    const level_property *chest = object_of("chest")->properties;
    assert_ptr_equal(level_find_property(lift, "chest")->object, object_of("chest"));
    assert_int_equal(level_find_property(lift, "speed")->type, LEVEL_TYPE_FLOAT);
    assert_near(level_find_property(lift, "way")->members->point.x, 100 + 4.5 * 8, 0);
    assert_string_equal(level_find_property(chest, "loot")->members->next->text, "Gold");
    assert_string_equal(level_find_property(chest, "loot")->type_name, "Item");
    assert_int_equal(level_find_property(chest, "paint")->color, 0xff112233);
    assert_null(level_find_property(chest, "note"));
    assert_near(level_find_property(level.maps->properties, "gravity")->number, 900, 0);
}

TEST(an_int_grid_value_that_is_removed_takes_its_auto_tile_along) {
    open_level(ROOMS, "coin type=gem\nhazard type=Spike");
    level_sprite tile;
    plat_hit spike = hit_at(120, 4);
    assert_true(plat_level_tile(&level, spike.id, spike.cell, &tile));
    assert_rect(tile.source, 8, 8, 8, 8);
    plat_hit gem = hit_at(128, 4);
    assert_int_equal(draw(1, level.bounds), 4);
    assert_true(plat_level_remove(&level, gem.id, gem.cell));
    assert_false(plat_level_remove(&level, gem.id, gem.cell));
    assert_int_equal(hit_at(128, 4).id, 0);
    assert_int_equal(draw(1, level.bounds), 3);
}

TEST(a_text_level_gives_its_characters_as_tile_ids) {
    open_level("examples/play/sample.level", NULL);
    assert_int_equal(draw(0, (plat_rect){48, 48, 16, 16}), 1);
    assert_int_equal(drawn[0].tile->id, 'G');
    assert_null(drawn[0].picture);
}

TEST(a_sprite_has_the_transparent_colour_of_its_tileset_or_image_layer) {
    open_level("tests/import/maps/layers.tmx", NULL);
    level_sprite tile;
    assert_int_equal(plat_level_cell(layer_at(0), (plat_cell){2, 1}, &tile, 1), 1);
    assert_int_equal(tile.color_key, 0xffff00fe);
    assert_int_equal(plat_level_cell(layer_at(0), (plat_cell){1, 0}, &tile, 1), 1);
    assert_int_equal(tile.color_key, 0);
    assert_int_equal(draw(5, level.bounds), 1);
    assert_int_equal(drawn[0].color_key, 0xff008080);
}

/* The first spike is a cell of the world, and the one stacked on it a shape of its own. */
TEST(an_auto_tile_that_goes_with_its_value_leaves_no_hazard_behind) {
    const char *project =
        "{\"defs\":{\"tilesets\":[{\"uid\":3,\"enumTags\":[{\"enumValueId\":\"Spike\",\"tileIds\":[5]}]}]},"
        "\"levels\":[{\"layerInstances\":[{\"__type\":\"IntGrid\",\"__tilesetDefUid\":3,\"__gridSize\":8,"
        "\"__cWid\":2,\"__cHei\":1,\"intGridCsv\":[1,1],\"autoLayerTiles\":["
        "{\"px\":[0,0],\"t\":5,\"f\":0},{\"px\":[0,0],\"t\":5,\"f\":0},{\"px\":[8,0],\"t\":5,\"f\":0}]}]}]}";
    const char *pack[] = {"a.ldtk", project, NULL};
    plat_level_options options = {.settings = "solid value=1\nhazard type=Spike", .read = read_pack, .user = pack};
    plat_level_close(&level);
    assert_true(plat_level_open(&level, "a.ldtk", &options));
    plat_hit wall = plat_raycast(level.world, (plat_vec){-8, 4}, (plat_vec){4, 4}, NULL);
    assert_true(plat_level_remove(&level, wall.id, wall.cell));
    assert_int_equal(hit_at(4, 4).id, 0);

    plat_filter sensors = plat_default_filter();
    sensors.find = PLAT_FIND_SENSORS;
    assert_int_equal(plat_overlap_point(level.world, (plat_vec){12, 4}, &sensors, NULL, 0), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_file_comes_through_the_reader_by_a_clean_path),
        cmocka_unit_test(the_game_may_add_settings_and_enlarge_the_world),
        cmocka_unit_test(a_cell_gives_its_picture_source_flips_and_the_id_in_the_file),
        cmocka_unit_test(a_layer_has_what_its_group_gives_it),
        cmocka_unit_test(drawing_keeps_to_the_view_the_order_and_the_opacity),
        cmocka_unit_test(objects_and_maps_have_typed_properties),
        cmocka_unit_test(an_event_says_which_door_was_touched),
        cmocka_unit_test(each_shape_of_an_object_or_a_tile_leads_back_to_it_and_goes_with_it),
        cmocka_unit_test(a_sprite_turns_with_its_shape),
        cmocka_unit_test(a_sprite_follows_its_mover_and_a_tile_is_animated),
        cmocka_unit_test(ldtk_layers_run_from_back_to_front_with_their_stacks),
        cmocka_unit_test(ldtk_fields_keep_their_types),
        cmocka_unit_test(an_int_grid_value_that_is_removed_takes_its_auto_tile_along),
        cmocka_unit_test(a_text_level_gives_its_characters_as_tile_ids),
        cmocka_unit_test(a_sprite_has_the_transparent_colour_of_its_tileset_or_image_layer),
        cmocka_unit_test(an_auto_tile_that_goes_with_its_value_leaves_no_hazard_behind),
    };
    int failed = run_suite("import_game", tests);
    plat_level_close(&level);
    return failed;
}
