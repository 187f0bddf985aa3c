/* Sensors and overlaps between bodies: every enter has exactly one exit. */
#include "scene/scene.h"

static plat_id add_drifter(double left, double top) { return add_body(rect(left, top, 12, 16), weightless()); }

FORM_TEST(two_sensors_crossed_in_one_tick_are_reported_in_the_order_met) {
    plat_id b = add_box(rect(120, 0, 2, 16), surface_of(PLAT_SENSOR, 2));
    plat_id a = add_box(rect(100, 0, 2, 16), surface_of(PLAT_SENSOR, 1));
    plat_id body = add_drifter(80, 0);
    set_velocity(body, per_tick(60), 0);
    step(1);
    assert_int_equal(event_count(), 4);
    for (int i = 0; i < 4; i++) {
        assert_event(i, i % 2 ? PLAT_EVENT_EXIT : PLAT_EVENT_ENTER, i < 2 ? a : b);
        assert_true(event_at(i).body == body && event_at(i).tag == 1 + i / 2);
    }
    assert_vec(event_at(0).normal, -1, 0, 0);
    assert_at(left_of(body), 140);
    plat_status status = status_of(body);
    assert_false(status.grounded || status.ceiling || status.wall_left || status.wall_right);
}

typedef void way_out(plat_id body, plat_id sensor);

static void assert_one_enter_then_one_exit(way_out *leave) {
    plat_id sensor = add_box(rect(100, 0, 2, 16), surface_of(PLAT_SENSOR, 6)), body = add_drifter(95, 0);
    step(10);
    assert_int_equal(event_count(), 1);
    assert_event(0, PLAT_EVENT_ENTER, sensor);
    leave(body, sensor);
    step(1);
    assert_event(1, PLAT_EVENT_EXIT, sensor);
    assert_true(event_at(1).body == body && event_at(1).tag == 6);
    step(10);
    assert_int_equal(event_count(), 2);
}

#define WAY_OUT(name, action)                                                                                          \
    static void name(plat_id body, plat_id sensor) {                                                                   \
        (void)body, (void)sensor;                                                                                      \
        action;                                                                                                        \
    }
WAY_OUT(remove_body, plat_remove(world, body))
WAY_OUT(remove_sensor, plat_remove(world, sensor))
WAY_OUT(remove_both, plat_remove(world, sensor); plat_remove(world, body))
WAY_OUT(teleport_body, teleport(body, 300, 0))
WAY_OUT(teleport_sensor, teleport(sensor, 300, 0))
WAY_OUT(respawn_body, plat_respawn(world, body, point_in(vec(300, 0))))
WAY_OUT(mask_sensor_out, plat_body_def def = weightless(); def.mask = 2; plat_set_body_def(world, body, &def))
WAY_OUT(replace_body, plat_remove(world, body); add_drifter(300, 0))

FORM_TEST(however_a_body_comes_to_be_outside_a_sensor_it_gets_exactly_one_exit) {
    way_out *ways[] = {remove_body,     remove_sensor, remove_both,     teleport_body,
                       teleport_sensor, respawn_body,  mask_sensor_out, replace_body};
    for (int i = 0; i < COUNT(ways); i++) {
        restart();
        assert_one_enter_then_one_exit(ways[i]);
    }
}

FORM_TEST(a_teleport_does_not_touch_the_sensors_on_the_way) {
    add_sensor(100, 0, 16, 16);
    plat_id goal = add_sensor(200, 0, 16, 16), body = add_drifter(0, 0);
    step(1);
    teleport(body, 200, 0);
    step(1);
    assert_int_equal(event_count(), 1);
    assert_event(0, PLAT_EVENT_ENTER, goal);
}

FORM_TEST(touching_a_sensor_is_not_entering_it) {
    add_sensor(12, 0, 16, 16);
    add_sensor(-64, 16, 128, 16);
    set_velocity(add_drifter(0, 0), -30, 0);
    play(0.5);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_sensor_behind_a_wall_is_not_entered) {
    add_block(50, -16, 2, 48);
    add_sensor(52, 0, 16, 16);
    set_velocity(add_drifter(0, 0), per_tick(100), 0);
    step(2);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_sensor_outside_the_mask_is_not_entered) {
    plat_surface other_layer = surface_of(PLAT_SENSOR, 0);
    other_layer.layers = 2;
    add_box(rect(0, 0, 16, 16), other_layer);
    plat_body_def def = weightless();
    def.mask = 1;
    add_body(rect(0, 0, 12, 16), def);
    step(2);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_circle_sensor_is_round) {
    plat_id coin = add_circle(0, 0, 10, surface_of(PLAT_SENSOR, 0));
    add_drifter(7.25, 7.25);
    plat_id inside = add_drifter(7, 7);
    step(1);
    assert_int_equal(event_count(), 1);
    assert_event(0, PLAT_EVENT_ENTER, coin);
    assert_int_equal(event_at(0).body, inside);
}

