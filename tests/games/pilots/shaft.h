/* Jumps from each wall or ledge that it meets, toward the other side. */
#include "examples/games/shaft.c" /* NOLINT(bugprone-suspicious-include): a pilot reads the game's state */
#include "pilot.h"

static bool has_footing(int way) {
    plat_status status = HERO_STATUS;
    return run.burnt || status.grounded || (way == LEFT ? status.wall_left : status.wall_right);
}

static void leap(void) {
    int way = HERO_X < MIDDLE ? RIGHT : LEFT;
    hold(way | JUMP, 4);
    HOLD_UNTIL(way | JUMP, has_footing(way));
    hold(way, 5); /* a pause, which leaves a recording some slack */
}

static inline void fly(void) {
    while (!run.burnt && run.zone < COUNT(zones) - 1) leap();
}
