/* The search takes a kept state, holds one input, and lets the real simulation run. Along the way it keeps each state
 * that is unlike those that it has: in another square, at another speed, with other moves left. So every route is
 * real, and only routes that need more care than the resolution can be missed.
 *
 * Levels are built to the pixel around a few best moves, and two rules keep those exact at any resolution:
 *   - A leap from a foothold is followed until it lands, even through squares that have been seen.
 *   - The last moment to jump, the top of a jump and the first touch of a wall are kept whenever they set a record. */
#define _XOPEN_SOURCE 700
#include "search.h"

#include "frontier.h"
#include "moment.h"
#include "seen.h"

#include <stdlib.h>
#include <time.h>

enum {
    ANY_TIME = -1,          /* mixed into a key in place of the time */
    MOST_NEW_PER_TICK = 12, /* nodes, and keys */
    STILL_TICKS = 3,        /* a character that has not moved for this long is not going to */
    RUN_UP_SQUARES = 3,     /* a run goes on through this many seen squares, to meet an edge in another stride */
    LONGEST_HOLD = 4,       /* seconds for which one input is held with nothing new to show */
    NODES_PER_CLOCK_READ = 32
};
#define RECORD_MARGIN (1 / 256.0f) /* tiles */
#define SPEED_WORTH 0.25f          /* seconds: in a record, speed counts as the distance that it covers in this long */

typedef struct search {
    attempt *attempt;
    reach_result *result;
    scale scale;
    int longest_hold; /* ticks */
    frontier frontier;
    seen seen;
    node nearest;
    int targets_left;
    bool in_sensor; /* the world still counts the player as inside a hazard or goal, and would not report it again */
    bool stopped;
    double started, last_report;
} search;

/* One action, being held. */
typedef struct hold {
    node node; /* the state that it has led to */
    moment now;
    uint64_t key;
    bool leaping;
    int seen_squares, still_ticks, last_news;
} hold;

double search_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

/* ---- keeping states ---- */

static size_t bytes_used(const search *s) {
    return (size_t)s->frontier.capacity * FRONTIER_NODE_BYTES + s->seen.capacity * sizeof(seen_slot);
}

static bool make_room(search *s) {
    size_t budget = s->attempt->task.bytes;
    if (!seen_reserve(&s->seen, MOST_NEW_PER_TICK, budget - bytes_used(s)) ||
        !frontier_reserve(&s->frontier, MOST_NEW_PER_TICK, budget - bytes_used(s)))
        s->stopped = true;
    return !s->stopped;
}

static void keep(search *s, node *node, const moment *m, rank rank) {
    reach_result *result = s->result;
    node->rank = (unsigned char)rank;
    frontier_add(&s->frontier, node);

    reach_area *area = &result->area;
    int column = (int)floorf((m->rect.x + m->rect.w / 2 - area->rect.x) / area->square);
    int row = (int)floorf((m->rect.y + m->rect.h / 2 - area->rect.y) / area->square);
    if (column >= 0 && column < area->columns && row >= 0 && row < area->rows)
        area->reached[row * area->columns + column] = true;

    for (int i = 0; i < result->target_count && result->targets[i].is_goal; i++) {
        float distance = attempt_gap(m->rect, result->targets[i].rect);
        if (distance >= result->distance) continue;
        result->distance = distance;
        result->nearest = m->rect;
        s->nearest = *node;
    }
}

static uint64_t mix_moves_left(uint64_t key, const moment *m) {
    return seen_mix(seen_mix(key, m->character.air_jumps), m->character.air_dashes);
}

static void keep_record(search *s, node *node, const moment *m, key_kind kind, float score) {
    int heading = (m->velocity.x > 0) - (m->velocity.x < 0);
    uint64_t key = mix_moves_left(seen_mix(seen_mix(moment_place_key(&s->scale, kind, m, 2), heading), m->grip), m);
    float margin = RECORD_MARGIN * s->scale.tile;
    if (!seen_improve(&s->seen, moment_mix_time(&s->scale, key, m, node->tick, 2), score, margin)) return;
    bool best_ever = seen_improve(&s->seen, seen_mix(key, ANY_TIME), score, margin);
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
    if (moment_on_foothold(b)) return;

    float height = -s->scale.down * b->rect.y;
    bool wall_moves = b->at_wall && s->scale.tuning.wall_jump_speed > 0;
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
    bool has_movers = s->attempt->task.path_count > 0;
    if (has_movers && !is_new(s, seen_mix(moment_detail_key(&s->scale, m), ANY_TIME), m))
        return is_new(s, moment_mix_time(&s->scale, place, m, tick, 2), m) ? RANK_OTHER_TIME : RANK_OTHER_TIME_DETAIL;
    if (is_new(s, place, m)) return RANK_NEW_PLACE;
    return m->grounded ? RANK_FOOTHOLD : RANK_DETAIL;
}

static uint64_t key_of(const search *s, const moment *m, int tick) {
    return moment_mix_time(&s->scale, moment_detail_key(&s->scale, m), m, tick, 1);
}

