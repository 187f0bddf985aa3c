/* A character's state, written by the game: the stun, the custom mode, and a dash of its own. */
#include "scene/scene.h"

static plat_tuning tuned(plat_style style) {
    plat_tuning tuning = preset(style);
    tuning.jump_height = JUMP_HEIGHT;
    return tuning;
}

FORM_TEST(a_stunned_character_flies_back_whatever_it_holds) {
    for (int style = PLAT_STYLE_CLASSIC; style <= PLAT_STYLE_AGILE; style++) {
        restart();
        add_floor();
        plat_id player = stand_player(0, FLOOR, tuned((plat_style)style));
        hold(player, 1, 0);
        launch(player, -150, 0);
        SET_CHARACTER(player, stun, 0.3f);
        hold(player, 1, JUMP | DASH);
        play(0.3);
        assert_near(left_of(player), -150 * 0.3, 0.05);
        assert_int_equal(event_count(), 0);
        assert_near(character_of(player).stun, 0, 0);
        play(0.5);
        assert_true(velocity_of(player).x > 0);
        assert_int_equal(event_count(), 0); /* the buttons were held through it */
    }
}

FORM_TEST(a_blow_downward_does_not_decay_to_the_fall_cap_in_a_stun) {
    plat_tuning tuning = bare();
    tuning.fall_speed = 300;
    plat_id player = add_player(0, 0, tuning);
    launch(player, 0, 600);
    SET_CHARACTER(player, stun, 0.2f);
    play(0.2);
    assert_percent(feet_of(player), 600 * 0.2);
    play(0.1);
    assert_percent(velocity_of(player).y, 600 - GRAVITY * 0.1);
}

FORM_TEST(a_stun_lets_go_of_a_ladder_and_a_wall_and_gravity_acts) {
    add_box(rect(0, -160, 16, 320), surface_of(PLAT_LADDER, 0));
    add_block(112, -160, 16, 320);
    plat_id players[] = {add_player(2, 0, preset(PLAT_STYLE_NINJA)), add_player(100, 0, preset(PLAT_STYLE_NINJA))};
    hold(players[0], 0, UP);
    step(2);
    assert_int_equal(character_of(players[0]).mode, PLAT_MODE_LADDER);
    assert_int_equal(character_of(players[1]).mode, PLAT_MODE_WALL);
    for (int i = 0; i < COUNT(players); i++) SET_CHARACTER(players[i], stun, 0.2f);
    play(0.2);
    for (int i = 0; i < COUNT(players); i++) {
        assert_int_equal(character_of(players[i]).mode, PLAT_MODE_AIR);
        assert_true(velocity_of(players[i]).y > 200);
    }
}

FORM_TEST(coyote_time_that_the_game_gives_in_the_air_is_a_jump_straight_up) {
    add_incline(30, 1);
    plat_tuning tuning = bare();
    tuning.normal_jump = true;
    plat_id player = add_player(0, -1, tuning);
    step_until_grounded(player);
    launch(player, 0, -600);
    play(0.2);
    SET_CHARACTER(player, coyote, 0.1f);
    hold(player, 0, JUMP);
    step(1);
    assert_vec(last_event(PLAT_EVENT_JUMP).normal, 0, -1, 0.001);
}

FORM_TEST(in_the_custom_mode_a_body_keeps_its_velocity_and_collides) {
    add_block(64, -160, 16, 320);
    plat_id player = add_player(0, 16, preset(PLAT_STYLE_MOMENTUM));
    SET_CHARACTER(player, mode, PLAT_MODE_CUSTOM);
    set_velocity(player, 60, -30);
    hold(player, -1, JUMP);
    play(0.5);
    assert_rect(rect_of(player), 30, -15, 12, 16);
    play(0.5);
    assert_rect(rect_of(player), 52, -30, 12, 16);
    assert_int_equal(character_of(player).mode, PLAT_MODE_CUSTOM);
}

FORM_TEST(in_the_custom_mode_a_body_is_carried_and_a_press_waits) {
    plat_id lift = add_floor();
    plat_tuning tuning = bare();
    tuning.buffer_time = 0.2f;
    plat_id player = stand_player(0, FLOOR, tuning);
    SET_CHARACTER(player, mode, PLAT_MODE_CUSTOM);
    set_velocity(lift, 60, 0);
    hold(player, 1, JUMP);
    play(0.1);
    assert_rect(rect_of(player), 6, 144, 12, 16);
    assert_int_equal(event_count(), 0);
    SET_CHARACTER(player, mode, PLAT_MODE_AIR);
    assert_int_equal(character_of(player).mode, PLAT_MODE_GROUND);
    assert_rises(player, JUMP_HEIGHT);
}

FORM_TEST(the_custom_mode_outlasts_leaving_the_ground_and_a_bounce) {
    plat_surface spring = surface_of(PLAT_SOLID, 0);
    spring.bounce = 1;
    add_floor_of(spring);
    plat_id player = stand_player(0, FLOOR, bare());
    SET_CHARACTER(player, mode, PLAT_MODE_CUSTOM);
    set_velocity(player, 0, -300);
    play(0.1);
    set_velocity(player, 0, 300);
    play(0.2);
    assert_near(velocity_of(player).y, -300, 0.1);
    assert_int_equal(character_of(player).mode, PLAT_MODE_CUSTOM);
}

