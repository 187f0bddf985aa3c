/* A body looks only for the moving things that have warned it, and sleeps until it is stirred. These are the meetings
 * that random scenes seldom arrange, most of them from more than a tile away. Lengths are in px, 16 to a tile. */
#include "plat.h"
#include "tests/support/check.h"

enum { TICK_RATE = 60, SETTLING = 5 /* ticks, after which a body at rest is asleep */ };

static plat_world *world;

/* The floor's top is at y = 0. */
static int open_world(void **state) {
    (void)state;
    world = plat_create(NULL);
    return !plat_add_box(world, (plat_rect){-1000, 0, 2000, 16}, NULL);
}

static int close_world(void **state) {
    (void)state;
    plat_destroy(world);
    return 0;
}

static void settle(void) {
    for (int tick = 0; tick < SETTLING; tick++) plat_step(world);
}

static void set_px_a_tick(plat_id id, float x) { plat_set_velocity(world, id, (plat_vec){x * TICK_RATE, 0}); }

static plat_id add_stopped_mover(plat_rect rect, plat_kind kind) {
    const plat_surface surface = plat_default_surface(kind);
    const plat_id mover = plat_add_box(world, rect, &surface);
    set_px_a_tick(mover, 0);
    return mover;
}

static plat_id add_floating_box(plat_rect rect, bool solid) {
    plat_body_def def = plat_default_body();
    def.gravity_scale = 0;
    def.solid = solid;
    def.pushable = solid;
    return plat_add_body(world, rect, &def);
}

static bool enters_in_next_tick(plat_id body, plat_id sensor) {
    plat_step(world);
    int count = 0;
    const plat_event *events = plat_get_events(world, &count);
    for (const plat_event *event = events; event < events + count; event++) {
        if (event->type == PLAT_EVENT_ENTER && event->body == body && event->other == sensor) return true;
    }
    return false;
}

static int count_events(plat_event_type type) {
    int count = 0;
    int found = 0;
    const plat_event *events = plat_get_events(world, &count);
    for (const plat_event *event = events; event < events + count; event++) {
        if (event->type == type) found++;
    }
    return found;
}

TEST(a_fast_body_enters_a_moving_sensor_that_was_far_off) {
    const plat_id sensor = add_stopped_mover((plat_rect){50, -108, 8, 8}, PLAT_SENSOR);
    const plat_id body = add_floating_box((plat_rect){0, -108, 8, 8}, false);
    set_px_a_tick(body, 100);
    assert_true(enters_in_next_tick(body, sensor));
}

TEST(a_body_moved_by_hand_enters_a_moving_sensor_that_it_has_left_far_behind) {
    const plat_id sensor = add_stopped_mover((plat_rect){50, -8, 8, 8}, PLAT_SENSOR);
    const plat_id body = plat_add_body(world, (plat_rect){0, -8, 8, 8}, NULL);
    settle();
    plat_move(world, body, (plat_vec){100, 0});
    assert_true(enters_in_next_tick(body, sensor));
}

TEST(a_pushed_crate_enters_a_moving_sensor_that_it_has_left_far_behind) {
    const plat_id sensor = add_stopped_mover((plat_rect){50, -8, 8, 8}, PLAT_SENSOR);
    const plat_id crate = add_floating_box((plat_rect){0, -8, 8, 8}, true);
    const plat_id pusher = plat_add_body(world, (plat_rect){-8, -8, 8, 8}, NULL);
    settle();
    plat_move(world, pusher, (plat_vec){100, 0});
    assert_true(enters_in_next_tick(crate, sensor));
}

TEST(a_giant_stands_up_into_a_moving_sensor_far_above_its_crouch) {
    const plat_id sensor = add_stopped_mover((plat_rect){0, -48, 8, 8}, PLAT_SENSOR);
    plat_tuning tuning = plat_preset(world, PLAT_STYLE_CLASSIC);
    tuning.crouch_height = 8;
    const plat_id giant = plat_add_character(world, (plat_rect){0, -48, 12, 48}, NULL, &tuning);
    plat_set_input(world, giant, 0, PLAT_BUTTON_DOWN);
    settle();
    plat_set_input(world, giant, 0, 0);
    assert_true(enters_in_next_tick(giant, sensor));
}

