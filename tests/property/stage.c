#include "stage.h"
#include "tileset.h"
#include <stdio.h>
#include <stdlib.h>

#ifndef STAGEHAND
#define STAGEHAND with_shortcuts
#endif

static const plat_vec far_away = {900001, -700003}; /* px */

/* ---- from the script's terms to the world's, and back. No number here is rounded. ---- */

static float units_per_px(const stage *s) { return s->view == VIEW_SCALED ? 1.0f / 16 : 1; }
static float x_sign(const stage *s) { return s->view == VIEW_MIRRORED ? -1 : 1; }
static float y_sign(const stage *s) { return s->view == VIEW_Y_UP ? -1 : 1; }
static float to_length(const stage *s, int64_t steps) { return (float)steps / PX * units_per_px(s); }
static int64_t to_steps(const stage *s, float length) { return (int64_t)(length / units_per_px(s) * PX); }
static plat_vec to_size(const stage *s, point size) { return (plat_vec){to_length(s, size.x), to_length(s, size.y)}; }
static plat_vec turned(const stage *s, plat_vec v) { return (plat_vec){v.x * x_sign(s), v.y * y_sign(s)}; }
static plat_vec to_vec(const stage *s, point p) { return turned(s, to_size(s, p)); }
static plat_vec scaled(plat_vec v, float by) { return (plat_vec){v.x * by, v.y * by}; }

static box turned_box(const stage *s, box b) {
    if (s->view == VIEW_MIRRORED) return (box){{-b.max.x, b.min.y}, {-b.min.x, b.max.y}};
    if (s->view == VIEW_Y_UP) return (box){{b.min.x, -b.max.y}, {b.max.x, -b.min.y}};
    return b;
}

static plat_vec to_corner(const stage *s, box b) { return to_size(s, turned_box(s, b).min); }

static plat_rect to_rect(const stage *s, box b) {
    plat_vec corner = to_corner(s, b), size = to_size(s, box_size(b));
    return (plat_rect){corner.x, corner.y, size.x, size.y};
}

static box to_box(const stage *s, plat_rect r) {
    return turned_box(s,
                      box_at((point){to_steps(s, r.x), to_steps(s, r.y)}, (point){to_steps(s, r.w), to_steps(s, r.h)}));
}

static plat_cell turned_cell(const stage *s, plat_cell cell) {
    if (s->view == VIEW_MIRRORED && cell.column >= 0) cell.column = COLUMNS - 1 - cell.column;
    return cell;
}

static plat_surface to_surface(const stage *s, plat_surface surface) {
    surface.conveyor *= x_sign(s) * units_per_px(s);
    surface.flow = scaled(turned(s, surface.flow), units_per_px(s));
    const bool is_sideways = surface.side == PLAT_SIDE_LEFT || surface.side == PLAT_SIDE_RIGHT;
    if (is_sideways && s->view == VIEW_MIRRORED)
        surface.side = surface.side == PLAT_SIDE_LEFT ? PLAT_SIDE_RIGHT : PLAT_SIDE_LEFT;
    return surface;
}

static plat_tuning to_tuning(const stage *s, uint32_t seed) {
    plat_tuning tuning = plat_preset(s->world, tuning_style(seed));
    tuning_scramble(&tuning, seed, to_length(s, TILE));
    return tuning;
}

/* ---- looking ---- */

static plat_status turned_status(const stage *s, plat_status status) {
    plat_status seen = status;
    seen.normal = turned(s, status.normal);
    if (s->view != VIEW_MIRRORED) return seen;
    seen.wall_left = status.wall_right;
    seen.wall_right = status.wall_left;
    seen.grip_side = -status.grip_side;
    return seen;
}

static void look_at(const stage *s, sighting *thing) {
    if (!thing->present) return;
    thing->bounds = to_box(s, plat_get_rect(s->world, thing->id));
    if (!thing->body) return;
    thing->velocity = scaled(turned(s, plat_get_velocity(s->world, thing->id)), 1 / units_per_px(s));
    thing->status = turned_status(s, plat_get_status(s->world, thing->id));
    if (thing->character) thing->mode = plat_get_character(s->world, thing->id).mode;
}

