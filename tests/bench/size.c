/* What the library costs before a game runs: its code, the time to compile it, and the memory of a small world. */
#define _POSIX_C_SOURCE 200809L
#include "bench.h"
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

/* Each compiles one object, which `size` then measures. */
#define OBJECT "\"$object\""
#define MEASURED(compile)                                                                                              \
    "object=$(mktemp) && " compile " -o " OBJECT " && size " OBJECT " | awk 'NR == 2 { print $4 }'; rm " OBJECT
#define README_PROGRAM "awk '/^```c/ { on = 1; next } on && /^```/ { exit } on' README.md"

static char whole_library[] = MEASURED("${CC:-cc} -O2 -DPLAT_IMPLEMENTATION -c -x c plat.h");
static char core_program[] =
    MEASURED(README_PROGRAM " | ${CC:-cc} -O2 -I. -DPLAT_STATIC -DPLAT_NO_BALLS "
                            "-DPLAT_NO_MOVERS -DPLAT_NO_SOLID_BODIES -DPLAT_NO_SERIALIZE -c -x c -");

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

/* Its work is the bytes of code and constants, or 0 if it failed. */
static sample run_compiler(void *command) {
    char bytes[32] = "";
    const double start = children_ns();
    FILE *output = popen(command, "r");
    const bool answered = output && fgets(bytes, sizeof bytes, output);
    if (output) pclose(output);
    return (sample){children_ns() - start, answered ? strtod(bytes, NULL) : 0};
}

void bench_size(void) {
    enum { WHOLE, CORE, BUILDS };
    const contender builds[BUILDS] = {{"compiling the whole library at -O2", run_compiler, whole_library, false},
                                      {"the README's program, on the core alone", run_compiler, core_program, false}};
    sample best[BUILDS];
    race("size", builds, BUILDS, best);
    for (int i = 0; i < BUILDS; i++) require_same_work("bytes compiled", best[i], best[i], 1);
    aim_at_most("code of the whole library, KB", best[WHOLE].work / 1000, 210);
    aim_at_most("code of the README's program, KB", best[CORE].work / 1000, 100);
    aim_at_most("its compile time, as a share of the whole's", best[CORE].ns / best[WHOLE].ns, 0.6);
    require_at_most("world memory of a one-screen game, KB", (double)one_screen_bytes() / 1024, 36);
    plat_world_def defaults = plat_default_world(16);
    printf("  (a default world: %.0f KB)\n", (double)plat_memory_size(&defaults) / 1024);
}
