/* Plain box bodies: velocity, gravity, drag, forces, bounce, layers and contacts. */
#include "scene/scene.h"

#define START rect(0, 0, 12, 16)

FORM_TEST(a_speed_of_100_covers_100_in_a_second) {
    plat_id body = add_body(START, weightless());
    set_velocity(body, 100, -0.3);
    play(1);
    assert_rect(rect_of(body), 100, -0.3, 12, 16);
    play(9);
    assert_rect(rect_of(body), 1000, -3, 12, 16);
}

FORM_TEST(flight_is_an_exact_parabola) {
    plat_id body = add_body(START, plat_default_body());
    set_velocity(body, 70, -500);
    for (int tick = 1; tick <= ticks_in(1); tick++) {
        double time = tick * tick_time();
        step(1);
        assert_rect(rect_of(body), 70 * time, -500 * time + drop_in(time), 12, 16);
        assert_vec(velocity_of(body), 70, -500 + GRAVITY * time, 0.01);
    }
}

FORM_TEST(gravity_and_its_scale_can_change_during_play) {
    plat_id body = add_body(START, plat_default_body());
    set_gravity(600);
    play(0.5);
    assert_near(velocity_of(body).y, 300, 0.01);
    assert_near(length_out(plat_get_gravity(world)), 600, 0.01);
    assert_true(plat_set_gravity_scale(world, body, -0.5f));
    play(0.5);
    assert_near(velocity_of(body).y, 150, 0.01);
}

FORM_TEST(drag_slows_each_axis_by_its_own_exponential) {
    plat_body_def def = weightless();
    def.drag = vec(2, 0.5);
    plat_id body = add_body(START, def);
    set_velocity(body, 300, -200);
    play(1);
    assert_vec(velocity_of(body), 300 * exp(-2), -200 * exp(-0.5), 0.05);
    assert_percent(left_of(body), 300 * (1 - exp(-2)) / 2);
}

FORM_TEST(ground_drag_acts_on_the_ground_alone_times_its_friction) {
    plat_surface slick = surface_of(PLAT_SOLID, 0);
    slick.friction = 0.5f;
    add_floor_of(slick);
    plat_body_def def = plat_default_body();
    def.ground_drag = 3;
    plat_id slider = add_body(rect(0, 144, 12, 16), def), flier = add_body(rect(0, -2000, 12, 16), def);
    step(1);
    set_velocity(slider, 200, 0);
    set_velocity(flier, 200, 0);
    play(1);
    assert_percent(velocity_of(slider).x, 200 * exp(-1.5));
    assert_near(velocity_of(flier).x, 200, 0.01);
}

FORM_TEST(a_force_accelerates_by_force_over_mass_until_it_is_changed) {
    plat_body_def def = weightless();
    def.mass = 4;
    plat_id body = add_body(START, def);
    assert_true(plat_set_force(world, body, vector_in(vec(400, -200))));
    play(1);
    assert_vec(velocity_of(body), 100, -50, 0.01);
    assert_rect(rect_of(body), 50, -25, 12, 16);
    plat_set_force(world, body, vec(0, 0));
    play(1);
    assert_vec(velocity_of(body), 100, -50, 0.01);
}

FORM_TEST(a_force_stronger_than_gravity_lifts_a_body_off_the_floor) {
    add_floor();
    plat_id body = add_body(rect(0, 144, 12, 16), plat_default_body());
    step(1);
    plat_set_force(world, body, vector_in(vec(0, -GRAVITY - 200)));
    play(1);
    assert_at(feet_of(body), FLOOR - 100);
}

FORM_TEST(an_impulse_adds_impulse_over_mass) {
    plat_body_def def = weightless();
    def.mass = 2;
    plat_id body = add_body(START, def);
    set_velocity(body, 10, 10);
    assert_true(plat_add_impulse(world, body, vector_in(vec(100, -60))));
    assert_vec(velocity_of(body), 60, -20, 0.01);
}

