/* Balls: true circles that bounce, roll and hit each other. */
#include "scene/scene.h"

static plat_body_def bouncy(float bounce, float gravity_scale) {
    plat_body_def def = plat_default_body();
    def.bounce = bounce;
    def.gravity_scale = gravity_scale;
    return def;
}

static plat_vec center_of(plat_id ball) {
    plat_rect box = rect_of(ball);
    return vec(box.x + box.w / 2, box.y + box.h / 2);
}

static double speed_of(plat_id ball) { return hypotf(velocity_of(ball).x, velocity_of(ball).y); }

static double distance_between(plat_id a, plat_id b) {
    return hypotf(center_of(a).x - center_of(b).x, center_of(a).y - center_of(b).y);
}

/* How high above the floor its present flight peaks, whether or not a tick falls on the peak. */
static double peak_of(plat_id ball) { return FLOOR - feet_of(ball) + pow(velocity_of(ball).y, 2) / (2 * GRAVITY); }

static void step_through_bounces(int count) {
    forget_events();
    for (int tick = 0; tick < ticks_in(count) && count_of(PLAT_EVENT_LAND) < count; tick++) step(1);
    assert_int_equal(count_of(PLAT_EVENT_LAND), count);
}

static const double drops[] = {100, 103.3};

FORM_TEST(at_bounce_1_the_peak_is_the_same_after_100_bounces) {
    add_floor();
    for (int i = 0; i < COUNT(drops); i++) {
        plat_id ball = add_ball(0, FLOOR - 4 - drops[i], 4, bouncy(1, 1));
        step_through_bounces(100);
        assert_near(peak_of(ball), drops[i], 0.5);
        assert_at(center_of(ball).x, 0);
        plat_remove(world, ball);
    }
}

FORM_TEST(at_bounce_one_half_each_peak_is_a_quarter_of_the_last_until_it_rests) {
    add_floor();
    for (int i = 0; i < COUNT(drops); i++) {
        plat_id ball = add_ball(0, FLOOR - 4 - drops[i], 4, bouncy(0.5f, 1));
        for (int bounce = 1; bounce <= (form.tick_rate < 60 ? 2 : 3); bounce++) {
            step_through_bounces(1);
            assert_near(peak_of(ball), drops[i] / pow(4, bounce), 0.1);
        }
        play(1);
        forget_events();
        play(0.2);
        assert_at(feet_of(ball), FLOOR);
        assert_vec(velocity_of(ball), 0, 0, 0);
        assert_true(status_of(ball).grounded);
        assert_int_equal(event_count(), 0);
        plat_remove(world, ball);
    }
}

FORM_TEST(at_bounce_0_8_each_bounce_keeps_80_percent_of_the_speed) {
    add_floor();
    add_ball(0, 56, 4, bouncy(0.8f, 1));
    for (int bounce = 0; bounce < 5; bounce++) {
        step_through_bounces(1);
        assert_percent(last_event(PLAT_EVENT_LAND).speed, 600 * pow(0.8, bounce));
    }
}

FORM_TEST(a_grazing_bounce_keeps_the_speed_along_the_wall) {
    add_block(100, -32, 16, 256);
    plat_id ball = add_ball(95, 0, 4, bouncy(1, 0));
    set_velocity(ball, per_tick(0.05), per_tick(2));
    step(40);
    assert_vec(velocity_of(ball), per_tick(-0.05), per_tick(2), 0.01);
    assert_vec(center_of(ball), 95, 80, 0.05);
}

FORM_TEST(a_ball_bounces_off_a_ceiling) {
    add_block(-64, -48, 128, 16);
    plat_id ball = add_ball(0, 0, 4, bouncy(0.5f, 0));
    set_velocity(ball, 20, -200);
    play(0.3);
    assert_vec(velocity_of(ball), 20, 100, 0.01);
}

FORM_TEST(a_slope_reflects_a_ball_about_its_normal) {
    add_ramp(0, 160, 128, 32);
    plat_id ball = add_ball(70, 0, 4, bouncy(1, 0));
    set_velocity(ball, 0, 300);
    play(0.4);
    assert_vec(velocity_of(ball), -300, 0, 0.3);
    assert_near(center_of(ball).y, 90 - 4 * sqrt(2), 0.05);
}