TEST(a_large_body_stops_at_a_mover_that_was_over_a_tile_away) {
    add_stopped_mover((plat_rect){60, -200, 8, 100}, PLAT_SOLID);
    const plat_id body = add_floating_box((plat_rect){0, -180, 40, 40}, false);
    set_px_a_tick(body, 30);
    plat_step(world);
    assert_near(plat_get_rect(world, body).x, 60 - 40, 0);
}

TEST(a_slow_body_meets_a_solid_box_that_has_come_from_afar_in_the_same_tick) {
    const plat_id box = add_floating_box((plat_rect){0, -180, 40, 40}, true);
    const plat_id body = add_floating_box((plat_rect){76, -170, 8, 8}, false);
    settle();
    set_px_a_tick(box, 30);
    set_px_a_tick(body, -8);
    plat_step(world);
    assert_near(plat_get_rect(world, body).x, plat_get_rect(world, box).x + 40, 0);
}

TEST(a_stair_becomes_a_wall_when_a_mover_takes_the_room_above) {
    plat_add_box(world, (plat_rect){12, -8, 16, 8}, NULL);
    plat_tuning tuning = plat_preset(world, PLAT_STYLE_CLASSIC);
    tuning.step_height = 8;
    plat_body_def def = plat_default_body();
    def.manual = true;
    const plat_id hero = plat_add_character(world, (plat_rect){0, -16, 12, 16}, &def, &tuning);
    const plat_id lid = add_stopped_mover((plat_rect){-100, -30, 12, 8}, PLAT_SOLID);
    settle();
    assert_false(plat_get_status(world, hero).wall_right);
    plat_move_to(world, lid, (plat_vec){0, -30});
    plat_step(world);
    assert_true(plat_get_status(world, hero).wall_right);
}

TEST(a_ball_that_lay_weightless_on_a_slope_rolls_when_gravity_returns) {
    const plat_vec slope[] = {{0, -50}, {100, 0}};
    plat_add_polyline(world, slope, 2, NULL);
    plat_set_gravity(world, 0);
    const plat_id ball = plat_add_ball(world, (plat_vec){50, -29}, 4, NULL);
    settle();
    assert_true(plat_get_status(world, ball).grounded);
    plat_set_gravity(world, 1200);
    plat_step(world);
    assert_true(plat_get_velocity(world, ball).x > 0);
}

TEST(a_body_enters_each_of_many_moving_sensors_round_it) {
    enum { sensors = 9 };
    for (int i = 0; i < sensors; i++) add_stopped_mover((plat_rect){10, -108, 8, 8}, PLAT_SENSOR);
    const plat_id body = add_floating_box((plat_rect){0, -108, 8, 8}, false);
    set_px_a_tick(body, 4);
    plat_step(world);
    assert_int_equal(count_events(PLAT_EVENT_ENTER), sensors);
}

TEST(a_body_enters_a_moving_sensor_in_a_world_that_is_full_of_solid_balls) {
    enum { bodies = 40 };
    plat_destroy(world);
    plat_world_def def = plat_default_world(16);
    def.max_bodies = bodies;
    world = plat_create(&def);
    plat_body_def solid = plat_default_body();
    solid.solid = true;
    for (int i = 1; i < bodies; i++) plat_add_ball(world, (plat_vec){200 + (float)i / 8, 0}, 4, &solid);
    const plat_id sensor = add_stopped_mover((plat_rect){12, -108, 8, 8}, PLAT_SENSOR);
    const plat_id body = add_floating_box((plat_rect){0, -108, 8, 8}, false);
    set_px_a_tick(body, 6);
    assert_true(enters_in_next_tick(body, sensor));
}

