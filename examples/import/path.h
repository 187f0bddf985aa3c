/* path.h: a shape that goes round a closed path at a steady speed. Where it is depends on the tick alone, so a search
 * can jump to any moment. */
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

static inline plat_vec path_position(const path *path, int tick) {
    double left = path_length(path) * (tick % path->period) / path->period;
    for (int i = 0; i < path->stop_count; i++) {
        double leg = path_leg(path, i);
        if (left < leg) {
            plat_vec a = path->stops[i], b = path->stops[(i + 1) % path->stop_count];
            return (plat_vec){(float)(a.x + (b.x - a.x) * left / leg), (float)(a.y + (b.y - a.y) * left / leg)};
        }
        left -= leg;
    }
    return path->stops[0];
}

/* Call it before each plat_step, with the number of ticks that have run so far. */
static inline void path_move_all(plat_world *world, const path *paths, int count, int tick) {
    for (int i = 0; i < count; i++) plat_move_to(world, paths[i].shape, path_position(&paths[i], tick + 1));
}

#endif
