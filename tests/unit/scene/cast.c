/* A scene's bodies: adding them, steering them and reading them back, all in pixels. */
#include "examples/tuning/fields.h"
#include "scene.h"

enum { MAX_WATCHED = 64 };

static struct {
    plat_id id;
    uint32_t mask;
} watched[MAX_WATCHED];
static int watched_count;

void forget_bodies(void) { watched_count = 0; }

static plat_id watch(plat_id body, uint32_t mask) {
    assert_true(watched_count < MAX_WATCHED);
    watched[watched_count].id = body;
    watched[watched_count++].mask = mask;
    return body;
}

static void check_body_is_outside_solids(plat_id body, uint32_t mask) {
    plat_status status = plat_get_status(world, body);
    if (status.crushed || status.stuck) return;
    plat_filter solids = plat_default_filter();
    solids.find = PLAT_FIND_SOLIDS;
    solids.mask = mask;
    plat_rect box = plat_get_rect(world, body);
    float inset = form.shift > 1 ? length_in(tolerance()) : 0; /* far away, the float that we read is rounded */
    box = rect(box.x + inset, box.y + inset, box.w - 2 * inset, box.h - 2 * inset);
    if (plat_overlap_box(world, box, &solids, NULL, 0) > 0)
        fail_msg("a body is inside a solid, with left %.4f and feet %.4f", left_of(body), feet_of(body));
}

void check_bodies_are_outside_solids(void) {
    for (int i = 0; i < watched_count; i++)
        if (plat_exists(world, watched[i].id)) check_body_is_outside_solids(watched[i].id, watched[i].mask);
}

/* Multiplies each length, speed and acceleration. */
static plat_tuning scaled(plat_tuning t, double factor) {
    for (const tuning_field *field = tuning_fields; field < tuning_fields + TUNING_FIELD_COUNT; field++) {
        float value = tuning_get(&t, field);
        if (tuning_scales(field) && value < PLAT_INSTANT) tuning_set(&t, field, (float)(value * factor));
    }
    return t;
}

plat_tuning preset(plat_style style) { return scaled(plat_preset(world, style), length_out(1)); }

plat_tuning bare(void) {
    plat_tuning tuning = preset(PLAT_STYLE_BARE);
    tuning.run_speed = RUN_SPEED;
    tuning.jump_height = JUMP_HEIGHT;
    return tuning;
}

plat_body_def weightless(void) {
    plat_body_def def = plat_default_body();
    def.gravity_scale = 0;
    return def;
}

plat_id add_body(plat_rect box, plat_body_def def) { return watch(plat_add_body(world, rect_in(box), &def), def.mask); }

plat_id add_ball(double x, double y, double radius, plat_body_def def) {
    return plat_add_ball(world, point_in(vec(x, y)), length_in(radius), &def);
}

plat_id add_crate(double left, double feet) {
    plat_body_def def = plat_default_body();
    def.solid = def.pushable = true;
    return add_body(rect(left, feet - 16, 16, 16), def);
}

plat_id add_character(plat_rect box, plat_body_def def, plat_tuning tuning) {
    tuning = scaled(tuning, length_in(1));
    return watch(plat_add_character(world, rect_in(box), &def, &tuning), def.mask);
}

plat_id add_player(double left, double feet, plat_tuning tuning) {
    return add_character(rect(left, feet - 16, 12, 16), plat_default_body(), tuning);
}

plat_id stand_player(double left, double feet, plat_tuning tuning) {
    plat_id player = add_player(left, feet, tuning);
    step(1);
    assert_true(status_of(player).grounded);
    forget_events();
    return player;
}

void retune(plat_id character, plat_tuning tuning) {
    tuning = scaled(tuning, length_in(1));
    assert_true(plat_set_tuning(world, character, &tuning));
}

void hold(plat_id character, double move, unsigned buttons) {
    assert_true(plat_set_input(world, character, direction_in_or_out(vec(move, 0)).x, buttons));
}

void set_gravity(double gravity) { assert_true(plat_set_gravity(world, length_in(gravity))); }
void set_velocity(plat_id id, double x, double y) { assert_true(plat_set_velocity(world, id, vector_in(vec(x, y)))); }
void launch(plat_id body, double x, double y) { assert_true(plat_launch(world, body, vector_in(vec(x, y)))); }

plat_vec carry_of(plat_id body) { return vector_out(plat_get_carry(world, body)); }

void turn_to(plat_id shape, double pivot_x, double pivot_y, double degrees) {
    assert_true(
        plat_turn_to(world, shape, point_in(vec(pivot_x, pivot_y)), (float)(form.mirrored ? -degrees : degrees)));
}

static plat_vec least_corner_for(plat_id id, double left, double top) {
    plat_rect now = rect_of(id), units = rect_in(rect(left, top, now.w, now.h));
    return vec(units.x, units.y);
}

void teleport(plat_id id, double left, double top) {
    assert_true(plat_set_position(world, id, least_corner_for(id, left, top)));
}

void move_to(plat_id shape, double left, double top) {
    assert_true(plat_move_to(world, shape, least_corner_for(shape, left, top)));
}

plat_status move_by(plat_id body, double x, double y) {
    plat_status status = plat_move(world, body, vector_in(vec(x, y)));
    check_bodies_are_outside_solids();
    return status_out(status);
}

plat_rect rect_of(plat_id id) { return rect_out(plat_get_rect(world, id)); }
double left_of(plat_id id) { return rect_of(id).x; }
double head_of(plat_id id) { return rect_of(id).y; }
double feet_of(plat_id id) { return head_of(id) + rect_of(id).h; }
plat_vec velocity_of(plat_id id) { return vector_out(plat_get_velocity(world, id)); }

plat_status status_out(plat_status status) {
    plat_status out = status;
    out.normal = direction_in_or_out(status.normal);
    if (form.mirrored) {
        out.wall_left = status.wall_right;
        out.wall_right = status.wall_left;
        out.grip_side = -status.grip_side;
    }
    return out;
}

plat_status status_of(plat_id body) { return status_out(plat_get_status(world, body)); }

plat_character character_of(plat_id character) {
    plat_character out = plat_get_character(world, character);
    if (form.mirrored) out.facing = -out.facing;
    return out;
}
