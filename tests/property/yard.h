/* A yard is a small random level whose bodies begin on the ground, on each other or side by side. Lengths are written
 * in px, 16 to a tile, and scaled to the world's tile size. */
#ifndef YARD_H
#define YARD_H

#include "tests/support/digest.h"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PICK(y, array) ((array)[dice_roll(&(y)->dice, 0, COUNT_OF(array) - 1)])

enum { YARD_COLUMNS = 20, YARD_ROWS = 10, TILE_PX = 16, MOST_BODIES = 10, MOST_SHAPES = 8 };

enum { BLOCK = 1, PLANK, LADDER, RAMP, HALF, BELT, ICE, WATER, GHOST_BLOCK, TILE_KINDS = GHOST_BLOCK };

enum { LAYER_TAG = 0 }; /* no other shape has it */

typedef enum sort { SORT_BOX, SORT_CHARACTER, SORT_BALL } sort;

typedef struct resident {
    plat_id id;
    sort sort;
    plat_rect rect; /* after the last tick */
    int still_ticks;
} resident;

/* What is common in one yard, so that a rare meeting of three things is not always rare. */
typedef struct leaning {
    plat_kind kind;
    sort sort;
    int solid_odds, manual_odds, large_odds; /* one body in this many; a solid_odds of 0 is none */
    bool has_movers;
} leaning;

typedef struct yard {
    dice dice;
    plat_world *world;
    float px;
    leaning leaning;
    plat_id tiles;
    int body_count, shape_count;
    resident bodies[MOST_BODIES];
    plat_id shapes[MOST_SHAPES];
} yard;

static inline bool one_in(yard *y, int odds) { return dice_one_in(&y->dice, odds); }

/* Mostly on a coarse grid, so that exact fits and ties are common. */
static inline float some_length(yard *y, int low_px, int high_px) {
    const int px = dice_roll(&y->dice, low_px, high_px);
    if (one_in(y, 4)) return ((float)px + (float)dice_roll(&y->dice, 0, 31) / 32) * y->px;
    return (float)(px / 4 * 4 >= low_px ? px / 4 * 4 : px) * y->px;
}

static inline plat_vec some_size(yard *y, int low_px, int high_px) {
    const float width = some_length(y, low_px, high_px);
    return (plat_vec){width, some_length(y, low_px, high_px)};
}

/* Often along one axis. */
static inline plat_vec some_vec(yard *y, int most_px) {
    plat_vec v = some_size(y, -most_px, most_px);
    if (one_in(y, 3)) v.y = 0;
    else if (one_in(y, 3)) v.x = 0;
    return v;
}

static inline plat_vec some_velocity(yard *y) {
    static const int most_px_a_second[] = {20, 120, 500, 2500};
    return some_vec(y, PICK(y, most_px_a_second));
}

static inline plat_rect somewhere(yard *y, plat_vec size) {
    const float x = some_length(y, TILE_PX, (YARD_COLUMNS - 3) * TILE_PX);
    return (plat_rect){x, some_length(y, 2 * TILE_PX, (YARD_ROWS - 3) * TILE_PX), size.x, size.y};
}

/* On a side of another rect: touching it, just clear of it, a tile or so away, or in it. */
static inline plat_rect next_to(yard *y, plat_rect other, plat_vec size) {
    static const float gaps_px[] = {0, 0, 0, 0, 1.0f / 32, 0.25f, 3, 8, 15, 16, 17, 24, 40, -2, -8};
    const float gap = PICK(y, gaps_px) * y->px;
    plat_rect rect = {other.x, other.y + other.h - size.y, size.x, size.y};
    const int side = dice_roll(&y->dice, 0, 6);
    if (side < 2) rect.x = other.x - gap - size.x;
    else if (side < 4) rect.x = other.x + other.w + gap;
    else if (side < 6) rect.y = other.y - gap - size.y;
    else rect.y = other.y + other.h + gap;
    if (side >= 4) rect.x += some_length(y, -12, 12);
    return rect;
}

static inline plat_vec corner_of(plat_rect rect) { return (plat_vec){rect.x, rect.y}; }
static inline plat_vec middle_of(plat_rect rect) { return (plat_vec){rect.x + rect.w / 2, rect.y + rect.h / 2}; }

/* ---- the level ---- */

static inline plat_kind some_kind(yard *y) {
    static const plat_kind kinds[] = {PLAT_SOLID,  PLAT_SOLID,  PLAT_SOLID,  PLAT_ONE_WAY, PLAT_ONE_WAY,
                                      PLAT_SENSOR, PLAT_SENSOR, PLAT_LADDER, PLAT_EMPTY};
    return PICK(y, kinds);
}