/* It touches the corner with its centre 3 left of it and 4 above, so the normal is (-0.6, -0.8). */
FORM_TEST(a_corner_reflects_a_ball_about_the_line_to_its_centre) {
    add_block(0, 100, 32, 32);
    plat_id ball = add_ball(-3, 50, 5, bouncy(1, 0));
    set_velocity(ball, 0, 100);
    play(0.6);
    assert_vec(velocity_of(ball), -96, -28, 0.3);
}

FORM_TEST(a_ball_passes_a_corner_that_its_bounding_box_would_hit) {
    add_block(0, 0, 32, 32);
    plat_id ball = add_ball(-54, 46, 5, bouncy(1, 0));
    set_velocity(ball, 100, -100);
    play(1);
    assert_vec(center_of(ball), 46, -54, tolerance());
}

FORM_TEST(a_ball_in_a_closed_room_keeps_its_speed_and_stays_inside) {
    add_block(-16, -16, 160, 16);
    add_block(-16, 128, 160, 16);
    add_block(-16, 0, 16, 128);
    add_block(128, 0, 16, 128);
    add_circle(64, 64, 20, surface_of(PLAT_SOLID, 0));
    plat_id ball = add_ball(10, 20, 4, bouncy(1, 0));
    set_velocity(ball, 900, 1200);
    for (int tick = 0; tick < ticks_in(2); tick++) {
        step(1);
        assert_vec(center_of(ball), 64, 64, 60.02);
        assert_true(hypotf(center_of(ball).x - 64, center_of(ball).y - 64) > 23.98);
    }
    assert_percent(speed_of(ball), 1500);
}

FORM_TEST(a_ball_rolls_over_seams_untouched) {
    for (int i = 0; i < 16; i++) add_block(16.0 * i, FLOOR, 16, 16);
    plat_id ball = add_ball(8, FLOOR - 4, 4, bouncy(0.8f, 1));
    set_velocity(ball, 200, 0);
    play(1);
    assert_vec(center_of(ball), 208, FLOOR - 4, 0.05);
    assert_vec(velocity_of(ball), 200, 0, 0.05);
}

FORM_TEST(a_ball_rolls_off_a_slope_at_g_sin) {
    for (int degrees = 5; degrees <= 45; degrees += 20) {
        restart();
        add_incline(degrees, 1);
        plat_id ball = add_ball(0, -4 / cos(degrees * DEGREE), 4, bouncy(0.5f, 1));
        play(0.5);
        assert_percent(speed_of(ball), GRAVITY * sin(degrees * DEGREE) * 0.5);
    }
}

FORM_TEST(a_ball_comes_to_rest_in_a_v) {
    add_ground((plat_vec[]){{0, 96}, {64, 160}, {128, 96}}, 3, surface_of(PLAT_SOLID, 0));
    plat_id ball = add_ball(50, 100, 4, bouncy(0.3f, 1));
    play(3);
    assert_vec(center_of(ball), 64, 160 - 4 * sqrt(2), 0.05);
    assert_near(speed_of(ball), 0, 0.5);
}

FORM_TEST(air_drag_and_floor_friction_slow_a_ball) {
    add_floor();
    plat_body_def in_air = bouncy(0, 0), on_floor = bouncy(0, 1);
    in_air.drag = vec(1, 1);
    on_floor.ground_drag = 2;
    plat_id flier = add_ball(0, 0, 4, in_air), roller = add_ball(0, FLOOR - 4, 4, on_floor);
    step(1);
    set_velocity(flier, 200, 0);
    set_velocity(roller, 200, 0);
    play(1);
    assert_percent(velocity_of(flier).x, 200 * exp(-1));
    assert_percent(velocity_of(roller).x, 200 * exp(-2));
}

FORM_TEST(a_ball_passes_up_through_a_one_way_and_rests_on_it) {
    add_one_way(-32, 100, 64);
    plat_id ball = add_ball(0, 130, 4, bouncy(0, 1));
    set_velocity(ball, 0, -JUMP_SPEED);
    assert_rises(ball, JUMP_HEIGHT);
    play(0.5);
    assert_at(feet_of(ball), 100);
}

