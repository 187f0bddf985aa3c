/* Rays, box casts and overlaps. */
#include "scene/scene.h"

#define EVERYTHING (PLAT_FIND_SOLIDS | PLAT_FIND_ONE_WAYS | PLAT_FIND_SENSORS | PLAT_FIND_LADDERS | PLAT_FIND_BODIES)

static plat_hit hit_out(plat_hit hit) {
    hit.point = point_out(hit.point);
    hit.normal = direction_in_or_out(hit.normal);
    return hit;
}

static plat_filter finding(unsigned find) {
    plat_filter filter = plat_default_filter();
    filter.find = find;
    return filter;
}

static plat_hit ray_for(plat_filter filter, double x0, double y0, double x1, double y1) {
    return hit_out(plat_raycast(world, point_in(vec(x0, y0)), point_in(vec(x1, y1)), &filter));
}

static plat_hit ray(double x0, double y0, double x1, double y1) {
    return ray_for(plat_default_filter(), x0, y0, x1, y1);
}

static plat_hit cast_for(plat_filter filter, plat_rect box, double x, double y) {
    return hit_out(plat_boxcast(world, rect_in(box), vector_in(vec(x, y)), &filter));
}

static plat_hit cast(plat_rect box, double x, double y) { return cast_for(plat_default_filter(), box, x, y); }

static int overlaps(plat_rect box, plat_filter filter) {
    return plat_overlap_box(world, rect_in(box), &filter, NULL, 0);
}
static int holds(double x, double y, plat_filter filter) {
    return plat_overlap_point(world, point_in(vec(x, y)), &filter, NULL, 0);
}

static void assert_hit(plat_hit hit, plat_id id, double fraction, double normal_x, double normal_y) {
    assert_int_equal(hit.id, id);
    assert_near(hit.fraction, fraction, 0.0005);
    assert_vec(hit.normal, normal_x, normal_y, 0.001);
}

