/* Ledges, wall climbing, the small helps, water, wind and turning: each is found where a level needs it. */
#include "scenes.h"

#define INSIDE 0.98f /* of a limit */

static scene *at_cliff(float height) { return add_landing(new_scene(PLAT_STYLE_CLASSIC), 0, -height); }

static plat_id add_medium(scene *s, plat_rect rect, plat_vec flow, float buoyancy, float drag) {
    plat_surface surface = plat_default_surface(PLAT_SENSOR);
    surface.flow = flow;
    surface.buoyancy = buoyancy;
    surface.drag = drag;
    return plat_add_box(s->world, rect, &surface);
}

TEST(a_ledge_is_caught_at_the_limit_of_a_jump_and_an_arm) {
    const float jump = 3.5f * TILE, arm = 6;
    scene *s = at_cliff((jump + HEIGHT + arm) * INSIDE);
    assert_no_route(s);
    s->tuning.ledge_reach = arm;
    assert_route(s);
}

/* A jump from the ledge lifts the feet only half of the way to its top. */
TEST(a_weak_jumper_needs_the_mantle) {
    scene *s = at_cliff(1.5f * HEIGHT);
    s->tuning.jump_height = HEIGHT / 2.0f;
    s->tuning.ledge_reach = 4;
    assert_no_route(s);
    s->tuning.mantle_time = 0.5f;
    assert_route(s);
}

TEST(a_wall_is_climbed_to_the_limit_of_the_grip) {
    const float jump = 3.5f * TILE, speed = 72, grip_time = 4, wear = 2;
    scene *s = at_cliff((jump + speed * grip_time / wear) * INSIDE);
    s->task.patience = 0;
    s->tuning.grip_time = grip_time;
    s->tuning.wall_climb_wear = wear;
    assert_no_route(s);
    s->tuning.wall_climb_speed = speed;
    assert_route(s);
    s->tuning.wall_climb_wear = 1.1f * wear;
    assert_no_route(s);
}

TEST(a_jump_that_is_a_little_low_needs_the_side_nudge) {
    scene *s = at_cliff(3.5f * TILE + 3);
    assert_no_route(s);
    s->tuning.side_nudge = 4;
    assert_route(s);
}

/* In a shaft, the piston stops at tick 8, and the hazard over it has drawn back only at tick 31. */
TEST(a_late_jump_from_a_piston_needs_inherit_time) {
    static const plat_vec rise[] = {{-RUN_UP, 0}, {-RUN_UP, -2 * TILE}};
    static const plat_vec slide[] = {{-RUN_UP - 50, -4 * TILE}, {-RUN_UP + 70, -4 * TILE}};
    static const int pauses[] = {52, 0};
    scene *s = new_scene(PLAT_STYLE_BARE);
    add(s, PLAT_SOLID, 0, (plat_rect){-RUN_UP - TILE, -12 * TILE, TILE, 13 * TILE});
    add(s, PLAT_SOLID, 0, (plat_rect){-RUN_UP + TILE, -12 * TILE, TILE, 13 * TILE});
    add(s, PLAT_SENSOR, TAG_GOAL, (plat_rect){-RUN_UP, -10 * TILE, TILE, TILE});
    path movers[] = {{add(s, PLAT_SOLID, 0, (plat_rect){-RUN_UP, 0, TILE, 3 * TILE}), rise, 2, 120},
                     {add(s, PLAT_SENSOR, TAG_HAZARD, (plat_rect){0, 0, 6 * TILE, 12}), slide, 2, 120}};
    s->task.paths = movers;
    s->task.pauses = pauses;
    s->task.path_count = 2;
    s->tuning.inherit = 1;
    assert_no_route(s);
    s->tuning.inherit_time = 0.5f;
    assert_route(s);
}

/* The agile preset goes up a cliff that takes a jump, a dash and a whole climb. */
TEST(the_agile_preset_joins_its_moves) {
    scene *s = add_landing(new_scene(PLAT_STYLE_AGILE), 0, -15 * TILE);
    s->tuning.wall_jump_speed = 0;
    assert_route(s);
    s->tuning.wall_climb_speed = 0;
    assert_no_route(s);
}