FORM_TEST(a_bouncy_surface_overrides_a_dull_ball) {
    plat_surface bumper = surface_of(PLAT_SOLID, 0);
    bumper.bounce = 1.5f;
    add_box(rect(32, -32, 16, 64), bumper);
    plat_id ball = add_ball(0, 0, 4, bouncy(0.2f, 0));
    set_velocity(ball, 100, 0);
    play(0.5);
    assert_vec(velocity_of(ball), -150, 0, 0.01);
}

FORM_TEST(a_ball_made_in_the_floor_is_moved_out) {
    add_floor();
    plat_id ball = add_ball(8, FLOOR - 2, 4, bouncy(1, 0));
    step(1);
    assert_at(feet_of(ball), FLOOR);
    assert_vec(velocity_of(ball), 0, 0, 0);
}

FORM_TEST(a_lift_carries_a_ball) {
    plat_id lift = add_block(-32, FLOOR, 64, 16), ball = add_ball(0, FLOOR - 4, 4, bouncy(0, 1));
    step(1);
    set_velocity(lift, 0, -60);
    play(1);
    assert_near(feet_of(ball), 100, 0.05);
}

static plat_id add_marble(double x, double y, float mass, float bounce) {
    plat_body_def def = bouncy(bounce, 0);
    def.solid = true;
    def.mass = mass;
    return add_ball(x, y, 4, def);
}

FORM_TEST(a_head_on_hit_follows_the_law_of_restitution_for_any_masses) {
    const float masses[] = {1, 3, 0.25f}, bounces[] = {1, 0.5f, 0};
    for (int i = 0; i < COUNT(masses) * COUNT(bounces); i++) {
        restart();
        double mass = masses[i / COUNT(bounces)], bounce = bounces[i % COUNT(bounces)];
        plat_id striker = add_marble(0, 0, 1, (float)bounce), struck = add_marble(21, 0, (float)mass, (float)bounce);
        set_velocity(striker, 100, 0);
        play(0.3);
        assert_vec(velocity_of(striker), 100 * (1 - mass * bounce) / (1 + mass), 0, 0.1);
        assert_vec(velocity_of(struck), 100 * (1 + bounce) / (1 + mass), 0, 0.1);
    }
}

FORM_TEST(a_glancing_hit_conserves_momentum_and_energy) {
    plat_id light = add_marble(0, 0, 1, 1), heavy = add_marble(30, 5, 2, 1);
    set_velocity(light, 100, 0);
    set_velocity(heavy, -20, 0);
    play(0.5);
    plat_vec a = velocity_of(light), b = velocity_of(heavy);
    assert_true(a.y < -10);
    assert_vec(vec(a.x + 2 * b.x, a.y + 2 * b.y), 60, 0, 0.1);
    assert_percent(pow(speed_of(light), 2) + 2 * pow(speed_of(heavy), 2), 100 * 100 + 2 * 20 * 20);
}

FORM_TEST(two_balls_at_the_same_centre_separate) {
    plat_id a = add_marble(0, 0, 1, 0.8f), b = add_marble(0, 0, 1, 0.8f);
    play(0.5);
    assert_between(distance_between(a, b), 7.9, 16);
}

FORM_TEST(balls_that_are_not_solid_pass_through_each_other) {
    plat_id a = add_ball(0, 0, 4, bouncy(1, 0)), b = add_ball(20, 0, 4, bouncy(1, 0));
    set_velocity(a, 100, 0);
    play(0.5);
    assert_at(center_of(a).x, 50);
    assert_at(center_of(b).x, 20);
}

FORM_TEST(a_ball_never_blocks_a_box) {
    add_marble(30, 8, 100, 0);
    plat_id body = add_body(rect(0, 0, 12, 16), weightless());
    set_velocity(body, 100, 0);
    play(0.5);
    assert_at(left_of(body), 50);
}

FORM_TEST(a_ball_bounces_off_a_crate) {
    add_floor();
    add_crate(0, FLOOR);
    plat_id ball = add_ball(8, 100, 4, bouncy(0.3f, 1));
    play(1);
    assert_at(feet_of(ball), 144);
}