static plat_vec to_px(const stage *s, plat_vec v) { return scaled(turned(s, v), 1 / units_per_px(s)); }

static void look_at_contacts(const stage *s, sighting *body) {
    body->carry = to_px(s, plat_get_carry(s->world, body->id));
    body->contact_count = body->hits ? plat_get_contacts(s->world, body->id, body->contacts, MAX_CONTACTS) : 0;
}

static void look_at_all(stage *s) {
    for (sighting *thing = s->things; thing < s->things + s->count; thing++) {
        look_at(s, thing);
        if (thing->present && thing->body) look_at_contacts(s, thing);
    }
    const plat_event *events = plat_get_events(s->world, &s->event_count);
    for (int i = 0; i < s->event_count; i++) {
        s->events[i] = events[i];
        s->events[i].cell = turned_cell(s, events[i].cell);
        s->events[i].normal = turned(s, events[i].normal);
        s->events[i].point = to_px(s, events[i].point);
        s->events[i].speed /= units_per_px(s);
    }
    s->hash = plat_hash(s->world);
}

/* ---- commands ---- */

static plat_id add_shape(const stage *s, const command *c) {
    const figure *f = &c->figure;
    plat_surface surface = to_surface(s, c->surface);
    plat_vec points[MAX_POINTS];
    for (int i = 0; i < f->count; i++) points[i] = to_vec(s, f->points[i]);
    if (f->form == FORM_BOX) return plat_add_box(s->world, to_rect(s, f->bounds), &surface);
    if (f->form == FORM_POLYGON) return plat_add_polygon(s->world, points, f->count, &surface);
    if (f->form == FORM_POLYLINE) return plat_add_polyline(s->world, points, f->count, &surface);
    return plat_add_circle(s->world, to_vec(s, box_center(f->bounds)), to_rect(s, f->bounds).w / 2, &surface);
}

static plat_id add_layer(const stage *s) {
    static const uint32_t empty[COLUMNS * ROWS];
    plat_tile tiles[TILE_KINDS];
    plat_vec points[TILE_KINDS][TILE_POINTS];
    for (uint32_t i = 0; i < TILE_KINDS; i++) {
        const tile_kind *kind = tile_kind_of(i + 1);
        tiles[i] = plat_default_tile(i + 1, kind->kind);
        tiles[i].surface = to_surface(s, tile_surface(i + 1));
        tiles[i].shape = kind->shape;
        if (!kind->drawn) continue;
        for (int p = 0; p < kind->count; p++)
            points[i][p] = (plat_vec){(float)kind->points[p].x / QUARTERS, (float)kind->points[p].y / QUARTERS};
        tiles[i].points = points[i];
        tiles[i].point_count = kind->count;
        tiles[i].polyline = kind->form == FORM_POLYLINE;
    }
    plat_layer_def def = plat_default_layer(s->world);
    def.origin = to_corner(s, arena);
    def.tiles = tiles;
    def.tile_count = TILE_KINDS;
    return plat_add_tiles(s->world, empty, COLUMNS, ROWS, &def);
}

static plat_id add(const stage *s, const command *c) {
    plat_rect rect = to_rect(s, c->figure.bounds);
    if (c->op == OP_ADD_SHAPE) return add_shape(s, c);
    if (c->op == OP_ADD_LAYER) return add_layer(s);
    if (c->figure.form == FORM_CIRCLE)
        return plat_add_ball(s->world, to_vec(s, box_center(c->figure.bounds)), rect.w / 2, &c->def);
    if (c->op == OP_ADD_BODY) return plat_add_body(s->world, rect, &c->def);
    plat_tuning tuning = to_tuning(s, c->value);
    return plat_add_character(s->world, rect, &c->def, &tuning);
}

static void set_tile(const stage *s, plat_id layer, const command *c) {
    plat_cell cell = turned_cell(s, (plat_cell){(int)c->vector.x, (int)c->vector.y});
    plat_set_tile(s->world, layer, cell, c->value && s->view == VIEW_MIRRORED ? c->value ^ PLAT_FLIP_X : c->value);
}

static void step_and_undo(plat_world *world) {
    size_t size = plat_save(world, NULL, 0);
    void *snapshot = malloc(size);
    plat_save(world, snapshot, size);
    plat_step(world);
    plat_load(world, snapshot, size);
    free(snapshot);
}

