#include "prototype.h"

static void move_y(Player *player, const Level *level) {
    bool falling = player->vy > 0;
    player->grounded = false;
    player->box.y += player->vy;
    for (int i = 0; i < level->solid_count; i++) {
        Rect solid = level->solids[i];
        if (!overlaps(player->box, solid)) continue;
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