FORM_TEST(a_landing_gives_one_event_with_the_speed_at_the_surface) {
    plat_id floor = add_floor_of(surface_of(PLAT_SOLID, 7));
    plat_id body = add_body(rect(0, 44, 12, 16), plat_default_body());
    play(1);
    assert_int_equal(event_count(), 1);
    assert_event(0, PLAT_EVENT_LAND, floor);
    assert_true(event_at(0).body == body && event_at(0).tag == 7);
    assert_near(event_at(0).speed, sqrt(2 * GRAVITY * 100), 0.1);
    assert_vec(event_at(0).normal, 0, -1, 0.001);
    assert_vec(velocity_of(body), 0, 0, 0);
}

FORM_TEST(a_bouncy_box_rises_by_the_square_of_its_bounce_and_comes_to_rest) {
    add_floor();
    plat_body_def def = plat_default_body();
    def.bounce = 0.5f;
    plat_id body = add_body(rect(0, 40.7, 12, 16), def);
    for (int tick = 0; tick < ticks_in(1) && count_of(PLAT_EVENT_LAND) == 0; tick++) step(1);
    rise_to_peak(body);
    assert_near(FLOOR - feet_of(body) + pow(velocity_of(body).y, 2) / (2 * GRAVITY), 103.3 / 4, 0.1);
    play(2);
    assert_true(status_of(body).grounded);
    assert_vec(velocity_of(body), 0, 0, 0);
}

FORM_TEST(a_bouncy_box_leaves_walls_and_ceilings_with_its_share_of_the_speed) {
    add_block(40, -128, 16, 256);
    add_block(-128, -56, 256, 16);
    plat_body_def def = weightless();
    def.bounce = 0.8f;
    plat_id body = add_body(START, def);
    set_velocity(body, 100, -100);
    play(0.6);
    assert_vec(velocity_of(body), -80, 80, 0.02);
}

FORM_TEST(status_names_the_shape_and_tag_on_each_side) {
    plat_id floor = add_floor_of(surface_of(PLAT_SOLID, 1));
    plat_id wall = add_box(rect(-16, 144, 16, 16), surface_of(PLAT_SOLID, 2));
    plat_id roof = add_box(rect(0, 128, 16, 16), surface_of(PLAT_SOLID, 3));
    plat_id body = add_body(rect(0, 144, 12, 16), plat_default_body());
    step(1);
    plat_status status = status_of(body);
    assert_true(status.grounded && status.wall_left && !status.wall_right && status.ceiling);
    assert_true(status.ground == floor && status.wall == wall && status.roof == roof);
    assert_true(status.ground_tag == 1 && status.wall_tag == 2 && status.roof_tag == 3);
    assert_vec(status.normal, 0, -1, 0);
    if (form.material != FROM_TILES) assert_cell(status.ground_cell, -1, -1);
}

FORM_TEST(no_contact_lingers_when_its_shape_is_removed) {
    plat_id floor = add_floor(), wall = add_block(12, 96, 16, 64), player = stand_player(0, FLOOR, bare());
    plat_remove(world, floor);
    plat_remove(world, wall);
    step(1);
    plat_status status = status_of(player);
    assert_false(status.grounded || status.wall_right || status.ground || status.wall);
    assert_vec(status.normal, 0, 0, 0);
    assert_at(feet_of(player), FLOOR + drop_in(tick_time()));
    assert_int_equal(count_of(PLAT_EVENT_LEAVE_GROUND), 1);
}

FORM_TEST(the_ground_is_the_shape_that_most_of_the_feet_are_on) {
    plat_id first = add_block(0, FLOOR, 32, 16), second = add_block(32, FLOOR, 32, 16);
    assert_int_equal(status_of(stand_player(24, FLOOR, bare())).ground, first);
    assert_int_equal(status_of(stand_player(28, FLOOR, bare())).ground, second);
}

