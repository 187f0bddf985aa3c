/* PLAT_EVENT_HIT, the point of an enter, and plat_get_contacts. */
#include "scene/scene.h"

static plat_body_def hitting(float gravity_scale) {
    plat_body_def def = plat_default_body();
    def.gravity_scale = gravity_scale;
    def.hits = true;
    return def;
}

static void check_only_hit(plat_id other, plat_vec normal, double speed) {
    assert_int_equal(count_of(PLAT_EVENT_HIT), 1);
    const plat_event hit = last_event(PLAT_EVENT_HIT);
    assert_int_equal(hit.other, other);
    assert_vec(hit.normal, normal.x, normal.y, 0.001);
    assert_percent(hit.speed, speed);
}

FORM_TEST(a_box_or_a_ball_hits_on_any_side_once) {
    const plat_vec ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (int i = 0; i < 2 * COUNT(ways); i++) {
        const plat_vec way = ways[i / 2];
        restart();
        plat_id block = add_block(way.x * 50 - 8, way.y * 50 - 8, 16, 16);
        plat_id body = i % 2 ? add_ball(0, 0, 4, hitting(0)) : add_body(rect(-4, -4, 8, 8), hitting(0));
        for (int tick = 0; tick < ticks_in(1); tick++) {
            set_velocity(body, 90 * way.x, 90 * way.y);
            step(1);
        }
        check_only_hit(block, vec(-way.x, -way.y), 90);
        assert_vec(last_event(PLAT_EVENT_HIT).point, 42 * way.x, 42 * way.y, 2 * tolerance());
    }
}

FORM_TEST(a_fall_onto_two_bricks_hits_both_at_the_speed_of_the_landing) {
    add_block(0, 64, 16, 16);
    add_block(16, 64, 16, 16);
    add_character(rect(10, -16, 12, 16), hitting(1), bare());
    play(1);
    assert_int_equal(count_of(PLAT_EVENT_HIT), 2);
    for (int i = 0; i < event_count(); i++) assert_percent(event_at(i).speed, sqrt(2 * GRAVITY * 64));
}

PLAIN_TEST(a_crate_at_rest_is_hit_each_time_that_a_ball_is_moved_against_it) {
    enum { visits = 3 };
    add_floor();
    plat_body_def def = hitting(1);
    def.solid = true;
    const plat_id crate = add_body(rect(0, FLOOR - 16, 16, 16), def);
    const plat_id ball = add_ball(40, FLOOR - 8, 4, hitting(0));
    for (int visit = 0; visit < visits; visit++) {
        step(5);
        move_by(ball, -30, 0);
        step(1);
        move_by(ball, 20, 0);
    }
    int hits = 0;
    for (int i = 0; i < event_count(); i++) {
        if (event_at(i).type == PLAT_EVENT_HIT && event_at(i).body == crate) hits++;
    }
    assert_int_equal(hits, visits);
}

/* The pebble starts and ends well above the crate: it comes down on it, and goes on up a ramp. */
PLAIN_TEST(a_crate_at_rest_is_hit_each_time_that_a_box_skims_it_in_the_middle_of_a_move) {
    enum { visits = 3 };
    add_block(0, 16, 16, 16);
    const plat_vec ramp[] = {{16, 0}, {32, -16}};
    plat_add_polyline(world, ramp, COUNT(ramp), NULL);
    plat_body_def def = hitting(1);
    def.solid = true;
    add_body(rect(0, 0, 16, 16), def);
    const plat_id pebble = add_body(rect(0, -4, 2, 2), weightless());
    for (int visit = 0; visit < visits; visit++) {
        step(5);
        set_velocity(pebble, per_tick(20), per_tick(8));
        step(1);
        assert_rect(rect_of(pebble), 20, -8, 2, 2);
        const plat_vec way_back[] = {{0, -1}, {-20, 0}, {0, 5}, {0, 0}};
        for (int leg = 0; leg < COUNT(way_back); leg++) {
            set_velocity(pebble, per_tick(way_back[leg].x), per_tick(way_back[leg].y));
            step(1);
        }
    }
    assert_int_equal(count_of(PLAT_EVENT_HIT), visits);
}

FORM_TEST(no_hit_comes_unasked_or_from_being_put_in_place) {
    add_floor();
    plat_id placed = add_body(rect(0, 144, 12, 16), hitting(1));
    add_player(50, 0, bare());
    play(1);
    teleport(placed, 100, 144);
    play(0.1);
    assert_int_equal(count_of(PLAT_EVENT_HIT), 0);
}

