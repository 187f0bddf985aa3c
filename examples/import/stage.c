#include "stage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SHAPES = 200000, MAX_PERIOD_TICKS = 1 << 24, SPARE_TILE_KINDS = 256 };
enum { MOST_TURN_DEGREES = 29 }; /* in a tick: short of the limit of plat_turn_to by more than any rounding */

typedef struct builder {
    stage *stage;
    const rule *rules;
    int rule_count;
    plat_world_def def;
    level_data *level;
    const ruling *rulings;
} builder;

/* ---- the world's own errors ---- */

static void keep_error(const char *message, void *user) {
    level_data *level = user;
    if (level->escape) snprintf(level->error, sizeof level->error, "%s", message);
    else fprintf(stderr, "%s\n", message);
}

void stage_fail(level_data *level) {
    level_fail(level, "%s", *level->error ? level_format(level, "%s", level->error) : "the world refused it");
}

static void destroy_world(void *world) { plat_destroy(world); }

/* ---- which pieces are tiles ---- */

static const ruling *ruling_of(const builder *b, const level_piece *piece) { return &b->rulings[piece->index]; }
static bool is_used(const builder *b, const level_piece *piece) {
    return ruling_of(b, piece)->surface.kind != PLAT_EMPTY;
}

/* A tile id has one outline, inside its cell. A kind's other pieces become an ordinary shape in each of its cells. */
static const level_piece *tile_piece(const builder *b, const level_grid *grid, const level_kind *kind) {
    const level_piece *piece = kind->pieces;
    for (int i = 0; i < kind->piece_count; i++, piece = piece->next) {
        plat_rect r = piece->frame;
        bool inside = r.x >= 0 && r.y >= 0 && r.x + r.w <= grid->cell_size.x && r.y + r.h <= grid->cell_size.y;
        bool fits = inside && piece->form != LEVEL_CIRCLE && piece->form != LEVEL_POINT;
        if (is_used(b, piece) && (fits || ruling_of(b, piece)->reshaped)) return piece;
    }
    return NULL;
}

static bool is_extra(const builder *b, const level_piece *piece, const level_piece *tile) {
    return piece != tile && is_used(b, piece) && !ruling_of(b, piece)->reshaped;
}

/* Returns how many shapes the level needs. */
static int enlarge_pools(builder *b) {
    double shapes = 0, points = 0;
    int kinds = 0;
    for (const level_piece *piece = b->level->pieces; piece; piece = piece->next) {
        if (!is_used(b, piece)) continue;
        b->stage->used++;
        shapes += !piece->cells;
        points += piece->point_count + 2;                                       /* a box in a tile takes four */
        if (ruling_of(b, piece)->turn.angles) points += piece->point_count + 7; /* twice its edges and one, or 9 */
    }
    for (const level_grid *grid = b->level->grids; grid; grid = grid->next) {
        int tiles = 0;
        for (const level_kind *kind = grid->kinds; kind < grid->kinds + grid->kind_count; kind++) {
            const level_piece *tile = tile_piece(b, grid, kind), *piece = kind->pieces;
            tiles += tile != NULL;
            for (int i = 0; i < kind->piece_count; i++, piece = piece->next) {
                if (!is_extra(b, piece, tile)) continue;
                shapes += kind->cells;
                points += (double)kind->cells * piece->point_count;
            }
        }
        if (!tiles) continue;
        shapes++;
        kinds += tiles + 1;
        b->def.max_tiles += grid->columns * grid->rows;
    }
    if (shapes > MAX_SHAPES || points > LEVEL_MAX_CELLS)
        level_fail(b->level, "the level needs %.0f shapes with %.0f points beside its tiles; the limits are %d and %d",
                   shapes, points, MAX_SHAPES, LEVEL_MAX_CELLS);
    b->def.max_shapes += (int)shapes;
    b->def.max_points += (int)points;
    b->def.max_tile_kinds = kinds + (b->def.max_tile_kinds == PLAT_AUTO ? SPARE_TILE_KINDS : b->def.max_tile_kinds);
    return (int)shapes;
}

/* ---- what each shape was made from ---- */

static int compare_parts(const void *first, const void *second) {
    const stage_part *a = first;
    const stage_part *b = second;
    return (a->id > b->id) - (a->id < b->id);
}

static void add_part(const builder *b, stage_part part) {
    b->stage->parts[b->stage->part_count++] = part;
    level_object *object = part.piece ? part.piece->object : NULL;
    if (!object || object->shape) return;
    object->shape = part.id;
    object->role = ruling_of(b, part.piece)->role;
}

const stage_part *stage_find_part(const stage *stage, plat_id id) {
    stage_part wanted = {.id = id};
    if (stage->part_count == 0) return NULL;
    return bsearch(&wanted, stage->parts, (size_t)stage->part_count, sizeof wanted, compare_parts);
}

