/* Solid bodies: standing on them, pushing them, stacking them and carrying them. */
#include "scene/scene.h"

enum { STACK = 10 };

static void assert_stack(const plat_id *crates, int count, double left, double feet) {
    for (int i = 0; i < count; i++) {
        assert_rect(rect_of(crates[i]), left, feet - 16.0 * (i + 1), 16, 16);
        assert_true(status_of(crates[i]).grounded);
        assert_false(status_of(crates[i]).crushed);
    }
}

/* Results must not depend on which crate was made first. */
static void add_stack(plat_id *crates, int count, double gap, bool top_first) {
    for (int made = 0; made < count; made++) {
        int i = top_first ? count - 1 - made : made;
        crates[i] = add_crate(0, FLOOR - (16 + gap) * i);
    }
}

FORM_TEST(ten_dropped_crates_stack_and_hold_still) {
    for (int top_first = 0; top_first < 2; top_first++) {
        plat_id crates[STACK];
        restart();
        add_floor();
        add_stack(crates, STACK, 3, top_first);
        play(0.5);
        forget_events();
        for (int tick = 0; tick < 30; tick++) {
            step(1);
            assert_stack(crates, STACK, 0, FLOOR);
        }
        assert_int_equal(event_count(), 0);
    }
}

FORM_TEST(a_mover_carries_a_whole_stack_with_no_lag) {
    const plat_vec moves[] = {{1.5f, -2}, {-3, 4}, {0, -20}, {20, 20}};
    for (int top_first = 0; top_first < 2; top_first++) {
        plat_id crates[4];
        restart();
        plat_id lift = add_block(0, FLOOR, 32, 16);
        add_stack(crates, COUNT(crates), 0, top_first);
        step(1);
        for (int tick = 0; tick < 5 * COUNT(moves); tick++) {
            set_velocity(lift, per_tick(moves[tick / 5].x), per_tick(moves[tick / 5].y));
            step(1);
            assert_stack(crates, COUNT(crates), left_of(lift), head_of(lift));
        }
    }
}

FORM_TEST(a_stack_falls_when_its_lowest_crate_is_removed) {
    plat_id crates[3];
    add_floor();
    add_stack(crates, COUNT(crates), 0, false);
    step(1);
    plat_remove(world, crates[0]);
    play(0.5);
    assert_stack(crates + 1, 2, 0, FLOOR);
}

FORM_TEST(a_character_lands_on_a_crate_and_jumps_off_it) {
    add_floor();
    plat_id crate = add_crate(0, FLOOR), player = add_player(2, 100, bare());
    step_until_grounded(player);
    assert_at(feet_of(player), 144);
    assert_int_equal(status_of(player).ground, crate);
    hold(player, 0, JUMP);
    assert_rises(player, JUMP_HEIGHT);
    assert_stack(&crate, 1, 0, FLOOR);
}

static plat_id push_from_the_left(double seconds) {
    plat_id player = stand_player(-12, FLOOR, bare());
    hold(player, 1, 0);
    play(seconds);
    return player;
}

FORM_TEST(a_pushed_crate_stays_against_the_pusher_and_stops_with_it) {
    add_floor();
    plat_id crate = add_crate(0, FLOOR), player = push_from_the_left(0.5);
    double pushed_to = left_of(crate);
    assert_between(pushed_to, 15, RUN_SPEED * 0.5 + 0.02);
    assert_at(left_of(player) + 12, pushed_to);
    hold(player, -1, 0);
    play(0.5);
    assert_at(left_of(crate), pushed_to);
}

FORM_TEST(a_row_of_crates_is_pushed_up_to_a_wall_and_no_further) {
    add_floor();
    add_block(80, 96, 16, 64);
    plat_id near = add_crate(0, FLOOR), far = add_crate(24, FLOOR), player = push_from_the_left(3);
    assert_at(left_of(far), 64);
    assert_at(left_of(near), 48);
    assert_at(left_of(player), 36);
    assert_true(status_of(player).wall_right);
    assert_int_equal(count_of(PLAT_EVENT_CRUSH), 0);
}