FORM_TEST(each_bounce_is_a_hit_until_it_rests) {
    for (int is_ball = 0; is_ball < 2; is_ball++) {
        restart();
        add_block(-8, 64, 16, 16);
        plat_body_def def = hitting(1);
        def.bounce = 0.5f;
        (void)(is_ball ? add_ball(0, -4, 4, def) : add_body(rect(-4, -8, 8, 8), def));
        play(2);
        assert_true(count_of(PLAT_EVENT_LAND) > 2);
        assert_between(count_of(PLAT_EVENT_HIT), count_of(PLAT_EVENT_LAND) - 1, count_of(PLAT_EVENT_LAND));
        forget_events();
        play(1);
        assert_int_equal(event_count(), 0);
    }
}

/* It arrives just as the tick ends, with a quarter of the speed that gravity takes in a tick. */
PLAIN_TEST(a_springy_body_that_reaches_a_ceiling_too_slowly_to_strike_it_still_hits_it) {
    for (int is_ball = 0; is_ball < 2; is_ball++) {
        restart();
        const double last = GRAVITY * tick_time() / 4;
        const double gap = last * tick_time() + drop_in(tick_time());
        const plat_id ceiling = add_block(-32, -16, 64, 16);
        plat_body_def def = hitting(1);
        def.bounce = 0.5f;
        const plat_id body = is_ball ? add_ball(0, gap + 4, 4, def) : add_body(rect(-4, gap, 8, 8), def);
        set_velocity(body, 0, -last - GRAVITY * tick_time());
        step(5);
        check_only_hit(ceiling, vec(0, 1), last);
    }
}

/* It rises from rest, as fast as it would fall, and arrives just as the tick ends. */
PLAIN_TEST(a_springy_ball_that_water_or_a_force_will_hold_to_a_ceiling_hits_it_as_it_arrives) {
    for (int is_wet = 0; is_wet < 2; is_wet++) {
        restart();
        const plat_id ceiling = add_block(-32, -16, 64, 16);
        plat_surface water = surface_of(PLAT_SENSOR, 0);
        water.buoyancy = 2;
        if (is_wet) add_box(rect(-32, -16, 64, 64), water);
        plat_body_def def = hitting(1);
        def.bounce = 0.5f;
        const plat_id ball = add_ball(0, 4 + drop_in(tick_time()), 4, def);
        if (!is_wet) plat_set_force(world, ball, vec(0, -2 * GRAVITY * def.mass));
        step(1);
        check_only_hit(ceiling, vec(0, 1), GRAVITY * tick_time());
    }
}

/* One tile is both a roof, whose underside is at y = 4, and a wall that hangs from it at x = 12. */
static plat_id add_corner_tile(float wall_length) {
    const float end = (4 + wall_length) / 16;
    const plat_vec corner[] = {{0, 0}, {1, 0}, {1, end}, {0.75f, end}, {0.75f, 0.25f}, {0, 0.25f}};
    plat_tile tile = plat_default_tile('r', PLAT_SOLID);
    tile.points = corner;
    tile.point_count = COUNT(corner);
    tile.surface.bounce = 1;
    plat_layer_def layer = plat_default_layer(world);
    layer.tiles = &tile;
    layer.tile_count = 1;
    return plat_add_text_layer(world, "r", &layer);
}

PLAIN_TEST(a_bounce_is_a_hit_though_the_body_is_about_to_bounce_off_another_side_of_that_tile) {
    const plat_id tiles = add_corner_tile(12);
    set_velocity(add_body(rect(5, 6, 4, 4), hitting(0)), per_tick(4), per_tick(-2));
    step(1);
    check_only_hit(tiles, vec(-1, 0), per_tick(4));
    forget_events();
    step(1);
    check_only_hit(tiles, vec(0, 1), per_tick(2));
}

PLAIN_TEST(a_graze_is_a_hit_though_the_body_is_about_to_bounce_off_another_side_of_that_tile) {
    const plat_id tiles = add_corner_tile(1);
    set_velocity(add_body(rect(8, 6, 4, 4), hitting(0)), 0, per_tick(-2));
    step(1);
    assert_int_equal(count_of(PLAT_EVENT_HIT), 1);
    assert_int_equal(last_event(PLAT_EVENT_HIT).other, tiles);
}

