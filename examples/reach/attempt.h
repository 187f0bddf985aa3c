/* attempt.h: one go at a level, in a fresh copy of its world. It holds the rules for winning and losing, so that the
 * search, a replay and a person at the keys all play the same game. */
#ifndef ATTEMPT_H
#define ATTEMPT_H

#include "reach.h"

typedef enum attempt_fate { ATTEMPT_GOING, ATTEMPT_WON, ATTEMPT_HURT, ATTEMPT_CRUSHED, ATTEMPT_LOST } attempt_fate;

/* Do not move it while it is open. */
typedef struct attempt {
    reach_task task;
    plat_world *world;
    plat_rect bounds; /* of the level, its movers' paths, the goal and the start */
    plat_rect limits; /* a character that is wholly outside these is lost, unless it is thrown above them */
    int tick;
    plat_rect rect;     /* the player's, after the last tick */
    plat_status status; /* likewise */
    char error[REACH_TEXT_BYTES];
} attempt;

bool attempt_open(attempt *attempt, const reach_task *task); /* if false, see `error`; close it either way */
void attempt_close(attempt *attempt);
attempt_fate attempt_step(attempt *attempt, float move, unsigned buttons);
attempt_fate attempt_play(attempt *attempt, const reach_input *inputs, int count); /* stops early when it is decided */
const char *attempt_fate_name(attempt_fate fate);

/* Puts the player in a saved state, and the movers where they are at that tick. */
void attempt_resume(attempt *attempt, const plat_body_state *state, int tick);

/* For colouring what plat_debug_draw draws: the tag of the shape or tile that a line belongs to. */
int attempt_line_tag(const attempt *attempt, plat_vec from, plat_vec to, plat_line line);

/* Everything of these PLAT_FIND_* kinds in the level, for the caller to free. NULL if memory runs out. */
plat_hit *attempt_find_all(const attempt *attempt, unsigned kinds, int *count);
plat_rect attempt_hit_rect(const attempt *attempt, const plat_hit *hit); /* of its shape, or of its cell */

uint32_t attempt_mask(const attempt *original);                    /* the layers that the player meets */
bool attempt_is_marked(const reach_task *task, int tag);           /* as a hazard, a goal or a coin */
bool attempt_has_path(const reach_task *task, plat_id shape);      /* or a turn */
int attempt_pause(const reach_task *task, int path);               /* in ticks, of the path with this index */
plat_rect attempt_sweep(const attempt *attempt, const path *path); /* all that the mover passes over */
float attempt_gap(plat_rect a, plat_rect b);                       /* 0 if they touch */

/* A shape with a path or a turn. Those with a path come first. */
typedef struct attempt_mover {
    plat_id shape;
    plat_rect sweep; /* holds all that it passes over */
    int period;      /* ticks */
    double speed;    /* units a tick, of its fastest part, while it does not rest */
} attempt_mover;

int attempt_mover_count(const reach_task *task);
attempt_mover attempt_get_mover(const attempt *attempt, int index);

#endif
