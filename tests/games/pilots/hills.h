/* Runs to the ice, slides down it and off the ramp, and climbs the chimney at the end. */
#include "examples/games/hills.c" /* NOLINT(bugprone-suspicious-include): a pilot reads the game's state */
#include "pilot.h"

static void climb_chimney(void) {
    HOLD_UNTIL(RIGHT, HERO_STATUS.wall_right && HERO_X > pillar.x);
    hold(RIGHT | JUMP, 16);
    for (int way = LEFT; !HERO_STATUS.grounded; way ^= LEFT | RIGHT) {
        hold(way ^ (LEFT | RIGHT), 2);
        hold(way | JUMP, 4);
        HOLD_UNTIL(way | JUMP, HERO_STATUS.grounded || HERO_STATUS.wall_left || HERO_STATUS.wall_right);
    }
    if (HERO_X > pillar.x + pillar.w) return;
    hold(RIGHT, 2); /* on top of the pillar */
    hold(RIGHT | JUMP, 30);
}

static inline void fly(void) {
    HOLD_UNTIL(RIGHT, HERO_X > 1620);
    HOLD_UNTIL(RIGHT | DOWN, HERO_X > 3400);
    climb_chimney();
    HOLD_UNTIL(RIGHT, run.finished);
}
