/* What is seen of a body after a tick, and the checks that the laws make of it. They know nothing of a world, so
 * test_trace.c can feed them false results. Each returns what is wrong, or NULL. */
#ifndef TRACE_H
#define TRACE_H

#include "plat.h"

#define EVENT(type) (1U << (type))

enum { GROUNDED = 1, CEILING = 2, WALL_LEFT = 4, WALL_RIGHT = 8, CRUSHED = 16, STUCK = 32 };

typedef struct area {
    double x, y, w, h; /* px */
} area;

typedef struct frame {
    area box;
    double vx, vy; /* px/s */
    unsigned flags, events;
    plat_id ground;
    plat_mode mode;
} frame;

static inline double right_of(area box) { return box.x + box.w; }
static inline double feet_of(area box) { return box.y + box.h; }

/* `b` is in a world that has gone by (dx, dy). Places may differ by `slack` px, and speeds by 100 times that. */
const char *check_same_motion(const frame *a, const frame *b, double dx, double dy, double slack);

/* The same, and with the same flags, mode and events. */
const char *check_alike(const frame *a, const frame *b, double dx, double dy, double slack);

const char *check_at_rest(const frame *before, const frame *now);
const char *check_has_room(const frame *f, area lift);
const char *check_wall_flag(const frame *before, const frame *now, int sign); /* it was steered that way */

/* The y that its speed could lift its feet to. */
double reach_of(const frame *f, double gravity);
const char *check_no_energy_gained(const frame *first, const frame *now, double gravity);

#endif