FORM_TEST(a_polygon_sensor_has_its_own_outline) {
    add_polygon((plat_vec[]){{0, 64}, {64, 0}, {64, 64}}, 3, surface_of(PLAT_SENSOR, 0));
    add_drifter(18, 16);
    plat_id deep_inside = add_drifter(45, 40);
    step(1);
    assert_int_equal(event_count(), 1);
    assert_int_equal(event_at(0).body, deep_inside);
}

FORM_TEST(a_fast_box_or_ball_enters_and_exits_each_kind_of_sensor) {
    plat_surface sensor = surface_of(PLAT_SENSOR, 0);
    plat_id sensors[] = {add_sensor(50, 0, 4, 16), add_circle(100, 8, 3, sensor),
                         add_polygon((plat_vec[]){{150, 16}, {154, 0}, {158, 16}}, 3, sensor)};
    set_velocity(add_drifter(0, 0), per_tick(300), 0);
    set_velocity(add_ball(0, 8, 4, weightless()), per_tick(300), 0);
    step(1);
    assert_int_equal(event_count(), 12);
    for (int i = 0; i < 12; i++) assert_event(i, i % 2 ? PLAT_EVENT_EXIT : PLAT_EVENT_ENTER, sensors[i / 2 % 3]);
}

FORM_TEST(a_ball_senses_as_a_circle) {
    add_sensor(0, 0, 16, 16);
    add_ball(-3, -3, 4, weightless());
    plat_id inside = add_ball(-2.5, -2.5, 4, weightless());
    step(1);
    assert_int_equal(event_count(), 1);
    assert_int_equal(event_at(0).body, inside);
}

FORM_TEST(rising_lava_reaches_a_still_body_on_time) {
    add_floor();
    plat_id lava = add_sensor(-64, 170.5, 128, 64), player = stand_player(0, FLOOR, bare());
    set_velocity(lava, 0, per_tick(-1));
    step(10);
    assert_int_equal(event_count(), 0);
    step(1);
    assert_event(0, PLAT_EVENT_ENTER, lava);
    assert_vec(event_at(0).normal, 0, -1, 0);
    assert_at(feet_of(player), FLOOR);
}

FORM_TEST(a_fast_sensor_does_not_pass_a_body_unseen) {
    plat_id bullet = add_sensor(-100, 4, 2, 2);
    add_drifter(0, 0);
    set_velocity(bullet, per_tick(300), 0);
    step(2);
    assert_int_equal(event_count(), 2);
    assert_event(0, PLAT_EVENT_ENTER, bullet);
    assert_event(1, PLAT_EVENT_EXIT, bullet);
}

FORM_TEST(a_sensor_that_keeps_pace_with_a_body_is_never_entered) {
    set_velocity(add_sensor(20, 0, 4, 16), per_tick(50), 0);
    set_velocity(add_sensor(-10, 0, 4, 16), per_tick(50), 0);
    set_velocity(add_drifter(0, 0), per_tick(50), 0);
    step(5);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_carried_body_meets_the_sensors_on_its_way) {
    plat_id mover = add_block(0, 160, 32, 16), coin = add_sensor(100, 150, 2, 2);
    stand_player(10, 160, bare());
    set_velocity(mover, per_tick(200), 0);
    step(1);
    assert_int_equal(event_count(), 2);
    assert_event(0, PLAT_EVENT_ENTER, coin);
}

FORM_TEST(a_fast_runner_meets_a_sensor_on_a_hilltop_and_none_inside_the_hill) {
    add_ground((plat_vec[]){{0, 160}, {32, 160}, {96, 96}, {160, 160}, {256, 160}}, 5, surface_of(PLAT_SOLID, 0));
    plat_id on_top = add_sensor(94, 84, 4, 4);
    add_sensor(94, 150, 4, 4);
    plat_tuning tuning = bare();
    tuning.run_speed = per_tick(200);
    hold(stand_player(0, 160, tuning), 1, 0);
    step(1);
    assert_int_equal(event_count(), 2);
    assert_event(0, PLAT_EVENT_ENTER, on_top);
}

static plat_id add_coins_and_lava(bool y_up) {
    plat_world_def world_def = scene_def();
    world_def.y_up = y_up;
    world_def.gravity = 0;
    restart_with(world_def);
    plat_tile legend[] = {plat_default_tile('o', PLAT_SENSOR), plat_default_tile('~', PLAT_SENSOR)};
    legend[0].surface.tag = 'o';
    legend[1].surface.tag = '~';
    plat_layer_def def = plat_default_layer(world);
    def.tiles = legend;
    def.tile_count = COUNT(legend);
    return plat_add_text_layer(world, "..........\n..........\n.ooo..~~~.\n", &def);
}

