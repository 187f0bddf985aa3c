/* findings.h: the state of a search, and how it takes in what each tick finds.
 *
 * Like actions.h, refine.h and the headers that they include, it is a part of search.c. They are headers so that a game
 * has the same few files to compile. */
#ifndef FINDINGS_H
#define FINDINGS_H

#include "prizes.h"
#include "search.h"
#include "seen.h"

enum {
    ANY_TIME = -1,         /* mixed into a key in place of the time */
    MOST_NEW_PER_TICK = 14 /* nodes, and keys */
};
#define RECORD_MARGIN (1 / 256.0f) /* tiles */
#define SPEED_WORTH 0.25f          /* seconds: in a record, speed counts as the distance that it covers in this long */
#define GAP_MARGIN (1 / 64.0f)     /* cells */
#define LEAD_MARGIN (1 / 1024.0f)  /* tiles */

typedef enum search_stage { SEARCH_OUTLINE, SEARCH_DETAIL, SEARCH_REFINE } search_stage;

typedef struct search {
    attempt *attempt;
    reach_result *result;
    scale scale;
    frontier frontier;
    seen seen;
    chart chart;
    search_stage stage;
    node nearest;
    int targets_left;       /* neither reached nor walled off */
    bool *walled_off;       /* for each target */
    int longest_hold;       /* ticks */
    int nodes_needed;       /* the later ones are only steps of a variation that has found nothing */
    long long barren_ticks; /* of refining, since the last new foothold, coin or goal */
    bool prunes;            /* the character has moves in the air, which are too many to try everywhere */
    bool in_sensor; /* the world still counts the player as inside a hazard or goal, and would not report it again */
    bool stopped;
} search;

/* One action, being held. */
typedef struct hold {
    node node; /* the state that it has led to */
    moment now;
    uint64_t key;
    bool leaping;
    int seen_squares, still_ticks, last_news;
} hold;

/* ---- memory ---- */

static size_t bytes_used(const search *s) {
    size_t nodes = (size_t)s->frontier.capacity * FRONTIER_NODE_BYTES;
    return nodes + s->seen.capacity * sizeof(seen_slot) + chart_bytes(&s->chart);
}

static bool make_room(search *s) {
    size_t budget = s->attempt->task.bytes;
    if (!seen_reserve(&s->seen, MOST_NEW_PER_TICK, budget - bytes_used(s)) ||
        !frontier_reserve(&s->frontier, MOST_NEW_PER_TICK, budget - bytes_used(s)))
        s->stopped = true;
    return !s->stopped;
}

/* ---- the chart ---- */

static void mark_area(reach_area *area, plat_rect body) {
    int column = (int)floorf((body.x + body.w / 2 - area->rect.x) / area->square);
    int row = (int)floorf((body.y + body.h / 2 - area->rect.y) / area->square);
    if (column >= 0 && column < area->columns && row >= 0 && row < area->rows)
        area->reached[row * area->columns + column] = true;
}

/* The nodes that a trail leads through must then stay. */
static void leave_trail(search *s, trail *trail, const node *node) {
    *trail = frontier_trail(node);
    s->nodes_needed = s->frontier.count;
}

static void mark_first_visit(search *s, chart_cell *cell, const node *node, const moment *m) {
    cell->reached = true;
    cell->best_gap = INFINITY;
    cell->leads[0] = -INFINITY;
    cell->leads[1] = -INFINITY;
    leave_trail(s, &cell->best, node);
    s->chart.reached_count++;
    s->chart.changed = true;
    mark_area(&s->result->area, m->rect);
    if (moment_on_foothold(m) && seen_improve(&s->seen, moment_place_key(&s->scale, KEY_FOOTHOLD, m, 2), 0, 0))
        s->barren_ticks = 0;
}

/* A cell on the edge that has just been bettered deserves more tries. */
static void mark_gap(search *s, int index, const node *node, const moment *m) {
    chart_cell *cell = &s->chart.cells[index];
    float gap = prizes_gap(&s->chart, index, m->rect);
    if (gap >= cell->best_gap - GAP_MARGIN) return;
    cell->best_gap = gap;
    cell->tries /= 2;
    leave_trail(s, &cell->best, node);
}

