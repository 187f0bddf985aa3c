#include "prototype.h"

/* Moves the player sideways by vx, and no further than a wall. It never changes y. */
void move_x(Player *player, const Level *level) {
    player->box.x += player->vx;
    /* TODO: for each solid that the box now overlaps, put the box flush against it and stop. */
    (void)level;
}
