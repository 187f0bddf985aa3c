#include "jumping.h"

/* Returns a player who hangs in the air at height y, not moving yet. */
Player new_player(float y) {
    Player player = {0};
    /* TODO: set the height, a gravity of 0.5 and a jump power of 12. */
    (void)y; /* Lines like this only say "not used yet". Delete them as you go. */
    return player;
}
