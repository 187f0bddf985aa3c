#include "prototype.h"

void steer(Player *player, Keys keys, const Level *level) {
    player->vx = 0;
    if (keys.left) player->vx -= level->run_speed;
    if (keys.right) player->vx += level->run_speed;
}

void move_freely(Player *player) {
    player->box.x += player->vx;
    player->box.y += player->vy;
}

bool overlaps(Rect a, Rect b) {
    bool in_x = a.x < b.x + b.w && b.x < a.x + a.w;
    bool in_y = a.y < b.y + b.h && b.y < a.y + a.h;
    return in_x && in_y;
}
