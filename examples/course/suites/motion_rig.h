/* What the suites of track 2 share. */
#include "motion.h"
#include "suite.h"

static inline Room seeded_room(void) {
    Room room;
    room.width = seeded(700, 1100, 1);
    room.height = seeded(700, 1100, 1);
    room.gravity = seeded(0.25F, 0.5F, 0.0625F);
    return room;
}

/* A still ball, far from every edge. */
static inline Ball seeded_ball(void) {
    Ball ball = {0};
    ball.x = seeded(300, 400, 1);
    ball.y = seeded(250, 350, 1);
    ball.radius = seeded(10, 24, 1);
    return ball;
}

static inline void require_numbers(const Ball *ball) {
    require_number("x", ball->x);
    require_number("y", ball->y);
    require_number("vx", ball->vx);
    require_number("vy", ball->vy);
}

static inline Ball after_frames(void (*frame)(Ball *, const Room *), Ball ball, const Room *room, int frames) {
    situation("The room is %g wide and %g high, with gravity %g. A ball of radius %g at (%g, %g) has velocity "
              "(%g, %g), and %d frame(s) pass.",
              room->width, room->height, room->gravity, ball.radius, ball.x, ball.y, ball.vx, ball.vy, frames);
    for (int i = 0; i < frames; i++) {
        frame(&ball, room);
        require_numbers(&ball);
    }
    return ball;
}

/* Gravity may act before or after the bounce, so the speed may differ by up to two frames of it. */
static inline void require_rebound(float before, float after, float gravity, const char *mistake) {
    require_near("vy", after, -before * BOUNCE, 2 * gravity, mistake);
}
