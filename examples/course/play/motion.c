/* Track 2's game: balls, the first of which the arrow keys push. */
#include "motion.h"
#include "play.h"

#ifndef LESSON
#define LESSON 6
#endif

enum { MOST_BALLS = 16, TOP = 32 /* of the room, on the screen */ };
#define THRUST 0.7f /* pixels a frame, gained in each frame */

static const Room room = {HOST_WIDTH, 304, 0.4f};
static const int count = LESSON == 6 ? MOST_BALLS : LESSON == 5 ? 2 : 1;
static Ball balls[MOST_BALLS];

static void start(void) {
    for (int i = 1; i < MOST_BALLS; i++)
        balls[i] = (Ball){(float)(i * 39), (float)(40 + i * 53 % 160), (float)(i * 7 % 11 - 5),
                          (float)(i * 5 % 13 - 12), (float)(12 + i * 5 % 9)};
    balls[0] = (Ball){60, 60, LESSON == 4 ? 9 : 3, 0, 20};
    if (LESSON != 5) return;
    balls[0].y = 140;
    balls[1] = (Ball){300, 156, 0, 0, 20};
}

static void run_frame(void) {
    balls[0].vx += THRUST * (float)(host_held(HOST_RIGHT) - host_held(HOST_LEFT));
    balls[0].vy += THRUST * (float)(host_held(HOST_DOWN) - host_held(HOST_UP));
#if LESSON == 6
    update_balls(balls, count, &room);
#elif LESSON == 5
    for (int i = 0; i < count; i++) balls[i].x += balls[i].vx, balls[i].y += balls[i].vy;
    collide(&balls[0], &balls[1]);
#elif LESSON == 4
    update_ball(&balls[0], &room);
#elif LESSON == 3
    fall_and_bounce(&balls[0], &room);
#elif LESSON == 2
    fall(&balls[0], &room);
#else
    drift(&balls[0], &room);
#endif
}

static bool has_fallen_out(void) { return balls[0].y > HOST_HEIGHT; }

static void update(float seconds) {
    if (host_pressed('r')) start();
    for (int i = frames_due(seconds); i > 0; i--) run_frame();
    host_report(has_fallen_out() ? HOST_LOST : HOST_WON, "x %.0f, y %.0f", balls[0].x, balls[0].y);
}

static void draw(void) {
    host_clear(SKY);
    host_rect(0, TOP + room.height, HOST_WIDTH, HOST_HEIGHT, GROUND);
    host_rect(0, 0, HOST_WIDTH, TOP, host_mix(SKY, GROUND, 0.5f));
    for (int i = 0; i < count; i++)
        host_circle(balls[i].x, TOP + balls[i].y, balls[i].radius,
                    i ? host_mix(AIRBORNE, GOOD, (float)i / MOST_BALLS) : PLAYER);
    draw_help("Arrows push  ");
    host_text(8, 16, HOST_ALIGN_LEFT, TEXT, "x %.1f  y %.1f  vx %.2f  vy %.2f", balls[0].x, balls[0].y, balls[0].vx,
              balls[0].vy);
    if (has_fallen_out()) draw_banner(BAD, "The ball fell through the floor.");
}

const host_game game = {"Motion", start, update, draw};
