/* Moves first, and keeps the last key in a variable of its own. */
#include "prototype.h"

void update_player(Player *p, Keys keys, const Level *level) {
    static bool armed = true;
    move_player(p, level);
    steer(p, keys, level);
    if (armed && keys.jump && p->grounded) p->vy = -level->jump_speed;
    armed = !keys.jump;
}