FORM_TEST(what_moves_into_a_still_body_hits_it) {
    for (int is_body = 0; is_body < 2; is_body++) {
        restart();
        plat_body_def solid = weightless();
        solid.solid = true;
        add_body(rect(0, 0, 8, 8), hitting(0));
        plat_id ram = is_body ? add_body(rect(31, -4, 16, 16), solid) : add_block(31, -4, 16, 16);
        set_velocity(ram, -120, 0);
        play(0.5);
        check_only_hit(ram, vec(-1, 0), 120);
    }
}

FORM_TEST(a_belt_that_carries_both_adds_nothing_to_the_speed_of_a_hit) {
    for (int belt = -50; belt <= 50; belt += 50) {
        restart();
        plat_surface surface = surface_of(PLAT_SOLID, 0);
        surface.conveyor = (float)belt;
        add_floor_of(surface);
        plat_body_def def = plat_default_body();
        def.solid = true;
        add_body(rect(41, FLOOR - 16, 16, 16), def);
        def = plat_default_body();
        def.hits = true;
        plat_id player = add_character(rect(0, FLOOR - 16, 12, 16), def, bare());
        hold(player, 1, 0);
        double hardest = 0;
        play(0.5);
        for (int i = 0; i < event_count(); i++) hardest = fmax(hardest, event_at(i).speed);
        assert_percent(hardest, RUN_SPEED);
    }
}

FORM_TEST(crates_that_are_pushed_along_a_belt_are_hit_once) {
    for (int belt = -50; belt <= 50; belt += 100) {
        restart();
        plat_surface surface = surface_of(PLAT_SOLID, 0);
        surface.conveyor = (float)belt;
        add_floor_of(surface);
        add_crate(21, FLOOR);
        add_crate(37, FLOOR);
        plat_body_def def = plat_default_body();
        def.hits = true;
        plat_tuning tuning = bare();
        tuning.push_mass = 3;
        hold(add_character(rect(0, FLOOR - 16, 12, 16), def, tuning), 1, 0);
        play(3);
        int hits = 0;
        for (int i = 0; i < event_count(); i++)
            if (event_at(i).type == PLAT_EVENT_HIT && event_at(i).normal.x < -0.5f) hits++;
        assert_int_equal(hits, 1);
    }
}

FORM_TEST(a_wall_that_is_passed_within_the_tick_is_still_hit) {
    plat_id block = add_block(16, 0, 16, 2);
    plat_body_def def = hitting(0);
    def.manual = true;
    move_by(add_body(rect(4, -2, 8, 8), def), 6, 6);
    step(1);
    check_only_hit(block, vec(-1, 0), 6 * form.tick_rate);
}

FORM_TEST(both_of_two_balls_are_told_how_fast_they_closed) {
    const double speeds[] = {40, 4000};
    for (int i = 0; i < COUNT(speeds); i++) {
        restart();
        plat_body_def def = hitting(0);
        def.solid = true;
        def.bounce = 1;
        plat_id still = add_ball(21, 0, 4, def);
        set_velocity(add_ball(0, 0, 4, def), speeds[i], 0);
        play(0.5);
        assert_int_equal(count_of(PLAT_EVENT_HIT), 2);
        for (int e = 0; e < 2; e++) {
            assert_percent(event_at(e).speed, speeds[i]);
            assert_near(event_at(e).normal.x, event_at(e).body == still ? 1 : -1, 0.001);
        }
    }
}

FORM_TEST(the_wall_of_a_room_that_is_one_outline_is_a_hit_and_its_joints_are_none) {
    const plat_vec room[] = {{-32, 0}, {32, 0}, {64, -8}, {96, -8}, {96, -64}, {128, -64}, {128, 32}, {-32, 32}};
    plat_id outline = add_polygon(room, COUNT(room), surface_of(PLAT_SOLID, 0));
    hold(add_character(rect(0, -16, 12, 16), hitting(1), bare()), 1, 0);
    play(1.5);
    check_only_hit(outline, vec(-1, 0), RUN_SPEED);
}

FORM_TEST(an_enter_says_where_it_happened) {
    add_sensor(100, -32, 16, 64);
    set_velocity(add_body(rect(0, 0, 8, 8), weightless()), 9000, 0);
    step(5);
    assert_vec(last_event(PLAT_EVENT_ENTER).point, 100, 4, 2 * tolerance());
}

