/* Every value of every preset and default, as released. Games are built round these, so a line here is never changed.
 */
#include "examples/tuning/fields.h"
#include "scene/scene.h"

#include <string.h>

#define INSTANT 1e30f

/* For tiles of 16: CLASSIC, BARE, NINJA and MOMENTUM. */
static const struct {
    const char *name;
    float values[4];
} released[] = {
    {"run_speed", {160, 160, 160, 208}},
    {"ground_accel", {1760, INSTANT, 1760, 1600}},
    {"air_accel", {1200, INSTANT, 1200, 640}},
    {"ground_brake", {2080, INSTANT, 2080, 2080}},
    {"air_brake", {800, INSTANT, 800, 0}},
    {"ground_turn", {2880, INSTANT, 2880, 2080}},
    {"air_turn", {1760, INSTANT, 1760, 960}},
    {"ground_decay", {720, INSTANT, 720, 192}},
    {"air_decay", {400, INSTANT, 400, 32}},
    {"step_height", {4, 0, 4, 4}},
    {"jump_height", {56, 56, 56, 56}},
    {"coyote_time", {0.1f, 0, 0.1f, 0.1f}},
    {"buffer_time", {0.1f, 0, 0.1f, 0.1f}},
    {"jump_cut", {0.5f, 0, 0.5f, 0.5f}},
    {"fall_gravity", {1.4f, 1, 1.4f, 1.2f}},
    {"hang_speed", {40, 0, 40, 40}},
    {"hang_gravity", {0.5f, 0.5f, 0.5f, 0.5f}},
    {"fall_speed", {400, 0, 400, 720}},
    {"corner_nudge", {4.8f, 0, 4.8f, 4.8f}},
    {"inherit", {0, 0, 0, 1}},
    {"air_jumps", {0, 0, 0, 0}},
    {"air_jump_height", {40, 40, 40, 40}},
    {"grip_time", {0, 0, 4, 0}},
    {"push_off_time", {0, 0, 0.5f, 0}},
    {"push_off_accel", {128, 128, 128, 128}},
    {"wall_slide_speed", {0, 0, 4, 128}},
    {"wall_slide_gain", {0, 0, 72, 0}},
    {"wall_needs_press", {false, false, false, true}},
    {"wall_jump_speed", {0, 0, 384, 384}},
    {"wall_jump_angle", {45, 45, 58, 58}},
    {"chain_time", {0, 0, 0.5f, 0.5f}},
    {"chain_angle", {70, 70, 70, 70}},
    {"wall_jump_cost", {0, 0, 0.25f, 0}},
    {"wall_jump_lock", {0.15f, 0.15f, 0.15f, 0.15f}},
    {"wall_jump_reach", {0, 0, 3.2f, 3.2f}},
    {"wall_coyote_time", {0, 0, 0.1f, 0.1f}},
    {"slope_gravity", {0, 0, 0, 1}},
    {"slope_speed", {640, 640, 640, 640}},
    {"normal_jump", {false, false, false, true}},
    {"slide_speed", {0, 0, 0, 960}},
    {"slide_friction", {0.1f, 0.1f, 0.1f, 0.1f}},
    {"slide_angle", {10, 10, 10, 10}},
    {"lip_speed", {0, 0, 0, 192}},
    {"dash_speed", {0, 0, 0, 0}},
    {"dash_time", {0.15f, 0.15f, 0.15f, 0.15f}},
    {"dash_cooldown", {0.2f, 0.2f, 0.2f, 0.2f}},
    {"air_dashes", {1, 1, 1, 1}},
    {"dash_aims", {false, false, false, false}},
    {"climb_speed", {88, 0, 88, 88}},
    {"crouch_height", {0, 0, 0, 0}},
    {"crouch_speed", {64, 64, 64, 64}},
};

/* A later field is off in all of them. */
static float released_value(const char *name, int style) {
    for (int i = 0; i < COUNT(released); i++)
        if (strcmp(released[i].name, name) == 0) return released[i].values[style];
    return 0;
}

