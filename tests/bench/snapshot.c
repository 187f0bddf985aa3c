/* Snapshots of the crowd in full swing, against a memcpy of as many bytes; and the same as a saved world. */
#include "crowd.h"
#include <stdlib.h>
#include <string.h>

enum { COPIES = 2000, SAVES = 50 };

typedef struct snapshot {
    plat_world *world;
    size_t size;
    void *bytes, *copy;
} snapshot;

static sample run_save(void *scene) {
    snapshot *s = scene;
    double bytes = 0, start = cpu_ns();
    for (int i = 0; i < COPIES; i++) bytes += (double)plat_save(s->world, s->bytes, s->size);
    return (sample){(cpu_ns() - start) / COPIES, bytes / COPIES};
}

static sample run_load(void *scene) {
    snapshot *s = scene;
    double bytes = 0, start = cpu_ns();
    for (int i = 0; i < COPIES; i++) bytes += plat_load(s->world, s->bytes, s->size) ? (double)s->size : 0;
    return (sample){(cpu_ns() - start) / COPIES, bytes / COPIES};
}

static sample run_memcpy(void *scene) {
    snapshot *s = scene;
    void *(*volatile copy)(void *, const void *, size_t) = memcpy; /* so that no repeat is optimised away */
    double start = cpu_ns();
    for (int i = 0; i < COPIES; i++) copy(s->copy, s->bytes, s->size);
    return (sample){(cpu_ns() - start) / COPIES, (double)s->size};
}

static sample run_serialize(void *scene) {
    snapshot *s = scene;
    double bytes = 0, start = cpu_ns();
    for (int i = 0; i < SAVES; i++) bytes += (double)plat_serialize(s->world, s->bytes, s->size);
    return (sample){(cpu_ns() - start) / SAVES, bytes / SAVES};
}

static sample run_deserialize(void *scene) {
    snapshot *s = scene;
    double bytes = 0, start = cpu_ns();
    for (int i = 0; i < SAVES; i++) bytes += plat_deserialize(s->world, s->bytes, s->size) ? (double)s->size : 0;
    return (sample){(cpu_ns() - start) / SAVES, bytes / SAVES};
}

static void race_saved_world(snapshot scene) {
    scene.size = plat_serialize(scene.world, NULL, 0);
    contender contenders[] = {{"plat_serialize", run_serialize, &scene, false},
                              {"plat_deserialize", run_deserialize, &scene, false}};
    sample best[COUNT_OF(contenders)];
    race("the same as a saved world; work is bytes", contenders, COUNT_OF(contenders), best);
    require_same_work("bytes", best[0], best[1], 1);
    aim_at_most("writing, ms", best[0].ns / 1e6, 1);
    aim_at_most("reading, ms", best[1].ns / 1e6, 1);
    require_at_most("size, KB", (double)scene.size / 1024, 200);
}

void bench_snapshot(void) {
    crowd level = crowd_make(COLUMNS, WALKERS);
    plat_world *world = crowd_tile_level(&level);
    walker *walkers = crowd_add_walkers(&level, world);
    crowd_play(&level, world, walkers, 2 * JUMP_EVERY);
    size_t size = plat_save(world, NULL, 0);
    snapshot scene = {world, size, allocate(size, 1), allocate(size, 1)};
    contender contenders[] = {{"plat_save", run_save, &scene, false},
                              {"plat_load", run_load, &scene, false},
                              {"memcpy", run_memcpy, &scene, false}};
    sample best[COUNT_OF(contenders)];
    race("snapshot: one copy of the crowd; work is bytes", contenders, COUNT_OF(contenders), best);
    require_same_work("bytes", best[0], best[2], 1);
    require_same_work("bytes", best[1], best[2], 1);
    aim_at_most("saving, times memcpy", best[0].ns / best[2].ns, 2);
    aim_at_most("loading, times memcpy", best[1].ns / best[2].ns, 2);
    require_at_most("size, KB", (double)size / 1024, 450);
    race_saved_world(scene);
    free(scene.bytes);
    free(scene.copy);
    free(walkers);
    plat_destroy(world);
    crowd_free(&level);
}
