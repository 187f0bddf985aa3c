/* What the library costs before a game runs: the memory of a small world, and the time to compile it. */
#define _POSIX_C_SOURCE 200809L
#include "bench.h"
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#define COMPILE_COMMAND "${CC:-cc} -O2 -DPLAT_IMPLEMENTATION -c -x c plat.h -o /dev/null"

/* A 640 by 360 screen of 16 px tiles, with a player, enemies, platforms and pickups. */
static size_t one_screen_bytes(void) {
    plat_world_def def = bench_world();
    def.max_tiles = 40 * 23;
    def.max_bodies = 16;
    def.max_shapes = 32;
    def.max_points = 64;
    def.max_events = 64;
    return plat_memory_size(&def);
}

static double children_ns(void) {
    struct rusage used;
    getrusage(RUSAGE_CHILDREN, &used);
    return (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) * 1e9 +
           (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) * 1e3;
}

static sample run_compiler(void *unused) {
    (void)unused;
    double start = children_ns();
    bool compiled = system(COMPILE_COMMAND) == 0;
    return (sample){children_ns() - start, compiled};
}

void bench_size(void) {
    contender compiler = {"compiling the implementation at -O2", run_compiler, NULL, true};
    sample median;
    race("size", &compiler, 1, &median);
    require_same_work("files compiled", median, (sample){0, 1}, 1);
    aim_at_most("compile time, s", median.ns / 1e9, 3);
    require_at_most("world memory of a one-screen game, KB", (double)one_screen_bytes() / 1024, 32);
    plat_world_def defaults = plat_default_world(16);
    printf("  (a default world: %.0f KB)\n", (double)plat_memory_size(&defaults) / 1024);
}
