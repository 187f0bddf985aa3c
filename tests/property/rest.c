#include "rest.h"
#include "disturbances.h"
#include "furnishings.h"
#include <stdio.h>
#include <string.h>

#ifndef PLAYER
#define PLAYER quick_player
#endif

enum {
    ROUNDS = 12,      /* of disturbing a yard and letting it settle */
    FAVOURITES = 4,   /* disturbances that one yard has most of */
    LONG_STILL = 4,   /* ticks, which is more than a body takes to fall asleep */
    MOST_WAIT = 10,   /* ticks */
    WALK_TICKS = 240, /* over hills */
    RECTS = 50,       /* in one yard */
    RECT_MOVES = 12,  /* of each */
    MOST_SENSORS = 4, /* as many as can warn a body by name */
    STEPS_PER_PX = 1024,
};

typedef char each_disturbance_is_counted[COUNT_OF(disturbances) == DISTURBANCES ? 1 : -1];

typedef struct session {
    yard yard;
    record *out;
    const char *after;
    int tick;
    int favourites[FAVOURITES];
} session;

static void keep_error(const char *message, void *user) {
    snprintf(((record *)user)->error, ERROR_SIZE, "%s", message);
}

static void open_session(session *s, uint64_t seed, record *out) {
    memset(out, 0, sizeof *out);
    plat_world_def def = plat_default_world(TILE_PX);
    def.max_bodies = 4 * MOST_BODIES;
    def.max_shapes = 2 * MOST_SHAPES;
    def.max_points = 128;
    def.max_tiles = 2 * YARD_COLUMNS * YARD_ROWS;
    def.max_tile_kinds = def.max_shapes * TILE_KINDS;
    def.on_error = keep_error;
    def.user = out;
    open_yard(&s->yard, seed, def);
    s->out = out;
    s->after = "building";
    s->tick = 0;
}

static void write_entry(const session *s, entry next) {
    if (s->out->count == MAX_ENTRIES) keep_error("the record is full", s->out);
    else s->out->entries[s->out->count++] = next;
}

/* ---- rest, and its end ---- */

static void look(session *s) {
    yard *y = &s->yard;
    digest events = {0, false};
    digest statuses = {0, false};
    digest_events(&events, y->world);
    digest_event_points(&events, y->world);
    for (resident *body = y->bodies; body < y->bodies + y->body_count; body++) {
        const plat_rect rect = plat_get_rect(y->world, body->id);
        const plat_status status = plat_get_status(y->world, body->id);
        if (rect.x != body->rect.x || rect.y != body->rect.y || !status.grounded) body->still_ticks = 0;
        body->rect = rect;
        digest_rect(&statuses, rect);
        digest_rect(&statuses, plat_get_draw_rect(y->world, body->id));
        digest_status(&statuses, status);
        if (body->sort == SORT_CHARACTER) digest_character(&statuses, plat_get_character(y->world, body->id));
    }
    write_entry(s, (entry){s->after, s->tick, plat_hash(y->world), events.value, statuses.value});
}

static void tick(session *s) {
    yard *y = &s->yard;
    plat_step(y->world);
    s->tick++;
    for (int i = 0; i < y->body_count; i++) y->bodies[i].still_ticks++;
    look(s);
}

/* A body that has long been still, if a few tries find one. */
static const resident *choose_victim(yard *y) {
    const resident *body = some_body(y);
    for (int tries = 0; tries < 2 && body->still_ticks < LONG_STILL; tries++) body = some_body(y);
    return body;
}

static int some_disturbance(yard *y) { return dice_roll(&y->dice, 0, DISTURBANCES - 1); }

static void disturb(session *s) {
    const resident *victim = choose_victim(&s->yard);
    const int kind = one_in(&s->yard, 5) ? some_disturbance(&s->yard) : PICK(&s->yard, s->favourites);
    if (victim->still_ticks >= LONG_STILL) s->out->met_rest[kind]++;
    disturbances[kind].make(&s->yard, victim);
    s->after = disturbances[kind].name;
    look(s);
}

