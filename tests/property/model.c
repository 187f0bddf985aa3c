#include "model.h"
#include "tileset.h"
#include <math.h>

static void add(model *m, const command *c, role role) {
    m->things[c->slot] = (thing){.role = role, .figure = c->figure, .surface = c->surface, .def = c->def};
    m->things[c->slot].character = c->op == OP_ADD_CHARACTER;
    if (c->slot >= m->count) m->count = c->slot + 1;
}

static spot rotated(spot p, point pivot, int angle) {
    const double radians = acos(-1) * angle / (180 * DEGREE);
    const spot arm = {p.x - (double)pivot.x, p.y - (double)pivot.y};
    return (spot){(double)pivot.x + arm.x * cos(radians) - arm.y * sin(radians),
                  (double)pivot.y + arm.x * sin(radians) + arm.y * cos(radians)};
}

static spot spot_of(point p) { return (spot){(double)p.x, (double)p.y}; }
static point nearest(spot p) { return (point){llround(p.x), llround(p.y)}; }

point model_carried(const thing *shape, point p) {
    p = point_add(p, shape->moved);
    return shape->hinge.turned ? nearest(rotated(spot_of(p), shape->hinge.pivot, shape->hinge.turned)) : p;
}

static void turn(thing *t, int angle) {
    point points[MAX_POINTS] = {{0, 0}};
    for (int i = 0; i < t->figure.count; i++) {
        t->hinge.corners[i] = rotated(t->hinge.corners[i], t->hinge.pivot, angle);
        points[i] = nearest(t->hinge.corners[i]);
    }
    t->figure = figure_of_points(t->figure.form == FORM_BOX ? FORM_POLYGON : t->figure.form, points, t->figure.count);
}

static void give_turn(thing *t, const command *c) {
    for (int i = 0; i < t->figure.count && !t->hinge.used; i++) t->hinge.corners[i] = spot_of(t->figure.points[i]);
    t->hinge.used = true;
    t->hinge.pivot = c->vector;
    t->hinge.to_turn = c->op == OP_TURN ? c->angle : 0;
    if (c->op == OP_TURN) t->mover = true;
    else turn(t, c->angle);
}

static void shift(thing *t, point by) {
    figure_move(&t->figure, by);
    t->hinge.pivot = point_add(t->hinge.pivot, by);
    for (spot *corner = t->hinge.corners; corner < t->hinge.corners + t->figure.count; corner++)
        *corner = (spot){corner->x + (double)by.x, corner->y + (double)by.y};
}

static void move_shapes(model *m) {
    for (thing *t = m->things; t < m->things + m->count; t++) {
        t->moved = t->velocity;
        if (t->mover) shift(t, t->velocity);
        t->hinge.turned = t->hinge.to_turn;
        t->hinge.to_turn = 0;
        if (t->hinge.turned) turn(t, t->hinge.turned);
        if (t->one_tick) t->velocity = (point){0, 0};
    }
}

static void drive(thing *t, const command *c) {
    if (is_body(t)) return;
    t->velocity = c->vector;
    t->one_tick = c->op == OP_MOVE_TO;
    t->mover = true;
}

/* It calls off a plat_move_to, but keeps a lasting velocity and a turn. */
static void teleport(thing *t, point corner) {
    shift(t, point_sub(corner, t->figure.bounds.min));
    if (t->one_tick) t->velocity = (point){0, 0};
}

void model_apply(model *m, const command *c) {
    thing *t = &m->things[c->slot];
    switch (c->op) {
    case OP_STEP: move_shapes(m); break;
    case OP_ADD_SHAPE: add(m, c, ROLE_SHAPE); break;
    case OP_ADD_LAYER: add(m, c, ROLE_LAYER); break;
    case OP_ADD_BODY:
    case OP_ADD_CHARACTER: add(m, c, c->figure.form == FORM_CIRCLE ? ROLE_BALL : ROLE_BOX); break;
    case OP_SET_TILE: m->tiles[c->vector.y][c->vector.x] = c->value; break;
    case OP_SET_SURFACE: t->surface = c->surface; break;
    case OP_SET_VELOCITY:
    case OP_MOVE_TO: drive(t, c); break;
    case OP_TURN:
    case OP_SET_ANGLE: give_turn(t, c); break;
    case OP_SET_DEF: t->def = c->def; break;
    case OP_TELEPORT: teleport(t, c->vector); break;
    case OP_FLIP_GRAVITY: t->def.gravity_scale = (float)c->vector.y; break;
    case OP_REMOVE: t->role = ROLE_NONE; break;
    default: break;
    }
}

figure model_tile(const model *m, plat_cell cell) {
    point offset = {(int64_t)cell.column * TILE, (int64_t)cell.row * TILE};
    return tile_figure(m->tiles[cell.row][cell.column], point_add(m->things[LAYER_SLOT].figure.bounds.min, offset));
}

bool probe_meets(const probe *p, const figure *f) {
    if (p->round) return figure_overlaps_disc(f, box_center(p->bounds), box_size(p->bounds).x / 2);
    return figure_overlaps_box(f, p->bounds);
}

static int cell_of(int64_t offset, int cells) {
    int64_t cell = offset / TILE;
    return cell < 0 ? 0 : cell >= cells ? cells - 1 : (int)cell;
}

static int note(piece *found, int capacity, int count, piece p) {
    if (count < capacity) found[count] = p;
    return count + 1;
}

static int find_tiles(const model *m, const probe *p, piece *found, int capacity, int count) {
    point origin = m->things[LAYER_SLOT].figure.bounds.min;
    point min = point_sub(p->bounds.min, origin), max = point_sub(p->bounds.max, origin);
    for (int row = cell_of(min.y, ROWS); row <= cell_of(max.y, ROWS); row++) {
        for (int column = cell_of(min.x, COLUMNS); column <= cell_of(max.x, COLUMNS); column++) {
            if (!(p->kinds & 1U << tile_kind_of(m->tiles[row][column])->kind)) continue;
            figure tile = model_tile(m, (plat_cell){column, row});
            if (probe_meets(p, &tile)) count = note(found, capacity, count, (piece){LAYER_SLOT, {column, row}});
        }
    }
    return count;
}

int model_find(const model *m, const probe *p, piece *found, int capacity) {
    int count = 0;
    for (int slot = 0; slot < m->count; slot++) {
        const thing *t = &m->things[slot];
        if (t->role != ROLE_SHAPE && t->role != ROLE_LAYER) continue;
        probe for_it = *p;
        if (t->hinge.used) for_it.bounds = box_grown(p->bounds, p->doubt);
        if (!boxes_overlap(t->figure.bounds, for_it.bounds)) continue;
        if (!(t->surface.layers & p->mask) || (t->mover && p->static_only)) continue;
        if (t->role == ROLE_LAYER) count = find_tiles(m, p, found, capacity, count);
        else if (p->kinds & 1U << t->surface.kind && probe_meets(&for_it, &t->figure))
            count = note(found, capacity, count, (piece){slot, {-1, -1}});
    }
    return count;
}
