/* Gravity comes last, and the ground is found by a probe under the feet. */
#include "prototype.h"

static const Rect *solid_at(Rect box, const Level *level) {
    for (int i = level->solid_count - 1; i >= 0; i--)
        if (overlaps(box, level->solids[i])) return &level->solids[i];
    return 0;
}

void move_player(Player *p, const Level *level) {
    move_x(p, level);
    p->box.y += p->vy;
    const Rect *hit = solid_at(p->box, level);
    if (hit) {
        p->box.y = p->vy < 0 ? hit->y + hit->h : hit->y - p->box.h;
        p->vy = 0;
    }
    p->grounded = solid_at((Rect){p->box.x, p->box.y + 0.01f, p->box.w, p->box.h}, level);
    if (!p->grounded) p->vy += level->gravity;
}
