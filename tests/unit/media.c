/* Water, wind and updrafts. */
#include "scene/scene.h"

static plat_surface medium(plat_vec flow, double buoyancy, double drag) {
    plat_surface surface = surface_of(PLAT_SENSOR, 0);
    surface.flow = flow;
    surface.buoyancy = (float)buoyancy;
    surface.drag = (float)drag;
    return surface;
}

static plat_id add_everywhere(plat_surface surface) { return add_box(rect(-800, -800, 1600, 1600), surface); }

enum { BOX, BALL, CHARACTER, SORTS };

/* 16 by 16. */
static plat_id add_sort(int sort, double left, double top) {
    if (sort == BALL) return add_ball(left + 8, top + 8, 8, plat_default_body());
    if (sort == BOX) return add_body(rect(left, top, 16, 16), plat_default_body());
    return add_character(rect(left, top, 16, 16), plat_default_body(), preset(PLAT_STYLE_CLASSIC));
}

FORM_TEST(a_body_floats_with_one_over_the_buoyancy_of_it_under_water) {
    for (int sort = 0; sort < SORTS; sort++) {
        restart();
        const double buoyancy = sort == BALL ? 2 : 4;
        add_box(rect(-64, 0, 128, 256), medium(vec(0, 0), buoyancy, 20));
        plat_id body = add_sort(sort, 0, -40);
        play(6);
        assert_near(feet_of(body), 16 / buoyancy, 0.02);
    }
}

FORM_TEST(with_no_drag_a_cork_bobs_no_higher) {
    add_box(rect(-64, 0, 128, 256), medium(vec(0, 0), 2, 0));
    plat_id cork = add_sort(BOX, 0, -12);
    double highest = INFINITY;
    for (int tick = 0; tick < ticks_in(20); tick++) {
        step(1);
        highest = fmin(highest, head_of(cork));
    }
    assert_near(highest, -12, 0.2);
}

FORM_TEST(a_body_sinks_at_what_is_left_of_gravity_over_the_drag) {
    add_everywhere(medium(vec(0, 0), 0.75, 5));
    plat_id box = add_sort(BOX, 0, 0);
    play(3);
    assert_percent(velocity_of(box).y, GRAVITY / 4 / 5);
}

FORM_TEST(wind_carries_a_body_at_its_speed_and_leaves_no_velocity) {
    for (int sort = 0; sort < SORTS; sort++) {
        restart();
        add_floor();
        add_everywhere(medium(vec(45, 0), 0, 0));
        plat_id body = add_sort(sort, 0, 100);
        play(2);
        assert_near(left_of(body), 90, 0.05);
        assert_near(velocity_of(body).x, 0, 0.01);
        assert_vec(carry_of(body), 45, 0, 0.01);
    }
}

FORM_TEST(an_updraft_needs_buoyancy_to_lift_a_body_off_the_ground) {
    for (int i = 0; i < 2 * SORTS; i++) {
        restart();
        const int buoyancy = i % 2;
        add_floor();
        add_everywhere(medium(vec(0, -60), buoyancy, 0));
        plat_id body = add_sort(i / 2, 0, 144);
        play(1);
        assert_near(feet_of(body), FLOOR - 60 * buoyancy, 0.05);
        assert_int_equal(count_of(PLAT_EVENT_LEAVE_GROUND), buoyancy);
    }
}

FORM_TEST(a_body_that_is_blown_against_a_wall_or_ceiling_rests_there) {
    for (int sort = 0; sort < SORTS; sort++) {
        restart();
        add_block(-64, -32, 160, 16);
        add_block(32, -16, 16, 96);
        add_everywhere(medium(vec(60, -60), 1, 1));
        plat_id body = add_sort(sort, 0, 0);
        play(1);
        forget_events();
        play(1);
        assert_rect(rect_of(body), 16, -16, 16, 16);
        assert_int_equal(event_count(), 0);
    }
}

FORM_TEST(each_medium_acts_by_the_share_that_is_inside_and_they_add) {
    add_box(rect(-64, 12, 128, 64), medium(vec(40, 0), 0, 0));
    const plat_vec half[] = {{-16, -16}, {32, 32}, {-16, 32}};
    add_polygon(half, COUNT(half), medium(vec(100, 20), 0, 0));
    assert_vec(carry_of(add_body(rect(0, 0, 16, 16), weightless())), 40 / 4.0 + 100 / 2.0, 20 / 2.0, 0.02);
}

