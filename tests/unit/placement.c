/* Placing, teleporting, respawning and resizing a body. */
#include "scene/scene.h"

FORM_TEST(a_body_made_just_inside_a_solid_leaves_by_the_nearest_side_and_gains_no_speed) {
    const struct {
        plat_vec made, freed;
    } cases[] = {{{20, -13}, {20, -16}}, {{20, 61}, {20, 64}}, {{-9, 20}, {-12, 20}}, {{61, 20}, {64, 20}}};
    add_block(0, 0, 64, 64);
    for (int i = 0; i < COUNT(cases); i++) {
        plat_id body = add_body(rect(cases[i].made.x, cases[i].made.y, 12, 16), weightless());
        step(1);
        assert_rect(rect_of(body), cases[i].freed.x, cases[i].freed.y, 12, 16);
        assert_vec(velocity_of(body), 0, 0, 0);
        assert_false(status_of(body).stuck);
    }
}

FORM_TEST(a_character_made_with_its_feet_in_the_floor_stands_on_it) {
    add_floor();
    plat_id player = stand_player(40, 163, bare());
    assert_rect(rect_of(player), 40, 144, 12, 16);
    assert_vec(velocity_of(player), 0, 0, 0);
}

FORM_TEST(a_body_made_in_a_floor_and_a_wall_is_freed_from_both) {
    add_floor();
    add_block(100, 96, 32, 64);
    plat_id player = stand_player(90, 163, bare());
    assert_rect(rect_of(player), 88, 144, 12, 16);
}

FORM_TEST(a_body_made_in_a_slope_is_freed_onto_it) {
    add_ramp(0, 160, 128, 96);
    plat_id player = stand_player(52, 131, bare());
    assert_near(left_of(player), 52, 2);
    assert_at(feet_of(player), 160 - (left_of(player) + 12) / 2);
}

FORM_TEST(a_body_deep_in_a_block_is_stuck_and_stays_until_the_block_goes) {
    plat_id block = add_block(0, 0, 480, 480), player = add_player(200, 216, bare());
    hold(player, 1, JUMP);
    step(10);
    assert_true(status_of(player).stuck);
    assert_rect(rect_of(player), 200, 200, 12, 16);
    hold(player, 0, 0);
    plat_remove(world, block);
    play(0.5);
    assert_false(status_of(player).stuck);
    assert_near(head_of(player), 200 + drop_in(0.5), GRAVITY * 0.5 * tick_time() + 0.02);
}

FORM_TEST(a_solid_that_is_added_or_teleported_onto_a_body_moves_it_out_at_once) {
    plat_id body = add_body(rect(0, 0, 12, 16), weightless());
    plat_id block = add_block(-16, 13, 48, 32);
    assert_rect(rect_of(body), 0, -3, 12, 16);
    teleport(block, -16, 11);
    assert_rect(rect_of(body), 0, -5, 12, 16);
}

FORM_TEST(a_sensor_that_turns_solid_moves_a_body_out_at_once) {
    plat_surface open = surface_of(PLAT_SENSOR, 0), solid = surface_of(PLAT_SOLID, 0);
    plat_id door = plat_add_box(world, rect_in(rect(10, -32, 16, 96)), &open);
    plat_id body = add_body(rect(0, 0, 12, 16), weightless());
    step(1);
    assert_true(plat_set_surface(world, door, &solid));
    assert_rect(rect_of(body), -2, 0, 12, 16);
    step(1);
    assert_int_equal(count_of(PLAT_EVENT_EXIT), 1);
}

FORM_TEST(a_teleport_crosses_walls_and_keeps_the_velocity) {
    add_block(50, -100, 16, 200);
    plat_id body = add_body(rect(0, 0, 12, 16), weightless());
    set_velocity(body, 30, -60);
    teleport(body, 200, 10);
    assert_rect(rect_of(body), 200, 10, 12, 16);
    assert_vec(velocity_of(body), 30, -60, 0.01);
}

