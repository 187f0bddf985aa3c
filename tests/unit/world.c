/* Making a world, its memory, its ids and its origin. */
#include "scene/scene.h"

#include <stdio.h>
#include <string.h>

PLAIN_TEST(the_version_string_spells_the_version_numbers) {
    char version[32];
    snprintf(version, sizeof version, "%d.%d.%d", PLAT_VERSION_MAJOR, PLAT_VERSION_MINOR, PLAT_VERSION_PATCH);
    assert_string_equal(version, PLAT_VERSION);
}

PLAIN_TEST(a_null_def_gives_the_documented_defaults) {
    plat_world *plain = plat_create(NULL);
    plat_world_def def = plat_get_world_def(plain);
    plat_destroy(plain);
    plat_destroy(NULL);
    assert_true(def.tile_size == 16 && def.gravity == 75 * 16 && def.tick_rate == 60 && !def.y_up);
    assert_true(def.max_frame_time == 0.25f && def.on_error == NULL);
    assert_true(def.max_bodies == 256 && def.max_shapes == 1024 && def.max_points == 4096);
    assert_true(def.max_tiles == 65536 && def.max_events == 1024);
}

PLAIN_TEST(bodies_surfaces_and_filters_have_the_documented_defaults) {
    plat_body_def body = plat_default_body();
    assert_true(body.gravity_scale == 1 && body.bounce == 0 && body.max_slope == 50 && body.mass == 1);
    assert_true(body.layers == 1 && body.mask == UINT32_MAX && body.report == 0 && !body.solid && !body.manual);
    plat_surface surface = plat_default_surface(PLAT_LADDER);
    assert_true(surface.kind == PLAT_LADDER && surface.friction == 1 && surface.layers == 1 && surface.bounce == 0);
    plat_filter filter = plat_default_filter();
    assert_true(filter.mask == UINT32_MAX && filter.ignore == 0 &&
                filter.find == (PLAT_FIND_SOLIDS | PLAT_FIND_ONE_WAYS));
}

static plat_world_def one_screen(void) {
    plat_world_def def = scene_def();
    def.max_bodies = 16;
    def.max_shapes = 32;
    def.max_points = 64;
    def.max_tiles = 40 * 23;
    def.max_events = 32;
    return def;
}

PLAIN_TEST(a_one_screen_game_fits_in_32_kb) {
    plat_world_def def = one_screen();
    assert_between((double)plat_memory_size(&def), 1, 32 * 1024);
}

static uint64_t hash_of_a_short_game(plat_world *game) {
    plat_add_text(game, "....\n./#.\n####");
    plat_set_input(game, plat_add_character(game, rect(0, 0, 12, 16), NULL, NULL), 1, JUMP);
    for (int tick = 0; tick < 30; tick++) plat_step(game);
    return plat_hash(game);
}

PLAIN_TEST(a_world_in_the_callers_dirty_memory_plays_the_same_at_any_alignment_and_stays_inside_it) {
    static unsigned char memory[64 * 1024];
    plat_world_def def = one_screen();
    size_t size = plat_memory_size(&def);
    restart_with(def);
    uint64_t expected = hash_of_a_short_game(world);
    for (size_t offset = 1; offset <= 16; offset++) {
        int dirt = (int)offset * 15;
        memset(memory, dirt, sizeof memory);
        plat_world *game = plat_create_in(&def, memory + offset, size);
        assert_true(hash_of_a_short_game(game) == expected);
        plat_destroy(game);
        assert_true(memory[offset - 1] == dirt && memory[offset + size] == dirt);
    }
}

PLAIN_TEST(an_id_is_never_valid_again_however_often_its_slot_is_reused) {
    plat_id shape = add_block(0, 0, 16, 16), body = plat_add_body(world, rect(50, 0, 4, 4), NULL);
    assert_true(plat_exists(world, shape) && plat_exists(world, body) && shape != body);
    assert_true(plat_remove(world, shape) && plat_remove(world, body));
    for (int round = 0; round < 70000; round++) {
        plat_id new_shape = plat_add_box(world, rect(0, 0, 16, 16), NULL),
                new_body = plat_add_body(world, rect(50, 0, 4, 4), NULL);
        assert_false(plat_exists(world, shape) || plat_exists(world, body));
        assert_true(plat_remove(world, new_shape) && plat_remove(world, new_body));
    }
}

