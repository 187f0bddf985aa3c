/* Enters and exits come in pairs, and what they add up to is what the geometry says. */
#include "judge.h"

enum { MAX_SENSED = 64, ROUND_SLACK = 4 /* grid steps within which a ball may count as in or out */ };

static int find_visit(const judge *j, visit v) {
    for (int i = 0; i < j->visit_count; i++)
        if (j->visits[i].slot == v.slot && j->visits[i].other == v.other && same_cell(j->visits[i].cell, v.cell))
            return i;
    return -1;
}

static verdict judge_event(judge *j, const stage *s, const plat_event *event) {
    if (event->type != PLAT_EVENT_ENTER && event->type != PLAT_EVENT_EXIT) return upheld;
    visit v = {slot_of(s, event->body), slot_of(s, event->other), event->cell};
    if (v.slot < 0 || v.other < 0) return (verdict){"an event names an id that never was", v.slot, v.other};
    int open = find_visit(j, v);
    if (event->type == PLAT_EVENT_EXIT) {
        if (open < 0) return (verdict){"an exit without an enter", v.slot, v.other};
        j->visits[open] = j->visits[--j->visit_count];
    } else {
        if (open >= 0 || j->visit_count == MAX_VISITS) return (verdict){"an enter without an exit", v.slot, v.other};
        j->visits[j->visit_count++] = v;
    }
    return upheld;
}

/* Writes what the body overlaps and senses, with a ball's radius changed by `slack`. */
static int sensed(const judge *j, const stage *s, int slot, int slack, piece *found) {
    const thing *body = &j->model.things[slot];
    bool round = body->role == ROLE_BALL;
    probe p = {box_grown(s->things[slot].bounds, round ? slack : 0),
               round,
               1U << PLAT_SENSOR,
               body->def.mask,
               false,
               slack < 0 ? -TURN_SLACK : TURN_SLACK};
    int count = model_find(&j->model, &p, found, MAX_SENSED);
    for (int other = 0; body->def.report && other < j->model.count && count < MAX_SENSED; other++) {
        const thing *t = &j->model.things[other];
        if (other == slot || !is_body(t) || !(t->def.layers & body->def.report)) continue;
        box b = s->things[other].bounds;
        figure f = t->role == ROLE_BALL ? figure_of_circle(box_center(b), box_size(b).x / 2 + slack) : figure_of_box(b);
        if (probe_meets(&p, &f)) found[count++] = (piece){other, {-1, -1}};
    }
    return count < MAX_SENSED ? count : MAX_SENSED;
}

static bool still_inside(const judge *j, const stage *s, visit v) {
    piece found[MAX_SENSED];
    if (!is_body(&j->model.things[v.slot])) return false;
    for (int i = sensed(j, s, v.slot, ROUND_SLACK, found) - 1; i >= 0; i--)
        if (found[i].slot == v.other && same_cell(found[i].cell, v.cell)) return true;
    return false;
}

static verdict judge_entered(const judge *j, const stage *s, int slot) {
    piece found[MAX_SENSED];
    for (int i = sensed(j, s, slot, -ROUND_SLACK, found) - 1; i >= 0; i--)
        if (find_visit(j, (visit){slot, found[i].slot, found[i].cell}) < 0)
            return (verdict){"in a sensor, with no enter", slot, found[i].slot};
    return upheld;
}

verdict judge_sensors(judge *j, const stage *s) {
    verdict v = upheld;
    for (int i = 0; i < s->event_count && !v.broken; i++) v = judge_event(j, s, &s->events[i]);
    for (int i = 0; i < j->visit_count && !v.broken; i++)
        if (!still_inside(j, s, j->visits[i]))
            v = (verdict){"out of a sensor, with no exit", j->visits[i].slot, j->visits[i].other};
    for (int slot = 0; slot < j->model.count && !v.broken; slot++)
        if (is_body(&j->model.things[slot])) v = judge_entered(j, s, slot);
    return v;
}
