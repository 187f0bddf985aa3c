#include "prototype.h"

#define SKIN 0.01f /* pixels, as in 3-2 */

static Rect without_skin(Rect box) { return (Rect){box.x + SKIN, box.y + SKIN, box.w - 2 * SKIN, box.h - 2 * SKIN}; }

static void move_y(Player *player, const Level *level) {
    player->grounded = false;
    bool falling = player->vy > 0;
    player->box.y += player->vy;
    for (int i = 0; i < level->solid_count; i++) {
        Rect solid = level->solids[i];
        if (!overlaps(without_skin(player->box), solid)) continue;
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
