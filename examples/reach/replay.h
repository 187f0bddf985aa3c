/* replay.h: a level's settings with input that beats it. docs/reach.md describes the file. */
#ifndef REPLAY_H
#define REPLAY_H

#include "../import/setup.h"
#include "attempt.h"

typedef struct replay {
    reach_input *inputs; /* the setup's level owns them */
    int input_count;
    int physics;   /* the PLAT_PHYSICS_REVISION that it was recorded with */
    uint64_t hash; /* of the world after its last tick */
} replay;

typedef struct replay_verdict {
    attempt_fate fate;
    bool same; /* it ends in the very state that was recorded */
    char text[REACH_TEXT_BYTES];
} replay_verdict;

/* Each takes a setup that is open, and if it returns false, leaves the reason in setup->level.error. */
reach_task replay_task(const setup *setup); /* the setup's level as a task */
bool replay_read(setup *setup, replay *replay);
bool replay_check(setup *setup, const replay *replay, replay_verdict *verdict);

/* Builds the level afresh from its files, and writes the replay only if the input wins there. */
bool replay_write(setup *setup, const plat_tuning *tuning, const reach_input *inputs, int count, const char *path);

#endif
