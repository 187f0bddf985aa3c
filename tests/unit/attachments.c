/* plat_attach, and what plat_get_carry says of any carrier. */
#include "scene/scene.h"

static plat_id add_porter(double left) {
    plat_body_def def = plat_default_body();
    def.solid = true;
    return add_character(rect(left, FLOOR - 16, 12, 16), def, bare());
}

FORM_TEST(a_mover_carries_what_is_attached_from_any_distance_until_it_lets_go) {
    plat_id hook = add_sensor(500, -300, 16, 16);
    plat_id bodies[] = {add_body(rect(0, 0, 8, 8), weightless()), add_ball(24, 4, 4, weightless())};
    for (int i = 0; i < COUNT(bodies); i++) assert_true(plat_attach(world, bodies[i], hook));
    set_velocity(hook, 60, -30);
    play(1);
    for (int i = 0; i < COUNT(bodies); i++) {
        assert_rect(rect_of(bodies[i]), 20 * i + 60, -30, 8, 8);
        assert_vec(carry_of(bodies[i]), 60, -30, 0.01);
        assert_vec(velocity_of(bodies[i]), 0, 0, 0);
        assert_true(plat_attach(world, bodies[i], 0));
    }
    play(1);
    for (int i = 0; i < COUNT(bodies); i++) assert_rect(rect_of(bodies[i]), 20 * i + 60, -30, 8, 8);
}

FORM_TEST(the_level_stops_an_attached_body) {
    add_block(32, -16, 16, 48);
    plat_id hook = add_block(0, -300, 16, 16);
    plat_id body = add_body(rect(0, 0, 8, 8), weightless());
    plat_attach(world, body, hook);
    set_velocity(hook, 60, 0);
    play(1);
    assert_at(left_of(body), 24);
    assert_false(status_of(body).crushed);
}

FORM_TEST(an_attachment_carries_in_place_of_the_ground) {
    plat_id floor = add_floor();
    plat_id hook = add_block(0, -300, 16, 16);
    plat_id player = stand_player(0, FLOOR, bare());
    plat_attach(world, player, hook);
    set_velocity(floor, -90, 0);
    set_velocity(hook, 60, 0);
    play(1);
    assert_at(left_of(player), 60);
    assert_true(status_of(player).grounded);
}

FORM_TEST(a_solid_character_runs_and_jumps_with_what_it_holds) {
    const plat_vec places[] = {{12, 146}, {-8, 146}, {2, 136}, {200, 0}};
    for (int i = 0; i < COUNT(places); i++) {
        restart();
        add_floor();
        plat_id porter = add_porter(0);
        plat_id load = add_body(rect(places[i].x, places[i].y, 8, 8), weightless());
        assert_true(plat_attach(world, load, porter));
        step(1);
        hold(porter, 1, JUMP);
        assert_rises(porter, JUMP_HEIGHT);
        const double far = left_of(porter);
        play(1);
        assert_near(left_of(porter), far + RUN_SPEED, 0.02);
        assert_near(left_of(load) - left_of(porter), places[i].x, 0.02);
        assert_at(head_of(load), places[i].y);
        assert_vec(carry_of(load), RUN_SPEED, 0, 0.5);
    }
}

PLAIN_TEST(a_launch_a_respawn_and_the_loss_of_the_carrier_each_let_go) {
    for (int way = 0; way < 4; way++) {
        restart();
        add_floor();
        plat_id porter = add_porter(0);
        plat_id load = add_body(rect(100, 0, 8, 8), weightless());
        plat_attach(world, load, porter);
        if (way == 0) launch(load, 0, 0);
        if (way == 1) plat_respawn(world, load, vec(100, 0));
        if (way == 2) plat_set_body_def(world, porter, NULL);
        if (way == 3) {
            plat_remove(world, porter);
            porter = add_porter(0); /* in the same slot */
        }
        hold(porter, 1, 0);
        step(10);
        assert_at(left_of(load), 100);
    }
}

