/* A move is swept: nothing is passed through at any speed, by a tick, plat_move or plat_move_rect. */
#include "scene/scene.h"

static const double fast_moves[] = {100, 1000, 20000}; /* px a tick */

static plat_id shoot_pellet(double left, double top, double x, double y) {
    plat_id pellet = add_body(rect(left, top, 2, 2), weightless());
    set_velocity(pellet, per_tick(x), per_tick(y));
    step(1);
    return pellet;
}

static plat_id shoot_ball(double center_x, double center_y, double x, double y) {
    plat_id ball = add_ball(center_x, center_y, 1, weightless());
    set_velocity(ball, per_tick(x), per_tick(y));
    step(1);
    return ball;
}

FORM_TEST(a_thin_wall_stops_a_box_or_a_ball_at_any_speed) {
    plat_id wall = add_block(100, 0, 1, 64);
    for (int i = 0; i < COUNT(fast_moves); i++) {
        plat_id pellet = shoot_pellet(50, 30, fast_moves[i], 0);
        assert_at(left_of(pellet), 98);
        assert_true(status_of(pellet).wall_right);
        assert_int_equal(status_of(pellet).wall, wall);
        assert_near(velocity_of(pellet).x, 0, 0);
        assert_at(left_of(shoot_ball(51, 31, fast_moves[i], 0)), 98);
    }
}

FORM_TEST(a_tile_or_a_one_way_stops_a_fall_at_any_speed) {
    add_block(0, 100, 16, 16);
    add_one_way(32, 100, 16);
    for (int i = 0; i < COUNT(fast_moves); i++)
        for (int left = 4; left <= 36; left += 32) {
            plat_id pellet = shoot_pellet(left, 50, 0, fast_moves[i]);
            assert_rect(rect_of(pellet), left, 98, 2, 2);
            assert_true(status_of(pellet).grounded);
            assert_at(feet_of(shoot_ball(left + 1, 51, 0, fast_moves[i])), 100);
        }
}

FORM_TEST(a_slope_stops_a_fall_at_any_speed) {
    add_ramp(0, 160, 128, 96);
    for (int i = 0; i < COUNT(fast_moves); i++) {
        plat_id pellet = shoot_pellet(62, 50, 0, fast_moves[i]);
        assert_rect(rect_of(pellet), 62, 126, 2, 2);
        assert_true(status_of(pellet).grounded);
    }
}

FORM_TEST(a_fast_ball_is_turned_down_a_slope_and_stays_above_it) {
    add_ramp(0, 160, 128, 96);
    plat_rect ball = rect_of(shoot_ball(64, 51, 0, 100));
    assert_true(ball.x + 1 <= 64 + tolerance());
    assert_near(160 - (ball.x + 1) / 2 - (ball.y + 1), sqrt(1.25), 0.05); /* one radius off the slope */
}

FORM_TEST(a_fast_diagonal_does_not_go_round_a_block) {
    add_block(40, 40, 20, 20);
    plat_rect end = rect_of(shoot_pellet(0, 0, 100, 100));
    assert_true(end.x < 99 || end.y < 99);
}

FORM_TEST(a_fast_diagonal_is_not_stopped_by_a_block_off_its_line) {
    add_block(90, 0, 20, 20);
    add_block(0, 90, 20, 20);
    plat_id pellet = shoot_pellet(0, 0, 100, 100);
    assert_rect(rect_of(pellet), 100, 100, 2, 2);
}

FORM_TEST(a_fast_diagonal_meets_only_the_sensor_on_its_line) {
    plat_id on_line = add_sensor(40, 40, 20, 20);
    add_sensor(90, 0, 20, 20);
    add_sensor(0, 90, 20, 20);
    shoot_pellet(0, 0, 100, 100);
    assert_int_equal(event_count(), 2);
    assert_event(0, PLAT_EVENT_ENTER, on_line);
    assert_event(1, PLAT_EVENT_EXIT, on_line);
}

static plat_id add_manual_body(double left, double feet) {
    plat_body_def def = plat_default_body();
    def.manual = true;
    return add_body(rect(left, feet - 16, 12, 16), def);
}

