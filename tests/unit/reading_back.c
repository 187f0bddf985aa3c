/* The getters and lists. */
#include "scene/scene.h"
#include "tests/support/dice.h"

#include <string.h>

PLAIN_TEST(the_library_tells_its_version) {
    assert_string_equal(plat_get_version(), PLAT_VERSION);
    assert_int_equal(plat_get_physics_revision(), PLAT_PHYSICS_REVISION);
}

FORM_TEST(a_def_and_a_surface_read_back_as_they_were_written) {
    plat_body_def def = plat_default_body();
    def.gravity_scale = -0.3f;
    def.bounce = 0.1f;
    def.drag = vec(0.7, 15);
    def.ground_drag = 2.5f;
    def.max_slope = 46.5f;
    def.mass = 0.05f;
    def.hits = true;
    def.report = 6;
    def.user = UINT64_MAX;
    const plat_body_def read = plat_get_body_def(world, plat_add_body(world, rect_in(rect(0, 0, 8, 8)), &def));
    assert_true(read.gravity_scale == def.gravity_scale && read.bounce == def.bounce && read.mass == def.mass);
    assert_true(read.drag.x == def.drag.x && read.drag.y == def.drag.y && read.ground_drag == def.ground_drag);
    assert_true(read.max_slope == def.max_slope && read.hits && read.report == 6 && read.user == UINT64_MAX);

    plat_surface surface = surface_of(PLAT_ONE_WAY, -7);
    surface.friction = 0.1f;
    surface.conveyor = -12.3f;
    surface.side = PLAT_SIDE_LEFT;
    surface.flow = vec(1.5, -40);
    surface.buoyancy = 1.2f;
    surface.drag = 0.3f;
    const plat_surface got = plat_get_surface(world, plat_add_box(world, rect_in(rect(0, 0, 8, 8)), &surface));
    assert_true(got.kind == PLAT_ONE_WAY && got.tag == -7 && got.side == PLAT_SIDE_LEFT);
    assert_true(got.friction == surface.friction && got.conveyor == surface.conveyor && got.drag == surface.drag);
    assert_true(got.flow.x == surface.flow.x && got.flow.y == surface.flow.y && got.buoyancy == surface.buoyancy);
}

static float up_to(dice *d, double most) {
    return (float)(most * pow(dice_roll(d, 1, 1000000) / 1e6, dice_roll(d, 1, 4)));
}

FORM_TEST(setting_any_def_or_surface_that_was_read_changes_nothing) {
    RESTART_WITH(max_tiles, 0);
    dice d = {(uint64_t)form.tick_rate};
    plat_id body = add_body(rect(0, 0, 8, 8), plat_default_body());
    plat_id shape = plat_add_box(world, rect_in(rect(50, 0, 8, 8)), NULL);
    for (int i = 0; i < 300; i++) {
        plat_body_def def = plat_default_body();
        def.gravity_scale = up_to(&d, 100);
        def.drag = vec(up_to(&d, 1000), up_to(&d, 10));
        def.max_slope = up_to(&d, 89);
        def.mass = 0.001f + up_to(&d, 999999);
        plat_surface surface = surface_of(PLAT_SENSOR, 0);
        surface.friction = up_to(&d, 100);
        surface.flow = vector_in(vec(up_to(&d, 1e4), -up_to(&d, 10)));
        surface.drag = up_to(&d, 1000);
        assert_true(plat_set_body_def(world, body, &def) && plat_set_surface(world, shape, &surface));
        const uint64_t hash = plat_hash(world);
        def = plat_get_body_def(world, body);
        surface = plat_get_surface(world, shape);
        assert_true(plat_set_body_def(world, body, &def) && plat_set_surface(world, shape, &surface));
        assert_true(plat_hash(world) == hash);
    }
}

PLAIN_TEST(a_body_with_no_def_is_as_one_with_the_default) {
    const plat_body_def plain = plat_default_body();
    plat_id body = plat_add_body(world, rect(0, 0, 8, 8), NULL);
    const uint64_t hash = plat_hash(world);
    plat_set_body_def(world, body, &plain);
    assert_true(plat_hash(world) == hash);
}

PLAIN_TEST(each_id_tells_which_call_added_it) {
    const plat_vec points[] = {{0, 0}, {8, 0}, {0, 8}};
    assert_int_equal(plat_get_form(world, add_block(0, 0, 8, 8)), PLAT_FORM_BOX);
    assert_int_equal(plat_get_form(world, plat_add_circle(world, points[0], 4, NULL)), PLAT_FORM_CIRCLE);
    assert_int_equal(plat_get_form(world, plat_add_polygon(world, points, 3, NULL)), PLAT_FORM_POLYGON);
    assert_int_equal(plat_get_form(world, plat_add_polyline(world, points, 3, NULL)), PLAT_FORM_POLYLINE);
    assert_int_equal(plat_get_form(world, add_body(rect(50, 0, 8, 8), weightless())), PLAT_FORM_BODY);
    assert_int_equal(plat_get_form(world, add_player(50, 0, bare())), PLAT_FORM_CHARACTER);
    plat_id layer = plat_add_text(world, "#");
    assert_int_equal(plat_get_form(world, layer), PLAT_FORM_LAYER);
    assert_reports(plat_get_surface(world, layer), "plat_get_surface", "tile layer");
    assert_int_equal(plat_get_form(world, add_ball(50, 0, 4, weightless())), PLAT_FORM_BALL);
}

PLAIN_TEST(the_lists_count_all_and_give_bodies_in_the_order_of_their_turns) {
    plat_id bodies[3];
    for (int i = 0; i < COUNT(bodies); i++) bodies[i] = add_player(20 * i, 0, bare());
    plat_remove(world, bodies[1]);
    plat_id floor = add_floor();
    plat_id ids[4] = {0};
    assert_int_equal(plat_list_bodies(world, ids, 1), 2);
    assert_true(ids[0] == bodies[0] && !ids[1]);
    bodies[1] = add_player(20, 0, bare());
    assert_int_equal(plat_list_bodies(world, ids, COUNT(ids)), 3);
    assert_memory_equal(ids, bodies, sizeof bodies);
    assert_int_equal(plat_list_shapes(world, ids, COUNT(ids)), 1);
    assert_int_equal(ids[0], floor);
    assert_int_equal(plat_list_shapes(world, NULL, 0), 1);
    assert_refused(plat_list_bodies, (world, NULL, 1), "ids NULL");
}

PLAIN_TEST(in_a_default_world_every_body_can_have_its_own_tuning) {
    for (int i = 0; i < 256; i++) {
        plat_tuning tuning = bare();
        tuning.run_speed = (float)i;
        assert_true(plat_add_character(world, rect(0, 0, 8, 8), NULL, &tuning));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(the_library_tells_its_version),
        scene_test(a_def_and_a_surface_read_back_as_they_were_written),
        scene_test(setting_any_def_or_surface_that_was_read_changes_nothing),
        scene_test(a_body_with_no_def_is_as_one_with_the_default),
        scene_test(each_id_tells_which_call_added_it),
        scene_test(the_lists_count_all_and_give_bodies_in_the_order_of_their_turns),
        scene_test(in_a_default_world_every_body_can_have_its_own_tuning),
    };
    return run_suite("reading back", tests);
}