TEST(a_rider_on_a_fast_lift_enters_a_moving_sensor_that_was_far_off) {
    const plat_id sensor = add_stopped_mover((plat_rect){50, -108, 8, 8}, PLAT_SENSOR);
    const plat_id lift = add_stopped_mover((plat_rect){0, -100, 8, 8}, PLAT_SOLID);
    const plat_id rider = plat_add_body(world, (plat_rect){0, -108, 8, 8}, NULL);
    settle();
    set_px_a_tick(lift, 100);
    assert_true(enters_in_next_tick(rider, sensor));
}

TEST(a_body_reports_one_that_brushes_it_where_nothing_else_moves) {
    plat_body_def def = plat_default_body();
    def.gravity_scale = 0;
    def.report = 1;
    const plat_id watcher = plat_add_body(world, (plat_rect){40, -163, 1, 1}, &def);
    const plat_id flier = add_floating_box((plat_rect){0, -200, 40, 40}, false);
    settle();
    plat_set_velocity(world, flier, (plat_vec){25 * TICK_RATE, -20 * TICK_RATE});
    assert_true(enters_in_next_tick(watcher, flier));
}

TEST(a_short_step_up_a_tall_stair_pushes_a_crate_that_was_far_off) {
    plat_add_box(world, (plat_rect){12, -48, 100, 48}, NULL);
    const plat_id crate = add_floating_box((plat_rect){14, -56, 8, 8}, true);
    plat_tuning tuning = plat_preset(world, PLAT_STYLE_BARE);
    tuning.step_height = 48;
    tuning.run_speed = 6 * TICK_RATE;
    const plat_id hero = plat_add_character(world, (plat_rect){0, -8, 12, 8}, NULL, &tuning);
    settle();
    plat_set_input(world, hero, 1, 0);
    plat_step(world);
    assert_near(plat_get_rect(world, crate).x, 6 + 12, 0);
}

TEST(a_crate_feels_the_nearer_of_two_that_walk_on_it) {
    plat_body_def def = plat_default_body();
    def.solid = true;
    const plat_id crate = plat_add_body(world, (plat_rect){0, -16, 100, 16}, &def);
    const plat_id stander = plat_add_body(world, (plat_rect){20, -24, 8, 8}, NULL);
    const plat_id walker = plat_add_body(world, (plat_rect){90, -24, 8, 8}, NULL);
    settle();
    assert_int_equal(plat_get_status(world, crate).roof, stander);
    set_px_a_tick(walker, -2);
    for (int tick = 0; tick < 20; tick++) plat_step(world);
    assert_int_equal(plat_get_status(world, crate).roof, walker);
}

TEST(a_body_at_rest_hears_of_a_new_tag_on_the_crate_under_it) {
    plat_body_def def = plat_default_body();
    def.solid = true;
    const plat_id crate = plat_add_body(world, (plat_rect){0, -16, 16, 16}, &def);
    const plat_id body = plat_add_body(world, (plat_rect){0, -24, 8, 8}, NULL);
    settle();
    def.tag = 7;
    plat_set_body_def(world, crate, &def);
    assert_int_equal(plat_get_status(world, body).ground_tag, def.tag);
}

TEST(a_wall_becomes_a_stair_when_the_tuning_changes) {
    add_floating_box((plat_rect){900, -100, 8, 8}, true);
    plat_add_box(world, (plat_rect){12, -6, 16, 6}, NULL);
    plat_tuning tuning = plat_preset(world, PLAT_STYLE_CLASSIC);
    tuning.step_height = 2;
    const plat_id hero = plat_add_character(world, (plat_rect){0, -16, 12, 16}, NULL, &tuning);
    settle();
    assert_true(plat_get_status(world, hero).wall_right);
    tuning.step_height = 7;
    plat_set_tuning(world, hero, &tuning);
    plat_step(world);
    assert_false(plat_get_status(world, hero).wall_right);
}