PLAIN_TEST(every_field_of_every_preset_is_as_released) {
    for (int i = 0; i < COUNT(released); i++) assert_non_null(tuning_find(released[i].name));
    for (int style = PLAT_STYLE_CLASSIC; style <= PLAT_STYLE_MOMENTUM; style++) {
        const plat_tuning tuning = plat_preset(world, (plat_style)style);
        for (const tuning_field *field = tuning_fields; field < tuning_fields + TUNING_FIELD_COUNT; field++) {
            name_case(field->name);
            assert_near(tuning_get(&tuning, field), released_value(field->name, style), 0);
        }
    }
}

TEST(the_default_world_is_as_released) {
    const plat_world_def def = plat_default_world(16);
    assert_true(def.tile_size == 16 && def.gravity == 1200 && def.tick_rate == 60 && !def.y_up);
    assert_true(def.max_frame_time == 0.25f && def.on_error == NULL && def.user == NULL);
    assert_true(def.max_bodies == 256 && def.max_shapes == 1024 && def.max_points == 4096);
    assert_true(def.max_tiles == 65536 && def.max_events == 1024);
    assert_true(def.max_tile_kinds == -1 && def.max_overlaps == -1 && def.max_tunings == -1);
}

static void assert_default_surface(plat_surface surface, plat_kind kind) {
    assert_true(surface.kind == kind && surface.friction == 1 && surface.conveyor == 0 && surface.bounce == 0);
    assert_true(!surface.no_grip && !surface.no_drop && surface.layers == 1 && surface.tag == 0);
}

PLAIN_TEST(the_default_surface_tile_and_layer_are_as_released) {
    assert_default_surface(plat_default_surface(PLAT_LADDER), PLAT_LADDER);
    const plat_tile tile = plat_default_tile(7, PLAT_ONE_WAY);
    assert_default_surface(tile.surface, PLAT_ONE_WAY);
    assert_true(tile.id == 7 && tile.shape == PLAT_TILE_BLOCK && tile.flip == 0);
    assert_true(tile.points == NULL && tile.point_count == 0 && !tile.polyline);
    const plat_layer_def layer = plat_default_layer(world);
    assert_vec(layer.origin, 0, 0, 0);
    assert_vec(layer.cell_size, 16, 16, 0);
    assert_true(layer.tiles == NULL && layer.tile_count == 0);
}

TEST(the_default_body_is_as_released) {
    const plat_body_def def = plat_default_body();
    assert_true(def.gravity_scale == 1 && def.bounce == 0 && def.ground_drag == 0);
    assert_vec(def.drag, 0, 0, 0);
    assert_true(def.max_slope == 50 && def.mass == 1 && !def.manual && !def.solid && !def.pushable);
    assert_true(def.layers == 1 && def.mask == 0xffffffffu && def.report == 0 && def.tag == 0 && def.user == 0);
}

TEST(the_default_filter_and_camera_are_as_released) {
    const plat_filter filter = plat_default_filter();
    assert_true(filter.mask == 0xffffffffu && filter.ignore == 0 && filter.find == (2 | 4));
    const plat_camera camera = plat_default_camera((plat_vec){320, 180});
    assert_vec(camera.center, 160, 90, 0);
    assert_vec(camera.size, 320, 180, 0);
    assert_vec(camera.dead_zone, 0, 0, 0);
    assert_vec(camera.look_ahead, 0, 0, 0);
    assert_vec(camera.room, 0, 0, 0);
    assert_true(camera.follow == 0.1f && camera.room.w == 0 && camera.room.h == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(every_field_of_every_preset_is_as_released),
        cmocka_unit_test(the_default_world_is_as_released),
        scene_test(the_default_surface_tile_and_layer_are_as_released),
        cmocka_unit_test(the_default_body_is_as_released),
        cmocka_unit_test(the_default_filter_and_camera_are_as_released),
    };
    return run_suite("released values", tests);
}
