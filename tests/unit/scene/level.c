/* Builds a scene's level from the form's material. */
#include "scene.h"

enum { TILE = 16, MAX_CELLS = 1024, MAX_COLUMNS = 64, MAX_POINTS = 32 };
#define GROUND_DEPTH 32.0f /* px of solid behind a ground's lowest point, or a roof's highest */

plat_surface surface_of(plat_kind kind, int tag) {
    plat_surface surface = plat_default_surface(kind);
    surface.tag = tag;
    return surface;
}

static plat_surface surface_in(plat_surface surface) {
    surface.conveyor = vector_in(vec(surface.conveyor, 0)).x;
    surface.flow = vector_in(surface.flow);
    if (form.mirrored && surface.side >= PLAT_SIDE_LEFT)
        surface.side = surface.side == PLAT_SIDE_LEFT ? PLAT_SIDE_RIGHT : PLAT_SIDE_LEFT;
    return surface;
}

static plat_id add_layer(plat_rect bounds, const uint32_t *ids, int columns, int rows, const plat_tile *table,
                         int table_size) {
    plat_rect units = rect_in(bounds);
    plat_layer_def def = plat_default_layer(world);
    def.origin = vec(units.x, units.y);
    def.cell_size = vec((double)units.w / columns, (double)units.h / rows);
    def.tiles = table;
    def.tile_count = table_size;
    return plat_add_tiles(world, ids, columns, rows, &def);
}

static int cells_along(float length) { return fmodf(length, TILE) == 0 ? (int)length / TILE : 1; }

/* A sensor stays one cell, since each cell has events of its own. */
static plat_id add_box_of_tiles(plat_rect box, plat_surface surface) {
    uint32_t ids[MAX_CELLS];
    int columns = surface.kind == PLAT_SENSOR ? 1 : cells_along(box.w);
    int rows = surface.kind == PLAT_SENSOR ? 1 : cells_along(box.h);
    assert_true(columns * rows <= MAX_CELLS);
    for (int i = 0; i < columns * rows; i++) ids[i] = 1;
    plat_tile tile = plat_default_tile(1, surface.kind);
    tile.surface = surface_in(surface);
    return add_layer(box, ids, columns, rows, &tile, 1);
}

static plat_id add_outline(const plat_vec *points, int count, bool closed, plat_surface surface) {
    plat_vec units[MAX_POINTS];
    assert_true(count <= MAX_POINTS);
    for (int i = 0; i < count; i++) units[i] = point_in(points[i]);
    surface = surface_in(surface);
    return (closed ? plat_add_polygon : plat_add_polyline)(world, units, count, &surface);
}

plat_id add_polygon(const plat_vec *points, int count, plat_surface surface) {
    return add_outline(points, count, true, surface);
}

plat_id add_circle(double x, double y, double radius, plat_surface surface) {
    return plat_add_circle(world, point_in(vec(x, y)), length_in(radius), &surface);
}

plat_id add_box(plat_rect box, plat_surface surface) {
    if (form.material == FROM_TILES) return add_box_of_tiles(box, surface);
    if (form.material == FROM_LINES && surface.kind == PLAT_SOLID) {
        float right = box.x + box.w, bottom = box.y + box.h;
        return add_polygon((plat_vec[]){{box.x, box.y}, {right, box.y}, {right, bottom}, {box.x, bottom}}, 4, surface);
    }
    surface = surface_in(surface);
    return plat_add_box(world, rect_in(box), &surface);
}

plat_id add_block(double x, double y, double w, double h) {
    return add_box(rect(x, y, w, h), surface_of(PLAT_SOLID, 0));
}
plat_id add_one_way(double x, double y, double w) { return add_box(rect(x, y, w, 4), surface_of(PLAT_ONE_WAY, 0)); }

plat_id add_sensor(double x, double y, double w, double h) {
    return add_box(rect(x, y, w, h), surface_of(PLAT_SENSOR, 0));
}

plat_id add_floor_of(plat_surface surface) { return add_box(rect(-1024, FLOOR, 3072, TILE), surface); }
plat_id add_floor(void) { return add_floor_of(surface_of(PLAT_SOLID, 0)); }

static double height_at(const plat_vec *points, int count, double x) {
    int i = 1;
    while (i < count - 1 && points[i].x < x) i++;
    plat_vec from = points[i - 1], to = points[i];
    return from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x);
}

/* One row of tall cells, each with the outline of its own slice of the terrain. */
static plat_id add_terrain_of_tiles(const plat_vec *points, int count, plat_rect bounds, bool roof,
                                    plat_surface surface) {
    plat_vec outlines[MAX_COLUMNS][4];
    plat_tile table[MAX_COLUMNS];
    uint32_t ids[MAX_COLUMNS];
    int columns = cells_along(bounds.w);
    assert_true(columns <= MAX_COLUMNS);
    for (int i = 0; i < columns; i++) {
        for (int side = 0; side < 2; side++) {
            double height = height_at(points, count, bounds.x + (double)bounds.w * (i + side) / columns);
            outlines[i][side] = vec(side, fmin(1, fmax(0, (height - bounds.y) / bounds.h)));
            outlines[i][3 - side] = vec(side, roof ? 0 : 1);
        }
        table[i] = plat_default_tile((uint32_t)i + 1, surface.kind);
        table[i].surface = surface_in(surface);
        table[i].points = outlines[i];
        table[i].polyline = surface.kind == PLAT_ONE_WAY;
        table[i].point_count = table[i].polyline ? 2 : 4;
        ids[form.mirrored ? columns - 1 - i : i] = table[i].id | (form.mirrored ? PLAT_FLIP_X : 0);
    }
    return add_layer(bounds, ids, columns, 1, table, columns);
}

static plat_id add_terrain(const plat_vec *points, int count, bool roof, plat_surface surface) {
    plat_vec outline[MAX_POINTS];
    float top = points[0].y, bottom = top, left = points[0].x, right = points[count - 1].x;
    assert_true(count + 2 <= MAX_POINTS);
    for (int i = 0; i < count; i++) {
        outline[i] = points[i];
        top = fminf(top, points[i].y);
        bottom = fmaxf(bottom, points[i].y);
    }
    top = floorf(top) - (roof ? GROUND_DEPTH : 0);
    bottom = ceilf(bottom) + (roof ? 0 : GROUND_DEPTH);
    if (form.material == FROM_TILES)
        return add_terrain_of_tiles(points, count, rect(left, top, right - left, bottom - top), roof, surface);
    if (form.material == FROM_LINES || surface.kind == PLAT_ONE_WAY) return add_outline(points, count, false, surface);
    outline[count] = vec(right, roof ? top : bottom);
    outline[count + 1] = vec(left, roof ? top : bottom);
    return add_polygon(outline, count + 2, surface);
}

plat_id add_ground(const plat_vec *points, int count, plat_surface surface) {
    return add_terrain(points, count, false, surface);
}

plat_id add_ramp(double x0, double y0, double x1, double y1) {
    return add_ground((plat_vec[]){vec(x0, y0), vec(x1, y1)}, 2, surface_of(PLAT_SOLID, 0));
}

plat_id add_roof(double x0, double y0, double x1, double y1) {
    return add_terrain((plat_vec[]){vec(x0, y0), vec(x1, y1)}, 2, true, surface_of(PLAT_SOLID, 0));
}

plat_id add_incline(double degrees, float friction) {
    double gradient = tan(degrees * DEGREE);
    plat_surface surface = surface_of(PLAT_SOLID, 0);
    surface.friction = friction;
    return add_ground((plat_vec[]){vec(-256, -256 * gradient), vec(768, 768 * gradient)}, 2, surface);
}
