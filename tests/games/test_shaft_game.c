/* The shaft game: that it is endless, that it shows the whole of a grip, and that it warns the player. */
#include "pilots/shaft.h"
#include "tests/support/check.h"

#include <string.h>

enum { GRIP_SECONDS = 4, REACTION_FRAMES = 15 };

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

static void hold_the_first_wall(void) {
    game.start();
    HOLD_UNTIL(LEFT, HERO_STATUS.wall_left);
    HOLD_UNTIL(LEFT | JUMP, HERO_STATUS.grip_phase == PLAT_GRIP_HOLDING);
}

/* Returns false if the wall ends or a ledge takes the player first, as a jog in the wall may do. */
static bool hold_until_pushed_off(void) {
    float since = run.time;
    HOLD_UNTIL(NO_KEYS, run.burnt || HERO_STATUS.grip_phase != PLAT_GRIP_HOLDING);
    assert_false(run.burnt);
    if (HERO_STATUS.grip_phase != PLAT_GRIP_PUSH_OFF) return false;
    assert_between(run.time - since, GRIP_SECONDS - 0.15, GRIP_SECONDS + 0.05); /* a leap ends with a short hold */
    return true;
}

/* Reacts as late as a person might, crosses to the other wall, and climbs on into the next zone. */
static void recover(void) {
    int away = HERO_STATUS.grip_side < 0 ? RIGHT : LEFT;
    hold(NO_KEYS, REACTION_FRAMES);
    HOLD_UNTIL(away, has_footing(away));
    hold(away, 1);
    while (!run.burnt && run.zone == 0) leap();
    assert_false(run.burnt);
}

TEST(the_first_wall_can_be_held_until_it_pushes_the_player_off) {
    hold_the_first_wall();
    assert_true(hold_until_pushed_off());
    recover();
}

TEST(a_grip_can_run_out_and_be_survived_anywhere_in_the_first_zone) {
    enum { SHAFTS = 5, MOST_LEAPS = 100 };
    int tries = 0, pushes = 0;
    for (shaft_number = 1; shaft_number <= SHAFTS; shaft_number++) {
        for (int leaps = 1; leaps < MOST_LEAPS; leaps++) {
            game.start();
            for (int i = 0; i < leaps; i++) leap();
            HOLD_UNTIL(NO_KEYS, run.burnt || HERO_FALLS);
            hold(NO_KEYS, 1);
            if (run.zone > 0) break;
            tries++;
            if (!hold_until_pushed_off()) continue;
            pushes++;
            recover();
        }
    }
    shaft_number = 1;
    assert_true(tries > 10 * SHAFTS);
    assert_true(pushes > tries / 2);
}

/* The share of the middle line of the bar, beside a wall on the left, that is not dark. */
static float grip_bar_fill(void) {
    plat_rect body = plat_get_draw_rect(world, hero.id), view = plat_camera_view(&camera);
    int x = (int)(body.x - 10 - view.x), top = (int)(body.y - 7 - view.y), height = (int)body.h + 14, lit = 0;
    backend_draw(pixels, HOST_WIDTH);
    for (int y = top; y < top + height; y++) {
        uint32_t pixel = pixels[y * HOST_WIDTH + x];
        bool bright = (pixel & 0xff) > 0x80 || (pixel >> 8 & 0xff) > 0x80;
        if (bright) lit++;
    }
    return (float)lit / (float)height;
}

TEST(the_grip_bar_drains_and_stays_empty_once_it_is_spent) {
    hold_the_first_wall();
    assert_between(grip_bar_fill(), 0.95, 1);
    hold(NO_KEYS, GRIP_SECONDS * 60 / 2);
    assert_between(grip_bar_fill(), 0.45, 0.55);
    HOLD_UNTIL(NO_KEYS, HERO_STATUS.grip_phase == PLAT_GRIP_PUSH_OFF);
    assert_between(grip_bar_fill(), 0, 0);
}

static char written[1024];

static void keep_text(host_point at, int style, host_color color, const char *text) {
    (void)at;
    (void)style;
    (void)color;
    size_t length = strlen(written);
    snprintf(written + length, sizeof written - length, "[%s]", text);
}

static bool screen_says(const char *text) {
    written[0] = '\0';
    backend_write = keep_text;
    backend_draw(pixels, HOST_WIDTH);
    backend_write = NULL;
    return strstr(written, text) != NULL;
}

TEST(the_bar_and_the_score_have_labels) {
    hold_the_first_wall();
    assert_true(screen_says("[grip 4.0 s]"));
    assert_true(screen_says("[score "));
    HOLD_UNTIL(NO_KEYS, HERO_STATUS.grip_phase == PLAT_GRIP_PUSH_OFF);
    assert_true(screen_says("[no grip]"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_hour_of_climbing_takes_no_more_memory_than_the_first_minutes),
        cmocka_unit_test(a_shafts_number_decides_its_walls),
        cmocka_unit_test(the_screen_reddens_and_rumbles_as_the_lava_nears),
        cmocka_unit_test(the_first_wall_can_be_held_until_it_pushes_the_player_off),
        cmocka_unit_test(a_grip_can_run_out_and_be_survived_anywhere_in_the_first_zone),
        cmocka_unit_test(the_grip_bar_drains_and_stays_empty_once_it_is_spent),
        cmocka_unit_test(the_bar_and_the_score_have_labels),
    };
    return run_suite("shaft game", tests);
}
