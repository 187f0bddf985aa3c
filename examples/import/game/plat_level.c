/* The whole level loader as one file to compile. plat_level.h says what to define and link. */
#define LEVEL_IN_GAME
#include "plat_level.h"

#ifdef __clang__ /* once its headers are gathered into this file, it warns of their inline functions */
#pragma clang diagnostic ignored "-Wunused-function"
#endif

/* NOLINTBEGIN(bugprone-suspicious-include) */
#include "../csv.c"
#include "../formats.c"
#include "../labels.c"
#include "../level.c"
#include "../rules.c"
#include "../settings.c"
#include "../setup.c"
#include "../stage.c"
#include "../text.c"

#if defined(LEVEL_TILED) || defined(LEVEL_TMX) || defined(LEVEL_LDTK)
#include "../json.c"
#endif
#if defined(LEVEL_TILED) || defined(LEVEL_TMX)
#include "../tiled.c"
#include "../tiled_world.c"
#endif
#ifdef LEVEL_TMX
#include "../tmx.c"
#endif
#ifdef LEVEL_LDTK
#include "../ldtk.c"
#endif
/* NOLINTEND(bugprone-suspicious-include) */

/* ---- opening ---- */

typedef struct opening {
    setup *setup;
    const char *path, *settings;
} opening;

static void open_for_game(level_data *level, const void *argument) {
    const opening *asked = argument;
    if (!asked->path) level_fail(level, "no level file is named");
    settings_add(level, &asked->setup->settings, "file", level_format(level, "%s", asked->path), NULL);
    if (asked->settings) settings_add_lines(level, &asked->setup->settings, asked->settings, "the game's settings");
    if (!setup_open(asked->setup)) level_fail_again(level);
}

bool plat_level_open(plat_level *level, const char *path, const plat_level_options *options) {
    plat_level_options chosen = options ? *options : (plat_level_options){0};
    *level = (plat_level){0};
    setup *opened = calloc(1, sizeof *opened);
    if (!opened) {
        snprintf(level->error, sizeof level->error, "out of memory");
        return false;
    }
    level_data *data = &opened->level;
    data->read = chosen.read;
    data->user = chosen.user;
    opened->adjust = chosen.adjust;
    if (!level_try(data, open_for_game, &(opening){opened, path, chosen.settings})) {
        memcpy(level->error, data->error, sizeof level->error);
        level_free(data);
        free(opened);
        return false;
    }
    *level = (plat_level){.world = opened->stage.world,
                          .player = opened->player,
                          .bounds = setup_map_bounds(opened),
                          .maps = data->maps,
                          .layers = data->layers,
                          .objects = data->objects,
                          .notes = data->notes,
                          .setup = opened};
    if (level->player) level->start = plat_get_rect(level->world, level->player);
    return true;
}

void plat_level_close(plat_level *level) {
    if (level->setup) level_free(&level->setup->level);
    free(level->setup);
    *level = (plat_level){0};
}

void plat_level_step(plat_level *level) {
    const stage *stage = &level->setup->stage;
    for (int i = 0; i < stage->path_count; i++)
        if (plat_exists(level->world, stage->paths[i].shape))
            path_move_paused(level->world, &stage->paths[i], &stage->pauses[i], 1, level->tick);
    for (int i = 0; i < stage->turn_count; i++)
        if (plat_exists(level->world, stage->turns[i].shape))
            path_turn_all(level->world, &stage->turns[i], 1, level->tick);
    plat_step(level->world);
    level->tick++;
}

/* ---- cells ---- */

/* -1 outside the layer. */
static int index_of_cell(const level_layer *layer, plat_cell cell) {
    bool inside = cell.column >= 0 && cell.column < layer->columns && cell.row >= 0 && cell.row < layer->rows;
    return inside ? cell.row * layer->columns + cell.column : -1;
}

/* False if the cell has no tile. */
static bool sprite_in_grid(const level_grid *grid, int index, level_sprite *sprite) {
    if (!grid->ids[index]) return false;
    *sprite = grid->kinds[level_kind_index(grid, grid->ids[index])].sprite;
    sprite->target = shifted(sprite->target, level_cell_corner(grid, index));
    return sprite->tile != NULL;
}

int plat_level_cell(const level_layer *layer, plat_cell cell, level_sprite *tiles, int capacity) {
    int index = index_of_cell(layer, cell);
    if (index < 0) return 0;
    if (layer->grid) {
        level_sprite only;
        if (!sprite_in_grid(layer->grid, index, &only)) return 0;
        if (capacity > 0) tiles[0] = only;
        return 1;
    }
    int count = 0;
    for (const level_sprite *sprite = layer->stacks[index]; sprite; sprite = sprite->above) {
        if (sprite->hidden) continue;
        if (count < capacity) tiles[count] = *sprite;
        count++;
    }
    return count;
}