static inline plat_surface some_surface(yard *y) {
    plat_surface surface = plat_default_surface(one_in(y, 2) ? y->leaning.kind : some_kind(y));
    if (one_in(y, 8)) surface.conveyor = some_length(y, -200, 200);
    if (one_in(y, 8)) surface.friction = 0.1f;
    if (one_in(y, 12)) surface.bounce = 0.5f;
    if (one_in(y, 10)) surface.layers = 2;
    surface.tag = dice_roll(&y->dice, LAYER_TAG + 1, 3);
    return surface;
}

static inline uint32_t some_tile(yard *y) {
    static const uint32_t flips[] = {0, 0, 0, PLAT_FLIP_X, PLAT_FLIP_X, PLAT_FLIP_Y, PLAT_FLIP_DIAGONAL};
    const uint32_t kind = (uint32_t)dice_roll(&y->dice, BLOCK, TILE_KINDS);
    return kind | PICK(y, flips);
}

static inline plat_id add_layer(yard *y, const uint32_t *cells, int columns, int rows, plat_vec origin) {
    plat_tile table[TILE_KINDS];
    for (uint32_t id = BLOCK; id <= TILE_KINDS; id++) {
        table[id - 1] = plat_default_tile(id, PLAT_SOLID);
        table[id - 1].surface.tag = (int)id;
    }
    table[PLANK - 1].surface.kind = PLAT_ONE_WAY;
    table[LADDER - 1].surface.kind = PLAT_LADDER;
    table[RAMP - 1].shape = PLAT_TILE_SLOPE;
    table[HALF - 1].shape = PLAT_TILE_HALF;
    table[BELT - 1].surface.conveyor = 60 * y->px;
    table[ICE - 1].surface.friction = 0.1f;
    table[WATER - 1].surface.kind = PLAT_SENSOR;
    table[GHOST_BLOCK - 1].surface.layers = 2;
    plat_layer_def def = plat_default_layer(y->world);
    def.origin = origin;
    def.tiles = table;
    def.tile_count = TILE_KINDS;
    return plat_add_tiles(y->world, cells, columns, rows, &def);
}

/* A closed room, with odd tiles in its floor, on it and on a shelf. */
static inline void add_room(yard *y) {
    enum { shelf_row = 4, floor_row = YARD_ROWS - 2 };
    uint32_t cells[YARD_ROWS * YARD_COLUMNS] = {0};
    for (int row = 0; row < YARD_ROWS; row++) {
        for (int column = 0; column < YARD_COLUMNS; column++) {
            uint32_t *cell = &cells[row * YARD_COLUMNS + column];
            const bool is_border = !row || !column || row == YARD_ROWS - 1 || column == YARD_COLUMNS - 1;
            const bool may_be_odd = !is_border && (row == shelf_row || row >= floor_row - 1);
            if (is_border || row == floor_row) *cell = BLOCK;
            if (may_be_odd && one_in(y, 6)) *cell = some_tile(y);
        }
    }
    y->tiles = add_layer(y, cells, YARD_COLUMNS, YARD_ROWS, (plat_vec){0, 0});
}

static inline plat_id add_outline(yard *y, plat_rect r, const plat_surface *surface) {
    const float peak = r.x + r.w * (float)dice_roll(&y->dice, 0, 2) / 2;
    const plat_vec points[] = {{r.x, r.y + r.h}, {peak, r.y}, {r.x + r.w, r.y + r.h}};
    if (one_in(y, 2)) return plat_add_polygon(y->world, points, COUNT_OF(points), surface);
    return plat_add_polyline(y->world, points, COUNT_OF(points), surface);
}

static inline plat_id add_some_shape(yard *y, plat_rect rect) {
    const plat_surface surface = some_surface(y);
    if (one_in(y, 8)) return plat_add_circle(y->world, middle_of(rect), rect.h / 2, &surface);
    if (one_in(y, 5)) return add_outline(y, rect, &surface);
    if (!one_in(y, 6)) return plat_add_box(y->world, rect, &surface);
    uint32_t cells[2];
    for (int i = 0; i < COUNT_OF(cells); i++) cells[i] = some_tile(y);
    return add_layer(y, cells, COUNT_OF(cells), 1, corner_of(rect));
}

/* In a full yard it takes the place of another. */
static inline plat_id add_shape(yard *y, plat_rect rect) {
    plat_id *slot = y->shape_count < MOST_SHAPES ? &y->shapes[y->shape_count++] : &PICK(y, y->shapes);
    if (*slot) plat_remove(y->world, *slot);
    *slot = add_some_shape(y, rect);
    return *slot;
}

/* ---- bodies ---- */

static inline sort some_sort(yard *y) {
    static const sort sorts[] = {SORT_BOX, SORT_BOX, SORT_CHARACTER, SORT_CHARACTER, SORT_BALL};
    return PICK(y, sorts);
}

