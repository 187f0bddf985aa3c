/* The tiles that scripts use, with their outlines worked out afresh from what plat.h's comments say. */
#ifndef TILESET_H
#define TILESET_H

#include "script.h"

#define TILE_FLIPS (PLAT_FLIP_X | PLAT_FLIP_Y | PLAT_FLIP_DIAGONAL)

enum {
    TILE_BLOCK = 1,
    TILE_LAST_SOLID = 9,
    TILE_ONE_WAY,
    TILE_ONE_WAY_SLOPE,
    TILE_LADDER,
    TILE_COIN,
    TILE_SPIKE,
    TILE_GATE,   /* blocks from the left */
    TILE_HIDDEN, /* and this from below */
    TILE_WATER,
    TILE_UPDRAFT,
    TILE_KINDS = TILE_UPDRAFT,
    TILE_POINTS = 5,
    QUARTERS = 4
};

typedef struct tile_kind {
    plat_kind kind;
    plat_tile_shape shape;
    bool drawn; /* by its points, not by its shape */
    form form;
    int count;
    point points[TILE_POINTS]; /* in quarters of a cell */
} tile_kind;

static const tile_kind tileset[TILE_KINDS + 1] = {
    {PLAT_EMPTY, PLAT_TILE_BLOCK, false, FORM_POLYGON, 0, {{0, 0}}},
    {PLAT_SOLID, PLAT_TILE_BLOCK, false, FORM_POLYGON, 4, {{0, 0}, {4, 0}, {4, 4}, {0, 4}}},
    {PLAT_SOLID, PLAT_TILE_HALF, false, FORM_POLYGON, 4, {{0, 2}, {4, 2}, {4, 4}, {0, 4}}},
    {PLAT_SOLID, PLAT_TILE_SLOPE, false, FORM_POLYGON, 3, {{0, 4}, {4, 0}, {4, 4}}},
    {PLAT_SOLID, PLAT_TILE_GENTLE_LOW, false, FORM_POLYGON, 3, {{0, 4}, {4, 2}, {4, 4}}},
    {PLAT_SOLID, PLAT_TILE_GENTLE_HIGH, false, FORM_POLYGON, 4, {{0, 2}, {4, 0}, {4, 4}, {0, 4}}},
    {PLAT_SOLID, PLAT_TILE_STEEP_LOW, false, FORM_POLYGON, 4, {{0, 4}, {2, 0}, {4, 0}, {4, 4}}},
    {PLAT_SOLID, PLAT_TILE_STEEP_HIGH, false, FORM_POLYGON, 3, {{2, 4}, {4, 0}, {4, 4}}},
    {PLAT_SOLID, PLAT_TILE_BLOCK, true, FORM_POLYGON, 5, {{0, 0}, {1, 3}, {4, 1}, {4, 4}, {0, 4}}},
    {PLAT_SOLID, PLAT_TILE_BLOCK, true, FORM_POLYLINE, 3, {{0, 3}, {3, 1}, {4, 1}}},
    {PLAT_ONE_WAY, PLAT_TILE_BLOCK, false, FORM_POLYGON, 4, {{0, 0}, {4, 0}, {4, 4}, {0, 4}}},
    {PLAT_ONE_WAY, PLAT_TILE_SLOPE, false, FORM_POLYGON, 3, {{0, 4}, {4, 0}, {4, 4}}},
    {PLAT_LADDER, PLAT_TILE_BLOCK, false, FORM_POLYGON, 4, {{0, 0}, {4, 0}, {4, 4}, {0, 4}}},
    {PLAT_SENSOR, PLAT_TILE_BLOCK, false, FORM_POLYGON, 4, {{0, 0}, {4, 0}, {4, 4}, {0, 4}}},
    {PLAT_SENSOR, PLAT_TILE_BLOCK, true, FORM_POLYGON, 3, {{0, 4}, {2, 1}, {4, 4}}},
    {PLAT_ONE_WAY, PLAT_TILE_BLOCK, false, FORM_POLYGON, 4, {{0, 0}, {4, 0}, {4, 4}, {0, 4}}},
    {PLAT_ONE_WAY, PLAT_TILE_SLOPE, false, FORM_POLYGON, 3, {{0, 4}, {4, 0}, {4, 4}}},
    {PLAT_SENSOR, PLAT_TILE_BLOCK, false, FORM_POLYGON, 4, {{0, 0}, {4, 0}, {4, 4}, {0, 4}}},
    {PLAT_SENSOR, PLAT_TILE_SLOPE, false, FORM_POLYGON, 3, {{0, 4}, {4, 0}, {4, 4}}}};

static inline const tile_kind *tile_kind_of(uint32_t id) { return &tileset[id & ~TILE_FLIPS]; }

/* In px. */
static inline plat_surface tile_surface(uint32_t id) {
    plat_surface surface = plat_default_surface(tile_kind_of(id)->kind);
    if (id == TILE_GATE) surface.side = PLAT_SIDE_LEFT;
    if (id == TILE_HIDDEN) surface.side = PLAT_SIDE_BOTTOM;
    if (id == TILE_WATER || id == TILE_UPDRAFT) surface.buoyancy = 1.5f;
    if (id == TILE_WATER) surface.drag = 3;
    if (id == TILE_UPDRAFT) surface.flow = (plat_vec){40, -120};
    return surface;
}

static inline figure tile_figure(uint32_t id, point cell_corner) {
    const tile_kind *kind = tile_kind_of(id);
    point points[TILE_POINTS] = {{0, 0}};
    for (int i = 0; i < kind->count; i++) {
        point p = kind->points[i];
        if (id & PLAT_FLIP_DIAGONAL) p = (point){p.y, p.x};
        if (id & PLAT_FLIP_X) p.x = QUARTERS - p.x;
        if (id & PLAT_FLIP_Y) p.y = QUARTERS - p.y;
        points[i] = point_add(cell_corner, (point){p.x * TILE / QUARTERS, p.y * TILE / QUARTERS});
    }
    return figure_of_points(kind->form, points, kind->count);
}

#endif
