/* Ledges and wall climbing: alike on a cliff that moves, on one of many parts, and at any tick rate. */
#include "laws.h"

#include <math.h>

typedef enum build { ONE_BOX, TILES, BOXES } build;

/* From (0, 0) to (64, 160). An agile character is in the air beside it, with its head near the top or below. */
static plat_id add_cliff_and_hero(lab *l, build how) {
    enum { columns = 4, rows = 10 };
    if (how == ONE_BOX) add_box(l, (area){0, 0, 16.0 * columns, 16.0 * rows}, NULL);
    if (how == TILES) add_block_of_tiles(l, (spot){0, 0}, columns, rows, NULL);
    for (int row = 0; row < rows && how == BOXES; row++) add_box(l, (area){0, 16.0 * row, 16.0 * columns, 16}, NULL);
    const double height = 2.0 * roll(l, 6, 14);
    const double head = between(l, -5, 40);
    const plat_id hero = add_character(l, (area){-12, head, 12, height}, NULL, plat_preset(l->world, PLAT_STYLE_AGILE));
    hold(l, hero, 1, 0);
    return hero;
}

/* It holds on for a while, and then holds up until it stands on top. */
static void climb(const lab *l, plat_id hero, int tick) {
    const frame f = look(l, hero);
    const bool is_up = f.mode == PLAT_MODE_MANTLE || f.mode == PLAT_MODE_GROUND;
    hold(l, hero, is_up ? 0 : 1, tick < ticks_in(l, 0.3) ? 0 : UP);
    step(l, 1);
}

/* The second lab's cliff moves, from when the character has hold of it. */
static const char *compare_climbs(uint64_t seed, bool moves) {
    lab labs[2];
    plat_id hero = 0;
    spot velocity;
    for (lab *l = labs; l < labs + 2; l++) {
        lab_open(l, seed, 0);
        const build how = (build)roll(l, moves ? ONE_BOX : TILES, BOXES);
        hero = add_cliff_and_hero(l, moves || l != labs ? how : ONE_BOX);
        velocity.x = between(l, -300, 300);
        velocity.y = between(l, -300, 300);
        if (moves) step(l, 2);
    }
    if (moves) move_all_shapes(&labs[1], velocity);
    const area start = area_of(&labs[1], labs[1].shapes[0]);
    const char *fault = NULL;
    for (int tick = 0; tick < ticks_in(labs, 2) && !fault; tick++) {
        climb(&labs[0], hero, tick);
        climb(&labs[1], hero, tick);
        const area now = area_of(&labs[1], labs[1].shapes[0]);
        const frame a = look(&labs[0], hero);
        const frame b = look(&labs[1], hero);
        fault = found(check_alike(&a, &b, now.x - start.x, now.y - start.y, 1e-6), tick, 0, &a, &b);
    }
    lab_close(&labs[0]);
    lab_close(&labs[1]);
    return fault;
}

const char *riding_a_ledge(uint64_t seed) { return compare_climbs(seed, true); }
const char *seams_in_a_cliff(uint64_t seed) { return compare_climbs(seed, false); }

/* It ends with its whole width on the top, and no further. */
const char *ledges_at_any_tick_rate(uint64_t seed) {
    lab l;
    lab_open(&l, seed, 0);
    const plat_id hero = add_cliff_and_hero(&l, (build)roll(&l, ONE_BOX, BOXES));
    for (int tick = 0; tick < ticks_in(&l, 2); tick++) climb(&l, hero, tick);
    const frame f = look(&l, hero);
    const bool is_on_top = f.flags == GROUNDED && fabs(feet_of(f.box)) < 0.01 && fabs(f.box.x) < 0.01;
    lab_close(&l);
    return is_on_top ? NULL : found("it has not climbed onto the ledge", 0, 0, &f, NULL);
}
