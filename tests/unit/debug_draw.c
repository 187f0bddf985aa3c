/* Debug drawing through the line callback. */
#include "scene/scene.h"

#define WIDE_VIEW rect(-500, -500, 1000, 1000)

typedef struct drawing {
    int count;
    struct {
        plat_vec from, to;
        plat_line kind;
    } lines[1024];
} drawing;

static drawing picture;

static void keep_line(plat_vec from, plat_vec to, plat_line kind, void *user) {
    drawing *kept = user;
    assert_true(kept->count < COUNT(kept->lines));
    kept->lines[kept->count].from = point_out(from);
    kept->lines[kept->count].to = point_out(to);
    kept->lines[kept->count++].kind = kind;
}

static void draw(plat_rect view) {
    uint64_t hash = plat_hash(world);
    picture.count = 0;
    assert_true(plat_debug_draw(world, rect_in(view), keep_line, &picture));
    assert_true(plat_hash(world) == hash);
}

static double distance(plat_vec a, plat_vec b) { return hypotf(a.x - b.x, a.y - b.y); }

static double length_drawn(plat_line kind) {
    double length = 0;
    for (int i = 0; i < picture.count; i++)
        if (picture.lines[i].kind == kind) length += distance(picture.lines[i].from, picture.lines[i].to);
    return length;
}

static bool is_drawn(plat_line kind, double x, double y) {
    for (int i = 0; i < picture.count; i++) {
        plat_vec from = picture.lines[i].from, to = picture.lines[i].to;
        double detour = distance(from, vec(x, y)) + distance(vec(x, y), to) - distance(from, to);
        if (picture.lines[i].kind == kind && detour < 0.01) return true;
    }
    return false;
}

FORM_TEST(each_kind_of_shape_is_outlined_in_its_own_kind_of_line) {
    for (int kind = PLAT_EMPTY; kind <= PLAT_LADDER; kind++)
        add_box(rect(32.0 * kind, 0, 16, 16), surface_of((plat_kind)kind, 0));
    draw(WIDE_VIEW);
    for (int kind = PLAT_SOLID; kind <= PLAT_LADDER; kind++) assert_true(is_drawn((plat_line)kind, 32 * kind + 8, 0));
    assert_near(length_drawn(PLAT_LINE_SOLID), 64, 0.1);
    assert_near(length_drawn(PLAT_LINE_SENSOR), 64, 0.1);
    assert_near(length_drawn((plat_line)PLAT_EMPTY), 0, 0);
}

FORM_TEST(slopes_and_circles_are_drawn_as_they_are) {
    add_ramp(0, 160, 128, 96);
    add_circle(0, 0, 20, surface_of(PLAT_SENSOR, 0));
    add_ball(100, 0, 10, weightless());
    draw(WIDE_VIEW);
    for (int x = 4; x < 128; x += 8) assert_true(is_drawn(PLAT_LINE_SOLID, x, 160 - x / 2.0));
    assert_percent(length_drawn(PLAT_LINE_SENSOR), 360 * DEGREE * 20);
    assert_percent(length_drawn(PLAT_LINE_BODY), 360 * DEGREE * 10);
}

FORM_TEST(a_body_is_drawn_with_its_contacts_its_normal_and_its_ground_cast) {
    add_floor();
    add_block(12, 128, 16, 32);
    stand_player(0, FLOOR, bare());
    draw(rect(-50, 100, 100, 100));
    assert_near(length_drawn(PLAT_LINE_BODY), 2 * (12 + 16), 0.1);
    assert_near(length_drawn(PLAT_LINE_CONTACT), 12 + 16, 0.1);
    assert_true(is_drawn(PLAT_LINE_CONTACT, 6, FLOOR) && is_drawn(PLAT_LINE_CONTACT, 12, 152));
    assert_true(is_drawn(PLAT_LINE_NORMAL, 6, FLOOR - 2));
    assert_true(length_drawn(PLAT_LINE_CAST) > 0);
}

FORM_TEST(a_body_in_the_air_has_no_contact_or_normal) {
    add_player(0, 0, bare());
    draw(WIDE_VIEW);
    assert_near(length_drawn(PLAT_LINE_CONTACT) + length_drawn(PLAT_LINE_NORMAL), 0, 0);
}

FORM_TEST(only_lines_that_reach_into_the_view_are_drawn) {
    add_floor();
    add_ramp(-320, 160, 320, 0);
    add_player(400, FLOOR, bare());
    add_sensor(-400, 100, 16, 16);
    draw(rect(-20, 150, 40, 15));
    assert_true(is_drawn(PLAT_LINE_SOLID, -19, FLOOR) && is_drawn(PLAT_LINE_SOLID, 19, FLOOR));
    for (int i = 0; i < picture.count; i++) {
        plat_vec from = picture.lines[i].from, to = picture.lines[i].to;
        assert_true(fmaxf(from.x, to.x) >= -20 && fminf(from.x, to.x) <= 20);
        assert_true(fmaxf(from.y, to.y) >= 150 && fminf(from.y, to.y) <= 165);
    }
    draw(rect(1000, 1000, 100, 100));
    assert_int_equal(picture.count, 0);
}

FORM_TEST(a_one_way_shows_its_side_and_a_flow_its_way) {
    plat_surface surface = surface_of(PLAT_ONE_WAY, 0);
    surface.side = PLAT_SIDE_LEFT;
    add_box(rect(0, 0, 16, 16), surface);
    surface = surface_of(PLAT_SENSOR, 0);
    surface.flow = vec(0, -40);
    add_box(rect(32, 0, 16, 16), surface);
    draw(WIDE_VIEW);
    assert_true(is_drawn(PLAT_LINE_ONE_WAY, 0, 8));
    assert_near(length_drawn(PLAT_LINE_ONE_WAY), 16, 0.05);
    assert_true(is_drawn(PLAT_LINE_NORMAL, 40, 1));
}

FORM_TEST(a_character_shows_what_it_is_attached_to_and_how_far_it_reaches_for_a_ledge) {
    plat_tuning tuning = bare();
    tuning.ledge_reach = 5;
    plat_attach(world, add_player(-6, 16, tuning), add_block(-8, -108, 16, 16));
    draw(WIDE_VIEW);
    assert_true(is_drawn(PLAT_LINE_CONTACT, 0, -50));
    assert_near(length_drawn(PLAT_LINE_CAST), 2 * 5, 0.05);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(a_one_way_shows_its_side_and_a_flow_its_way),
        scene_test(a_character_shows_what_it_is_attached_to_and_how_far_it_reaches_for_a_ledge),
        scene_test(each_kind_of_shape_is_outlined_in_its_own_kind_of_line),
        scene_test(slopes_and_circles_are_drawn_as_they_are),
        scene_test(a_body_is_drawn_with_its_contacts_its_normal_and_its_ground_cast),
        scene_test(a_body_in_the_air_has_no_contact_or_normal),
        scene_test(only_lines_that_reach_into_the_view_are_drawn),
    };
    return run_suite("debug_draw", tests);
}