/* ---- from an id to what the editor had ---- */

level_object *plat_level_object(const plat_level *level, plat_id id) {
    const stage_part *part = stage_find_part(&level->setup->stage, id);
    return part && part->piece ? part->piece->object : NULL;
}

/* The index of the cell of its grid that holds the tile, or -1 if there is none. */
static int cell_of_part(const stage_part *part, plat_cell cell) {
    if (!part->grid) return -1;
    int index = part->cell >= 0 ? part->cell : index_of_cell(part->grid->layer, cell);
    return index >= 0 && part->grid->ids[index] ? index : -1;
}

/* Where a layer's tiles are stacked, the one that the grid has in this cell. */
static level_sprite *stacked_tile(const level_grid *grid, int index) {
    uint32_t number = grid->kinds[level_kind_index(grid, grid->ids[index])].sprite.tile->number;
    level_sprite *sprite = grid->layer->stacks[index];
    while (sprite->above && sprite->tile->number != number) sprite = sprite->above;
    return sprite;
}

bool plat_level_tile(const plat_level *level, plat_id id, plat_cell cell, level_sprite *tile) {
    const stage_part *part = stage_find_part(&level->setup->stage, id);
    if (part && part->piece && part->piece->tile) {
        *tile = *part->piece->tile;
        return true;
    }
    int index = part ? cell_of_part(part, cell) : -1;
    if (index < 0) return false;
    if (!part->grid->layer->stacks) return sprite_in_grid(part->grid, index, tile);
    *tile = *stacked_tile(part->grid, index);
    return true;
}

/* ---- removing ---- */

static void remove_shape(plat_level *level, plat_id id) {
    if (plat_exists(level->world, id)) plat_remove(level->world, id);
}

static void remove_object(plat_level *level, level_object *object) {
    const stage *stage = &level->setup->stage;
    for (const stage_part *part = stage->parts; part < stage->parts + stage->part_count; part++)
        if (part->piece && part->piece->object == object) remove_shape(level, part->id);
    if (object->sprite) object->sprite->hidden = true;
    object->shape = 0;
}

/* A tile may be a cell of the world's layer and several shapes as well. */
static void clear_cell(plat_level *level, level_grid *grid, int index) {
    const stage *stage = &level->setup->stage;
    plat_cell cell = {index % grid->columns, index / grid->columns};
    for (const stage_part *part = stage->parts; part < stage->parts + stage->part_count; part++) {
        if (part->grid != grid) continue;
        if (part->cell == index) remove_shape(level, part->id);
        if (part->cell < 0) plat_set_tile(level->world, part->id, cell, 0);
    }
    grid->ids[index] = 0;
}

/* A rule may have put them in the world too, as a cell or as loose tiles. */
static void remove_auto_tiles(plat_level *level, const level_layer *layer, int index) {
    const stage *stage = &level->setup->stage;
    for (level_sprite *sprite = layer->stacks[index]; sprite; sprite = sprite->above) {
        sprite->hidden = true;
        for (const stage_part *part = stage->parts; part < stage->parts + stage->part_count; part++)
            if (part->piece && part->piece->tile == sprite) remove_shape(level, part->id);
    }
    for (level_grid *grid = level->setup->level.grids; grid; grid = grid->next)
        if (grid->layer == layer) clear_cell(level, grid, index);
}

/* An IntGrid's value takes its auto-tiles along. */
static void remove_cell(plat_level *level, level_grid *grid, int index) {
    if (grid->layer->shown_by) remove_auto_tiles(level, grid->layer->shown_by, index);
    if (grid->layer->stacks) stacked_tile(grid, index)->hidden = true;
    clear_cell(level, grid, index);
}

bool plat_level_remove(plat_level *level, plat_id id, plat_cell cell) {
    const stage_part *part = stage_find_part(&level->setup->stage, id);
    if (!part) return false;
    if (part->grid) {
        int index = cell_of_part(part, cell);
        if (index >= 0) remove_cell(level, part->grid, index);
        return index >= 0;
    }
    if (part->piece->object) remove_object(level, part->piece->object);
    if (part->piece->tile) part->piece->tile->hidden = true;
    remove_shape(level, id);
    return true;
}

/* ---- drawing ---- */

typedef struct painting {
    const plat_level *level;
    const level_layer *layer;
    plat_rect view;
    plat_level_painter *draw;
    void *user;
} painting;

