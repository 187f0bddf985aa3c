#include "lab.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

bool lab_tells_scenes;
static long body_ticks;
static char first_error[300];

#define TELL(...) (lab_tells_scenes ? (void)printf(__VA_ARGS__) : (void)0)

long lab_body_ticks(void) { return body_ticks; }

const char *lab_error(void) {
    static char error[sizeof first_error];
    memcpy(error, first_error, sizeof error);
    first_error[0] = '\0';
    return error[0] ? error : NULL;
}

static void keep_error(const char *message, void *user) {
    (void)user;
    if (!first_error[0]) snprintf(first_error, sizeof first_error, "%s", message);
}

int roll(lab *l, int low, int high) { return dice_roll(&l->dice, low, high); }
double between(lab *l, double low, double high) { return low + (high - low) * roll(l, 0, 1024) / 1024; }
bool one_in(lab *l, int odds) { return dice_one_in(&l->dice, odds); }
int ticks_in(const lab *l, double seconds) { return (int)lround(seconds * l->rate); }
float length_in(const lab *l, double pixels) { return (float)(pixels * l->unit); }

void lab_open(lab *l, uint64_t seed, int rate) {
    static const float tile_sizes[] = {16, 16, 1, 24, 0.1f, 100};
    static const int rates[] = {60, 60, 30, 50, 120, 240};
    memset(l, 0, sizeof *l);
    l->dice.state = dice_stir(seed);
    plat_world_def def = plat_default_world(tile_sizes[roll(l, 0, COUNT_OF(tile_sizes) - 1)]);
    const int rolled_rate = rates[roll(l, 0, COUNT_OF(rates) - 1)];
    l->rate = rate ? rate : rolled_rate;
    l->unit = (double)def.tile_size / 16;
    l->x_sign = one_in(l, 2) ? -1 : 1;
    l->y_sign = one_in(l, 4) ? -1 : 1;
    def.tick_rate = l->rate;
    def.y_up = l->y_sign < 0;
    def.max_bodies = MOST_BODIES;
    def.max_tunings = MOST_BODIES;
    def.max_shapes = MOST_SHAPES;
    def.max_points = 4 * MOST_POINTS;
    def.max_tiles = MOST_TILES;
    def.on_error = keep_error;
    l->world = plat_create(&def);
    TELL("tile size %g, %d ticks a second, signs %d %d\n", (double)def.tile_size, l->rate, l->x_sign, l->y_sign);
}

void lab_close(lab *l) { plat_destroy(l->world); }

/* ---- between pixels and the world ---- */

static plat_vec vec_in(const lab *l, spot p) {
    return (plat_vec){length_in(l, p.x * l->x_sign), length_in(l, p.y * l->y_sign)};
}

static area turned(const lab *l, area box) {
    if (l->x_sign < 0) box.x = -box.x - box.w;
    if (l->y_sign < 0) box.y = -box.y - box.h;
    return box;
}

static plat_rect rect_in(const lab *l, area box) {
    box = turned(l, box);
    return (plat_rect){length_in(l, box.x), length_in(l, box.y), length_in(l, box.w), length_in(l, box.h)};
}

area area_of(const lab *l, plat_id id) {
    const plat_rect r = plat_get_rect(l->world, id);
    return turned(l, (area){r.x / l->unit, r.y / l->unit, r.w / l->unit, r.h / l->unit});
}

