/* The last checkpoint of track 4: the same game, on plat.h. */
#ifndef FEEL_PLAT_H
#define FEEL_PLAT_H

#include "feel.h"
#include "plat.h"

typedef struct Game {
    plat_world *world;
    plat_id player;
} Game;

Game build_game(const Level *level);               /* 4-7 */
void update_game(Game *game, Keys keys, float dt); /* 4-7 */

#endif
