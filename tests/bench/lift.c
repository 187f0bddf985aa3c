/* Whether the cost of carrying a heap of crates follows its size, as it grows wider, taller or both. */
#include "bench.h"
#include <math.h>
#include <stdlib.h>

enum {
    CRATE = 12,      /* px */
    LIFT_SPEED = 30, /* px/s, up and sideways */
    TIMED = 60       /* ticks */
};

#define MOST_SLIP 0.01f /* px that a crate may end from its place on the lift */

typedef struct heap {
    int across, layers;
} heap;

/* Every other layer is set off by half a crate, so that most rest on two. The lift's top is at y = 0. */
static plat_rect place_of(const heap *h, int n) {
    const int layer = n / h->across;
    const int x = n % h->across * CRATE + layer % 2 * CRATE / 2;
    return (plat_rect){(float)x, (float)(-(layer + 1) * CRATE), CRATE, CRATE};
}

static sample run_lift(void *scene) {
    const heap *h = scene;
    const int count = h->across * h->layers;
    plat_world_def def = bench_world();
    def.max_bodies = count;
    def.max_events = 4 * count;
    plat_world *world = plat_create(&def);
    const plat_id lift = plat_add_box(world, (plat_rect){0, 0, (float)((h->across + 1) * CRATE), CRATE}, NULL);
    plat_body_def crate = plat_default_body();
    crate.solid = true;
    crate.pushable = true;
    plat_id *ids = allocate((size_t)count, sizeof *ids);
    for (int i = 0; i < count; i++) ids[i] = plat_add_body(world, place_of(h, i), &crate);
    plat_set_velocity(world, lift, (plat_vec){LIFT_SPEED, -LIFT_SPEED});

    const double start = cpu_ns();
    for (int tick = 0; tick < TIMED; tick++) plat_step(world);
    sample result = {(cpu_ns() - start) / TIMED, 0};
    const plat_rect moved = plat_get_rect(world, lift);
    for (int i = 0; i < count; i++) {
        const plat_rect rect = plat_get_rect(world, ids[i]);
        const plat_rect place = place_of(h, i);
        if (hypotf(rect.x - moved.x - place.x, rect.y - moved.y - place.y) <= MOST_SLIP) result.work++;
    }
    free(ids);
    plat_destroy(world);
    return result;
}

void bench_lift(void) {
    heap heaps[] = {{8, 5}, {80, 5}, {8, 50}, {25, 16}};
    const contender contenders[] = {{"40 crates", run_lift, &heaps[0], false},
                                    {"400, in a wider heap", run_lift, &heaps[1], false},
                                    {"400, in a taller heap", run_lift, &heaps[2], false},
                                    {"400, in a heap of the same shape", run_lift, &heaps[3], false}};
    sample best[COUNT_OF(contenders)];
    race("lift: one tick; work is the crates that kept their places", contenders, COUNT_OF(contenders), best);
    for (int i = 0; i < COUNT_OF(contenders); i++) {
        require_same_work("crates carried", best[i], (sample){0, heaps[i].across * heaps[i].layers}, 1);
        if (i) aim_at_most(contenders[i].name, best[i].ns / best[0].ns, 15);
    }
}
