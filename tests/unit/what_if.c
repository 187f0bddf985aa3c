/* plat_predict, and plat_resize_nudged: the calls that try a move before they answer. */
#include "scene/scene.h"

static void add_playground(void) {
    add_floor();
    add_ramp(48, 160, 112, 128);
    add_block(176, 64, 48, 96);
    add_one_way(224, 64, 64);
    plat_surface water = surface_of(PLAT_SENSOR, 0);
    water.buoyancy = 0.5f;
    water.drag = 1;
    add_box(rect(128, 96, 48, 64), water);
}

static unsigned buttons_at(int tick) {
    const int tenths = (int)(10 * tick * tick_time());
    return (tenths % 7 < 4 ? JUMP : 0u) | (tenths == 8 ? DASH : 0u) | (tenths > 12 ? UP : 0u) |
           (tenths < 1 ? DOWN : 0u);
}

FORM_TEST(a_prediction_is_what_then_happens_and_changes_nothing) {
    for (int style = PLAT_STYLE_CLASSIC; style <= PLAT_STYLE_AGILE; style++) {
        restart();
        add_playground();
        plat_tuning tuning = preset((plat_style)style);
        tuning.crouch_height = 8;
        plat_id player = stand_player(0, FLOOR, tuning);
        const float right = direction_in_or_out(vec(1, 0)).x;
        const uint64_t hash = plat_hash(world);
        plat_body_state state;
        plat_get_body_state(world, player, &state);
        plat_rect predicted = {0};
        for (int tick = 0; tick < ticks_in(3); tick++)
            plat_predict(world, player, &state, right, buttons_at(tick), &predicted);
        assert_true(plat_hash(world) == hash);

        for (int tick = 0; tick < ticks_in(3); tick++) {
            hold(player, 1, buttons_at(tick));
            step(1);
        }
        plat_body_state real;
        plat_get_body_state(world, player, &real);
        assert_memory_equal(&state, &real, sizeof real);
        assert_true(left_of(player) > 100);
        assert_vec(plat_get_rect(world, player), predicted.x, predicted.y, 0);
    }
}

FORM_TEST(in_a_prediction_a_crate_is_a_wall) {
    add_floor();
    plat_id crate = add_crate(32, FLOOR);
    plat_id player = stand_player(0, FLOOR, bare());
    plat_body_state state;
    plat_get_body_state(world, player, &state);
    plat_rect end = {0};
    plat_status status = {0};
    for (int tick = 0; tick <= ticks_in(1); tick++)
        status = plat_predict(world, player, &state, direction_in_or_out(vec(1, 0)).x, 0, &end);
    assert_int_equal(status.wall, crate);
    assert_at(rect_out(end).x, 20);
    assert_at(left_of(crate), 32);
}

PLAIN_TEST(a_prediction_from_a_bad_state_or_input_is_refused) {
    plat_id player = add_player(0, 0, bare());
    plat_body_state state = {{0}};
    assert_reports(plat_predict(world, player, &state, 0, 0, NULL), "plat_predict", "state plat_get_body_state");
    plat_get_body_state(world, player, &state);
    const plat_body_state before = state;
    assert_reports(plat_predict(world, player, &state, 2, 0, NULL), "plat_predict", "move 2");
    assert_memory_equal(&state, &before, sizeof state);
}

static bool resize_nudged(plat_id body, double w, double h, double reach) {
    return plat_resize_nudged(world, body, vec(length_in(w), length_in(h)), length_in(reach));
}

FORM_TEST(a_body_that_grows_beside_a_wall_is_moved_just_clear_of_it) {
    add_floor();
    add_block(12, 96, 16, 64);
    plat_id player = stand_player(0, FLOOR, bare());
    assert_false(resize_nudged(player, 20, 32, 3.9));
    assert_rect(rect_of(player), 0, 144, 12, 16);
    assert_true(resize_nudged(player, 20, 32, 4.1));
    assert_rect(rect_of(player), -8, 128, 20, 32);
    assert_true(status_of(player).grounded);
}

FORM_TEST(it_steps_out_from_under_a_corner_and_down_from_a_ceiling) {
    add_floor();
    add_block(9, 112, 64, 32);
    plat_id player = stand_player(0, FLOOR, bare());
    assert_true(resize_nudged(player, 12, 32, 8));
    assert_rect(rect_of(player), -3, 128, 12, 32);
    add_block(200, -16, 64, 16);
    plat_id flier = add_body(rect(220, 2, 8, 8), weightless());
    assert_true(resize_nudged(flier, 8, 16, 8));
    assert_rect(rect_of(flier), 220, 0, 8, 16);
}

FORM_TEST(it_is_never_nudged_through_a_thin_wall) {
    add_block(-1, -64, 1, 128);
    add_block(4, -64, 1, 128);
    plat_id body = add_body(rect(0, 0, 4, 4), weightless());
    assert_false(resize_nudged(body, 8, 4, 32));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(a_prediction_is_what_then_happens_and_changes_nothing),
        scene_test(in_a_prediction_a_crate_is_a_wall),
        scene_test(a_prediction_from_a_bad_state_or_input_is_refused),
        scene_test(a_body_that_grows_beside_a_wall_is_moved_just_clear_of_it),
        scene_test(it_steps_out_from_under_a_corner_and_down_from_a_ceiling),
        scene_test(it_is_never_nudged_through_a_thin_wall),
    };
    return run_suite("what if", tests);
}
