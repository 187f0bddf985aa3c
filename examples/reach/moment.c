#include "moment.h"

#include "seen.h"

#include <stdlib.h>

enum { GRIP_STEPS = 4 };
#define SLOWEST_TILES 4.0f   /* a second: stands in for the speed of a character that cannot run or jump */
#define FULL_SPEED 1.001f    /* so that run_speed itself rounds into a step of its own */
#define WAITING_TILES 6.0f   /* beyond a leap: room for a run-up or a fall */
#define PASSING_TILES 2.0f   /* a mover this near is at hand */
#define RANGE_TILES 2.0f     /* added to every range, for what the guess leaves out */
#define LEAD_RUN_TIME 0.15f  /* seconds for which a lead counts the speed across, */
#define LEAD_FALL_TIME 0.1f  /* and that of a fall */
#define LEAD_LET_GO 0.8f     /* the share of a rise that it counts, if jump is not held */
#define LEAD_GRIP_TILES 0.5f /* what a fresh grip is worth */

typedef struct mover {
    plat_id shape;
    plat_rect sweep;
    int period;
    int step_ticks; /* in which it crosses one square; a second at most */
} mover;

/* Seconds to rise this high and come down again. */
static float flight_time(const scale *s, float height) { return s->gravity > 0 ? sqrtf(8 * height / s->gravity) : 0; }

bool scale_open(scale *s, const attempt *attempt) {
    const reach_task *task = &attempt->task;
    plat_world_def def = plat_get_world_def(attempt->world);
    *s = (scale){.attempt = attempt,
                 .tuning = plat_get_tuning(attempt->world, task->player),
                 .tile = def.tile_size,
                 .square = def.tile_size * task->resolution,
                 .down = def.y_up ? -1 : 1};
    float steps = ceilf(1 / task->resolution), slowest = SLOWEST_TILES * s->tile;
    float jump_speed = sqrtf(2 * plat_get_gravity(attempt->world) * s->tuning.jump_height);
    s->speed_step.x = (s->tuning.run_speed > s->tile ? s->tuning.run_speed : slowest) / steps;
    s->speed_step.y = fmaxf(jump_speed, slowest) / steps;

    const plat_tuning *t = &s->tuning;
    s->gravity = plat_get_gravity(attempt->world);
    s->jump_flight = flight_time(s, t->jump_height);
    s->air_jump_flight = flight_time(s, t->air_jump_height);
    float jump = fmaxf(t->run_speed * s->jump_flight, t->jump_height);
    s->leap = jump * (float)(1 + t->air_jumps) + t->dash_speed * t->dash_time + s->tile;

    s->uses_walls = t->wall_jump_speed > 0 || t->wall_climb_speed > 0 || t->ledge_reach > 0;
    bool tires = t->grip_time > 0 && t->wall_climb_wear > 0;
    if (t->wall_climb_speed > 0) s->climb = tires ? t->wall_climb_speed * t->grip_time / t->wall_climb_wear : INFINITY;

    s->mover_count = attempt_mover_count(task);
    s->movers = calloc((size_t)s->mover_count + 1, sizeof *s->movers);
    for (int i = 0; s->movers && i < s->mover_count; i++) {
        attempt_mover found = attempt_get_mover(attempt, i);
        double ticks = s->square / fmax(found.speed, (double)s->square / found.period);
        s->movers[i] = (mover){found.shape, found.sweep, found.period, (int)ceil(fmin(ticks, def.tick_rate))};
    }
    return s->movers != NULL;
}

void scale_close(scale *s) { free(s->movers); }

moment moment_now(const scale *s) {
    const attempt *attempt = s->attempt;
    const plat_status *status = &attempt->status;
    moment now = {attempt->rect,
                  plat_get_velocity(attempt->world, attempt->task.player),
                  plat_get_character(attempt->world, attempt->task.player),
                  status->grounded,
                  status->wall_left || status->wall_right,
                  status->grip,
                  0};
    int grip = (int)ceilf(status->grip * GRIP_STEPS);
    now.grip = status->grip_side * (now.at_wall ? 1 + grip : grip == 0);
    now.velocity.y *= s->down;
    return now;
}

static int step_of(float value, float step) { return (int)floorf(value / step); }

bool moment_on_foothold(const moment *m) {
    plat_mode mode = m->character.mode;
    return m->grounded || mode == PLAT_MODE_LADDER || mode == PLAT_MODE_LEDGE || mode == PLAT_MODE_MANTLE;
}

bool moment_can_climb_wall(const scale *s, const moment *m) {
    return s->climb > 0 && m->at_wall && !moment_on_foothold(m);
}

bool moment_hold_matters(const scale *s, const moment *m) {
    const plat_tuning *t = &s->tuning;
    return m->character.jumping &&
           ((t->jump_cut > 0 && m->velocity.y < 0) || (t->hang_speed > 0 && m->velocity.y < t->hang_speed));
}