/* Notes that the node leads to this moment, and returns whether it is the first to reach that cell. */
static bool mark_chart(search *s, const node *node, const moment *m) {
    int index = chart_find(&s->chart, m->rect);
    if (index < 0) return false;
    chart_cell *cell = &s->chart.cells[index];
    bool first = !cell->reached;
    if (first) mark_first_visit(s, cell, node, m);
    if (s->stage == SEARCH_REFINE && cell->beyond != PRIZES_NONE) mark_gap(s, index, node, m);

    bool is_news = !node->from_variation || chart_note_arrival(cell, moment_fine_key(&s->scale, m));
    if (is_news) leave_trail(s, &cell->latest, node);
    for (int right = 0; right <= 1; right++) {
        float lead = moment_lead(&s->scale, m, right ? 1 : -1);
        if (lead <= cell->leads[right] + LEAD_MARGIN * s->scale.tile) continue;
        cell->leads[right] = lead;
        leave_trail(s, &cell->leaders[right], node);
    }
    return first;
}

/* Whether something that is still to be found may be in range. */
static bool is_promising(const search *s, const moment *m) {
    if (!s->prunes || s->stage == SEARCH_OUTLINE || moment_on_foothold(m)) return true;
    return prizes_distance(&s->chart, m->rect) <= moment_range(&s->scale, m);
}

/* ---- keeping states ---- */

static float goal_distance(const search *s, plat_rect body) {
    const reach_result *result = s->result;
    float least = INFINITY;
    for (int i = 0; i < result->target_count && result->targets[i].is_goal; i++)
        least = fminf(least, attempt_gap(body, result->targets[i].rect));
    return least;
}

static void keep(search *s, node *node, const moment *m, rank rank) {
    reach_result *result = s->result;
    node->rank = (unsigned char)rank;
    frontier_add(&s->frontier, node);
    s->nodes_needed = s->frontier.count;
    mark_area(&result->area, m->rect);

    float distance = goal_distance(s, m->rect);
    if (distance >= result->distance) return;
    result->distance = distance;
    result->nearest = m->rect;
    s->nearest = *node;
}

/* Gives the node the player's present state. That costs about as much as a tick, so it waits until it is needed. */
static void fill_state(const search *s, node *node) {
    plat_get_body_state(s->attempt->world, s->attempt->task.player, &node->state);
}

static uint64_t mix_moves_left(uint64_t key, const moment *m) {
    return seen_mix(seen_mix(key, m->character.air_jumps), m->character.air_dashes);
}

static void keep_record(search *s, node *node, const moment *m, key_kind kind, float score) {
    if (!is_promising(s, m)) return;
    int heading = (m->velocity.x > 0) - (m->velocity.x < 0);
    uint64_t key = mix_moves_left(seen_mix(seen_mix(moment_place_key(&s->scale, kind, m, 2), heading), m->grip), m);
    float margin = RECORD_MARGIN * s->scale.tile;
    if (!seen_improve(&s->seen, moment_mix_time(&s->scale, key, m, node->tick, 2), score, margin)) return;
    bool best_ever = seen_improve(&s->seen, seen_mix(key, ANY_TIME), score, margin);
    if (node->tick == s->attempt->tick) fill_state(s, node);
    keep(s, node, m, best_ever ? RANK_FOOTHOLD : RANK_OTHER_TIME);
}

static bool can_jump_off_ground(const moment *m) { return m->grounded || m->character.coyote > 0; }

/* `before` is the same hold, one tick earlier. */
static void keep_records(search *s, hold *before, hold *after) {
    const moment *a = &before->now, *b = &after->now;
    bool walked_off = (a->grounded && !b->grounded) || (can_jump_off_ground(a) && !can_jump_off_ground(b));
    if (walked_off && !b->character.jumping && before->node.tick > s->frontier.nodes[before->node.parent].tick)
        keep_record(s, &before->node, a, KEY_LAST_CHANCE,
                    copysignf(1, a->velocity.x) * (a->rect.x + a->velocity.x * SPEED_WORTH));
    if (can_jump_off_ground(b)) fill_state(s, &after->node); /* the next tick may show that this was the last chance */
    if (moment_on_foothold(b)) return;

    float height = -s->scale.down * b->rect.y;
    bool wall_moves = b->at_wall && s->scale.uses_walls;
    bool air_moves = b->character.air_jumps > 0 || (b->character.air_dashes > 0 && s->scale.tuning.dash_speed > 0);
    if (a->velocity.y < 0 && b->velocity.y >= 0 && (air_moves || wall_moves))
        keep_record(s, &after->node, b, KEY_TOP, height);
    else if (wall_moves && !a->at_wall) keep_record(s, &after->node, b, KEY_WALL, height);
}

/* To be in the same state with fewer air jumps or dashes left is nothing new. */
static bool is_new(search *s, uint64_t key, const moment *m) {
    int dashes = m->character.air_dashes;
    float jumps = (float)m->character.air_jumps;
    if (!seen_improve(&s->seen, seen_mix(key, dashes), jumps, 0)) return false;
    if (dashes > 0) seen_improve(&s->seen, seen_mix(key, dashes - 1), jumps, 0);
    return true;
}