FORM_TEST(a_ray_hits_each_face_of_a_box_with_its_point_normal_and_tag) {
    const plat_vec faces[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    plat_id box = add_box(rect(-16, -16, 32, 32), surface_of(PLAT_SOLID, 5));
    for (int i = 0; i < COUNT(faces); i++) {
        plat_vec n = faces[i];
        plat_hit hit = ray(36 * n.x + 2 * n.y, 36 * n.y + 2 * n.x, -44 * n.x + 10 * n.y, -44 * n.y + 10 * n.x);
        assert_hit(hit, box, 0.25, n.x, n.y);
        assert_vec(hit.point, 16 * n.x + 4 * n.y, 16 * n.y + 4 * n.x, tolerance());
        assert_int_equal(hit.tag, 5);
    }
}

FORM_TEST(a_ray_that_misses_or_falls_short_ends_at_fraction_1) {
    add_block(100, 0, 16, 16);
    assert_hit(ray(0, 8, 99, 8), 0, 1, 0, 0);
    assert_hit(ray(0, 8, 200, 80), 0, 1, 0, 0);
    assert_hit(ray(0, 8, 0, 8), 0, 1, 0, 0);
}

FORM_TEST(a_ray_gives_the_nearest_of_many_however_far) {
    add_block(9000, -16, 16, 32);
    plat_id nearest = add_block(8000, -16, 16, 32);
    add_block(8500, -16, 16, 32);
    assert_hit(ray(0, 1, 10000, 1), nearest, 0.8, -1, 0);
}

FORM_TEST(a_ray_gives_a_slopes_own_normal) {
    plat_id ramp = add_ramp(0, 160, 128, 96);
    plat_hit hit = ray(70, 100, 70, 200);
    assert_hit(hit, ramp, 0.25, -1 / sqrt(5), -2 / sqrt(5));
    assert_vec(hit.point, 70, 125, tolerance());
}

FORM_TEST(a_ray_meets_a_circle_or_a_ball_as_a_true_circle) {
    plat_id circle = add_circle(0, 0, 10, surface_of(PLAT_SOLID, 0)), ball = add_ball(0, 100, 10, weightless());
    assert_hit(ray(-28, -6, 12, -6), circle, 0.5, -0.8, -0.6);
    assert_hit(ray_for(finding(PLAT_FIND_BODIES), -28, 94, 12, 94), ball, 0.5, -0.8, -0.6);
    assert_hit(ray(-20, 0, 0, -20), 0, 1, 0, 0);
}

FORM_TEST(what_starts_inside_something_hits_it_at_0_with_no_normal) {
    plat_id shapes[] = {add_block(0, 0, 32, 32), add_circle(116, 16, 12, surface_of(PLAT_SOLID, 0))};
    for (int i = 0; i < COUNT(shapes); i++) {
        assert_hit(ray(100 * i + 10, 10, 100 * i + 10, 90), shapes[i], 0, 0, 0);
        assert_hit(cast(rect(100 * i + 10, 10, 4, 4), 0, 80), shapes[i], 0, 0, 0);
    }
}

PLAIN_TEST(a_ray_that_grazes_misses_and_one_along_a_seam_hits) {
    plat_id level = plat_add_text(world, "##\n##");
    add_block(100, 0, 16, 16);
    add_block(116, 0, 16, 16);
    assert_int_equal(ray(-50, 0, 200, 0).id, 0);
    assert_int_equal(ray(-10, 10, 10, -10).id, 0);
    assert_int_equal(ray(90, 10, 110, -10).id, 0);
    assert_hit(ray(16, -10, 16, 10), level, 0.5, 0, -1);
    assert_near(ray(116, -10, 116, 10).fraction, 0.5, 0.001);
}

PLAIN_TEST(a_ray_does_not_slip_between_tiles_or_segments_that_meet_at_a_point) {
    plat_add_text(world, ".#\n#.");
    plat_add_polyline(world, (plat_vec[]){{100, 0}, {116, 16}, {132, 0}}, 3, NULL);
    assert_near(ray(0, 0, 32, 32).fraction, 0.5, 0.001);
    assert_near(ray(116, 0, 116, 32).fraction, 0.5, 0.001);
}

PLAIN_TEST(a_hit_on_a_tile_names_its_cell) {
    plat_id level = plat_add_text(world, "....\n...#\n.#..");
    assert_cell(ray(0, 0, 64, 24).cell, 3, 1);
    assert_cell(ray(100, 44, -100, 36).cell, 1, 2);
    assert_cell(cast(rect(18, 0, 4, 4), 0, 100).cell, 1, 2);
    plat_remove(world, level);
    add_block(0, 0, 16, 16);
    assert_cell(ray(8, -8, 8, 8).cell, -1, -1);
}

FORM_TEST(a_one_way_is_hit_from_above_alone) {
    plat_id ledge = add_one_way(0, 50, 32);
    assert_hit(ray(10, 0, 10, 100), ledge, 0.5, 0, -1);
    assert_hit(cast(rect(10, -4, 4, 4), 0, 100), ledge, 0.5, 0, -1);
    assert_int_equal(ray(10, 100, 10, 0).id, 0);
    assert_int_equal(ray(-20, 52, 100, 52).id, 0);
    assert_int_equal(cast(rect(10, 100, 4, 4), 0, -100).id, 0);
}

FORM_TEST(a_filter_finds_only_the_kinds_that_it_asks_for) {
    const unsigned finds[] = {PLAT_FIND_SOLIDS, PLAT_FIND_ONE_WAYS, PLAT_FIND_SENSORS, PLAT_FIND_LADDERS,
                              PLAT_FIND_BODIES};
    plat_id ids[COUNT(finds)];
    ids[4] = add_body(rect(0, 20, 16, 16), weightless());
    for (int i = 0; i < 4; i++)
        ids[i] = add_box(rect(0, 100 - 20.0 * i, 16, 16), surface_of((plat_kind)(PLAT_SOLID + i), 0));
    for (int i = 0; i < COUNT(finds); i++) {
        assert_hit(ray_for(finding(finds[i]), 8, 0, 8, 200), ids[i], 0.5 - 0.1 * i, 0, -1);
        assert_hit(cast_for(finding(finds[i]), rect(4, -4, 4, 4), 0, 200), ids[i], 0.5 - 0.1 * i, 0, -1);
        assert_int_equal(overlaps(rect(4, 0, 4, 200), finding(finds[i])), 1);
        assert_int_equal(holds(8, 108 - 20.0 * i, finding(finds[i])), 1);
        assert_int_equal(holds(8, 108 - 20.0 * i, finding(EVERYTHING & ~finds[i])), 0);
    }
    assert_int_equal(plat_raycast(world, point_in(vec(8, 0)), point_in(vec(8, 200)), NULL).id, ids[1]);
}

FORM_TEST(a_filter_skips_other_layers_and_the_ignored_id) {
    plat_surface glass = surface_of(PLAT_SOLID, 0);
    glass.layers = 2;
    plat_id shooter = add_body(rect(0, 0, 12, 16), weightless());
    plat_id window = add_box(rect(32, 0, 16, 16), glass), wall = add_block(64, 0, 16, 16);
    plat_filter filter = finding(EVERYTHING);
    assert_int_equal(ray_for(filter, 6, 8, 100, 8).id, shooter);
    filter.ignore = shooter;
    assert_int_equal(ray_for(filter, 6, 8, 100, 8).id, window);
    filter.mask = 1;
    assert_int_equal(ray_for(filter, 6, 8, 100, 8).id, wall);
    assert_int_equal(overlaps(rect(0, 4, 100, 4), filter), 1);
}

FORM_TEST(a_box_cast_goes_in_a_straight_line_to_the_first_touch) {
    add_block(80, 0, 16, 16);
    plat_id block = add_block(48, 32, 32, 48);
    plat_hit hit = cast(rect(0, 0, 8, 8), 100, 100);
    assert_hit(hit, block, 0.4, -1, 0);
    assert_at(hit.point.x, 48);
    assert_between(hit.point.y, 40 - tolerance(), 48 + tolerance());
}

FORM_TEST(a_box_cast_meets_a_slope_with_its_corner_and_a_peak_with_its_face) {
    plat_id hill = add_ground((plat_vec[]){{0, 160}, {128, 96}, {256, 160}}, 3, surface_of(PLAT_SOLID, 0));
    plat_hit hit = cast(rect(58, 84, 12, 16), 0, 100);
    assert_hit(hit, hill, 0.25, -1 / sqrt(5), -2 / sqrt(5));
    assert_vec(hit.point, 70, 125, tolerance());
    hit = cast(rect(120, 30, 12, 16), 0, 100);
    assert_near(hit.fraction, 0.5, 0.0005);
    assert_vec(hit.point, 128, 96, tolerance());
}

FORM_TEST(a_box_cast_meets_a_circle) {
    plat_id circle = add_circle(0, 0, 10, surface_of(PLAT_SOLID, 0)), ball = add_ball(100, 0, 10, weightless());
    assert_hit(cast(rect(-6, -46, 12, 16), 0, 40), circle, 0.5, 0, -1);
    assert_hit(cast_for(finding(PLAT_FIND_BODIES), rect(94, -46, 12, 16), 0, 40), ball, 0.5, 0, -1);
}

PLAIN_TEST(a_box_cast_slides_along_a_floor_and_through_an_exact_fit) {
    plat_add_text(world, "..####\n......\n######");
    assert_int_equal(cast(rect(0, 16, 12, 16), 200, 0).id, 0);
    assert_near(cast(rect(0, 16, 12, 16), 10, 10).fraction, 0, 0);
}

PLAIN_TEST(a_box_that_only_touches_does_not_overlap_but_a_point_on_the_boundary_does) {
    plat_filter solids = plat_default_filter();
    add_block(0, 0, 16, 16);
    add_polygon((plat_vec[]){{100, 16}, {116, 0}, {116, 16}}, 3, surface_of(PLAT_SOLID, 0));
    add_circle(200, 0, 10, surface_of(PLAT_SOLID, 0));
    assert_int_equal(overlaps(rect(16, 0, 4, 4), solids) + overlaps(rect(104, 4, 4, 4), solids) +
                         overlaps(rect(210, -2, 4, 4), solids),
                     0);
    assert_int_equal(overlaps(rect(15.99, 0, 4, 4), solids) + overlaps(rect(104.01, 4, 4, 4), solids) +
                         overlaps(rect(209.99, -2, 4, 4), solids),
                     3);
    assert_int_equal(holds(16, 16, solids) + holds(108, 8, solids) + holds(210, 0, solids), 3);
    assert_int_equal(holds(16.01, 16, solids) + holds(107.99, 8, solids) + holds(208, 8, solids), 0);
}

FORM_TEST(the_hollow_of_a_concave_polygon_is_outside_it) {
    const plat_vec cup[] = {{0, 0}, {20, 0}, {20, 40}, {60, 40}, {60, 0}, {80, 0}, {80, 60}, {0, 60}};
    plat_filter solids = plat_default_filter();
    add_polygon(cup, COUNT(cup), surface_of(PLAT_SOLID, 0));
    assert_int_equal(holds(40, 20, solids) + overlaps(rect(30, 10, 20, 20), solids), 0);
    assert_int_equal(
        holds(10, 40, solids) + overlaps(rect(5, 5, 5, 5), solids) + overlaps(rect(-9, -9, 99, 99), solids), 3);
}

PLAIN_TEST(overlaps_come_in_order_of_id_and_cell_up_to_the_capacity) {
    plat_id first = add_box(rect(20, 20, 4, 4), surface_of(PLAT_SOLID, 3)), level = plat_add_text(world, ".#\n##");
    plat_id last = add_block(0, 0, 4, 4);
    plat_hit hits[5];
    hits[3].id = 0;
    assert_int_equal(plat_overlap_box(world, rect(0, 0, 32, 32), NULL, hits, 3), 5);
    assert_true(hits[0].id == first && hits[0].tag == 3 && hits[1].id == level && hits[2].id == level &&
                hits[3].id == 0);
    assert_cell(hits[1].cell, 1, 0);
    assert_cell(hits[2].cell, 0, 1);
    plat_overlap_box(world, rect(0, 0, 32, 32), NULL, hits, 5);
    assert_int_equal(hits[4].id, last);
    assert_int_equal(plat_overlap_point(world, vec(22, 22), NULL, hits, 5), 2);
    assert_true(hits[0].id == first && hits[1].id == level);
}

PLAIN_TEST(of_many_overlaps_the_first_in_order_are_kept_whatever_the_capacity) {
    enum { BOXES = 60 };
    plat_id ids[BOXES];
    for (int i = 0; i < BOXES; i++) ids[i] = add_block(i * 37 % BOXES * 20, i * 11 % 7 * 40, 8 + i % 5 * 100, 8);
    for (int capacity = 0; capacity <= BOXES; capacity++) {
        plat_hit hits[BOXES];
        assert_int_equal(plat_overlap_box(world, rect(-8, -8, 2000, 400), NULL, hits, capacity), BOXES);
        for (int i = 0; i < capacity; i++) assert_int_equal(hits[i].id, ids[i]);
    }
}

FORM_TEST(queries_see_movers_and_bodies_where_they_are_now) {
    plat_id mover = add_block(0, 0, 16, 16), body = add_body(rect(0, 100, 12, 16), weightless());
    set_velocity(mover, 1000, 0);
    set_velocity(body, 1000, 0);
    play(1);
    assert_int_equal(ray_for(finding(EVERYTHING), 8, -50, 8, 150).id, 0);
    assert_int_equal(ray_for(finding(EVERYTHING), 1008, -50, 1008, 150).id, mover);
    assert_int_equal(ray_for(finding(EVERYTHING), 1008, 150, 1008, -50).id, body);
}

PLAIN_TEST(long_rays_from_the_middle_of_a_tiled_room_hit_its_walls_in_every_direction) {
    enum { SIDE = 42, HALF_WIDTH = 16 * (SIDE / 2 - 1), MIDDLE = 16 * SIDE / 2 };
    static uint32_t ids[SIDE * SIDE];
    for (int i = 0; i < SIDE; i++)
        for (int j = 0; j < SIDE; j++) ids[i * SIDE + j] = i % (SIDE - 1) == 0 || j % (SIDE - 1) == 0;
    plat_id room = plat_add_tiles(world, ids, SIDE, SIDE, NULL);
    for (int degrees = 0; degrees < 360; degrees += 5) {
        double x = round(1000 * cos(degrees * DEGREE)), y = round(1000 * sin(degrees * DEGREE));
        plat_hit hit = ray(MIDDLE, MIDDLE, MIDDLE + x, MIDDLE + y);
        assert_int_equal(hit.id, room);
        assert_near(hit.fraction, HALF_WIDTH / fmax(fabs(x), fabs(y)), 0.0001);
        assert_int_equal(ray(MIDDLE, MIDDLE, MIDDLE + 0.3 * x, MIDDLE + 0.3 * y).id, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(a_ray_hits_each_face_of_a_box_with_its_point_normal_and_tag),
        scene_test(a_ray_that_misses_or_falls_short_ends_at_fraction_1),
        scene_test(a_ray_gives_the_nearest_of_many_however_far),
        scene_test(a_ray_gives_a_slopes_own_normal),
        scene_test(a_ray_meets_a_circle_or_a_ball_as_a_true_circle),
        scene_test(what_starts_inside_something_hits_it_at_0_with_no_normal),
        scene_test(a_ray_that_grazes_misses_and_one_along_a_seam_hits),
        scene_test(a_ray_does_not_slip_between_tiles_or_segments_that_meet_at_a_point),
        scene_test(a_hit_on_a_tile_names_its_cell),
        scene_test(a_one_way_is_hit_from_above_alone),
        scene_test(a_filter_finds_only_the_kinds_that_it_asks_for),
        scene_test(a_filter_skips_other_layers_and_the_ignored_id),
        scene_test(a_box_cast_goes_in_a_straight_line_to_the_first_touch),
        scene_test(a_box_cast_meets_a_slope_with_its_corner_and_a_peak_with_its_face),
        scene_test(a_box_cast_meets_a_circle),
        scene_test(a_box_cast_slides_along_a_floor_and_through_an_exact_fit),
        scene_test(a_box_that_only_touches_does_not_overlap_but_a_point_on_the_boundary_does),
        scene_test(the_hollow_of_a_concave_polygon_is_outside_it),
        scene_test(overlaps_come_in_order_of_id_and_cell_up_to_the_capacity),
        scene_test(of_many_overlaps_the_first_in_order_are_kept_whatever_the_capacity),
        scene_test(queries_see_movers_and_bodies_where_they_are_now),
        scene_test(long_rays_from_the_middle_of_a_tiled_room_hit_its_walls_in_every_direction),
    };
    return run_suite("queries", tests);
}
