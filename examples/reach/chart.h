/* chart.h: a fine grid of where the character's middle would fit, and where it has been. A part of search.c. */
#ifndef CHART_H
#define CHART_H

#include "frontier.h"
#include "moment.h"

#include <limits.h>
#include <stdlib.h>

enum { CHART_MOST_CELLS = 1024 * 1024, CHART_MOST_HITS = 16, CHART_NEIGHBOURS = 8, CHART_ARRIVAL_BITS = 128 };
#define CHART_CELL_TILES 0.25f
#define CHART_SLACK (1 / 64.0f) /* cells: more than floats round by, so that an exact fit is never called blocked */
#define CHART_SHIFT 0.25f       /* cells: keeps the grid's lines off the places where a body touches a tile */
#define CHART_PERCH_CELLS 2.0f  /* how far from a body's core a floor or a wall is still a perch for it */

typedef enum chart_room {
    CHART_UNKNOWN,
    CHART_BLOCKED, /* by a solid or a hazard that stays where it is */
    CHART_OPEN,
    CHART_PERCH, /* open, and by something to go on from: a floor, a ladder, or a wall that it can use */
    CHART_MEDIUM /* open, and maybe in water or wind, where no guess at its range holds */
} chart_room;

typedef struct chart_cell {
    trail best;                                            /* the arrival that came nearest to what lies beyond */
    trail latest;                                          /* the last that was unlike the others */
    trail leaders[2];                                      /* the best for going on to the left, and to the right */
    float best_gap;                                        /* as prizes_gap gives it */
    float leads[2];                                        /* as moment_lead gives them */
    unsigned char arrivals[CHART_ARRIVAL_BITS / CHAR_BIT]; /* a bit for each kind that it has had */
    uint16_t to_prize;                                     /* see prizes.h */
    uint16_t beyond;
    uint16_t tries; /* to get beyond it */
    unsigned char room;
    bool reached : 1;
    bool connected : 1; /* by open cells, to where the character has been */
    bool queued : 1;
} chart_cell;

/* A cell to choose by chance. */
typedef struct chart_choice {
    int index;
    float weights; /* its own, and those of all before it */
} chart_choice;

typedef struct chart {
    const scale *scale;
    plat_vec origin;
    float size;        /* of a cell */
    plat_vec smallest; /* the character, crouching if it can */
    plat_vec largest;
    uint32_t mask; /* the layers that it is sure to meet */
    int columns, rows, count;
    chart_cell *cells;
    int reached_count;
    bool changed; /* more has been reached since this was last cleared */
    chart_choice *choices;
    int choice_count;
    int *queue; /* a ring of cells, for the floods */
    int queue_start, queue_count;
} chart;

enum { CHART_CELL_BYTES = sizeof(chart_cell) + sizeof(chart_choice) + sizeof(int) };

static inline size_t chart_bytes(const chart *chart) { return (size_t)chart->count * CHART_CELL_BYTES; }

/* Its cells are made larger if it would otherwise take more than `most_bytes`. Close it, also if this fails. */
static inline bool chart_open(chart *chart, const scale *scale, plat_rect rect, size_t most_bytes) {
    plat_vec body = {scale->attempt->rect.w, scale->attempt->rect.h};
    *chart = (struct chart){.scale = scale, .smallest = body, .largest = body, .mask = attempt_mask(scale->attempt)};
    if (scale->tuning.crouch_height > 0) chart->smallest.y = fminf(body.y, scale->tuning.crouch_height);

    size_t affordable = most_bytes / CHART_CELL_BYTES;
    if (affordable == 0) return false;
    float most_cells = fminf((float)affordable, CHART_MOST_CELLS);
    float size = fminf(CHART_CELL_TILES * scale->tile, scale->square / 2);
    while (ceilf(rect.w / size) * ceilf(rect.h / size) > most_cells) size *= 2;
    chart->size = size;
    chart->origin = (plat_vec){rect.x + CHART_SHIFT * size, rect.y + CHART_SHIFT * size};
    chart->columns = (int)ceilf(rect.w / size);
    chart->rows = (int)ceilf(rect.h / size);
    chart->count = chart->columns * chart->rows;
    chart->cells = calloc((size_t)chart->count, sizeof *chart->cells);
    chart->queue = calloc((size_t)chart->count, sizeof *chart->queue);
    chart->choices = calloc((size_t)chart->count, sizeof *chart->choices);
    return chart->cells && chart->queue && chart->choices;
}

static inline void chart_close(chart *chart) {
    free(chart->cells);
    free(chart->queue);
    free(chart->choices);
}

/* ---- cells ---- */

/* -1 outside the chart. */
static inline int chart_index(const chart *chart, int column, int row) {
    bool inside = column >= 0 && column < chart->columns && row >= 0 && row < chart->rows;
    return inside ? row * chart->columns + column : -1;
}

static inline plat_cell chart_place(const chart *chart, int index) {
    return (plat_cell){index % chart->columns, index / chart->columns};
}

