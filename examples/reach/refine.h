/* refine.h: pushes at the edge of the reached area, with variations of the routes that lead there. A part of search.c.
 *
 * The resolution counts states as one that are not quite alike, and the one that it drops may be the one that clears a
 * spike. Variations are exact to the tick. Each cell remembers its best arrivals, which are varied in turn, so small
 * gains add up. Whatever is new goes back to the frontier, to have every action tried from it. */
#ifndef REFINE_H
#define REFINE_H

#include "findings.h"
#include "variation.h"

enum {
    REFINE_PATIENCE = 1000000,     /* barren ticks before it gives up... */
    REFINE_PATIENCE_PER_CELL = 25, /* ...and more for each reached cell */
    REFINE_TIRED_TRIES = 32,       /* after which a cell is chosen half as often */
    REFINE_NEARBY_CELLS = 20,      /* how far from the edge a way to it may branch off */
    REFINE_NEAREST_ODDS = 8,       /* one try in this many varies the nearest miss of a goal */
    REFINE_METHODS = 9,            /* of this many other tries... */
    REFINE_VARIED = 2,             /* ...these vary the cell's best route, */
    REFINE_GRAFTED = 3             /* these give it another beginning, and the rest branch off nearby */
};
#define REFINE_HALF_TILES 0.75f /* a cell that is this much farther from a prize is chosen half as often */

/* Rounds take turns to push toward the goals and coins alone, and toward every prize. */
typedef struct refiner {
    variation_dice dice;
    bool for_targets;
    long long round_ends; /* at this count of ticks */
} refiner;

/* ---- playing a variation ---- */

static void take_in(search *s, hold *h) {
    h->now = moment_now(&s->scale);
    bool first = mark_chart(s, &h->node, &h->now);
    bool is_gain = first || goal_distance(s, h->now.rect) < s->result->distance;
    if (!is_gain && !h->now.grounded) return;
    h->key = key_of(s, &h->now, h->node.tick);
    if (!is_gain) {
        keep_if_new(s, h);
        return;
    }
    fill_state(s, &h->node);
    keep(s, &h->node, &h->now, RANK_FOOTHOLD);
}

/* Returns whether play goes on. */
static bool play_press(search *s, hold *h, press next) {
    h->node.action = next.action;
    for (int tick = 0; tick < next.ticks; tick++) {
        unsigned released = tick == 0 ? next.action.released : 0;
        if (!make_room(s) || !advance(s, &h->node, next.action.buttons & ~released)) return false;
        take_in(s, h);
    }
    fill_state(s, &h->node);
    h->node.parent = frontier_store(&s->frontier, &h->node);
    return true;
}

static void play_variation(search *s, const variation *v) {
    long long ticks_before = s->result->effort.ticks;
    resume(s, v->start);
    hold h = {.node = {.parent = v->start, .tick = s->attempt->tick, .from_variation = true}};
    for (int i = 0; i < v->count; i++)
        if (!play_press(s, &h, v->presses[i])) break;
    s->frontier.count = s->nodes_needed;
    s->barren_ticks += s->result->effort.ticks - ticks_before;
}

/* ---- choosing a variation ---- */

/* A way to the cell `from`, for going on to the cell `to`. */
static trail choose_trail(const chart *chart, variation_dice *dice, int from, int to) {
    const chart_cell *cell = &chart->cells[from];
    if (variation_one_in(dice, 2)) return cell->latest;
    int columns = chart_place(chart, to).column - chart_place(chart, from).column;
    bool right = columns == 0 ? variation_one_in(dice, 2) : columns > 0;
    return cell->leaders[right];
}

/* A reached cell, at most this many away from one that is reached too. Near ones are the likeliest. */
static int choose_nearby(const chart *chart, variation_dice *dice, int index, int most) {
    for (;;) {
        int radius = 1 + variation_roll(dice, most);
        plat_cell way;
        way.column = variation_offset(dice, radius);
        way.row = variation_offset(dice, radius);
        int nearby = chart_beside(chart, chart_place(chart, index), way);
        if (nearby >= 0 && chart->cells[nearby].reached) return nearby;
    }
}

