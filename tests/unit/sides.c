/* One-ways that face any side, and plat_drop. */
#include "scene/scene.h"

static const plat_vec fronts[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}}; /* by plat_side */

static plat_surface facing(int side) {
    plat_surface surface = surface_of(PLAT_ONE_WAY, 0);
    surface.side = (plat_side)side;
    return surface;
}

FORM_TEST(a_one_way_stops_boxes_balls_and_casts_from_its_side_alone) {
    for (int side = 0; side < COUNT(fronts); side++) {
        restart();
        add_box(rect(-16, -16, 32, 32), facing(side));
        for (int from = 0; from < COUNT(fronts); from++) {
            const plat_vec start = vec(60 * fronts[from].x, 60 * fronts[from].y);
            const plat_vec end = vec(-start.x, -start.y);
            const plat_rect box = rect(start.x - 4, start.y - 4, 8, 8);
            assert_int_equal(plat_raycast(world, point_in(start), point_in(end), NULL).id != 0, from == side);
            assert_int_equal(plat_boxcast(world, rect_in(box), vector_in(end), NULL).id != 0, from == side);
            plat_id bodies[] = {add_body(box, weightless()), add_ball(start.x, start.y, 4, weightless())};
            for (int i = 0; i < COUNT(bodies); i++) set_velocity(bodies[i], 2 * end.x, 2 * end.y);
            play(1);
            const double along = from == side ? 20 : -60;
            for (int i = 0; i < COUNT(bodies); i++) {
                assert_vec(rect_of(bodies[i]), along * fronts[from].x - 4, along * fronts[from].y - 4, 2 * tolerance());
                plat_remove(world, bodies[i]);
            }
        }
    }
}

FORM_TEST(one_that_faces_down_is_a_floor_to_a_flipped_character_which_can_drop_through) {
    add_box(rect(0, -16, 128, 16), facing(PLAT_SIDE_BOTTOM));
    plat_body_def def = plat_default_body();
    def.gravity_scale = -1;
    plat_id player = add_character(rect(0, 8, 12, 16), def, bare());
    step_until_grounded(player);
    hold(player, 1, 0);
    play(0.5);
    assert_rect(rect_of(player), 60, 0, 12, 16);
    hold(player, 0, DOWN | JUMP);
    play(0.2);
    assert_near(head_of(player), -drop_in(0.2), 0.02);
}

FORM_TEST(a_moving_gate_pushes_with_its_front_and_passes_with_its_back) {
    plat_id gate = add_box(rect(0, -16, 4, 48), facing(PLAT_SIDE_RIGHT));
    plat_id before = add_body(rect(20, 0, 8, 8), weightless());
    plat_id behind = add_body(rect(-30, 0, 8, 8), weightless());
    set_velocity(gate, 60, 0);
    play(1);
    set_velocity(gate, -120, 0);
    play(1);
    assert_at(left_of(before), 64);
    assert_at(left_of(behind), -30);
}

FORM_TEST(any_body_drops_through_the_one_way_underfoot_and_lands_on_the_next) {
    add_one_way(-64, 0, 192);
    add_one_way(-64, 32, 192);
    plat_id bodies[] = {add_player(0, 0, bare()), add_body(rect(20, -8, 8, 8), plat_default_body()),
                        add_ball(50, -4, 4, plat_default_body())};
    step(1);
    for (int i = 0; i < COUNT(bodies); i++) {
        assert_true(plat_drop(world, bodies[i]));
        assert_false(status_of(bodies[i]).grounded);
    }
    play(1);
    for (int i = 0; i < COUNT(bodies); i++) assert_at(feet_of(bodies[i]), 32);
}

FORM_TEST(any_body_drops_through_a_sinking_one_way_of_any_material) {
    plat_id lift = add_one_way(-64, 0, 192);
    plat_id bodies[] = {add_player(0, 0, bare()), add_body(rect(20, -8, 8, 8), plat_default_body()),
                        add_ball(50, -4, 4, plat_default_body())};
    set_velocity(lift, 0, 80);
    for (int i = 0; i < COUNT(bodies); i++) {
        step(2);
        assert_true(plat_drop(world, bodies[i]));
    }
    play(0.5);
    for (int i = 0; i < COUNT(bodies); i++) assert_true(head_of(bodies[i]) > feet_of(lift));
}

FORM_TEST(a_ball_drops_through_a_one_way_that_sinks_or_turns) {
    for (int turns = 0; turns < 2; turns++) {
        restart();
        const plat_vec outline[] = {{-64, 0}, {64, 0}, {64, 4}, {-64, 4}};
        plat_id plank = add_polygon(outline, COUNT(outline), surface_of(PLAT_ONE_WAY, 0));
        plat_id ball = add_ball(30, -4, 4, plat_default_body());
        if (!turns) set_velocity(plank, 0, 80);
        for (int tick = 1; tick <= ticks_in(0.6); tick++) {
            if (turns) turn_to(plank, 0, 0, 20 * tick * tick_time());
            step(1);
            if (tick == ticks_in(0.1)) assert_true(plat_drop(world, ball));
        }
        assert_true(head_of(ball) > feet_of(plank));
    }
}

FORM_TEST(with_nothing_to_drop_through_a_drop_is_false_and_no_error) {
    add_floor();
    plat_surface firm = facing(PLAT_SIDE_TOP);
    firm.no_drop = true;
    add_box(rect(0, 0, 64, 4), firm);
    plat_id bodies[] = {add_player(0, FLOOR, bare()), add_player(0, 0, bare()), add_player(0, 64, bare()),
                        add_ball(50, -4, 4, plat_default_body()), add_ball(50, FLOOR - 4, 4, plat_default_body())};
    const uint64_t hash = plat_hash(world);
    for (int i = 0; i < COUNT(bodies); i++) assert_false(plat_drop(world, bodies[i]));
    assert_true(plat_hash(world) == hash);
}

PLAIN_TEST(a_side_that_is_none_is_refused) {
    const plat_surface surface = facing(4);
    assert_refused(plat_add_box, (world, rect(0, 0, 8, 8), &surface), "side 4");
}

FORM_TEST(a_one_way_that_gets_under_a_dropping_ball_again_does_not_catch_it) {
    const plat_vec outline[] = {{-64, 0}, {64, 0}, {64, 4}, {-64, 4}};
    plat_id plank = add_polygon(outline, COUNT(outline), surface_of(PLAT_ONE_WAY, 0));
    plat_id ball = add_ball(0, -4, 4, plat_default_body());
    step(1);
    assert_true(plat_drop(world, ball));
    move_to(plank, -64, 8);
    play(0.3);
    assert_percent(feet_of(ball), drop_in(0.3));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(a_one_way_stops_boxes_balls_and_casts_from_its_side_alone),
        scene_test(one_that_faces_down_is_a_floor_to_a_flipped_character_which_can_drop_through),
        scene_test(a_moving_gate_pushes_with_its_front_and_passes_with_its_back),
        scene_test(any_body_drops_through_the_one_way_underfoot_and_lands_on_the_next),
        scene_test(any_body_drops_through_a_sinking_one_way_of_any_material),
        scene_test(a_ball_drops_through_a_one_way_that_sinks_or_turns),
        scene_test(with_nothing_to_drop_through_a_drop_is_false_and_no_error),
        scene_test(a_side_that_is_none_is_refused),
        scene_test(a_one_way_that_gets_under_a_dropping_ball_again_does_not_catch_it),
    };
    return run_suite("sides", tests);
}
