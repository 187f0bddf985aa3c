/* Random geometry in the arena. Half of it lines up with a coarse grid, because exact fits and ties are the hard cases.
 */
#ifndef FIGURES_H
#define FIGURES_H

#include "script.h"
#include "tests/support/dice.h"

point random_pair(dice *d, point low, point high);
point random_place(dice *d);
point random_body_size(dice *d); /* even, so that a resize about the middle needs no rounding */
point random_motion(dice *d, int64_t most);
figure random_box(dice *d);
figure random_divider(dice *d, bool upright); /* a thin box from one side of the arena to the other */
figure random_blade(dice *d);                 /* a level line or thin box that spans the arena at any angle */
figure random_heap(dice *d);                  /* a polygon, polyline, ring or circle */
figure random_hills(dice *d);                 /* a ring whose top is hills from one side of the arena to the other */

#endif
