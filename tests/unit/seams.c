/* Seams, exact fits and resting contacts cost no speed and never flicker. */
#include "scene/scene.h"

static void add_row_of_boxes(double top) {
    for (int i = 0; i < 40; i++) add_block(16.0 * i, top, 16, 16);
}

static void assert_runs_freely(plat_id body, double per_step, int ticks) {
    double start = left_of(body);
    for (int tick = 1; tick <= ticks; tick++) {
        step(1);
        assert_at(left_of(body), start + per_step * tick);
        assert_false(status_of(body).wall_left || status_of(body).wall_right);
    }
}

FORM_TEST(a_floor_of_separate_boxes_never_snags_at_any_speed) {
    const double speeds[] = {2, 0.75, 7.5, 50};
    add_row_of_boxes(FLOOR);
    for (int i = 0; i < COUNT(speeds); i++) {
        plat_tuning tuning = bare();
        tuning.run_speed = per_tick(speeds[i]);
        plat_id player = stand_player(8, FLOOR, tuning);
        hold(player, 1, 0);
        assert_runs_freely(player, speeds[i], (int)(600 / speeds[i]));
        assert_at(left_of(player), 608);
        assert_int_equal(event_count(), 0);
        plat_remove(world, player);
    }
}

FORM_TEST(a_ceiling_of_separate_boxes_never_snags) {
    add_row_of_boxes(128);
    plat_body_def falls_up = plat_default_body();
    falls_up.gravity_scale = -1;
    plat_id body = add_body(rect(8, 144, 12, 16), falls_up);
    set_velocity(body, per_tick(2), 0);
    assert_runs_freely(body, 2, 300);
    assert_at(head_of(body), 144);
}

FORM_TEST(pressing_into_a_wall_of_separate_boxes_is_a_free_fall) {
    for (int i = 0; i < 40; i++) add_block(100, 16.0 * i, 16, 16);
    plat_id player = add_player(88, 16, bare());
    hold(player, 1, 0);
    for (int tick = 1; tick <= ticks_in(0.8); tick++) {
        step(1);
        assert_at(feet_of(player), 16 + drop_in(tick * tick_time()));
        assert_at(left_of(player), 88);
        assert_true(status_of(player).wall_right);
        assert_false(status_of(player).grounded);
    }
}