FORM_TEST(a_cursor_pushes_a_ball_ahead_of_it_at_any_speed) {
    for (int speed = 2; speed <= 200; speed *= 10) {
        restart();
        plat_id cursor = add_circle(0, 0, 10, surface_of(PLAT_SOLID, 0)), ball = add_ball(30, 0, 4, bouncy(0, 0));
        for (int x = speed; x <= 200; x += speed) {
            move_to(cursor, x - 10, -10);
            step(1);
            assert_true(center_of(ball).x >= center_of(cursor).x + 14 - 0.05);
        }
        assert_near(center_of(ball).y, 0, 0.05);
    }
}

FORM_TEST(a_fast_ball_does_not_pass_through_another) {
    for (int speed = 10; speed <= 1000; speed *= 10) {
        restart();
        plat_id striker = add_marble(0, 0, 1, 1), struck = add_marble(33, 0, 1, 1);
        set_velocity(striker, per_tick(speed), 0);
        step(4);
        assert_near(velocity_of(striker).x, 0, 1);
        assert_percent(velocity_of(struck).x, per_tick(speed));
    }
}

FORM_TEST(two_fast_balls_that_meet_head_on_turn_back) {
    plat_id a = add_marble(0, 0, 1, 1), b = add_marble(50, 0, 1, 1);
    set_velocity(a, per_tick(40), 0);
    set_velocity(b, per_tick(-40), 0);
    step(2);
    assert_percent(velocity_of(a).x, per_tick(-40));
    assert_percent(velocity_of(b).x, per_tick(40));
}

static plat_id add_heavy_marble(double x, double y, float bounce) {
    plat_id marble = add_marble(x, y, 1, bounce);
    plat_set_gravity_scale(world, marble, 1);
    return marble;
}

FORM_TEST(slow_balls_on_a_floor_bounce_off_each_other) {
    add_floor();
    plat_id striker = add_heavy_marble(0, FLOOR - 4, 1), struck = add_heavy_marble(10, FLOOR - 4, 1);
    set_velocity(striker, 10, 0);
    play(0.5);
    assert_near(velocity_of(striker).x, 0, 0.1);
    assert_near(velocity_of(struck).x, 10, 0.1);
}

FORM_TEST(a_heap_of_balls_settles_in_a_box_with_little_overlap) {
    plat_id marbles[24];
    add_floor();
    add_block(-16, -96, 16, 256);
    add_block(44, -96, 16, 256);
    for (int i = 0; i < COUNT(marbles); i++) marbles[i] = add_heavy_marble(5 + i * 13 % 34, 150 - 9.0 * i, 0.5f);
    play(4);
    double total_overlap = 0, touching = 0;
    for (int i = 0; i < COUNT(marbles); i++) {
        assert_vec(center_of(marbles[i]), 22, FLOOR - 34, 30.02);
        assert_near(center_of(marbles[i]).x, 22, 18.02);
        for (int j = 0; j < i; j++) {
            double overlap = 8 - distance_between(marbles[i], marbles[j]);
            if (overlap > 0) total_overlap += overlap, touching++;
        }
    }
    assert_between(total_overlap / fmax(1, touching), 0, 0.5);
}

PLAIN_TEST(a_giant_ball_parts_from_the_small_ones_all_round_it) {
    enum { GIANT = 100, SMALL = 2, DEPTH = 1, ROUND_IT = 24 };
    plat_body_def def = weightless();
    def.solid = true;
    plat_id marbles[ROUND_IT];
    for (int i = 0; i < ROUND_IT; i++) {
        const double angle = 360 * DEGREE * i / ROUND_IT;
        const double away = GIANT + SMALL - DEPTH;
        marbles[i] = add_ball(away * cos(angle), away * sin(angle), SMALL, def);
    }
    def.manual = true;
    const plat_id giant = add_ball(0, 0, GIANT, def);
    step(1);
    for (int i = 0; i < ROUND_IT; i++) assert_near(distance_between(marbles[i], giant), GIANT + SMALL, 0.01);
}

