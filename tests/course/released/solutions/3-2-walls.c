#include "prototype.h"

void move_x(Player *player, const Level *level) {
    bool going_right = player->vx > 0;
    player->box.x += player->vx;
    for (int i = 0; i < level->solid_count; i++) {
        Rect wall = level->solids[i];
        if (!overlaps(player->box, wall)) continue;
        player->box.x = going_right ? wall.x - player->box.w : wall.x + wall.w;
        player->vx = 0;
    }
}