PLAIN_TEST(each_sensor_tile_has_its_own_events_which_name_its_cell) {

    for (int run = 0; run < 4; run++) {
        plat_id level = add_coins_and_lava(run % 2);
        plat_rect start = plat_get_cell_rect(world, level, (plat_cell){0, 2});
        int ticks = run < 2 ? 75 : 1, enters = 0, exits = 0;
        set_velocity(add_drifter(start.x, start.y), per_tick(150.0 / ticks), 0);
        step(ticks);
        assert_int_equal(event_count(), 12);
        for (int i = 0; i < event_count(); i++) {
            int nth = event_at(i).type == PLAT_EVENT_ENTER ? enters++ : exits++;
            int column = nth < 3 ? 1 + nth : 6 + nth - 3;
            assert_cell(event_at(i).cell, column, 2);
            assert_true(event_at(i).other == level && event_at(i).tag == (column < 5 ? 'o' : '~') && exits <= enters);
        }
    }
}

PLAIN_TEST(a_coin_tile_that_is_taken_gives_its_exit_with_its_old_tag) {
    plat_id level = add_coins_and_lava(false);
    add_drifter(18, 32);
    step(1);
    assert_true(plat_set_tile(world, level, event_at(0).cell, 0));
    step(3);
    assert_int_equal(event_count(), 2);
    assert_event(1, PLAT_EVENT_EXIT, level);
    assert_cell(event_at(1).cell, 1, 2);
    assert_int_equal(event_at(1).tag, 'o');
}

PLAIN_TEST(the_event_array_stays_as_it_is_while_things_are_removed) {
    plat_id coins[] = {add_sensor(0, 0, 4, 4), add_sensor(6, 0, 4, 4)}, body = add_drifter(0, 0);
    plat_step(world);
    int count, count_after;
    const plat_event *events = plat_get_events(world, &count);
    for (int i = 0; i < count; i++) assert_true(plat_remove(world, events[i].other));
    plat_remove(world, body);
    assert_ptr_equal(plat_get_events(world, &count_after), events);
    assert_true(count == 2 && count_after == 2);
    for (int i = 0; i < COUNT(coins); i++)
        assert_true(events[i].type == PLAT_EVENT_ENTER && events[i].other == coins[i]);
}

enum { ENEMY_LAYER = 2, ENEMY_TAG = 66 };

static plat_id add_enemy(double left, double top) {
    plat_body_def def = weightless();
    def.layers = ENEMY_LAYER;
    def.tag = ENEMY_TAG;
    return add_body(rect(left, top, 16, 16), def);
}

static plat_id add_hero(double left, double top) {
    plat_body_def def = weightless();
    def.report = ENEMY_LAYER;
    return add_body(rect(left, top, 12, 16), def);
}

