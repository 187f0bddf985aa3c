/* Each move is found where a level needs it, and the level fails without it. */
#include "scenes.h"

TEST(a_shaft_needs_wall_jumps) {
    scene *s = add_landing(new_scene(PLAT_STYLE_NINJA), 0, -9 * TILE);
    add(s, PLAT_SOLID, 0, (plat_rect){-RUN_UP - TILE, -12 * TILE, TILE, 13 * TILE});
    assert_route(s);
    s->tuning.wall_jump_speed = 0;
    assert_no_route(s);
}

/* The lift starts at the top, so the character has to wait for it. */
TEST(a_cliff_needs_the_lift) {
    static const plat_vec stops[] = {{0, -8 * TILE}, {0, 0}};
    scene *s = add_landing(new_scene(PLAT_STYLE_BARE), 2 * TILE, -8 * TILE);
    path lift = {add(s, PLAT_SOLID, 0, (plat_rect){0, -8 * TILE, 2 * TILE, 4}), stops, 2, 240};
    assert_no_route(s);
    s->task.paths = &lift;
    s->task.path_count = 1;
    assert_route(s);
    assert_true(s->result.ticks > lift.period / 2);
}

TEST(a_lift_is_waited_for_through_its_pause) {
    static const plat_vec stops[] = {{0, -8 * TILE}, {0, 0}};
    static const int pause = 200;
    scene *s = add_landing(new_scene(PLAT_STYLE_BARE), 2 * TILE, -8 * TILE);
    path lift = {add(s, PLAT_SOLID, 0, (plat_rect){0, -8 * TILE, 2 * TILE, 4}), stops, 2, 2 * (120 + pause)};
    s->task.paths = &lift;
    s->task.pauses = &pause;
    s->task.path_count = 1;
    assert_route(s);
    assert_true(s->result.ticks > 120 + pause); /* when it leaves the bottom */
}

/* They start apart and at different speeds, so the character has to ride the first until the second comes to meet it.
 */
TEST(a_chasm_needs_a_change_of_ferries) {
    static const plat_vec near[] = {{0, 0}, {8 * TILE, 0}}, far[] = {{22 * TILE, 0}, {14 * TILE, 0}};
    scene *s = add_landing(new_scene(PLAT_STYLE_BARE), 24 * TILE, 0);
    s->tuning.jump_height = 2 * TILE;
    path ferries[] = {{add(s, PLAT_SOLID, 0, (plat_rect){0, 0, 2 * TILE, 4}), near, 2, 120},
                      {add(s, PLAT_SOLID, 0, (plat_rect){22 * TILE, 0, 2 * TILE, 4}), far, 2, 300}};
    s->task.paths = ferries;
    s->task.path_count = 1;
    assert_no_route(s);
    s->task.path_count = 2;
    assert_route(s);
}

TEST(a_moving_hazard_is_waited_out) {
    static const plat_vec stops[] = {{-TILE, -6 * TILE}, {-TILE, -8 * TILE}};
    scene *s = add_landing(new_scene(PLAT_STYLE_BARE), 0, 0);
    path blade = {add(s, PLAT_SENSOR, TAG_HAZARD, (plat_rect){-TILE, -6 * TILE, 4, 6 * TILE}), stops, 2, 240};
    assert_no_route(s);
    s->task.paths = &blade;
    s->task.path_count = 1;
    assert_route(s);
    assert_true(s->result.ticks > blade.period / 4); /* when it has risen by the character's height */
}

TEST(a_cliff_needs_the_ladder) {
    scene *s = add_landing(new_scene(PLAT_STYLE_CLASSIC), 0, -7 * TILE);
    add(s, PLAT_LADDER, 0, (plat_rect){-TILE, -7 * TILE, TILE, 5 * TILE});
    assert_route(s);
    s->tuning.climb_speed = 0;
    assert_no_route(s);
}

static scene *with_dash(void) {
    scene *s = new_scene(PLAT_STYLE_BARE);
    s->tuning.dash_speed = 20 * TILE;
    s->tuning.dash_time = 0.2f;
    s->tuning.air_dashes = 1;
    return s;
}

TEST(a_wide_gap_needs_a_dash) {
    scene *s = add_landing(with_dash(), 9 * TILE, 0);
    assert_route(s);
    s->tuning.dash_speed = 0;
    assert_no_route(s);
}

TEST(a_high_ledge_needs_an_aimed_dash) {
    scene *s = add_landing(with_dash(), 0, -6 * TILE);
    assert_no_route(s);
    s->tuning.dash_aims = true;
    assert_route(s);
}

