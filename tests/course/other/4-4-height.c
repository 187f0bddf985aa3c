/* Looks for the frame in which the key goes up. */
#include "feel.h"

void cut_jump(Player *p, Keys keys, const Tuning *tuning) {
    static bool was_held;
    if (was_held && !keys.jump_held && p->vy < 0) p->vy -= p->vy * tuning->jump_cut;
    was_held = keys.jump_held;
}
