/* Steps a scene, and keeps its events. */
#include "scene.h"

enum { MAX_EVENTS = 4096 };
#define PATIENCE 10.0 /* seconds that a wait may take */

static plat_event events[MAX_EVENTS];
static int events_kept;

double tick_time(void) { return 1.0 / form.tick_rate; }
float per_tick(double pixels) { return (float)(pixels * form.tick_rate); }
float ticks_long(int ticks) { return (float)(ticks * tick_time()); }
int ticks_in(double seconds) { return (int)lround(seconds * form.tick_rate); }
double drop_in(double seconds) { return GRAVITY * seconds * seconds / 2; }
double peak_shortfall(void) { return drop_in(tick_time() / 2); }

static void keep_events(void) {
    int count;
    const plat_event *fresh = plat_get_events(world, &count);
    assert_true(events_kept + count <= MAX_EVENTS);
    for (int i = 0; i < count; i++) {
        plat_event event = fresh[i];
        event.normal = direction_in_or_out(event.normal);
        event.speed = (float)length_out(event.speed);
        event.point = point_out(event.point);
        events[events_kept++] = event;
    }
}

void step(int ticks) {
    for (int i = 0; i < ticks; i++) {
        plat_step(world);
        keep_events();
        check_bodies_are_outside_solids();
    }
}

void play(double seconds) { step(ticks_in(seconds)); }

static int step_until(plat_id body, bool grounded) {
    int ticks = 0;
    do {
        step(1);
        if (++ticks > ticks_in(PATIENCE)) fail_msg("the body never %s the ground", grounded ? "reached" : "left");
    } while (status_of(body).grounded != grounded);
    return ticks;
}

int step_until_grounded(plat_id body) { return step_until(body, true); }
int step_until_airborne(plat_id body) { return step_until(body, false); }

double rise_to_peak(plat_id body) {
    double start = feet_of(body), highest = start;
    int ticks = 0;
    do {
        step(1);
        highest = fmin(highest, feet_of(body));
        if (++ticks > ticks_in(PATIENCE)) fail_msg("%s", "the body never stopped rising");
    } while (velocity_of(body).y < 0);
    return start - highest;
}

void forget_events(void) { events_kept = 0; }
int event_count(void) { return events_kept; }

plat_event event_at(int index) {
    if (index >= events_kept) fail_msg("there are only %d events", events_kept);
    return events[index];
}

int count_of(plat_event_type type) {
    int count = 0;
    for (int i = 0; i < events_kept; i++) count += events[i].type == type;
    return count;
}

plat_event last_event(plat_event_type type) {
    int last = events_kept;
    for (int i = 0; i < events_kept; i++)
        if (events[i].type == type) last = i;
    if (last == events_kept) fail_msg("there is no event of type %d", (int)type);
    return event_at(last);
}
