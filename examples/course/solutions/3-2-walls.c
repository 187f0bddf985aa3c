#include "prototype.h"

#define SKIN 0.01f /* pixels: far more than a float rounds by here, and far less than anyone sees */

static Rect without_skin(Rect box) { return (Rect){box.x + SKIN, box.y + SKIN, box.w - 2 * SKIN, box.h - 2 * SKIN}; }

void move_x(Player *player, const Level *level) {
    bool going_right = player->vx > 0;
    player->box.x += player->vx;
    for (int i = 0; i < level->solid_count; i++) {
        Rect wall = level->solids[i];
        if (!overlaps(without_skin(player->box), wall)) continue;
        player->box.x = going_right ? wall.x - player->box.w : wall.x + wall.w;
        player->vx = 0;
    }
}
