/* The recipes under "The level". */
#include "kitchen.h"

#include "recipes/the_level.inc"

/* Its speed rises by 10 in each tick, so n ticks take it 10 (1 + 2 + ... + n) / 60. */
PLAIN_TEST(a_platform_falls_half_a_second_after_it_is_stood_on_and_keeps_its_rider) {
    loose_platform platform = {add_block(0, FLOOR, 48, 8), 0};
    plat_id player = add_player(10, FLOOR - 40, preset(PLAT_STYLE_CLASSIC));
    while (!status_of(player).grounded) {
        loosen(world, &platform, player);
        step(1);
    }
    for (int tick = 1; tick <= 60; tick++) {
        loosen(world, &platform, player);
        step(1);
        double falling = fmax(tick - 30, 0);
        assert_at(head_of(platform.shape), FLOOR + 10 * falling * (falling + 1) / 2 / 60);
        assert_int_equal(status_of(player).ground, platform.shape);
    }
}

static void run_lift(plat_id lift, plat_id player, float down) {
    for (int i = 0; i < 120; i++) {
        move_lift(world, lift, player, down);
        step(1);
    }
    assert_int_equal(count_of(PLAT_EVENT_CRUSH), 0);
}

PLAIN_TEST(a_lift_stops_on_a_head_and_goes_on_when_it_is_clear) {
    add_floor();
    plat_id lift = add_block(0, FLOOR - 80, 48, 8);
    plat_id player = stand_player(10, FLOOR, bare());
    run_lift(lift, player, 1.3f);
    assert_at(feet_of(lift), FLOOR - 16);
    hold(player, 1, 0);
    run_lift(lift, player, 1.3f);
    assert_at(feet_of(lift), FLOOR);
}

PLAIN_TEST(a_lift_stops_when_its_rider_meets_the_ceiling) {
    add_block(0, 64, 48, 16);
    plat_id lift = add_block(0, FLOOR, 48, 8);
    plat_id player = stand_player(10, FLOOR, bare());
    run_lift(lift, player, -1.3f);
    assert_at(head_of(lift), 80 + 16);
    run_lift(lift, player, 0.5f);
    assert_at(feet_of(player), 80 + 16 + 120 * 0.5);
}

static void rock(plat_id plank, plat_id rider) {
    for (int i = 0; i < 240; i++) {
        tip_see_saw(world, plank, vec(0, FLOOR));
        step(1);
        assert_int_equal(status_of(rider).ground, plank);
    }
}

/* The rider stays 40 along the plank, so the balance is where angle = 40 cos(angle) / 2, at 18.92 degrees. */
PLAIN_TEST(a_see_saw_tips_to_its_balance_and_twice_the_mass_at_half_the_arm_levels_it) {
    plat_id plank = add_block(-64, FLOOR, 128, 6);
    plat_id player = stand_player(40 - 6, FLOOR, preset(PLAT_STYLE_CLASSIC));
    rock(plank, player);
    double angle = plat_get_angle(world, plank);
    assert_near(angle, 40 * cos(angle * DEGREE) / 2, 0.05);

    plat_body_def heavy = plat_default_body();
    heavy.mass = 2;
    add_character(rect(-20 * cos(angle * DEGREE) - 6, FLOOR - 40, 12, 16), heavy, bare());
    rock(plank, player);
    assert_near(plat_get_angle(world, plank), 0, 0.05);
}

static void play_with_hidden_blocks(double seconds) {
    for (int i = 0; i < ticks_in(seconds); i++) {
        STEP_AND_FOR_EACH (event) reveal_block(world, event);
    }
}

PLAIN_TEST(a_hidden_block_lets_a_fall_through_and_appears_for_a_head) {
    plat_id level = add_level_with(hidden_block(), ".?.\n"
                                                   "...\n"
                                                   "...\n"
                                                   "###\n");
    plat_id player = add_player(18, -10, bare());
    play_with_hidden_blocks(1);
    assert_at(feet_of(player), 48);
    assert_int_equal(plat_get_tile(world, level, (plat_cell){1, 0}), '?');
    hold(player, 0, JUMP);
    play_with_hidden_blocks(1);
    assert_percent(last_event(PLAT_EVENT_HEAD_BUMP).speed, sqrt(2 * GRAVITY * (JUMP_HEIGHT - 16)));
    assert_int_equal(plat_get_tile(world, level, (plat_cell){1, 0}), '#');
}

PLAIN_TEST(a_player_sinks_into_one_pipe_and_ends_standing_on_the_other) {
    plat_surface metal = surface_of(PLAT_SOLID, 0);
    metal.layers = PIPES;
    add_floor();
    add_box(rect(0, FLOOR - 32, 32, 32), metal);
    plat_id far_pipe = add_box(rect(400, FLOOR - 48, 32, 48), metal);
    plat_id player = plat_add_character(world, rect(10, FLOOR - 32 - 16, 12, 16), NULL, NULL);
    hold(player, 1, DOWN);
    for (int tick = 0; travel_by_pipe(world, player, rect_of(far_pipe), tick); tick++) {
        step(1);
        if (tick == SINK_TICKS - 1) assert_rect(rect_of(player), 10, FLOOR - 32, 12, 16);
    }
    hold(player, 0, 0);
    step(10);
    assert_rect(rect_of(player), 410, FLOOR - 48 - 16, 12, 16);
    assert_int_equal(status_of(player).ground, far_pipe);
}

PLAIN_TEST(a_run_through_ten_rooms_and_back_needs_the_tiles_of_three) {
    enum { ROOMS = 10 };
    RESTART_WITH(max_tiles, 3 * 20);
    const char *texts[ROOMS];
    plat_id layers[ROOMS] = {0};
    for (int i = 0; i < ROOMS; i++) texts[i] = "####################";
    plat_id player = add_player(0, 0, bare());
    const int ticks = ticks_in((ROOMS * ROOM_WIDTH - 20) / RUN_SPEED);
    for (int way = 1; way >= -1; way -= 2) {
        hold(player, way, 0);
        for (int i = 0; i < ticks; i++) {
            stream_rooms(world, player, texts, layers, ROOMS);
            step(1);
            assert_true(status_of(player).grounded);
        }
        assert_at(left_of(player), way > 0 ? ROOMS * ROOM_WIDTH - 20 : 0);
        assert_int_equal(plat_list_shapes(world, NULL, 0), 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(a_platform_falls_half_a_second_after_it_is_stood_on_and_keeps_its_rider),
        scene_test(a_lift_stops_on_a_head_and_goes_on_when_it_is_clear),
        scene_test(a_lift_stops_when_its_rider_meets_the_ceiling),
        scene_test(a_see_saw_tips_to_its_balance_and_twice_the_mass_at_half_the_arm_levels_it),
        scene_test(a_hidden_block_lets_a_fall_through_and_appears_for_a_head),
        scene_test(a_player_sinks_into_one_pipe_and_ends_standing_on_the_other),
        scene_test(a_run_through_ten_rooms_and_back_needs_the_tiles_of_three),
    };
    return run_suite("recipes: the level", tests);
}