float moment_range(const scale *s, const moment *m) {
    const plat_tuning *t = &s->tuning;
    const plat_character *c = &m->character;
    if (s->gravity <= 0) return INFINITY;
    float speed = fmaxf(t->run_speed, fabsf(m->velocity.x));
    float rising = fmaxf(0, -m->velocity.y);
    float jump = fmaxf(2 * t->jump_height, speed * s->jump_flight);
    float air_jump = fmaxf(2 * t->air_jump_height, speed * s->air_jump_flight);
    float dash = 2 * t->dash_speed * t->dash_time + t->run_speed * t->run_speed / s->gravity; /* it flies on after */
    float range = RANGE_TILES * s->tile + rising * fmaxf(rising, 2 * speed) / s->gravity;
    range += (float)c->air_jumps * air_jump + (float)c->air_dashes * dash;
    if (c->mode == PLAT_MODE_DASH) range += dash;
    if (moment_on_foothold(m) || c->coyote > 0 || m->at_wall || c->wall_coyote > 0) range += jump;
    if (moment_can_climb_wall(s, m) && m->grip_left > 0) range += 2 * s->climb * m->grip_left;
    if (t->ledge_reach > 0) range += 2 * (m->rect.h + t->ledge_reach); /* its head need only get near a floor */
    return range;
}

/* The height that it could still get to, and half of the way across, since a jump is about twice as long as high. */
float moment_lead(const scale *s, const moment *m, int side) {
    const plat_tuning *t = &s->tuning;
    const plat_character *c = &m->character;
    float rise = -m->velocity.y * LEAD_FALL_TIME;
    if (m->velocity.y < 0 && s->gravity > 0)
        rise = m->velocity.y * m->velocity.y / (2 * s->gravity) * (c->jumping ? 1 : LEAD_LET_GO);
    float moves = (float)c->air_jumps * t->air_jump_height + (float)c->air_dashes * t->dash_speed * t->dash_time;
    if (m->grounded || c->coyote > 0) moves += t->jump_height;
    float grip = m->grip_left * LEAD_GRIP_TILES * s->tile;
    float across = (float)side * (m->rect.x + m->velocity.x * LEAD_RUN_TIME);
    return -s->down * m->rect.y + rise + moves + grip + across / 2;
}

/* The mover whose path is nearest, or -1 if none is near enough to wait for. */
static int nearest_mover(const scale *s, const moment *m) {
    int nearest = -1;
    float least = s->leap + WAITING_TILES * s->tile;
    for (int i = 0; i < s->mover_count; i++) {
        float gap = attempt_gap(m->rect, s->movers[i].sweep);
        if (gap >= least) continue;
        least = gap;
        nearest = i;
    }
    return nearest;
}

/* Each mover that matters multiplies the number of states, so few may. In the air, they are those at hand. On a
 * foothold, they are the nearest and those within a leap, from here or from anywhere that the nearest gives a ride to.
 */
static bool mover_matters(const scale *s, const moment *m, int index, int nearest) {
    plat_rect sweep = s->movers[index].sweep, ride = s->movers[nearest].sweep;
    if (moment_on_foothold(m))
        return index == nearest ||
               attempt_gap(attempt_gap(m->rect, ride) < s->square ? ride : m->rect, sweep) <= s->leap;
    float hand = PASSING_TILES * s->tile;
    return attempt_gap(m->rect, sweep) <= hand &&
           attempt_gap(m->rect, plat_get_rect(s->attempt->world, s->movers[index].shape)) <= hand;
}

uint64_t moment_mix_time(const scale *s, uint64_t key, const moment *m, int tick, int squares) {
    int nearest = nearest_mover(s, m);
    for (int i = 0; nearest >= 0 && i < s->mover_count; i++)
        if (mover_matters(s, m, i, nearest))
            key = seen_mix(seen_mix(key, i), tick % s->movers[i].period / (s->movers[i].step_ticks * squares));
    return key;
}

bool moment_time_matters(const scale *s, const moment *m) { return moment_on_foothold(m) && nearest_mover(s, m) >= 0; }

uint64_t moment_place_key(const scale *s, key_kind kind, const moment *m, int squares) {
    const plat_character *c = &m->character;
    float size = s->square * (float)squares, feet = s->down > 0 ? m->rect.y + m->rect.h : -m->rect.y;
    uint64_t key = seen_mix(seen_mix(0, (int)kind), step_of(m->rect.x + m->rect.w / 2, size));
    return seen_mix(seen_mix(key, step_of(-feet, size)), (int)c->mode * 2 + c->crouching);
}

uint64_t moment_detail_key(const scale *s, const moment *m) {
    const plat_character *c = &m->character;
    int timers =
        moment_hold_matters(s, m) | (c->coyote > 0) << 1 | (c->steer_lock > 0) << 2 | (c->dash_cooldown > 0) << 3;
    uint64_t key = seen_mix(moment_place_key(s, KEY_DETAIL, m, 1), timers);
    key = seen_mix(key, (int)(m->velocity.x * FULL_SPEED / s->speed_step.x));
    return seen_mix(seen_mix(key, step_of(m->velocity.y, s->speed_step.y)), m->grip);
}

uint64_t moment_fine_key(const scale *s, const moment *m) {
    const plat_character *c = &m->character;
    uint64_t key = seen_mix(0, KEY_FINE);
    key = seen_mix(key, step_of(m->velocity.x, s->speed_step.x / 2));
    key = seen_mix(key, step_of(m->velocity.y, s->speed_step.y / 2));
    key = seen_mix(seen_mix(key, c->jumping), m->grip);
    return seen_mix(seen_mix(key, c->air_jumps), c->air_dashes);
}
