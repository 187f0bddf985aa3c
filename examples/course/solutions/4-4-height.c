#include "feel.h"

void cut_jump(Player *player, Keys keys, const Tuning *tuning) {
    bool rising = player->vy < 0;
    if (!rising) player->jump_was_cut = false;
    if (rising && !keys.jump_held && !player->jump_was_cut) {
        player->vy *= 1 - tuning->jump_cut;
        player->jump_was_cut = true;
    }
}