FORM_TEST(a_pushed_crate_takes_along_what_stands_on_it) {
    plat_id crates[3];
    add_floor();
    add_stack(crates, COUNT(crates), 0, true);
    push_from_the_left(0.5);
    assert_true(left_of(crates[0]) > 15);
    assert_stack(crates, COUNT(crates), left_of(crates[0]), FLOOR);
}

FORM_TEST(a_crate_is_pushed_up_a_slope) {
    add_floor();
    add_ramp(32, 160, 544, 32);
    plat_id crate = add_crate(0, FLOOR);
    push_from_the_left(2);
    assert_true(left_of(crate) > 48);
    assert_at(feet_of(crate), FLOOR - (left_of(crate) + 16 - 32) / 4);
}

FORM_TEST(a_crate_pushed_off_a_ledge_falls) {
    add_block(-32, FLOOR, 48, 16);
    add_block(0, 200, 512, 16);
    plat_id crate = add_crate(0, FLOOR);
    push_from_the_left(1.5);
    assert_at(feet_of(crate), 200);
}

FORM_TEST(a_solid_body_that_is_not_pushable_is_a_wall) {
    add_floor();
    plat_body_def def = plat_default_body();
    def.solid = true;
    def.tag = 4;
    plat_id statue = add_body(rect(0, 144, 16, 16), def), player = push_from_the_left(0.5);
    assert_at(left_of(statue), 0);
    assert_at(left_of(player), -12);
    assert_true(status_of(player).wall == statue && status_of(player).wall_tag == 4);
}

FORM_TEST(a_body_passes_through_a_crate_that_is_not_in_its_mask) {
    add_floor();
    plat_body_def crate_def = plat_default_body(), ghost_def = plat_default_body();
    crate_def.solid = crate_def.pushable = true;
    crate_def.layers = 2;
    ghost_def.mask = 1;
    plat_id crate = add_body(rect(20, 144, 16, 16), crate_def);
    plat_id ghost = add_character(rect(0, 144, 12, 16), ghost_def, bare());
    hold(ghost, 1, 0);
    play(0.5);
    assert_at(left_of(ghost), 60);
    assert_at(left_of(crate), 20);
}

FORM_TEST(a_solid_character_carries_its_rider) {
    add_floor();
    plat_body_def def = plat_default_body();
    def.solid = true;
    plat_id rider = add_player(2, 144, bare()), mount = add_character(rect(0, 144, 16, 16), def, bare());
    step(1);
    hold(mount, 1, 0);
    play(0.5);
    assert_at(left_of(mount), 60);
    assert_rect(rect_of(rider), 62, 128, 12, 16);
}

FORM_TEST(a_falling_crate_never_ends_inside_a_character) {
    add_floor();
    plat_id player = stand_player(2, FLOOR, bare()), crate = add_crate(0, 60);
    play(1);
    assert_rect(rect_of(player), 2, 144, 12, 16);
    assert_at(feet_of(crate), 144);
}

FORM_TEST(a_mover_pushes_a_crate_and_the_character_behind_it) {
    add_floor();
    plat_id ram = add_block(-32, 128, 32, 32), crate = add_crate(4, FLOOR), player = stand_player(24, FLOOR, bare());
    set_velocity(ram, per_tick(3), 0);
    step(20);
    assert_at(left_of(crate), 60);
    assert_at(left_of(player), 76);
    assert_int_equal(count_of(PLAT_EVENT_CRUSH), 0);
}

FORM_TEST(a_press_on_a_stack_reports_a_crush_and_the_stack_holds_still) {
    plat_id crates[3];
    add_floor();
    add_stack(crates, COUNT(crates), 0, false);
    plat_id press = add_block(-16, 70, 48, 32);
    set_velocity(press, 0, per_tick(1));
    step(15);
    for (int i = 0; i < COUNT(crates); i++) assert_rect(rect_of(crates[i]), 0, 144 - 16.0 * i, 16, 16);
    assert_true(status_of(crates[2]).crushed);
    assert_int_equal(last_event(PLAT_EVENT_CRUSH).other, press);
}

