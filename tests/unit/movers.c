/* Shapes that move: carrying, pushing and crushing. Also conveyors and springs. */
#include "scene/scene.h"

static void assert_rides(plat_id rider, plat_id mover, int ticks) {
    plat_vec offset = vec(left_of(rider) - left_of(mover), feet_of(rider) - head_of(mover));
    for (int tick = 0; tick < ticks; tick++) {
        step(1);
        assert_at(left_of(rider) - left_of(mover), offset.x);
        assert_at(feet_of(rider) - head_of(mover), offset.y);
        assert_true(status_of(rider).grounded);
    }
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_rider_astride_two_movers_is_carried_once_with_no_lag) {
    plat_id movers[] = {add_block(0, 160, 32, 16), add_block(32, 160, 32, 16)};
    plat_id player = stand_player(26, 160, bare());
    for (int i = 0; i < 2; i++) set_velocity(movers[i], per_tick(1.5), per_tick(-2));
    assert_rides(player, movers[0], 40);
    for (int i = 0; i < 2; i++) set_velocity(movers[i], per_tick(-3), per_tick(4));
    assert_rides(player, movers[0], 20);
    assert_rect(rect_of(player), 26, 144, 12, 16);
    assert_vec(velocity_of(player), 0, 0, 0);
}

FORM_TEST(every_kind_of_shape_carries_its_rider_in_every_direction_at_any_speed) {
    for (int kind = 0; kind < 3; kind++) {
        restart();
        plat_id mover = kind == 0   ? add_block(0, 160, 64, 16)
                        : kind == 1 ? add_one_way(0, 160, 64)
                                    : add_ramp(0, 176, 64, 144);
        plat_id player = stand_player(20, 160, bare());
        for (int turn = 0; turn < 24; turn++) {
            double speed = turn < 8 ? 0.3 : turn < 16 ? 5 : 70;
            set_velocity(mover, per_tick(speed * cos(turn * 135 * DEGREE)), per_tick(speed * sin(turn * 135 * DEGREE)));
            assert_rides(player, mover, 3);
        }
    }
}

FORM_TEST(plat_move_to_arrives_in_the_next_tick_and_then_rests) {
    plat_id mover = add_block(0, 160, 64, 16), player = stand_player(20, 160, bare());
    move_to(mover, 7.25, 150);
    assert_rect(rect_of(mover), 0, 160, 64, 16);
    assert_vec(velocity_of(mover), per_tick(7.25), per_tick(-10), 0.01 * form.tick_rate);
    assert_rides(player, mover, 1);
    assert_rect(rect_of(mover), 7.25, 150, 64, 16);
    assert_rides(player, mover, 3);
    assert_rect(rect_of(mover), 7.25, 150, 64, 16);
}

FORM_TEST(a_teleported_shape_leaves_its_rider_behind) {
    plat_id block = add_block(0, 160, 64, 16), player = stand_player(20, 160, bare());
    teleport(block, 200, 160);
    play(0.2);
    assert_rect(rect_of(player), 20, 144 + drop_in(0.2), 12, 16);
}