frame look(const lab *l, plat_id body) {
    const plat_status status = plat_get_status(l->world, body);
    const plat_vec velocity = plat_get_velocity(l->world, body);
    frame f = {.box = area_of(l, body), .ground = status.ground};
    f.vx = velocity.x * (float)l->x_sign / l->unit;
    f.vy = velocity.y * (float)l->y_sign / l->unit;
    if (status.grounded) f.flags |= GROUNDED;
    if (status.ceiling) f.flags |= CEILING;
    if (status.wall_left) f.flags |= l->x_sign > 0 ? WALL_LEFT : WALL_RIGHT;
    if (status.wall_right) f.flags |= l->x_sign > 0 ? WALL_RIGHT : WALL_LEFT;
    if (status.crushed) f.flags |= CRUSHED;
    if (status.stuck) f.flags |= STUCK;
    for (int i = 0; i < l->body_count; i++)
        if (l->bodies[i] == body && l->steered[i]) f.mode = plat_get_character(l->world, body).mode;
    int count;
    const plat_event *events = plat_get_events(l->world, &count);
    for (int i = 0; i < count; i++)
        if (events[i].body == body) f.events |= EVENT(events[i].type);
    return f;
}

/* ---- the level ---- */

static plat_id keep_shape(lab *l, plat_id shape, const plat_surface *surface) {
    if (surface)
        TELL(" kind %d, conveyor %g, friction %g", (int)surface->kind, surface->conveyor / l->unit * l->x_sign,
             (double)surface->friction);
    if (surface && surface->kind == PLAT_SENSOR)
        TELL(", flow %g %g, buoyancy %g, drag %g", surface->flow.x / l->unit * l->x_sign,
             surface->flow.y / l->unit * l->y_sign, (double)surface->buoyancy, (double)surface->drag);
    TELL("\n");
    l->shapes[l->shape_count++] = shape;
    return shape;
}

plat_surface belt_of(const lab *l, double speed) {
    plat_surface surface = plat_default_surface(PLAT_SOLID);
    surface.conveyor = length_in(l, speed * l->x_sign);
    return surface;
}

plat_surface wind_of(const lab *l, spot flow) {
    plat_surface surface = plat_default_surface(PLAT_SENSOR);
    surface.flow = vec_in(l, flow);
    return surface;
}

plat_surface one_way_of(const lab *l, plat_side side) {
    plat_surface surface = plat_default_surface(PLAT_ONE_WAY);
    surface.side = side;
    if (l->x_sign < 0 && side == PLAT_SIDE_LEFT) surface.side = PLAT_SIDE_RIGHT;
    if (l->x_sign < 0 && side == PLAT_SIDE_RIGHT) surface.side = PLAT_SIDE_LEFT;
    return surface;
}

plat_id add_box(lab *l, area box, const plat_surface *surface) {
    TELL("box %g, %g, %g by %g", box.x, box.y, box.w, box.h);
    return keep_shape(l, plat_add_box(l->world, rect_in(l, box), surface), surface);
}

plat_id add_circle(lab *l, spot center, double radius, const plat_surface *surface) {
    TELL("circle %g, %g of radius %g", center.x, center.y, radius);
    return keep_shape(l, plat_add_circle(l->world, vec_in(l, center), length_in(l, radius), surface), surface);
}

plat_id add_line(lab *l, const spot *points, int count, const plat_surface *surface) {
    plat_vec converted[MOST_POINTS];
    TELL("line");
    for (int i = 0; i < count; i++) {
        converted[i] = vec_in(l, points[i]);
        TELL(" (%g, %g)", points[i].x, points[i].y);
    }
    return keep_shape(l, plat_add_polyline(l->world, converted, count, surface), surface);
}

static char mirrored_letter(char letter) {
    if (letter == '/') return '\\';
    if (letter == '\\') return '/';
    return letter;
}

plat_id add_cells(lab *l, spot corner, const char *cells, int columns, int rows) {
    char text[2048] = "";
    char *next = text;
    TELL("cells from %g, %g", corner.x, corner.y);
    for (const char *row = cells; row < cells + (ptrdiff_t)columns * rows; row += columns) {
        TELL("\n  %.*s", columns, row);
        for (int column = 0; column < columns; column++) {
            if (l->x_sign > 0) *next++ = row[column];
            else *next++ = mirrored_letter(row[columns - 1 - column]);
        }
        *next++ = '\n';
    }
    plat_layer_def def = plat_default_layer(l->world);
    const plat_rect bounds = rect_in(l, (area){corner.x, corner.y, 16.0 * columns, 16.0 * rows});
    def.origin = (plat_vec){bounds.x, bounds.y};
    return keep_shape(l, plat_add_text_layer(l->world, text, &def), NULL);
}

