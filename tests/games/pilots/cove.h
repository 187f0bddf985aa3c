/* Does what each hint says. In the yard it lets the crab pinch it once, and then outruns it. */
#include "examples/games/cove.c" /* NOLINT(bugprone-suspicious-include): a pilot reads the game's state */
#include "pilot.h"

#define COLUMN (HERO_X / TILE)
#define HERO_MODE (plat_get_character(world, hero.id).mode)

static void jump_until_grounded(int way) {
    hold(way, 1);
    hold(way | JUMP, 2);
    HOLD_UNTIL(way | JUMP, HERO_STATUS.grounded);
}

static void climb_cliff(void) {
    HOLD_UNTIL(RIGHT, COLUMN > 7.5f);
    HOLD_UNTIL(RIGHT | JUMP, HERO_MODE == PLAT_MODE_LEDGE);
    hold(NO_KEYS, 20);
    HOLD_UNTIL(UP, HERO_STATUS.grounded);
    HOLD_UNTIL(RIGHT, COLUMN > 10.6f);
    jump_until_grounded(NO_KEYS);
}

static void cross_sea(void) {
    HOLD_UNTIL(RIGHT, COLUMN > 21.5f);
    HOLD_UNTIL(NO_KEYS, HERO_Y < sea.y * TILE);
    HOLD_UNTIL(RIGHT, COLUMN > 23.5f);
    HOLD_UNTIL(DOWN, run.coins == 2);
    HOLD_UNTIL(RIGHT, COLUMN > 26);
    HOLD_UNTIL(NO_KEYS, HERO_Y < sea.y * TILE);
    jump_until_grounded(RIGHT);
}

static void ride_wind(void) {
    HOLD_UNTIL(RIGHT, COLUMN > 34.3f);
    HOLD_UNTIL(NO_KEYS, run.coins == 3);
    HOLD_UNTIL(NO_KEYS, COLUMN > 45.5f);
    HOLD_UNTIL(RIGHT, COLUMN > 47);
    HOLD_UNTIL(NO_KEYS, HERO_STATUS.grounded);
}

static void cross_see_saw(void) {
    HOLD_UNTIL(RIGHT, COLUMN > 49);
    jump_until_grounded(RIGHT);
    HOLD_UNTIL(LEFT, COLUMN < 54);
    hold(NO_KEYS, 70);
    HOLD_UNTIL(RIGHT, COLUMN > 59.5f);
    jump_until_grounded(RIGHT);
}

static void raid_yard(void) {
    HOLD_UNTIL(RIGHT, COLUMN > 68);
    jump_until_grounded(RIGHT);
    HOLD_UNTIL(NO_KEYS, run.hearts < HEARTS);
    HOLD_UNTIL(NO_KEYS, HERO_STATUS.grounded);
    HOLD_UNTIL(RIGHT, COLUMN > 78);
    jump_until_grounded(NO_KEYS);
    HOLD_UNTIL(RIGHT, COLUMN > 79);
    HOLD_UNTIL(RIGHT | JUMP, COLUMN > 81.5f);
    HOLD_UNTIL(RIGHT, COLUMN > 85);
    HOLD_UNTIL(NO_KEYS, HERO_Y > 7 * TILE);
    HOLD_UNTIL(LEFT, is_over());
}

static inline void fly(void) {
    climb_cliff();
    cross_sea();
    ride_wind();
    cross_see_saw();
    raid_yard();
}