/* ---- shapes ---- */

static plat_rect shifted(plat_rect rect, plat_vec by) {
    return (plat_rect){rect.x + by.x, rect.y + by.y, rect.w, rect.h};
}

static void include(stage *stage, plat_rect rect) {
    bool is_first = stage->bounds.w + stage->bounds.h <= 0;
    stage->bounds = level_join(is_first ? rect : stage->bounds, rect);
}

static plat_vec flip_in_unit(plat_vec point, uint32_t flips) {
    if (flips & PLAT_FLIP_X) point.x = 1 - point.x;
    if (flips & PLAT_FLIP_Y) point.y = 1 - point.y;
    return point;
}

/* A loose tile is in no layer of the world, so the shape that a rule gives it becomes a polygon. */
static plat_id add_reshaped_tile(const builder *b, const level_piece *piece) {
    static const struct {
        int count;
        plat_vec points[4];
    } outlines[] = {[PLAT_TILE_BLOCK] = {4, {{0, 1}, {0, 0}, {1, 0}, {1, 1}}},
                    [PLAT_TILE_HALF] = {4, {{0, 1}, {0, 0.5f}, {1, 0.5f}, {1, 1}}},
                    [PLAT_TILE_SLOPE] = {3, {{0, 1}, {1, 0}, {1, 1}}},
                    [PLAT_TILE_GENTLE_LOW] = {3, {{0, 1}, {1, 0.5f}, {1, 1}}},
                    [PLAT_TILE_GENTLE_HIGH] = {4, {{0, 1}, {0, 0.5f}, {1, 0}, {1, 1}}},
                    [PLAT_TILE_STEEP_LOW] = {4, {{0, 1}, {0.5f, 0}, {1, 0}, {1, 1}}},
                    [PLAT_TILE_STEEP_HIGH] = {3, {{0.5f, 1}, {1, 0}, {1, 1}}}};
    const ruling *ruling = ruling_of(b, piece);
    plat_rect frame = piece->frame;
    plat_vec points[4];
    for (int i = 0; i < outlines[ruling->shape].count; i++) {
        plat_vec unit = flip_in_unit(outlines[ruling->shape].points[i], ruling->flip ^ piece->tile->flips);
        points[i] = (plat_vec){frame.x + unit.x * frame.w, frame.y + unit.y * frame.h};
    }
    return plat_add_polygon(b->stage->world, points, outlines[ruling->shape].count, &ruling->surface);
}

static plat_id add_outline(const builder *b, const level_piece *piece, plat_vec at) {
    plat_world *world = b->stage->world;
    const plat_surface *surface = &ruling_of(b, piece)->surface;
    plat_rect box = shifted(level_bounds(piece->points, piece->point_count), at);
    float tile = b->def.tile_size;
    if (piece->tile && ruling_of(b, piece)->reshaped) return add_reshaped_tile(b, piece);
    if (piece->form == LEVEL_POINT)
        return plat_add_box(world, (plat_rect){box.x - tile / 2, box.y - tile / 2, tile, tile}, surface);
    if (piece->form == LEVEL_BOX) return plat_add_box(world, box, surface);
    if (piece->form == LEVEL_CIRCLE)
        return plat_add_circle(world, (plat_vec){box.x + box.w / 2, box.y + box.h / 2}, box.w / 2, surface);

    plat_vec *points = level_alloc(b->level, (size_t)piece->point_count, sizeof *points);
    for (int i = 0; i < piece->point_count; i++)
        points[i] = (plat_vec){piece->points[i].x + at.x, piece->points[i].y + at.y};
    if (piece->form == LEVEL_LINE) return plat_add_polyline(world, points, piece->point_count, surface);
    return plat_add_polygon(world, points, piece->point_count, surface);
}

/* A stop that is drawn twice would pause twice. Returns how many are left. */
static int drop_repeated_stops(plat_vec *stops, int count) {
    int kept = 1;
    for (int i = 1; i < count; i++)
        if (stops[i].x != stops[kept - 1].x || stops[i].y != stops[kept - 1].y) stops[kept++] = stops[i];
    bool ends_at_start = kept > 1 && stops[kept - 1].x == stops[0].x && stops[kept - 1].y == stops[0].y;
    return ends_at_start ? kept - 1 : kept;
}

