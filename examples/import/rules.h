/* rules.h: the user's say on what each piece of a level is. Where two rules disagree, the later one wins. */
#ifndef RULES_H
#define RULES_H

#include "level.h"

/*   word                                                      text
 *   solid one-way ladder hazard coin goal start ignore        SELECTOR (see labels.h), at=X,Y or at=X,Y,W,H
 *   shape                                                     NAME[,flip-x][,flip-y] SELECTOR
 *   surface                                                   friction=N,conveyor=N,bounce=N,no-grip,no-drop SELECTOR
 *   mover                                                     SPEED [pause=SECONDS] [DX,DY ...] SELECTOR
 * A mover's SPEED and SECONDS are each a number, @PROPERTY, or @PROPERTY:DEFAULT. */
typedef struct rule {
    const char *word, *text;
    const char *place; /* for messages; may be NULL */
} rule;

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
} ruling;

bool rules_has_word(const char *word);

/* Inside level_try. Returns a ruling for each piece, by its index, and notes what the rules leave unused. */
const ruling *rules_apply(level_data *level, const rule *rules, int count);

#endif
