/* What the suites of track 2 share. */
#include "motion.h"
#include "suite.h"

static inline Room seeded_room(void) {
    Room room;
    room.width = seeded(700, 1100, 0.25F);
    room.height = seeded(700, 1100, 0.25F);
    room.gravity = seeded(0.25F, 0.5F, 0.0625F);
    return room;
}

static inline Room nearly_weightless_room(void) {
    Room room = seeded_room();
    room.gravity = FAINT_GRAVITY;
    return room;
}

/* A still ball, far from every edge. */
static inline Ball seeded_ball(void) {
    Ball ball = {0};
    ball.x = seeded(300, 400, 0.125F);
    ball.y = seeded(250, 350, 0.125F);
    ball.radius = seeded(10, 24, 0.25F);
    return ball;
}

static inline void require_numbers(const Ball *ball) {
    require_number("x", ball->x);
    require_number("y", ball->y);
    require_number("vx", ball->vx);
    require_number("vy", ball->vy);
}

static inline Outline outline_of(Ball ball) { return (Outline){ball.x, ball.y, 2 * ball.radius, 2 * ball.radius}; }

/* What must hold after any frame. `room` may be NULL. */
static inline void watch_frame(int number, Ball before, Ball after, const Room *room) {
    if (room && trace_wants_scenery()) {
        trace_box(0, room->height, room->width, 1000);
        trace_box(0, -1000, room->width, 1000);
    }
    trace_step(number, outline_of(before), outline_of(after));
    require_numbers(&after);
    REQUIRE_KEPT(before, after, radius);
}

static inline Ball after_frames(void (*frame)(Ball *, const Room *), Ball ball, const Room *room, int frames) {
    situation("The room is %g wide and %g high, with gravity %g. A ball of radius %g at (%g, %g) has velocity "
              "(%g, %g), and %d frame(s) pass.",
              room->width, room->height, room->gravity, ball.radius, ball.x, ball.y, ball.vx, ball.vy, frames);
    for (int i = 0; i < frames; i++) {
        Ball before = ball;
        frame(&ball, room);
        watch_frame(0, before, ball, room);
    }
    return ball;
}

/* One frame of a ball that meets nothing, in a nearly weightless room. */
static inline void require_free_flight(Ball start, Ball end) {
    require_near("x", end.x, start.x + start.vx, 0, NULL);
    require_near("y", end.y, start.y + start.vy, 0, NULL);
    require_near("vx", end.vx, start.vx, 0, NULL);
    require_near("vy", end.vy, start.vy, 0, NULL);
}

/* The sides are joined in every checkpoint, because each moves the ball by way of drift. */
static inline void require_joined_sides(void (*frame)(Ball *, const Room *)) {
    Room room = seeded_room();
    Ball start = seeded_ball();
    start.x = room.width - 1;
    start.vx = seeded(4, 8, 0.25F);
    require_between("x", after_frames(frame, start, &room, 1).x, 0, start.vx, "earlier-function-not-called");
}

/* Gravity may act before or after the bounce, so the speed may differ by up to two frames of it. */
static inline void require_rebound(float before, float after, float gravity, const char *mistake) {
    require_near("vy", after, -before * BOUNCE, 2 * gravity, mistake);
}
