/* The stack that a tick needs, in the scenes that nest its calls most deeply. */
#define _POSIX_C_SOURCE 200809L
#include "bench.h"
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { STACK_BYTES = 1 << 20, PAINT = 0xa5, ROW = 31, TIERS = 3 };

typedef struct measured {
    plat_world *world;
    uintptr_t top; /* of the stack, where the ticks begin */
} measured;

/* A character and then a ram push a long heap of crates, with balls on it, up a ramp and along one-way slopes. */
static plat_world *make_tangle(void) {
    const plat_world_def def = bench_world();
    plat_world *world = plat_create(&def);
    const plat_surface one_way = plat_default_surface(PLAT_ONE_WAY);
    plat_add_polyline(world, (plat_vec[]){{-2000, 0}, {520, 0}, {552, -32}}, 3, NULL);
    plat_add_polyline(world, (plat_vec[]){{552, -32}, {584, -64}, {700, -90}, {4000, -90}}, 4, &one_way);
    plat_body_def crate = plat_default_body();
    crate.solid = true;
    crate.pushable = true;
    for (int tier = 0; tier < TIERS; tier++) {
        for (int i = 0; i < ROW - tier; i++)
            plat_add_body(world, (plat_rect){(float)(16 * i + 8 * tier), (float)(-16 * (tier + 1)), 16, 16}, &crate);
    }
    for (int i = 0; i < 8; i++) plat_add_ball(world, (plat_vec){(float)(70 * i + 30), -80}, 4, &crate);
    plat_set_input(world, plat_add_character(world, (plat_rect){-12, -16, 12, 16}, NULL, NULL), 1, 0);
    plat_set_velocity(world, plat_add_box(world, (plat_rect){-900, -400, 16, 400}, NULL), (plat_vec){240, 0});
    return world;
}

static void *play(void *scene) {
    measured *m = scene;
    m->top = (uintptr_t)&m;
    for (int tick = 0; tick < TICKS; tick++) plat_step(m->world);
    return NULL;
}

/* The first run is not measured: the system's linker takes much stack to find memset and memmove. */
void bench_stack(void) {
    measured warm_up = {make_tangle(), 0};
    play(&warm_up);
    plat_destroy(warm_up.world);

    measured m = {make_tangle(), 0};
    unsigned char *stack = allocate(STACK_BYTES, 1);
    memset(stack, PAINT, STACK_BYTES);
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    pthread_attr_setstack(&attributes, stack, STACK_BYTES);
    const bool ran = pthread_create(&thread, &attributes, play, &m) == 0 && pthread_join(thread, NULL) == 0;
    size_t untouched = 0;
    while (untouched < STACK_BYTES && stack[untouched] == PAINT) untouched++;
    printf("\nstack\n");
    const double used = (double)(m.top - (uintptr_t)(stack + untouched));
    require_at_most("the deepest that a tick goes, KB", ran ? used / 1024 : STACK_BYTES, 8);
    pthread_attr_destroy(&attributes);
    plat_destroy(m.world);
    free(stack);
}