static variation vary(const search *s, variation_dice *dice, trail end) {
    variation v = variation_of(&s->frontier, end, dice);
    if (variation_one_in(dice, 2)) variation_extend(&v, dice, 0);
    return v;
}

/* The end of the cell's best route, after another way to where that end begins. */
static variation graft(search *s, variation_dice *dice, int index) {
    const chart *chart = &s->chart;
    variation ending = variation_of(&s->frontier, chart->cells[index].best, dice);
    resume(s, ending.start);
    int joint = chart_find(chart, plat_get_rect(s->attempt->world, s->attempt->task.player));
    if (joint < 0 || !chart->cells[joint].reached) return ending;
    joint = choose_nearby(chart, dice, joint, 1);
    variation v = variation_following(&s->frontier, choose_trail(chart, dice, joint, index));
    for (int i = 0; i < ending.count; i++) variation_add(&v, ending.presses[i]);
    return v;
}

/* A way to some cell near this one, and then any presses. */
static variation branch(const search *s, variation_dice *dice, int index) {
    const chart *chart = &s->chart;
    int from = choose_nearby(chart, dice, index, REFINE_NEARBY_CELLS);
    trail end = choose_trail(chart, dice, from, index);
    variation v = variation_of(&s->frontier, end, dice);
    variation_extend(&v, dice, chart_place(chart, from).column > chart_place(chart, index).column ? -1 : 1);
    return v;
}

static variation choose_variation(search *s, refiner *r) {
    variation_dice *dice = &r->dice;
    bool misses_goal = r->for_targets && s->result->outcome != REACH_ROUTE;
    if (misses_goal && variation_one_in(dice, REFINE_NEAREST_ODDS)) return vary(s, dice, frontier_trail(&s->nearest));

    int index = chart_pick(&s->chart, variation_share(dice));
    chart_cell *cell = &s->chart.cells[index];
    if (cell->tries < UINT16_MAX) cell->tries++;
    int method = variation_roll(dice, REFINE_METHODS);
    if (method < REFINE_VARIED) return vary(s, dice, cell->best);
    if (method < REFINE_VARIED + REFINE_GRAFTED) return graft(s, dice, index);
    return branch(s, dice, index);
}

/* ---- rounds ---- */

/* Favours the cells that are nearest to a prize, and those that have been tried least. */
static void list_edge(chart *chart) {
    int least = PRIZES_NONE;
    for (const chart_cell *cell = chart->cells; cell < chart->cells + chart->count; cell++)
        if (cell->reached && cell->beyond < least) least = cell->beyond;

    chart->choice_count = 0;
    for (int index = 0; index < chart->count; index++) {
        const chart_cell *cell = &chart->cells[index];
        if (!cell->reached || cell->beyond == PRIZES_NONE) continue;
        float far = prizes_units(chart, cell->beyond - least) / (REFINE_HALF_TILES * chart->scale->tile);
        float tired = (float)cell->tries / REFINE_TIRED_TRIES;
        chart_offer(chart, index, 1 / ((1 + far * far) * (1 + tired)));
    }
}

/* A round is as long as the chart is large, so that measuring takes a steady share of the time. */
static void begin_round(search *s, refiner *r) {
    r->for_targets = !r->for_targets;
    r->round_ends = s->result->effort.ticks + s->chart.count;
    prizes_measure_beyond(&s->chart, s->result, r->for_targets);
    list_edge(&s->chart);
}

/* Plays one variation. Returns false when it is time to give up. */
static bool refine(search *s, refiner *r) {
    double patience = REFINE_PATIENCE + (double)REFINE_PATIENCE_PER_CELL * s->chart.reached_count;
    if ((double)s->barren_ticks >= patience * s->attempt->task.patience) return false;
    s->stage = SEARCH_REFINE;
    if (s->result->effort.ticks >= r->round_ends) begin_round(s, r);
    if (s->chart.choice_count == 0) begin_round(s, r); /* the other sort of round may have an edge */
    if (s->chart.choice_count == 0) return false;
    variation v = choose_variation(s, r);
    play_variation(s, &v);
    return true;
}

#endif