FORM_TEST(an_overlap_with_a_reported_body_gives_the_face_that_it_was_entered_by) {
    const plat_vec faces[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
    for (int i = 0; i < 2 * COUNT(faces); i++) {
        restart();
        plat_vec face = faces[i / 2];
        int ticks = i % 2 ? 1 : 40;
        plat_id enemy = add_enemy(0, 0), hero = add_hero(2 + 40 * face.x, 40 * face.y);
        set_velocity(hero, per_tick(-80.0 * face.x / ticks), per_tick(-80.0 * face.y / ticks));
        step(ticks);
        assert_int_equal(event_count(), 2);
        assert_event(0, PLAT_EVENT_ENTER, enemy);
        assert_event(1, PLAT_EVENT_EXIT, enemy);
        assert_true(event_at(0).body == hero && event_at(0).tag == ENEMY_TAG);
        assert_vec(event_at(0).normal, face.x, face.y, 0);
    }
}

FORM_TEST(two_fast_bodies_that_swap_places_meet) {
    set_velocity(add_enemy(100, 0), per_tick(-100), 0);
    set_velocity(add_hero(0, 0), per_tick(100), 0);
    step(1);
    assert_int_equal(count_of(PLAT_EVENT_ENTER), 1);
}

FORM_TEST(removing_a_stomped_enemy_gives_its_exit) {
    plat_id enemy = add_enemy(0, 0);
    add_hero(0, -10);
    add_drifter(0, -10);
    step(2);
    plat_remove(world, enemy);
    step(2);
    assert_int_equal(event_count(), 2);
    assert_event(1, PLAT_EVENT_EXIT, enemy);
}

FORM_TEST(a_sensor_that_rides_with_a_body_on_a_mover_is_entered_once) {
    plat_id mover = add_block(0, 160, 32, 16), seat = add_sensor(12, 150, 4, 4);
    add_player(10, 160, bare());
    step(1);
    forget_events();
    set_velocity(mover, per_tick(40), per_tick(-25));
    set_velocity(seat, per_tick(40), per_tick(-25));
    step(5);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_body_that_grows_into_a_sensor_enters_it_and_exits_on_shrinking) {
    plat_id sensor = add_sensor(0, -8, 16, 4), body = add_drifter(0, 0);
    plat_resize(world, body, vec(length_in(12), length_in(32)));
    step(1);
    assert_event(0, PLAT_EVENT_ENTER, sensor);
    plat_resize(world, body, vec(length_in(12), length_in(16)));
    step(1);
    assert_event(1, PLAT_EVENT_EXIT, sensor);
}

FORM_TEST(a_ball_that_bounces_in_and_out_of_a_sensor_within_a_tick_is_seen) {
    add_block(100, -32, 16, 64);
    plat_id goal = add_sensor(90, -8, 10, 16);
    plat_body_def def = weightless();
    def.bounce = 1;
    set_velocity(add_ball(0, 0, 4, def), per_tick(190), 0);
    step(1);
    assert_int_equal(event_count(), 2);
    assert_event(0, PLAT_EVENT_ENTER, goal);
}

FORM_TEST(a_stomp_that_ends_on_a_solid_enemy_is_a_landing_that_names_it) {
    plat_body_def def = weightless();
    def.solid = true;
    def.tag = ENEMY_TAG;
    plat_id enemy = add_body(rect(0, 50, 16, 16), def);
    step_until_grounded(add_player(2, 0, bare()));
    assert_event(0, PLAT_EVENT_LAND, enemy);
    assert_int_equal(event_at(0).tag, ENEMY_TAG);
}

/* The sensors are 1 px wide, 2 px apart, and added in a shuffled order. The body covers 40 at once. */
PLAIN_TEST(a_body_in_many_sensors_enters_and_leaves_each_once_and_in_order) {
    enum { count = 60, shuffle = 37 /* has no factor in common with it */, ticks = 8 };
    plat_id sensors[count];
    for (int i = 0; i < count; i++) {
        const int place = i * shuffle % count;
        sensors[place] = add_sensor(2 * place, 0, 1, 8);
    }
    set_velocity(add_body(rect(-81, 0, 80, 8), weightless()), per_tick(30), 0);
    step(ticks);
    int enters = 0;
    int exits = 0;
    for (int i = 0; i < event_count(); i++) {
        int *seen = event_at(i).type == PLAT_EVENT_ENTER ? &enters : &exits;
        assert_true(*seen < count);
        assert_int_equal(event_at(i).other, sensors[*seen]);
        (*seen)++;
    }
    assert_int_equal(enters, count);
    assert_int_equal(exits, count);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(two_sensors_crossed_in_one_tick_are_reported_in_the_order_met),
        scene_test(however_a_body_comes_to_be_outside_a_sensor_it_gets_exactly_one_exit),
        scene_test(a_teleport_does_not_touch_the_sensors_on_the_way),
        scene_test(touching_a_sensor_is_not_entering_it),
        scene_test(a_sensor_behind_a_wall_is_not_entered),
        scene_test(a_sensor_outside_the_mask_is_not_entered),
        scene_test(a_circle_sensor_is_round),
        scene_test(a_polygon_sensor_has_its_own_outline),
        scene_test(a_fast_box_or_ball_enters_and_exits_each_kind_of_sensor),
        scene_test(a_ball_senses_as_a_circle),
        scene_test(rising_lava_reaches_a_still_body_on_time),
        scene_test(a_fast_sensor_does_not_pass_a_body_unseen),
        scene_test(a_sensor_that_keeps_pace_with_a_body_is_never_entered),
        scene_test(a_carried_body_meets_the_sensors_on_its_way),
        scene_test(a_fast_runner_meets_a_sensor_on_a_hilltop_and_none_inside_the_hill),
        scene_test(each_sensor_tile_has_its_own_events_which_name_its_cell),
        scene_test(a_coin_tile_that_is_taken_gives_its_exit_with_its_old_tag),
        scene_test(the_event_array_stays_as_it_is_while_things_are_removed),
        scene_test(an_overlap_with_a_reported_body_gives_the_face_that_it_was_entered_by),
        scene_test(two_fast_bodies_that_swap_places_meet),
        scene_test(removing_a_stomped_enemy_gives_its_exit),
        scene_test(a_sensor_that_rides_with_a_body_on_a_mover_is_entered_once),
        scene_test(a_body_that_grows_into_a_sensor_enters_it_and_exits_on_shrinking),
        scene_test(a_ball_that_bounces_in_and_out_of_a_sensor_within_a_tick_is_seen),
        scene_test(a_stomp_that_ends_on_a_solid_enemy_is_a_landing_that_names_it),
        scene_test(a_body_in_many_sensors_enters_and_leaves_each_once_and_in_order),
    };
    return run_suite("sensors", tests);
}
