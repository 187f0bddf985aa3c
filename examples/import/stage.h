/* stage.h: builds a world from a level and the rules that say what is what. Needs level.c, labels.c and rules.c. */
#ifndef STAGE_H
#define STAGE_H

#include "path.h"
#include "rules.h"

/* What one shape of the world was made from. */
typedef struct stage_part {
    plat_id id;
    const level_piece *piece; /* NULL for a whole layer of tiles */
    level_grid *grid;         /* that it is, or lies in; else NULL */
    int cell;                 /* the index of the one cell that it belongs to, or -1 */
    plat_vec home;            /* its least corner, as the level starts */
    const path_turn *turn;    /* or NULL */
} stage_part;

/* The level owns all of this, and level_free destroys it. */
typedef struct stage {
    plat_world *world; /* each surface's tag is its level_role; hazards, coins, goals, water and wind are sensors */
    plat_rect bounds;  /* of everything in it */
    int used;          /* how many pieces became shapes or tiles */
    bool has_start;
    bool start_is_object; /* so its size may be the character's */
    plat_rect start;
    path *paths; /* of the movers */
    int path_count;
    int *pauses;       /* for each path, in ticks: see path_move_paused */
    stage_part *parts; /* by rising id */
    int part_count;
    path_turn *turns; /* of the shapes that turn: see path_turn_all */
    int turn_count;
} stage;

/* The world is as `def` says, with its pools enlarged by what the level needs. NULL: the level's own tile size. */
bool stage_build(stage *stage, level_data *level, const rule *rules, int rule_count, const plat_world_def *def);

const stage_part *stage_find_part(const stage *stage, plat_id id); /* NULL if the stage did not make it */

/* Inside level_try, fails with the message of the last call that the stage's world refused. */
LEVEL_NO_RETURN void stage_fail(level_data *level);

#endif