FORM_TEST(a_stack_that_falls_up_is_carried_by_its_ceiling) {
    plat_id ceiling = add_block(0, -16, 32, 16), crates[3];
    for (int i = 0; i < COUNT(crates); i++) {
        crates[i] = add_crate(0, 16.0 * (i + 1));
        plat_set_gravity_scale(world, crates[i], -1);
    }
    step(1);
    set_velocity(ceiling, 30, 50);
    play(1);
    for (int i = 0; i < COUNT(crates); i++) assert_rect(rect_of(crates[i]), 30, 50 + 16 * i, 16, 16);
}

FORM_TEST(a_stack_falls_as_one_and_lands_as_one) {
    for (int top_first = 0; top_first < 2; top_first++) {
        plat_id crates[3];
        restart();
        plat_id shelf = add_block(0, FLOOR, 16, 16);
        add_block(0, FLOOR + 200, 16, 16);
        add_stack(crates, COUNT(crates), 0, top_first);
        step(1);
        plat_remove(world, shelf);
        play(0.4);
        for (int i = 0; i < COUNT(crates); i++) assert_at(feet_of(crates[i]), FLOOR + drop_in(0.4) - 16 * i);
        play(0.2);
        assert_stack(crates, COUNT(crates), 0, FLOOR + 200);
    }
}

FORM_TEST(a_low_ceiling_wipes_the_top_off_a_pushed_stack) {
    plat_id crates[2];
    add_floor();
    add_block(32, 112, 256, 32);
    add_stack(crates, COUNT(crates), 0, false);
    push_from_the_left(1.5);
    assert_at(left_of(crates[0]), 180);
    assert_rect(rect_of(crates[1]), 16, 144, 16, 16);
}

FORM_TEST(a_crate_pushed_from_both_sides_stays_between_the_pushers) {
    add_floor();
    plat_id crate = add_crate(0, FLOOR), other = stand_player(16, FLOOR, bare());
    hold(other, -1, 0);
    plat_id player = push_from_the_left(1);
    assert_at(left_of(player) + 12, left_of(crate));
    assert_at(left_of(other), left_of(crate) + 16);
    assert_near(left_of(crate), 0, 2 * RUN_SPEED * tick_time() + 0.02);
}

FORM_TEST(a_crate_is_pushed_down_a_slope_without_leaving_it) {
    add_ground((plat_vec[]){{-32, 160}, {32, 160}, {288, 288}}, 3, surface_of(PLAT_SOLID, 0));
    plat_id crate = add_crate(0, FLOOR);
    push_from_the_left(1);
    assert_rect(rect_of(crate), 120, 188, 16, 16);
    assert_int_equal(event_count(), 0);
}

FORM_TEST(a_conveyor_queues_crates_against_a_wall) {
    plat_surface belt = surface_of(PLAT_SOLID, 0);
    belt.conveyor = 100;
    add_floor_of(belt);
    add_block(96, 96, 16, 64);
    plat_id crates[] = {add_crate(0, FLOOR), add_crate(40, FLOOR), add_crate(16, FLOOR)};
    play(0.2);
    assert_near(left_of(crates[0]), 20, 101 * tick_time());
    assert_at(left_of(crates[2]), left_of(crates[0]) + 16);
    assert_at(left_of(crates[1]), left_of(crates[0]) + 40);
    play(1);
    assert_at(left_of(crates[0]), 48);
    assert_int_equal(count_of(PLAT_EVENT_CRUSH), 0);
}

FORM_TEST(a_crate_on_a_characters_head_rides_along) {
    add_floor();
    plat_id player = stand_player(2, FLOOR, bare()), crate = add_crate(0, 144);
    step(1);
    hold(player, 1, 0);
    play(1);
    assert_at(left_of(player), 2 + RUN_SPEED);
    assert_rect(rect_of(crate), RUN_SPEED, 128, 16, 16);
}

FORM_TEST(a_crate_that_is_made_or_teleported_onto_a_body_never_overlaps_it) {
    add_floor();
    plat_id player = stand_player(2, FLOOR, bare()), crate = add_crate(10, FLOOR);
    step(1);
    assert_true(left_of(player) + 12 <= left_of(crate) + tolerance());
    teleport(crate, left_of(player) + 8, 144);
    assert_true(left_of(player) + 12 <= left_of(crate) + tolerance());
}

