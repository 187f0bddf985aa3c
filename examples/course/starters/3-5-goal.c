#include "prototype.h"

/* One whole frame for the game. */
void update_game(Game *game, Keys keys, const Level *level) {
    /* TODO: restart when asked, and stand still once the game is over. */
    update_player(&game->player, keys, level);
    /* TODO: win at the goal. Lose on a hazard, or below the bottom. */
}
