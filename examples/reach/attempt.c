#include "attempt.h"

#include <stdio.h>
#include <stdlib.h>

#define VIEW_TILES 32000.0f /* each way: as far as any world goes */
#define LINE_TILES 0.01f    /* how near a drawn line is to its shape */
#define STRAY_TILES 16.0f   /* how far beside or above the level a character may go, beyond its own jump */
#define PIT_TILES 2.0f      /* and how far below, beyond what moves in the air could win back */
#define WHOLE_TURN 360.0f   /* degrees */
#define MOST_TURN 30.0      /* degrees in a tick, as plat_turn_to allows */
#define RADIANS_PER_DEGREE (3.14159265358979 / 180)

enum { MOST_LINE_HITS = 8 };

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
    for (int i = 0; i < task->turn_count; i++)
        if (task->turns[i].shape == shape) return true;
    return false;
}

bool attempt_is_marked(const reach_task *task, int tag) {
    return tag != 0 && (tag == task->hazard_tag || tag == task->goal_tag || tag == task->coin_tag);
}

int attempt_pause(const reach_task *task, int path) { return task->pauses ? task->pauses[path] : 0; }

plat_rect attempt_sweep(const attempt *attempt, const path *path) {
    plat_rect shape = plat_get_rect(attempt->world, path->shape), all = shape;
    for (int i = 0; i < path->stop_count; i++)
        all = join(all, (plat_rect){path->stops[i].x, path->stops[i].y, shape.w, shape.h});
    return all;
}

int attempt_mover_count(const reach_task *task) { return task->path_count + task->turn_count; }

static attempt_mover turning_mover(const attempt *attempt, const path_turn *turn) {
    plat_rect shape = plat_get_rect(attempt->world, turn->shape);
    plat_vec pivot = turn->pivot;
    float radius = hypotf(fmaxf(pivot.x - shape.x, shape.x + shape.w - pivot.x),
                          fmaxf(pivot.y - shape.y, shape.y + shape.h - pivot.y));
    plat_rect sweep = {pivot.x - radius, pivot.y - radius, 2 * radius, 2 * radius};
    double way = radius * path_turn_degrees(turn) * RADIANS_PER_DEGREE;
    return (attempt_mover){turn->shape, sweep, turn->period, way / path_turn_moving_ticks(turn)};
}

attempt_mover attempt_get_mover(const attempt *attempt, int index) {
    const reach_task *task = &attempt->task;
    if (index >= task->path_count) return turning_mover(attempt, &task->turns[index - task->path_count]);
    const path *path = &task->paths[index];
    double moving_ticks = path->period - (double)attempt_pause(task, index) * path->stop_count;
    return (attempt_mover){path->shape, attempt_sweep(attempt, path), path->period, path_length(path) / moving_ticks};
}

/* Where sensors overlap, a hazard, goal or coin comes before the water round it. */
int attempt_line_tag(const attempt *attempt, plat_vec from, plat_vec to, plat_line line) {
    if (line != PLAT_LINE_SOLID && line != PLAT_LINE_SENSOR) return 0;
    plat_filter filter = plat_default_filter();
    filter.find = line == PLAT_LINE_SOLID ? PLAT_FIND_SOLIDS : PLAT_FIND_SENSORS;
    float near = plat_get_world_def(attempt->world).tile_size * LINE_TILES;
    plat_rect middle = {(from.x + to.x) / 2 - near, (from.y + to.y) / 2 - near, 2 * near, 2 * near};
    plat_hit hits[MOST_LINE_HITS] = {0};
    plat_overlap_box(attempt->world, middle, &filter, hits, MOST_LINE_HITS);
    for (int i = 0; i < MOST_LINE_HITS; i++)
        if (attempt_is_marked(&attempt->task, hits[i].tag)) return hits[i].tag;
    return hits[0].tag;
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
    for (int i = 0; i < attempt_mover_count(task); i++) all = join(all, attempt_get_mover(attempt, i).sweep);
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

static bool open_turn(attempt *attempt, const path_turn *turn) {
    if (turn->angle_count < 2 || !turn->angles || turn->pause < 0 || path_turn_moving_ticks(turn) < 1)
        return refuse(attempt, "a turn needs at least two angles, and a period that is longer than all of its pauses");
    if (fmodf(turn->angles[turn->angle_count - 1] - turn->angles[0], WHOLE_TURN) != 0)
        return refuse(attempt, "a turn's last angle must be its first, or whole turns from it");
    if (path_turn_degrees(turn) / path_turn_moving_ticks(turn) > MOST_TURN)
        return refuse(attempt, "a turn must not be faster than 30 degrees a tick");
    for (int i = 0; i < attempt->task.path_count; i++)
        if (attempt->task.paths[i].shape == turn->shape)
            return refuse(attempt, "a shape cannot have a path and a turn");
    return plat_set_angle(attempt->world, turn->shape, turn->pivot, turn->angles[0]);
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
    for (int i = 0; i < task->turn_count; i++)
        if (!open_turn(attempt, &task->turns[i])) return false;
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

uint32_t attempt_mask(const attempt *original) {
    return plat_get_body_def(original->world, original->task.player).mask;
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
    path_turn_all(attempt->world, task->turns, task->turn_count, attempt->tick);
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
    for (int i = 0; i < task->turn_count; i++) {
        const path_turn *turn = &task->turns[i];
        plat_set_angle(attempt->world, turn->shape, turn->pivot, path_turn_angle(turn, tick));
    }
    plat_set_body_state(attempt->world, task->player, state);
    attempt->tick = tick;
}

const char *attempt_fate_name(attempt_fate fate) {
    static const char *const names[] = {"stops short of the goal", "reaches the goal", "touches a hazard", "is crushed",
                                        "falls out of the level"};
    return names[fate];
}
