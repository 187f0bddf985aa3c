/* Gaps and ledges 2% inside and outside what the formulas allow. */
#include "scenes.h"

#define INSIDE 0.98f
#define OUTSIDE 1.02f

/* The body leaves with its heel on the edge and lands with its toe, so its width is added to the flight. */
static float widest_gap(const scene *s, float drop) {
    float g = plat_get_gravity(s->world), height = s->tuning.jump_height, late = s->tuning.coyote_time;
    float fall = height + drop - g * late * late / 2; /* a late jump starts below the edge */
    return s->tuning.run_speed * (sqrtf(2 * height / g) + sqrtf(2 * fall / g) + late) + WIDTH;
}

static scene *gap(float share, float jump_tiles, float drop, float coyote_time) {
    scene *s = new_scene(PLAT_STYLE_BARE);
    s->tuning.jump_height = jump_tiles * TILE;
    s->tuning.coyote_time = coyote_time;
    return add_landing(s, share * widest_gap(s, drop), drop);
}

TEST(a_gap_is_crossed_just_inside_the_limit_and_not_just_outside) {
    static const float jumps[] = {3.5f, 5, 8}, drops[] = {0, 2 * TILE, -TILE};
    for (int i = 0; i < 3; i++) {
        assert_route(gap(INSIDE, jumps[i], drops[i], 0));
        assert_no_route(gap(OUTSIDE, jumps[i], drops[i], 0));
    }
}

TEST(coyote_time_widens_the_gap_by_the_run_that_it_allows) {
    assert_route(gap(INSIDE, 3.5f, 0, 0.1f));
    assert_no_route(gap(OUTSIDE, 3.5f, 0, 0.1f));
}

TEST(a_level_that_needs_coyote_time_fails_without_it) {
    scene *s = gap(INSIDE, 3.5f, 0, 0.1f);
    assert_route(s);
    s->tuning.coyote_time = 0;
    assert_no_route(s);
}

static scene *ledge(plat_style style, float share, int air_jumps) {
    scene *s = new_scene(style);
    s->tuning.air_jumps = air_jumps;
    s->tuning.air_jump_height = 2 * TILE;
    return add_landing(s, 0, -share * (s->tuning.jump_height + (float)air_jumps * s->tuning.air_jump_height));
}

TEST(a_ledge_is_climbed_just_under_jump_height_and_not_just_over) {
    for (int style = PLAT_STYLE_CLASSIC; style <= PLAT_STYLE_BARE; style++) {
        assert_route(ledge((plat_style)style, INSIDE, 0));
        assert_no_route(ledge((plat_style)style, OUTSIDE, 0));
    }
}

TEST(an_air_jump_adds_its_height) {
    assert_route(ledge(PLAT_STYLE_CLASSIC, INSIDE, 1));
    assert_no_route(ledge(PLAT_STYLE_CLASSIC, OUTSIDE, 1));
}

TEST(the_limit_is_the_same_when_y_grows_upward) {
    plat_world_def def = plat_default_world(TILE);
    def.y_up = true;
    for (int outside = 0; outside <= 1; outside++) {
        scene *s = scene_in(def, PLAT_STYLE_CLASSIC);
        s->task.goal = (plat_rect){-TILE, HEIGHT + s->tuning.jump_height * (outside ? OUTSIDE : INSIDE), TILE, 1};
        assert_int_equal(search(s), outside ? REACH_NO_ROUTE : REACH_ROUTE);
    }
}

TEST(the_smallest_jump_height_is_the_height_of_the_ledge) {
    scene *s = add_landing(new_scene(PLAT_STYLE_BARE), 0, -40);
    s->result = reach_smallest(&s->task, "jump_height", 0, 100);
    assert_int_equal(s->result.outcome, REACH_ROUTE);
    assert_between(s->result.value, 40 - TILE / 256.0, 40 * 1.01);
    assert_contains(s->result.message, "the smallest jump_height");
}

TEST(the_smallest_count_is_a_whole_number) {
    scene *s = ledge(PLAT_STYLE_BARE, INSIDE, 1);
    s->result = reach_smallest(&s->task, "air_jumps", 0, 2);
    assert_int_equal(s->result.outcome, REACH_ROUTE);
    assert_near(s->result.value, 1, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gap_is_crossed_just_inside_the_limit_and_not_just_outside),
        cmocka_unit_test(coyote_time_widens_the_gap_by_the_run_that_it_allows),
        cmocka_unit_test(a_level_that_needs_coyote_time_fails_without_it),
        cmocka_unit_test(a_ledge_is_climbed_just_under_jump_height_and_not_just_over),
        cmocka_unit_test(an_air_jump_adds_its_height),
        cmocka_unit_test(the_limit_is_the_same_when_y_grows_upward),
        cmocka_unit_test(the_smallest_jump_height_is_the_height_of_the_ledge),
        cmocka_unit_test(the_smallest_count_is_a_whole_number),
    };
    return run_suite("reach_limits", tests);
}
