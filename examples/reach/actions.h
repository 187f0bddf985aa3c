/* actions.h: from a kept state, holds each input that could matter, and keeps what is new. A part of search.c.
 *
 * Levels are built to the pixel around a few best moves, and two rules keep those exact at any resolution:
 *   - A leap from a foothold is followed until it lands, and a climb until the grip is spent, even through squares that
 * have been seen.
 *   - The last moment to jump, the top of a jump and the first touch of a wall are kept whenever they set a record. */
#ifndef ACTIONS_H
#define ACTIONS_H

#include "findings.h"

enum {
    STILL_TICKS = 3,   /* a character that has not moved for this long is not going to */
    RUN_UP_SQUARES = 3 /* a run goes on through this many seen squares, to meet an edge in another stride */
};

/* ---- holding an action ---- */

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

static bool climbs_wall(const search *s, const moment *m, unsigned buttons) {
    return buttons == PLAT_BUTTON_UP && moment_can_climb_wall(&s->scale, m);
}

/* Takes in the tick that has just run, and returns whether the action is worth holding for another. */
static bool review(search *s, hold *h, hold *before) {
    h->now = moment_now(&s->scale);
    mark_chart(s, &h->node, &h->now);
    keep_records(s, before, h);
    h->key = key_of(s, &h->now, h->node.tick);
    if (mix_moves_left(h->key, &h->now) != mix_moves_left(before->key, &before->now)) {
        h->seen_squares = keep_if_new(s, h) ? 0 : h->seen_squares + 1;
        if (h->seen_squares == 0) h->last_news = h->node.tick;
    }

    const moment *m = &h->now;
    bool flies = m->character.mode == PLAT_MODE_AIR || m->character.mode == PLAT_MODE_DASH;
    if (!flies && !climbs_wall(s, m, h->node.action.buttons)) h->leaping = false;
    else if (before->now.grounded) h->leaping = true;
    bool waiting = m->character.dash_cooldown > 0 || moment_time_matters(&s->scale, m);
    bool still = m->rect.x == before->now.rect.x && m->rect.y == before->now.rect.y && !waiting;
    h->still_ticks = still ? h->still_ticks + 1 : 0;
    if (h->still_ticks >= STILL_TICKS || h->node.tick - h->last_news > s->longest_hold) return false;
    if (h->leaping && is_promising(s, m)) return true;
    return h->seen_squares <= (m->grounded && h->node.action.move ? RUN_UP_SQUARES : 0);
}

static void try_action(search *s, const hold *from, int move, unsigned buttons, purpose purpose) {
    if (is_done(s) || s->stopped) return;
    const node *parent = &s->frontier.nodes[from->node.parent];
    action last = parent->action;
    bool held_already = parent->parent >= 0 && !parent->from_variation && move == last.move && buttons == last.buttons;
    if (purpose == TO_STEER && held_already) return;
    unsigned pressed = purpose == TO_DASH ? PLAT_BUTTON_DASH : purpose == TO_STEER ? 0 : PLAT_BUTTON_JUMP;
    hold h = *from;
    h.node.action = (action){(signed char)move, (unsigned char)buttons, (unsigned char)(pressed & last.buttons)};
    h.leaping = (purpose != TO_STEER || climbs_wall(s, &from->now, buttons)) && !is_detail(parent->rank);
    if (s->prunes && parent->rank == RANK_NEW_PLACE && !moment_on_foothold(&from->now)) h.leaping = false;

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
    unsigned walls = PLAT_FIND_SOLIDS | PLAT_FIND_ONE_WAYS;
    return s->scale.tuning.wall_jump_speed > 0 && (c->wall_coyote > 0 || is_near(s, m->rect, walls, reach));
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
    if (is_detail(from.node.rank) && !is_promising(s, &from.now)) return;
    from.node.parent = index;
    from.node.from_variation = false;
    from.key = key_of(s, &from.now, attempt->tick);

    const moment *m = &from.now;
    bool ladder =
        t->climb_speed > 0 && is_near(s, m->rect, PLAT_FIND_LADDERS, (plat_vec){s->scale.square, s->scale.square});
    bool climbs = ladder || m->character.mode == PLAT_MODE_LEDGE || moment_can_climb_wall(&s->scale, m);
    bool duck = m->grounded && (t->crouch_height > 0 || t->slide_speed > 0);
    bool jump = might_jump(s, m);
    bool dash = might_dash(s, m), steers = m->character.mode != PLAT_MODE_DASH;
    for (int move = -1; move <= 1; move++) {
        if (steers) try_action(s, &from, move, 0, TO_STEER);
        if (moment_hold_matters(&s->scale, m)) try_action(s, &from, move, PLAT_BUTTON_JUMP, TO_STEER);
        if (climbs) try_action(s, &from, move, PLAT_BUTTON_UP, TO_STEER);
        if (climbs || duck) try_action(s, &from, move, PLAT_BUTTON_DOWN, TO_STEER);
        if (jump) try_action(s, &from, move, PLAT_BUTTON_JUMP, TO_JUMP);
        if (m->grounded) try_action(s, &from, move, PLAT_BUTTON_JUMP | PLAT_BUTTON_DOWN, TO_DROP);
        if (dash && move) try_action(s, &from, move, PLAT_BUTTON_DASH, TO_DASH);
        if (dash && t->dash_aims) try_action(s, &from, move, PLAT_BUTTON_DASH | PLAT_BUTTON_UP, TO_DASH);
        if (dash && t->dash_aims) try_action(s, &from, move, PLAT_BUTTON_DASH | PLAT_BUTTON_DOWN, TO_DASH);
    }
}

#endif
