/* A body's contacts are what it touches, and each one that begins gives a hit to a body that has asked for them. */
#include "judge.h"

enum { NEAR = 8, LIP = TILE / 256 }; /* grid steps: twice what a ball may be inside, and the slack between corners */

static int kept_contacts(const sighting *body) {
    return body->contact_count < MAX_CONTACTS ? body->contact_count : MAX_CONTACTS;
}

/* One with more contacts than are kept may touch anything. */
static bool may_touch(const sighting *body, plat_id id, plat_cell cell) {
    for (int i = 0; i < kept_contacts(body); i++)
        if (body->contacts[i].id == id && same_cell(body->contacts[i].cell, cell)) return true;
    return body->contact_count > MAX_CONTACTS;
}

static bool is_next_to(const judge *j, const stage *s, int slot, int other, plat_cell cell) {
    const thing *t = &j->model.things[other];
    const probe near = {.bounds = box_grown(s->things[slot].bounds, NEAR),
                        .round = j->model.things[slot].role == ROLE_BALL};
    figure f = t->role == ROLE_LAYER ? model_tile(&j->model, cell) : t->figure;
    if (is_body(t)) f = figure_of_box(box_grown(s->things[other].bounds, LIP));
    if (f.form == FORM_CIRCLE) f.bounds = box_grown(f.bounds, PX); /* a box meets it as a polygon a little larger */
    return t->role != ROLE_NONE && probe_meets(&near, &f);
}

static bool was_hit(const stage *s, plat_id body, const plat_hit *contact) {
    for (const plat_event *e = s->events; e < s->events + s->event_count; e++) {
        const bool names_it = e->body == body && e->other == contact->id && same_cell(e->cell, contact->cell);
        if (e->type == PLAT_EVENT_HIT && names_it) return true;
    }
    return false;
}

/* Then its hit comes with the bounce, in the next tick. */
static bool is_about_to_bounce(const judge *j, const stage *s, int slot, int other, plat_vec normal) {
    const thing *t = &j->model.things[other];
    const float its_bounce = is_body(t) ? t->def.bounce : t->surface.bounce;
    const plat_vec velocity = s->things[slot].velocity;
    const bool closes = t->role == ROLE_BALL || velocity.x * normal.x + velocity.y * normal.y < 0;
    return closes && (its_bounce > 0 || j->model.things[slot].def.bounce > 0);
}

static verdict judge_contacts(const judge *j, const stage *s, int slot) {
    const sighting *body = &s->things[slot];
    const bool gets_hits = !j->rearranged;
    for (const plat_hit *contact = body->contacts; contact < body->contacts + kept_contacts(body); contact++) {
        const int other = slot_of(s, contact->id);
        if (other < 0 || !is_next_to(j, s, slot, other, contact->cell))
            return (verdict){"a contact is not next to the body", slot, other};
        const bool is_new = !may_touch(&j->last_tick[slot], contact->id, contact->cell);
        const bool is_due = gets_hits && is_new && !is_about_to_bounce(j, s, slot, other, contact->normal);
        if (is_due && !was_hit(s, body->id, contact)) return (verdict){"a touch with no hit", slot, other};
    }
    const bool lacks_ground = body->status.grounded && !may_touch(body, body->status.ground, body->status.ground_cell);
    return lacks_ground ? (verdict){"its ground is not among its contacts", slot, -1} : upheld;
}

verdict judge_hits(const judge *j, const stage *s) {
    for (const plat_event *e = s->events; e < s->events + s->event_count && !j->rearranged; e++) {
        if (e->type != PLAT_EVENT_HIT) continue;
        const int slot = slot_of(s, e->body);
        if (slot < 0 || !j->model.things[slot].def.hits) return (verdict){"a hit that was not asked for", slot, -1};
    }
    verdict v = upheld;
    for (int slot = 0; slot < j->model.count && !v.broken; slot++)
        if (is_body(&j->model.things[slot]) && j->model.things[slot].def.hits) v = judge_contacts(j, s, slot);
    return v;
}