FORM_TEST(a_character_that_lets_go_takes_along_its_share) {
    plat_tuning tuning = bare();
    tuning.inherit = 0.5f;
    plat_id hook = add_block(0, -300, 16, 16);
    plat_id player = add_character(rect(0, 0, 12, 16), weightless(), tuning);
    plat_attach(world, player, hook);
    set_velocity(hook, 120, -60);
    play(0.2);
    assert_vec(velocity_of(player), 0, 0, 0);
    plat_attach(world, player, 0);
    assert_vec(velocity_of(player), 60, -30, 0.01);
}

FORM_TEST(the_carry_adds_up_a_lift_and_its_conveyor_through_a_stack) {
    plat_surface belt = surface_of(PLAT_SOLID, 0);
    belt.conveyor = 30;
    plat_id lift = add_floor_of(belt);
    plat_id crate = add_crate(0, FLOOR);
    plat_id player = add_player(0, FLOOR - 16, bare());
    set_velocity(lift, 60, -15);
    play(0.2);
    assert_vec(carry_of(crate), 90, -15, 0.01);
    assert_vec(carry_of(player), 90, -15, 0.5);
}

PLAIN_TEST(a_carrier_must_be_a_shape_or_a_solid_box_and_make_no_ring) {
    plat_id first = add_crate(0, 0);
    plat_id second = add_crate(32, 0);
    plat_id loose = add_body(rect(64, 0, 8, 8), weightless());
    assert_refused(plat_attach, (world, first, loose), "carrier solid");
    assert_refused(plat_attach, (world, first, first), "carrier itself");
    assert_true(plat_attach(world, first, second));
    assert_refused(plat_attach, (world, second, first), "carrier attached");
    plat_remove(world, loose);
    assert_refused(plat_attach, (world, first, loose), "stale");
}

FORM_TEST(a_carrier_that_has_let_go_moves_in_a_straight_line_again) {
    plat_body_def def = weightless();
    def.solid = true;
    def.manual = true;
    plat_id carrier = add_body(rect(0, 0, 8, 8), def);
    plat_id towed = add_body(rect(-64, 0, 4, 4), weightless());
    assert_true(plat_attach(world, towed, carrier));
    assert_true(plat_attach(world, towed, 0));
    add_sensor(30, 17, 1, 1); /* the corners of the box keep within 8 px of x = y */
    move_by(carrier, 64, 64);
    step(1);
    assert_int_equal(count_of(PLAT_EVENT_ENTER), 0);
}

FORM_TEST(a_porter_carries_any_number_of_loads_and_only_its_own) {
    enum { most_loads = 6 };
    for (int count = 1; count <= most_loads; count++) {
        restart();
        add_floor();
        const plat_id porter = add_porter(0);
        const plat_id idler = add_porter(-64);
        const plat_id idlers_load = add_body(rect(-64, 100, 8, 8), weightless());
        assert_true(plat_attach(world, idlers_load, idler));
        plat_id loads[most_loads];
        for (int i = 0; i < count; i++) {
            loads[i] = add_body(rect(16 * i, 100, 8, 8), weightless());
            assert_true(plat_attach(world, loads[i], porter));
        }
        hold(porter, 1, 0);
        play(0.5);
        assert_near(left_of(porter), RUN_SPEED / 2.0, 0.02);
        for (int i = 0; i < count; i++) assert_near(left_of(loads[i]) - left_of(porter), 16 * i, 0.02);
        assert_at(left_of(idlers_load), -64);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(a_mover_carries_what_is_attached_from_any_distance_until_it_lets_go),
        scene_test(the_level_stops_an_attached_body),
        scene_test(an_attachment_carries_in_place_of_the_ground),
        scene_test(a_solid_character_runs_and_jumps_with_what_it_holds),
        scene_test(a_launch_a_respawn_and_the_loss_of_the_carrier_each_let_go),
        scene_test(a_character_that_lets_go_takes_along_its_share),
        scene_test(the_carry_adds_up_a_lift_and_its_conveyor_through_a_stack),
        scene_test(a_carrier_must_be_a_shape_or_a_solid_box_and_make_no_ring),
        scene_test(a_carrier_that_has_let_go_moves_in_a_straight_line_again),
        scene_test(a_porter_carries_any_number_of_loads_and_only_its_own),
    };
    return run_suite("attachments", tests);
}