FORM_TEST(the_contacts_are_all_that_a_box_touches) {
    plat_id blocks[] = {add_block(0, 16, 8, 8), add_block(8, 16, 8, 8), add_block(14, 0, 8, 8),
                        add_block(0, -8, 16, 8)};
    const plat_vec normals[] = {{0, -1}, {0, -1}, {-1, 0}, {0, 1}};
    const plat_vec points[] = {{5, 16}, {11, 16}, {14, 4}, {8, 0}};
    add_block(-8, 0, 9, 16); /* a pixel away */
    add_sensor(0, 0, 16, 16);
    plat_id body = add_body(rect(2, 0, 12, 16), plat_default_body());
    plat_hit hits[8];
    assert_int_equal(plat_get_contacts(world, body, hits, COUNT(hits)), COUNT(blocks));
    for (int i = 0; i < COUNT(blocks); i++) {
        assert_int_equal(hits[i].id, blocks[i]);
        assert_vec(direction_in_or_out(hits[i].normal), normals[i].x, normals[i].y, 0);
        assert_vec(point_out(hits[i].point), points[i].x, points[i].y, tolerance());
    }
    assert_int_equal(plat_get_contacts(world, body, hits, 1), COUNT(blocks));
    assert_int_equal(hits[0].id, blocks[0]);
}

FORM_TEST(a_peak_is_one_contact_and_a_valley_two) {
    for (int is_ball = 0; is_ball < 2; is_ball++) {
        restart();
        const plat_vec hills[] = {{0, 32}, {32, 0}, {64, 32}, {96, 0}, {96, 64}, {0, 64}};
        add_polygon(hills, COUNT(hills), surface_of(PLAT_SOLID, 0));
        const double xs[] = {32, 64};
        for (int i = 0; i < COUNT(xs); i++) {
            plat_id body = is_ball ? add_ball(xs[i], -8, 4, plat_default_body())
                                   : add_body(rect(xs[i] - 4, -12, 8, 8), plat_default_body());
            play(0.5);
            assert_int_equal(plat_get_contacts(world, body, NULL, 0), i + 1);
        }
    }
}

PLAIN_TEST(a_body_that_is_pressed_along_the_ground_by_hand_hits_each_tile_as_hard_as_it_presses) {
    plat_add_text(world, "........\n########");
    plat_body_def def = hitting(1);
    def.manual = true;
    plat_id body = add_body(rect(1, 8, 8, 8), def);
    for (int tick = 0; tick < 40; tick++) {
        move_by(body, 2, 3);
        step(1);
    }
    assert_int_equal(count_of(PLAT_EVENT_HIT), 40 * 2 / 16);
    for (int i = 0; i < event_count(); i++) assert_percent(event_at(i).speed, per_tick(3));
}

FORM_TEST(a_run_onto_a_springy_ramp_hits_it) {
    const plat_vec flat[] = {{0, FLOOR}, {32, FLOOR}, {32, FLOOR + 16}, {0, FLOOR + 16}};
    add_polygon(flat, COUNT(flat), surface_of(PLAT_SOLID, 0));
    plat_surface springy = surface_of(PLAT_SOLID, 0);
    springy.bounce = 1;
    const plat_vec outline[] = {{32, FLOOR}, {96, FLOOR - 64}, {96, FLOOR}};
    plat_id ramp = add_polygon(outline, COUNT(outline), springy);
    hold(add_character(rect(1, FLOOR - 16, 12, 16), hitting(1), bare()), 1, 0);
    play(0.3);
    check_only_hit(ramp, vec(-sqrt(0.5), -sqrt(0.5)), RUN_SPEED * sqrt(0.5));
}

FORM_TEST(a_belt_that_brings_a_ball_to_a_wall_just_as_a_tick_ends_hits_at_its_speed) {
    plat_surface belt = surface_of(PLAT_SOLID, 0);
    belt.conveyor = per_tick(2);
    const plat_vec outline[] = {{-64, 0}, {64, 0}, {64, 16}, {-64, 16}};
    add_polygon(outline, COUNT(outline), belt);
    plat_id wall = add_block(16, -16, 16, 16);
    add_ball(4, -4, 4, hitting(1));
    step(8);
    check_only_hit(wall, vec(-1, 0), per_tick(2));
}