static void step(stage *s) {
    if (s->view == VIEW_ROLLED_BACK) step_and_undo(s->world);
    if (s->view == VIEW_FAR) plat_shift_origin(s->world, far_away);
    plat_step(s->world);
    if (s->view == VIEW_FAR) plat_shift_origin(s->world, scaled(far_away, -1));
    look_at_all(s);
}

/* Only a plain body is respawned: a character then faces right, in a mirror too. */
static void respawn(const stage *s, const sighting *thing, const command *c) {
    plat_respawn(s->world, thing->id, to_corner(s, box_at(c->vector, box_size(thing->bounds))));
}

static void restate(plat_world *world, const sighting *thing) {
    if (!thing->body) {
        const plat_surface surface = plat_get_surface(world, thing->id);
        plat_set_surface(world, thing->id, &surface);
        return;
    }
    plat_body_state state;
    plat_get_body_state(world, thing->id, &state);
    plat_set_body_state(world, thing->id, &state);
    const plat_body_def def = plat_get_body_def(world, thing->id);
    plat_set_body_def(world, thing->id, &def);
    if (!thing->character) return;
    const plat_character character = plat_get_character(world, thing->id);
    plat_set_character(world, thing->id, &character);
}

static void turn(const stage *s, plat_id shape, const command *c) {
    const float degrees = plat_get_angle(s->world, shape) + (float)c->angle / DEGREE * x_sign(s);
    (c->op == OP_TURN ? plat_turn_to : plat_set_angle)(s->world, shape, to_vec(s, c->vector), degrees);
}

static void attach(const stage *s, plat_id body, uint32_t slot) {
    const bool has_carrier = slot < MAX_SLOTS && s->things[slot].present;
    plat_attach(s->world, body, has_carrier ? s->things[slot].id : 0);
}

static void set_character(plat_world *world, plat_id character, const command *c) {
    plat_character state = plat_get_character(world, character);
    if (c->vector.x != PLAT_MODE_GROUND) state.mode = (plat_mode)c->vector.x;
    state.mode_time = (float)c->vector.y / 16;
    state.stun = (float)c->value / 16;
    plat_set_character(world, character, &state);
}

static void predict(const stage *s, plat_id character, const command *c) {
    enum { ticks = 10 };
    plat_body_state state;
    plat_get_body_state(s->world, character, &state);
    for (int tick = 0; tick < ticks; tick++)
        plat_predict(s->world, character, &state, (float)c->vector.x / 4 * x_sign(s), c->value, NULL);
}

static void change(const stage *s, const sighting *thing, const command *c) {
    plat_world *world = s->world;
    plat_id id = thing->id;
    plat_vec vector = to_vec(s, c->vector), size = to_size(s, c->vector);
    point from = c->op == OP_MOVE_TO ? thing->bounds.min : (point){0, 0};
    plat_vec corner = to_corner(s, box_at(point_add(from, c->vector), box_size(thing->bounds)));
    plat_surface surface = to_surface(s, c->surface);
    plat_tuning tuning;
    switch (c->op) {
    case OP_SET_TILE: set_tile(s, id, c); break;
    case OP_SET_SURFACE: plat_set_surface(world, id, &surface); break;
    case OP_SET_TUNING:
        tuning = to_tuning(s, c->value);
        plat_set_tuning(world, id, &tuning);
        break;
    case OP_SET_INPUT: plat_set_input(world, id, (float)c->vector.x / 4 * x_sign(s), c->value); break;
    case OP_SET_VELOCITY: plat_set_velocity(world, id, scaled(vector, (float)s->tick_rate)); break;
    case OP_LAUNCH: plat_launch(world, id, scaled(vector, (float)s->tick_rate)); break;
    case OP_ADD_IMPULSE: plat_add_impulse(world, id, scaled(vector, (float)s->tick_rate)); break;
    case OP_SET_FORCE: plat_set_force(world, id, scaled(vector, (float)(s->tick_rate * s->tick_rate) / 64)); break;
    case OP_SET_GRAVITY: plat_set_gravity(world, (float)c->value * units_per_px(s)); break;
    case OP_RESPAWN: respawn(s, thing, c); break;
    case OP_SET_DEF: plat_set_body_def(world, id, &c->def); break;
    case OP_RESTATE: restate(world, thing); break;
    case OP_TURN:
    case OP_SET_ANGLE: turn(s, id, c); break;
    case OP_ATTACH: attach(s, id, c->value); break;
    case OP_DROP: plat_drop(world, id); break;
    case OP_RESIZE_NUDGED: plat_resize_nudged(world, id, size, to_length(s, c->value)); break;
    case OP_SET_CHARACTER: set_character(world, id, c); break;
    case OP_PREDICT: predict(s, id, c); break;
    case OP_MOVE_TO: plat_move_to(world, id, corner); break;
    case OP_MOVE: plat_move(world, id, vector); break;
    case OP_TELEPORT: plat_set_position(world, id, corner); break;
    case OP_RESIZE:
        if (plat_can_resize(world, id, size)) plat_resize(world, id, size);
        break;
    case OP_FLIP_GRAVITY: plat_set_gravity_scale(world, id, (float)c->vector.y); break;
    default: plat_remove(world, id); break;
    }
}

