#include "plan.h"

#include "svg.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_OBJECT_IDS = 2000, LONGEST_ID_SHOWN = 8, ID_TEXT_BYTES = LEVEL_MESSAGE_BYTES };

/* A circle is drawn as the box round it. */
static void write_piece(const svg_writer *svg, const level_piece *piece, plat_vec at) {
    plat_rect box = level_bounds(piece->points, piece->point_count);
    const plat_vec corners[] = {
        {box.x, box.y}, {box.x + box.w, box.y}, {box.x + box.w, box.y + box.h}, {box.x, box.y + box.h}};
    bool has_outline = piece->form == LEVEL_POLYGON || piece->form == LEVEL_LINE;
    const plat_vec *points = has_outline ? piece->points : corners;
    int count = has_outline ? piece->point_count : 4;
    svg_begin_points(svg, piece->form == LEVEL_LINE ? "polyline" : "polygon", "");
    for (int i = 0; i < count; i++) svg_point(svg, (plat_vec){at.x + points[i].x, at.y + points[i].y});
    svg_end_shape(svg);
}

/* Every piece of the level. The world is drawn over them, so those that it leaves out stay grey. */
static void write_pieces(const svg_writer *svg, const level_data *level) {
    svg_begin_group(svg, "class='unused'");
    for (const level_grid *grid = level->grids; grid; grid = grid->next) {
        for (int cell = 0; cell < grid->columns * grid->rows; cell++) {
            if (!grid->ids[cell]) continue;
            const level_kind *kind = &grid->kinds[level_kind_index(grid, grid->ids[cell])];
            if (!kind->sprite.tile) continue; /* a CSV file's 0 */
            const level_piece *piece = kind->pieces;
            for (int i = 0; i < kind->piece_count; i++, piece = piece->next)
                write_piece(svg, piece, level_cell_corner(grid, cell));
        }
    }
    for (const level_piece *piece = level->pieces; piece; piece = piece->next)
        if (!piece->cells) write_piece(svg, piece, (plat_vec){0, 0});
    svg_end_group(svg);
}

/* Goals and coins are sensors, whose outlines would be as grey as what is unused. */
static void write_prizes(const svg_writer *svg, const attempt *attempt) {
    int count;
    plat_hit *hits = attempt_find_all(attempt, PLAT_FIND_SENSORS, &count);
    for (int i = 0; hits && i < count; i++) {
        if (hits[i].tag != LEVEL_GOAL && hits[i].tag != LEVEL_COIN) continue;
        svg_rect(svg, attempt_hit_rect(attempt, &hits[i]), "class='%s'", hits[i].tag == LEVEL_GOAL ? "goal" : "coin");
    }
    free(hits);
}

/* An id that is too long to read, as LDtk's are, gives way to the object's type. */
static void write_ids(const svg_sheet *sheet, const level_object *object) {
    for (int count = 0; object && count < MOST_OBJECT_IDS; object = object->next, count++) {
        char text[ID_TEXT_BYTES];
        if (strlen(object->id) <= LONGEST_ID_SHOWN) snprintf(text, sizeof text, "id=%s", object->id);
        else snprintf(text, sizeof text, "type=%s", object->type);
        plat_vec at = svg_on_sheet(sheet, object->rect.x, object->rect.y);
        svg_text(&sheet->svg, (plat_vec){at.x, at.y - 2}, text, "class='id'");
    }
}

bool plan_write(FILE *out, const setup *setup, const char *title) {
    const stage *stage = &setup->stage;
    float tile = plat_get_world_def(stage->world).tile_size;
    plat_rect all = setup_map_bounds(setup);
    if (stage->used) all = level_join(all, stage->bounds);
    for (const level_object *object = setup->level.objects; object; object = object->next)
        all = level_join(all, object->rect);
    plat_rect view = {all.x - tile, all.y - tile, all.w + 2 * tile, all.h + 2 * tile};
    svg_sheet sheet = svg_begin_sheet(out, view, false, "not searched; what no rule uses is grey", title);
    const svg_writer *svg = &sheet.svg;

    write_pieces(svg, &setup->level);
    for (const level_map *map = setup->level.maps; map; map = map->next) svg_rect(svg, map->rect, "class='edge'");
    reach_task task = {.hazard_tag = LEVEL_HAZARD,
                       .paths = stage->paths,
                       .path_count = stage->path_count,
                       .turns = stage->turns,
                       .turn_count = stage->turn_count,
                       .pauses = stage->pauses};
    attempt unplayed = {.task = task, .world = stage->world, .bounds = all};
    svg_write_world(svg, &unplayed, view);
    write_prizes(svg, &unplayed);
    if (stage->has_start && setup->player) svg_rect(svg, plat_get_rect(stage->world, setup->player), "class='start'");
    svg_end_group(svg);
    svg_write_ruler(&sheet, tile);
    write_ids(&sheet, setup->level.objects);
    svg_end(svg);
    return !ferror(out);
}
