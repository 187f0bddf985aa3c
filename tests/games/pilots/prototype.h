/* Runs right, and jumps near the end of each platform. */
#include "examples/games/prototype.c" /* NOLINT(bugprone-suspicious-include): a pilot reads the game's state */
#include "pilot.h"

static inline void fly(void) {
    for (int i = 0; i + 1 < COUNT(platforms); i++) {
        HOLD_UNTIL(RIGHT, HERO_X > platforms[i].x + platforms[i].w - 30);
        hold(RIGHT | JUMP, 2);
        HOLD_UNTIL(RIGHT | JUMP, HERO_STATUS.grounded);
        hold(RIGHT, 1);
    }
    HOLD_UNTIL(RIGHT, outcome == HOST_WON);
}
