#include "prototype.h"

#define SKIN 0.01f /* pixels: far more than a float rounds by here, and far less than anyone sees */

void move_x(Player *player, const Level *level) {
    if (player->vx == 0) return;
    bool going_right = player->vx > 0;
    player->box.x += player->vx;
    for (int i = 0; i < level->solid_count; i++) {
        Rect wall = level->solids[i];
        Rect shorter = {player->box.x, player->box.y + SKIN, player->box.w, player->box.h - 2 * SKIN};
        if (!overlaps(shorter, wall)) continue;
        player->box.x = going_right ? wall.x - player->box.w : wall.x + wall.w;
        player->vx = 0;
    }
}
