#include "reach.h"

#include "../tuning/fields.h"
#include "search.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_SECONDS = 60, DEFAULT_MEGABYTES = 900, MOST_AREA_SQUARES = 2048 /* each way */, MOST_HALVINGS = 20 };
#define DEFAULT_RESOLUTION 0.5f
#define FINEST_RESOLUTION (1 / 64.0f)
#define COARSEST_RESOLUTION 2.0f
#define AREA_MARGIN 4.0f /* tiles */
#define SMALLEST_TOLERANCE 0.005f

#define SAY(text, ...) snprintf((text) + strlen(text), sizeof(text) - strlen(text), __VA_ARGS__)

reach_task reach_default_task(const plat_world *world, plat_id player) {
    return (reach_task){.world = world,
                        .player = player,
                        .resolution = DEFAULT_RESOLUTION,
                        .seconds = DEFAULT_SECONDS,
                        .bytes = (size_t)DEFAULT_MEGABYTES << 20,
                        .patience = 1};
}

void reach_free(reach_result *result) {
    free(result->inputs);
    free(result->targets);
    free(result->area.reached);
    *result = (reach_result){0};
}

/* ---- before the search ---- */

static bool find_targets(const attempt *attempt, reach_result *result) {
    const reach_task *task = &attempt->task;
    int count;
    plat_hit *hits = attempt_find_all(attempt, PLAT_FIND_SENSORS, &count);
    result->targets = hits ? calloc((size_t)count + 1, sizeof *result->targets) : NULL;
    if (result->targets) {
        if (task->goal.w > 0)
            result->targets[result->target_count++] = (reach_target){.rect = task->goal, .is_goal = true};
        for (const plat_hit *hit = hits; hit < hits + count; hit++) {
            if (hit->tag == 0 || (hit->tag != task->goal_tag && hit->tag != task->coin_tag)) continue;
            plat_rect rect = attempt_hit_rect(attempt, hit);
            result->targets[result->target_count++] =
                (reach_target){hit->id, hit->cell, rect, hit->tag == task->goal_tag, false};
        }
        qsort(result->targets, (size_t)result->target_count, sizeof *result->targets, search_compare_targets);
    }
    free(hits);
    return result->targets != NULL;
}

/* A kept state holds the player and the tick alone, so nothing else in the search's world may change by itself. */
static bool still_the_rest(attempt *attempt, reach_result *result) {
    int bodies, shapes, halted = 0;
    plat_hit *hits = attempt_find_all(attempt, PLAT_FIND_BODIES, &bodies);
    if (!hits) return false;
    for (int i = 0; i < bodies; i++) plat_remove(attempt->world, hits[i].id);
    free(hits);
    hits = attempt_find_all(attempt, PLAT_FIND_SOLIDS | PLAT_FIND_ONE_WAYS | PLAT_FIND_SENSORS | PLAT_FIND_LADDERS,
                            &shapes);
    if (!hits) return false;
    for (int i = 0; i < shapes; i++) {
        plat_vec velocity = plat_get_velocity(attempt->world, hits[i].id);
        if ((velocity.x == 0 && velocity.y == 0) || attempt_has_path(&attempt->task, hits[i].id)) continue;
        plat_set_velocity(attempt->world, hits[i].id, (plat_vec){0, 0});
        halted++;
    }
    free(hits);
    if (bodies)
        SAY(result->notes, "other bodies (%d) are left out of the search, and only count when a route is checked\n",
            bodies);
    if (halted)
        SAY(result->notes,
            "moving shapes with no path (%d) stand still in the search, and only move when a route is checked\n",
            halted);
    return true;
}

static bool make_area(const attempt *attempt, reach_area *area) {
    float tile = plat_get_world_def(attempt->world).tile_size, margin = AREA_MARGIN * tile;
    plat_rect all = attempt->bounds;
    area->rect = (plat_rect){all.x - margin, all.y - margin, all.w + 2 * margin, all.h + 2 * margin};
    area->square = fmaxf(tile * attempt->task.resolution, fmaxf(area->rect.w, area->rect.h) / MOST_AREA_SQUARES);
    area->columns = (int)ceilf(area->rect.w / area->square);
    area->rows = (int)ceilf(area->rect.h / area->square);
    area->reached = calloc((size_t)area->columns * (size_t)area->rows, sizeof *area->reached);
    return area->reached != NULL;
}

/* Returns what is wrong, or NULL. */
static const char *prepare(attempt *attempt, const reach_task *task, reach_result *result) {
    if (!attempt_open(attempt, task)) return attempt->error;
    if (!(task->resolution >= FINEST_RESOLUTION && task->resolution <= COARSEST_RESOLUTION))
        return "the resolution must be from 1/64 to 2 tiles";
    if (!(task->seconds > 0) || task->bytes == 0) return "the budgets of time and memory must be above 0";
    if (!(task->patience >= 0)) return "the patience must not be below 0";
    if (!find_targets(attempt, result) || !still_the_rest(attempt, result) || !make_area(attempt, &result->area))
        return "out of memory";
    if (*attempt->error) return attempt->error;
    return result->target_count > 0 && result->targets[0].is_goal ? NULL : "the level has no goal";
}