FORM_TEST(a_ball_reports_the_wall_and_the_ceiling_that_it_touches) {
    plat_id wall = add_block(4, -16, 16, 32), roof = add_block(-16, -20, 32, 16),
            ball = add_ball(0, 0, 4, bouncy(0, 0));
    step(1);
    plat_status status = status_of(ball);
    assert_true(status.wall_right && status.ceiling && !status.wall_left && !status.grounded);
    assert_true(status.wall == wall && status.roof == roof);
}

FORM_TEST(a_bat_sends_a_ball_back_with_twice_its_own_speed_added) {
    for (int speed = 50; speed <= 5000; speed *= 10) {
        restart();
        plat_id bat = add_block(50, -32, 2, 64), ball = add_ball(0, 0, 4, bouncy(1, 0));
        set_velocity(bat, -speed, 0);
        set_velocity(ball, 100, 0);
        play(0.5);
        assert_percent(velocity_of(ball).x, -100 - 2 * speed);
    }
}

FORM_TEST(a_ball_that_a_press_leaves_no_room_is_crushed_and_stays_out_of_the_floor) {
    add_floor();
    plat_id press = add_block(-32, 110, 64, 32), ball = add_ball(0, FLOOR - 4, 4, bouncy(0.5f, 1));
    set_velocity(press, 0, per_tick(1));
    step(13);
    assert_true(status_of(ball).crushed);
    assert_int_equal(last_event(PLAT_EVENT_CRUSH).other, press);
    assert_vec(center_of(ball), 0, FLOOR - 4, 0.05);
}

FORM_TEST(a_cursor_squeezes_a_ball_along_a_wall_and_never_into_it) {
    add_block(40, -128, 16, 256);
    plat_id cursor = add_circle(0, 3, 10, surface_of(PLAT_SOLID, 0)), ball = add_ball(36, 0, 4, bouncy(0, 0));
    set_velocity(cursor, per_tick(1), 0);
    for (int tick = 0; tick < 30; tick++) {
        step(1);
        assert_true(center_of(ball).x < 36.02);
    }
    assert_true(distance_between(ball, cursor) > 13.9);
}

FORM_TEST(a_conveyor_or_a_sideways_mover_takes_a_resting_ball_along) {
    plat_surface belt = surface_of(PLAT_SOLID, 0);
    belt.conveyor = 40;
    add_box(rect(-32, 0, 128, 16), belt);
    plat_id mover = add_block(-32, FLOOR, 64, 16);
    plat_id balls[] = {add_ball(0, -4, 4, bouncy(0.5f, 1)), add_ball(0, FLOOR - 4, 4, bouncy(0.5f, 1))};
    set_velocity(mover, 40, 0);
    play(1);
    for (int i = 0; i < COUNT(balls); i++) assert_near(center_of(balls[i]).x, 40, 41 * tick_time());
}

FORM_TEST(a_pushed_crate_pushes_a_ball_ahead_of_it) {
    add_floor();
    plat_id crate = add_crate(0, FLOOR), ball = add_ball(30, FLOOR - 4, 4, bouncy(0.5f, 1));
    hold(stand_player(-12, FLOOR, bare()), 1, 0);
    play(0.5);
    assert_at(left_of(crate), 60);
    assert_true(left_of(ball) > 76 - 0.05);
}

FORM_TEST(a_crate_that_lands_on_a_ball_crushes_it_and_is_not_held_up) {
    add_floor();
    plat_id ball = add_ball(8, FLOOR - 4, 4, bouncy(0, 1)), crate = add_crate(0, 140);
    play(0.5);
    assert_at(feet_of(crate), FLOOR);
    assert_int_equal(count_of(PLAT_EVENT_CRUSH), 1);
    assert_true(last_event(PLAT_EVENT_CRUSH).body == ball && last_event(PLAT_EVENT_CRUSH).other == crate);
}

FORM_TEST(plat_move_slides_a_ball_along_what_it_meets) {
    add_floor();
    plat_body_def def = bouncy(1, 1);
    def.manual = true;
    plat_id ball = add_ball(0, 140, 4, def);
    assert_true(move_by(ball, 50, 50).grounded);
    step(5);
    assert_vec(center_of(ball), 50, FLOOR - 4, tolerance());
}

