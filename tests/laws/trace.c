#include "trace.h"

#include <math.h>

#define GRID_SLACK 0.01 /* px; about ten steps */

const char *check_same_motion(const frame *a, const frame *b, double dx, double dy, double slack) {
    const bool same_place = fabs(a->box.x + dx - b->box.x) <= slack && fabs(a->box.y + dy - b->box.y) <= slack;
    if (!same_place) return "it is in another place";
    return hypot(a->vx - b->vx, a->vy - b->vy) <= 100 * slack ? NULL : "it has another velocity";
}

const char *check_alike(const frame *a, const frame *b, double dx, double dy, double slack) {
    const char *fault = check_same_motion(a, b, dx, dy, slack);
    if (fault) return fault;
    if (a->flags != b->flags || a->mode != b->mode) return "it has other flags, or another mode";
    return a->events == b->events ? NULL : "it has other events";
}

const char *check_at_rest(const frame *before, const frame *now) {
    if (before->box.x != now->box.x || before->box.y != now->box.y) return "it does not come to rest";
    if (before->flags != now->flags || before->mode != now->mode) return "its flags or mode flicker";
    return now->events ? "it sends events at rest" : NULL;
}

const char *check_has_room(const frame *f, area lift) {
    if (f->flags & CRUSHED || f->events & EVENT(PLAT_EVENT_CRUSH)) return "it is crushed under open sky";
    const bool is_over_lift = f->box.x >= lift.x && right_of(f->box) <= right_of(lift);
    return is_over_lift && feet_of(f->box) > lift.y + GRID_SLACK ? "it has gone through its lift" : NULL;
}

/* If a whole tick of steering has moved it nowhere, it could not move before that tick either. */
const char *check_wall_flag(const frame *before, const frame *now, int sign) {
    const bool is_stopped = before->box.x == now->box.x && before->box.y == now->box.y && now->vy == 0;
    const bool is_flagged = before->flags & (sign > 0 ? WALL_RIGHT : WALL_LEFT);
    return !is_stopped || is_flagged || before->flags & STUCK ? NULL : "it is stopped, with no wall flag";
}

double reach_of(const frame *f, double gravity) {
    return feet_of(f->box) - (f->vx * f->vx + f->vy * f->vy) / (2 * gravity);
}

const char *check_no_energy_gained(const frame *first, const frame *now, double gravity) {
    const double slack = 10 * GRID_SLACK; /* rounding adds up over thousands of joints */
    return reach_of(now, gravity) >= reach_of(first, gravity) - slack ? NULL : "it has gained energy";
}
