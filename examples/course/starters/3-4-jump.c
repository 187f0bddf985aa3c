#include "prototype.h"

/* One whole frame for the player. */
void update_player(Player *player, Keys keys, const Level *level) {
    steer(player, keys, level);
    /* TODO: jump if the key has just gone down and the player is grounded. */
    move_player(player, level);
}
