#include "prototype.h"

void move_player(Player *player, const Level *level) {
    player->vy += level->gravity;
    move_x(player, level);
    player->box.y += player->vy;
    player->grounded = false;
    for (int i = 0; i < level->solid_count; i++) {
        Rect solid = level->solids[i];
        if (!overlaps(player->box, solid)) continue;
        if (player->vy > 0) {
            player->box.y = solid.y - player->box.h;
            player->grounded = true;
        } else {
            player->box.y = solid.y + solid.h;
        }
        player->vy = 0;
    }
}
