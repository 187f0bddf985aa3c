/* arc.h: what a held jump would do, found by playing it in a spare world. */
#ifndef ARC_H
#define ARC_H

#include "stage.h"

/* Takes a new plan, and measures its jump. Returns false, and keeps the last plan, if plat.h refuses it. */
bool arc_use_plan(const stage_plan *plan);

/* Each frame: traces a running jump from where the player stands, if it does. */
void arc_follow(const stage *live, bool in_ground_jump);
void arc_forget(void); /* for when the player has been put somewhere else */
void arc_draw(void);

float arc_full_height(void); /* of a jump on open, flat ground */
float arc_height_here(void); /* of the drawn jump, if the level makes its peak lower or higher; otherwise -1 */

#endif
