/* Each way in which a game can change a body, or something near it. */
#ifndef DISTURBANCES_H
#define DISTURBANCES_H

#include "yard.h"
#include <stdlib.h>

/* ---- the body itself ---- */

static void set_velocity(yard *y, const resident *body) { plat_set_velocity(y->world, body->id, some_velocity(y)); }
static void add_impulse(yard *y, const resident *body) { plat_add_impulse(y->world, body->id, some_velocity(y)); }
static void launch(yard *y, const resident *body) { plat_launch(y->world, body->id, some_velocity(y)); }
static void set_force(yard *y, const resident *body) { plat_set_force(y->world, body->id, some_vec(y, 3000)); }

static void move_by_hand(yard *y, const resident *body) {
    for (int left = dice_roll(&y->dice, 1, 3); left > 0; left--)
        plat_move(y->world, body->id, some_vec(y, one_in(y, 3) ? 60 : 8));
}

static plat_vec place_near_a_body(yard *y, plat_id id) {
    const plat_rect rect = plat_get_rect(y->world, id);
    return corner_of(next_to(y, some_body(y)->rect, (plat_vec){rect.w, rect.h}));
}

static void teleport(yard *y, const resident *body) {
    plat_set_position(y->world, body->id, place_near_a_body(y, body->id));
}

static void respawn(yard *y, const resident *body) { plat_respawn(y->world, body->id, place_near_a_body(y, body->id)); }

static void resize(yard *y, const resident *body) {
    const plat_vec size = some_body_size(y);
    if (body->sort != SORT_BALL && plat_can_resize(y->world, body->id, size)) plat_resize(y->world, body->id, size);
}

static void redefine(yard *y, const resident *body) {
    const plat_body_def def = some_def(y);
    plat_set_body_def(y->world, body->id, &def);
}

static void scale_gravity(yard *y, const resident *body) {
    plat_set_gravity_scale(y->world, body->id, (float)dice_roll(&y->dice, -1, 2));
}

static void retune(yard *y, const resident *body) {
    const plat_tuning tuning = some_tuning(y);
    if (body->sort == SORT_CHARACTER) plat_set_tuning(y->world, body->id, &tuning);
}

static void tilt_stick(yard *y, const resident *body) {
    const float tilt = (float)dice_roll(&y->dice, -2, 2) / 2;
    if (body->sort == SORT_CHARACTER) plat_set_input(y->world, body->id, tilt, 0);
}

/* A tap is over before the next tick. */
static void press_buttons(yard *y, const resident *body) {
    if (body->sort != SORT_CHARACTER) return;
    const float tilt = (float)dice_roll(&y->dice, -1, 1);
    const int all = PLAT_BUTTON_JUMP | PLAT_BUTTON_DOWN | PLAT_BUTTON_UP | PLAT_BUTTON_DASH;
    plat_set_input(y->world, body->id, tilt, (unsigned)dice_roll(&y->dice, 1, all));
    const bool only_taps = one_in(y, 4);
    if (only_taps) plat_set_input(y->world, body->id, 0, 0);
}

/* From another of its sort, or from itself. */
static void copy_state(yard *y, const resident *body) {
    const resident *other = some_body(y);
    plat_body_state state;
    plat_get_body_state(y->world, other->sort == body->sort ? other->id : body->id, &state);
    plat_set_body_state(y->world, body->id, &state);
}

static void replace(yard *y, const resident *body) {
    const plat_id id = body->id;
    y->body_count--;
    y->bodies[body - y->bodies] = y->bodies[y->body_count];
    y->bodies[y->body_count].id = 0;
    plat_remove(y->world, id);
    add_body(y, lowered(y, somewhere(y, some_body_size(y))));
}

/* ---- other bodies ---- */

static void add_neighbour(yard *y, const resident *body) { add_body(y, next_to(y, body->rect, some_body_size(y))); }

/* Per second, to get from one rect to another in a few ticks. */
static plat_vec velocity_between(yard *y, plat_rect from, plat_rect to) {
    const float per_second = (float)plat_get_world_def(y->world).tick_rate / (float)dice_roll(&y->dice, 1, 8);
    plat_vec velocity = {(middle_of(to).x - middle_of(from).x) * per_second, 0};
    if (one_in(y, 2)) velocity.y = (middle_of(to).y - middle_of(from).y) * per_second;
    return velocity;
}

static void throw_body_at(yard *y, const resident *body) {
    const resident *other = some_body(y);
    plat_set_velocity(y->world, other->id, velocity_between(y, other->rect, body->rect));
}

static void walk_into(yard *y, const resident *body) {
    const resident *other = some_body(y);
    const float toward = other->rect.x < body->rect.x ? 1 : -1;
    if (other->sort == SORT_CHARACTER) plat_set_input(y->world, other->id, toward, 0);
    else plat_move(y->world, other->id, (plat_vec){toward * some_length(y, 0, 40), 0});
}

/* ---- the level ---- */

static void add_shape_near(yard *y, const resident *body) { add_shape(y, next_to(y, body->rect, some_size(y, 4, 48))); }

static void cover_with_sensor(yard *y, const resident *body) {
    plat_surface sensor = plat_default_surface(PLAT_SENSOR);
    sensor.tag = LAYER_TAG + 1;
    const plat_id shape = add_shape(y, somewhere(y, some_size(y, 4, 48)));
    if (plat_get_tag(y->world, shape) == LAYER_TAG) return;
    plat_set_surface(y->world, shape, &sensor);
    plat_set_position(y->world, shape, corner_of(body->rect));
}

