#include "prototype.h"

void move_x(Player *player, const Level *level) {
    player->box.x += player->vx;
    for (int i = 0; i < level->solid_count; i++) {
        Rect solid = level->solids[i];
        if (!overlaps(player->box, solid)) continue;
        if (player->vx > 0) player->box.x = solid.x - player->box.w;
        else if (player->vx < 0) player->box.x = solid.x + solid.w;
        player->vx = 0;
    }
}