/* A route that ends where it began is a loop. Any other is walked there and back. */
static void add_path(const builder *b, plat_id shape, const ruling *ruling) {
    plat_rect home = plat_get_rect(b->stage->world, shape);
    int last = ruling->route_count - 1;
    bool loop = ruling->route[last].x == 0 && ruling->route[last].y == 0;
    int count = loop ? last : 2 * last;
    plat_vec *stops = level_alloc(b->level, (size_t)count, sizeof *stops);
    for (int i = 0; i < count; i++) {
        plat_rect there = shifted(home, ruling->route[i <= last ? i : 2 * last - i]);
        stops[i] = (plat_vec){there.x, there.y};
        include(b->stage, there);
    }
    path path = {.shape = shape, .stops = stops, .stop_count = drop_repeated_stops(stops, count)};
    double moving = round(path_length(&path) / ruling->speed * b->def.tick_rate);
    double pause = round((double)ruling->pause * b->def.tick_rate);
    double period = moving >= 2 ? moving + pause * path.stop_count : moving;
    if (!(period >= 2 && period <= MAX_PERIOD_TICKS))
        level_fail(b->level, "a round of its path takes %.0f ticks; it must take 2 to %d", period, MAX_PERIOD_TICKS);
    path.period = (int)period;
    b->stage->pauses[b->stage->path_count] = (int)pause;
    b->stage->paths[b->stage->path_count++] = path;
}

/* Setting its angle has the world check the shape and the pivot now, and not in the first tick. */
static const path_turn *add_turn(const builder *b, plat_id shape, const ruling *ruling) {
    const ruling_turn *wanted = &ruling->turn;
    if (ruling->route) level_fail(b->level, "it has a mover rule and a turn rule, but cannot both move and turn");
    if (plat_get_form(b->stage->world, shape) == PLAT_FORM_CIRCLE)
        level_fail(b->level, "a circle cannot turn; draw a rectangle or a polygon");
    path_turn turn = {shape, wanted->pivot, wanted->angles, wanted->angle_count, 0, 0};
    double moving = round(path_turn_degrees(&turn) / wanted->speed * b->def.tick_rate);
    double pause = round((double)wanted->pause * b->def.tick_rate);
    double period = moving + pause * (turn.angle_count - 1);
    if (!(moving >= 2 && period <= MAX_PERIOD_TICKS))
        level_fail(b->level, "a round of its turn takes %.0f ticks; it must take 2 to %d", moving < 2 ? moving : period,
                   MAX_PERIOD_TICKS);
    if (path_turn_degrees(&turn) / moving > MOST_TURN_DEGREES)
        level_fail(b->level, "it turns by more than %d degrees in a tick; slow it, or raise tick-rate",
                   MOST_TURN_DEGREES);
    turn.period = (int)period;
    turn.pause = (int)pause;
    if (!plat_set_angle(b->stage->world, shape, turn.pivot, 0)) stage_fail(b->level);
    b->stage->turns[b->stage->turn_count] = turn;
    return &b->stage->turns[b->stage->turn_count++];
}

/* `grid` is NULL for an object. */
static void add_shape(const builder *b, const level_piece *piece, level_grid *grid, int cell) {
    const ruling *ruling = ruling_of(b, piece);
    b->level->place = piece->place;
    if (piece->form == LEVEL_POINT && ruling->surface.kind != PLAT_SENSOR) {
        level_add_note(b->level, "%s: a point blocks nothing, and is left out", piece->place);
        return;
    }
    plat_id shape = add_outline(b, piece, grid ? level_cell_corner(grid, cell) : (plat_vec){0, 0});
    if (!shape) stage_fail(b->level);
    plat_rect rect = plat_get_rect(b->stage->world, shape);
    const path_turn *turn = ruling->turn.angles ? add_turn(b, shape, ruling) : NULL;
    add_part(b, (stage_part){shape, piece, grid, cell, {rect.x, rect.y}, turn});
    include(b->stage, rect);
    if (ruling->route) add_path(b, shape, ruling);
}

static void set_start(const builder *b, const level_piece *piece, plat_vec at) {
    plat_rect rect = shifted(piece->frame, at), first = b->stage->start;
    if (!b->stage->has_start) {
        b->stage->has_start = true;
        b->stage->start_is_object = !piece->cells && !piece->tile;
        b->stage->start = rect;
    } else if (rect.x != first.x || rect.y != first.y) {
        level_add_note(b->level, "there are several starts; the one at %s,%s is used",
                       level_float_text(b->level, first.x), level_float_text(b->level, first.y));
    }
}

/* ---- tiles ---- */

static plat_tile make_tile(const builder *b, const level_grid *grid, const level_piece *piece, uint32_t id) {
    const ruling *ruling = ruling_of(b, piece);
    plat_tile tile = plat_default_tile(id, ruling->surface.kind);
    tile.surface = ruling->surface;
    tile.shape = ruling->shape;
    tile.flip = ruling->flip;
    plat_rect r = piece->frame;
    plat_vec cell = grid->cell_size;
    bool box = piece->form == LEVEL_BOX;
    if (ruling->reshaped || (box && r.w == cell.x && r.h == cell.y)) return tile;

    const plat_vec corners[] = {{r.x, r.y}, {r.x + r.w, r.y}, {r.x + r.w, r.y + r.h}, {r.x, r.y + r.h}};
    const plat_vec *from = box ? corners : piece->points;
    tile.point_count = box ? 4 : piece->point_count;
    plat_vec *points = level_alloc(b->level, (size_t)tile.point_count, sizeof *points);
    for (int i = 0; i < tile.point_count; i++) points[i] = (plat_vec){from[i].x / cell.x, from[i].y / cell.y};
    tile.points = points;
    tile.polyline = piece->form == LEVEL_LINE;
    return tile;
}