PLAIN_TEST(a_hit_that_found_no_room_comes_once_there_is_some_though_the_body_rests) {
    RESTART_WITH(max_overlaps, 1);
    const plat_id floor = add_floor();
    add_sensor(100, 0, 16, 16);
    const plat_id occupant = add_body(rect(100, 0, 8, 8), weightless());
    add_body(rect(0, FLOOR - 10, 8, 8), hitting(1));
    expect_errors();
    play(0.5);
    assert_int_equal(count_of(PLAT_EVENT_HIT), 0);
    plat_remove(world, occupant);
    step(2);
    stop_expecting_errors();
    assert_int_equal(count_of(PLAT_EVENT_HIT), 1);
    assert_int_equal(last_event(PLAT_EVENT_HIT).other, floor);
}

PLAIN_TEST(a_floor_that_is_put_under_a_body_is_hit_where_its_first_move_ends) {
    plat_body_def def = hitting(1);
    def.manual = true;
    const plat_id body = add_body(rect(-4, -8, 8, 8), def);
    add_block(-100, 0, 200, 16);
    move_by(body, 2, 0);
    move_by(body, 30, 0);
    step(1);
    assert_int_equal(count_of(PLAT_EVENT_HIT), 1);
    assert_vec(last_event(PLAT_EVENT_HIT).point, 2, 0, tolerance());
}

static plat_id add_manual_hitter(double left, double feet) {
    plat_body_def def = hitting(1);
    def.manual = true;
    return add_body(rect(left, feet - 8, 8, 8), def);
}

PLAIN_TEST(a_new_tile_is_hit_where_the_move_onto_it_ends) {
    plat_add_text(world, "....\n####");
    const plat_id body = add_manual_hitter(2, 16);
    move_by(body, 8, 0);
    move_by(body, 4, 0);
    step(1);
    assert_int_equal(count_of(PLAT_EVENT_HIT), 1);
    assert_vec(last_event(PLAT_EVENT_HIT).point, (16 + 18) / 2.0, 16, tolerance());
}

PLAIN_TEST(the_tip_of_a_ramp_is_hit_by_a_body_that_overhangs_it_and_turns_back_within_the_tick) {
    const plat_vec flat[] = {{0, 0}, {32, 0}};
    const plat_vec downhill[] = {{32, 0}, {64, 16}};
    plat_add_polyline(world, flat, COUNT(flat), NULL);
    const plat_id ramp = plat_add_polyline(world, downhill, COUNT(downhill), NULL);
    const plat_id body = add_manual_hitter(20, 0);
    move_by(body, 6, 0);
    move_by(body, -6, 0);
    step(1);
    check_only_hit(ramp, vec(0, -1), 0);
}

PLAIN_TEST(a_floor_that_a_crate_has_put_a_body_down_on_is_hit_where_its_first_move_ends) {
    const plat_id floor = add_block(0, 0, 200, 16);
    plat_body_def def = plat_default_body();
    def.solid = true;
    def.manual = true;
    const plat_id crate = add_body(rect(-16, -4, 16, 16), def);
    const plat_id body = add_manual_hitter(-2, -4);
    step(1);
    move_by(crate, 0, 40);
    assert_int_equal(status_of(body).ground, floor);
    move_by(body, 4, 0);
    move_by(body, 30, 0);
    step(1);
    assert_int_equal(count_of(PLAT_EVENT_HIT), 1);
    assert_vec(last_event(PLAT_EVENT_HIT).point, 2 + 4, 0, tolerance());
}

PLAIN_TEST(a_floor_that_found_no_room_is_hit_where_the_first_move_ends_once_there_is_some) {
    RESTART_WITH(max_overlaps, 1);
    add_block(-100, 0, 200, 16);
    add_sensor(0, -100, 16, 16);
    const plat_id body = add_manual_hitter(-4, -1);
    const plat_id occupant = add_body(rect(0, -100, 8, 8), weightless()); /* its exit comes after the body's turn */
    step(1);
    expect_errors();
    move_by(body, 0, 1);
    teleport(occupant, 100, -100);
    step(1);
    stop_expecting_errors();
    assert_int_equal(count_of(PLAT_EVENT_HIT), 0);
    move_by(body, 2, 0);
    move_by(body, 30, 0);
    step(1);
    assert_int_equal(count_of(PLAT_EVENT_HIT), 1);
    assert_vec(last_event(PLAT_EVENT_HIT).point, 2, 0, tolerance());
}