FORM_TEST(contacts_follow_a_teleport_at_once) {
    add_floor();
    plat_id player = stand_player(0, FLOOR, bare());
    teleport(player, 0, 0);
    assert_false(status_of(player).grounded);
    teleport(player, 50, 147);
    assert_true(status_of(player).grounded);
    assert_at(feet_of(player), FLOOR);
}

FORM_TEST(a_respawn_resets_place_velocity_force_and_timers_together) {
    add_block(0, FLOOR, 32, 16);
    plat_tuning tuning = bare();
    tuning.coyote_time = tuning.buffer_time = 0.5f;
    plat_id player = stand_player(16, FLOOR, tuning);
    hold(player, 1, 0);
    step_until_airborne(player);
    assert_true(character_of(player).coyote > 0);
    hold(player, 0, JUMP);
    hold(player, 0, 0);
    plat_set_force(world, player, vector_in(vec(500, 500)));
    plat_rect start = rect_in(rect(200, 0, 12, 16));
    assert_true(plat_respawn(world, player, vec(start.x, start.y)));
    assert_vec(velocity_of(player), 0, 0, 0);
    assert_near(character_of(player).coyote + character_of(player).buffer, 0, 0);
    play(0.2);
    assert_rect(rect_of(player), 200, drop_in(0.2), 12, 16);
    assert_int_equal(count_of(PLAT_EVENT_JUMP), 0);
}

static plat_vec size_in(double w, double h) { return vec(length_in(w), length_in(h)); }

FORM_TEST(a_resize_keeps_the_middle_of_the_feet) {
    add_floor();
    plat_id player = stand_player(40, FLOOR, bare());
    assert_true(plat_can_resize(world, player, size_in(20, 30)));
    assert_true(plat_resize(world, player, size_in(20, 30)));
    assert_rect(rect_of(player), 36, 130, 20, 30);
    step(1);
    assert_rect(rect_of(player), 36, 130, 20, 30);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(growing_in_a_gap_that_is_too_low_is_refused) {
    add_floor();
    add_block(0, 134, 64, 16);
    plat_id body = add_body(rect(20, 152, 12, 8), plat_default_body());
    assert_false(plat_can_resize(world, body, size_in(12, 16)));
    assert_refused(plat_resize, (world, body, size_in(12, 16)), "room");
    assert_rect(rect_of(body), 20, 152, 12, 8);
    assert_true(plat_resize(world, body, size_in(12, 10)));
    assert_true(status_of(body).ceiling);
}

FORM_TEST(a_one_way_overhead_does_not_stop_growth) {
    add_floor();
    add_one_way(0, 140, 64);
    assert_true(plat_resize(world, stand_player(20, FLOOR, bare()), size_in(12, 32)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(a_body_made_just_inside_a_solid_leaves_by_the_nearest_side_and_gains_no_speed),
        scene_test(a_character_made_with_its_feet_in_the_floor_stands_on_it),
        scene_test(a_body_made_in_a_floor_and_a_wall_is_freed_from_both),
        scene_test(a_body_made_in_a_slope_is_freed_onto_it),
        scene_test(a_body_deep_in_a_block_is_stuck_and_stays_until_the_block_goes),
        scene_test(a_solid_that_is_added_or_teleported_onto_a_body_moves_it_out_at_once),
        scene_test(a_sensor_that_turns_solid_moves_a_body_out_at_once),
        scene_test(a_teleport_crosses_walls_and_keeps_the_velocity),
        scene_test(contacts_follow_a_teleport_at_once),
        scene_test(a_respawn_resets_place_velocity_force_and_timers_together),
        scene_test(a_resize_keeps_the_middle_of_the_feet),
        scene_test(growing_in_a_gap_that_is_too_low_is_refused),
        scene_test(a_one_way_overhead_does_not_stop_growth),
    };
    return run_suite("placement", tests);
}
