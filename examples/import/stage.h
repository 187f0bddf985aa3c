/* stage.h: builds a world from a level and the rules that say what is what. Needs level.c, labels.c and rules.c. */
#ifndef STAGE_H
#define STAGE_H

#include "path.h"
#include "rules.h"

/* The level owns all of this, and level_free destroys it. */
typedef struct stage {
    plat_world *world; /* each surface's tag is its level_role; hazards, coins and goals are sensors */
    plat_rect bounds;  /* of everything in it */
    int used;          /* how many pieces became shapes or tiles */
    bool has_start;
    bool start_is_object; /* so its size may be the character's */
    plat_rect start;
    path *paths; /* of the movers */
    int path_count;
} stage;

/* The world is as `def` says, with its pools enlarged by what the level needs. NULL: the level's own tile size. */
bool stage_build(stage *stage, level_data *level, const rule *rules, int rule_count, const plat_world_def *def);

/* Inside level_try, fails with the message of the last call that the stage's world refused. */
LEVEL_NO_RETURN void stage_fail(level_data *level);

#endif
