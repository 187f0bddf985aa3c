/* The recipes under "Enemies". */
#include "kitchen.h"

#include "recipes/enemies.inc"

static plat_id add_enemy(plat_rect box) {
    plat_body_def def = plat_default_body();
    def.layers = ENEMIES;
    return add_character(box, def, bare());
}

static plat_id add_stomper(double left, double feet) {
    plat_body_def def = plat_default_body();
    def.report = ENEMIES;
    return add_character(rect(left, feet - 16, 12, 16), def, bare());
}

/* Plays until the player meets an enemy, and returns whether that was a stomp. */
static bool meets_by_a_stomp(plat_id player) {
    for (int i = 0; i < 120; i++) {
        bool was_grounded = status_of(player).grounded;
        STEP_AND_FOR_EACH (event) {
            if (event->type == PLAT_EVENT_ENTER) return try_stomp(world, event, was_grounded);
        }
    }
    fail_msg("%s", "they never met");
    return false;
}

PLAIN_TEST(a_patrol_crosses_a_hill_and_turns_at_the_wall_and_the_edge) {
    plat_add_text(world, "#.../\\....\n"
                         "#../##\\...\n"
                         "##########\n");
    plat_id enemy = add_enemy(rect(20, 16, 12, 16));
    double least = 20;
    double most = 20;
    for (int i = 0; i < 300; i++) {
        patrol(world, enemy);
        step(1);
        assert_true(status_of(enemy).grounded);
        least = fmin(least, left_of(enemy));
        most = fmax(most, left_of(enemy));
    }
    assert_at(least, 16);
    assert_between(most + 12, 160 - 1, 160 - 1 + RUN_SPEED * tick_time());
    assert_at(left_of(enemy), 16 + 5 * RUN_SPEED - 128 - 3 * 132); /* on its way out again, after four turns */
}

PLAIN_TEST(a_fall_onto_an_enemy_removes_it_and_bounces) {
    add_floor();
    plat_id enemy = add_enemy(rect(0, FLOOR - 16, 16, 16));
    plat_id player = add_stomper(2, FLOOR - 60);
    assert_true(meets_by_a_stomp(player));
    assert_false(plat_exists(world, enemy));
    assert_rises(player, 240 * 240 / (2 * GRAVITY));
}

PLAIN_TEST(a_fall_that_lands_in_the_same_tick_is_a_stomp) {
    add_floor();
    add_enemy(rect(0, FLOOR - 4, 16, 4));
    plat_id player = add_stomper(2, FLOOR - 6);
    set_velocity(player, 0, per_tick(10));
    assert_true(meets_by_a_stomp(player));
    assert_int_equal(count_of(PLAT_EVENT_LAND), 1);
}

PLAIN_TEST(walking_down_a_slope_onto_a_low_enemy_is_no_stomp) {
    add_floor();
    add_ramp(0, FLOOR - 64, 64, FLOOR);
    plat_id enemy = add_enemy(rect(64, FLOOR - 6, 16, 6));
    plat_id player = add_stomper(0, FLOOR - 64);
    hold(player, 1, 0);
    assert_false(meets_by_a_stomp(player));
    assert_true(last_event(PLAT_EVENT_ENTER).normal.y < 0);
    assert_true(plat_exists(world, enemy));
}

PLAIN_TEST(a_shell_crosses_a_hill_comes_back_from_a_wall_and_fells_an_enemy) {
    plat_add_text(world, "..../\\...#\n"
                         "##########\n");
    plat_id enemy = add_enemy(rect(0, 0, 12, 16));
    plat_id shell = add_body(rect(32, 4, 12, 12), plat_default_body());
    kick_shell(world, shell, 1);
    const int ticks_each_way = ticks_in((144 - 12 - 32.0) / SHELL_SPEED);
    for (int i = 0; i < 2 * ticks_each_way + 6; i++) {
        assert_true(plat_exists(world, enemy) || i > 2 * ticks_each_way);
        STEP_AND_FOR_EACH (event) steer_shell(world, shell, event);
    }
    assert_near(left_of(shell), 32 - 6 * SHELL_SPEED * tick_time(), SHELL_SPEED * tick_time());
    assert_at(velocity_of(shell).x, -SHELL_SPEED);
    assert_false(plat_exists(world, enemy));
}

static int hurts_in_a_second(plat_id player) {
    int hurts = 0;
    for (int i = 0; i < 60; i++) {
        STEP_AND_FOR_EACH (event) hurts += is_hurt_by_brute(player, event);
    }
    return hurts;
}

PLAIN_TEST(a_solid_enemy_blocks_and_hurts_a_player_who_walks_into_it) {
    add_floor();
    add_brute(world, rect(60, FLOOR - 24, 24, 24));
    plat_id player = add_feeling_player(0, FLOOR);
    hold(player, 1, 0);
    assert_int_equal(hurts_in_a_second(player), 1);
    assert_at(left_of(player), 60 - 12);
}

