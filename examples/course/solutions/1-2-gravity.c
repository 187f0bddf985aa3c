#include "jumping.h"

void fall(Player *player) {
    player->vy -= player->gravity;
    player->y += player->vy;
}