/* Returns whether it was new. */
static bool keep_if_new(search *s, hold *h) {
    if (!is_new(s, h->key, &h->now)) return false;
    keep(s, &h->node, &h->now, rank_of(s, &h->now, h->node.tick));
    return true;
}

/* ---- goals and coins ---- */

int search_compare_targets(const void *first, const void *second) {
    const reach_target *a = first, *b = second;
    if (a->is_goal != b->is_goal) return a->is_goal ? -1 : 1;
    if (a->id != b->id) return a->id < b->id ? -1 : 1;
    return a->cell.row != b->cell.row ? a->cell.row - b->cell.row : a->cell.column - b->cell.column;
}

static void touch(search *s, reach_target which) {
    reach_result *result = s->result;
    reach_target *target =
        bsearch(&which, result->targets, (size_t)result->target_count, sizeof which, search_compare_targets);
    if (!target || target->reached) return;
    target->reached = true;
    s->targets_left--;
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

/* ---- holding an action ---- */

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

/* What the first tick of an action must bring about; otherwise it is only a copy of a simpler action. */
typedef enum purpose { TO_STEER, TO_JUMP, TO_DASH, TO_DROP } purpose;

static bool served(const search *s, purpose purpose) {
    bool jumped = false, dashed = false;
    int count;
    const plat_event *events = plat_get_events(s->attempt->world, &count);
    for (const plat_event *event = events; event < events + count; event++) {
        jumped |=
            event->type == PLAT_EVENT_JUMP || event->type == PLAT_EVENT_WALL_JUMP || event->type == PLAT_EVENT_AIR_JUMP;
        dashed |= event->type == PLAT_EVENT_DASH;
    }
    if (purpose == TO_DROP) return !jumped && !s->attempt->status.grounded;
    return purpose == TO_STEER || (purpose == TO_JUMP ? jumped : dashed);
}

/* Takes in the tick that has just run, and returns whether the action is worth holding for another. */
static bool review(search *s, hold *h, hold *before) {
    h->now = moment_now(&s->scale);
    plat_get_body_state(s->attempt->world, s->attempt->task.player, &h->node.state);
    keep_records(s, before, h);
    h->key = key_of(s, &h->now, h->node.tick);
    if (mix_moves_left(h->key, &h->now) != mix_moves_left(before->key, &before->now)) {
        h->seen_squares = keep_if_new(s, h) ? 0 : h->seen_squares + 1;
        if (h->seen_squares == 0) h->last_news = h->node.tick;
    }

    const moment *m = &h->now;
    if (m->character.mode != PLAT_MODE_AIR && m->character.mode != PLAT_MODE_DASH) h->leaping = false;
    else if (before->now.grounded) h->leaping = true;
    bool waiting = m->character.dash_cooldown > 0 || moment_time_matters(&s->scale, m);
    bool still = m->rect.x == before->now.rect.x && m->rect.y == before->now.rect.y && !waiting;
    h->still_ticks = still ? h->still_ticks + 1 : 0;
    if (h->still_ticks >= STILL_TICKS || h->node.tick - h->last_news > s->longest_hold) return false;
    return h->leaping || h->seen_squares <= (m->grounded && h->node.action.move ? RUN_UP_SQUARES : 0);
}

static void try_action(search *s, const hold *from, int move, unsigned buttons, purpose purpose) {
    if (is_done(s) || s->stopped) return;
    const node *parent = &s->frontier.nodes[from->node.parent];
    action last = parent->action;
    if (purpose == TO_STEER && parent->parent >= 0 && move == last.move && buttons == last.buttons)
        return; /* held already */
    unsigned pressed = purpose == TO_DASH ? PLAT_BUTTON_DASH : purpose == TO_STEER ? 0 : PLAT_BUTTON_JUMP;
    hold h = *from;
    h.node.action = (action){(signed char)move, (unsigned char)buttons, (unsigned char)(pressed & last.buttons)};
    h.leaping = purpose != TO_STEER && parent->rank != RANK_DETAIL && parent->rank != RANK_OTHER_TIME_DETAIL;

    resume(s, h.node.parent);
    hold before = h;
    if (h.node.action.released && !advance(s, &h.node, buttons & ~pressed)) return;
    if (!advance(s, &h.node, buttons) || !served(s, purpose)) return;
    while (make_room(s) && review(s, &h, &before)) {
        before = h;
        if (!advance(s, &h.node, buttons)) return;
    }
}

/* ---- choosing actions ---- */

static bool is_near(const search *s, plat_rect rect, unsigned kinds, plat_vec margin) {
    plat_filter filter = plat_default_filter();
    filter.find = kinds;
    plat_rect around = {rect.x - margin.x, rect.y - margin.y, rect.w + 2 * margin.x, rect.h + 2 * margin.y};
    return plat_overlap_box(s->attempt->world, around, &filter, NULL, 0) > 0;
}

/* It may say yes when the answer is no: the press is then tried, and dropped. */
static bool might_jump(const search *s, const moment *m) {
    const plat_character *c = &m->character;
    if (moment_on_foothold(m) || c->coyote > 0 || c->air_jumps > 0) return true;
    plat_vec reach = {s->scale.tuning.wall_jump_reach + s->scale.square, s->scale.square};
    return s->scale.tuning.wall_jump_speed > 0 && (c->wall_coyote > 0 || is_near(s, m->rect, PLAT_FIND_SOLIDS, reach));
}

static bool might_dash(const search *s, const moment *m) {
    const plat_character *c = &m->character;
    return s->scale.tuning.dash_speed > 0 && c->mode != PLAT_MODE_DASH && c->dash_cooldown == 0 &&
           (moment_on_foothold(m) || c->air_dashes > 0);
}

static void try_all_actions(search *s, int index) {
    const plat_tuning *t = &s->scale.tuning;
    attempt *attempt = s->attempt;
    resume(s, index);
    attempt->rect = plat_get_rect(attempt->world, attempt->task.player);
    attempt->status = plat_get_status(attempt->world, attempt->task.player);
    hold from = {.node = s->frontier.nodes[index], .now = moment_now(&s->scale), .last_news = attempt->tick};
    from.node.parent = index;
    from.key = key_of(s, &from.now, attempt->tick);

    const moment *m = &from.now;
    bool ladder =
        t->climb_speed > 0 && is_near(s, m->rect, PLAT_FIND_LADDERS, (plat_vec){s->scale.square, s->scale.square});
    bool duck = m->grounded && (t->crouch_height > 0 || t->slide_speed > 0);
    bool jump = might_jump(s, m);
    bool dash = might_dash(s, m), steers = m->character.mode != PLAT_MODE_DASH;
    for (int move = -1; move <= 1; move++) {
        if (steers) try_action(s, &from, move, 0, TO_STEER);
        if (moment_hold_matters(&s->scale, m)) try_action(s, &from, move, PLAT_BUTTON_JUMP, TO_STEER);
        if (ladder) try_action(s, &from, move, PLAT_BUTTON_UP, TO_STEER);
        if (ladder || duck) try_action(s, &from, move, PLAT_BUTTON_DOWN, TO_STEER);
        if (jump) try_action(s, &from, move, PLAT_BUTTON_JUMP, TO_JUMP);
        if (m->grounded) try_action(s, &from, move, PLAT_BUTTON_JUMP | PLAT_BUTTON_DOWN, TO_DROP);
        if (dash && move) try_action(s, &from, move, PLAT_BUTTON_DASH, TO_DASH);
        if (dash && t->dash_aims) try_action(s, &from, move, PLAT_BUTTON_DASH | PLAT_BUTTON_UP, TO_DASH);
        if (dash && t->dash_aims) try_action(s, &from, move, PLAT_BUTTON_DASH | PLAT_BUTTON_DOWN, TO_DASH);
    }
}

/* ---- the whole ---- */

static void check_clock(search *s) {
    const reach_task *task = &s->attempt->task;
    reach_effort *effort = &s->result->effort;
    effort->states = s->frontier.count;
    effort->bytes = bytes_used(s);
    effort->seconds = search_clock() - s->started;
    if (effort->seconds > task->seconds) s->stopped = true;
    if (!task->on_progress || effort->seconds < s->last_report + 1) return;
    s->last_report = effort->seconds;
    task->on_progress(effort, s->result->distance, task->user);
}

static search begin(attempt *attempt, reach_result *result) {
    search s = {.attempt = attempt,
                .result = result,
                .longest_hold = LONGEST_HOLD * plat_get_world_def(attempt->world).tick_rate,
                .nearest = {.parent = -1},
                .targets_left = result->target_count,
                .started = search_clock()};
    s.stopped = !scale_open(&s.scale, attempt);
    return s;
}

void search_run(attempt *attempt, reach_result *result) {
    result->outcome = REACH_NO_ROUTE;
    result->distance = INFINITY;
    search s = begin(attempt, result);
    if (make_room(&s)) {
        node first = {.parent = -1,
                      .action = {0, PLAT_BUTTON_JUMP | PLAT_BUTTON_DASH, 0}}; /* the game may be holding them */
        moment start = moment_now(&s.scale);
        plat_get_body_state(attempt->world, attempt->task.player, &first.state);
        keep(&s, &first, &start, RANK_NEW_PLACE);
    }
    for (int tried = 0; !s.stopped && !is_done(&s) && !result->exhausted; tried++) {
        int index = frontier_take(&s.frontier);
        if (index < 0) result->exhausted = true;
        else try_all_actions(&s, index);
        if (tried % NODES_PER_CLOCK_READ == 0) check_clock(&s);
    }
    check_clock(&s);

    if (result->outcome != REACH_ROUTE) {
        if (!result->exhausted) result->outcome = REACH_OUT_OF_BUDGET;
        result->inputs = frontier_route(&s.frontier, &s.nearest, &result->input_count);
        result->ticks = s.nearest.tick;
    }
    frontier_free(&s.frontier);
    free(s.seen.slots);
    scale_close(&s.scale);
}