static plat_rect end_of_a_dive(bool from_tiles) {
    restart();
    const plat_surface water = medium(vec(20, 0), 1.5, 3);
    for (int i = 0; from_tiles && i < 8 * 8; i++) add_box(rect(i % 8 * 16, i - i % 8, 16, 8), water);
    if (!from_tiles) add_box(rect(0, 0, 128, 64), water);
    plat_id body = add_body(rect(20, -24, 12, 16), plat_default_body());
    for (int tick = 0; tick < ticks_in(2); tick++) plat_step(world);
    return rect_of(body);
}

FORM_TEST(a_pool_of_many_tiles_acts_as_one) {
    const plat_rect one = end_of_a_dive(false);
    const plat_rect many = end_of_a_dive(true);
    assert_vec(many, one.x, one.y, tolerance());
}

FORM_TEST(wind_carries_a_stack_once_and_a_raft_carries_a_dry_rider) {
    add_floor();
    add_box(rect(-64, 0, 256, 160), medium(vec(30, 0), 0, 0));
    add_box(rect(300, 144, 256, 16), medium(vec(30, 0), 0, 0));
    plat_id riders[2];
    for (int i = 0; i < 2; i++) {
        add_crate(400 * i, FLOOR);
        riders[i] = add_player(400 * i, FLOOR - 16, bare());
    }
    play(1);
    for (int i = 0; i < 2; i++) assert_near(left_of(riders[i]), 400 * i + 30, 0.05);
}

FORM_TEST(a_runner_holds_its_place_at_a_wall_against_the_wind) {
    add_floor();
    add_block(12, 96, 16, 64);
    add_everywhere(medium(vec(-60, 0), 0, 0));
    plat_id player = add_player(0, FLOOR, preset(PLAT_STYLE_CLASSIC));
    hold(player, 1, 0);
    play(0.5);
    for (int tick = 0; tick < 20; tick++) {
        step(1);
        assert_true(status_of(player).wall_right);
    }
}

FORM_TEST(wind_does_not_take_a_character_off_the_wall_that_it_grips) {
    add_block(12, -320, 16, 640);
    plat_id player = add_player(0, 16, preset(PLAT_STYLE_NINJA));
    step(1);
    add_everywhere(medium(vec(-45, 0), 0, 0));
    play(1);
    assert_int_equal(character_of(player).mode, PLAT_MODE_WALL);
    assert_at(left_of(player), 0);
    assert_at(carry_of(player).x, 0);
}

FORM_TEST(rising_water_lifts_a_body_that_has_lain_still) {
    add_floor();
    plat_id crate = add_sort(BOX, 0, 144);
    plat_id water = add_box(rect(-64, 208, 128, 256), medium(vec(0, 0), 2, 20));
    play(1);
    set_velocity(water, 0, -100);
    play(1);
    set_velocity(water, 0, 0);
    play(3);
    assert_near(feet_of(crate), 108 + 8, 0.05);
}

PLAIN_TEST(a_body_ignores_a_medium_that_its_mask_leaves_out) {
    add_everywhere(medium(vec(50, 0), 0, 0));
    plat_body_def def = weightless();
    def.mask = 2;
    plat_id body = add_body(rect(0, 0, 8, 8), def);
    step(10);
    assert_at(left_of(body), 0);
}

PLAIN_TEST(a_bad_medium_is_refused) {
    const plat_surface bad[] = {medium(vec(NAN, 0), 0, 0), medium(vec(0, 0), -1, 0), medium(vec(0, 0), 0, 1001)};
    const char *const words[] = {"flow.x NaN", "buoyancy -1", "drag 1001"};
    for (int i = 0; i < COUNT(bad); i++) assert_refused(plat_add_box, (world, rect(0, 0, 8, 8), &bad[i]), words[i]);
}

enum { CEILING = -1, GROUND = 1 };

/* A body lies at y 0 against the ground or a ceiling. Its weight alone would take it away at `terminal` px/s, and a
 * flow presses it back. */
static plat_id add_torn_body(int sort, int side, double terminal, double flow, double drag) {
    restart();
    add_block(-64, side == GROUND ? 16 : -16, 128, 16);
    add_everywhere(medium(vec(0, side * flow), 1 + side * terminal * drag / GRAVITY, drag));
    return add_sort(sort, 0, 0);
}

