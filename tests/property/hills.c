#include "hills.h"
#include "figures.h"
#include <inttypes.h>
#include <stdio.h>

enum {
    TOPS = 48, /* points of the ground */
    RATE = 60,
    STEEPEST = 65,         /* degrees: the character's max_slope */
    MOST_RISE = 2,         /* for each unit along, which is 63.4 degrees */
    LAYER_ROWS = 2 * TOPS, /* enough to climb or fall all the way */
    BEDROCK = 400 * TILE   /* y of a polygon's underside */
};

typedef struct hills {
    point tops[TOPS];
    plat_world *world;
} hills;

static plat_vec to_px(point p) { return (plat_vec){(float)p.x / PX, (float)p.y / PX}; }

static void shape_freely(hills *h, dice *d) {
    h->tops[0] = random_place(d);
    for (int i = 1; i < TOPS; i++) {
        int along = dice_one_in(d, 4) ? dice_roll(d, 1, PX) : dice_roll(d, PX, 3 * TILE);
        int rise = dice_one_in(d, 5) ? 0 : dice_roll(d, -MOST_RISE * along, MOST_RISE * along);
        h->tops[i] = point_add(h->tops[i - 1], (point){along, rise});
    }
}

/* Each column has one tile, which takes the ground from one height to the next, counted in half cells. */
static void build_from_tiles(hills *h, dice *d) {
    static const plat_tile_shape by_tops[3][3] = {/* [left][right], in half cells below the cell's top */
                                                  {PLAT_TILE_BLOCK, PLAT_TILE_GENTLE_HIGH, PLAT_TILE_SLOPE},
                                                  {PLAT_TILE_GENTLE_HIGH, PLAT_TILE_HALF, PLAT_TILE_GENTLE_LOW},
                                                  {PLAT_TILE_SLOPE, PLAT_TILE_GENTLE_LOW, PLAT_TILE_BLOCK}};
    uint32_t ids[LAYER_ROWS][TOPS - 1] = {{0}};
    int level = LAYER_ROWS;
    h->tops[0] = (point){0, (int64_t)level * TILE / 2};
    for (int column = 0; column < TOPS - 1; column++) {
        int next = level + (level % 2 ? dice_roll(d, -1, 1) : dice_roll(d, -2, 2));
        int row = (next < level ? next : level) / 2;
        ids[row][column] = (by_tops[level - 2 * row][next - 2 * row] + 1) | (next > level ? PLAT_FLIP_X : 0);
        if (row + 1 < LAYER_ROWS) ids[row + 1][column] = PLAT_TILE_BLOCK + 1;
        level = next;
        h->tops[column + 1] = (point){(int64_t)(column + 1) * TILE, (int64_t)level * TILE / 2};
    }
    plat_tile table[PLAT_TILE_GENTLE_HIGH + 1];
    for (int i = 0; i < COUNT_OF(table); i++) {
        table[i] = plat_default_tile((uint32_t)i + 1, PLAT_SOLID);
        table[i].shape = (plat_tile_shape)i;
    }
    plat_layer_def def = plat_default_layer(h->world);
    def.tiles = table;
    def.tile_count = COUNT_OF(table);
    plat_add_tiles(h->world, &ids[0][0], TOPS - 1, LAYER_ROWS, &def);
}

static void build_from_lines(hills *h, dice *d, hill_build build) {
    plat_vec points[TOPS + 2];
    shape_freely(h, d);
    for (int i = 0; i < TOPS; i++) points[i] = to_px(h->tops[i]);
    points[TOPS] = to_px((point){h->tops[TOPS - 1].x, BEDROCK});
    points[TOPS + 1] = to_px((point){h->tops[0].x, BEDROCK});
    if (build == HILLS_POLYLINE) plat_add_polyline(h->world, points, TOPS, NULL);
    if (build == HILLS_POLYGON) plat_add_polygon(h->world, points, TOPS + 2, NULL);
    for (int i = 0; build == HILLS_SEGMENTS && i < TOPS - 1; i++) plat_add_polyline(h->world, &points[i], 2, NULL);
}

static bool in_hills(const hills *h, box b) {
    for (int i = 0; i < TOPS - 1; i++) {
        if (h->tops[i + 1].x <= b.min.x || h->tops[i].x >= b.max.x) continue;
        figure edge = figure_of_points(FORM_POLYLINE, &h->tops[i], 2);
        if (figure_overlaps_box(&edge, b)) return true;
    }
    return false;
}

static box bounds_of(const hills *h, plat_id body) {
    plat_rect r = plat_get_rect(h->world, body);
    return box_at((point){(int64_t)(r.x * PX), (int64_t)(r.y * PX)}, (point){(int64_t)(r.w * PX), (int64_t)(r.h * PX)});
}

/* At rest on the highest ground under it, a box is clear, with all the sky above it, and one step lower it is not. */
static const char *broken_rule(const hills *h, plat_id runner, int64_t expected_x) {
    plat_status status = plat_get_status(h->world, runner);
    box at = bounds_of(h, runner), column = {{at.min.x, -BEDROCK}, at.max};
    if (in_hills(h, column)) return "inside or under the hills";
    column.max.y++;
    if (!status.grounded || !in_hills(h, column)) return "left the ground";
    if (status.wall_left || status.wall_right) return "met a wall";
    return at.min.x == expected_x ? NULL : "lost or gained speed";
}

static plat_id drop_runner(const hills *h, point size, int64_t speed) {
    plat_body_def def = plat_default_body();
    def.max_slope = STEEPEST;
    plat_tuning tuning = plat_preset(h->world, PLAT_STYLE_BARE);
    tuning.run_speed = (float)speed / PX * RATE;
    plat_vec corner = to_px((point){h->tops[0].x, h->tops[0].y - MOST_RISE * size.x - size.y}), extent = to_px(size);
    plat_id runner = plat_add_character(h->world, (plat_rect){corner.x, corner.y, extent.x, extent.y}, &def, &tuning);
    for (int tick = 0; tick < RATE; tick++) plat_step(h->world);
    return runner;
}

/* To the far end and back, with a rest now and then. */
static long run_across(const hills *h, dice *d, uint64_t seed) {
    point size = random_body_size(d);
    int64_t speed = dice_roll(d, PX / 2, dice_one_in(d, 3) ? 4 * TILE : 6 * PX), x = h->tops[0].x;
    plat_id runner = drop_runner(h, size, speed);
    for (int tick = 1, direction = 1;; tick++) {
        if (x + speed + size.x > h->tops[TOPS - 1].x) direction = -1;
        if (x + direction * speed < h->tops[0].x) return tick - 1;
        int move = dice_one_in(d, 10) ? 0 : direction;
        plat_set_input(h->world, runner, (float)move, 0);
        plat_step(h->world);
        x += move * speed;
        const char *broken = broken_rule(h, runner, x);
        if (!broken) continue;
        printf("HILLS=%" PRIu64 " tick %d: %s\n  To run it alone: make soak HILLS=%" PRIu64 "\n", seed, tick, broken,
               seed);
        return -1;
    }
}

long hills_run(uint64_t seed) {
    dice d = {dice_stir(seed)};
    hills h = {.world = plat_create(NULL)};
    hill_build build = (hill_build)(seed % HILL_BUILDS);
    if (build == HILLS_TILES) build_from_tiles(&h, &d);
    else build_from_lines(&h, &d, build);
    long ticks = run_across(&h, &d, seed);
    plat_destroy(h.world);
    return ticks;
}
