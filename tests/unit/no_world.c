/* With no world or no on_error to report to, an error is one line on stderr. */
#define _POSIX_C_SOURCE 200809L /* dup and fileno */

#include "scene/scene.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define BOX rect(0, 0, 12, 16)
#define HERE vec(4, 4)
#define FIRST_CELL ((plat_cell){0, 0})

static FILE *caught;
static int real_stderr;

static void catch_stderr(void) {
    caught = tmpfile();
    assert_non_null(caught);
    real_stderr = dup(STDERR_FILENO);
    dup2(fileno(caught), STDERR_FILENO);
}

static void pass_on_caught_lines(void) {
    char line[512];
    fflush(stderr);
    dup2(real_stderr, STDERR_FILENO);
    close(real_stderr);
    rewind(caught);
    while (fgets(line, sizeof line, caught)) note_error(strchr(line, '\n') ? line : "an unfinished line", NULL);
    fclose(caught);
}

#define assert_prints(function, arguments, words)                                                                      \
    assert_reports(catch_stderr(); function arguments; pass_on_caught_lines(), #function, words)
#define assert_needs_world(function, ...) assert_prints(function, (NULL, __VA_ARGS__), "world NULL")

static void draw_nothing(plat_vec from, plat_vec to, plat_line line, void *user) {
    (void)from, (void)to, (void)line, (void)user;
}

PLAIN_TEST(without_on_error_a_message_goes_to_stderr) {
    RESTART_WITH(on_error, NULL);
    assert_prints(plat_add_box, (world, rect(0, 0, -4, 16), NULL), "w -4");
}

PLAIN_TEST(a_world_def_that_no_default_call_made_is_refused) {
    plat_world_def def = {.tile_size = 16, .tick_rate = 60};
    assert_prints(plat_create, (&def), "plat_default_world");
}

PLAIN_TEST(every_call_on_the_world_refuses_a_null_world) {
    char buffer[8] = "";
    int count = 1;
    assert_prints(plat_get_world_def, (NULL), "world NULL");
    assert_prints(plat_get_gravity, (NULL), "world NULL");
    assert_prints(plat_step, (NULL), "world NULL");
    assert_prints(plat_hash, (NULL), "world NULL");
    assert_prints(plat_default_layer, (NULL), "world NULL");
    assert_needs_world(plat_set_gravity, 1);
    assert_needs_world(plat_shift_origin, HERE);
    assert_needs_world(plat_ticks_due, 1);
    assert_needs_world(plat_advance, 1);
    assert_needs_world(plat_preset, PLAT_STYLE_BARE);
    assert_needs_world(plat_save, NULL, 0);
    assert_needs_world(plat_load, buffer, sizeof buffer);
    assert_needs_world(plat_debug_draw, BOX, draw_nothing, NULL);
    assert_needs_world(plat_get_events, &count);
    assert_int_equal(count, 0);
}

PLAIN_TEST(every_call_that_adds_or_looks_refuses_a_null_world) {
    const plat_vec triangle[] = {{0, 16}, {16, 0}, {16, 16}};
    const uint32_t id = 1;
    plat_rect box = BOX;
    assert_needs_world(plat_add_box, BOX, NULL);
    assert_needs_world(plat_add_circle, HERE, 4, NULL);
    assert_needs_world(plat_add_polygon, triangle, 3, NULL);
    assert_needs_world(plat_add_polyline, triangle, 3, NULL);
    assert_needs_world(plat_add_tiles, &id, 1, 1, NULL);
    assert_needs_world(plat_add_text, "#");
    assert_needs_world(plat_add_text_layer, "#", NULL);
    assert_needs_world(plat_add_body, BOX, NULL);
    assert_needs_world(plat_add_ball, HERE, 4, NULL);
    assert_needs_world(plat_add_character, BOX, NULL, NULL);
    assert_needs_world(plat_move_rect, &box, HERE, NULL);
    assert_needs_world(plat_raycast, HERE, HERE, NULL);
    assert_needs_world(plat_boxcast, BOX, HERE, NULL);
    assert_needs_world(plat_overlap_box, BOX, NULL, NULL, 0);
    assert_needs_world(plat_overlap_point, HERE, NULL, NULL, 0);
}

PLAIN_TEST(every_call_on_a_shape_refuses_a_null_world) {
    plat_id level = plat_add_text(world, "@");
    assert_needs_world(plat_set_surface, level, NULL);
    assert_needs_world(plat_move_to, level, HERE);
    assert_needs_world(plat_get_tile, level, FIRST_CELL);
    assert_needs_world(plat_set_tile, level, FIRST_CELL, 0);
    assert_needs_world(plat_get_layer_size, level);
    assert_needs_world(plat_get_cell_rect, level, FIRST_CELL);
    assert_needs_world(plat_get_cell_at, level, HERE);
    assert_needs_world(plat_find_marker, level, '@');
    assert_needs_world(plat_find_tiles, level, '@', NULL, 0);
    assert_needs_world(plat_get_rect, level);
    assert_needs_world(plat_get_draw_rect, level);
    assert_needs_world(plat_get_velocity, level);
    assert_needs_world(plat_set_velocity, level, HERE);
    assert_needs_world(plat_set_position, level, HERE);
    assert_needs_world(plat_get_tag, level);
    assert_needs_world(plat_remove, level);
}

PLAIN_TEST(every_call_on_a_body_refuses_a_null_world) {
    plat_id player = add_player(0, 0, bare());
    plat_body_state state = {{0}};
    assert_needs_world(plat_set_body_def, player, NULL);
    assert_needs_world(plat_set_gravity_scale, player, 1);
    assert_needs_world(plat_set_force, player, HERE);
    assert_needs_world(plat_add_impulse, player, HERE);
    assert_needs_world(plat_get_user, player);
    assert_needs_world(plat_launch, player, HERE);
    assert_needs_world(plat_respawn, player, HERE);
    assert_needs_world(plat_resize, player, HERE);
    assert_needs_world(plat_can_resize, player, HERE);
    assert_needs_world(plat_get_status, player);
    assert_needs_world(plat_move, player, HERE);
    assert_needs_world(plat_get_footing, player);
    assert_needs_world(plat_get_tuning, player);
    assert_needs_world(plat_set_tuning, player, NULL);
    assert_needs_world(plat_set_input, player, 0, 0);
    assert_needs_world(plat_get_character, player);
    assert_needs_world(plat_get_body_state, player, &state);
    assert_needs_world(plat_set_body_state, player, &state);
}

PLAIN_TEST(a_jump_with_no_height_or_time_has_no_gravity) {
    assert_prints(plat_jump_gravity, (-1, 1), "height -1");
    assert_prints(plat_jump_gravity, (64, 0), "seconds 0");
    assert_prints(plat_jump_gravity, (NAN, 1), "height NaN");
}

static void assert_camera_refused(plat_camera camera, plat_vec target, plat_vec velocity, float seconds,
                                  const char *words) {
    camera.center = vec(1, 2);
    assert_prints(plat_camera_follow, (&camera, target, velocity, seconds), words);
    assert_vec(camera.center, 1, 2, 0);
}

#define BAD_CAMERA(field, value)                                                                                       \
    do {                                                                                                               \
        plat_camera spoiled = camera;                                                                                  \
        spoiled.field = value;                                                                                         \
        assert_camera_refused(spoiled, HERE, HERE, 1, #field);                                                         \
    } while (0)

PLAIN_TEST(a_bad_camera_or_target_is_refused_and_the_camera_stays) {
    plat_camera camera = plat_default_camera(vec(320, 180));
    assert_prints(plat_camera_follow, (NULL, HERE, HERE, 1), "camera NULL");
    assert_prints(plat_camera_view, (NULL), "camera NULL");
    assert_camera_refused((plat_camera){.follow = 1}, HERE, HERE, 1, "plat_default_camera");
    assert_camera_refused(camera, vec(NAN, 0), HERE, 1, "target NaN");
    assert_camera_refused(camera, HERE, vec(0, INFINITY), 1, "velocity");
    assert_camera_refused(camera, HERE, HERE, -1, "seconds -1");
    BAD_CAMERA(follow, 1.5f);
    BAD_CAMERA(size.x, -1);
    BAD_CAMERA(dead_zone.y, -1);
    BAD_CAMERA(look_ahead.x, NAN);
    BAD_CAMERA(room.w, -5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(without_on_error_a_message_goes_to_stderr),
        scene_test(a_world_def_that_no_default_call_made_is_refused),
        scene_test(every_call_on_the_world_refuses_a_null_world),
        scene_test(every_call_that_adds_or_looks_refuses_a_null_world),
        scene_test(every_call_on_a_shape_refuses_a_null_world),
        scene_test(every_call_on_a_body_refuses_a_null_world),
        scene_test(a_jump_with_no_height_or_time_has_no_gravity),
        scene_test(a_bad_camera_or_target_is_refused_and_the_camera_stays),
    };
    return run_suite("no_world", tests);
}