PLAIN_TEST(a_launch_and_a_respawn_each_end_the_custom_mode_and_a_stun) {
    plat_id player = add_player(0, 16, bare());
    for (int respawns = 0; respawns < 2; respawns++) {
        SET_CHARACTER(player, mode, PLAT_MODE_CUSTOM);
        SET_CHARACTER(player, stun, 1);
        assert_true(respawns ? plat_respawn(world, player, vec(0, 0)) : plat_launch(world, player, vec(0, 0)));
        assert_int_equal(character_of(player).mode, PLAT_MODE_AIR);
        assert_near(character_of(player).stun, 0, 0);
    }
}

FORM_TEST(a_dash_that_the_game_sets_keeps_its_velocity_for_its_time_and_gives_no_event) {
    plat_id player = add_player(0, 16, bare());
    set_velocity(player, 300, -150);
    plat_character state = plat_get_character(world, player);
    state.mode = PLAT_MODE_DASH;
    state.mode_time = 0.2f;
    assert_true(plat_set_character(world, player, &state));
    play(0.2);
    assert_rect(rect_of(player), 60, -30, 12, 16);
    step(1);
    assert_int_equal(character_of(player).mode, PLAT_MODE_AIR);
    assert_true(character_of(player).dash_cooldown > 0);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(setting_jumping_lets_the_button_cut_a_launch) {
    plat_tuning tuning = bare();
    tuning.jump_cut = 0.5f;
    plat_id player = add_player(0, 16, tuning);
    launch(player, 0, -JUMP_SPEED);
    SET_CHARACTER(player, jumping, true);
    assert_rises(player, JUMP_HEIGHT / 4);
}

PLAIN_TEST(air_moves_and_the_grip_can_be_given) {
    plat_id player = add_player(0, 16, bare());
    SET_CHARACTER(player, air_jumps, 2);
    SET_CHARACTER(player, air_dashes, 0);
    SET_CHARACTER(player, grip, 0.25f);
    for (int press = 0; press < 3; press++) {
        hold(player, 0, 0);
        hold(player, 0, JUMP);
        step(1);
    }
    assert_int_equal(count_of(PLAT_EVENT_AIR_JUMP), 2);
    assert_int_equal(character_of(player).air_dashes, 0);
    assert_near(status_of(player).grip, 0.25, 0);
}

FORM_TEST(setting_what_was_read_changes_nothing) {
    add_floor();
    add_block(96, 64, 32, 96);
    plat_id player = add_player(0, FLOOR, preset(PLAT_STYLE_AGILE));
    for (int tick = 0; tick < ticks_in(3); tick++) {
        const int tenths = (int)(10 * tick * tick_time());
        hold(player, 1, (tenths % 6 < 4 ? JUMP : 0u) | (tenths % 9 == 2 ? DASH : 0u) | (tenths > 9 ? UP : 0u));
        step(1);
        const uint64_t hash = plat_hash(world);
        const plat_character state = plat_get_character(world, player);
        assert_true(plat_set_character(world, player, &state));
        assert_true(plat_hash(world) == hash);
    }
}

#define assert_state_refused(field, value, words)                                                                      \
    do {                                                                                                               \
        plat_character state = plat_get_character(world, player);                                                      \
        state.stun = 1;                                                                                                \
        state.field = value;                                                                                           \
        assert_refused(plat_set_character, (world, player, &state), words);                                            \
    } while (0)

PLAIN_TEST(a_bad_state_is_refused_whole) {
    plat_id player = add_player(0, 16, bare());
    assert_state_refused(mode, PLAT_MODE_LADDER, "mode PLAT_MODE_CUSTOM");
    assert_state_refused(crouching, true, "crouching");
    assert_state_refused(facing, 0, "facing");
    assert_state_refused(coyote, -1, "coyote -1");
    assert_state_refused(stun, NAN, "stun NaN");
    assert_state_refused(grip, 2, "grip 2");
    assert_state_refused(air_dashes, -1, "air_dashes -1");
    assert_refused(plat_set_character, (world, player, NULL), "state NULL");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(a_stunned_character_flies_back_whatever_it_holds),
        scene_test(a_blow_downward_does_not_decay_to_the_fall_cap_in_a_stun),
        scene_test(a_stun_lets_go_of_a_ladder_and_a_wall_and_gravity_acts),
        scene_test(coyote_time_that_the_game_gives_in_the_air_is_a_jump_straight_up),
        scene_test(in_the_custom_mode_a_body_keeps_its_velocity_and_collides),
        scene_test(in_the_custom_mode_a_body_is_carried_and_a_press_waits),
        scene_test(the_custom_mode_outlasts_leaving_the_ground_and_a_bounce),
        scene_test(a_launch_and_a_respawn_each_end_the_custom_mode_and_a_stun),
        scene_test(a_dash_that_the_game_sets_keeps_its_velocity_for_its_time_and_gives_no_event),
        scene_test(setting_jumping_lets_the_button_cut_a_launch),
        scene_test(air_moves_and_the_grip_can_be_given),
        scene_test(setting_what_was_read_changes_nothing),
        scene_test(a_bad_state_is_refused_whole),
    };
    return run_suite("controller", tests);
}
