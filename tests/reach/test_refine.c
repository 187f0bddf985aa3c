/* When the search may say "no route": after refining, or when walls prove it. */
#include "examples/reach/replay.h"
#include "scenes.h"

/* Random play reached both goals. The first is through a gap between spikes, and the second needs a run of wall jumps.
 */
static const char between_spikes[] = "##########################\n"
                                     "#........................#\n"
                                     "#.....##\\..-.###x........#\n"
                                     "#...............x........#\n"
                                     "#.....#.......###........#\n"
                                     "#...............x........#\n"
                                     "#.........xxxx..x........#\n"
                                     "#...............x........#\n"
                                     "#...............xG...x../#\n"
                                     "#.................xxx..#.#\n"
                                     "#.................xx...x.#\n"
                                     "#..............x....xxxx.#\n"
                                     "#@.............x....#.xxx#\n"
                                     "##########################\n";
static const char top_corner[] = "##########################\n"
                                 "#G.......................#\n"
                                 "#........................#\n"
                                 "#...xxxx...............###\n"
                                 "#........................#\n"
                                 "#.....#.#.......xxxx.....#\n"
                                 "#.....#.......\\..........#\n"
                                 "#.....#..................#\n"
                                 "#.....#.xxxx............##\n"
                                 "#........................#\n"
                                 "#.....#..................#\n"
                                 "#.....#....#............##\n"
                                 "#@....H...............x###\n"
                                 "##########################\n";

static reach_task task_of(const char *text, const char *settings) {
    return replay_task(scratch_open(scratch_write("level.txt", text), settings));
}

static reach_outcome outcome_of(const reach_task *task) {
    reach_result result = reach_search(task);
    reach_outcome outcome = result.outcome;
    reach_free(&result);
    return outcome;
}

static void check_needs_refining(reach_task task) {
    assert_int_equal(outcome_of(&task), REACH_ROUTE);
    task.patience = 0;
    assert_int_equal(outcome_of(&task), REACH_NO_ROUTE);
}

TEST(refining_finds_routes_that_the_resolution_hides) {
    check_needs_refining(task_of(between_spikes, "hazard type=x\ngoal type=G\nstyle bare"));
    check_needs_refining(task_of(top_corner, "hazard type=x\ngoal type=G\nstyle momentum"));
}

TEST(the_same_task_gives_the_same_route) {
    reach_task task = task_of(between_spikes, "hazard type=x\ngoal type=G\nstyle bare");
    reach_result first = reach_search(&task);
    reach_result second = reach_search(&task);
    assert_int_equal(first.outcome, REACH_ROUTE);
    assert_int_equal(first.input_count, second.input_count);
    assert_memory_equal(first.inputs, second.inputs, (size_t)first.input_count * sizeof *first.inputs);
    reach_free(&first);
    reach_free(&second);
}

static scene *ledge_too_high(void) { return add_landing(new_scene(PLAT_STYLE_BARE), 0, -5 * TILE); }

TEST(a_budget_that_ends_the_refining_gives_no_verdict) {
    scene *s = ledge_too_high();
    assert_no_route(s);
    s->task.bytes = s->result.effort.bytes;
    s->task.patience = INFINITY;
    assert_int_equal(search(s), REACH_OUT_OF_BUDGET);
    assert_false(s->result.exhausted);
}

/* A goal too high to jump to, in a cage with a floor of this surface. Its height leaves no doubt of the outcome. */
enum { CAGE_X = -RUN_UP, CAGE_Y = -12 * TILE, CAGE = 3 * TILE };

static plat_id add_cage(scene *s, plat_surface floor, float opening) {
    add(s, PLAT_SENSOR, TAG_GOAL, (plat_rect){CAGE_X + TILE, CAGE_Y + TILE, TILE, TILE});
    add(s, PLAT_SOLID, 0, (plat_rect){CAGE_X - 1, CAGE_Y - 1, CAGE + 2, 1});
    add(s, PLAT_SOLID, 0, (plat_rect){CAGE_X - 1, CAGE_Y, 1, CAGE});
    add(s, PLAT_SOLID, 0, (plat_rect){CAGE_X + CAGE, CAGE_Y + opening, 1, CAGE - opening});
    return plat_add_box(s->world, (plat_rect){CAGE_X, CAGE_Y + CAGE, CAGE, 1}, &floor);
}