/* A crate on a slope is a wall even to a box that it meets only at a corner. */
TEST(a_box_feels_a_crate_that_is_put_down_on_a_slope_by_its_corner) {
    plat_add_box(world, (plat_rect){0, -100, 100, 40}, NULL);
    const plat_vec slope[] = {{100, -83.98f}, {140, -63.98f}};
    plat_add_polyline(world, slope, 2, NULL);
    const plat_id box = plat_add_body(world, (plat_rect){88, -116, 12, 16}, NULL);
    plat_body_def def = plat_default_body();
    def.solid = true;
    def.pushable = true;
    def.manual = true;
    const plat_id crate = plat_add_body(world, (plat_rect){100, -104, 16, 16}, &def);
    plat_step(world);
    plat_move(world, crate, (plat_vec){0, 8});
    settle();
    assert_int_equal(plat_get_status(world, box).wall, crate);
}

TEST(a_runner_that_has_come_up_a_ramp_to_the_top_of_a_crate_is_no_wall_to_it) {
    enum { starts = 16, ticks = 30 };
    plat_body_def def = plat_default_body();
    def.solid = true;
    def.pushable = true;
    int on_top = 0;
    for (int start = 0; start < starts; start++) {
        plat_destroy(world);
        world = plat_create(NULL);
        plat_add_text(world, "......\n../...\n######\n");
        const plat_id crate = plat_add_body(world, (plat_rect){48, 16, 12, 16}, &def);
        const plat_id runner = plat_add_character(world, (plat_rect){(float)start / 4, 12, 16, 20}, &def, NULL);
        plat_set_input(world, runner, 1, 0);
        for (int tick = 0; tick < ticks; tick++) {
            plat_step(world);
            const bool is_level = plat_get_status(world, runner).normal.x == 0;
            if (!is_level || plat_get_rect(world, runner).y + 20 > 16) continue;
            on_top++;
            assert_false(plat_get_status(world, crate).wall_left);
        }
    }
    assert_true(on_top >= starts);
}

static plat_id add_runner_in_narrowing_gap(float y) {
    const plat_vec floor[] = {{-100, y}, {0, y}, {300, y - 150}};
    const plat_vec ceiling[] = {{0, y - 22.25f}, {300, y - 169.25f}};
    plat_add_polyline(world, floor, 3, NULL);
    plat_add_polyline(world, ceiling, 2, NULL);
    const plat_id runner = plat_add_character(world, (plat_rect){-20, y - 16, 12, 16}, NULL, NULL);
    plat_set_input(world, runner, 1, 0);
    return runner;
}

TEST(a_far_crate_does_not_change_how_deep_a_runner_gets_into_a_narrowing_gap) {
    enum { ticks = 40 };
    float alone[ticks];
    const plat_id first = add_runner_in_narrowing_gap(-200);
    for (int tick = 0; tick < ticks; tick++) {
        plat_step(world);
        alone[tick] = plat_get_rect(world, first).x;
    }
    add_floating_box((plat_rect){900, -100, 8, 8}, true);
    const plat_id second = add_runner_in_narrowing_gap(-600);
    const plat_id solid = add_runner_in_narrowing_gap(-1000);
    plat_body_def def = plat_default_body();
    def.solid = true;
    plat_set_body_def(world, solid, &def);
    for (int tick = 0; tick < ticks; tick++) {
        plat_step(world);
        assert_near(plat_get_rect(world, second).x, alone[tick], 0);
        assert_near(plat_get_rect(world, solid).x, alone[tick], 0);
    }
}

#define IN_WORLD(test) cmocka_unit_test_setup_teardown(test, open_world, close_world)

TEST(a_still_body_is_met_by_a_sensor_that_leaps_over_it) {
    const plat_id sensor = add_stopped_mover((plat_rect){-300, -8, 8, 8}, PLAT_SENSOR);
    const plat_id body = plat_add_body(world, (plat_rect){0, -8, 8, 8}, NULL);
    settle();
    plat_move_to(world, sensor, (plat_vec){300, -8});
    assert_true(enters_in_next_tick(body, sensor));
}

