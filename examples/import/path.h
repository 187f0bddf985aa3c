/* path.h: a shape that goes round a closed path at a steady speed, and may pause at its stops; and one that turns
 * likewise. Where each is depends on the tick alone, so a search can jump to any moment. */
#ifndef PATH_H
#define PATH_H

#include "plat.h"

#include <math.h>

typedef struct path {
    plat_id shape;
    const plat_vec *stops; /* of its least corner; from the last it returns to the first, so two go back and forth */
    int stop_count;
    int period; /* ticks for one round */
} path;

static inline double path_leg(const path *path, int from) {
    plat_vec a = path->stops[from], b = path->stops[(from + 1) % path->stop_count];
    double x = (double)b.x - a.x, y = (double)b.y - a.y;
    return sqrt(x * x + y * y);
}

static inline double path_length(const path *path) {
    double length = 0;
    for (int i = 0; i < path->stop_count; i++) length += path_leg(path, i);
    return length;
}

/* It rests for `pause` ticks on arriving at each stop. The period includes these, and must be longer than all of them.
 */
static inline plat_vec path_position_paused(const path *path, int pause, int tick) {
    double length = path_length(path);
    double moving_ticks = path->period - (double)pause * path->stop_count;
    double left = length * (tick % path->period) / moving_ticks; /* a pause counts as the way that it could have gone */
    double rest = length * pause / moving_ticks;
    for (int i = 0; i < path->stop_count; i++) {
        plat_vec a = path->stops[i];
        plat_vec b = path->stops[(i + 1) % path->stop_count];
        double leg = path_leg(path, i);
        if (left < leg)
            return (plat_vec){(float)(a.x + (b.x - a.x) * left / leg), (float)(a.y + (b.y - a.y) * left / leg)};
        left -= leg;
        if (left < rest) return b;
        left -= rest;
    }
    return path->stops[0];
}

static inline plat_vec path_position(const path *path, int tick) { return path_position_paused(path, 0, tick); }

/* Call it before each plat_step, with the number of ticks that have run so far. `pauses` has one for each path, or is
 * NULL. */
static inline void path_move_paused(plat_world *world, const path *paths, const int *pauses, int count, int tick) {
    for (int i = 0; i < count; i++)
        plat_move_to(world, paths[i].shape, path_position_paused(&paths[i], pauses ? pauses[i] : 0, tick + 1));
}

static inline void path_move_all(plat_world *world, const path *paths, int count, int tick) {
    path_move_paused(world, paths, NULL, count, tick);
}

/* ---- turning ---- */

/* A shape that turns through a list of angles at a steady speed, and then starts again. It cannot have a path too. */
typedef struct path_turn {
    plat_id shape;
    plat_vec pivot;
    const float *angles; /* in degrees, clockwise; the last is the first again, or whole turns from it */
    int angle_count;
    int period; /* ticks for one round, with its pauses */
    int pause;  /* ticks that it rests on arriving at each angle */
} path_turn;

/* In one round, whichever way. */
static inline double path_turn_degrees(const path_turn *turn) {
    double degrees = 0;
    for (int i = 1; i < turn->angle_count; i++) degrees += fabs((double)turn->angles[i] - turn->angles[i - 1]);
    return degrees;
}

static inline double path_turn_moving_ticks(const path_turn *turn) {
    return turn->period - (double)turn->pause * (turn->angle_count - 1);
}

static inline float path_turn_angle(const path_turn *turn, int tick) {
    double speed = path_turn_degrees(turn) / path_turn_moving_ticks(turn);
    double left = speed * (tick % turn->period); /* a pause counts as the degrees that it could have turned */
    for (int i = 1; i < turn->angle_count; i++) {
        double leg = (double)turn->angles[i] - turn->angles[i - 1];
        if (left < fabs(leg)) return (float)(turn->angles[i - 1] + copysign(left, leg));
        left -= fabs(leg) + speed * turn->pause;
        if (left < 0) return turn->angles[i];
    }
    return turn->angles[0];
}

/* Call it before each plat_step, with the number of ticks that have run so far. */
static inline void path_turn_all(plat_world *world, const path_turn *turns, int count, int tick) {
    for (int i = 0; i < count; i++)
        plat_turn_to(world, turns[i].shape, turns[i].pivot, path_turn_angle(&turns[i], tick + 1));
}

#endif