PLAIN_TEST(plat_exists_is_never_an_error) {
    assert_false(plat_exists(world, 0) || plat_exists(world, 12345) || plat_exists(world, UINT64_MAX) ||
                 plat_exists(NULL, 1));
}

PLAIN_TEST(the_hash_sees_each_change_to_the_game_and_not_the_users_own_value) {
    plat_body_def def = plat_default_body();
    plat_id level = plat_add_text(world, "##"), player = plat_add_character(world, rect(0, -16, 12, 16), &def, NULL);
    uint64_t hashes[6] = {plat_hash(world)};
    def.user = 99;
    plat_set_body_def(world, player, &def);
    assert_true(plat_hash(world) == hashes[0]);
    plat_set_tile(world, level, (plat_cell){1, 0}, 0);
    hashes[1] = plat_hash(world);
    set_velocity(player, 0.01, 0);
    hashes[2] = plat_hash(world);
    hold(player, 0, JUMP);
    hashes[3] = plat_hash(world);
    set_gravity(5);
    hashes[4] = plat_hash(world);
    retune(player, bare());
    hashes[5] = plat_hash(world);
    for (int i = 1; i < COUNT(hashes); i++) assert_true(hashes[i] != hashes[i - 1]);
}

FORM_TEST(shifting_the_origin_moves_everything_and_changes_no_outcome) {
    const plat_vec by = {4096.5f, -1000};
    add_ramp(0, 160, 256, 32);
    add_sensor(0, 0, 256, 160);
    plat_id mover = add_block(0, -100, 32, 16), player = add_player(4, 152, bare());
    plat_id ball = add_ball(-100, 0, 4, weightless());
    set_velocity(mover, 10, 0);
    hold(player, 1, 0);
    play(0.5);
    forget_events();
    assert_true(plat_shift_origin(world, vector_in(by)));
    play(0.5);
    assert_rect(rect_of(player), 124 - by.x, 76 - by.y, 12, 16);
    assert_rect(rect_of(mover), 10 - by.x, -100 - by.y, 32, 16);
    assert_rect(rect_of(ball), -104 - by.x, -4 - by.y, 8, 8);
    assert_int_equal(event_count(), 0);
}

PLAIN_TEST(a_shift_between_ticks_keeps_blending_and_a_pending_move) {
    plat_id body = add_body(rect(0, 0, 12, 16), weightless()), mover = add_block(0, 100, 16, 16);
    set_velocity(body, per_tick(8), 0);
    plat_advance(world, ticks_long(1) * 1.5f);
    move_to(mover, 10, 100);
    plat_shift_origin(world, vec(1000, 0));
    assert_at(plat_get_draw_rect(world, body).x, 4 - 1000);
    step(1);
    assert_at(left_of(mover), 10 - 1000);
}

PLAIN_TEST(a_shift_that_would_put_anything_out_of_range_is_refused) {
    add_block(0, 0, 16, 16);
    add_body(rect(-900000, 0, 12, 16), weightless());
    assert_refused(plat_shift_origin, (world, vec(900000, 0)), "origin");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(the_version_string_spells_the_version_numbers),
        scene_test(a_null_def_gives_the_documented_defaults),
        scene_test(bodies_surfaces_and_filters_have_the_documented_defaults),
        scene_test(a_one_screen_game_fits_in_32_kb),
        scene_test(a_world_in_the_callers_dirty_memory_plays_the_same_at_any_alignment_and_stays_inside_it),
        scene_test(an_id_is_never_valid_again_however_often_its_slot_is_reused),
        scene_test(plat_exists_is_never_an_error),
        scene_test(the_hash_sees_each_change_to_the_game_and_not_the_users_own_value),
        scene_test(shifting_the_origin_moves_everything_and_changes_no_outcome),
        scene_test(a_shift_between_ticks_keeps_blending_and_a_pending_move),
        scene_test(a_shift_that_would_put_anything_out_of_range_is_refused),
    };
    return run_suite("world", tests);
}
