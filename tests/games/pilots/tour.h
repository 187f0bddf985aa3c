/* Does what each sign says. */
#include "examples/games/tour.c" /* NOLINT(bugprone-suspicious-include): a pilot reads the game's state */
#include "pilot.h"

#define COLUMN (HERO_X / TILE)
#define ROW (HERO_Y / TILE)

static void walk_to(float column) {
    if (COLUMN < column) {
        HOLD_UNTIL(RIGHT, COLUMN >= column);
    } else {
        HOLD_UNTIL(LEFT, COLUMN <= column);
    }
    hold(NO_KEYS, 8);
    HOLD_UNTIL(NO_KEYS, HERO_STATUS.grounded);
}

static void rise(int way) {
    hold(way, 1);
    hold(way | JUMP, 2);
    HOLD_UNTIL(way | JUMP, HERO_FALLS);
}

static void land(int way) { HOLD_UNTIL(way, HERO_STATUS.grounded); }

static void hop(int way) {
    rise(way);
    land(way);
}

/* How far a mover is along its route, from 0 to 1. */
static float progress(int mover) {
    plat_rect now = plat_get_rect(world, movers[mover]);
    return (now.x - homes[mover].x + now.y - homes[mover].y) / (routes[mover].travel.x + routes[mover].travel.y) / TILE;
}

static void wait_for_return(int mover) {
    HOLD_UNTIL(NO_KEYS, progress(mover) > 0.2f);
    HOLD_UNTIL(NO_KEYS, progress(mover) < 0.1f);
}

static void cross_meadow(void) {
    walk_to(17);
    for (int i = 0; i < 2; i++) hop(NO_KEYS);
    hop(RIGHT);
    walk_to(23.8f);
    hold(DOWN, 4);
    hold(DOWN | JUMP, 4);
    land(NO_KEYS);
    walk_to(28);
    HOLD_UNTIL(RIGHT | DOWN, COLUMN > 34.5f);
}

static void cross_works(void) {
    HOLD_UNTIL(RIGHT, plat_find_tiles(world, level, '|', NULL, 0) == 0);
    hold(RIGHT, 15);
    hold(RIGHT | JUMP, 8);
    walk_to(46.8f);
    HOLD_UNTIL(NO_KEYS, run.enemy_way < 0 && plat_get_rect(world, enemy).x < 49.6f * TILE);
    rise(NO_KEYS);
    HOLD_UNTIL(RIGHT, COLUMN > 48.1f);
    HOLD_UNTIL(NO_KEYS, run.stomps == 1);
    land(NO_KEYS);
    walk_to(52.5f);
    rise(NO_KEYS);
    walk_to(54.2f);
    HOLD_UNTIL(NO_KEYS, progress(0) > 0.9f);
    HOLD_UNTIL(NO_KEYS, progress(0) < 0.7f);
    walk_to(60);
    wait_for_return(1);
    rise(NO_KEYS);
    walk_to(62.6f);
    HOLD_UNTIL(NO_KEYS, progress(1) > 0.95f);
    hop(RIGHT);
}

static void climb_tower(void) {
    walk_to(76.8f);
    HOLD_UNTIL(UP, ROW < 22 && HERO_STATUS.grounded);
    HOLD_UNTIL(RIGHT, ROW < 20);
    HOLD_UNTIL(NO_KEYS, ROW < 17);
    walk_to(87);
    wait_for_return(2);
    walk_to(90.6f);
    HOLD_UNTIL(NO_KEYS, progress(2) > 0.95f);
    hop(LEFT);
}

static void cross_roof(void) {
    walk_to(66);
    HOLD_UNTIL(LEFT, COLUMN < 64.2f);
    rise(LEFT);
    hold(LEFT, 8);
    hop(LEFT);
    HOLD_UNTIL(LEFT, COLUMN < 52.2f);
    rise(LEFT);
    hold(LEFT, 8);
    rise(LEFT);
    hold(LEFT | DASH, 4);
    land(LEFT);
}

static void reach_summit(void) {
    HOLD_UNTIL(LEFT, HERO_STATUS.wall_left);
    rise(LEFT);
    for (int way = RIGHT; !HERO_STATUS.grounded; way ^= LEFT | RIGHT) {
        hold(way ^ (LEFT | RIGHT), 3);
        hold(way | JUMP, 4);
        HOLD_UNTIL(way | JUMP, HERO_STATUS.grounded || HERO_STATUS.wall_left || HERO_STATUS.wall_right);
    }
    HOLD_UNTIL(LEFT, run.finished);
}

static inline void fly(void) {
    cross_meadow();
    cross_works();
    climb_tower();
    cross_roof();
    reach_summit();
}