FORM_TEST(a_flow_that_beats_a_bodys_weight_holds_it_still_at_a_floor_or_ceiling) {
    for (int i = 0; i < 2 * SORTS; i++) {
        plat_id body = add_torn_body(i / 2, i % 2 ? GROUND : CEILING, 60, 90, 4);
        for (int tick = 0; tick < ticks_in(0.5); tick++) {
            step(1);
            assert_at(head_of(body), 0);
            assert_at(velocity_of(body).y, 0);
        }
    }
}

/* It starts at rest, so it goes drift * (t - (1 - e^(-drag t)) / drag). A ball may be half a tick ahead. */
FORM_TEST(a_weight_that_beats_a_flow_takes_a_body_away_as_from_rest_in_open_water) {
    const double terminal = 90;
    const double flow = 60;
    const double drag = 4;
    const double distance = (terminal - flow) * (0.5 - (1 - exp(-drag * 0.5)) / drag);
    for (int i = 0; i < 2 * CHARACTER; i++) {
        const int side = i % 2 ? GROUND : CEILING;
        plat_id body = add_torn_body(i / 2, side, terminal, flow, drag);
        play(0.5);
        assert_near(head_of(body), -side * distance, terminal * tick_time() / 2);
    }
}

FORM_TEST(a_flow_that_brings_a_ball_to_a_floor_or_ceiling_against_its_weight_leaves_it_there) {
    for (int side = CEILING; side <= GROUND; side += 2) {
        plat_id ball = add_torn_body(BALL, side, 60, 90, 4);
        teleport(ball, 0, -side * 22);
        for (int tick = 0; tick < ticks_in(1) && !status_of(ball).grounded && !status_of(ball).ceiling; tick++) step(1);
        for (int tick = 0; tick < 10; tick++) {
            assert_at(head_of(ball), 0);
            assert_at(velocity_of(ball).y, 0);
            step(1);
        }
    }
}

FORM_TEST(a_push_that_is_slower_than_the_flow_does_not_take_a_body_off_the_ceiling) {
    plat_id box = add_torn_body(BOX, CEILING, 60, 90, 4);
    set_velocity(box, 0, 30);
    step(1);
    assert_at(head_of(box), 0);
}

FORM_TEST(a_flow_holds_a_body_at_a_floor_or_ceiling_exactly_if_it_is_faster_than_the_terminal_speed) {
    for (int i = 0; i < 2 * SORTS; i++) {
        for (int flow = 98; flow <= 102; flow += 4) {
            const int side = i % 2 ? GROUND : CEILING;
            plat_id body = add_torn_body(i / 2, side, 100, flow, 6);
            play(0.5);
            const bool has_left = -side * head_of(body) > tolerance();
            assert_int_equal(has_left, flow < 100);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(a_body_floats_with_one_over_the_buoyancy_of_it_under_water),
        scene_test(with_no_drag_a_cork_bobs_no_higher),
        scene_test(a_body_sinks_at_what_is_left_of_gravity_over_the_drag),
        scene_test(wind_carries_a_body_at_its_speed_and_leaves_no_velocity),
        scene_test(an_updraft_needs_buoyancy_to_lift_a_body_off_the_ground),
        scene_test(a_body_that_is_blown_against_a_wall_or_ceiling_rests_there),
        scene_test(each_medium_acts_by_the_share_that_is_inside_and_they_add),
        scene_test(a_pool_of_many_tiles_acts_as_one),
        scene_test(wind_carries_a_stack_once_and_a_raft_carries_a_dry_rider),
        scene_test(a_runner_holds_its_place_at_a_wall_against_the_wind),
        scene_test(wind_does_not_take_a_character_off_the_wall_that_it_grips),
        scene_test(rising_water_lifts_a_body_that_has_lain_still),
        scene_test(a_body_ignores_a_medium_that_its_mask_leaves_out),
        scene_test(a_bad_medium_is_refused),
        scene_test(a_flow_that_beats_a_bodys_weight_holds_it_still_at_a_floor_or_ceiling),
        scene_test(a_weight_that_beats_a_flow_takes_a_body_away_as_from_rest_in_open_water),
        scene_test(a_flow_that_brings_a_ball_to_a_floor_or_ceiling_against_its_weight_leaves_it_there),
        scene_test(a_push_that_is_slower_than_the_flow_does_not_take_a_body_off_the_ceiling),
        scene_test(a_flow_holds_a_body_at_a_floor_or_ceiling_exactly_if_it_is_faster_than_the_terminal_speed),
    };
    return run_suite("media", tests);
}