FORM_TEST(a_body_meets_only_the_layers_in_its_mask) {
    plat_surface upper = surface_of(PLAT_SOLID, 0);
    upper.layers = 4;
    add_box(rect(-32, 64, 64, 16), upper);
    add_floor();
    plat_body_def def = plat_default_body();
    def.mask = 5;
    plat_id body = add_body(START, def);
    play(1);
    assert_at(feet_of(body), 64);
    plat_remove(world, body);
    def.mask = 1;
    body = add_body(START, def);
    play(1);
    assert_at(feet_of(body), FLOOR);
}

PLAIN_TEST(a_new_def_takes_effect_during_play) {
    add_floor();
    plat_body_def def = plat_default_body();
    def.user = 0xfedcba9876543210u;
    plat_id body = plat_add_body(world, rect(0, 144, 12, 16), &def);
    step(1);
    assert_true(plat_get_user(world, body) == def.user);
    def.mask = 0;
    def.tag = -3;
    def.user = 5;
    assert_true(plat_set_body_def(world, body, &def));
    play(0.5);
    assert_at(feet_of(body), FLOOR + drop_in(0.5));
    assert_int_equal(plat_get_tag(world, body), -3);
    assert_int_equal(plat_get_user(world, body), 5);
}

PLAIN_TEST(a_shape_can_be_switched_off_and_on) {
    plat_surface off = surface_of(PLAT_EMPTY, 9);
    plat_id door = add_block(40, -32, 16, 96), body = add_body(START, weightless());
    assert_true(plat_set_surface(world, door, &off));
    assert_int_equal(plat_get_tag(world, door), 9);
    move_by(body, 100, 0);
    assert_at(left_of(body), 100);
    assert_true(plat_set_surface(world, door, NULL));
    move_by(body, -100, 0);
    assert_at(left_of(body), 56);
}

FORM_TEST(bodies_ignore_each_other_unless_asked) {
    plat_id mover = add_body(START, weightless()), still = add_body(rect(50, 0, 12, 16), weightless());
    set_velocity(mover, 100, 0);
    play(1);
    assert_at(left_of(mover), 100);
    assert_at(left_of(still), 50);
    assert_int_equal(event_count(), 0);
}

PLAIN_TEST(what_falls_for_ever_stops_at_the_worlds_limit_and_says_so_once) {
    const double limit = 1024000;
    plat_id body = add_body(rect(0, limit - 500, 12, 16), plat_default_body());
    plat_id ball = add_ball(100, limit - 500, 4, plat_default_body());
    play(2);
    assert_true(status_of(body).at_limit && status_of(ball).at_limit);
    assert_between(feet_of(body), limit - 1, limit + 16);
    assert_int_equal(count_of(PLAT_EVENT_LIMIT), 2);
    teleport(body, 0, 0);
    step(1);
    assert_false(status_of(body).at_limit);
}

PLAIN_TEST(a_mover_stops_at_the_worlds_limit_and_says_so_once) {
    plat_id mover = add_block(-1023900, 0, 16, 16);
    set_velocity(mover, -600, 0);
    play(1);
    assert_near(left_of(mover), -1024000, 10);
    assert_int_equal(event_count(), 1);
    assert_event(0, PLAT_EVENT_LIMIT, mover);
    assert_int_equal(event_at(0).body, 0);
}

FORM_TEST(a_force_and_drag_act_on_a_character_as_on_a_plain_body) {
    plat_tuning tuning = bare();
    tuning.air_brake = tuning.air_decay = 0;
    plat_body_def def = plat_default_body();
    def.drag = vec(1, 2);
    plat_id bodies[] = {add_body(START, def), add_character(START, def, tuning)};
    for (int i = 0; i < COUNT(bodies); i++) plat_set_force(world, bodies[i], vector_in(vec(300, -600)));
    play(1);
    for (int i = 0; i < COUNT(bodies); i++) {
        assert_percent(velocity_of(bodies[i]).x, 300 * (1 - exp(-1)));
        assert_percent(velocity_of(bodies[i]).y, (GRAVITY - 600) / 2 * (1 - exp(-2)));
    }
}

FORM_TEST(a_force_stronger_than_gravity_lifts_a_character_too) {
    add_floor();
    plat_id player = stand_player(0, FLOOR, bare());
    plat_set_force(world, player, vector_in(vec(0, -GRAVITY - 200)));
    play(1);
    assert_percent(FLOOR - feet_of(player), 100);
}