static bool is_walled_off(scene *s) {
    assert_no_route(s);
    assert_int_equal(strstr(s->result.message, "close off every goal") != NULL, s->result.walled_off);
    return s->result.walled_off;
}

static bool floor_walls_off(plat_kind kind, int tag) {
    scene *s = new_scene(PLAT_STYLE_BARE);
    plat_surface floor = plat_default_surface(kind);
    floor.tag = tag;
    add_cage(s, floor, 0);
    return is_walled_off(s);
}

TEST(only_solids_and_hazards_wall_a_goal_off) {
    assert_true(floor_walls_off(PLAT_SOLID, 0));
    assert_true(floor_walls_off(PLAT_SENSOR, TAG_HAZARD));
    assert_false(floor_walls_off(PLAT_SENSOR, 0));
    assert_false(floor_walls_off(PLAT_ONE_WAY, 0));
}

TEST(a_goal_that_is_walled_off_needs_no_patience) {
    scene *s = new_scene(PLAT_STYLE_BARE);
    add_cage(s, plat_default_surface(PLAT_SOLID), 0);
    s->task.patience = INFINITY;
    assert_true(is_walled_off(s));
}

TEST(an_opening_counts_if_the_character_fits_it_exactly_or_by_crouching) {
    scene *s = new_scene(PLAT_STYLE_BARE);
    add_cage(s, plat_default_surface(PLAT_SOLID), HEIGHT);
    assert_false(is_walled_off(s));
    s = new_scene(PLAT_STYLE_BARE);
    add_cage(s, plat_default_surface(PLAT_SOLID), HEIGHT / 4.0f);
    assert_true(is_walled_off(s));
    s->tuning.crouch_height = HEIGHT / 4.0f;
    assert_false(is_walled_off(s));
}

TEST(a_wall_that_moves_closes_nothing_off) {
    static const plat_vec stops[] = {{CAGE_X, CAGE_Y + CAGE}, {CAGE_X + CAGE, CAGE_Y + CAGE}};
    scene *s = new_scene(PLAT_STYLE_BARE);
    path door = {add_cage(s, plat_default_surface(PLAT_SOLID), 0), stops, 2, 30};
    s->task.paths = &door;
    s->task.path_count = 1;
    assert_false(is_walled_off(s));
}

TEST(a_wall_counts_only_on_a_layer_that_the_player_meets) {
    plat_world_def def = plat_default_world(TILE);
    def.max_shapes = 6; /* the scene leaves none to spare */
    scene *s = scene_in(def, PLAT_STYLE_BARE);
    plat_surface floor = plat_default_surface(PLAT_SOLID);
    floor.layers = 1U << 31;
    add_cage(s, floor, 0);
    assert_true(is_walled_off(s));
    plat_body_def body = plat_default_body();
    body.mask = ~floor.layers;
    plat_set_body_def(s->world, s->task.player, &body);
    assert_false(is_walled_off(s));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(refining_finds_routes_that_the_resolution_hides),
        cmocka_unit_test(the_same_task_gives_the_same_route),
        cmocka_unit_test(a_budget_that_ends_the_refining_gives_no_verdict),
        cmocka_unit_test(only_solids_and_hazards_wall_a_goal_off),
        cmocka_unit_test(a_goal_that_is_walled_off_needs_no_patience),
        cmocka_unit_test(an_opening_counts_if_the_character_fits_it_exactly_or_by_crouching),
        cmocka_unit_test(a_wall_that_moves_closes_nothing_off),
        cmocka_unit_test(a_wall_counts_only_on_a_layer_that_the_player_meets),
    };
    return run_suite("reach_refine", tests);
}