TEST(a_cliff_needs_the_water_to_float_in) {
    scene *s = at_cliff(10 * TILE);
    plat_id pool = add_medium(s, (plat_rect){-TILE, -11 * TILE, TILE, 11 * TILE}, (plat_vec){0, 0}, 1.2f, 3);
    assert_route(s);
    plat_remove(s->world, pool);
    assert_no_route(s);
}

/* With an air jump, the search drops the states that seem too far from anything. It must not in wind. */
TEST(a_chasm_needs_the_wind) {
    scene *s = add_landing(new_scene(PLAT_STYLE_CLASSIC), 30 * TILE, 0);
    s->tuning.air_jumps = 1;
    plat_id wind = add_medium(s, (plat_rect){0, -8 * TILE, 30 * TILE, 10 * TILE}, (plat_vec){15 * TILE, 0}, 0, 0);
    assert_route(s);
    plat_remove(s->world, wind);
    assert_no_route(s);
}

TEST(a_gate_is_passed_from_its_open_side_only) {
    scene *s = add_landing(new_scene(PLAT_STYLE_BARE), 0, 0);
    plat_surface gate = plat_default_surface(PLAT_ONE_WAY);
    gate.side = PLAT_SIDE_RIGHT;
    plat_id id = plat_add_box(s->world, (plat_rect){0, -8 * TILE, 2, 8 * TILE}, &gate);
    assert_route(s);
    gate.side = PLAT_SIDE_LEFT;
    plat_set_surface(s->world, id, &gate);
    add(s, PLAT_SENSOR, TAG_HAZARD, (plat_rect){-RUN_UP, 2 * TILE, 8 * TILE, TILE});
    assert_no_route(s);
}

static scene *with_drawbridge(path_turn *turn) {
    static const float angles[] = {0, 90, 0};
    scene *s = add_landing(new_scene(PLAT_STYLE_BARE), 12 * TILE, 0);
    plat_id bridge = add(s, PLAT_SOLID, 0, (plat_rect){0, -10 * TILE, 4, 10 * TILE});
    *turn = (path_turn){bridge, {0, 0}, angles, 3, 360, 60};
    s->task.turns = turn;
    return s;
}

TEST(a_chasm_needs_the_drawbridge_to_come_down) {
    path_turn turn;
    scene *s = with_drawbridge(&turn);
    assert_no_route(s);
    s->task.turn_count = 1;
    assert_route(s);
    assert_int_equal(s->result.false_routes, 0);
}

TEST(a_turn_that_cannot_be_played_is_refused) {
    path_turn turn;
    scene *s = with_drawbridge(&turn);
    s->task.turn_count = 1;
    turn.period = 2 * turn.pause;
    assert_int_equal(search(s), REACH_BAD_INPUT);
    assert_contains(s->result.message, "longer than all of its pauses");
    turn.period += 5;
    assert_int_equal(search(s), REACH_BAD_INPUT);
    assert_contains(s->result.message, "30 degrees a tick");
    turn.angle_count = 2;
    assert_int_equal(search(s), REACH_BAD_INPUT);
    assert_contains(s->result.message, "last angle");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ledge_is_caught_at_the_limit_of_a_jump_and_an_arm),
        cmocka_unit_test(a_weak_jumper_needs_the_mantle),
        cmocka_unit_test(a_wall_is_climbed_to_the_limit_of_the_grip),
        cmocka_unit_test(a_jump_that_is_a_little_low_needs_the_side_nudge),
        cmocka_unit_test(a_late_jump_from_a_piston_needs_inherit_time),
        cmocka_unit_test(the_agile_preset_joins_its_moves),
        cmocka_unit_test(a_cliff_needs_the_water_to_float_in),
        cmocka_unit_test(a_chasm_needs_the_wind),
        cmocka_unit_test(a_gate_is_passed_from_its_open_side_only),
        cmocka_unit_test(a_chasm_needs_the_drawbridge_to_come_down),
        cmocka_unit_test(a_turn_that_cannot_be_played_is_refused),
    };
    return run_suite("reach_agile", tests);
}
