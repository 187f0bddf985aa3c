/* The styles, untouched. */
#include "examples/tuning/fields.h"
#include "scene/scene.h"

#define TILE 16.0

static plat_id stand_in_default_gravity(plat_style style) {
    RESTART_WITH(gravity, plat_default_world(form.tile_size).gravity);
    add_floor();
    plat_tuning tuning = plat_preset(world, style);
    plat_id player =
        plat_add_character(world, rect_in(rect(0, 144, 12, 16)), NULL, style == PLAT_STYLE_CLASSIC ? NULL : &tuning);
    step(1);
    return player;
}

FORM_TEST(classic_is_the_default_and_runs_10_tiles_a_second_and_jumps_3_and_a_half) {
    plat_id player = stand_in_default_gravity(PLAT_STYLE_CLASSIC);
    hold(player, 1, 0);
    play(0.3);
    assert_near(velocity_of(player).x, 10 * TILE, 0.01);
    hold(player, 1, JUMP);
    assert_rises(player, 3.5 * TILE);
}

FORM_TEST(every_style_jumps_its_stated_height_and_stops_when_let_go) {
    for (int style = PLAT_STYLE_CLASSIC; style <= PLAT_STYLE_AGILE; style++) {
        plat_id player = stand_in_default_gravity((plat_style)style);
        hold(player, 1, JUMP);
        assert_rises(player, preset((plat_style)style).jump_height);
        hold(player, 0, 0);
        play(1.5);
        assert_vec(velocity_of(player), 0, 0, 0);
    }
}

PLAIN_TEST(bare_has_every_assist_and_extra_move_off) {
    plat_tuning t = plat_preset(world, PLAT_STYLE_BARE);
    const float off[] = {t.step_height,      t.coyote_time,     t.buffer_time,   t.jump_cut,    t.hang_speed,
                         t.fall_speed,       t.corner_nudge,    t.inherit,       t.grip_time,   t.push_off_time,
                         t.wall_slide_speed, t.wall_jump_speed, t.slope_gravity, t.slide_speed, t.dash_speed,
                         t.climb_speed,      t.crouch_height};
    for (int i = 0; i < COUNT(off); i++) assert_near(off[i], 0, 0);
    assert_true(t.air_jumps == 0 && !t.normal_jump && t.fall_gravity == 1 && t.wall_jump_angle == 45);
}

PLAIN_TEST(classic_forgives_and_has_no_wall_moves) {
    plat_tuning t = plat_preset(world, PLAT_STYLE_CLASSIC);
    assert_true(t.coyote_time > 0 && t.buffer_time > 0 && t.jump_cut > 0 && t.corner_nudge > 0 && t.climb_speed > 0);
    assert_true(t.grip_time == 0 && t.wall_slide_speed == 0 && t.wall_jump_speed == 0);
}

PLAIN_TEST(ninja_grips_for_four_seconds_and_momentum_feels_slopes) {
    plat_tuning ninja = plat_preset(world, PLAT_STYLE_NINJA), momentum = plat_preset(world, PLAT_STYLE_MOMENTUM);
    assert_true(ninja.grip_time == 4 && ninja.push_off_time == 0.5f && ninja.wall_jump_speed > 0);
    assert_true(ninja.chain_angle > ninja.wall_jump_angle);
    assert_true(momentum.slope_gravity == 1 && momentum.normal_jump && momentum.wall_jump_speed > 0);
    assert_true(momentum.slide_speed > momentum.run_speed && momentum.slide_friction < 1);
}

PLAIN_TEST(agile_has_every_move_of_1_1_on_and_no_other_style_has_any) {
#define NOTE_RELEASE(name, unit, since, group, low, high, help) since,
    const int releases[] = {PLAT_TUNING_FIELDS(NOTE_RELEASE)};
    for (int style = PLAT_STYLE_CLASSIC; style <= PLAT_STYLE_AGILE; style++) {
        const plat_tuning tuning = plat_preset(world, (plat_style)style);
        for (int i = 0; i < COUNT(releases); i++) {
            if (releases[i] == 101)
                assert_int_equal(tuning_get(&tuning, &tuning_fields[i]) > 0, style == PLAT_STYLE_AGILE);
        }
    }
}

static plat_rect end_of_a_busy_run(plat_style style) {
    restart();
    add_floor();
    add_ramp(32, 160, 96, 128);
    add_block(160, -64, 16, 224);
    plat_tuning tuning = plat_preset(world, style);
    plat_id player = plat_add_character(world, rect_in(rect(0, 144, 12, 16)), NULL, &tuning);
    for (int tick = 0; tick < 150; tick++) {
        hold(player, 1, tick % 40 > 20 ? JUMP : 0);
        step(1);
    }
    return rect_of(player);
}

PLAIN_TEST(every_style_plays_the_same_at_any_tile_size) {
    const float tile_sizes[] = {1, 8, 24, 100, 0.01f};
    for (int style = PLAT_STYLE_CLASSIC; style <= PLAT_STYLE_AGILE; style++) {
        form.tile_size = 16;
        plat_rect expected = end_of_a_busy_run((plat_style)style);
        for (int i = 0; i < COUNT(tile_sizes); i++) {
            form.tile_size = tile_sizes[i];
            plat_rect end = end_of_a_busy_run((plat_style)style);
            assert_vec(end, expected.x, expected.y, 0.1);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(classic_is_the_default_and_runs_10_tiles_a_second_and_jumps_3_and_a_half),
        scene_test(every_style_jumps_its_stated_height_and_stops_when_let_go),
        scene_test(bare_has_every_assist_and_extra_move_off),
        scene_test(classic_forgives_and_has_no_wall_moves),
        scene_test(ninja_grips_for_four_seconds_and_momentum_feels_slopes),
        scene_test(agile_has_every_move_of_1_1_on_and_no_other_style_has_any),
        scene_test(every_style_plays_the_same_at_any_tile_size),
    };
    return run_suite("presets", tests);
}