/* Lets go of what keeps things moving. The others are left alone, since any call might hide a fault by waking them. */
static void let_go(yard *y) {
    for (const resident *body = y->bodies; body < y->bodies + y->body_count; body++) {
        if (body->sort == SORT_CHARACTER) plat_set_input(y->world, body->id, 0, 0);
        if (body->still_ticks) continue;
        const bool has_escaped = plat_get_cell_at(y->world, y->tiles, middle_of(body->rect)).column < 0;
        if (has_escaped) plat_respawn(y->world, body->id, corner_of(somewhere(y, (plat_vec){0, 0})));
        else plat_set_force(y->world, body->id, (plat_vec){0, 0});
    }
    for (int i = 0; i < y->shape_count; i++) {
        const plat_vec velocity = plat_get_velocity(y->world, y->shapes[i]);
        if (velocity.x != 0 || velocity.y != 0) plat_set_velocity(y->world, y->shapes[i], (plat_vec){0, 0});
    }
}

static void disturb_rest(uint64_t seed, bool of_solid_balls, record *out) {
    session s;
    open_session(&s, seed, out);
    yard *y = &s.yard;
    if (of_solid_balls) fill_with_solid_balls(y);
    for (int i = 0; i < FAVOURITES; i++) s.favourites[i] = some_disturbance(y);
    plat_ticks_due(y->world, 0.01f); /* so that draw rects are blended */
    for (int round = 0; round < ROUNDS; round++) {
        for (int left = dice_roll(&y->dice, LONG_STILL, MOST_WAIT); left > 0; left--) tick(&s);
        for (int left = dice_roll(&y->dice, 1, 3); left > 0; left--) {
            disturb(&s);
            if (one_in(y, 2)) continue;
            for (int ticks = dice_roll(&y->dice, 1, 6); ticks > 0; ticks--) tick(&s);
        }
        if (!one_in(y, 4)) let_go(y);
    }
    plat_destroy(y->world);
}

/* ---- hills ---- */

/* Each character keeps its way until a wall, or now and then a whim. */
static void steer_walkers(session *s) {
    yard *y = &s->yard;
    for (const resident *body = y->bodies; body < y->bodies + y->body_count; body++) {
        if (body->sort != SORT_CHARACTER) continue;
        const plat_status status = plat_get_status(y->world, body->id);
        float tilt = (float)plat_get_character(y->world, body->id).facing;
        if (tilt > 0 ? status.wall_right : status.wall_left) tilt = -tilt;
        if (one_in(y, 30)) tilt = (float)dice_roll(&y->dice, -4, 4) / 4;
        plat_set_input(y->world, body->id, tilt, one_in(y, 40) ? PLAT_BUTTON_JUMP : 0);
        if (status.grounded && status.normal.x != 0) s->out->grounded++;
    }
}

static void walk_hills(uint64_t seed, record *out) {
    session s;
    open_session(&s, seed, out);
    add_ridge(&s.yard);
    fill_with_walkers(&s.yard);
    for (int i = 0; i < FAVOURITES; i++) s.favourites[i] = some_disturbance(&s.yard);
    while (s.tick < WALK_TICKS) {
        steer_walkers(&s);
        tick(&s);
        if (one_in(&s.yard, 60)) disturb(&s);
    }
    plat_destroy(s.yard.world);
}

/* ---- rects ---- */

/* Beside a body, a shape or a tile, or on the ground, or anywhere. */
static plat_rect place_rect(yard *y) {
    const plat_vec size = one_in(y, 10) ? (plat_vec){y->px / 8, 8 * y->px} : some_body_size(y);
    const plat_rect anywhere = somewhere(y, size);
    if (one_in(y, 6)) return anywhere;
    if (one_in(y, 6)) return next_to(y, some_body(y)->rect, size);
    if (y->shape_count && one_in(y, 4))
        return next_to(y, plat_get_rect(y->world, y->shapes[dice_roll(&y->dice, 0, y->shape_count - 1)]), size);
    if (one_in(y, 2)) return lowered(y, anywhere);
    const plat_cell cell = plat_get_cell_at(y->world, y->tiles, corner_of(anywhere));
    return next_to(y, plat_get_cell_rect(y->world, y->tiles, cell), size);
}