static void show_frame(const plat_level *level, level_sprite *sprite) {
    const level_tile *tile = sprite->tile;
    double round_seconds = 0;
    for (int i = 0; i < tile->frame_count; i++) round_seconds += tile->frames[i].seconds;
    if (!(round_seconds > 0)) return;
    double middle_of_tick = (level->tick + 0.5) / plat_get_world_def(level->world).tick_rate;
    double left = fmod(middle_of_tick, round_seconds);
    const level_frame *frame = tile->frames;
    for (; frame < tile->frames + tile->frame_count - 1 && left >= frame->seconds; frame++) left -= frame->seconds;
    sprite->picture = frame->picture;
    sprite->source = frame->source;
}

static bool is_in_view(const level_sprite *sprite, plat_rect view) {
    plat_rect box = sprite->target;
    if (sprite->degrees != 0) { /* it stays within the circle through its corners */
        float across = hypotf(box.w, box.h);
        box = (plat_rect){box.x + (box.w - across) / 2, box.y + (box.h - across) / 2, across, across};
    }
    return box.x < view.x + view.w && view.x < box.x + box.w && box.y < view.y + view.h && view.y < box.y + box.h;
}

static void paint(const painting *job, level_sprite sprite) {
    bool repeats = job->layer->repeats_x || job->layer->repeats_y;
    if (sprite.hidden || !(repeats || is_in_view(&sprite, job->view))) return;
    if (sprite.tile) show_frame(job->level, &sprite);
    sprite.opacity *= job->layer->opacity;
    job->draw(&sprite, job->user);
}

/* The cells along one side whose tiles could reach into the view: from `first` up to, but not with, `end`. */
typedef struct cell_span {
    int first, end;
} cell_span;

static cell_span span_of_cells(float from, float to, float cell_size, int count) {
    return (cell_span){(int)fminf((float)count, fmaxf(0, floorf(from / cell_size))),
                       (int)fmaxf(0, fminf((float)count, ceilf(to / cell_size)))};
}

static void paint_grid(const painting *job) {
    const level_layer *layer = job->layer;
    const level_grid *grid = layer->grid;
    plat_rect spread = {0, 0, grid->cell_size.x, grid->cell_size.y}; /* of any tile, from its cell's corner */
    for (int i = 0; i < grid->kind_count; i++) spread = level_join(spread, grid->kinds[i].sprite.target);
    plat_rect view = shifted(job->view, (plat_vec){-grid->origin.x - spread.x, -grid->origin.y - spread.y});
    cell_span columns = span_of_cells(view.x - spread.w, view.x + view.w, grid->cell_size.x, grid->columns);
    cell_span rows = span_of_cells(view.y - spread.h, view.y + view.h, grid->cell_size.y, grid->rows);

    for (int down = 0; down < rows.end - rows.first; down++) {
        int row = layer->upward ? rows.end - 1 - down : rows.first + down;
        for (int across = 0; across < columns.end - columns.first; across++) {
            int column = layer->leftward ? columns.end - 1 - across : columns.first + across;
            level_sprite sprite;
            if (sprite_in_grid(grid, row * grid->columns + column, &sprite)) paint(job, sprite);
        }
    }
}

static level_sprite turn_sprite(level_sprite sprite, plat_vec pivot, float degrees) {
    const float radians_per_degree = 3.14159265f / 180;
    float cosine = cosf(degrees * radians_per_degree);
    float sine = sinf(degrees * radians_per_degree);
    plat_rect box = sprite.target;
    plat_vec arm = {box.x + box.w / 2 - pivot.x, box.y + box.h / 2 - pivot.y};
    plat_vec turned = {arm.x * cosine - arm.y * sine, arm.x * sine + arm.y * cosine};
    sprite.target = shifted(box, (plat_vec){turned.x - arm.x, turned.y - arm.y});
    sprite.degrees += degrees;
    return sprite;
}

static level_sprite follow_shape(const plat_level *level, level_sprite sprite) {
    plat_id shape = sprite.object ? sprite.object->shape : 0;
    const stage_part *part = stage_find_part(&level->setup->stage, shape);
    if (!part || !plat_exists(level->world, shape)) return sprite;
    if (part->turn) return turn_sprite(sprite, part->turn->pivot, plat_get_angle(level->world, shape));
    plat_rect now = plat_get_draw_rect(level->world, shape);
    sprite.target = shifted(sprite.target, (plat_vec){now.x - part->home.x, now.y - part->home.y});
    return sprite;
}

void plat_level_draw(const plat_level *level, const level_layer *layer, plat_rect view, plat_level_painter *draw,
                     void *user) {
    painting job = {level, layer, view, draw, user};
    if (!layer->visible) return;
    if (layer->grid) paint_grid(&job);
    for (int i = 0; i < layer->sprite_count; i++) paint(&job, follow_shape(level, layer->sprites[i]));
}
