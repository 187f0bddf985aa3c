/* The balls game's controls. */
#include "pilots/balls.h"
#include "tests/support/check.h"

static void tap(int key, int times) {
    for (int i = 0; i < times; i++) {
        backend_key(key, true);
        backend_key(key, false);
        backend_update(0);
    }
}

static plat_vec ship_center(void) { return kit_center(plat_get_rect(world, box.balls[SHIP])); }

/* Leaves the white ball alone in the field, in its first state. */
static void start_with_ship_at(plat_vec center, plat_vec velocity) {
    game.start();
    while (box.added > 1) plat_remove(world, box.balls[--box.added]);
    plat_respawn(world, box.balls[SHIP], (plat_vec){center.x - SHIP_RADIUS, center.y - SHIP_RADIUS});
    plat_set_velocity(world, box.balls[SHIP], velocity);
}

static plat_vec ship_velocity(void) { return plat_get_velocity(world, box.balls[SHIP]); }

TEST(keys_change_gravity_and_turn_it_off) {
    start_with_ship_at((plat_vec){20, 60}, (plat_vec){0, 0});
    tap('2', 3);
    hold(NO_KEYS, 6);
    assert_near(ship_velocity().y, (600 + 3 * 100) * 0.1, 1);
    tap('g', 1);
    hold(RIGHT, 6);
    assert_near(ship_velocity().y, 90, 1);
    assert_near(ship_velocity().x, THRUST * 0.1, 1);
}

TEST(keys_change_the_bounce) {
    start_with_ship_at((plat_vec){40, 150}, (plat_vec){-200, 0});
    tap('g', 1);
    tap('3', 3);
    hold(NO_KEYS, 20);
    assert_near(ship_velocity().x, 200 * (0.8 - 3 * 0.1), 1);
}

static float speed_after_rolling(int friction_taps) {
    start_with_ship_at((plat_vec){260, field.y + field.h - SHIP_RADIUS}, (plat_vec){100, 0});
    tap('5', 2);
    tap('6', friction_taps);
    hold(NO_KEYS, 60);
    return ship_velocity().x;
}

TEST(keys_change_the_friction) {
    assert_near(speed_after_rolling(0), 100, 1);
    assert_near(speed_after_rolling(5), 100 * 0.2231 /* e^-ROLLING_DRAG */, 1);
}

TEST(a_ball_that_leaves_one_side_comes_in_at_the_other) {
    start_with_ship_at((plat_vec){40, 150}, (plat_vec){-200, 0});
    tap('g', 1);
    tap('e', 1);
    hold(NO_KEYS, 30);
    assert_near(ship_center().x, 40 - 100 + HOST_WIDTH + 2 * SHIP_RADIUS, 1);
}

TEST(the_cursor_pushes_a_ball) {
    start_with_ship_at((plat_vec){100, 150}, (plat_vec){0, 0});
    tap('g', 1);
    for (int x = 160; x > 110; x -= 2) {
        point_at(x, 150);
        hold(NO_KEYS, 1);
    }
    assert_between(ship_center().x, 0, 112 - CURSOR_RADIUS - SHIP_RADIUS + 1);
}

TEST(no_ball_is_lost_through_shooting_sweeping_and_switching) {
    game.start();
    uint32_t seed = 1;
    for (int shot = 0; shot < 2 * MOST_BALLS; shot++) {
        float x = kit_random(&seed, 0, HOST_WIDTH);
        point_at((int)x, (int)kit_random(&seed, 0, HOST_HEIGHT));
        if (shot % 20 == 0) tap(shot % 40 ? 'g' : 'e', 1);
        hold(CLICK, 1);
        hold(NO_KEYS, 2);
        for (int i = 0; i < ball_count(); i++) {
            plat_rect ball = plat_get_rect(world, box.balls[i]);
            assert_between(ball.x, field.x - ball.w, field.x + field.w);
            assert_between(ball.y, field.y - ball.h, field.y + field.h);
        }
    }
    assert_int_equal(ball_count(), MOST_BALLS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys_change_gravity_and_turn_it_off),
        cmocka_unit_test(keys_change_the_bounce),
        cmocka_unit_test(keys_change_the_friction),
        cmocka_unit_test(a_ball_that_leaves_one_side_comes_in_at_the_other),
        cmocka_unit_test(the_cursor_pushes_a_ball),
        cmocka_unit_test(no_ball_is_lost_through_shooting_sweeping_and_switching),
    };
    return run_suite("balls game", tests);
}
