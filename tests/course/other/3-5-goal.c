/* Resets field by field, and plays the frame of the restart too. */
#include "prototype.h"

void update_game(Game *g, Keys keys, const Level *level) {
    Player *p = &g->player;
    if (keys.restart) {
        p->box = level->start;
        p->vx = p->vy = 0;
        g->state = PLAYING;
    }
    if (g->state != PLAYING) return;
    update_player(p, keys, level);
    bool dead = p->box.y > level->bottom;
    for (int i = level->hazard_count; i-- > 0;) dead |= overlaps(level->hazards[i], p->box);
    if (overlaps(level->goal, p->box)) g->state = WON;
    else if (dead) g->state = LOST;
}
