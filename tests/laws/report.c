#include "laws.h"

#include <inttypes.h>
#include <stdio.h>

static void print_frame(const frame *f) {
    if (!f) return;
    printf("  at %.4f, %.4f, velocity %.3f, %.3f, flags %#x, mode %d, events %#x, ground %" PRIx64 "\n", f->box.x,
           f->box.y, f->vx, f->vy, f->flags, (int)f->mode, f->events, f->ground);
}

const char *found(const char *fault, int tick, int body, const frame *a, const frame *b) {
    if (!fault || !lab_tells_scenes) return fault;
    printf("tick %d, body %d: %s\n", tick, body, fault);
    print_frame(a);
    print_frame(b);
    return fault;
}

bool try_law(const char *name, const char *law(uint64_t seed), uint64_t seed) {
    const char *fault = law(seed);
    const char *error = lab_error();
    if (error) fault = error;
    if (fault) printf("make soak LAW=%s SEED=%" PRIu64 ": %s\n", name, seed, fault);
    return !fault;
}