TEST(a_low_tunnel_needs_a_crouch) {
    scene *s = add_landing(new_scene(PLAT_STYLE_BARE), 0, 0);
    add(s, PLAT_SOLID, 0, (plat_rect){0, -6 * TILE - 10, 9 * TILE, 6 * TILE});
    assert_no_route(s);
    s->tuning.crouch_height = 8;
    s->tuning.crouch_speed = 4 * TILE;
    assert_route(s);
}

TEST(a_cellar_needs_a_drop_through_a_one_way) {
    for (int no_drop = 0; no_drop <= 1; no_drop++) {
        scene *s = add_landing(new_scene(PLAT_STYLE_CLASSIC), 0, 3 * TILE);
        add(s, PLAT_SOLID, 0, (plat_rect){-RUN_UP - TILE, -6 * TILE, TILE, 7 * TILE});
        add(s, PLAT_SOLID, 0, (plat_rect){2 * TILE, -6 * TILE, TILE, 7 * TILE});
        plat_surface hatch = plat_default_surface(PLAT_ONE_WAY);
        hatch.no_drop = no_drop;
        plat_add_box(s->world, (plat_rect){0, 0, 2 * TILE, 4}, &hatch);
        assert_int_equal(search(s), no_drop ? REACH_NO_ROUTE : REACH_ROUTE);
    }
}

TEST(a_ceiling_of_spikes_needs_a_short_hop) {
    scene *s = add_landing(new_scene(PLAT_STYLE_CLASSIC), 0, -TILE);
    add(s, PLAT_SENSOR, TAG_HAZARD, (plat_rect){-RUN_UP - 9 * TILE, -4 * TILE - 4, 24 * TILE, TILE});
    assert_route(s);
    s->tuning.jump_cut = 0;
    assert_no_route(s);
}

TEST(a_solid_hazard_is_not_stood_on) {
    for (int deadly = 0; deadly <= 1; deadly++) {
        scene *s = add_landing(new_scene(PLAT_STYLE_BARE), 9 * TILE, 0);
        add(s, PLAT_SOLID, deadly ? TAG_HAZARD : 0, (plat_rect){0, 0, 9 * TILE, TILE});
        assert_int_equal(search(s), deadly ? REACH_NO_ROUTE : REACH_ROUTE);
    }
}

/* Landing at 20 tiles/s, it leaves at 80, and rises 80 * 80 / (2 * 75) = 43 tiles. */
TEST(a_spring_may_throw_the_character_far_above_the_level) {
    scene *s = add_landing(new_scene(PLAT_STYLE_CLASSIC), 30 * TILE, 0);
    assert_no_route(s);
    plat_surface spring = plat_default_surface(PLAT_SOLID);
    spring.bounce = 4;
    plat_add_box(s->world, (plat_rect){0, 0, 2 * TILE, TILE}, &spring);
    assert_route(s);
}

TEST(a_character_that_falls_upward_is_lost) {
    scene *s = add_landing(new_scene(PLAT_STYLE_CLASSIC), 30 * TILE, 0);
    plat_set_gravity_scale(s->world, s->task.player, -1);
    attempt attempt;
    assert_true(attempt_open(&attempt, &s->task));
    assert_int_equal(attempt_play(&attempt, &(reach_input){.ticks = 120}, 1), ATTEMPT_LOST);
    attempt_close(&attempt);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shaft_needs_wall_jumps),
        cmocka_unit_test(a_cliff_needs_the_lift),
        cmocka_unit_test(a_lift_is_waited_for_through_its_pause),
        cmocka_unit_test(a_chasm_needs_a_change_of_ferries),
        cmocka_unit_test(a_moving_hazard_is_waited_out),
        cmocka_unit_test(a_cliff_needs_the_ladder),
        cmocka_unit_test(a_wide_gap_needs_a_dash),
        cmocka_unit_test(a_high_ledge_needs_an_aimed_dash),
        cmocka_unit_test(a_low_tunnel_needs_a_crouch),
        cmocka_unit_test(a_cellar_needs_a_drop_through_a_one_way),
        cmocka_unit_test(a_ceiling_of_spikes_needs_a_short_hop),
        cmocka_unit_test(a_solid_hazard_is_not_stood_on),
        cmocka_unit_test(a_spring_may_throw_the_character_far_above_the_level),
        cmocka_unit_test(a_character_that_falls_upward_is_lost),
    };
    return run_suite("reach_moves", tests);
}
