#include "prototype.h"

#define SKIN 0.01f /* pixels, as in 3-2 */

static void move_y(Player *player, const Level *level) {
    player->grounded = false;
    if (player->vy == 0) return;
    bool falling = player->vy > 0;
    player->box.y += player->vy;
    for (int i = 0; i < level->solid_count; i++) {
        Rect solid = level->solids[i];
        Rect narrower = {player->box.x + SKIN, player->box.y, player->box.w - 2 * SKIN, player->box.h};
        if (!overlaps(narrower, solid)) continue;
        player->box.y = falling ? solid.y - player->box.h : solid.y + solid.h;
        player->vy = 0;
        player->grounded = falling;
    }
}

void move_player(Player *player, const Level *level) {
    player->vy += level->gravity;
    move_x(player, level);
    move_y(player, level);
}