/* It keeps a course for a few moves, as an entity does, so that it runs up to walls and off ledges. */
static void move_one_rect(session *s) {
    yard *y = &s->yard;
    const plat_body_def def = some_def(y);
    const plat_body_def *given = one_in(y, 2) ? &def : NULL;
    plat_rect rect = place_rect(y);
    plat_vec delta = {0, 0};
    for (int move = 0; move < RECT_MOVES; move++) {
        if (!move || one_in(y, 4)) delta = some_vec(y, one_in(y, 4) ? 24 : 6);
        if (one_in(y, 8)) delta.y = y->px / 32;
        const plat_status status = plat_move_rect(y->world, &rect, delta, given);
        digest result = {0, false};
        digest_rect(&result, rect);
        digest_status(&result, status);
        if (status.grounded) s->out->grounded++;
        if (status.wall_left || status.wall_right || status.ceiling) s->out->blocked++;
        write_entry(s, (entry){"plat_move_rect", s->tick++, 0, 0, result.value});
    }
}

static void move_rects(uint64_t seed, record *out) {
    session s;
    open_session(&s, seed, out);
    drive_shape(&s.yard, some_body(&s.yard));
    tick(&s);
    for (int i = 0; i < RECTS; i++) move_one_rect(&s);
    plat_destroy(s.yard.world);
}

/* ---- sensors ---- */

static plat_world *open_small_world(int max_overlaps, record *out) {
    memset(out, 0, sizeof *out);
    plat_world_def def = plat_default_world(TILE_PX);
    def.max_bodies = 1;
    def.max_shapes = MOST_SENSORS;
    def.max_tiles = 16;
    def.max_overlaps = max_overlaps;
    def.on_error = keep_error;
    def.user = out;
    return plat_create(&def);
}

static void play_out(plat_world *world, int ticks, record *out) {
    for (int done = 0; done < ticks; done++) {
        plat_step(world);
        digest events = {0, false};
        digest_events(&events, world);
        digest_event_points(&events, world);
        out->entries[out->count++] = (entry){"plat_step", done, plat_hash(world), events.value, 0};
        int count = 0;
        const plat_event *event = plat_get_events(world, &count);
        for (int i = 0; i < count; i++) out->enters += event[i].type == PLAT_EVENT_ENTER;
    }
    plat_destroy(world);
}

static float some_px(dice *d, int low, int high) {
    return (float)dice_roll(d, low * STEPS_PER_PX, high * STEPS_PER_PX) / STEPS_PER_PX;
}

/* The runner goes further than its own width in a tick. Just past a seam, the sensor's side comes out of the floor
 * halfway between two steps, where the rounding of the point depends on the length of the leg. */
static void run_into_sensor(uint64_t seed, record *out) {
    enum { ticks = 25 };
    dice d = {seed};
    plat_world *world = open_small_world(PLAT_AUTO, out);
    plat_add_text(world, "......\n######\n");
    const float x = some_px(&d, 33, 34);
    const float bottom = 16 + 1.0f / STEPS_PER_PX;
    const plat_vec wedge[] = {{x, bottom}, {x + 4, bottom}, {x + 4, bottom - 8}};
    const plat_surface sensor = plat_default_surface(PLAT_SENSOR);
    plat_add_polygon(world, wedge, COUNT_OF(wedge), &sensor);
    const plat_id runner = plat_add_character(world, (plat_rect){some_px(&d, 0, 3), 15, 1, 1}, NULL, NULL);
    plat_set_input(world, runner, 1, 0);
    play_out(world, ticks, out);
}

/* Moving sensors of many sizes reach a body at once, and there is room for all but one. */
static void crowd_with_sensors(uint64_t seed, record *out) {
    dice d = {seed};
    const int sensors = dice_roll(&d, 2, MOST_SENSORS);
    plat_world *world = open_small_world(sensors - 1, out);
    plat_add_body(world, (plat_rect){0, 0, 12, 16}, NULL);
    const plat_surface sensor = plat_default_surface(PLAT_SENSOR);
    for (int i = 0; i < sensors; i++) {
        const float reach = some_px(&d, 4, 200);
        const plat_id box = plat_add_box(world, (plat_rect){-reach, 0, 2 * reach, 16}, &sensor);
        plat_set_velocity(world, box, (plat_vec){1, 0});
    }
    play_out(world, 1, out);
}

const player PLAYER = {disturb_rest, walk_hills, move_rects, run_into_sensor, crowd_with_sensors};
