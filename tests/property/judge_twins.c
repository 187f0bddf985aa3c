/* A script gives the same result in every view, to the bit. */
#include "judge.h"

static bool same_vec(plat_vec a, plat_vec b) { return a.x == b.x && a.y == b.y; }

static bool same_status(const plat_status *a, const plat_status *b) {
    return a->grounded == b->grounded && a->ceiling == b->ceiling && a->wall_left == b->wall_left &&
           a->wall_right == b->wall_right && a->crushed == b->crushed && a->stuck == b->stuck &&
           a->ground == b->ground && same_vec(a->normal, b->normal) && a->grip == b->grip &&
           a->grip_side == b->grip_side && a->grip_phase == b->grip_phase;
}

static const char *difference(const sighting *a, const sighting *b) {
    if (a->present != b->present || a->id != b->id) return "the twin has another id";
    if (!point_equal(a->bounds.min, b->bounds.min) || !point_equal(a->bounds.max, b->bounds.max))
        return "the twin is in another place";
    if (!same_vec(a->velocity, b->velocity)) return "the twin has another velocity";
    if (!same_vec(a->carry, b->carry)) return "the twin is carried otherwise";
    if (a->contact_count != b->contact_count) return "the twin has other contacts";
    return same_status(&a->status, &b->status) && a->mode == b->mode ? NULL : "the twin has another status";
}

static bool same_event(const plat_event *a, const plat_event *b) {
    return a->type == b->type && a->body == b->body && a->other == b->other && a->cell.column == b->cell.column &&
           a->cell.row == b->cell.row && same_vec(a->normal, b->normal) && a->speed == b->speed;
}

static int copies(const stage *s, const plat_event *event) {
    int count = 0;
    for (int i = 0; i < s->event_count; i++) count += same_event(&s->events[i], event);
    return count;
}

/* Two tiles met at the same moment come in reading order, which a mirror reverses. */
static bool same_events(const stage *plain, const stage *twin) {
    if (plain->event_count != twin->event_count) return false;
    for (const plat_event *e = plain->events; e < plain->events + plain->event_count; e++) {
        if (same_event(e, &twin->events[e - plain->events])) continue;
        if (twin->view != VIEW_MIRRORED || copies(plain, e) != copies(twin, e)) return false;
    }
    return true;
}

/* Of twins whose events are otherwise the same, and in the same order. */
static bool same_event_points(const stage *plain, const stage *twin) {
    for (int i = 0; i < plain->event_count; i++)
        if (!same_vec(plain->events[i].point, twin->events[i].point)) return false;
    return true;
}

verdict judge_twins(const stage *plain, const stage *twin) {
    if (twin->error[0]) return (verdict){"a good call was refused in the twin", -1, -1};
    for (int slot = 0; slot < plain->count; slot++) {
        const char *differs = difference(&plain->things[slot], &twin->things[slot]);
        if (differs) return (verdict){differs, slot, -1};
    }
    if (!same_events(plain, twin)) return (verdict){"the twin has other events", -1, -1};
    bool same_world = twin->view == VIEW_PLAIN || twin->view == VIEW_ROLLED_BACK || twin->view == VIEW_RELOADED;
    if (same_world && !same_event_points(plain, twin)) return (verdict){"the twin's event has another point", -1, -1};
    return same_world && plain->hash != twin->hash ? (verdict){"the twin has another hash", -1, -1} : upheld;
}