FORM_TEST(a_ball_with_drag_falls_at_gravity_over_drag_in_the_end) {
    plat_body_def def = plat_default_body();
    def.drag = vec(0, 6);
    plat_id bodies[] = {add_body(START, def), add_ball(0, 0, 4, def)};
    play(2);
    for (int i = 0; i < COUNT(bodies); i++) {
        double before = feet_of(bodies[i]);
        play(0.5);
        assert_percent(feet_of(bodies[i]) - before, 0.5 * GRAVITY / 6);
    }
}

FORM_TEST(a_box_at_bounce_1_keeps_its_height_also_when_a_tick_ends_exactly_on_the_floor) {
    add_floor();
    plat_body_def def = plat_default_body();
    def.bounce = 1;
    plat_id body = add_body(rect(0, 44, 12, 16), def);
    for (int bounce = 0; bounce < 20; bounce++) play(2.0 / 3);
    assert_int_equal(count_of(PLAT_EVENT_LAND), 20);
    assert_near(FLOOR - feet_of(body) + pow(velocity_of(body).y, 2) / (2 * GRAVITY), 100, 0.5);
}

FORM_TEST(a_falling_body_meets_the_layer_that_its_mask_gains) {
    plat_surface second_layer = surface_of(PLAT_SOLID, 0);
    second_layer.layers = 2;
    add_floor_of(second_layer);
    plat_body_def def = plat_default_body();
    def.mask = 1;
    plat_id body = add_body(rect(0, FLOOR - 56, 12, 16), def);
    play(0.1); /* long enough to have found the way ahead empty */
    assert_true(feet_of(body) < FLOOR);
    def.mask = 1 | 2;
    plat_set_body_def(world, body, &def);
    play(0.5);
    assert_at(feet_of(body), FLOOR);
    assert_true(status_of(body).grounded);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(a_speed_of_100_covers_100_in_a_second),
        scene_test(flight_is_an_exact_parabola),
        scene_test(gravity_and_its_scale_can_change_during_play),
        scene_test(drag_slows_each_axis_by_its_own_exponential),
        scene_test(ground_drag_acts_on_the_ground_alone_times_its_friction),
        scene_test(a_force_accelerates_by_force_over_mass_until_it_is_changed),
        scene_test(a_force_stronger_than_gravity_lifts_a_body_off_the_floor),
        scene_test(an_impulse_adds_impulse_over_mass),
        scene_test(a_landing_gives_one_event_with_the_speed_at_the_surface),
        scene_test(a_bouncy_box_rises_by_the_square_of_its_bounce_and_comes_to_rest),
        scene_test(a_bouncy_box_leaves_walls_and_ceilings_with_its_share_of_the_speed),
        scene_test(status_names_the_shape_and_tag_on_each_side),
        scene_test(no_contact_lingers_when_its_shape_is_removed),
        scene_test(the_ground_is_the_shape_that_most_of_the_feet_are_on),
        scene_test(a_body_meets_only_the_layers_in_its_mask),
        scene_test(a_falling_body_meets_the_layer_that_its_mask_gains),
        scene_test(a_new_def_takes_effect_during_play),
        scene_test(a_shape_can_be_switched_off_and_on),
        scene_test(bodies_ignore_each_other_unless_asked),
        scene_test(what_falls_for_ever_stops_at_the_worlds_limit_and_says_so_once),
        scene_test(a_mover_stops_at_the_worlds_limit_and_says_so_once),
        scene_test(a_force_and_drag_act_on_a_character_as_on_a_plain_body),
        scene_test(a_force_stronger_than_gravity_lifts_a_character_too),
        scene_test(a_ball_with_drag_falls_at_gravity_over_drag_in_the_end),
        scene_test(a_box_at_bounce_1_keeps_its_height_also_when_a_tick_ends_exactly_on_the_floor),
    };
    return run_suite("bodies", tests);
}