static void assert_stands_quietly_by_a_wall(double gravity, double move) {
    restart();
    plat_id floor = add_floor(), wall = add_block(100, 96, 16, 64);
    plat_id player = stand_player(88, FLOOR, bare());
    set_gravity(gravity);
    hold(player, move, 0);
    for (int tick = 0; tick < 600; tick++) {
        step(1);
        plat_status status = status_of(player);
        assert_true(status.grounded && status.ground == floor);
        if (move > 0) assert_true(status.wall_right && status.wall == wall);
    }
    assert_rect(rect_of(player), 88, 144, 12, 16);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(standing_by_a_wall_is_grounded_throughout) { assert_stands_quietly_by_a_wall(GRAVITY, 0); }
FORM_TEST(standing_without_gravity_is_grounded_throughout) { assert_stands_quietly_by_a_wall(0, 0); }
FORM_TEST(pressing_lightly_reports_floor_and_wall_together) { assert_stands_quietly_by_a_wall(GRAVITY, 0.001); }

static plat_id fly_at_a_block(double feet) {
    add_block(100, 120, 32, 32);
    plat_id body = add_body(rect(20, feet - 16, 12, 16), weightless());
    set_velocity(body, per_tick(8), 0);
    return body;
}

FORM_TEST(feet_one_pixel_below_a_top_are_stopped_and_not_lifted) {
    plat_id body = fly_at_a_block(121);
    step(20);
    assert_rect(rect_of(body), 88, 105, 12, 16);
    assert_true(status_of(body).wall_right);
}

FORM_TEST(feet_level_with_a_top_pass_untouched) {
    plat_id body = fly_at_a_block(120);
    assert_runs_freely(body, 8, 20);
    assert_at(feet_of(body), 120);
}

FORM_TEST(a_corridor_of_the_bodys_own_height_is_passed_at_full_speed) {
    add_floor();
    add_block(64, 128, 256, 16);
    plat_id player = stand_player(0, FLOOR, bare());
    hold(player, 1, 0);
    assert_runs_freely(player, RUN_SPEED * tick_time(), ticks_in(1));
    assert_true(status_of(player).grounded && status_of(player).ceiling);
    assert_runs_freely(player, RUN_SPEED * tick_time(), ticks_in(2));
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_shaft_of_the_bodys_own_width_is_a_free_fall_between_two_walls) {
    add_block(84, 32, 16, 512);
    add_block(112, 32, 16, 512);
    plat_id body = add_body(rect(100, 0, 12, 16), plat_default_body());
    play(0.5);
    assert_rect(rect_of(body), 100, drop_in(0.5), 12, 16);
    assert_true(status_of(body).wall_left && status_of(body).wall_right);
    assert_false(status_of(body).grounded);
}

/* Tenths are off the grid, so each sum below rounds its own way. */
static void assert_fits_corridor_in_tenths(float top, float height, bool y_up) {
    plat_world_def def = plat_default_world(1);
    def.y_up = y_up;
    def.max_tiles = 0;
    restart_with(def);
    plat_add_box(world, (plat_rect){2, top - 1, 5, 1}, NULL);
    plat_add_box(world, (plat_rect){2, top + height, 5, 1}, NULL);
    plat_body_def floating = weightless();
    plat_id body = plat_add_body(world, (plat_rect){0, top, 0.7f, height}, &floating);
    plat_set_velocity(world, body, (plat_vec){30, 0});
    step(20);
    assert_near(plat_get_rect(world, body).x, 10, 0.001);
}

PLAIN_TEST(bodies_sized_in_tenths_fit_corridors_sized_in_tenths) {
    for (int top = -7; top <= 12; top++)
        for (int height = 1; height <= 12; height++)
            assert_fits_corridor_in_tenths((float)top / 10, (float)height / 10, (top + height) % 2 != 0);
}

static plat_id run_at_a_lip(double height) {
    add_block(0, FLOOR, 64, 16);
    add_block(64, FLOOR - height, 256, 16);
    plat_id player = stand_player(0, FLOOR, bare());
    hold(player, 1, 0);
    play(1);
    return player;
}

FORM_TEST(a_lip_under_a_256th_of_a_tile_is_passed_up_and_down) {
    for (int sign = -1; sign <= 1; sign += 2) {
        restart();
        assert_at(left_of(run_at_a_lip(sign * 0.05)), RUN_SPEED);
        assert_int_equal(event_count(), 0);
    }
}

FORM_TEST(a_lip_over_a_256th_of_a_tile_is_a_wall) { assert_at(left_of(run_at_a_lip(0.125)), 52); }

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(a_floor_of_separate_boxes_never_snags_at_any_speed),
        scene_test(a_ceiling_of_separate_boxes_never_snags),
        scene_test(pressing_into_a_wall_of_separate_boxes_is_a_free_fall),
        scene_test(standing_by_a_wall_is_grounded_throughout),
        scene_test(standing_without_gravity_is_grounded_throughout),
        scene_test(pressing_lightly_reports_floor_and_wall_together),
        scene_test(feet_one_pixel_below_a_top_are_stopped_and_not_lifted),
        scene_test(feet_level_with_a_top_pass_untouched),
        scene_test(a_corridor_of_the_bodys_own_height_is_passed_at_full_speed),
        scene_test(a_shaft_of_the_bodys_own_width_is_a_free_fall_between_two_walls),
        scene_test(bodies_sized_in_tenths_fit_corridors_sized_in_tenths),
        scene_test(a_lip_under_a_256th_of_a_tile_is_passed_up_and_down),
        scene_test(a_lip_over_a_256th_of_a_tile_is_a_wall),
    };
    return run_suite("seams", tests);
}