FORM_TEST(a_tick_does_not_move_a_manual_body) {
    plat_id body = add_manual_body(0, 100);
    set_velocity(body, 50, 50);
    step(10);
    assert_rect(rect_of(body), 0, 84, 12, 16);
}

FORM_TEST(plat_move_slides_into_a_corner_and_leaves_the_velocity_alone) {
    plat_id floor = add_floor(), wall = add_block(100, 96, 16, 64), body = add_manual_body(80, 150);
    set_velocity(body, 30, 40);
    plat_status status = move_by(body, 25, 25);
    assert_rect(rect_of(body), 88, 144, 12, 16);
    assert_true(status.grounded && status.wall_right && !status.wall_left && !status.ceiling);
    assert_true(status.ground == floor && status.wall == wall);
    assert_vec(velocity_of(body), 30, 40, 0.01);
}

FORM_TEST(plat_move_goes_along_x_before_y) {
    add_block(13, 101, 32, 32);
    plat_id body = add_manual_body(0, 100);
    assert_true(move_by(body, 4, 4).grounded);
    assert_rect(rect_of(body), 4, 85, 12, 16);
}

FORM_TEST(plat_move_climbs_and_descends_a_slope) {
    add_ramp(0, 160, 128, 96);
    plat_id body = add_manual_body(20, 144);
    assert_true(move_by(body, 32, 0).grounded);
    assert_rect(rect_of(body), 52, 112, 12, 16);
    assert_true(move_by(body, -32, 0).grounded);
    assert_rect(rect_of(body), 20, 128, 12, 16);
}

FORM_TEST(plat_move_gives_its_sensor_events_with_the_next_tick) {
    plat_id coin = add_sensor(40, 84, 4, 16), body = add_manual_body(0, 100);
    move_by(body, 80, 0);
    int count = -1;
    plat_get_events(world, &count);
    assert_int_equal(count, 0);
    step(1);
    assert_int_equal(event_count(), 2);
    assert_event(0, PLAT_EVENT_ENTER, coin);
    assert_event(1, PLAT_EVENT_EXIT, coin);
}

FORM_TEST(sensors_see_the_path_of_several_moves_and_not_the_line_between_their_ends) {
    plat_id on_path = add_sensor(100, 0, 8, 8), body = add_manual_body(0, 16);
    add_sensor(50, 50, 8, 8);
    move_by(body, 100, 0);
    move_by(body, 0, 100);
    step(1);
    assert_int_equal(event_count(), 2);
    assert_event(0, PLAT_EVENT_ENTER, on_path);
}

FORM_TEST(a_mover_carries_a_manual_body) {
    plat_id lift = add_block(0, 100, 32, 16), body = add_manual_body(8, 100);
    move_by(body, 0, 1);
    set_velocity(lift, per_tick(1), per_tick(2));
    step(10);
    assert_rect(rect_of(body), 18, 104, 12, 16);
}

