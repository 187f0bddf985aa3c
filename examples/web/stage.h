/* stage.h: the lab's world. The game, the jump's preview and the route search each build it from the same plan, so
 * input that wins in one wins in the others. */
#ifndef STAGE_H
#define STAGE_H

#include "plat.h"

enum { STAGE_TILE = 16, STAGE_TEXT_BYTES = 1 << 15, STAGE_WORLD_BYTES = 1 << 20 };

/* Markers that mean something here. The last two are sensors, tagged with their character. */
enum { STAGE_START = '@', STAGE_GOAL = 'G', STAGE_HAZARD = 'x' };

/* It holds no pointer, so the page can copy its bytes from one WebAssembly module to another. */
typedef struct stage_plan {
    float gravity;
    plat_tuning tuning;
    char text[STAGE_TEXT_BYTES];
} stage_plan;

typedef struct stage {
    plat_world *world;
    plat_id level, player;
    char memory[STAGE_WORLD_BYTES];
} stage;

bool stage_build(stage *on, const stage_plan *plan); /* replaces what was there; if false, see stage_error */
const char *stage_error(void);                       /* plat.h's last message */

plat_vec stage_feet(const stage *on); /* the middle of the player's lower edge */
bool stage_fell_out(const stage *on); /* the player is far below the level */

#endif