/* ---- the search ---- */

static void describe(const reach_task *task, reach_result *result) {
    plat_world_def def = plat_get_world_def(task->world);
    if (result->false_routes)
        SAY(result->notes, "routes that failed in a fresh world were dropped (%d)\n", result->false_routes);
    if (result->outcome == REACH_ROUTE) {
        SAY(result->message, "route found: %d ticks, %.2f s", result->ticks, (double)result->ticks / def.tick_rate);
        return;
    }
    if (result->outcome == REACH_NO_ROUTE)
        SAY(result->message, "no route found at this resolution (%g tiles)", task->resolution);
    else
        SAY(result->message, "out of %s before a route was found",
            result->effort.seconds > task->seconds ? "time" : "memory");
    if (result->walled_off) SAY(result->message, "; walls or hazards close off every goal");
    if (isfinite(result->distance))
        SAY(result->message, "; it came within %.1f units (%.1f tiles) of a goal, at %.0f,%.0f", result->distance,
            result->distance / def.tile_size, result->nearest.x, result->nearest.y);
}

reach_result reach_search(const reach_task *task) {
    reach_result result = {.outcome = REACH_BAD_INPUT};
    attempt attempt;
    const char *problem = prepare(&attempt, task, &result);
    if (problem) {
        SAY(result.message, "%s", problem);
    } else {
        search_run(&attempt, &result);
        describe(task, &result);
    }
    attempt_close(&attempt);
    return result;
}

/* ---- the smallest value ---- */

typedef struct bisection {
    reach_task task;
    plat_tuning tuning;
    const tuning_field *field;
    double deadline;
    reach_effort effort;
} bisection;

static reach_result try_value(bisection *b, float value) {
    tuning_set(&b->tuning, b->field, value);
    b->task.tuning = &b->tuning;
    b->task.seconds = fmax(b->deadline - search_clock(), 1e-9);
    reach_result result = reach_search(&b->task);
    result.value = value;
    b->effort.states += result.effort.states;
    b->effort.ticks += result.effort.ticks;
    b->effort.seconds += result.effort.seconds;
    if (result.effort.bytes > b->effort.bytes) b->effort.bytes = result.effort.bytes;
    return result;
}

/* `best` has a route. A value that plat_set_tuning refuses, such as a height of 0, counts as too small. */
static void narrow(bisection *b, reach_result *best, float low) {
    bool whole = tuning_type_of(b->field) != TUNING_FLOAT, in_budget = true;
    float value = low;
    for (int i = 0; i <= MOST_HALVINGS && in_budget && value < best->value; i++) {
        reach_result result = try_value(b, value);
        in_budget = result.outcome != REACH_OUT_OF_BUDGET;
        if (result.outcome == REACH_ROUTE) {
            reach_free(best);
            *best = result;
        } else {
            if (in_budget) low = value;
            reach_free(&result);
        }
        if (best->value - low <= (whole ? 1 : SMALLEST_TOLERANCE * best->value)) break;
        value = whole ? floorf((low + best->value) / 2) : (low + best->value) / 2;
    }
    best->message[0] = '\0';
    if (in_budget) {
        SAY(best->message, "the smallest %s with a route is %g", b->field->name, best->value);
        if (low < best->value) SAY(best->message, "; with %g, no route found at this resolution", low);
    } else {
        best->outcome = REACH_OUT_OF_BUDGET;
        SAY(best->message, "out of budget; the smallest %s with a route is from %g to %g", b->field->name, low,
            best->value);
    }
}

reach_result reach_smallest(const reach_task *task, const char *name, float low, float high) {
    bisection b = {.task = *task, .field = tuning_find(name), .deadline = search_clock() + task->seconds};
    reach_result best = {.outcome = REACH_BAD_INPUT};
    if (!b.field) SAY(best.message, "plat_tuning has no field \"%.100s\"", name);
    else if (!(low >= 0 && low <= high)) SAY(best.message, "the range of %s must start at 0 or above, and rise", name);
    else if (tuning_type_of(b.field) != TUNING_FLOAT &&
             (low != floorf(low) || high != floorf(high) || high > INT16_MAX))
        SAY(best.message, "the range of %s must be whole numbers up to %d", name, INT16_MAX);
    else if (!task->world || !(task->seconds > 0)) return reach_search(task); /* which says what is wrong */
    if (!b.field || *best.message) return best;

    b.task.everything = false;
    b.tuning = task->tuning ? *task->tuning : plat_get_tuning(task->world, task->player);
    best = try_value(&b, high);
    if (best.outcome == REACH_ROUTE) narrow(&b, &best, low);
    else SAY(best.message, " (with %s at %g)", name, high);
    best.effort = b.effort;
    return best;
}
