/* The frame clock and draw blending. */
#include "scene/scene.h"

PLAIN_TEST(a_frame_of_one_ticks_length_is_always_exactly_one_tick) {
    const int rates[] = {10, 30, 50, 60, 70, 120, 144, 240, 1000};
    for (int i = 0; i < COUNT(rates); i++) {
        RESTART_WITH(tick_rate, rates[i]);
        for (int frame = 0; frame < 100000; frame++) assert_int_equal(plat_ticks_due(world, 1.0f / (float)rates[i]), 1);
    }
}

PLAIN_TEST(a_minute_is_the_same_ticks_at_any_frame_rate) {
    const int frame_rates[] = {7, 24, 59, 75, 144, 1000};
    for (int i = 0; i < COUNT(frame_rates); i++) {
        restart();
        int ticks = 0;
        for (int frame = 0; frame < 60 * frame_rates[i]; frame++)
            ticks += plat_ticks_due(world, 1.0f / (float)frame_rates[i]);
        assert_int_equal(ticks, 3600);
    }
}

PLAIN_TEST(a_long_pause_counts_as_max_frame_time_and_is_not_caught_up) {
    assert_int_equal(plat_ticks_due(world, 3600), 15);
    assert_int_equal(plat_ticks_due(world, 0), 0);
    RESTART_WITH(max_frame_time, 0.1f);
    assert_int_equal(plat_advance(world, 1e30f), 6);
}

static plat_id add_drifter(void) {
    plat_id body = add_body(rect(0, 0, 12, 16), weightless());
    set_velocity(body, per_tick(8), per_tick(-4));
    return body;
}

PLAIN_TEST(plat_ticks_due_counts_and_plat_advance_also_steps) {
    plat_id body = add_drifter();
    uint64_t hash = plat_hash(world);
    assert_int_equal(plat_ticks_due(world, ticks_long(5) / 2), 2);
    assert_true(plat_hash(world) == hash);
    assert_int_equal(plat_advance(world, ticks_long(5) / 2), 3);
    assert_at(left_of(body), 24);
}

PLAIN_TEST(plat_advance_keeps_the_events_of_all_its_ticks_and_none_if_it_ran_none) {
    add_sensor(14, -32, 2, 64);
    add_drifter();
    int count;
    plat_advance(world, ticks_long(5));
    const plat_event *events = plat_get_events(world, &count);
    assert_int_equal(count, 2);
    assert_true(events[0].type == PLAT_EVENT_ENTER && events[1].type == PLAT_EVENT_EXIT);
    assert_int_equal(plat_advance(world, 0.001f), 0);
    plat_get_events(world, &count);
    assert_int_equal(count, 0);
}

PLAIN_TEST(a_press_in_a_frame_with_no_tick_jumps_in_the_next_tick) {
    add_floor();
    plat_id player = stand_player(0, FLOOR, bare());
    hold(player, 0, JUMP);
    assert_int_equal(plat_advance(world, 0.004f), 0);
    hold(player, 0, 0);
    assert_int_equal(plat_advance(world, 0.014f), 1);
    assert_false(status_of(player).grounded);
}

static plat_rect drawn(plat_id id) { return rect_out(plat_get_draw_rect(world, id)); }

FORM_TEST(draw_rects_move_evenly_one_tick_behind_at_any_frame_rate) {
    plat_id ids[] = {add_drifter(), add_block(0, 100, 32, 16)};
    set_velocity(ids[1], per_tick(8), per_tick(-4));
    plat_advance(world, ticks_long(1));
    for (int frame = 1; frame <= 20; frame++) {
        plat_advance(world, ticks_long(1) * 0.35f);
        for (int i = 0; i < COUNT(ids); i++)
            assert_vec(drawn(ids[i]), 8 * 0.35 * frame, 100 * i - 4 * 0.35 * frame, 0.02);
    }
}

FORM_TEST(a_teleport_is_not_blended) {
    plat_id ids[] = {add_drifter(), add_block(0, 100, 32, 16)};
    plat_advance(world, ticks_long(1) * 1.5f);
    for (int i = 0; i < COUNT(ids); i++) {
        teleport(ids[i], 500, 300.0 * i);
        assert_vec(drawn(ids[i]), 500, 300 * i, tolerance());
    }
}

FORM_TEST(without_the_clock_the_draw_rect_is_the_rect) {
    plat_id body = add_drifter();
    step(3);
    assert_rect(drawn(body), 24, -12, 12, 16);
}

FORM_TEST(a_mover_that_has_stopped_is_drawn_still) {
    plat_id mover = add_block(0, 0, 32, 16);
    move_to(mover, 50, 0);
    plat_advance(world, ticks_long(1) * 2.5f);
    assert_rect(drawn(mover), 50, 0, 32, 16);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(a_frame_of_one_ticks_length_is_always_exactly_one_tick),
        scene_test(a_minute_is_the_same_ticks_at_any_frame_rate),
        scene_test(a_long_pause_counts_as_max_frame_time_and_is_not_caught_up),
        scene_test(plat_ticks_due_counts_and_plat_advance_also_steps),
        scene_test(plat_advance_keeps_the_events_of_all_its_ticks_and_none_if_it_ran_none),
        scene_test(a_press_in_a_frame_with_no_tick_jumps_in_the_next_tick),
        scene_test(draw_rects_move_evenly_one_tick_behind_at_any_frame_rate),
        scene_test(a_teleport_is_not_blended),
        scene_test(without_the_clock_the_draw_rect_is_the_rect),
        scene_test(a_mover_that_has_stopped_is_drawn_still),
    };
    return run_suite("frame_clock", tests);
}
