#include "feel.h"

/* Called once in every frame, after buffer_jump. */
void cut_jump(Player *player, Keys keys, const Tuning *tuning) {
    /* TODO: once in each jump, when the player rises and the key is not held, take away jump_cut of the speed. */
    (void)player, (void)keys, (void)tuning;
}