/* A thing that moves is still one when it has stopped. */
static void park_mover_near(yard *y, const resident *body) {
    const plat_id shape = add_shape(y, next_to(y, body->rect, some_size(y, 4, 32)));
    if (y->leaning.has_movers) plat_set_velocity(y->world, shape, (plat_vec){0, 0});
}

static void set_tile_near(yard *y, const resident *body) {
    const plat_vec point = middle_of(next_to(y, body->rect, (plat_vec){y->px, y->px}));
    const plat_id layer = y->shape_count && one_in(y, 2) ? y->shapes[y->shape_count - 1] : y->tiles;
    if (plat_get_tag(y->world, layer) != LAYER_TAG) return;
    const plat_cell cell = plat_get_cell_at(y->world, layer, point);
    if (cell.column >= 0) plat_set_tile(y->world, layer, cell, one_in(y, 3) ? 0 : some_tile(y));
}

/* The one that it touches, or else any. */
static plat_id *shape_for(yard *y, const resident *body) {
    const plat_status status = plat_get_status(y->world, body->id);
    for (plat_id *shape = y->shapes; shape < y->shapes + y->shape_count; shape++) {
        if (*shape == status.ground || *shape == status.wall || *shape == status.roof) return shape;
    }
    if (!y->shape_count) add_shape_near(y, body);
    return &y->shapes[dice_roll(&y->dice, 0, y->shape_count - 1)];
}

static void resurface(yard *y, const resident *body) {
    const plat_id shape = *shape_for(y, body);
    const plat_surface surface = some_surface(y);
    if (plat_get_tag(y->world, shape) != LAYER_TAG) plat_set_surface(y->world, shape, &surface);
}

static void teleport_shape(yard *y, const resident *body) {
    const plat_id shape = *shape_for(y, body);
    plat_set_position(y->world, shape, place_near_a_body(y, shape));
}

static void remove_shape(yard *y, const resident *body) {
    plat_id *shape = shape_for(y, body);
    plat_remove(y->world, *shape);
    y->shape_count--;
    *shape = y->shapes[y->shape_count];
    y->shapes[y->shape_count] = 0;
}

static void drive_shape(yard *y, const resident *body) {
    const plat_id shape = *shape_for(y, body);
    if (y->leaning.has_movers) plat_set_velocity(y->world, shape, some_velocity(y));
}

static void send_mover_at(yard *y, const resident *body) {
    const plat_rect start = next_to(y, body->rect, some_size(y, 4, 32));
    const plat_id shape = add_shape(y, start);
    if (y->leaning.has_movers) plat_set_velocity(y->world, shape, velocity_between(y, start, body->rect));
}

static void move_shape_to(yard *y, const resident *body) {
    const plat_id shape = *shape_for(y, body);
    if (y->leaning.has_movers) plat_move_to(y->world, shape, place_near_a_body(y, shape));
}

static void shake_room(yard *y, const resident *body) {
    (void)body;
    if (y->leaning.has_movers && one_in(y, 3)) plat_move_to(y->world, y->tiles, some_vec(y, 4));
}

/* ---- the world ---- */

static void set_gravity(yard *y, const resident *body) {
    static const float tiles_a_second_squared[] = {0, 1.0f / 1024, 20, 75, 75, 150, 150, 600};
    (void)body;
    plat_set_gravity(y->world, PICK(y, tiles_a_second_squared) * TILE_PX * y->px);
}

static void shift_origin(yard *y, const resident *body) {
    (void)body;
    plat_shift_origin(y->world, some_vec(y, 8));
}

/* What happens between saving and loading must leave no trace. */
static void roll_back(yard *y, const resident *body) {
    const size_t size = plat_save(y->world, NULL, 0);
    void *snapshot = malloc(size);
    plat_save(y->world, snapshot, size);
    if (one_in(y, 2)) launch(y, body);
    for (int left = dice_roll(&y->dice, 1, 4); left > 0; left--) plat_step(y->world);
    plat_load(y->world, snapshot, size);
    free(snapshot);
}

#define DISTURBANCE(name)                                                                                              \
    { #name, name }

static const struct disturbance {
    const char *name;
    void (*make)(yard *y, const resident *body);
} disturbances[] = {DISTURBANCE(set_velocity),    DISTURBANCE(add_impulse),
                    DISTURBANCE(launch),          DISTURBANCE(set_force),
                    DISTURBANCE(move_by_hand),    DISTURBANCE(teleport),
                    DISTURBANCE(respawn),         DISTURBANCE(resize),
                    DISTURBANCE(redefine),        DISTURBANCE(scale_gravity),
                    DISTURBANCE(retune),          DISTURBANCE(tilt_stick),
                    DISTURBANCE(press_buttons),   DISTURBANCE(copy_state),
                    DISTURBANCE(replace),         DISTURBANCE(add_neighbour),
                    DISTURBANCE(throw_body_at),   DISTURBANCE(walk_into),
                    DISTURBANCE(add_shape_near),  DISTURBANCE(cover_with_sensor),
                    DISTURBANCE(set_tile_near),   DISTURBANCE(resurface),
                    DISTURBANCE(teleport_shape),  DISTURBANCE(remove_shape),
                    DISTURBANCE(drive_shape),     DISTURBANCE(send_mover_at),
                    DISTURBANCE(park_mover_near), DISTURBANCE(move_shape_to),
                    DISTURBANCE(shake_room),      DISTURBANCE(set_gravity),
                    DISTURBANCE(shift_origin),    DISTURBANCE(roll_back)};

#endif