static void edit(stage *s, const command *c) {
    sighting *thing = &s->things[c->slot];
    if (command_adds(c)) {
        *thing = (sighting){.id = add(s, c), .body = c->op >= OP_ADD_BODY, .character = c->op == OP_ADD_CHARACTER};
        if (c->slot >= s->count) s->count = c->slot + 1;
    } else change(s, thing, c);
    if (command_adds(c) || c->op == OP_SET_DEF) thing->hits = c->def.hits;
    thing->present = plat_exists(s->world, thing->id);
    if (!command_leaves_bodies(c))
        for (int slot = 0; slot < s->count; slot++) look_at(s, &s->things[slot]);
}

/* The hash serves as dice, so a script is reloaded at the same moments each time that it is played. */
static void reload_by_chance(stage *s) {
    enum { odds = 4 };
    const uint64_t chance = plat_hash(s->world);
    if (chance % odds) return;
    const size_t size = plat_serialize(s->world, NULL, 0);
    void *bytes = malloc(size);
    plat_serialize(s->world, bytes, size);
    plat_world_def def = plat_get_world_def(s->world);
    def.max_bodies = def.max_shapes = MAX_SLOTS + (int)(chance >> 56);
    plat_destroy(s->world);
    s->world = plat_create(&def);
    plat_deserialize(s->world, bytes, size);
    free(bytes);
}

static void stage_apply(stage *s, const command *c) {
    if (s->view == VIEW_RELOADED) reload_by_chance(s);
    const uint64_t before = command_changes_nothing(c) ? plat_hash(s->world) : 0;
    if (c->op == OP_STEP) step(s);
    else edit(s, c);
    s->hash_has_changed = command_changes_nothing(c) && plat_hash(s->world) != before;
#ifdef PLAT_VALIDATE
    plat_validate(s->world); /* what it finds becomes the stage's error */
#endif
}

static void keep_first_error(const char *message, void *on_stage) {
    stage *s = on_stage;
    if (!s->error[0]) snprintf(s->error, sizeof s->error, "%s", message);
}

static void stage_open(stage *s, const script *play, view view) {
    for (int slot = 0; slot < MAX_SLOTS; slot++) s->things[slot] = (sighting){0};
    s->view = view;
    s->tick_rate = play->tick_rate;
    s->count = s->event_count = 0;
    s->error[0] = '\0';
    plat_world_def def = plat_default_world(to_length(s, TILE));
    def.gravity = (float)play->gravity * units_per_px(s);
    def.tick_rate = play->tick_rate;
    def.y_up = view == VIEW_Y_UP;
    def.max_bodies = def.max_shapes = def.max_tunings = MAX_SLOTS;
    def.max_tiles = COLUMNS * ROWS;
    def.max_overlaps = MAX_EVENTS;
    def.max_events = MAX_EVENTS;
    def.on_error = keep_first_error;
    def.user = s;
    s->world = plat_create(&def);
}

static void stage_close(stage *s) { plat_destroy(s->world); }

const stagehand STAGEHAND = {stage_open, stage_apply, stage_close};
