/* The search takes a kept state, holds one input, and lets the real simulation run. Along the way it keeps each state
 * that is unlike those that it has: in another square, at another speed, with other moves left. So every route is real.
 * It goes in three stages:
 *   - Outline: it tries the first state in each place. That finds most routes, or lets walls prove that there is none.
 *   - Detail: it tries the other states (actions.h).
 *   - Refine: it varies the routes to the edge of what it has reached, until that has long brought nothing (refine.h).
 */
#define _XOPEN_SOURCE 700
#include "search.h"

#include "actions.h"
#include "refine.h"

#include <stdlib.h>
#include <time.h>

enum {
    LONGEST_HOLD = 4, /* seconds for which one input is held with nothing new to show */
    NODES_PER_CLOCK_READ = 32,
    CHART_SHARE = 4,         /* the chart takes at most one part in this many of the memory */
    STALE_TICKS_PER_CELL = 2 /* of searching, before the distances to prizes are worth measuring again */
};

typedef struct schedule {
    refiner refiner;
    long long measured_at; /* the distances to prizes were, at this count of ticks */
    double started, last_report;
} schedule;

double search_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

int search_compare_targets(const void *first, const void *second) {
    const reach_target *a = first, *b = second;
    if (a->is_goal != b->is_goal) return a->is_goal ? -1 : 1;
    if (a->id != b->id) return a->id < b->id ? -1 : 1;
    return a->cell.row != b->cell.row ? a->cell.row - b->cell.row : a->cell.column - b->cell.column;
}

/* What the character could not get to even by flying need not be searched for. */
static void find_walled_off(search *s) {
    reach_result *result = s->result;
    chart_flood(&s->chart);
    bool size_is_known = !plat_get_character(s->attempt->task.world, s->attempt->task.player).crouching;
    result->walled_off = true;
    for (int i = 0; i < result->target_count; i++) {
        const reach_target *target = &result->targets[i];
        bool moves = attempt_has_path(&s->attempt->task, target->id);
        s->walled_off[i] = size_is_known && !target->reached && !moves && !chart_can_touch(&s->chart, target->rect);
        if (s->walled_off[i]) s->targets_left--;
        else if (target->is_goal) result->walled_off = false;
    }
}

static void check_clock(search *s, schedule *schedule) {
    const reach_task *task = &s->attempt->task;
    reach_effort *effort = &s->result->effort;
    effort->states = s->frontier.count;
    effort->bytes = bytes_used(s);
    effort->seconds = search_clock() - schedule->started;
    if (effort->seconds > task->seconds) s->stopped = true;
    if (!task->on_progress || effort->seconds < schedule->last_report + 1) return;
    schedule->last_report = effort->seconds;
    task->on_progress(effort, s->result->distance, task->user);
}

static void keep_start(search *s) {
    node first = {.parent = -1,
                  .action = {0, PLAT_BUTTON_JUMP | PLAT_BUTTON_DASH, 0}}; /* the game may be holding them */
    moment start = moment_now(&s->scale);
    fill_state(s, &first);
    mark_chart(s, &first, &start);
    keep(s, &first, &start, RANK_NEW_PLACE);
}

static void begin(search *s, attempt *attempt, reach_result *result) {
    *s = (search){.attempt = attempt,
                  .result = result,
                  .longest_hold = LONGEST_HOLD * plat_get_world_def(attempt->world).tick_rate,
                  .nearest = {.parent = -1},
                  .targets_left = result->target_count};
    s->walled_off = calloc((size_t)result->target_count, sizeof *s->walled_off);
    s->stopped = !s->walled_off || !scale_open(&s->scale, attempt) ||
                 !chart_open(&s->chart, &s->scale, result->area.rect, attempt->task.bytes / CHART_SHARE);
    const plat_tuning *tuning = &s->scale.tuning;
    bool air_moves = tuning->air_jumps > 0 || (tuning->air_dashes > 0 && tuning->dash_speed > 0);
    s->prunes = air_moves && s->chart.size <= s->scale.square;
    if (!s->stopped && make_room(s)) keep_start(s);
}

static void measure_prizes(search *s, schedule *schedule) {
    if (s->prunes) prizes_measure_near(&s->chart, s->result);
    s->chart.changed = false;
    schedule->measured_at = s->result->effort.ticks;
}

/* Does one small piece of the work. Returns false when there is none left. */
static bool work(search *s, schedule *schedule) {
    int index = frontier_take(&s->frontier);
    bool outline_done = index < 0 || s->frontier.nodes[index].rank != RANK_NEW_PLACE;
    if (s->stage == SEARCH_OUTLINE && outline_done) {
        find_walled_off(s);
        measure_prizes(s, schedule);
        s->stage = SEARCH_DETAIL;
    }
    if (s->result->walled_off && s->targets_left == 0) return false;

    long long age = s->result->effort.ticks - schedule->measured_at;
    bool stale = s->chart.changed && age > (long long)STALE_TICKS_PER_CELL * s->chart.count;
    if (s->stage != SEARCH_OUTLINE && stale) measure_prizes(s, schedule);
    if (index < 0) return refine(s, &schedule->refiner);
    try_all_actions(s, index);
    return true;
}

void search_run(attempt *attempt, reach_result *result) {
    result->outcome = REACH_NO_ROUTE;
    result->distance = INFINITY;
    schedule schedule = {.started = search_clock()};
    schedule.refiner.dice.tick_rate = plat_get_world_def(attempt->world).tick_rate;
    search s;
    begin(&s, attempt, result);
    for (int tried = 0; !s.stopped && !is_done(&s) && !result->exhausted; tried++) {
        result->exhausted = !work(&s, &schedule);
        if (tried % NODES_PER_CLOCK_READ == 0) check_clock(&s, &schedule);
    }
    check_clock(&s, &schedule);

    if (result->outcome != REACH_ROUTE) {
        if (!result->exhausted) result->outcome = REACH_OUT_OF_BUDGET;
        result->inputs = frontier_route(&s.frontier, &s.nearest, &result->input_count);
        result->ticks = s.nearest.tick;
    }
    frontier_free(&s.frontier);
    free(s.seen.slots);
    free(s.walled_off);
    chart_close(&s.chart);
    scale_close(&s.scale);
}
