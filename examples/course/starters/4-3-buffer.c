#include "feel.h"

/* Called once in every frame. Decides whether a jump is wanted, and calls try_jump exactly once. */
void buffer_jump(Player *player, Keys keys, const Tuning *tuning, float dt) {
    /* TODO: keep wanting the jump for tuning->buffer_time seconds after the press, or until it happens. */
    try_jump(player, keys.jump_pressed, tuning, dt);
}