FORM_TEST(a_body_that_stops_being_solid_drops_its_rider_even_if_the_same_def_moves_it) {
    plat_surface ignored = surface_of(PLAT_SOLID, 0);
    ignored.layers = 2;
    add_box(rect(26, -32, 32, 64), ignored);
    plat_body_def def = weightless();
    def.solid = true;
    def.mask = 1;
    plat_id raft = add_body(rect(0, 0, 32, 16), def);
    plat_body_def riding = plat_default_body();
    riding.mask = 1;
    plat_id rider = add_body(rect(30, -8, 8, 8), riding);
    assert_int_equal(status_of(rider).ground, raft);
    def.solid = false;
    def.mask = 3;
    assert_true(plat_set_body_def(world, raft, &def));
    assert_at(left_of(raft), 26 - 32);
    assert_false(status_of(rider).grounded);
}

PLAIN_TEST(a_crate_falls_at_once_when_the_head_under_it_ducks_and_walks_on) {
    add_floor();
    plat_tuning tuning = bare();
    tuning.crouch_height = 14;
    tuning.crouch_speed = 60;
    const plat_id player = add_player(0, FLOOR, tuning);
    const plat_id crate = add_crate(0, FLOOR - 16);
    step(5);
    hold(player, 1, DOWN);
    step(1);
    assert_at(feet_of(crate), FLOOR - 16 + drop_in(tick_time()));
}

FORM_TEST(a_crate_that_shrinks_pushes_a_body_that_has_walked_off_it_with_its_new_front) {
    set_velocity(add_block(-32, FLOOR, 96, 16), per_tick(4), 0);
    const plat_id crate = add_crate(0, FLOOR);
    plat_body_def def = plat_default_body();
    def.manual = true;
    const plat_id body = add_body(rect(8, FLOOR - 32, 12, 16), def);
    assert_false(move_by(body, 9, 0).grounded);
    assert_true(plat_resize(world, crate, vec(length_in(8), length_in(16))));
    step(1);
    assert_at(left_of(body), 8 + 9);
    step(2);
    assert_at(left_of(body), 12 + 3 * 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(ten_dropped_crates_stack_and_hold_still),
        scene_test(a_mover_carries_a_whole_stack_with_no_lag),
        scene_test(a_stack_falls_when_its_lowest_crate_is_removed),
        scene_test(a_character_lands_on_a_crate_and_jumps_off_it),
        scene_test(a_pushed_crate_stays_against_the_pusher_and_stops_with_it),
        scene_test(a_row_of_crates_is_pushed_up_to_a_wall_and_no_further),
        scene_test(a_pushed_crate_takes_along_what_stands_on_it),
        scene_test(a_crate_is_pushed_up_a_slope),
        scene_test(a_crate_pushed_off_a_ledge_falls),
        scene_test(a_solid_body_that_is_not_pushable_is_a_wall),
        scene_test(a_body_passes_through_a_crate_that_is_not_in_its_mask),
        scene_test(a_solid_character_carries_its_rider),
        scene_test(a_falling_crate_never_ends_inside_a_character),
        scene_test(a_mover_pushes_a_crate_and_the_character_behind_it),
        scene_test(a_press_on_a_stack_reports_a_crush_and_the_stack_holds_still),
        scene_test(a_stack_that_falls_up_is_carried_by_its_ceiling),
        scene_test(a_stack_falls_as_one_and_lands_as_one),
        scene_test(a_low_ceiling_wipes_the_top_off_a_pushed_stack),
        scene_test(a_crate_pushed_from_both_sides_stays_between_the_pushers),
        scene_test(a_crate_is_pushed_down_a_slope_without_leaving_it),
        scene_test(a_conveyor_queues_crates_against_a_wall),
        scene_test(a_crate_on_a_characters_head_rides_along),
        scene_test(a_crate_falls_at_once_when_the_head_under_it_ducks_and_walks_on),
        scene_test(a_crate_that_is_made_or_teleported_onto_a_body_never_overlaps_it),
        scene_test(a_body_that_stops_being_solid_drops_its_rider_even_if_the_same_def_moves_it),
        scene_test(a_crate_that_shrinks_pushes_a_body_that_has_walked_off_it_with_its_new_front),
    };
    return run_suite("crates", tests);
}
