/* Every field of every settings struct is checked, and so is that a default call made the struct. */
#include "scene/scene.h"

#include <string.h>

#define BOX rect(0, 0, 12, 16)

typedef struct field {
    const char *name;
    size_t offset;
} field;

#define FIELD(type, name)                                                                                              \
    { #name, offsetof(type, name) }

/* No field in the tables below may be any of these. */
static const float bad_numbers[] = {NAN, INFINITY, -1};

static void spoil(void *settings, field spoiled, float value) {
    memcpy((char *)settings + spoiled.offset, &value, sizeof value);
}

static void assert_tuning_refused(plat_tuning tuning, const char *words) {
    plat_id player = plat_add_character(world, BOX, NULL, NULL);
    assert_refused(plat_add_character, (world, BOX, NULL, &tuning), words);
    assert_refused(plat_set_tuning, (world, player, &tuning), words);
    plat_remove(world, player);
}

#define T(name) FIELD(plat_tuning, name)
static const field tuning_fields[] = {
    T(run_speed),       T(ground_accel),    T(air_accel),       T(ground_brake),     T(air_brake),
    T(ground_turn),     T(air_turn),        T(ground_decay),    T(air_decay),        T(step_height),
    T(jump_height),     T(coyote_time),     T(buffer_time),     T(jump_cut),         T(fall_gravity),
    T(hang_speed),      T(hang_gravity),    T(fall_speed),      T(corner_nudge),     T(inherit),
    T(air_jump_height), T(grip_time),       T(push_off_time),   T(push_off_accel),   T(wall_slide_speed),
    T(wall_slide_gain), T(wall_jump_speed), T(wall_jump_angle), T(chain_time),       T(chain_angle),
    T(wall_jump_cost),  T(wall_jump_lock),  T(wall_jump_reach), T(wall_coyote_time), T(slope_gravity),
    T(slope_speed),     T(slide_speed),     T(slide_friction),  T(slide_angle),      T(lip_speed),
    T(dash_speed),      T(dash_time),       T(dash_cooldown),   T(climb_speed),      T(crouch_height),
    T(crouch_speed)};

PLAIN_TEST(a_bad_number_in_any_tuning_field_is_refused_by_name) {
    for (int f = 0; f < COUNT(tuning_fields); f++)
        for (int b = 0; b < COUNT(bad_numbers); b++) {
            plat_tuning tuning = bare();
            spoil(&tuning, tuning_fields[f], bad_numbers[b]);
            assert_tuning_refused(tuning, tuning_fields[f].name);
        }
}

#define CHECK_WITH(type, made, field, value, check, words)                                                             \
    do {                                                                                                               \
        type settings = made;                                                                                          \
        settings.field = value;                                                                                        \
        check(settings, words);                                                                                        \
    } while (0)
#define BAD_TUNING(field, value) CHECK_WITH(plat_tuning, bare(), field, value, assert_tuning_refused, #field " " #value)

PLAIN_TEST(a_tuning_past_its_limits_is_refused) {
    BAD_TUNING(coyote_time, 61);
    BAD_TUNING(jump_cut, 1.5);
    BAD_TUNING(wall_jump_angle, 120);
    BAD_TUNING(air_jumps, -1);
    BAD_TUNING(air_dashes, -2);
    assert_tuning_refused((plat_tuning){.run_speed = 100}, "plat_preset");
}

static void assert_body_def_refused(plat_body_def def, const char *words) {
    plat_id body = plat_add_body(world, BOX, NULL);
    plat_rect box = BOX;
    assert_refused(plat_add_body, (world, BOX, &def), words);
    assert_refused(plat_add_ball, (world, vec(0, 0), 4, &def), words);
    assert_refused(plat_add_character, (world, BOX, &def, NULL), words);
    assert_refused(plat_set_body_def, (world, body, &def), words);
    assert_reports(plat_move_rect(world, &box, vec(1, 1), &def), "plat_move_rect", words);
}

#define B(name) FIELD(plat_body_def, name)
#define BAD_BODY(field, value)                                                                                         \
    CHECK_WITH(plat_body_def, plat_default_body(), field, value, assert_body_def_refused, #field)

PLAIN_TEST(a_bad_body_def_is_refused_by_every_call) {
    const field fields[] = {B(bounce), B(drag.x), B(drag.y), B(ground_drag), B(max_slope), B(mass)};
    for (int f = 0; f < COUNT(fields); f++)
        for (int b = 0; b < COUNT(bad_numbers); b++) {
            plat_body_def def = plat_default_body();
            spoil(&def, fields[f], bad_numbers[b]);
            assert_body_def_refused(def, fields[f].name);
        }
    BAD_BODY(gravity_scale, NAN);
    BAD_BODY(max_slope, 90);
    BAD_BODY(mass, 0);
    assert_body_def_refused((plat_body_def){.mass = 1}, "plat_default_body");
}

static void assert_layer_def_refused(plat_layer_def def, const char *words) {
    const uint32_t id = 't';
    assert_refused(plat_add_tiles, (world, &id, 1, 1, &def), words);
    assert_refused(plat_add_text_layer, (world, "t", &def), words);
}

static void assert_table_refused(const plat_tile *table, int count, const char *words) {
    plat_layer_def def = plat_default_layer(world);
    def.tiles = table;
    def.tile_count = count;
    assert_layer_def_refused(def, words);
}

static void assert_tile_refused(plat_tile tile, const char *words) { assert_table_refused(&tile, 1, words); }

static void assert_surface_refused(plat_surface surface, const char *words) {
    const plat_vec triangle[] = {{0, 16}, {16, 0}, {16, 16}};
    plat_id shape = plat_add_box(world, BOX, NULL);
    assert_refused(plat_add_box, (world, BOX, &surface), words);
    assert_refused(plat_add_circle, (world, vec(0, 0), 4, &surface), words);
    assert_refused(plat_add_polygon, (world, triangle, 3, &surface), words);
    assert_refused(plat_add_polyline, (world, triangle, 3, &surface), words);
    assert_refused(plat_set_surface, (world, shape, &surface), words);
    CHECK_WITH(plat_tile, plat_default_tile('t', PLAT_SOLID), surface, surface, assert_tile_refused, words);
}

#define BAD_SURFACE(field, value)                                                                                      \
    CHECK_WITH(plat_surface, plat_default_surface(PLAT_SOLID), field, value, assert_surface_refused, #field)

PLAIN_TEST(a_bad_surface_is_refused_by_every_call) {
    for (int b = 0; b < COUNT(bad_numbers); b++) {
        BAD_SURFACE(friction, bad_numbers[b]);
        BAD_SURFACE(bounce, bad_numbers[b]);
    }
    BAD_SURFACE(conveyor, NAN);
    BAD_SURFACE(kind, (plat_kind)7);
    assert_surface_refused((plat_surface){.kind = PLAT_SOLID}, "plat_default_surface");
}

#define BAD_TILE(field, value)                                                                                         \
    CHECK_WITH(plat_tile, plat_default_tile('t', PLAT_SOLID), field, value, assert_tile_refused, #field)

PLAIN_TEST(a_bad_table_of_tiles_is_refused) {
    BAD_TILE(id, 0);
    BAD_TILE(id, 1u << 28);
    BAD_TILE(shape, (plat_tile_shape)7);
    BAD_TILE(flip, 1);
    assert_tile_refused((plat_tile){.id = 't'}, "plat_default_tile");
    assert_table_refused(NULL, 1, "tiles NULL");
    plat_tile twice[] = {plat_default_tile('t', PLAT_SOLID), plat_default_tile('t', PLAT_SENSOR)};
    assert_table_refused(twice, 2, "116");
    assert_table_refused(twice, -1, "tile_count -1");
}

static void assert_outline_refused(const plat_vec *points, int count, const char *words) {
    plat_tile tile = plat_default_tile('t', PLAT_SOLID);
    tile.points = points;
    tile.point_count = count;
    assert_tile_refused(tile, words);
}

PLAIN_TEST(a_bad_tile_outline_is_refused) {
    assert_outline_refused(NULL, 3, "points NULL");
    assert_outline_refused((plat_vec[]){{0, 0}, {1, 1}}, 2, "2");
    assert_outline_refused((plat_vec[]){{0, 0}, {16, 0}, {0, 1}}, 3, "16");
    assert_outline_refused((plat_vec[]){{0, 0}, {1, 0}, {0, NAN}}, 3, "NaN");
    assert_outline_refused((plat_vec[]){{0, 0}, {1, 1}, {1, 0}, {0, 0.5f}}, 4, "cross");
}

PLAIN_TEST(an_id_that_is_not_in_the_table_is_refused) {
    const uint32_t ids[] = {1, 1, 1, 42};
    plat_tile tile = plat_default_tile(1, PLAT_SOLID);
    plat_layer_def def = plat_default_layer(world);
    def.tiles = &tile;
    def.tile_count = 1;
    assert_refused(plat_add_tiles, (world, ids, 2, 2, &def), "42");
}

#define BAD_LAYER(field, value)                                                                                        \
    CHECK_WITH(plat_layer_def, plat_default_layer(world), field, value, assert_layer_def_refused, #field)

PLAIN_TEST(a_bad_layer_def_is_refused) {
    BAD_LAYER(origin.x, NAN);
    BAD_LAYER(origin.y, 1e9f);
    BAD_LAYER(cell_size.x, 0);
    BAD_LAYER(cell_size.y, -16);
    assert_layer_def_refused((plat_layer_def){.cell_size = {16, 16}}, "plat_default_layer");
}

static void assert_filter_refused(plat_filter filter, const char *words) {
    assert_reports(plat_raycast(world, vec(0, 0), vec(1, 1), &filter), "plat_raycast", words);
    assert_reports(plat_boxcast(world, BOX, vec(1, 1), &filter), "plat_boxcast", words);
    assert_refused(plat_overlap_box, (world, BOX, &filter, NULL, 0), words);
    assert_refused(plat_overlap_point, (world, vec(0, 0), &filter, NULL, 0), words);
}

PLAIN_TEST(a_bad_filter_is_refused_by_every_query) {
    CHECK_WITH(plat_filter, plat_default_filter(), find, 256, assert_filter_refused, "find 256");
    assert_filter_refused((plat_filter){.mask = 1}, "plat_default_filter");
}

static void assert_world_def_refused(plat_world_def def, const char *words) {
    static char memory[64];
    assert_refused(plat_create, (&def), words);
    assert_refused(plat_memory_size, (&def), words);
    assert_refused(plat_create_in, (&def, memory, sizeof memory), words);
}

#define BAD_WORLD(field, value) CHECK_WITH(plat_world_def, scene_def(), field, value, assert_world_def_refused, #field)

PLAIN_TEST(a_bad_world_def_is_refused_by_every_call) {
    for (int b = 0; b < COUNT(bad_numbers); b++) {
        BAD_WORLD(tile_size, bad_numbers[b]);
        BAD_WORLD(gravity, bad_numbers[b]);
        BAD_WORLD(max_frame_time, bad_numbers[b]);
    }
    BAD_WORLD(tile_size, 0);
    BAD_WORLD(tick_rate, 9);
    BAD_WORLD(tick_rate, 1001);
}

PLAIN_TEST(a_pool_size_that_is_negative_or_vast_is_refused) {
    const int sizes[] = {-2, INT32_MAX};
    for (int i = 0; i < COUNT(sizes); i++) {
        BAD_WORLD(max_bodies, sizes[i]);
        BAD_WORLD(max_shapes, sizes[i]);
        BAD_WORLD(max_points, sizes[i]);
        BAD_WORLD(max_tiles, sizes[i]);
        BAD_WORLD(max_events, sizes[i]);
        BAD_WORLD(max_tile_kinds, sizes[i]);
        BAD_WORLD(max_overlaps, sizes[i]);
        BAD_WORLD(max_tunings, sizes[i]);
    }
}

PLAIN_TEST(pools_that_add_up_to_2_gb_are_refused) {
    plat_world_def def = scene_def();
    def.max_bodies = 1 << 20;
    def.max_shapes = 1 << 22;
    def.max_events = def.max_points = 1 << 24;
    assert_world_def_refused(def, "GB");
}

PLAIN_TEST(memory_that_is_missing_or_too_small_is_refused) {
    static char memory[64];
    plat_world_def def = scene_def();
    assert_refused(plat_create_in, (&def, NULL, plat_memory_size(&def)), "memory NULL");
    assert_refused(plat_create_in, (&def, memory, sizeof memory), "size 64");
}

static void count_error(const char *message, void *user) { *(int *)user += message[0] != '\0'; }

PLAIN_TEST(on_error_is_given_the_user_pointer) {
    int errors = 0;
    plat_world_def def = scene_def();
    def.on_error = count_error;
    def.user = &errors;
    restart_with(def);
    plat_remove(world, 0);
    assert_int_equal(errors, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(a_bad_number_in_any_tuning_field_is_refused_by_name),
        scene_test(a_tuning_past_its_limits_is_refused),
        scene_test(a_bad_body_def_is_refused_by_every_call),
        scene_test(a_bad_surface_is_refused_by_every_call),
        scene_test(a_bad_table_of_tiles_is_refused),
        scene_test(a_bad_tile_outline_is_refused),
        scene_test(an_id_that_is_not_in_the_table_is_refused),
        scene_test(a_bad_layer_def_is_refused),
        scene_test(a_bad_filter_is_refused_by_every_query),
        scene_test(a_bad_world_def_is_refused_by_every_call),
        scene_test(a_pool_size_that_is_negative_or_vast_is_refused),
        scene_test(pools_that_add_up_to_2_gb_are_refused),
        scene_test(memory_that_is_missing_or_too_small_is_refused),
        scene_test(on_error_is_given_the_user_pointer),
    };
    return run_suite("bad_settings", tests);
}