plat_id add_block_of_tiles(lab *l, spot corner, int columns, int rows, const plat_surface *surface) {
    uint32_t ids[MOST_TILES];
    for (int i = 0; i < columns * rows; i++) ids[i] = 1;
    TELL("%d by %d tiles from %g, %g", columns, rows, corner.x, corner.y);
    plat_tile tile = plat_default_tile(1, PLAT_SOLID);
    if (surface) tile.surface = *surface;
    plat_layer_def def = plat_default_layer(l->world);
    const plat_rect bounds = rect_in(l, (area){corner.x, corner.y, 16.0 * columns, 16.0 * rows});
    def.origin = (plat_vec){bounds.x, bounds.y};
    def.tiles = &tile;
    def.tile_count = 1;
    return keep_shape(l, plat_add_tiles(l->world, ids, columns, rows, &def), surface);
}

/* ---- bodies ---- */

plat_body_def crate_def(void) {
    plat_body_def def = plat_default_body();
    def.solid = true;
    def.pushable = true;
    return def;
}

plat_tuning any_preset(lab *l) { return plat_preset(l->world, (plat_style)roll(l, 0, PLAT_STYLE_AGILE)); }

static plat_id keep_body(lab *l, plat_id body, const char *sort, const plat_body_def *def) {
    const area box = area_of(l, body);
    TELL("%d: %s at %g, %g, %g by %g", l->body_count, sort, box.x, box.y, box.w, box.h);
    if (def)
        TELL(" solid %d, pushable %d, bounce %g, drags %g %g", def->solid, def->pushable, (double)def->bounce,
             (double)def->drag.x, (double)def->ground_drag);
    TELL("\n");
    l->bodies[l->body_count++] = body;
    return body;
}

plat_id add_body(lab *l, area box, const plat_body_def *def) {
    return keep_body(l, plat_add_body(l->world, rect_in(l, box), def), "box", def);
}

plat_id add_ball(lab *l, spot center, double radius, const plat_body_def *def) {
    l->round[l->body_count] = true;
    return keep_body(l, plat_add_ball(l->world, vec_in(l, center), length_in(l, radius), def), "ball", def);
}

plat_id add_character(lab *l, area box, const plat_body_def *def, plat_tuning tuning) {
    l->steered[l->body_count] = true;
    const char *sort = tuning.slope_gravity > 0 ? "character with momentum" : "character";
    if (tuning.ledge_reach > 0) sort = "agile character";
    return keep_body(l, plat_add_character(l->world, rect_in(l, box), def, &tuning), sort, def);
}

/* ---- play ---- */

void hold(const lab *l, plat_id character, double move, unsigned buttons) {
    plat_set_input(l->world, character, (float)(move * l->x_sign), buttons);
}

void set_velocity(const lab *l, plat_id id, spot velocity) { plat_set_velocity(l->world, id, vec_in(l, velocity)); }
void set_force(const lab *l, plat_id body, spot force) { plat_set_force(l->world, body, vec_in(l, force)); }

void move_all_shapes(const lab *l, spot velocity) {
    TELL("all shapes move at %g, %g\n", velocity.x, velocity.y);
    for (int i = 0; i < l->shape_count; i++) set_velocity(l, l->shapes[i], velocity);
}

void turn_to(const lab *l, plat_id shape, spot pivot, double degrees) {
    plat_turn_to(l->world, shape, vec_in(l, pivot), (float)(degrees * l->x_sign));
}

void step(const lab *l, int ticks) {
    for (int tick = 0; tick < ticks; tick++) plat_step(l->world);
    for (int i = 0; i < l->body_count; i++) body_ticks += plat_exists(l->world, l->bodies[i]) ? ticks : 0;
}
