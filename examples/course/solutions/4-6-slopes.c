#include "feel.h"

bool cast_down(Vec from, float length, Slope slope, float *hit_y) {
    if (from.x < slope.left.x || from.x > slope.right.x) return false;
    float along = (from.x - slope.left.x) / (slope.right.x - slope.left.x);
    float y = slope.left.y + along * (slope.right.y - slope.left.y);
    if (y < from.y || y > from.y + length) return false;
    *hit_y = y;
    return true;
}

void follow_slopes(Player *player, const Level *level, bool was_grounded) {
    bool rising = player->vy < 0, found = false;
    Vec head = {player->box.x + player->box.w / 2, player->box.y};
    float length = player->box.h + (was_grounded && !rising ? SLOPE_SNAP : 0), hit_y = 0;
    for (int i = 0; i < level->slope_count; i++) {
        if (!cast_down(head, length, level->slopes[i], &hit_y)) continue;
        length = hit_y - head.y; /* from now on, only a nearer slope is hit */
        found = true;
    }
    if (!found) return;
    player->box.y = head.y + length - player->box.h;
    if (rising) return;
    player->vy = 0;
    player->grounded = true;
}
