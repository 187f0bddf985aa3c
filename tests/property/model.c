#include "model.h"
#include "tileset.h"

static void add(model *m, const command *c, role role) {
    m->things[c->slot] = (thing){.role = role, .figure = c->figure, .surface = c->surface, .def = c->def};
    m->things[c->slot].character = c->op == OP_ADD_CHARACTER;
    if (c->slot >= m->count) m->count = c->slot + 1;
}

static void move_shapes(model *m) {
    for (thing *t = m->things; t < m->things + m->count; t++) {
        t->moved = t->velocity;
        if (t->mover) figure_move(&t->figure, t->velocity);
        if (t->one_tick) t->velocity = (point){0, 0};
    }
}

static void drive(thing *t, const command *c) {
    if (is_body(t)) return;
    t->velocity = c->vector;
    t->one_tick = c->op == OP_MOVE_TO;
    t->mover = true;
}

/* It calls off a plat_move_to, but keeps a lasting velocity. */
static void teleport(thing *t, point corner) {
    figure_move(&t->figure, point_sub(corner, t->figure.bounds.min));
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
        if (!boxes_overlap(t->figure.bounds, p->bounds)) continue;
        if (!(t->surface.layers & p->mask) || (t->mover && p->static_only)) continue;
        if (t->role == ROLE_LAYER) count = find_tiles(m, p, found, capacity, count);
        else if (p->kinds & 1U << t->surface.kind && probe_meets(p, &t->figure))
            count = note(found, capacity, count, (piece){slot, {-1, -1}});
    }
    return count;
}
