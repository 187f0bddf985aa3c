/* Crouching, and standing up only where there is room. */
#include "scene/scene.h"

static plat_tuning crouching(void) {
    plat_tuning tuning = bare();
    tuning.crouch_height = 8;
    tuning.crouch_speed = 40;
    return tuning;
}

FORM_TEST(down_shrinks_the_body_onto_its_feet_and_letting_go_restores_it) {
    add_floor();
    plat_id player = stand_player(0, FLOOR, crouching());
    hold(player, 1, DOWN);
    play(0.5);
    assert_rect(rect_of(player), 20, 152, 12, 8);
    assert_true(character_of(player).crouching);
    hold(player, 1, 0);
    play(0.5);
    assert_rect(rect_of(player), 80, 144, 12, 16);
    assert_false(character_of(player).crouching);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(there_is_no_crouch_in_the_air_or_without_crouch_height) {
    add_floor();
    plat_id players[] = {stand_player(0, FLOOR, bare()), add_player(0, 0, crouching())};
    for (int i = 0; i < COUNT(players); i++) {
        hold(players[i], 0, DOWN);
        step(2);
        assert_at(rect_of(players[i]).h, 16);
    }
}

static plat_id crawl_into_a_tunnel(void) {
    add_floor();
    add_block(16, 134, 32, 16);
    plat_id player = stand_player(0, FLOOR, crouching());
    hold(player, 1, DOWN);
    play(0.5);
    return player;
}

FORM_TEST(a_character_stays_crouched_until_it_has_headroom) {
    plat_id player = crawl_into_a_tunnel();
    hold(player, 1, 0);
    play(0.5);
    assert_rect(rect_of(player), 40, 152, 12, 8);
    play(0.3);
    assert_at(rect_of(player).h, 16);
}

FORM_TEST(a_jump_in_a_tunnel_does_not_stand_the_character_up) {
    plat_id player = crawl_into_a_tunnel();
    hold(player, 0, JUMP);
    play(0.5);
    assert_rect(rect_of(player), 20, 152, 12, 8);
}

FORM_TEST(a_respawn_stands_a_crouched_character_up) {
    plat_id player = crawl_into_a_tunnel();
    plat_rect start = rect_in(rect(100, 144, 12, 16));
    plat_respawn(world, player, vec(start.x, start.y));
    assert_rect(rect_of(player), 100, 144, 12, 16);
    assert_false(character_of(player).crouching);
}

FORM_TEST(turning_crouch_off_stands_a_crouched_character_up) {
    add_floor();
    plat_id player = stand_player(0, FLOOR, crouching());
    hold(player, 0, DOWN);
    step(1);
    retune(player, bare());
    step(1);
    assert_rect(rect_of(player), 0, 144, 12, 16);
}

FORM_TEST(a_crouch_ducks_under_a_sensor) {
    add_floor();
    plat_id player = stand_player(0, FLOOR, crouching());
    hold(player, 0, DOWN);
    step(1);
    set_velocity(add_sensor(-40, 146, 4, 4), 160, 0);
    play(0.5);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_crouch_ducks_under_a_press_that_would_crush) {
    add_floor();
    plat_id press = add_block(-32, 102, 64, 32), player = stand_player(0, FLOOR, crouching());
    hold(player, 0, DOWN);
    set_velocity(press, 0, per_tick(1));
    step(12);
    hold(player, 0, 0);
    step(6);
    assert_true(character_of(player).crouching);
    assert_int_equal(event_count(), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(down_shrinks_the_body_onto_its_feet_and_letting_go_restores_it),
        scene_test(there_is_no_crouch_in_the_air_or_without_crouch_height),
        scene_test(a_character_stays_crouched_until_it_has_headroom),
        scene_test(a_jump_in_a_tunnel_does_not_stand_the_character_up),
        scene_test(a_respawn_stands_a_crouched_character_up),
        scene_test(turning_crouch_off_stands_a_crouched_character_up),
        scene_test(a_crouch_ducks_under_a_sensor),
        scene_test(a_crouch_ducks_under_a_press_that_would_crush),
    };
    return run_suite("crouch", tests);
}
