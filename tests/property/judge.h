/* The promises, checked after each command against the model and the exact geometry. */
#ifndef JUDGE_H
#define JUDGE_H

#include "model.h"
#include "stage.h"

enum { MAX_VISITS = 1024 };

typedef struct verdict {
    const char *broken; /* the rule; NULL if all held */
    int slot, other;    /* -1: none */
} verdict;

/* A body in a sensor, or in a body that it reports. */
typedef struct visit {
    int slot, other;
    plat_cell cell;
} visit;

typedef struct judge {
    model model;
    sighting before[MAX_SLOTS];
    bool buried[MAX_SLOTS]; /* the script put it in a solid, or a solid on it, and it has not been seen clear since */
    visit visits[MAX_VISITS];
    int visit_count;
    sighting last_tick[MAX_SLOTS];
    bool rearranged; /* since the last tick, so touches may have begun that give no hit */
} judge;

static const verdict upheld = {0, -1, -1};

static inline bool same_cell(plat_cell a, plat_cell b) { return a.column == b.column && a.row == b.row; }

/* -1 if there is none. */
static inline int slot_of(const stage *s, plat_id id) {
    for (int slot = 0; slot < s->count; slot++)
        if (s->things[slot].id == id) return slot;
    return -1;
}

/* `s` has just played `c`. Start with a zeroed judge. */
verdict judge_command(judge *j, const command *c, const stage *s);
verdict judge_sensors(judge *j, const stage *s);
verdict judge_hits(const judge *j, const stage *s);
verdict judge_twins(const stage *plain, const stage *twin);

#endif