FORM_TEST(a_lift_rising_through_the_floor_takes_a_body_that_is_half_on_it) {
    add_block(-64, FLOOR, 64, 16);
    plat_id lift = add_block(0, FLOOR + 10, 32, 16), player = stand_player(-8, FLOOR, bare());
    set_velocity(lift, 0, per_tick(-1.5));
    step(20);
    assert_rect(rect_of(player), -8, 124, 12, 16);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_lift_sinking_through_the_floor_leaves_a_body_that_is_half_on_it) {
    plat_id floor = add_block(-64, FLOOR, 64, 16), lift = add_block(0, FLOOR - 10, 32, 16);
    plat_id player = stand_player(-4, FLOOR - 10, bare());
    set_velocity(lift, 0, per_tick(1.5));
    step(20);
    assert_rect(rect_of(player), -4, 144, 12, 16);
    assert_int_equal(status_of(player).ground, floor);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_body_pushed_toward_a_ramp_goes_up_it) {
    add_floor();
    add_ramp(64, 160, 192, 96);
    plat_id pusher = add_block(0, 64, 16, 96), player = stand_player(30, FLOOR, bare());
    set_velocity(pusher, per_tick(2), 0);
    step(50);
    assert_rect(rect_of(player), 116, 112, 12, 16);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_thin_mover_never_passes_through_a_body_in_any_direction) {
    const plat_vec ways[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (int i = 0; i < COUNT(ways); i++) {
        restart();
        plat_vec way = ways[i];
        double w = way.x != 0 ? 1 : 32, h = way.x != 0 ? 32 : 1;
        plat_id body = add_body(rect(-4, -4, 8, 8), weightless());
        set_velocity(add_block(-50 * way.x - w / 2, -50 * way.y - h / 2, w, h), per_tick(300 * way.x),
                     per_tick(300 * way.y));
        step(1);
        assert_rect(rect_of(body), 254.5 * way.x - 4, 254.5 * way.y - 4, 8, 8);
    }
}

FORM_TEST(a_blocked_sideways_carry_slips_and_does_not_crush) {
    add_block(64, 96, 16, 60);
    plat_id mover = add_block(-128, 160, 192, 16), player = stand_player(40, 160, bare());
    set_velocity(mover, 60, 0);
    play(1);
    assert_rect(rect_of(player), 52, 144, 12, 16);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_press_crushes_on_the_first_tick_with_no_room_and_keeps_its_path) {
    add_floor();
    plat_id press = add_box(rect(0, 102, 64, 32), surface_of(PLAT_SOLID, 9)), player = stand_player(26, FLOOR, bare());
    set_velocity(press, 0, per_tick(1));
    step(10);
    assert_false(status_of(player).crushed);
    assert_int_equal(event_count(), 0);
    step(1);
    assert_event(0, PLAT_EVENT_CRUSH, press);
    assert_true(event_at(0).body == player && event_at(0).tag == 9);
    for (int tick = 12; tick <= 24; tick++) {
        step(1);
        assert_true(status_of(player).crushed);
        assert_rect(rect_of(player), 26, 144, 12, 16);
        assert_at(feet_of(press), 134 + tick);
    }
    assert_int_equal(count_of(PLAT_EVENT_CRUSH), 1);
}

FORM_TEST(a_crushed_body_is_free_again_when_the_mover_has_gone) {
    add_floor();
    plat_id press = add_block(0, 102, 64, 32), player = stand_player(26, FLOOR, bare());
    set_velocity(press, 0, per_tick(1));
    step(15);
    set_velocity(press, 0, per_tick(-1));
    step(15);
    assert_false(status_of(player).crushed || status_of(player).stuck);
    assert_rect(rect_of(player), 26, 144, 12, 16);
}

FORM_TEST(a_push_into_a_wall_or_a_lift_into_a_ceiling_crushes_at_the_surface) {
    add_floor();
    add_block(100, 96, 16, 64);
    add_block(200, 44, 64, 16);
    plat_id ram = add_block(40, 128, 32, 32), lift = add_block(200, 90, 64, 16);
    plat_id pushed = stand_player(80, FLOOR, bare()), lifted = stand_player(220, 90, bare());
    set_velocity(ram, per_tick(3), 0);
    set_velocity(lift, 0, per_tick(-3));
    step(7);
    assert_rect(rect_of(pushed), 88, 144, 12, 16);
    assert_rect(rect_of(lifted), 220, 60, 12, 16);
    assert_int_equal(count_of(PLAT_EVENT_CRUSH), 2);
    assert_true(status_of(pushed).crushed && status_of(lifted).crushed);
    assert_int_equal(last_event(PLAT_EVENT_CRUSH).other, ram);
}

FORM_TEST(a_lift_that_crushes_for_a_tick_and_backs_off_still_has_its_rider) {
    add_block(0, 44, 64, 16);
    plat_id lift = add_block(0, 90, 64, 16), player = stand_player(20, 90, bare());
    set_velocity(lift, 0, per_tick(-3));
    step(5);
    assert_true(status_of(player).crushed);
    set_velocity(lift, 0, per_tick(0.25));
    step(20);
    set_velocity(lift, 0, 0);
    play(0.5);
    assert_false(status_of(player).crushed);
    assert_rect(rect_of(player), 20, 64, 12, 16);
}

FORM_TEST(two_movers_that_close_on_a_body_crush_it) {
    plat_id body = add_body(rect(0, 0, 12, 16), weightless());
    set_velocity(add_block(-42, -8, 32, 32), per_tick(1), 0);
    set_velocity(add_block(22, -8, 32, 32), per_tick(-1), 0);
    step(10);
    assert_false(status_of(body).crushed);
    step(1);
    assert_true(status_of(body).crushed);
    assert_near(left_of(body), 0, 1.02);
}

FORM_TEST(a_moving_room_that_fits_exactly_does_not_crush) {
    plat_id room[] = {add_block(0, 128, 64, 16), add_block(0, 160, 64, 16)};
    plat_id player = stand_player(26, 160, bare());
    for (int way = -1; way <= 1; way += 2) {
        for (int i = 0; i < 2; i++) set_velocity(room[i], per_tick(1), per_tick(2 * way));
        assert_rides(player, room[1], 10);
    }
}

FORM_TEST(a_lift_that_stops_or_reverses_does_not_throw_its_rider) {
    plat_tuning tuning = preset(PLAT_STYLE_CLASSIC);
    tuning.inherit = 1;
    plat_id lift = add_block(0, 160, 64, 16), player = stand_player(20, 160, tuning);
    const double speeds[] = {-600, 600, -600, 0};
    for (int i = 0; i < COUNT(speeds); i++) {
        set_velocity(lift, 0, speeds[i]);
        assert_rides(player, lift, 5);
    }
}

static plat_tuning inheriting(float share) {
    plat_tuning tuning = bare();
    tuning.inherit = share;
    tuning.air_brake = tuning.air_decay = 0;
    return tuning;
}

FORM_TEST(a_jump_takes_along_its_share_of_the_movers_velocity) {
    for (int halves = 0; halves <= 2; halves++) {
        restart();
        plat_id mover = add_block(0, 160, 64, 16), player = stand_player(20, 160, inheriting((float)halves / 2));
        set_velocity(mover, 90, -60);
        step(3);
        hold(player, 0, JUMP);
        step(1);
        assert_vec(velocity_of(player), 45 * halves, -JUMP_SPEED - 30 * halves + GRAVITY * tick_time(), 0.3);
    }
}

static plat_id add_conveyor(float speed) {
    plat_surface belt = surface_of(PLAT_SOLID, 0);
    belt.conveyor = speed;
    return add_floor_of(belt);
}

FORM_TEST(a_conveyor_carries_what_stands_on_it_and_adds_to_a_run) {
    plat_id belt = add_conveyor(50), crate = add_crate(-200, FLOOR);
    plat_id idle = add_player(0, FLOOR, bare()), runner = add_player(200, FLOOR, bare());
    step(1);
    double idle_start = left_of(idle), runner_start = left_of(runner), crate_start = left_of(crate);
    hold(runner, -1, 0);
    play(1);
    assert_at(left_of(idle), idle_start + 50);
    assert_at(left_of(crate), crate_start + 50);
    assert_at(left_of(runner), runner_start + 50 - RUN_SPEED);
    assert_at(left_of(belt), -1024);
}

FORM_TEST(a_conveyor_holds_a_body_against_a_wall_without_crushing_it) {
    add_conveyor(-80);
    add_block(-16, 96, 16, 64);
    plat_id player = stand_player(20, FLOOR, bare());
    play(1);
    assert_rect(rect_of(player), 0, 144, 12, 16);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_jump_can_inherit_a_conveyors_speed) {
    add_conveyor(50);
    plat_id player = stand_player(0, FLOOR, inheriting(1));
    hold(player, 0, JUMP);
    play(0.2);
    assert_near(velocity_of(player).x, 50, 0.01);
}

FORM_TEST(a_launch_is_not_cut_short_by_letting_go_of_jump) {
    add_floor();
    plat_tuning tuning = bare();
    tuning.jump_cut = 1;
    plat_id player = stand_player(0, FLOOR, tuning);
    hold(player, 0, JUMP);
    step(1);
    launch(player, 0, -600);
    hold(player, 0, 0);
    assert_rises(player, 600.0 * 600 / (2 * GRAVITY));
}

FORM_TEST(a_launch_from_the_ground_leaves_no_coyote_jump_and_refills_air_jumps) {
    add_floor();
    plat_tuning tuning = bare();
    tuning.coyote_time = 0.3f;
    tuning.air_jumps = 1;
    plat_id player = stand_player(0, FLOOR, tuning);
    launch(player, 0, -600);
    step(2);
    hold(player, 0, JUMP);
    step(1);
    assert_true(count_of(PLAT_EVENT_JUMP) == 0 && character_of(player).air_jumps == 0);
    launch(player, 0, -600);
    assert_int_equal(character_of(player).air_jumps, 1);
}

FORM_TEST(a_springy_surface_gives_back_its_share_of_the_impact_uncut) {
    plat_surface spring = surface_of(PLAT_SOLID, 0);
    spring.bounce = 1.5f;
    add_floor_of(spring);
    plat_tuning tuning = bare();
    tuning.jump_cut = 1;
    plat_id player = add_player(0, FLOOR - 40, tuning);
    play(0.3);
    assert_int_equal(count_of(PLAT_EVENT_LAND), 1);
    rise_to_peak(player);
    assert_near(FLOOR - feet_of(player), 40 * 1.5 * 1.5, drop_in(tick_time()) + 0.1);
}

FORM_TEST(removing_one_mover_drops_its_rider_and_leaves_the_others_moving) {
    plat_id movers[3];
    for (int i = 0; i < COUNT(movers); i++) movers[i] = add_block(100.0 * i, 160, 32, 16);
    plat_id player = stand_player(110, 160, bare());
    for (int i = 0; i < COUNT(movers); i++) set_velocity(movers[i], 0, -50);
    play(0.2);
    plat_remove(world, movers[1]);
    play(0.2);
    assert_at(feet_of(player), 150 + drop_in(0.2));
    assert_at(head_of(movers[0]), 140);
    assert_at(head_of(movers[2]), 140);
}

FORM_TEST(a_jump_that_inherits_lands_on_the_same_spot_and_rides_on) {
    plat_tuning tuning = bare();
    tuning.inherit = 1;
    plat_id mover = add_block(0, 160, 32, 16), player = stand_player(10, 160, tuning);
    set_velocity(mover, 150, 0);
    step(2);
    hold(player, 0, JUMP);
    step_until_grounded(player);
    assert_near(left_of(player) - left_of(mover), 10, 0.1);
    forget_events();
    assert_rides(player, mover, 5);
}

FORM_TEST(a_sinking_ceiling_bumps_a_rising_head_and_does_not_crush) {
    add_floor();
    plat_id press = add_block(-32, 64, 64, 16), player = stand_player(0, FLOOR, bare());
    set_velocity(press, 0, 100);
    hold(player, 0, JUMP);
    play(0.5);
    assert_int_equal(count_of(PLAT_EVENT_HEAD_BUMP), 1);
    assert_int_equal(last_event(PLAT_EVENT_HEAD_BUMP).other, press);
    assert_int_equal(count_of(PLAT_EVENT_CRUSH), 0);
    assert_at(feet_of(player), FLOOR);
}

FORM_TEST(a_run_against_a_pusher_is_pushed_back_at_the_pushers_speed) {
    add_floor();
    plat_id pusher = add_block(12, 128, 16, 32), player = stand_player(0, FLOOR, bare());
    set_velocity(pusher, -50, 0);
    hold(player, 1, 0);
    play(1);
    assert_rect(rect_of(player), -50, 144, 12, 16);
    assert_true(status_of(player).wall_right);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_run_with_a_pusher_behind_is_no_faster_than_the_faster_of_the_two) {
    add_floor();
    plat_id pusher = add_block(-16, 128, 16, 32), player = stand_player(0, FLOOR, bare());
    set_velocity(pusher, 200, 0);
    hold(player, 1, 0);
    play(0.5);
    assert_between(left_of(player), 100 - tolerance(), 100 + RUN_SPEED * tick_time() + tolerance());
}

FORM_TEST(a_run_from_the_floor_onto_a_level_mover_and_off_again_never_leaves_the_ground) {
    add_block(-64, FLOOR, 96, 16);
    add_block(64, FLOOR, 256, 16);
    plat_id mover = add_block(0, FLOOR, 128, 16), player = stand_player(-30, FLOOR, bare());
    set_velocity(mover, -20, 0);
    hold(player, 1, 0);
    play(1.5);
    assert_between(left_of(player), -30 + 100 * 1.5, -30 + RUN_SPEED * 1.5);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_sideways_mover_carries_its_rider_up_a_still_ramp_and_slides_away_under_it) {
    add_ramp(64, 160, 192, 96);
    plat_id mover = add_block(0, 160, 64, 16), player = stand_player(40, 160, bare());
    set_velocity(mover, 60, 0);
    play(1);
    assert_true(left_of(player) >= 52 - tolerance() && status_of(player).grounded);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_ramp_that_slides_along_the_floor_scoops_a_body_up) {
    add_floor();
    plat_id wedge = add_ramp(32, 160, 160, 96), player = stand_player(0, FLOOR, bare());
    set_velocity(wedge, -60, 0);
    play(1);
    assert_int_equal(status_of(player).ground, wedge);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_buffered_jump_does_not_rob_a_spring_of_its_height) {
    plat_surface spring = surface_of(PLAT_SOLID, 0);
    spring.bounce = 2;
    add_floor_of(spring);
    plat_id player = add_player(0, FLOOR - 40, preset(PLAT_STYLE_CLASSIC));
    while (feet_of(player) < FLOOR - 20) step(1);
    hold(player, 0, JUMP);
    play(0.2);
    rise_to_peak(player);
    assert_true(FLOOR - feet_of(player) > 40 * 2 * 2 - 5);
}

FORM_TEST(a_body_that_is_moved_off_a_movers_front_is_pushed_on_by_it_unless_it_has_risen) {
    for (int rise = 0; rise <= 2; rise += 2) {
        restart();
        const plat_id mover = add_block(0, 160, 32, 16);
        set_velocity(mover, per_tick(4), 0);
        plat_body_def def = plat_default_body();
        def.manual = true;
        const plat_id body = add_body(rect(24, 144, 12, 16), def);
        assert_false(move_by(body, 9, 0).grounded);
        move_by(body, 0, -rise);
        step(2);
        assert_at(left_of(body), rise ? 24 + 9 : 32 + 2 * 4);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(a_rider_astride_two_movers_is_carried_once_with_no_lag),
        scene_test(every_kind_of_shape_carries_its_rider_in_every_direction_at_any_speed),
        scene_test(plat_move_to_arrives_in_the_next_tick_and_then_rests),
        scene_test(a_teleported_shape_leaves_its_rider_behind),
        scene_test(a_lift_rising_through_the_floor_takes_a_body_that_is_half_on_it),
        scene_test(a_lift_sinking_through_the_floor_leaves_a_body_that_is_half_on_it),
        scene_test(a_body_pushed_toward_a_ramp_goes_up_it),
        scene_test(a_thin_mover_never_passes_through_a_body_in_any_direction),
        scene_test(a_blocked_sideways_carry_slips_and_does_not_crush),
        scene_test(a_press_crushes_on_the_first_tick_with_no_room_and_keeps_its_path),
        scene_test(a_crushed_body_is_free_again_when_the_mover_has_gone),
        scene_test(a_push_into_a_wall_or_a_lift_into_a_ceiling_crushes_at_the_surface),
        scene_test(a_lift_that_crushes_for_a_tick_and_backs_off_still_has_its_rider),
        scene_test(two_movers_that_close_on_a_body_crush_it),
        scene_test(a_moving_room_that_fits_exactly_does_not_crush),
        scene_test(a_lift_that_stops_or_reverses_does_not_throw_its_rider),
        scene_test(a_jump_takes_along_its_share_of_the_movers_velocity),
        scene_test(a_conveyor_carries_what_stands_on_it_and_adds_to_a_run),
        scene_test(a_conveyor_holds_a_body_against_a_wall_without_crushing_it),
        scene_test(a_jump_can_inherit_a_conveyors_speed),
        scene_test(a_launch_is_not_cut_short_by_letting_go_of_jump),
        scene_test(a_launch_from_the_ground_leaves_no_coyote_jump_and_refills_air_jumps),
        scene_test(a_springy_surface_gives_back_its_share_of_the_impact_uncut),
        scene_test(removing_one_mover_drops_its_rider_and_leaves_the_others_moving),
        scene_test(a_jump_that_inherits_lands_on_the_same_spot_and_rides_on),
        scene_test(a_sinking_ceiling_bumps_a_rising_head_and_does_not_crush),
        scene_test(a_run_against_a_pusher_is_pushed_back_at_the_pushers_speed),
        scene_test(a_run_with_a_pusher_behind_is_no_faster_than_the_faster_of_the_two),
        scene_test(a_run_from_the_floor_onto_a_level_mover_and_off_again_never_leaves_the_ground),
        scene_test(a_sideways_mover_carries_its_rider_up_a_still_ramp_and_slides_away_under_it),
        scene_test(a_ramp_that_slides_along_the_floor_scoops_a_body_up),
        scene_test(a_buffered_jump_does_not_rob_a_spring_of_its_height),
        scene_test(a_body_that_is_moved_off_a_movers_front_is_pushed_on_by_it_unless_it_has_risen),
    };
    return run_suite("movers", tests);
}
