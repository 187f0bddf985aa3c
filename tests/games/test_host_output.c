/* The pixels, text and samples that the host makes for every back end. */
#include <limits.h>
#include <math.h>
#include <string.h>

#include "examples/host/common/backend.h"
#include "tests/support/check.h"

enum { WHITE = 0xffffff };
#define PI 3.14159265

static uint32_t pixels[HOST_WIDTH * HOST_HEIGHT];
static void (*scene)(void);

static void start(void) {}
static void update(float seconds) { (void)seconds; }
static void draw(void) {
    host_clear(0);
    scene();
}
const host_game game = {"test", start, update, draw};

/* How many pixels' worth of white the scene has. */
static double painted_area(void (*wanted)(void)) {
    scene = wanted;
    backend_draw(pixels, HOST_WIDTH);
    double area = 0;
    for (int i = 0; i < HOST_WIDTH * HOST_HEIGHT; i++) area += (pixels[i] & 0xff) / 255.0;
    return area;
}

static void circle(void) { host_circle(100.3f, 100.6f, 30, WHITE); }
static void slanted_line(void) { host_line(50, 50, 170, 140, 10, WHITE); }
static void half_clear_rect(void) { host_rect(10, 10, 40, 20, host_fade(WHITE, 0.5f)); }
static void notch(void) { host_polygon((host_point[]){{0, 0}, {50, 40}, {100, 0}, {100, 80}, {0, 80}}, 5, WHITE); }

TEST(a_shape_covers_its_area) {
    assert_near(painted_area(circle), PI * 30 * 30, 25);
    assert_near(painted_area(slanted_line), 150 * 10 + PI * 5 * 5, 25);
    assert_near(painted_area(half_clear_rect), 40 * 20 / 2.0, 5);
    assert_near(painted_area(notch), 100 * 80 - 100 * 40 / 2.0, 25);
}

static void scrolled_tiles(void) {
    host_view(-0.37f, 1000.5f);
    for (int i = -1; i < 100; i++) host_rect(7.25f * (float)i, 990, 7.25f, 400, WHITE);
}

TEST(tiles_meet_without_seams_at_any_scroll) { assert_near(painted_area(scrolled_tiles), HOST_WIDTH * HOST_HEIGHT, 0); }

static void wild_shapes(void) {
    const float wild[] = {NAN, INFINITY, -INFINITY, 1e30f, -1e30f, -5000};
    for (size_t i = 0; i < sizeof wild / sizeof *wild; i++) {
        host_rect(wild[i], wild[i], 10, 10, WHITE);
        host_circle(wild[i], 10, 5, WHITE);
        host_circle(10, wild[i], 5, WHITE);
        host_polygon((host_point[]){{wild[i], 0}, {wild[i], 50}, {wild[i], 90}}, 3, WHITE);
        host_text(wild[i], 0, HOST_BIG, WHITE, "far");
    }
}

TEST(what_is_off_the_screen_or_not_a_number_draws_nothing) { assert_near(painted_area(wild_shapes), 0, 0); }

static char letter;
static void one_letter(void) { host_text(0, 0, HOST_BIG, WHITE, "%c", letter); }

TEST(every_letter_has_its_own_look_and_stays_in_its_cell) {
    enum { SIDE = 2 * HOST_LINE_HEIGHT + 2 };
    static uint32_t looks[128][SIDE][SIDE];
    scene = one_letter;
    for (int code = ' '; code <= '~'; code++) {
        letter = (char)code;
        backend_draw(pixels, HOST_WIDTH);
        for (int i = 0; i < SIDE * SIDE; i++) {
            int x = i % SIDE, y = i / SIDE;
            looks[code][y][x] = pixels[y * HOST_WIDTH + x] & WHITE;
            if (x >= 2 * HOST_LETTER_WIDTH || y >= 2 * HOST_LINE_HEIGHT) assert_int_equal(looks[code][y][x], 0);
        }
        for (int other = ' '; other < code; other++) assert_memory_not_equal(looks[code], looks[other], sizeof *looks);
    }
}

TEST(text_is_formatted_like_printf) {
    host_report(HOST_PLAYING, "%d %d %s %c %% %.0f %.2f %.1f %f", 0, INT_MIN, "%d", 'x', 2.7, -0.056, 9.96, 0.25);
    assert_string_equal(backend_summary(), "0 -2147483648 %d x % 3 -0.06 10.0 0.250000");
}

TEST(an_unknown_format_is_shown_and_long_text_is_cut) {
    host_report(HOST_PLAYING, "%d %x %s", 1, 2, "unread");
    assert_string_equal(backend_summary(), "1 %x %s");
    char text[1000] = {0};
    memset(text, 'a', sizeof text - 1);
    host_report(HOST_PLAYING, "%s%.1f", text, 1e300);
    assert_int_equal(strlen(backend_summary()), BACKEND_TEXT_SIZE - 1);
}

TEST(a_beep_has_its_pitch_and_then_ends) {
    static float second[BACKEND_SAMPLE_RATE];
    host_beep(440, 440, 0.5f);
    backend_mix(second, BACKEND_SAMPLE_RATE);
    int cycles = 0;
    for (int i = 1; i < BACKEND_SAMPLE_RATE; i++) cycles += second[i - 1] < 0 && second[i] >= 0;
    assert_near(cycles, 440 * 0.5, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shape_covers_its_area),
        cmocka_unit_test(tiles_meet_without_seams_at_any_scroll),
        cmocka_unit_test(what_is_off_the_screen_or_not_a_number_draws_nothing),
        cmocka_unit_test(every_letter_has_its_own_look_and_stays_in_its_cell),
        cmocka_unit_test(text_is_formatted_like_printf),
        cmocka_unit_test(an_unknown_format_is_shown_and_long_text_is_cut),
        cmocka_unit_test(a_beep_has_its_pitch_and_then_ends),
    };
    return run_suite("host output", tests);
}
