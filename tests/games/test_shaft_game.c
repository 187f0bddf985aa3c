/* The shaft game: that it is endless, and that it warns the player. */
#include "pilots/shaft.h"
#include "tests/support/check.h"

static uint32_t pixels[HOST_WIDTH * HOST_HEIGHT];

/* How much more red than green there is at a point on the screen. */
static int redness(float x, float y) {
    backend_draw(pixels, HOST_WIDTH);
    uint32_t pixel = pixels[(int)y * HOST_WIDTH + (int)x];
    return (int)(pixel & 0xff) - (int)(pixel >> 8 & 0xff);
}

TEST(an_hour_of_climbing_takes_no_more_memory_than_the_first_minutes) {
    game.start();
    fly();
    size_t early = plat_save(world, NULL, 0);
    while (run.time < 3600) {
        leap();
        assert_false(run.burnt);
        assert_between(HERO_Y, -SHIFT_HEIGHT, HOST_HEIGHT);
    }
    assert_between(run.metres, 3500 * LAVA_TOP_SPEED / TILE, 1e6);
    assert_between((double)plat_save(world, NULL, 0), 1, (double)early + 256); /* a tick's events come and go */
    for (const section *s = sections; s < sections + SECTIONS; s++)
        assert_true(plat_exists(world, s->left) && plat_exists(world, s->right));
}

static uint64_t hash_of_shaft(uint32_t number) {
    shaft_number = number;
    game.start();
    return plat_hash(world);
}

TEST(a_shafts_number_decides_its_walls) {
    uint64_t second = hash_of_shaft(2), first = hash_of_shaft(1);
    assert_true(first != second);
    assert_true(hash_of_shaft(1) == first);
}

TEST(the_screen_reddens_and_rumbles_as_the_lava_nears) {
    game.start();
    int calm = redness(2, HOST_HEIGHT / 3.0f);
    HOLD_UNTIL(LEFT, lava_gap() < 5);
    assert_true(redness(2, HOST_HEIGHT / 3.0f) > calm + 30);

    static float samples[BACKEND_SAMPLE_RATE];
    backend_mix(samples, BACKEND_SAMPLE_RATE); /* lets the beeps of earlier tests die away */
    backend_mix(samples, BACKEND_SAMPLE_RATE);
    float loudest = 0;
    for (int i = 0; i < BACKEND_SAMPLE_RATE; i++) loudest = samples[i] > loudest ? samples[i] : loudest;
    assert_between(loudest, 0.1, 1);
}

static int grip_bar_redness(void) {
    plat_rect body = plat_get_draw_rect(world, hero.id), view = plat_camera_view(&camera);
    return redness((HERO_STATUS.grip_side < 0 ? body.x - 10 : body.x + body.w + 10) - view.x, body.y + body.h - view.y);
}

TEST(the_grip_bar_turns_red_during_push_off) {
    game.start();
    plat_tuning tuning = plat_get_tuning(world, hero.id);
    tuning.grip_time = 0.3f; /* so that it runs out above the floor */
    plat_set_tuning(world, hero.id, &tuning);
    HOLD_UNTIL(LEFT, HERO_STATUS.wall_left);
    HOLD_UNTIL(LEFT | JUMP, HERO_Y < -2 * TILE && HERO_FALLS);
    HOLD_UNTIL(NO_KEYS, HERO_STATUS.grip_phase == PLAT_GRIP_HOLDING);
    assert_true(grip_bar_redness() < 0);
    HOLD_UNTIL(NO_KEYS, HERO_STATUS.grip_phase == PLAT_GRIP_PUSH_OFF);
    assert_true(grip_bar_redness() > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_hour_of_climbing_takes_no_more_memory_than_the_first_minutes),
        cmocka_unit_test(a_shafts_number_decides_its_walls),
        cmocka_unit_test(the_screen_reddens_and_rumbles_as_the_lava_nears),
        cmocka_unit_test(the_grip_bar_turns_red_during_push_off),
    };
    return run_suite("shaft game", tests);
}
