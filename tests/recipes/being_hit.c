/* The recipes under "Being hit". */
#include "kitchen.h"

#include "recipes/being_hit.inc"

PLAIN_TEST(a_knockback_goes_45_back_whatever_is_held) {
    add_floor();
    for (int move = -1; move <= 1; move++) {
        for (int away = -1; away <= 1; away += 2) {
            plat_id player = stand_player(0, FLOOR, preset(PLAT_STYLE_AGILE));
            hold(player, move, 0);
            step(20);
            double start = left_of(player);
            knock_back(world, player, (float)(start + 6 - 10 * away));
            hold(player, move, JUMP | DASH);
            play(0.25);
            assert_at(left_of(player) - start, away * 180 * 0.25);
        }
    }
}

PLAIN_TEST(a_hit_stop_holds_the_picture_loses_its_time_and_keeps_a_press) {
    add_floor();
    plat_id player = stand_player(0, FLOOR, bare());
    hold(player, 1, 0);
    step(5);
    const float frame = 1.0f / 128;
    float frozen = 0.25f;
    assert_int_equal(plat_ticks_due(world, frame), 0);
    float drawn_at = plat_get_draw_rect(world, player).x;
    for (int i = 0; i < 32; i++) {
        hold(player, 1, i == 10 ? JUMP : 0);
        assert_int_equal(ticks_due_after_freeze(world, frame, &frozen), 0);
        assert_near(plat_get_draw_rect(world, player).x, drawn_at, 0);
    }
    int ticks = 0;
    for (int i = 0; i < 128; i++) ticks += ticks_due_after_freeze(world, frame, &frozen);
    assert_int_equal(ticks, 60);
    step(1);
    assert_int_equal(count_of(PLAT_EVENT_JUMP), 1);
}

PLAIN_TEST(a_side_spring_throws_back_a_player_who_steers_into_it) {
    add_floor();
    add_box(rect(-8, FLOOR - 32, 16, 32), surface_of(PLAT_SOLID, SPRING));
    for (int side = -1; side <= 1; side += 2) {
        plat_id player = add_feeling_player(side * 40 - 6, FLOOR);
        hold(player, -side, 0);
        for (int i = 0; i < 60 && velocity_of(player).y == 0; i++) {
            STEP_AND_FOR_EACH (event) bounce_off_spring(world, event);
        }
        play(0.2);
        assert_at(left_of(player) + 6, side * (8 + 6 + 300 * 0.2));
        assert_int_equal(character_of(player).facing, side);
        plat_remove(world, player);
    }
}

PLAIN_TEST(the_top_of_a_side_spring_is_ground) {
    add_box(rect(0, FLOOR, 16, 32), surface_of(PLAT_SOLID, SPRING));
    plat_id player = add_feeling_player(2, FLOOR - 20);
    for (int i = 0; i < 20; i++) {
        STEP_AND_FOR_EACH (event) bounce_off_spring(world, event);
    }
    assert_int_equal(count_of(PLAT_EVENT_HIT), 1);
    assert_at(feet_of(player), FLOOR);
}

PLAIN_TEST(spikes_hurt_only_on_the_side_that_they_point_to) {
    add_floor();
    add_box(rect(40, FLOOR - 16, 16, 16), surface_of(PLAT_SOLID, SPIKES));
    plat_id walker = add_feeling_player(0, FLOOR);
    plat_id faller = add_feeling_player(42, FLOOR - 40);
    hold(walker, 1, 0);
    assert_false(is_on_spikes(world, faller, vec(0, -1)));
    play(0.5);
    assert_at(left_of(walker), 40 - 12);
    assert_false(is_on_spikes(world, walker, vec(0, -1)));
    assert_true(is_on_spikes(world, walker, vec(-1, 0)));
    assert_true(is_on_spikes(world, faller, vec(0, -1)));
    assert_false(is_on_spikes(world, faller, vec(-1, 0)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(a_knockback_goes_45_back_whatever_is_held),
        scene_test(a_hit_stop_holds_the_picture_loses_its_time_and_keeps_a_press),
        scene_test(a_side_spring_throws_back_a_player_who_steers_into_it),
        scene_test(the_top_of_a_side_spring_is_ground),
        scene_test(spikes_hurt_only_on_the_side_that_they_point_to),
    };
    return run_suite("recipes: being hit", tests);
}
