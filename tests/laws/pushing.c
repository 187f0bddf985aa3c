/* Pushing: a crate goes over any ground that its pusher could walk, while their sides touch. */
#include "laws.h"

#include <string.h>

enum { HERO_WIDTH = 12, HERO_HEIGHT = 16 };

static plat_id add_pusher(lab *l, plat_style style) {
    const plat_id hero =
        add_character(l, (area){4, -HERO_HEIGHT, HERO_WIDTH, HERO_HEIGHT}, NULL, plat_preset(l->world, style));
    hold(l, hero, 1, 0);
    return hero;
}

static void add_hills_of_tiles(lab *l) {
    enum { columns = 60, rows = 9, start = 4 };
    char cells[rows][columns];
    memset(cells, '.', sizeof cells);
    int ground = start; /* the row whose top is the ground */
    for (int column = 0; column < columns; column++) {
        const int change = column < 6 ? 0 : roll(l, ground > 1 ? -1 : 0, ground < rows - 2 ? 1 : 0);
        if (change < 0) cells[ground - 1][column] = '/';
        if (change > 0) cells[ground][column] = '\\';
        for (int row = change > 0 ? ground + 1 : ground; row < rows; row++) cells[row][column] = '#';
        ground += change;
    }
    add_cells(l, (spot){0, -16.0 * start}, cells[0], columns, rows);
}

/* The sides touch on a slope of 1 while a crate is no wider than its pusher is high, and as high as that is wide. A
 * pusher is not slowed, so it must go just as it does with no crate. */
const char *pushing_over_hills(uint64_t seed) {
    lab labs[2];
    plat_id hero = 0;
    for (lab *l = labs; l < labs + 2; l++) {
        lab_open(l, seed, 0);
        const plat_style style = one_in(l, 3) ? PLAT_STYLE_BARE : PLAT_STYLE_CLASSIC;
        if (one_in(l, 2)) add_hills_of_tiles(l);
        else add_hills(l, (terrain){900, roll(l, 1, 4) / 4.0, style == PLAT_STYLE_BARE ? 0 : 3.9}, NULL);
        hero = add_pusher(l, style);
    }
    lab *l = &labs[1];
    const plat_body_def def = crate_def();
    const int count = roll(l, 1, 3);
    for (int i = 0; i < count; i++) {
        const double width = one_in(l, 2) ? 16 : between(l, 6, 16);
        add_body(l, (area){20 + 18.0 * i, -16, width, 16}, &def);
    }
    const char *fault = NULL;
    for (int tick = 0; tick < ticks_in(l, 4.5) && !fault; tick++) {
        step(&labs[0], 1);
        step(&labs[1], 1);
        const frame alone = look(&labs[0], hero);
        const frame pushing = look(&labs[1], hero);
        fault = found(check_same_motion(&alone, &pushing, 0, 0, 0.01), tick, 0, &alone, &pushing);
        for (int i = 1; i <= count && !fault; i++) {
            const frame crate = look(l, l->bodies[i]);
            const bool is_ahead = crate.box.x >= right_of(pushing.box) - 0.001;
            if (!is_ahead || !(crate.flags & GROUNDED))
                fault = found("the crate is not pushed along the ground", tick, i, &pushing, &crate);
        }
    }
    lab_close(&labs[0]);
    lab_close(&labs[1]);
    return fault;
}

/* It stops with the crate's feet at its pusher's head. */
const char *pushing_too_wide_a_crate(uint64_t seed) {
    lab l;
    lab_open(&l, seed, 0);
    const double slope = between(&l, 0.3, 1.1);
    const spot ramp[] = {{0, 0}, {100, 0}, {500, -400 * slope}};
    add_line(&l, ramp, COUNT_OF(ramp), NULL);
    const plat_id hero = add_pusher(&l, (plat_style)roll(&l, 0, PLAT_STYLE_MOMENTUM));
    const plat_body_def def = crate_def();
    const plat_id crate = add_body(&l, (area){20, -16, HERO_HEIGHT / slope + between(&l, 1, 20), 16}, &def);
    step(&l, ticks_in(&l, 2));
    const frame before = look(&l, hero);
    step(&l, 1);
    const frame pusher = look(&l, hero);
    const frame pushed = look(&l, crate);
    frame expected = pushed;
    expected.box.x = right_of(pusher.box);
    expected.box.y = pusher.box.y - pushed.box.h;
    const char *fault = check_same_motion(&expected, &pushed, 0, 0, 0.07);
    if (!fault) fault = check_at_rest(&before, &pusher);
    if (!fault) fault = check_wall_flag(&before, &pusher, 1);
    lab_close(&l);
    return found(fault, 0, 0, &pusher, &pushed);
}