TEST(a_sleeping_solid_ball_is_pushed_by_one_that_is_put_into_it) {
    plat_body_def def = plat_default_body();
    def.solid = true;
    const plat_id sleeper = plat_add_ball(world, (plat_vec){0, -4}, 4, &def);
    const plat_id other = plat_add_ball(world, (plat_vec){100, -4}, 4, &def);
    settle();
    plat_set_position(world, other, (plat_vec){2, -8});
    settle();
    assert_near(plat_get_rect(world, sleeper).x, -5, 0.01);
    assert_near(plat_get_rect(world, other).x, 3, 0.01);
}

/* Balls are parted from the side that most of them fall to. Here the balloons are the most until one of them goes. */
TEST(sleeping_balls_end_as_waking_ones_do_when_a_far_balloon_is_removed) {
    static char saved[1 << 16];
    plat_add_box(world, (plat_rect){-1000, -110, 2000, 10}, NULL);
    plat_body_def def = plat_default_body();
    def.solid = true;
    def.ground_drag = 40;
    plat_add_ball(world, (plat_vec){0, -2}, 2, &def);
    plat_add_ball(world, (plat_vec){5, -3}, 3, &def);
    plat_add_ball(world, (plat_vec){10, -3}, 3, &def);
    def.gravity_scale = -1;
    plat_id balloon = 0;
    for (int i = 2; i < 6; i++) balloon = plat_add_ball(world, (plat_vec){100 * (float)i, -96}, 4, &def);
    for (int tick = 0; tick < 2 * TICK_RATE; tick++) plat_step(world);
    const size_t size = plat_serialize(world, saved, sizeof saved);

    plat_remove(world, balloon);
    plat_step(world);
    const uint64_t from_sleep = plat_hash(world);
    assert_true(plat_deserialize(world, saved, size)); /* a saved world has no one asleep */
    plat_remove(world, balloon);
    plat_step(world);
    assert_int_equal(plat_hash(world), from_sleep);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_WORLD(a_fast_body_enters_a_moving_sensor_that_was_far_off),
        IN_WORLD(a_body_moved_by_hand_enters_a_moving_sensor_that_it_has_left_far_behind),
        IN_WORLD(a_pushed_crate_enters_a_moving_sensor_that_it_has_left_far_behind),
        IN_WORLD(a_giant_stands_up_into_a_moving_sensor_far_above_its_crouch),
        IN_WORLD(a_large_body_stops_at_a_mover_that_was_over_a_tile_away),
        IN_WORLD(a_slow_body_meets_a_solid_box_that_has_come_from_afar_in_the_same_tick),
        IN_WORLD(a_stair_becomes_a_wall_when_a_mover_takes_the_room_above),
        IN_WORLD(a_ball_that_lay_weightless_on_a_slope_rolls_when_gravity_returns),
        IN_WORLD(a_body_enters_each_of_many_moving_sensors_round_it),
        IN_WORLD(a_body_enters_a_moving_sensor_in_a_world_that_is_full_of_solid_balls),
        IN_WORLD(a_rider_on_a_fast_lift_enters_a_moving_sensor_that_was_far_off),
        IN_WORLD(a_body_reports_one_that_brushes_it_where_nothing_else_moves),
        IN_WORLD(a_short_step_up_a_tall_stair_pushes_a_crate_that_was_far_off),
        IN_WORLD(a_crate_feels_the_nearer_of_two_that_walk_on_it),
        IN_WORLD(a_body_at_rest_hears_of_a_new_tag_on_the_crate_under_it),
        IN_WORLD(a_wall_becomes_a_stair_when_the_tuning_changes),
        IN_WORLD(a_box_feels_a_crate_that_is_put_down_on_a_slope_by_its_corner),
        IN_WORLD(a_runner_that_has_come_up_a_ramp_to_the_top_of_a_crate_is_no_wall_to_it),
        IN_WORLD(a_far_crate_does_not_change_how_deep_a_runner_gets_into_a_narrowing_gap),
        IN_WORLD(a_still_body_is_met_by_a_sensor_that_leaps_over_it),
        IN_WORLD(a_sleeping_solid_ball_is_pushed_by_one_that_is_put_into_it),
        IN_WORLD(sleeping_balls_end_as_waking_ones_do_when_a_far_balloon_is_removed),
    };
    return run_suite("warnings", tests);
}
