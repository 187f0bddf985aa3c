/* prizes.h: how far each cell of the chart is from something that is still to be found. A part of search.c.
 *
 * A prize is a goal or coin that has not been touched, or a perch, water, wind or a mover's path where the character
 * has not been. Every route to somewhere new passes one, so the search spends its effort near them. The distances go
 * round walls, and count a climb as dear and a fall as cheap. Each cell gets two: to_prize   by any open cells beyond
 * by cells that have not been reached. A reached cell that has one is on the edge of the reached area. */
#ifndef PRIZES_H
#define PRIZES_H

#include "chart.h"

enum { PRIZES_NONE = UINT16_MAX, PRIZES_SIDEWAYS = 2 /* the cost of one cell across */ };

typedef enum prizes_measure { PRIZES_TO_PRIZE, PRIZES_BEYOND } prizes_measure;

static inline uint16_t *prizes_cost(const chart *chart, int index, prizes_measure measure) {
    return measure == PRIZES_BEYOND ? &chart->cells[index].beyond : &chart->cells[index].to_prize;
}

/* A cost, as the level distance that would cost as much. */
static inline float prizes_units(const chart *chart, int cost) { return (float)cost * chart->size / PRIZES_SIDEWAYS; }

/* Of a move by one cell. A jump is about twice as long as it is high. `to_prize` must not be too high, so there a
 * slanting fall is free. */
static inline int prizes_step_cost(const chart *chart, plat_cell way, prizes_measure measure) {
    float fall = (float)way.row * chart->scale->down;
    if (fall < 0) return 2 * PRIZES_SIDEWAYS + abs(way.column);
    if (fall == 0) return PRIZES_SIDEWAYS;
    if (measure == PRIZES_TO_PRIZE) return 0;
    return 1 + abs(way.column);
}

static inline void prizes_add(chart *chart, int index, prizes_measure measure) {
    if (!chart->cells[index].connected) return;
    *prizes_cost(chart, index, measure) = 0;
    chart_push(chart, index);
}

static inline void prizes_add_around(chart *chart, plat_rect rect, bool reached_too, prizes_measure measure) {
    chart_span span = chart_around(chart, rect);
    for (int row = span.first.row; row <= span.last.row; row++) {
        for (int column = span.first.column; column <= span.last.column; column++) {
            int index = chart_index(chart, column, row);
            if (reached_too || !chart->cells[index].reached) prizes_add(chart, index, measure);
        }
    }
}

/* Lowers the cost of each cell from which one step leads to this one. */
static inline void prizes_spread(chart *chart, int index, prizes_measure measure) {
    plat_cell place = chart_place(chart, index);
    int cost_here = *prizes_cost(chart, index, measure);
    for (int i = 0; i < CHART_NEIGHBOURS; i++) {
        plat_cell way = chart_way(i);
        int from = chart_beside(chart, place, (plat_cell){-way.column, -way.row});
        if (from < 0 || !chart->cells[from].connected) continue;
        int cost = cost_here + prizes_step_cost(chart, way, measure);
        if (cost >= PRIZES_NONE) cost = PRIZES_NONE - 1;
        if (cost >= *prizes_cost(chart, from, measure)) continue;
        *prizes_cost(chart, from, measure) = (uint16_t)cost;
        if (measure == PRIZES_TO_PRIZE || !chart->cells[from].reached) chart_push(chart, from);
    }
}

/* Cells are coarser than the level, so a perch often seems to go on for one more, where the body does not fit. */
static inline bool prizes_is_new_perch(const chart *chart, int index) {
    if (chart->cells[index].room != CHART_PERCH || chart->cells[index].reached) return false;
    for (int i = 0; i < CHART_NEIGHBOURS; i++) {
        int next = chart_beside(chart, chart_place(chart, index), chart_way(i));
        if (next >= 0 && chart->cells[next].room == CHART_PERCH && chart->cells[next].reached) return false;
    }
    return true;
}

static inline void prizes_add_ways_on(chart *chart, prizes_measure measure) {
    for (int index = 0; index < chart->count; index++) {
        const chart_cell *cell = &chart->cells[index];
        bool leads_on = cell->room == CHART_MEDIUM && (measure == PRIZES_TO_PRIZE || !cell->reached);
        if (leads_on || prizes_is_new_perch(chart, index)) prizes_add(chart, index, measure);
    }

    /* The chart knows nothing of time, so to have been on a mover's path is not to have met the mover. */
    const attempt *attempt = chart->scale->attempt;
    for (int i = 0; i < chart->scale->mover_count; i++)
        prizes_add_around(chart, attempt_get_mover(attempt, i).sweep, measure == PRIZES_TO_PRIZE, measure);
}

static inline void prizes_measure_all(chart *chart, const reach_result *result, prizes_measure measure,
                                      bool targets_only) {
    for (int index = 0; index < chart->count; index++) *prizes_cost(chart, index, measure) = PRIZES_NONE;
    for (const reach_target *target = result->targets; target < result->targets + result->target_count; target++) {
        bool lacks_route = target->is_goal && result->outcome != REACH_ROUTE; /* even if a false one has reached it */
        if (!target->reached || lacks_route) prizes_add_around(chart, target->rect, true, measure);
    }
    if (!targets_only) prizes_add_ways_on(chart, measure);
    for (int index = chart_pop(chart); index >= 0; index = chart_pop(chart)) prizes_spread(chart, index, measure);
}

/* Each of these comes after chart_flood, and again when much has been reached since. */
static inline void prizes_measure_near(chart *chart, const reach_result *result) {
    prizes_measure_all(chart, result, PRIZES_TO_PRIZE, false);
}

static inline void prizes_measure_beyond(chart *chart, const reach_result *result, bool targets_only) {
    prizes_measure_all(chart, result, PRIZES_BEYOND, targets_only);
}

/* From a body to the nearest prize, in units. One outside the chart first has to come in across its rim. */
static inline float prizes_distance(const chart *chart, plat_rect body) {
    plat_vec point = chart_point(chart, body);
    float column = fminf(fmaxf(point.x, 0), (float)chart->columns - 1);
    float row = fminf(fmaxf(point.y, 0), (float)chart->rows - 1);
    const chart_cell *cell = &chart->cells[chart_index(chart, (int)column, (int)row)];
    if (!cell->connected) return 0; /* nothing is known */
    if (cell->to_prize == PRIZES_NONE) return INFINITY;
    float fall = fmaxf(0, (row - point.y) * chart->scale->down);
    float across = fmaxf(0, fabsf(column - point.x) - fall);
    return prizes_units(chart, cell->to_prize) + across * chart->size;
}

/* For a body in a cell on the edge: how many cells it is from the neighbour that leads on most cheaply. */
static inline float prizes_gap(const chart *chart, int index, plat_rect body) {
    plat_cell place = chart_place(chart, index);
    plat_cell onward = {0, 0};
    int least = PRIZES_NONE;
    for (int i = 0; i < CHART_NEIGHBOURS; i++) {
        int next = chart_beside(chart, place, chart_way(i));
        if (next < 0 || chart->cells[next].reached || chart->cells[next].beyond == PRIZES_NONE) continue;
        int cost = chart->cells[next].beyond + prizes_step_cost(chart, chart_way(i), PRIZES_BEYOND);
        if (cost >= least) continue;
        least = cost;
        onward = chart_way(i);
    }
    plat_vec point = chart_point(chart, body);
    plat_rect neighbour = {(float)(place.column + onward.column), (float)(place.row + onward.row), 1, 1};
    return attempt_gap((plat_rect){point.x, point.y, 0, 0}, neighbour);
}

#endif