FORM_TEST(a_fall_into_a_valley_hits_the_side_that_it_closes_with_faster) {
    const plat_vec valley[] = {{-24, -8}, {0, 4}, {12, -8}, {12, 16}, {-24, 16}};
    const plat_id outline = add_polygon(valley, COUNT(valley), surface_of(PLAT_SOLID, 0));
    set_velocity(add_body(rect(-8, -19, 12, 8), hitting(0)), 0, per_tick(4));
    step(4);
    check_only_hit(outline, vec(1 / sqrt(5), -2 / sqrt(5)), per_tick(4) * 2 / sqrt(5));
    assert_vec(last_event(PLAT_EVENT_HIT).point, -8, 0, 2 * tolerance());
}

PLAIN_TEST(a_fall_onto_two_prongs_hits_the_same_one_wherever_their_outline_starts) {
    const plat_vec fork[] = {{0, 0}, {4, 0}, {4, 8}, {8, 8}, {8, 0}, {12, 0}, {12, 16}, {0, 16}};
    double xs[COUNT(fork)];
    for (int start = 0; start < COUNT(fork); start++) {
        restart();
        plat_vec points[COUNT(fork)];
        for (int i = 0; i < COUNT(fork); i++) points[i] = fork[(start + i) % COUNT(fork)];
        const plat_id outline = add_polygon(points, COUNT(points), surface_of(PLAT_SOLID, 0));
        move_by(add_manual_hitter(2, -1), 0, 2);
        step(1);
        check_only_hit(outline, vec(0, -1), per_tick(2));
        xs[start] = last_event(PLAT_EVENT_HIT).point.x;
        assert_at(fabs(xs[start] - 6), 3);
        assert_near(xs[start], xs[0], 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(a_box_or_a_ball_hits_on_any_side_once),
        scene_test(a_fall_onto_two_bricks_hits_both_at_the_speed_of_the_landing),
        scene_test(a_crate_at_rest_is_hit_each_time_that_a_ball_is_moved_against_it),
        scene_test(a_crate_at_rest_is_hit_each_time_that_a_box_skims_it_in_the_middle_of_a_move),
        scene_test(no_hit_comes_unasked_or_from_being_put_in_place),
        scene_test(each_bounce_is_a_hit_until_it_rests),
        scene_test(a_springy_body_that_reaches_a_ceiling_too_slowly_to_strike_it_still_hits_it),
        scene_test(a_springy_ball_that_water_or_a_force_will_hold_to_a_ceiling_hits_it_as_it_arrives),
        scene_test(a_bounce_is_a_hit_though_the_body_is_about_to_bounce_off_another_side_of_that_tile),
        scene_test(a_graze_is_a_hit_though_the_body_is_about_to_bounce_off_another_side_of_that_tile),
        scene_test(what_moves_into_a_still_body_hits_it),
        scene_test(a_belt_that_carries_both_adds_nothing_to_the_speed_of_a_hit),
        scene_test(crates_that_are_pushed_along_a_belt_are_hit_once),
        scene_test(a_wall_that_is_passed_within_the_tick_is_still_hit),
        scene_test(both_of_two_balls_are_told_how_fast_they_closed),
        scene_test(the_wall_of_a_room_that_is_one_outline_is_a_hit_and_its_joints_are_none),
        scene_test(an_enter_says_where_it_happened),
        scene_test(the_contacts_are_all_that_a_box_touches),
        scene_test(a_peak_is_one_contact_and_a_valley_two),
        scene_test(a_body_that_is_pressed_along_the_ground_by_hand_hits_each_tile_as_hard_as_it_presses),
        scene_test(a_run_onto_a_springy_ramp_hits_it),
        scene_test(a_hit_that_found_no_room_comes_once_there_is_some_though_the_body_rests),
        scene_test(a_floor_that_is_put_under_a_body_is_hit_where_its_first_move_ends),
        scene_test(a_belt_that_brings_a_ball_to_a_wall_just_as_a_tick_ends_hits_at_its_speed),
        scene_test(a_new_tile_is_hit_where_the_move_onto_it_ends),
        scene_test(the_tip_of_a_ramp_is_hit_by_a_body_that_overhangs_it_and_turns_back_within_the_tick),
        scene_test(a_floor_that_a_crate_has_put_a_body_down_on_is_hit_where_its_first_move_ends),
        scene_test(a_floor_that_found_no_room_is_hit_where_the_first_move_ends_once_there_is_some),
        scene_test(a_fall_into_a_valley_hits_the_side_that_it_closes_with_faster),
        scene_test(a_fall_onto_two_prongs_hits_the_same_one_wherever_their_outline_starts),
    };
    return run_suite("hits", tests);
}