/* Adds the cell's start and its shapes, and returns its id in the world's layer: its kind's index plus 1. */
static uint32_t add_cell(const builder *b, level_grid *grid, int cell) {
    int index = level_kind_index(grid, grid->ids[cell]);
    const level_kind *kind = &grid->kinds[index];
    const level_piece *tile = tile_piece(b, grid, kind), *piece = kind->pieces;
    plat_vec at = level_cell_corner(grid, cell);
    for (int i = 0; i < kind->piece_count; i++, piece = piece->next) {
        if (ruling_of(b, piece)->role == LEVEL_START) set_start(b, piece, at);
        if (is_extra(b, piece, tile)) add_shape(b, piece, grid, cell);
    }
    if (!tile) return 0;
    include(b->stage, (plat_rect){at.x, at.y, grid->cell_size.x, grid->cell_size.y});
    return (uint32_t)(index + 1) |
           (ruling_of(b, tile)->reshaped ? kind->id & LEVEL_FLIPS : 0); /* outlines come flipped */
}

static void add_grid(const builder *b, level_grid *grid) {
    plat_tile *tiles = level_alloc(b->level, (size_t)grid->kind_count, sizeof *tiles);
    plat_layer_def def = plat_default_layer(b->stage->world);
    def.origin = grid->origin;
    def.cell_size = grid->cell_size;
    def.tiles = tiles;
    for (int i = 0; i < grid->kind_count; i++) {
        const level_piece *piece = tile_piece(b, grid, &grid->kinds[i]);
        if (piece) tiles[def.tile_count++] = make_tile(b, grid, piece, (uint32_t)i + 1);
    }
    int cells = grid->columns * grid->rows;
    uint32_t *ids = level_alloc(b->level, (size_t)cells, sizeof *ids);
    for (int i = 0; i < cells; i++)
        if (grid->ids[i]) ids[i] = add_cell(b, grid, i);
    b->level->place = grid->place;
    if (def.tile_count == 0) return;
    plat_id layer = plat_add_tiles(b->stage->world, ids, grid->columns, grid->rows, &def);
    if (!layer) stage_fail(b->level);
    add_part(b, (stage_part){layer, NULL, grid, -1, grid->origin, NULL});
}

/* ---- the whole ---- */

static void build(level_data *level, const void *argument) {
    builder b = *(const builder *)argument;
    b.rulings = rules_apply(level, b.rules, b.rule_count);
    level->place = NULL;
    if (b.def.y_up) level_fail(level, "y grows downward in a level file, so the world cannot have y_up");
    if (!b.def.on_error) {
        b.def.on_error = keep_error;
        b.def.user = level;
    }
    b.stage->parts = level_alloc(level, (size_t)enlarge_pools(&b), sizeof *b.stage->parts);
    b.stage->world = plat_create(&b.def);
    if (!b.stage->world) stage_fail(level);
    level_own(level, b.stage->world, destroy_world);

    b.stage->paths = level_alloc(level, (size_t)level->piece_count, sizeof *b.stage->paths);
    b.stage->pauses = level_alloc(level, (size_t)level->piece_count, sizeof *b.stage->pauses);
    b.stage->turns = level_alloc(level, (size_t)level->piece_count, sizeof *b.stage->turns);
    for (level_object *object = level->objects; object; object = object->next) {
        object->shape = 0;
        object->role = ruling_of(&b, object->pieces)->role;
    }
    for (level_grid *grid = level->grids; grid; grid = grid->next) add_grid(&b, grid);
    for (const level_piece *piece = level->pieces; piece; piece = piece->next) {
        if (piece->cells) continue;
        if (ruling_of(&b, piece)->role == LEVEL_START) set_start(&b, piece, (plat_vec){0, 0});
        if (is_used(&b, piece)) add_shape(&b, piece, NULL, -1);
    }
    qsort(b.stage->parts, (size_t)b.stage->part_count, sizeof *b.stage->parts, compare_parts);
}

bool stage_build(stage *stage, level_data *level, const rule *rules, int rule_count, const plat_world_def *def) {
    *stage = (struct stage){0};
    builder b = {stage, rules, rule_count, def ? *def : plat_default_world(level->tile_size), level, NULL};
    return level_try(level, build, &b);
}
