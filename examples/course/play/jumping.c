/* Track 1's game: one player, and a trace of their height. */
#include "jumping.h"
#include "play.h"

#ifndef LESSON
#define LESSON 5
#endif

enum { FLOOR_Y = 40, START_Y = 240, SIZE = 24, PLAYER_X = 480, TRACE = 150, TRACE_STEP = 3 };
enum { TARGET_HEIGHT = 200, TARGET_FRAMES = 70 };

static Player player;
static float trace[TRACE]; /* the latest height first */
static struct {
    float height;
    int frames;
} flight, last_flight;

static void start(void) {
    player = new_player(START_Y);
    for (int i = 0; i < TRACE; i++) trace[i] = player.y;
    flight.height = 0, flight.frames = 0;
}

static void measure(void) {
    for (int i = TRACE - 1; i > 0; i--) trace[i] = trace[i - 1];
    trace[0] = player.y;
    if (player.y > FLOOR_Y || flight.frames > 0) flight.frames++;
    if (player.y - FLOOR_Y > flight.height) flight.height = player.y - FLOOR_Y;
    if (player.y > FLOOR_Y || flight.frames == 0) return;
    last_flight = flight;
    flight.height = 0, flight.frames = 0;
}

static void run_frame(void) {
#if LESSON >= 4
    update_player(&player, FLOOR_Y, jump_is_held());
#elif LESSON == 3
    fall_and_land(&player, FLOOR_Y);
#elif LESSON == 2
    fall(&player);
#endif
    measure();
}

static void update(float seconds) {
    if (host_pressed('r')) start();
#if LESSON >= 5
    if (host_pressed('1')) player.gravity = 0.2f;
    if (host_pressed('2')) player.gravity = 1.5f;
    if (host_pressed('3')) player.jump_power = 8;
    if (host_pressed('4')) player.jump_power = 25;
    if (host_pressed('t')) tune_jump(&player, TARGET_HEIGHT, TARGET_FRAMES);
#endif
    for (int i = frames_due(seconds); i > 0; i--) run_frame();
    host_report(player.y < -SIZE ? HOST_LOST : HOST_WON, "y %.0f, last flight %.0f pixels in %d frames", player.y,
                last_flight.height, last_flight.frames);
}

static float screen_y(float y) { return HOST_HEIGHT - y; }

static void draw_tuning(void) {
    host_rect(0, screen_y(FLOOR_Y + TARGET_HEIGHT), HOST_WIDTH, 2, GOOD);
    host_text(8, 32, HOST_ALIGN_LEFT, TEXT, "last flight: %.0f pixels, %d frames", last_flight.height,
              last_flight.frames);
    host_text(HOST_WIDTH - 8, 32, HOST_ALIGN_RIGHT, GOOD, "target: %d pixels, %d frames", TARGET_HEIGHT, TARGET_FRAMES);
}

static void draw(void) {
    host_clear(SKY);
    host_rect(0, screen_y(FLOOR_Y), HOST_WIDTH, FLOOR_Y, GROUND);
    for (int i = 0; i < TRACE; i++) host_circle((float)(PLAYER_X - i * TRACE_STEP), screen_y(trace[i]), 2, FAINT);
    host_rect(PLAYER_X, screen_y(player.y + SIZE), SIZE, SIZE, player.on_ground ? PLAYER : AIRBORNE);
    if (LESSON >= 5) draw_tuning();
    draw_help(LESSON >= 5 ? "Space jump  1 2 gravity  3 4 power  T tune  " : LESSON == 4 ? "Space jump  " : "");
    host_text(8, 16, HOST_ALIGN_LEFT, TEXT, "y %.1f  vy %.1f  gravity %.2f  jump_power %.1f  on_ground %s", player.y,
              player.vy, player.gravity, player.jump_power, player.on_ground ? "true" : "false");
    if (player.y < -SIZE) draw_banner(BAD, "The player fell through the floor.");
    if (player.y > HOST_HEIGHT) draw_banner(AIRBORNE, "The player is above the screen.");
}

const host_game game = {"Gravity and jumping", start, update, draw};
