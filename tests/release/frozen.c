#include "frozen.h"
#include "plat.h"
#include "tests/support/digest.h"

enum { LEVELS = 100, TICKS = 600, COLUMNS = 20, ROWS = 12 };

static const float tile_sizes[] = {16, 16, 1, 24, 0.1f};
static const int tick_rates[] = {60, 60, 30, 144, 240};
static const plat_style styles[] = {PLAT_STYLE_BARE, PLAT_STYLE_CLASSIC, PLAT_STYLE_NINJA};

#define PICK(d, array) (array)[dice_roll(d, 0, (int)(sizeof(array) / sizeof((array)[0])) - 1)]

static void add_tiles(plat_world *world, dice *d) {
    char text[ROWS * (COLUMNS + 1) + 1] = "";
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            char *cell = &text[row * (COLUMNS + 1) + column];
            const bool is_border = row == 0 || row == ROWS - 1 || column == 0 || column == COLUMNS - 1;
            const bool continues_ladder = row > 0 && cell[-(COLUMNS + 1)] == 'H' && !dice_one_in(d, 4);
            *cell = "..................###--H"[dice_roll(d, 0, 23)];
            if (continues_ladder) *cell = 'H';
            if (is_border) *cell = '#';
        }
        text[row * (COLUMNS + 1) + COLUMNS] = '\n';
    }
    plat_add_text(world, text);
}

/* In 32nds of a tile, so that they make stairs, narrow gaps and corners to be nudged round. */
static void add_boxes(plat_world *world, dice *d, float tile) {
    static const plat_kind kinds[] = {PLAT_SOLID, PLAT_SOLID, PLAT_ONE_WAY, PLAT_LADDER};
    for (int count = dice_roll(d, 0, 12); count > 0; count--) {
        const plat_surface surface = plat_default_surface(PICK(d, kinds));
        plat_rect rect;
        rect.x = tile / 32 * (float)dice_roll(d, 0, 32 * COLUMNS);
        rect.y = tile / 32 * (float)dice_roll(d, 0, 32 * ROWS);
        rect.w = tile / 32 * (float)dice_roll(d, 1, 100);
        rect.h = tile / 32 * (float)dice_roll(d, 1, 100);
        plat_add_box(world, rect, &surface);
    }
}

/* A start that is clear of the level, since being stuck in it is no part of the promise. */
static plat_id add_player(plat_world *world, dice *d, float tile) {
    plat_tuning tuning = plat_preset(world, PICK(d, styles));
    tuning.air_jumps = dice_roll(d, 0, 2);
    plat_rect rect = {0, 0, tile * 0.75f, tile};
    do {
        rect.x = tile * (float)dice_roll(d, 1, COLUMNS - 2);
        rect.y = tile * (float)dice_roll(d, 1, ROWS - 2);
    } while (plat_overlap_box(world, rect, NULL, NULL, 0));
    return plat_add_character(world, rect, NULL, &tuning);
}

static void digest_tick(digest *all, const plat_world *world, plat_id player) {
    digest_word(all, plat_hash(world));
    digest_rect(all, plat_get_rect(world, player));
    digest_status(all, plat_get_status(world, player));
    int count;
    const plat_event *events = plat_get_events(world, &count);
    for (const plat_event *event = events; event < events + count; event++) {
        digest_int(all, (int)event->type);
        digest_piece(all, event->other, event->tag, event->cell);
        digest_vec(all, event->normal);
        digest_float(all, event->speed);
    }
}

static void play_level(digest *all, dice *d) {
    plat_world_def def = plat_default_world(PICK(d, tile_sizes));
    def.tick_rate = PICK(d, tick_rates);
    def.y_up = dice_one_in(d, 4);
    plat_world *world = plat_create(&def);
    add_tiles(world, d);
    if (dice_one_in(d, 2)) add_boxes(world, d, def.tile_size);
    const plat_id player = add_player(world, d, def.tile_size);
    for (int tick = 0; tick < TICKS; tick++) {
        if (dice_one_in(d, def.tick_rate / 6)) {
            const float move = dice_one_in(d, 4) ? (float)dice_roll(d, -8, 8) / 8 : (float)dice_roll(d, -1, 1);
            plat_set_input(world, player, move, (unsigned)dice_roll(d, 0, dice_one_in(d, 2) ? 1 : 15));
        }
        plat_step(world);
        digest_tick(all, world, player);
    }
    plat_destroy(world);
}

uint64_t frozen_digest(int batch) {
    digest all = {0};
    dice d = {dice_stir((uint64_t)batch)};
    for (int level = 0; level < LEVELS; level++) play_level(&all, &d);
    return all.value;
}