static inline plat_body_def some_def(yard *y) {
    plat_body_def def = plat_default_body();
    def.solid = y->leaning.solid_odds && one_in(y, y->leaning.solid_odds);
    def.pushable = def.solid && !one_in(y, 3);
    def.manual = one_in(y, y->leaning.manual_odds);
    def.ground_drag = one_in(y, 6) ? 0 : 200;
    if (one_in(y, 8)) def.drag = (plat_vec){20, 1};
    if (one_in(y, 10)) def.bounce = 0.3f;
    if (one_in(y, 10)) def.gravity_scale = (float)dice_roll(&y->dice, -1, 0);
    if (one_in(y, 8)) def.max_slope = one_in(y, 2) ? 20 : 80;
    if (one_in(y, 8)) def.layers = 2;
    if (one_in(y, 8)) def.mask = 1;
    if (one_in(y, 6)) def.report = 3;
    def.tag = dice_roll(&y->dice, 0, 3);
    return def;
}

static inline plat_tuning some_tuning(yard *y) {
    plat_tuning tuning = plat_preset(y->world, (plat_style)dice_roll(&y->dice, 0, PLAT_STYLE_MOMENTUM));
    if (one_in(y, 3)) tuning.crouch_height = some_length(y, 4, 12);
    if (one_in(y, 3)) tuning.dash_speed = some_length(y, 200, 1500);
    if (one_in(y, 4)) tuning.step_height = some_length(y, 0, 24);
    if (one_in(y, 6)) tuning.corner_nudge = some_length(y, 0, 24);
    if (one_in(y, 4)) tuning.inherit = 1;
    if (one_in(y, 4)) tuning.coyote_time = (float)dice_roll(&y->dice, 0, 3) / 10;
    return tuning;
}

static inline plat_vec some_body_size(yard *y) { return some_size(y, 4, one_in(y, y->leaning.large_odds) ? 48 : 20); }

static inline plat_id add_some_body(yard *y, sort of_sort, plat_rect rect) {
    const plat_body_def def = some_def(y);
    if (of_sort == SORT_BOX) return plat_add_body(y->world, rect, &def);
    if (of_sort == SORT_BALL) return plat_add_ball(y->world, middle_of(rect), rect.h / 2, &def);
    const plat_tuning tuning = some_tuning(y);
    return plat_add_character(y->world, rect, &def, &tuning);
}

/* In a full yard it takes the place of another. */
static inline resident *add_body(yard *y, plat_rect rect) {
    resident *body = y->body_count < MOST_BODIES ? &y->bodies[y->body_count++] : &PICK(y, y->bodies);
    if (body->id) plat_remove(y->world, body->id);
    body->sort = one_in(y, 2) ? y->leaning.sort : some_sort(y);
    body->id = add_some_body(y, body->sort, rect);
    body->rect = plat_get_rect(y->world, body->id);
    body->still_ticks = 0;
    return body;
}

static inline resident *some_body(yard *y) { return &y->bodies[dice_roll(&y->dice, 0, y->body_count - 1)]; }

/* Down to whatever is under it, which saves waiting for a fall. */
static inline plat_rect lowered(const yard *y, plat_rect rect) {
    plat_filter filter = plat_default_filter();
    filter.find |= PLAT_FIND_BODIES;
    const plat_hit hit = plat_boxcast(y->world, rect, (plat_vec){0, YARD_ROWS * TILE_PX * y->px}, &filter);
    if (hit.id && hit.fraction > 0) rect.y = hit.point.y - rect.h;
    return rect;
}

static inline leaning some_leaning(yard *y) {
    static const int solid_odds[] = {0, 1, 2, 2, 2, 5};
    static const int odds[] = {2, 8, 20};
    leaning chosen;
    chosen.kind = some_kind(y);
    chosen.sort = some_sort(y);
    chosen.solid_odds = PICK(y, solid_odds);
    chosen.manual_odds = PICK(y, odds);
    chosen.large_odds = PICK(y, odds);
    chosen.has_movers = !one_in(y, 5);
    return chosen;
}

static inline void open_yard(yard *y, uint64_t seed, plat_world_def def) {
    static const float tile_sizes[] = {16, 16, 1, 100};
    static const int tick_rates[] = {30, 30, 60};
    *y = (yard){.dice = {dice_stir(seed)}};
    def.tile_size = PICK(y, tile_sizes);
    def.tick_rate = PICK(y, tick_rates);
    def.gravity = 75 * def.tile_size;
    y->world = plat_create(&def);
    y->px = def.tile_size / TILE_PX;
    y->leaning = some_leaning(y);
    add_room(y);
    for (int left = dice_roll(&y->dice, 0, MOST_SHAPES / 2); left > 0; left--)
        add_shape(y, somewhere(y, some_size(y, 4, 48)));
    add_body(y, lowered(y, somewhere(y, some_body_size(y))));
    for (int left = dice_roll(&y->dice, 1, MOST_BODIES / 2); left > 0; left--) {
        const plat_vec size = some_body_size(y);
        const plat_rect place = one_in(y, 4) ? somewhere(y, size) : next_to(y, some_body(y)->rect, size);
        add_body(y, lowered(y, place));
    }
}

#endif
