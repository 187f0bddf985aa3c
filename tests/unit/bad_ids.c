/* An id that is stale, made up or of the wrong sort is refused by every call, which then changes nothing. */
#include "scene/scene.h"

#define HERE vec(4, 4)
#define FIRST_CELL ((plat_cell){0, 0})
#define assert_complains(function, arguments, words) assert_reports(function arguments, #function, words)

static void check_calls_for_anything(plat_id id, const char *words) {
    assert_complains(plat_get_rect, (world, id), words);
    assert_complains(plat_get_draw_rect, (world, id), words);
    assert_complains(plat_get_velocity, (world, id), words);
    assert_refused(plat_set_velocity, (world, id, HERE), words);
    assert_refused(plat_set_position, (world, id, HERE), words);
    assert_refused(plat_get_tag, (world, id), words);
    assert_refused(plat_get_form, (world, id), words);
    assert_refused(plat_remove, (world, id), words);
}

static void check_calls_for_shapes(plat_id id, const char *words) {
    assert_refused(plat_set_surface, (world, id, NULL), words);
    assert_refused(plat_move_to, (world, id, HERE), words);
    assert_complains(plat_get_surface, (world, id), words);
    assert_complains(plat_get_angle, (world, id), words);
    assert_refused(plat_turn_to, (world, id, HERE, 1), words);
    assert_refused(plat_set_angle, (world, id, HERE, 1), words);
}

static void check_calls_for_layers(plat_id id, const char *words) {
    assert_refused(plat_get_tile, (world, id, FIRST_CELL), words);
    assert_refused(plat_set_tile, (world, id, FIRST_CELL, 0), words);
    assert_complains(plat_get_layer_size, (world, id), words);
    assert_complains(plat_get_cell_rect, (world, id, FIRST_CELL), words);
    assert_complains(plat_get_cell_at, (world, id, HERE), words);
    assert_complains(plat_find_marker, (world, id, '@'), words);
    assert_refused(plat_find_tiles, (world, id, '@', NULL, 0), words);
}

static void check_calls_for_bodies(plat_id id, const char *words) {
    plat_body_state state;
    plat_get_body_state(world, add_player(0, 0, bare()), &state);
    assert_refused(plat_set_body_def, (world, id, NULL), words);
    assert_refused(plat_set_gravity_scale, (world, id, 1), words);
    assert_refused(plat_set_force, (world, id, HERE), words);
    assert_refused(plat_add_impulse, (world, id, HERE), words);
    assert_refused(plat_get_user, (world, id), words);
    assert_refused(plat_launch, (world, id, HERE), words);
    assert_refused(plat_respawn, (world, id, HERE), words);
    assert_refused(plat_resize, (world, id, HERE), words);
    assert_refused(plat_can_resize, (world, id, HERE), words);
    assert_complains(plat_get_status, (world, id), words);
    assert_complains(plat_move, (world, id, HERE), words);
    assert_complains(plat_get_footing, (world, id), words);
    assert_refused(plat_get_body_state, (world, id, &state), words);
    assert_refused(plat_set_body_state, (world, id, &state), words);
    assert_complains(plat_get_body_def, (world, id), words);
    assert_complains(plat_get_carry, (world, id), words);
    assert_refused(plat_get_contacts, (world, id, NULL, 0), words);
    assert_refused(plat_attach, (world, id, 0), words);
    assert_refused(plat_drop, (world, id), words);
    assert_refused(plat_resize_nudged, (world, id, HERE, 1), words);
}

static void check_calls_for_characters(plat_id id, const char *words) {
    assert_complains(plat_get_tuning, (world, id), words);
    assert_refused(plat_set_tuning, (world, id, NULL), words);
    assert_refused(plat_set_input, (world, id, 1, JUMP), words);
    assert_complains(plat_get_character, (world, id), words);
    assert_refused(plat_set_character, (world, id, NULL), words);
    assert_complains(plat_predict, (world, id, NULL, 0, 0, NULL), words);
}

static void check_every_call(plat_id id, const char *words) {
    check_calls_for_anything(id, words);
    check_calls_for_shapes(id, words);
    check_calls_for_layers(id, words);
    check_calls_for_bodies(id, words);
    check_calls_for_characters(id, words);
}

PLAIN_TEST(the_id_0_is_refused_by_every_call) { check_every_call(0, "0"); }

PLAIN_TEST(a_made_up_id_is_refused_by_every_call) {
    check_every_call(123456789, "");
    check_every_call(UINT64_MAX, "");
}

PLAIN_TEST(a_removed_id_is_refused_by_every_call_also_when_its_slot_is_in_use_again) {
    plat_id removed[] = {plat_add_text(world, "@"), add_player(0, 0, bare())};
    for (int i = 0; i < COUNT(removed); i++) plat_remove(world, removed[i]);
    plat_add_text(world, "@");
    for (int i = 0; i < COUNT(removed); i++) check_every_call(removed[i], "removed");
}

PLAIN_TEST(a_call_for_one_sort_of_thing_refuses_the_others_and_says_what_it_needs) {
    plat_id box = add_block(100, 0, 16, 16), level = plat_add_text(world, "@");
    plat_id body = add_body(rect(50, 0, 4, 4), weightless()), ball = add_ball(70, 0, 4, weightless());
    check_calls_for_shapes(body, "shape");
    check_calls_for_layers(box, "layer");
    check_calls_for_layers(body, "layer");
    check_calls_for_bodies(box, "body");
    check_calls_for_characters(body, "character");
    check_calls_for_characters(level, "character");
    assert_refused(plat_set_surface, (world, level, NULL), "layer");
    assert_refused(plat_resize, (world, ball, HERE), "box");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(the_id_0_is_refused_by_every_call),
        scene_test(a_made_up_id_is_refused_by_every_call),
        scene_test(a_removed_id_is_refused_by_every_call_also_when_its_slot_is_in_use_again),
        scene_test(a_call_for_one_sort_of_thing_refuses_the_others_and_says_what_it_needs),
    };
    return run_suite("bad_ids", tests);
}