PLAIN_TEST(a_solid_enemy_hurts_a_player_that_it_walks_into) {
    add_floor();
    plat_id brute = add_brute(world, rect(60, FLOOR - 24, 24, 24));
    plat_id player = add_feeling_player(0, FLOOR);
    hold(brute, -1, 0);
    assert_int_equal(hurts_in_a_second(player), 1);
    assert_at(left_of(brute), left_of(player) + 12);
}

PLAIN_TEST(a_solid_enemy_can_be_ridden) {
    add_floor();
    plat_id brute = add_brute(world, rect(0, FLOOR - 24, 24, 24));
    plat_id player = add_feeling_player(6, FLOOR - 60);
    assert_int_equal(hurts_in_a_second(player), 0);
    hold(brute, 1, 0);
    assert_int_equal(hurts_in_a_second(player), 0);
    assert_true(left_of(brute) > 100);
    assert_at(left_of(player), left_of(brute) + 6);
}

/* The guide's advice, under "Crates and balls". */
PLAIN_TEST(a_solid_player_hears_of_enemies_only_while_their_masks_leave_each_other_out) {
    enum { PLAYER = 4 };
    for (int apart = 0; apart <= 1; apart++) {
        restart();
        add_floor();
        plat_body_def hero = plat_default_body();
        hero.solid = true;
        hero.layers = PLAYER;
        hero.report = ENEMIES;
        plat_body_def enemy = plat_default_body();
        enemy.layers = ENEMIES;
        if (apart) hero.mask = ~(uint32_t)ENEMIES;
        if (apart) enemy.mask = ~(uint32_t)PLAYER;
        hold(add_character(rect(0, FLOOR - 16, 12, 16), hero, bare()), 1, 0);
        add_character(rect(60, FLOOR - 16, 12, 16), enemy, bare());
        play(1);
        assert_int_equal(count_of(PLAT_EVENT_ENTER), apart);
    }
}

/* Chases from the level's E to its G for five seconds. */
static plat_id chase_through(const char *text, plat_rect *goal) {
    plat_id level = plat_add_text(world, text);
    plat_rect start = plat_find_marker(world, level, 'E');
    plat_id enemy = add_player(start.x, start.y + 16, preset(PLAT_STYLE_CLASSIC));
    *goal = plat_find_marker(world, level, 'G');
    for (int i = 0; i < ticks_in(5); i++) {
        chase(world, enemy, *goal);
        step(1);
    }
    assert_true(status_of(enemy).grounded);
    return enemy;
}

/* A jump rises 3.5 tiles, so the pit and each of the two platforms take one. */
PLAIN_TEST(a_chaser_jumps_a_pit_and_climbs_two_platforms) {
    plat_rect goal;
    plat_id enemy = chase_through("..........................G.\n"
                                  "........................----\n"
                                  "............................\n"
                                  "............................\n"
                                  ".................#####......\n"
                                  "............................\n"
                                  "E...........................\n"
                                  "#######...##################\n",
                                  &goal);
    assert_at(feet_of(enemy), goal.y + goal.h);
    assert_near(left_of(enemy), goal.x, 8);
    assert_int_equal(count_of(PLAT_EVENT_JUMP), 3);
}

PLAIN_TEST(a_chaser_leaves_its_platform_for_a_goal_right_below) {
    plat_rect goal;
    plat_id enemy = chase_through("......E......\n"
                                  "....#####....\n"
                                  ".............\n"
                                  "......G......\n"
                                  "#############\n",
                                  &goal);
    assert_at(feet_of(enemy), goal.y + goal.h);
    assert_near(left_of(enemy), goal.x, 8);
}

PLAIN_TEST(a_chaser_stops_at_a_pit_that_is_too_wide) {
    plat_rect goal;
    plat_id enemy = chase_through("E....................G\n"
                                  "#######............###\n",
                                  &goal);
    assert_between(left_of(enemy), 6 * 16, 7 * 16);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(a_patrol_crosses_a_hill_and_turns_at_the_wall_and_the_edge),
        scene_test(a_fall_onto_an_enemy_removes_it_and_bounces),
        scene_test(a_fall_that_lands_in_the_same_tick_is_a_stomp),
        scene_test(walking_down_a_slope_onto_a_low_enemy_is_no_stomp),
        scene_test(a_shell_crosses_a_hill_comes_back_from_a_wall_and_fells_an_enemy),
        scene_test(a_solid_enemy_blocks_and_hurts_a_player_who_walks_into_it),
        scene_test(a_solid_enemy_hurts_a_player_that_it_walks_into),
        scene_test(a_solid_enemy_can_be_ridden),
        scene_test(a_solid_player_hears_of_enemies_only_while_their_masks_leave_each_other_out),
        scene_test(a_chaser_jumps_a_pit_and_climbs_two_platforms),
        scene_test(a_chaser_leaves_its_platform_for_a_goal_right_below),
        scene_test(a_chaser_stops_at_a_pit_that_is_too_wide),
    };
    return run_suite("recipes: enemies", tests);
}