FORM_TEST(plat_move_rect_collides_like_a_body_and_leaves_the_world_unchanged) {
    plat_id floor = add_floor();
    add_block(100, 96, 16, 64);
    add_sensor(60, 100, 20, 60);
    uint64_t hash = plat_hash(world);
    plat_rect box = rect_in(rect(0, 134, 12, 16));
    plat_status status = status_out(plat_move_rect(world, &box, vector_in(vec(500, 100)), NULL));
    assert_rect(rect_out(box), 88, 144, 12, 16);
    assert_true(status.grounded && status.wall_right && status.ground == floor);
    assert_true(plat_hash(world) == hash);
    step(1);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(plat_move_rect_obeys_the_mask_and_max_slope_of_its_def) {
    add_floor();
    add_ramp(64, 160, 128, 96);
    plat_body_def def = plat_default_body();
    def.max_slope = 30;
    plat_rect box = rect_in(rect(0, 144, 12, 16));
    plat_move_rect(world, &box, vector_in(vec(100, 0)), &def);
    assert_rect(rect_out(box), 52, 144, 12, 16);
    def.mask = 2;
    plat_move_rect(world, &box, vector_in(vec(100, 50)), &def);
    assert_rect(rect_out(box), 152, 194, 12, 16);
}

FORM_TEST(plat_move_rect_walks_a_rect_over_a_hill_frame_after_frame) {
    add_ground((plat_vec[]){{0, 160}, {32, 160}, {80, 128}, {128, 160}, {256, 160}}, 5, surface_of(PLAT_SOLID, 0));
    plat_rect box = rect_in(rect(0, 144, 12, 16));
    for (int frame = 0; frame < 100; frame++)
        assert_true(plat_move_rect(world, &box, vector_in(vec(1.5, 0.5)), NULL).grounded);
    assert_rect(rect_out(box), 150, 144, 12, 16);
}

FORM_TEST(plat_move_reports_a_wall_that_it_hit_and_then_slid_past) {
    plat_id wall = add_block(14, 84, 16, 2), body = add_manual_body(0, 100);
    plat_status status = move_by(body, 4, 4);
    assert_rect(rect_of(body), 2, 88, 12, 16);
    assert_true(status.wall_right && status.wall == wall);
}

PLAIN_TEST(a_rect_with_its_middle_on_a_seam_stands_on_the_tile_that_it_is_heading_for) {
    plat_add_text(world, "....\n####");
    for (int dx = -2; dx <= 2; dx += 4) {
        plat_rect box = rect(26 - dx, 0, 12, 16);
        const plat_cell cell = plat_move_rect(world, &box, vec(dx, 1), NULL).ground_cell;
        assert_cell(cell, dx < 0 ? 1 : 2, 1);
    }
}

/* These cells are no whole number of steps wide, so some are a step wider than their neighbours. */
PLAIN_TEST(a_rect_that_drops_straight_onto_a_seam_stands_on_the_same_tile_as_a_body) {
    plat_layer_def def = plat_default_layer(world);
    def.cell_size.x = 10.3f;
    const plat_id layer = plat_add_text_layer(world, "........\n########", &def);
    for (int column = 1; column < 8; column++) {
        const float seam = plat_get_cell_rect(world, layer, (plat_cell){column, 1}).x;
        const plat_status body = move_by(add_manual_body(seam - 6, 15), 0, 2);
        plat_rect box = rect(seam - 6, -1, 12, 16);
        const plat_cell cell = plat_move_rect(world, &box, vec(0, 2), NULL).ground_cell;
        assert_between(cell.column, column - 1, column);
        assert_cell(cell, body.ground_cell.column, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(a_thin_wall_stops_a_box_or_a_ball_at_any_speed),
        scene_test(a_tile_or_a_one_way_stops_a_fall_at_any_speed),
        scene_test(a_slope_stops_a_fall_at_any_speed),
        scene_test(a_fast_ball_is_turned_down_a_slope_and_stays_above_it),
        scene_test(a_fast_diagonal_does_not_go_round_a_block),
        scene_test(a_fast_diagonal_is_not_stopped_by_a_block_off_its_line),
        scene_test(a_fast_diagonal_meets_only_the_sensor_on_its_line),
        scene_test(a_tick_does_not_move_a_manual_body),
        scene_test(plat_move_slides_into_a_corner_and_leaves_the_velocity_alone),
        scene_test(plat_move_goes_along_x_before_y),
        scene_test(plat_move_climbs_and_descends_a_slope),
        scene_test(plat_move_gives_its_sensor_events_with_the_next_tick),
        scene_test(sensors_see_the_path_of_several_moves_and_not_the_line_between_their_ends),
        scene_test(a_mover_carries_a_manual_body),
        scene_test(plat_move_rect_collides_like_a_body_and_leaves_the_world_unchanged),
        scene_test(plat_move_rect_obeys_the_mask_and_max_slope_of_its_def),
        scene_test(plat_move_rect_walks_a_rect_over_a_hill_frame_after_frame),
        scene_test(plat_move_reports_a_wall_that_it_hit_and_then_slid_past),
        scene_test(a_rect_with_its_middle_on_a_seam_stands_on_the_tile_that_it_is_heading_for),
        scene_test(a_rect_that_drops_straight_onto_a_seam_stands_on_the_same_tile_as_a_body),
    };
    return run_suite("sweeps", tests);
}
