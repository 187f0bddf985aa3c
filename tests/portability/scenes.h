/* Scripted scenes that between them use every feature. They need no C library, and they compute no float that could
 * round, so any difference between two builds comes from plat.h. */
#ifndef SCENES_H
#define SCENES_H

#include "tests/support/digest.h"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum { MOST_BODIES = 96 };

typedef struct run {
    plat_world *world;
    dice dice;
    plat_id bodies[MOST_BODIES];
    bool steered[MOST_BODIES];
    int count, ticks;
    digest states, answers, saved;
    unsigned events_seen, modes_seen; /* one bit for each plat_event_type and plat_mode */
    bool reads_additions;             /* of what came after 1.0.0, which its scenes must leave out */
    const char *fault;
} run;

void run_open(run *r, plat_world_def def);
plat_id run_watch(run *r, plat_id body);
plat_id run_steer(run *r, plat_id character); /* watches it, and gives it random input */
void run_tick(run *r);
void run_ticks(run *r, int ticks);

/* A whole number from low to high, times a unit that is a power of two. */
static inline float run_number(run *r, int low, int high, float unit) {
    return (float)dice_roll(&r->dice, low, high) * unit;
}

static inline plat_vec run_vec(run *r, int low, int high, float unit) {
    float x = run_number(r, low, high, unit);
    return (plat_vec){x, run_number(r, low, high, unit)};
}

void scene_characters(run *r);
void scene_slopes(run *r);
void scene_machines(run *r);
void scene_balls(run *r);
void scene_queries(run *r);
void scene_tenths(run *r);
void scene_limits(run *r);
void scene_rollback(run *r);
void scene_random_calls(run *r);
void scene_cove(run *r);
void scene_turning(run *r);
void scene_own_moves(run *r);
void scene_all_random_calls(run *r);
void scene_stored_world(run *r);

/* The bytes of stored/1.1.0.world, which the build turns into C. */
extern const unsigned char stored_world[];
extern const size_t stored_world_size;

/* Plays them all, and returns one line for each: its name, a digest of its states, and one of its answers. A
 * last line has a digest of the worlds that they saved. */
const char *scenes_report(void);

#endif