/* The gate slides along its own length, so it is a mover too. */
PLAIN_TEST(a_ball_that_a_scoop_drives_against_a_moving_gate_is_crushed_and_never_gets_through) {
    enum { gate = 132 };
    const plat_vec scoop[] = {{-20, -60}, {29, -60}, {29, -11}, {0, 0}, {59, 3}, {59, 60}, {-20, 60}};
    set_velocity(add_polygon(scoop, COUNT(scoop), surface_of(PLAT_SOLID, 0)), 700, 0);
    set_velocity(add_block(gate, -2000, 1, 4000), 0, 10);
    const plat_id ball = add_ball(40, 3, 3, bouncy(0, 0));
    for (int tick = 0; tick < 12 && !status_of(ball).crushed; tick++) {
        step(1);
        assert_true(center_of(ball).x < gate || status_of(ball).crushed);
    }
    assert_true(status_of(ball).crushed);
}

PLAIN_TEST(a_ball_that_is_carried_in_a_narrow_wedge_is_not_crushed) {
    const plat_vec wedge[] = {{-168, -249}, {0, 0}, {-121, -275}, {298, 37}, {-127, 272}};
    set_velocity(add_polygon(wedge, COUNT(wedge), surface_of(PLAT_SOLID, 0)), 1, -1);
    const plat_id ball = add_ball(-44.5, -80.5, 8, bouncy(0, 1));
    forget_events();
    step(ticks_in(5));
    assert_int_equal(count_of(PLAT_EVENT_CRUSH), 0);
    assert_vec(center_of(ball), -43.5 + 5, -78.7 - 5, 1);
}

PLAIN_TEST(a_wall_pushes_a_ball_up_an_open_ramp_and_does_not_crush_it) {
    static const double rises[] = {231, 336, 400, 693}; /* 30, 40, 45 and 60 degrees */
    static const double speeds[] = {10, 120, 400};
    add_floor();
    for (int i = 0; i < COUNT(rises) * COUNT(speeds); i++) {
        const double rise = rises[i / COUNT(speeds)];
        const double speed = speeds[i % COUNT(speeds)];
        const plat_vec corners[] = {vec(0, FLOOR), vec(400, FLOOR - rise), vec(400, FLOOR)};
        const plat_id ramp = add_polygon(corners, COUNT(corners), surface_of(PLAT_SOLID, 0));
        const plat_id wall = add_block(-40, FLOOR - 1000, 16, 1000);
        const plat_id ball = add_ball(-16, FLOOR - 4, 4, bouncy(0, 1));
        set_velocity(wall, speed, 0);
        forget_events();
        step(ticks_in(100 / speed));
        assert_int_equal(count_of(PLAT_EVENT_CRUSH), 0);
        assert_true(rect_of(ball).x > rect_of(wall).x + 16 - tolerance());
        assert_true(feet_of(ball) < FLOOR - 40);
        plat_remove(world, ball);
        plat_remove(world, wall);
        plat_remove(world, ramp);
    }
}

PLAIN_TEST(a_ball_that_is_pushed_up_a_ramp_is_crushed_where_a_roof_closes_the_way) {
    const plat_vec corners[] = {vec(0, FLOOR), vec(400, FLOOR - 400), vec(400, FLOOR)};
    add_floor();
    add_polygon(corners, COUNT(corners), surface_of(PLAT_SOLID, 0));
    add_block(-100, FLOOR - 51, 200, 1);
    set_velocity(add_block(-40, FLOOR - 1000, 16, 1000), 120, 0);
    const plat_id ball = add_ball(-16, FLOOR - 4, 4, bouncy(0, 1));
    for (int tick = 0; tick < ticks_in(1) && !status_of(ball).crushed; tick++) step(1);
    assert_true(status_of(ball).crushed);
    assert_near(rect_of(ball).y, FLOOR - 50, 0.5);
}