/* Movers multiply the states, so what is new only in its timing waits until all else has been tried. */
static rank rank_of(search *s, const moment *m, int tick) {
    uint64_t place = moment_place_key(&s->scale, KEY_PLACE, m, 2);
    bool has_movers = s->scale.mover_count > 0;
    if (has_movers && !is_new(s, seen_mix(moment_detail_key(&s->scale, m), ANY_TIME), m))
        return is_new(s, moment_mix_time(&s->scale, place, m, tick, 2), m) ? RANK_OTHER_TIME : RANK_OTHER_TIME_DETAIL;
    if (is_new(s, place, m)) return RANK_NEW_PLACE;
    return m->grounded ? RANK_FOOTHOLD : RANK_DETAIL;
}

static uint64_t key_of(const search *s, const moment *m, int tick) {
    return moment_mix_time(&s->scale, moment_detail_key(&s->scale, m), m, tick, 1);
}

static bool is_detail(unsigned rank) { return rank == RANK_DETAIL || rank == RANK_OTHER_TIME_DETAIL; }

/* Returns whether it was kept. */
static bool keep_if_new(search *s, hold *h) {
    if (!is_new(s, h->key, &h->now)) return false;
    rank rank = rank_of(s, &h->now, h->node.tick);
    if (is_detail(rank) && !is_promising(s, &h->now)) return false;
    fill_state(s, &h->node);
    keep(s, &h->node, &h->now, rank);
    return true;
}

/* ---- goals and coins ---- */

static void touch(search *s, reach_target which) {
    reach_result *result = s->result;
    reach_target *target =
        bsearch(&which, result->targets, (size_t)result->target_count, sizeof which, search_compare_targets);
    if (!target || target->reached) return;
    target->reached = true;
    s->barren_ticks = 0;
    if (!s->walled_off[target - result->targets]) s->targets_left--;
}

static void touch_targets(search *s, attempt_fate fate) {
    const reach_task *task = &s->attempt->task;
    int count;
    const plat_event *events = plat_get_events(s->attempt->world, &count);
    for (const plat_event *event = events; event < events + count; event++)
        if (event->type == PLAT_EVENT_ENTER && event->tag != 0)
            touch(s, (reach_target){.id = event->other, .cell = event->cell, .is_goal = event->tag == task->goal_tag});
    if (fate == ATTEMPT_WON && task->goal.w > 0 && attempt_gap(s->attempt->rect, task->goal) == 0)
        touch(s, (reach_target){.is_goal = true});
}

/* A route counts only if it also wins from the start, in a fresh world with nothing left out. */
static void offer_route(search *s, const node *last) {
    reach_result *result = s->result;
    int count = 0;
    reach_input *inputs = frontier_route(&s->frontier, last, &count);
    attempt fresh;
    bool wins = attempt_open(&fresh, &s->attempt->task) && inputs && attempt_play(&fresh, inputs, count) == ATTEMPT_WON;
    if (wins) {
        result->outcome = REACH_ROUTE;
        result->inputs = inputs;
        result->input_count = count;
        result->ticks = fresh.tick;
        result->nearest = fresh.rect;
        result->distance = 0;
    } else {
        result->false_routes++;
        free(inputs);
    }
    attempt_close(&fresh);
}

static bool is_done(const search *s) {
    return s->result->outcome == REACH_ROUTE && (!s->attempt->task.everything || s->targets_left == 0);
}

/* ---- running ---- */

static void resume(search *s, int index) {
    if (s->in_sensor) { /* one tick at the start takes the player out of it */
        attempt_resume(s->attempt, &s->frontier.nodes[0].state, 0);
        attempt_step(s->attempt, 0, 0);
        s->in_sensor = false;
    }
    attempt_resume(s->attempt, &s->frontier.nodes[index].state, s->frontier.nodes[index].tick);
}

/* Runs a tick, and returns whether play goes on. */
static bool advance(search *s, node *node, unsigned buttons) {
    attempt_fate fate = attempt_step(s->attempt, node->action.move, buttons);
    s->result->effort.ticks++;
    node->tick++;
    if (fate == ATTEMPT_GOING || fate == ATTEMPT_WON) touch_targets(s, fate);
    if (fate == ATTEMPT_WON && s->result->outcome != REACH_ROUTE) offer_route(s, node);
    s->in_sensor = fate != ATTEMPT_GOING;
    return fate == ATTEMPT_GOING;
}

#endif
