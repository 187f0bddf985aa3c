#include "route.h"

#include "examples/host/common/backend.h"

enum { MOST_STRETCHES = 1 << 16 };

/* The same input for some ticks. */
typedef struct stretch {
    int ticks;
    float move;
    unsigned buttons;
} stretch;

static stretch stretches[MOST_STRETCHES];
static int count;
static int current, ticks_played; /* a stretch, or `count` when none is playing, and how far into it */

BACKEND_EXPORT void lab_route_clear(void) {
    count = 0;
    route_stop();
}

/* Returns false if there is no room. */
BACKEND_EXPORT bool lab_route_add(int ticks, float move, unsigned buttons) {
    if (count == MOST_STRETCHES) return false;
    if (ticks > 0) stretches[count++] = (stretch){ticks, move, buttons};
    route_stop();
    return true;
}

void route_rewind(void) {
    current = 0;
    ticks_played = 0;
}

void route_stop(void) { current = count; }
bool route_is_playing(void) { return current < count; }

void route_steer(const stage *on) {
    const stretch *now = &stretches[current];
    plat_set_input(on->world, on->player, now->move, now->buttons);
    ticks_played++;
    if (ticks_played < now->ticks) return;
    current++;
    ticks_played = 0;
}
