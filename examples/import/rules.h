/* rules.h: the user's say on what each piece of a level is. Where two rules disagree, the later one wins. */
#ifndef RULES_H
#define RULES_H

#include "level.h"

/*   word                                                  text
 *   solid one-way ladder hazard coin goal water wind      [LIST] SELECTOR (see labels.h), at=X,Y or at=X,Y,W,H
 *   start ignore                                          the same, with no LIST
 *   shape                                                 NAME[,flip-x][,flip-y] SELECTOR
 *   surface                                               LIST SELECTOR
 *   mover                                                 SPEED [pause=SECONDS] [DX,DY ...] SELECTOR
 *   turn                                                  SPEED [pause=SECONDS] [pivot=X,Y] [ANGLE ...] SELECTOR
 * A LIST is any of friction=N,conveyor=N,bounce=N,no-grip,no-drop,side=SIDE,flow=X,Y,buoyancy=N,drag=N.
 * Each value but a mover's offsets and those of at= may also be @PROPERTY or @PROPERTY:DEFAULT. */
typedef struct rule {
    const char *word, *text;
    const char *place; /* for messages; may be NULL */
} rule;

typedef struct ruling_turn {
    float speed, pause;  /* degrees a second, above 0; seconds at each angle */
    plat_vec pivot;      /* in the world */
    const float *angles; /* as in path_turn; NULL if it does not turn */
    int angle_count;
} ruling_turn;

/* What the rules make of one piece. */
typedef struct ruling {
    level_role role;
    plat_surface surface;
    bool reshaped; /* `shape` and `flip` replace the tile's outline */
    plat_tile_shape shape;
    uint32_t flip;
    float speed;           /* above 0 for a mover */
    const plat_vec *route; /* offsets from where it stands, the first (0, 0) */
    int route_count;
    float pause; /* seconds, at each stop */
    ruling_turn turn;
    bool has_buoyancy, has_drag; /* from a rule, so water keeps them */
} ruling;

bool rules_has_word(const char *word);

/* Inside level_try. Returns a ruling for each piece, by its index, and notes what the rules leave unused. */
const ruling *rules_apply(level_data *level, const rule *rules, int count);

#endif
