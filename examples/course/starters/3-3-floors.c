#include "prototype.h"

/* One frame of gravity and movement: first x, then y. */
void move_player(Player *player, const Level *level) {
    player->vy += level->gravity;
    move_x(player, level);
    player->box.y += player->vy;
    /* TODO: stop at floors and ceilings, and keep `grounded` up to date. */
}
