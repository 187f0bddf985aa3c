/* One trial plays one seed's script three times over: plainly, without the header's shortcuts, and in one other view.
 */
#ifndef TRIAL_H
#define TRIAL_H

#include "stage.h"

enum { FEATURE_BITS = 13, VIEW_BITS = 3 };

/* A seed holds all that a trial needs: its WITH_* bits, its twin's view, and a serial number. */
static inline uint64_t trial_seed(uint64_t serial, view twin, unsigned with) {
    return (serial << VIEW_BITS | (uint64_t)twin) << FEATURE_BITS | with;
}

/* Returns the body-ticks that were checked, not counting stuck bodies. On a violation it prints the rule, the seed and
 * the tick, and returns -1; with `explain`, it also shrinks the script and prints what is left. */
long trial_run(uint64_t seed, bool explain);

#endif
