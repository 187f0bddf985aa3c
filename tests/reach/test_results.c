/* What a search says, draws and keeps to. */
#include "examples/reach/svg.h"
#include "scenes.h"

static scene *goal_overhead(void) {
    scene *s = new_scene(PLAT_STYLE_BARE);
    add(s, PLAT_SENSOR, TAG_GOAL, (plat_rect){-RUN_UP, -200, RUN_UP, 10});
    return s;
}

TEST(a_route_wins_in_the_world_of_the_game_which_the_search_left_alone) {
    scene *s = add_landing(new_scene(PLAT_STYLE_CLASSIC), 4 * TILE, -TILE);
    uint64_t before = plat_hash(s->world);
    assert_route(s);
    assert_true(plat_hash(s->world) == before);
    for (const reach_input *input = s->result.inputs; input < s->result.inputs + s->result.input_count; input++) {
        plat_set_input(s->world, s->task.player, (float)input->move, input->buttons);
        for (int tick = 0; tick < input->ticks; tick++) plat_step(s->world);
    }
    assert_near(attempt_gap(plat_get_rect(s->world, s->task.player), s->result.targets[0].rect), 0, 0);
}

TEST(with_no_route_it_says_how_near_it_got_and_never_impossible) {
    scene *s = goal_overhead();
    assert_no_route(s);
    assert_contains(s->result.message, "no route found at this resolution");
    assert_null(strstr(s->result.message, "impossible"));
    assert_near(s->result.distance, 190 - HEIGHT - s->tuning.jump_height, 0.5);
}

TEST(it_tells_coins_and_goals_that_it_reached_from_those_that_it_did_not) {
    scene *s = add_landing(goal_overhead(), 0, 0);
    add(s, PLAT_SENSOR, TAG_COIN, (plat_rect){-RUN_UP - 2 * TILE, -40, 4, 4});
    add(s, PLAT_SENSOR, TAG_COIN, (plat_rect){-TILE, -150, 4, 4});
    s->task.everything = true;
    assert_route(s);
    assert_true(s->result.exhausted);
    assert_int_equal(s->result.target_count, 4);
    for (int i = 0; i < 4; i++) assert_int_equal(s->result.targets[i].reached, s->result.targets[i].rect.y > -100);
}

TEST(it_keeps_to_its_budgets) {
    scene *s = goal_overhead();
    s->task.bytes = 50000;
    assert_int_equal(search(s), REACH_OUT_OF_BUDGET);
    assert_contains(s->result.message, "out of memory");
    assert_true(s->result.effort.bytes <= s->task.bytes);
    s = goal_overhead();
    s->task.seconds = 1e-9;
    assert_int_equal(search(s), REACH_OUT_OF_BUDGET);
    assert_contains(s->result.message, "out of time");
}

TEST(it_says_what_it_cannot_model_and_gives_no_route_that_this_would_spoil) {
    scene *s = add_landing(new_scene(PLAT_STYLE_BARE), 0, 0);
    plat_body_def wall = plat_default_body();
    wall.solid = true;
    plat_add_body(s->world, (plat_rect){0, -6 * TILE, TILE, 6 * TILE}, &wall);
    plat_set_velocity(s->world, add(s, PLAT_SOLID, 0, (plat_rect){0, -200, TILE, TILE}), (plat_vec){1, 0});
    assert_no_route(s);
    assert_contains(s->result.notes, "other bodies (1)");
    assert_contains(s->result.notes, "moving shapes with no path (1)");
    assert_contains(s->result.notes, "failed in a fresh world");
}

static void check_bad_input(scene *s, const char *cause) {
    assert_int_equal(search(s), REACH_BAD_INPUT);
    assert_contains(s->result.message, cause);
}

TEST(bad_input_is_named) {
    check_bad_input(new_scene(PLAT_STYLE_BARE), "no goal");
    scene *s = goal_overhead();
    s->task.resolution = 0;
    check_bad_input(s, "resolution");
    s = goal_overhead();
    s->task.patience = -1;
    check_bad_input(s, "patience");
    s = goal_overhead();
    s->tuning.run_speed = -1;
    check_bad_input(s, "run_speed");
    s = goal_overhead();
    s->task.paths = &(path){0};
    s->task.path_count = 1;
    check_bad_input(s, "a path needs");
}

TEST(the_picture_shows_the_search_and_keeps_its_title_as_text) {
    scene *s = goal_overhead();
    assert_no_route(s);
    const char *path = scratch_path("a.svg");
    FILE *out = fopen(path, "w");
    assert_non_null(out);
    assert_true(svg_write(out, &s->task, &s->result, "<b>&"));
    fclose(out);
    const char *svg = scratch_read(path);
    assert_contains(svg, "&#60;b&#62;&#38;");
    assert_contains(svg, "<rect class='missed' x='-48' y='-200' width='48' height='10'/>");
    assert_contains(svg, "<polyline class='route' points='-42,-8 ");
    assert_contains(svg, "v1H"); /* a run of reached squares */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_wins_in_the_world_of_the_game_which_the_search_left_alone),
        cmocka_unit_test(with_no_route_it_says_how_near_it_got_and_never_impossible),
        cmocka_unit_test(it_tells_coins_and_goals_that_it_reached_from_those_that_it_did_not),
        cmocka_unit_test(it_keeps_to_its_budgets),
        cmocka_unit_test(it_says_what_it_cannot_model_and_gives_no_route_that_this_would_spoil),
        cmocka_unit_test(bad_input_is_named),
        cmocka_unit_test(the_picture_shows_the_search_and_keeps_its_title_as_text),
    };
    return run_suite("reach_results", tests);
}
