#include "attempt.h"

#include <stdio.h>
#include <stdlib.h>

#define VIEW_TILES 32000.0f /* each way: as far as any world goes */
#define LINE_TILES 0.01f    /* how near a drawn line is to its shape */
#define STRAY_TILES 16.0f   /* how far beside or above the level a character may go, beyond its own jump */
#define PIT_TILES 2.0f      /* and how far below, beyond what moves in the air could win back */

static plat_rect join(plat_rect a, plat_rect b) {
    float x = fminf(a.x, b.x), y = fminf(a.y, b.y);
    return (plat_rect){x, y, fmaxf(a.x + a.w, b.x + b.w) - x, fmaxf(a.y + a.h, b.y + b.h) - y};
}

static bool overlap(plat_rect a, plat_rect b) {
    return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

float attempt_gap(plat_rect a, plat_rect b) {
    float x = fmaxf(0, fmaxf(a.x - b.x - b.w, b.x - a.x - a.w)), y = fmaxf(0, fmaxf(a.y - b.y - b.h, b.y - a.y - a.h));
    return sqrtf(x * x + y * y);
}

bool attempt_has_path(const reach_task *task, plat_id shape) {
    for (int i = 0; i < task->path_count; i++)
        if (task->paths[i].shape == shape) return true;
    return false;
}

int attempt_pause(const reach_task *task, int path) { return task->pauses ? task->pauses[path] : 0; }

plat_rect attempt_sweep(const attempt *attempt, const path *path) {
    plat_rect shape = plat_get_rect(attempt->world, path->shape), all = shape;
    for (int i = 0; i < path->stop_count; i++)
        all = join(all, (plat_rect){path->stops[i].x, path->stops[i].y, shape.w, shape.h});
    return all;
}

int attempt_line_tag(const attempt *attempt, plat_vec from, plat_vec to, plat_line line) {
    if (line != PLAT_LINE_SOLID && line != PLAT_LINE_SENSOR) return 0;
    plat_filter filter = plat_default_filter();
    filter.find = line == PLAT_LINE_SOLID ? PLAT_FIND_SOLIDS : PLAT_FIND_SENSORS;
    float near = plat_get_world_def(attempt->world).tile_size * LINE_TILES;
    plat_rect middle = {(from.x + to.x) / 2 - near, (from.y + to.y) / 2 - near, 2 * near, 2 * near};
    plat_hit hit = {0};
    plat_overlap_box(attempt->world, middle, &filter, &hit, 1);
    return hit.tag;
}

plat_hit *attempt_find_all(const attempt *attempt, unsigned kinds, int *count) {
    plat_filter filter = plat_default_filter();
    filter.find = kinds;
    filter.ignore = attempt->task.player;
    plat_rect all = attempt->bounds;
    float rim = plat_get_world_def(attempt->world).tile_size; /* a line on the very edge only touches the bounds */
    all = (plat_rect){all.x - rim, all.y - rim, all.w + 2 * rim, all.h + 2 * rim};
    *count = plat_overlap_box(attempt->world, all, &filter, NULL, 0);
    plat_hit *hits = calloc((size_t)*count + 1, sizeof *hits);
    if (hits) plat_overlap_box(attempt->world, all, &filter, hits, *count);
    return hits;
}

plat_rect attempt_hit_rect(const attempt *attempt, const plat_hit *hit) {
    if (hit->cell.row < 0) return plat_get_rect(attempt->world, hit->id);
    return plat_get_cell_rect(attempt->world, hit->id, hit->cell);
}

/* ---- opening ---- */

static void keep_error(const char *message, void *user) {
    attempt *attempt = user;
    if (!*attempt->error) snprintf(attempt->error, sizeof attempt->error, "%s", message);
}

static bool refuse(attempt *attempt, const char *message) {
    keep_error(message, attempt);
    return false;
}

static void include_line(plat_vec from, plat_vec to, plat_line line, void *bounds) {
    if (line > PLAT_LINE_BODY) return;
    plat_rect ends = join((plat_rect){from.x, from.y, 0, 0}, (plat_rect){to.x, to.y, 0, 0});
    *(plat_rect *)bounds = join(*(plat_rect *)bounds, ends);
}

static void measure(attempt *attempt) {
    const reach_task *task = &attempt->task;
    plat_world_def def = plat_get_world_def(attempt->world);
    float far = VIEW_TILES * def.tile_size;
    plat_rect all = task->goal.w > 0 ? join(attempt->rect, task->goal) : attempt->rect;
    plat_debug_draw(attempt->world, (plat_rect){-far, -far, 2 * far, 2 * far}, include_line, &all);
    for (int i = 0; i < task->path_count; i++) all = join(all, attempt_sweep(attempt, &task->paths[i]));
    attempt->bounds = all;

    plat_tuning tuning = plat_get_tuning(attempt->world, task->player);
    float rescue = (float)tuning.air_jumps * tuning.air_jump_height +
                   (float)tuning.air_dashes * tuning.dash_speed * tuning.dash_time;
    float stray = STRAY_TILES * def.tile_size + tuning.jump_height + rescue, pit = PIT_TILES * def.tile_size + rescue;
    attempt->limits =
        (plat_rect){all.x - stray, all.y - (def.y_up ? pit : stray), all.w + 2 * stray, all.h + stray + pit};
}

static bool copy_world(attempt *attempt) {
    plat_world_def def = plat_get_world_def(attempt->task.world);
    def.on_error = keep_error;
    def.user = attempt;
    attempt->world = plat_create(&def);
    size_t size = plat_save(attempt->task.world, NULL, 0);
    void *snapshot = malloc(size);
    bool copied = attempt->world && snapshot && plat_save(attempt->task.world, snapshot, size) &&
                  plat_load(attempt->world, snapshot, size);
    free(snapshot);
    return copied || refuse(attempt, "out of memory");
}

bool attempt_open(attempt *attempt, const reach_task *task) {
    *attempt = (struct attempt){.task = *task};
    if (!task->world) return refuse(attempt, "the task has no world");
    if (!copy_world(attempt)) return false;
    if (task->tuning) plat_set_tuning(attempt->world, task->player, task->tuning);
    plat_get_character(attempt->world, task->player); /* an error for anything else */
    for (const path *path = task->paths; path != task->paths + task->path_count; path++) {
        if (path->period < 1 || path->stop_count < 1 || !path->stops)
            return refuse(attempt, "a path needs at least one stop, and a period of at least one tick");
        int pause = attempt_pause(task, (int)(path - task->paths));
        if (pause < 0 || (double)pause * path->stop_count >= path->period)
            return refuse(attempt, "a path's pauses must not be below 0, and must add up to less than its period");
        plat_set_position(attempt->world, path->shape, path->stops[0]);
    }
    if (*attempt->error) return false;
    attempt->rect = plat_get_rect(attempt->world, task->player);
    attempt->status = plat_get_status(attempt->world, task->player);
    if (attempt->status.stuck) return refuse(attempt, "the character starts inside a solid");
    measure(attempt);
    return !*attempt->error;
}

void attempt_close(attempt *attempt) {
    plat_destroy(attempt->world);
    attempt->world = NULL;
}

/* Puts the player outside the level, short of a new block. One shape goes, in case the pool of them is full. */
static plat_id add_test_block(attempt *probe, plat_rect bounds, plat_rect body) {
    plat_filter filter = plat_default_filter();
    filter.find |= PLAT_FIND_SENSORS | PLAT_FIND_LADDERS;
    plat_hit any;
    if (plat_overlap_box(probe->world, bounds, &filter, &any, 1) > 0) plat_remove(probe->world, any.id);
    plat_set_position(probe->world, probe->task.player, (plat_vec){bounds.x - 4 * body.w, bounds.y});
    return plat_add_box(probe->world, (plat_rect){bounds.x - 2 * body.w, bounds.y, body.w, body.h}, NULL);
}

/* No call gives a body's mask, so in a copy of the world the player walks into a block on each layer in turn. */
uint32_t attempt_mask(const attempt *original) {
    attempt probe = {.task = original->task};
    plat_id player = original->task.player;
    plat_id block = copy_world(&probe) ? add_test_block(&probe, original->bounds, original->rect) : 0;
    plat_body_state before;
    bool can_tell = block != 0 && plat_get_body_state(probe.world, player, &before);
    plat_surface surface = plat_default_surface(PLAT_SOLID);
    uint32_t mask = 0;
    for (surface.layers = 1; can_tell && surface.layers != 0; surface.layers <<= 1) {
        plat_set_surface(probe.world, block, &surface);
        plat_set_body_state(probe.world, player, &before);
        if (plat_move(probe.world, player, (plat_vec){2 * original->rect.w, 0}).wall == block) mask |= surface.layers;
    }
    attempt_close(&probe);
    return mask;
}

/* ---- playing ---- */

/* A spring can throw a character to any height, so above the level it is lost only if nothing slows its rise.
 * `was` is its velocity before the tick. */
static bool is_lost(const attempt *attempt, plat_vec was) {
    plat_rect body = attempt->rect;
    plat_rect limits = attempt->limits;
    if (overlap(body, limits)) return false;
    float up = plat_get_world_def(attempt->world).y_up ? 1 : -1;
    bool is_beside = body.x + body.w <= limits.x || body.x >= limits.x + limits.w;
    bool is_above = up * (body.y - limits.y) > 0;
    if (is_beside || !is_above) return true;

    float rise = up * plat_get_velocity(attempt->world, attempt->task.player).y;
    bool dashes = plat_get_character(attempt->world, attempt->task.player).mode == PLAT_MODE_DASH;
    return rise > 0 && rise == up * was.y && !dashes;
}

static attempt_fate judge(const attempt *attempt, plat_vec was) {
    const reach_task *task = &attempt->task;
    const plat_status *status = &attempt->status;
    int hazard = task->hazard_tag, count;
    bool hurt = status->ground_tag == hazard || status->wall_tag == hazard || status->roof_tag == hazard;
    bool won = task->goal.w > 0 && overlap(attempt->rect, task->goal);
    const plat_event *events = plat_get_events(attempt->world, &count);
    for (const plat_event *event = events; event < events + count; event++) {
        bool touch =
            event->type == PLAT_EVENT_ENTER || event->type == PLAT_EVENT_LAND || event->type == PLAT_EVENT_HEAD_BUMP;
        if (event->body != task->player || !touch || event->tag == 0) continue;
        hurt |= event->tag == hazard;
        won |= event->tag == task->goal_tag && event->type == PLAT_EVENT_ENTER;
    }
    if (hurt && hazard != 0) return ATTEMPT_HURT;
    if (status->crushed) return ATTEMPT_CRUSHED;
    if (won) return ATTEMPT_WON;
    return is_lost(attempt, was) ? ATTEMPT_LOST : ATTEMPT_GOING;
}

attempt_fate attempt_step(attempt *attempt, float move, unsigned buttons) {
    const reach_task *task = &attempt->task;
    path_move_paused(attempt->world, task->paths, task->pauses, task->path_count, attempt->tick++);
    plat_set_input(attempt->world, task->player, move, buttons);
    plat_vec was = plat_get_velocity(attempt->world, task->player);
    plat_step(attempt->world);
    attempt->rect = plat_get_rect(attempt->world, task->player);
    attempt->status = plat_get_status(attempt->world, task->player);
    return judge(attempt, was);
}

attempt_fate attempt_play(attempt *attempt, const reach_input *inputs, int count) {
    attempt_fate fate = ATTEMPT_GOING;
    for (int i = 0; i < count; i++)
        for (int tick = 0; tick < inputs[i].ticks && fate == ATTEMPT_GOING; tick++)
            fate = attempt_step(attempt, (float)inputs[i].move, inputs[i].buttons);
    return fate;
}

void attempt_resume(attempt *attempt, const plat_body_state *state, int tick) {
    const reach_task *task = &attempt->task;
    for (int i = 0; i < task->path_count; i++) {
        const path *path = &task->paths[i];
        plat_set_position(attempt->world, path->shape, path_position_paused(path, attempt_pause(task, i), tick));
    }
    plat_set_body_state(attempt->world, task->player, state);
    attempt->tick = tick;
}

const char *attempt_fate_name(attempt_fate fate) {
    static const char *const names[] = {"stops short of the goal", "reaches the goal", "touches a hazard", "is crushed",
                                        "falls out of the level"};
    return names[fate];
}