/* The way to each neighbour of a cell. */
static inline plat_cell chart_way(int neighbour) {
    static const plat_cell ways[CHART_NEIGHBOURS] = {{-1, 0},  {1, 0},  {0, -1}, {0, 1},
                                                     {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    return ways[neighbour];
}

static inline int chart_beside(const chart *chart, plat_cell place, plat_cell way) {
    return chart_index(chart, place.column + way.column, place.row + way.row);
}

/* The body's middle, in cells. */
static inline plat_vec chart_point(const chart *chart, plat_rect body) {
    return (plat_vec){(body.x + body.w / 2 - chart->origin.x) / chart->size,
                      (body.y + body.h / 2 - chart->origin.y) / chart->size};
}

/* The cell of the body's middle, or -1. */
static inline int chart_find(const chart *chart, plat_rect body) {
    plat_vec point = chart_point(chart, body);
    return point.x < 0 || point.y < 0 ? -1 : chart_index(chart, (int)point.x, (int)point.y);
}

/* Notes a kind of arrival, and returns whether the cell has had none like it. Now and then two kinds share a bit. */
static inline bool chart_note_arrival(chart_cell *cell, uint64_t key) {
    unsigned kind = (unsigned)(key % CHART_ARRIVAL_BITS);
    unsigned char *byte = &cell->arrivals[kind / CHAR_BIT];
    unsigned char bit = (unsigned char)(1U << kind % CHAR_BIT);
    bool is_new = (*byte & bit) == 0;
    *byte |= bit;
    return is_new;
}

/* The cells from `first` to `last`, both included, in which a body might touch a rectangle. */
typedef struct chart_span {
    plat_cell first, last;
} chart_span;

static inline chart_span chart_around(const chart *chart, plat_rect rect) {
    plat_vec body = chart->largest;
    plat_vec low = chart_point(chart, (plat_rect){rect.x - body.x, rect.y - body.y, body.x, body.y});
    plat_vec high = chart_point(chart, (plat_rect){rect.x + rect.w, rect.y + rect.h, body.x, body.y});
    chart_span span;
    span.first.column = (int)fmaxf(low.x - CHART_SLACK, 0);
    span.first.row = (int)fmaxf(low.y - CHART_SLACK, 0);
    span.last.column = (int)fminf(high.x + CHART_SLACK, (float)chart->columns - 1);
    span.last.row = (int)fminf(high.y + CHART_SLACK, (float)chart->rows - 1);
    return span;
}

static inline void chart_push(chart *chart, int index) {
    if (chart->cells[index].queued) return;
    chart->cells[index].queued = true;
    chart->queue[(chart->queue_start + chart->queue_count) % chart->count] = index;
    chart->queue_count++;
}

/* The cell that has waited longest, or -1. */
static inline int chart_pop(chart *chart) {
    if (chart->queue_count == 0) return -1;
    int index = chart->queue[chart->queue_start];
    chart->queue_start = (chart->queue_start + 1) % chart->count;
    chart->queue_count--;
    chart->cells[index].queued = false;
    return index;
}

/* Adds a cell to the choices. */
static inline void chart_offer(chart *chart, int index, float weight) {
    float before = chart->choice_count > 0 ? chart->choices[chart->choice_count - 1].weights : 0;
    chart->choices[chart->choice_count++] = (chart_choice){index, before + weight};
}

/* The cell that lies this share of the way through the choices' weights. There must be one. */
static inline int chart_pick(const chart *chart, float share) {
    int low = 0;
    int high = chart->choice_count - 1;
    float weights = share * chart->choices[high].weights;
    while (low < high) {
        int middle = (low + high) / 2;
        if (chart->choices[middle].weights > weights) high = middle;
        else low = middle + 1;
    }
    return chart->choices[low].index;
}

/* ---- room ---- */

/* A box of this size round the middle of the cell. */
static inline plat_rect chart_box(const chart *chart, int index, plat_vec size) {
    plat_cell place = chart_place(chart, index);
    float x = chart->origin.x + ((float)place.column + 0.5f) * chart->size;
    float y = chart->origin.y + ((float)place.row + 0.5f) * chart->size;
    return (plat_rect){x - size.x / 2, y - size.y / 2, size.x, size.y};
}

/* On any layer, since a perch too many costs only time. */
static inline bool chart_overlaps(const chart *chart, plat_rect box, unsigned kinds) {
    plat_filter filter = plat_default_filter();
    filter.find = kinds;
    return plat_overlap_box(chart->scale->attempt->world, box, &filter, NULL, 0) > 0;
}

/* Whether the box overlaps a solid, or else a hazard, that stays where it is. */
static inline bool chart_is_stopped_by(const chart *chart, plat_rect box, unsigned kind) {
    const reach_task *task = &chart->scale->attempt->task;
    plat_hit hits[CHART_MOST_HITS];
    plat_filter filter = plat_default_filter();
    filter.find = kind;
    filter.mask = chart->mask;
    int count = plat_overlap_box(chart->scale->attempt->world, box, &filter, hits, CHART_MOST_HITS);
    for (int i = 0; i < count && i < CHART_MOST_HITS; i++) {
        bool is_hazard = task->hazard_tag != 0 && hits[i].tag == task->hazard_tag;
        bool stops = kind == PLAT_FIND_SOLIDS || is_hazard;
        if (stops && !attempt_has_path(task, hits[i].id)) return true;
    }
    return false;
}

static inline bool chart_has_perch(const chart *chart, int index) {
    const plat_tuning *tuning = &chart->scale->tuning;
    float margin = CHART_PERCH_CELLS * chart->size;
    plat_vec body = chart->largest;
    plat_vec core = {fmaxf(body.x - chart->size, chart->size), fmaxf(body.y - chart->size, chart->size)};
    plat_rect box = chart_box(chart, index, core);
    plat_rect below = {box.x, chart->scale->down > 0 ? box.y + box.h : box.y - margin, box.w, margin};
    plat_rect beside = {box.x - margin, box.y, box.w + 2 * margin, box.h};
    if (chart_overlaps(chart, below, PLAT_FIND_SOLIDS | PLAT_FIND_ONE_WAYS)) return true;
    if (tuning->climb_speed > 0 && chart_overlaps(chart, box, PLAT_FIND_LADDERS)) return true;
    return chart->scale->uses_walls && chart_overlaps(chart, beside, PLAT_FIND_SOLIDS | PLAT_FIND_ONE_WAYS);
}

/* No call gives a tile's surface, so any sensor tile counts that is no hazard, goal or coin. */
static inline bool chart_may_be_medium(const attempt *attempt, const plat_hit *sensor) {
    if (sensor->cell.row >= 0) return !attempt_is_marked(&attempt->task, sensor->tag);
    plat_surface surface = plat_get_surface(attempt->world, sensor->id);
    return surface.flow.x != 0 || surface.flow.y != 0 || surface.buoyancy != 0 || surface.drag != 0;
}

static inline bool chart_has_medium(const chart *chart, int index) {
    const attempt *attempt = chart->scale->attempt;
    plat_hit hits[CHART_MOST_HITS];
    plat_filter filter = plat_default_filter();
    filter.find = PLAT_FIND_SENSORS;
    filter.mask = chart->mask;
    plat_rect box = chart_box(chart, index, (plat_vec){chart->largest.x + chart->size, chart->largest.y + chart->size});
    int count = plat_overlap_box(attempt->world, box, &filter, hits, CHART_MOST_HITS);
    for (int i = 0; i < count && i < CHART_MOST_HITS; i++)
        if (chart_may_be_medium(attempt, &hits[i])) return true;
    return false;
}

/* Wherever in a cell its middle is, the body covers a core that is one cell smaller than itself. If the core hits
 * something, the character cannot be anywhere in the cell and live. */
static inline chart_room chart_survey(const chart *chart, int index) {
    float loss = chart->size * (1 + 2 * CHART_SLACK);
    plat_rect core = chart_box(chart, index, (plat_vec){chart->smallest.x - loss, chart->smallest.y - loss});
    bool has_core = core.w > 0 && core.h > 0;
    if (has_core && chart_is_stopped_by(chart, core, PLAT_FIND_SOLIDS)) return CHART_BLOCKED;
    if (has_core && chart_is_stopped_by(chart, core, PLAT_FIND_SENSORS)) return CHART_BLOCKED;
    if (chart_has_medium(chart, index)) return CHART_MEDIUM;
    return chart_has_perch(chart, index) ? CHART_PERCH : CHART_OPEN;
}

/* ---- what walls close off ---- */

static inline void chart_connect(chart *chart, int index) {
    chart_cell *cell = &chart->cells[index];
    if (cell->connected) return;
    if (cell->room == CHART_UNKNOWN) cell->room = (unsigned char)chart_survey(chart, index);
    if (cell->room == CHART_BLOCKED && !cell->reached) return;
    cell->connected = true;
    chart_push(chart, index);
}

/* Marks all that the character could get to if it could fly. The chart's rim is empty, and stands for all beyond it. */
static inline void chart_flood(chart *chart) {
    for (int index = 0; index < chart->count; index++)
        if (chart->cells[index].reached) chart_connect(chart, index);
    for (int index = chart_pop(chart); index >= 0; index = chart_pop(chart)) {
        plat_cell place = chart_place(chart, index);
        for (int i = 0; i < CHART_NEIGHBOURS; i++) {
            int next = chart_beside(chart, place, chart_way(i));
            if (next >= 0) chart_connect(chart, next);
        }
    }
}

/* After the flood: whether a flying body might touch the rectangle. */
static inline bool chart_can_touch(const chart *chart, plat_rect rect) {
    chart_span span = chart_around(chart, rect);
    for (int row = span.first.row; row <= span.last.row; row++)
        for (int column = span.first.column; column <= span.last.column; column++)
            if (chart->cells[chart_index(chart, column, row)].connected) return true;
    return false;
}

#endif
