/* Track 2, motion. Lengths are pixels, time is frames, and y grows DOWNWARD, as it does on a screen. */
#ifndef MOTION_H
#define MOTION_H

#include <stdbool.h>

#define BOUNCE 0.8f         /* share of its speed that a ball keeps in a bounce */
#define AIR_FRICTION 0.98f  /* share of vx kept in every frame */
#define FLOOR_FRICTION 0.9f /* on the floor, vx is multiplied by this as well */

typedef struct Ball {
    float x, y;   /* the centre */
    float vx, vy; /* pixels a frame */
    float radius;
} Ball;

/* The ceiling is at y = 0 and the floor at y = height. The sides are open. */
typedef struct Room {
    float width, height;
    float gravity; /* speed gained each frame */
} Room;

/* You write these, one checkpoint at a time. Each may call those that its lesson names. */
void drift(Ball *ball, const Room *room);                    /* 2-1 */
void fall(Ball *ball, const Room *room);                     /* 2-2 */
void fall_and_bounce(Ball *ball, const Room *room);          /* 2-3 */
void update_ball(Ball *ball, const Room *room);              /* 2-4 */
bool balls_overlap(const Ball *a, const Ball *b);            /* 2-5 */
void collide(Ball *a, Ball *b);                              /* 2-5 */
void update_balls(Ball *balls, int count, const Room *room); /* 2-6 */

#endif