PLAIN_TEST(a_ball_between_a_gate_and_a_slowly_turning_wedge_never_jumps) {
    const plat_vec wedge[] = {{-46, -249.25f}, {0, 0}, {41.75f, -250}};
    const plat_vec gate[] = {{251, -495}, {-221.25f, 386.5f}};
    const plat_id turning = plat_add_polyline(world, wedge, COUNT(wedge), NULL);
    set_velocity(plat_add_polyline(world, gate, COUNT(gate), NULL), -3.25, 7.25);
    const plat_id ball = add_ball(-0.75, -79, 9.25, bouncy(0, 1));
    for (int tick = 0; tick < 40 && !status_of(ball).crushed; tick++) {
        const plat_vec before = center_of(ball);
        plat_turn_to(world, turning, wedge[0], -0.0511033f * (float)(tick + 1));
        step(1);
        assert_vec(center_of(ball), before.x, before.y, 8);
    }
    assert_true(status_of(ball).crushed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(at_bounce_1_the_peak_is_the_same_after_100_bounces),
        scene_test(at_bounce_one_half_each_peak_is_a_quarter_of_the_last_until_it_rests),
        scene_test(at_bounce_0_8_each_bounce_keeps_80_percent_of_the_speed),
        scene_test(a_grazing_bounce_keeps_the_speed_along_the_wall),
        scene_test(a_ball_bounces_off_a_ceiling),
        scene_test(a_slope_reflects_a_ball_about_its_normal),
        scene_test(a_corner_reflects_a_ball_about_the_line_to_its_centre),
        scene_test(a_ball_passes_a_corner_that_its_bounding_box_would_hit),
        scene_test(a_ball_in_a_closed_room_keeps_its_speed_and_stays_inside),
        scene_test(a_ball_rolls_over_seams_untouched),
        scene_test(a_ball_rolls_off_a_slope_at_g_sin),
        scene_test(a_ball_comes_to_rest_in_a_v),
        scene_test(air_drag_and_floor_friction_slow_a_ball),
        scene_test(a_ball_passes_up_through_a_one_way_and_rests_on_it),
        scene_test(a_bouncy_surface_overrides_a_dull_ball),
        scene_test(a_ball_made_in_the_floor_is_moved_out),
        scene_test(a_lift_carries_a_ball),
        scene_test(a_head_on_hit_follows_the_law_of_restitution_for_any_masses),
        scene_test(a_glancing_hit_conserves_momentum_and_energy),
        scene_test(two_balls_at_the_same_centre_separate),
        scene_test(balls_that_are_not_solid_pass_through_each_other),
        scene_test(a_ball_never_blocks_a_box),
        scene_test(a_ball_bounces_off_a_crate),
        scene_test(a_cursor_pushes_a_ball_ahead_of_it_at_any_speed),
        scene_test(a_fast_ball_does_not_pass_through_another),
        scene_test(two_fast_balls_that_meet_head_on_turn_back),
        scene_test(slow_balls_on_a_floor_bounce_off_each_other),
        scene_test(a_heap_of_balls_settles_in_a_box_with_little_overlap),
        scene_test(a_giant_ball_parts_from_the_small_ones_all_round_it),
        scene_test(a_ball_reports_the_wall_and_the_ceiling_that_it_touches),
        scene_test(a_bat_sends_a_ball_back_with_twice_its_own_speed_added),
        scene_test(a_ball_that_a_press_leaves_no_room_is_crushed_and_stays_out_of_the_floor),
        scene_test(a_cursor_squeezes_a_ball_along_a_wall_and_never_into_it),
        scene_test(a_conveyor_or_a_sideways_mover_takes_a_resting_ball_along),
        scene_test(a_pushed_crate_pushes_a_ball_ahead_of_it),
        scene_test(a_crate_that_lands_on_a_ball_crushes_it_and_is_not_held_up),
        scene_test(plat_move_slides_a_ball_along_what_it_meets),
        scene_test(a_ball_that_a_scoop_drives_against_a_moving_gate_is_crushed_and_never_gets_through),
        scene_test(a_ball_that_is_carried_in_a_narrow_wedge_is_not_crushed),
        scene_test(a_wall_pushes_a_ball_up_an_open_ramp_and_does_not_crush_it),
        scene_test(a_ball_that_is_pushed_up_a_ramp_is_crushed_where_a_roof_closes_the_way),
        scene_test(a_ball_between_a_gate_and_a_slowly_turning_wedge_never_jumps),
    };
    return run_suite("balls", tests);
}
