/* Setting up and taking down the Chipmunk2D spaces that the scenes race against. */
#ifndef SPACE_H
#define SPACE_H

#include "crowd.h"
#include <chipmunk/chipmunk.h>

cpSpace *space_make(double hash_cell, int hash_cells); /* with the benchmark's gravity, and a spatial hash */
cpShape *space_add_box(cpSpace *space, plat_rect rect);
void space_add_map(cpSpace *space, const crowd *scene); /* one static box for each run of tiles in a row */
void space_free(cpSpace *space);                        /* with its bodies and shapes */

cpSpace *space_for_crowd(const crowd *scene); /* with its map */

/* Adds the walkers, times them, and frees the space. `before_tick` may be NULL. */
sample space_play_crowd(cpSpace *space, const crowd *scene, void (*before_tick)(int tick));

#endif
