/* Never inside, never through, and flags that tell the truth. */
#include "judge.h"
#include "tileset.h"
#include <stdlib.h>
#include <string.h>

enum { BALL_SLACK = 4 }; /* grid steps that a ball may be inside */

static probe body_probe(const thing *body, box bounds) {
    bool round = body->role == ROLE_BALL;
    return (probe){
        round ? box_grown(bounds, -BALL_SLACK) : bounds, round, 1U << PLAT_SOLID, body->def.mask, false, -TURN_SLACK};
}

static int solid_shape_in(const judge *j, probe p) {
    piece found = {-1, {-1, -1}};
    model_find(&j->model, &p, &found, 1);
    return found.slot;
}

static bool blocks(const thing *a, const thing *b) { return a->def.solid && a->def.layers & b->def.mask; }

/* Two boxes keep apart if either blocks the other. One that is stuck, and not solid, is in the way of none. */
static int solid_body_in(const judge *j, const sighting *seen, int slot, box bounds) {
    const thing *things = j->model.things;
    for (int other = 0; other < j->model.count; other++) {
        if (other == slot || things[other].role != ROLE_BOX || !boxes_overlap(bounds, seen[other].bounds)) continue;
        if (seen[other].status.stuck && !things[other].def.solid) continue;
        if (blocks(&things[other], &things[slot]) || blocks(&things[slot], &things[other])) return other;
    }
    return -1;
}

/* The slot of a solid that the body would overlap with these bounds, or -1. A ball does not stop a box, which may
 * therefore run over it. */
static int solid_in(const judge *j, const stage *s, int slot, box bounds) {
    const thing *body = &j->model.things[slot];
    int shape = solid_shape_in(j, body_probe(body, bounds));
    return shape >= 0 || body->role == ROLE_BALL ? shape : solid_body_in(j, s->things, slot, bounds);
}

/* ---- never inside ---- */

static bool teleports(const command *c) { return c->op == OP_TELEPORT || c->op == OP_RESPAWN; }
static bool puts_in_place(const command *c) { return command_adds(c) || teleports(c); }

static bool places_something(const command *c) {
    return puts_in_place(c) || c->op == OP_SET_TILE || c->op == OP_SET_SURFACE || c->op == OP_SET_ANGLE;
}

/* What is added or teleported starts from where the script asked for it. */
static void note_placement(judge *j, const command *c) {
    sighting *placed = &j->before[c->slot];
    if (command_adds(c)) *placed = (sighting){.bounds = c->figure.bounds};
    if (teleports(c)) placed->bounds = box_at(c->vector, box_size(placed->bounds));
}

static void note_burial(judge *j, const stage *s, int slot, bool placing) {
    box from = j->before[slot].bounds;
    probe whole = body_probe(&j->model.things[slot], from);
    if (placing) {
        whole.bounds = from; /* with no slack */
        whole.doubt = TURN_SLACK;
    }
    j->buried[slot] |= solid_shape_in(j, whole) >= 0 || solid_body_in(j, j->before, slot, from) >= 0 ||
                       solid_body_in(j, s->things, slot, from) >= 0;
}

static verdict judge_inside(const judge *j, const stage *s, int slot) {
    const sighting *now = &s->things[slot];
    if (now->status.stuck) return j->buried[slot] ? upheld : (verdict){"stuck, though nothing buried it", slot, -1};
    int solid = solid_in(j, s, slot, now->bounds);
    if (solid < 0) return upheld;
    if (!now->status.crushed) return (verdict){"inside a solid", slot, solid};
    probe level = body_probe(&j->model.things[slot], now->bounds);
    level.static_only = true;
    solid = solid_shape_in(j, level);
    return solid < 0 || j->buried[slot] ? upheld : (verdict){"crushed into the level", slot, solid};
}

/* A box can run over a ball at any time, but the tick must end with the ball clear of it or reported. */
static verdict judge_run_over(const judge *j, const stage *s, int slot) {
    const thing *ball = &j->model.things[slot];
    if (ball->role != ROLE_BALL || s->things[slot].status.crushed || s->things[slot].status.stuck) return upheld;
    probe disc = body_probe(ball, s->things[slot].bounds);
    for (int other = 0; other < j->model.count; other++) {
        if (j->model.things[other].role != ROLE_BOX || !blocks(&j->model.things[other], ball)) continue;
        figure crate = figure_of_box(s->things[other].bounds);
        if (probe_meets(&disc, &crate)) return (verdict){"a ball is inside a solid body", slot, other};
    }
    return upheld;
}

/* ---- never through ---- */

/* From one side of the arena to the other, both before and after its last move. */
static bool spans_across(const thing *t) {
    box b = box_grown(t->figure.bounds, -llabs(t->moved.x));
    return b.min.x < arena.min.x && b.max.x > arena.max.x;
}

static bool spans_down(const thing *t) {
    box b = box_grown(t->figure.bounds, -llabs(t->moved.y));
    return b.min.y < arena.min.y && b.max.y > arena.max.y;
}

/* Its first edge reaches far past the arena at both ends, and did so before its last turn. */
static bool is_blade(const thing *t) {
    if (!t->hinge.used) return false;
    const figure around = figure_of_box(box_grown(arena, box_size(arena).y));
    const point *ends = t->figure.points;
    for (const point *corner = around.points; corner < around.points + around.count; corner++) {
        const point before = model_carried(t, *corner); /* as the shape saw it */
        if (!lies_abreast(ends[0], ends[1], *corner) || !lies_abreast(ends[0], ends[1], before)) return false;
    }
    return true;
}

/* Whether the shape leaves no way round from one point to the other. */
static bool separates(const thing *t, point a, point b) {
    const figure *f = &t->figure;
    if (figure_is_ring(f)) return figure_encloses(f, a) != figure_encloses(f, b);
    if (is_blade(t)) return line_separates(f->points[0], f->points[1], a, b);
    if (f->form != FORM_BOX) return false;
    point middle = box_center(f->bounds);
    if (spans_across(t)) return (a.y < middle.y) != (b.y < middle.y);
    return spans_down(t) && (a.x < middle.x) != (b.x < middle.x);
}

static bool crosses_wall_of_tiles(const model *m, point from, point to) {
    point origin = m->things[LAYER_SLOT].figure.bounds.min;
    for (int column = 0; column < COLUMNS && origin.y == arena.min.y; column++) {
        int64_t middle = origin.x + column * (int64_t)TILE + TILE / 2;
        if ((from.x < middle) == (to.x < middle)) continue;
        int blocks = 0;
        for (int row = 0; row < ROWS; row++) blocks += (m->tiles[row][column] & ~TILE_FLIPS) == TILE_BLOCK;
        if (blocks == ROWS) return true;
    }
    return false;
}

/* The box as it is seen with this side on top. */
static box seen_from(plat_side side, box b) {
    if (side == PLAT_SIDE_LEFT || side == PLAT_SIDE_RIGHT) b = (box){{b.min.y, b.min.x}, {b.max.y, b.max.x}};
    if (side == PLAT_SIDE_BOTTOM || side == PLAT_SIDE_RIGHT) b = (box){{b.min.x, -b.max.y}, {b.max.x, -b.min.y}};
    return b;
}

/* For a ball, the middle stands in for the feet. */
static bool falls_through(const thing *one_way, const thing *body, box from, box to) {
    const plat_side side = one_way->surface.side;
    const bool is_gate = side == PLAT_SIDE_LEFT || side == PLAT_SIDE_RIGHT;
    const bool is_barrier = is_gate ? spans_down(one_way) : one_way->surface.no_drop && spans_across(one_way);
    if (!is_barrier || one_way->figure.form != FORM_BOX) return false;
    const box top = seen_from(side, one_way->figure.bounds);
    from = seen_from(side, from);
    to = seen_from(side, to);
    if (box_size(from).y != box_size(to).y) return false; /* a body that hangs from a ceiling grows downward */
    return from.max.y <= top.min.y && (body->role == ROLE_BALL ? box_center(to).y : to.max.y) > top.min.y;
}

static bool goes_through(const judge *j, int slot, int other, box from, box to) {
    const thing *t = &j->model.things[other];
    if (t->role == ROLE_LAYER) return !t->mover && crosses_wall_of_tiles(&j->model, box_center(from), box_center(to));
    if (t->role != ROLE_SHAPE) return false;
    if (t->surface.kind == PLAT_ONE_WAY) return falls_through(t, &j->model.things[slot], from, to);
    return t->surface.kind == PLAT_SOLID && separates(t, box_center(from), box_center(to));
}

static bool was_crushed(const judge *j, const stage *s, int slot) {
    for (const plat_event *e = s->events; e < s->events + s->event_count; e++)
        if (e->type == PLAT_EVENT_CRUSH && e->body == s->things[slot].id) return true;
    return j->before[slot].status.crushed || s->things[slot].status.crushed;
}

static bool meets_opposite_one_way(const judge *j, int slot, box bounds, plat_side side) {
    enum { most = 32 };
    static const plat_side opposites[] = {PLAT_SIDE_BOTTOM, PLAT_SIDE_TOP, PLAT_SIDE_RIGHT, PLAT_SIDE_LEFT};
    const probe p = {bounds, false, 1U << PLAT_ONE_WAY | 1U << PLAT_LADDER, j->model.things[slot].def.mask, false, 0};
    piece found[most];
    const int count = model_find(&j->model, &p, found, most);
    for (const piece *at = found; at < found + count && at < found + most; at++) {
        plat_surface surface = j->model.things[at->slot].surface;
        if (at->slot == LAYER_SLOT) surface = tile_surface(j->model.tiles[at->cell.row][at->cell.column] & ~TILE_FLIPS);
        if ((surface.kind == PLAT_LADDER ? PLAT_SIDE_TOP : surface.side) == opposites[side]) return true;
    }
    return false;
}

/* A mover passes a body that cannot give way. A solid one reports a crush, and a one-way just lets go. */
static bool may_pass(const judge *j, const stage *s, int slot, const thing *mover) {
    if (was_crushed(j, s, slot) || j->before[slot].status.stuck) return true;
    if (mover->surface.kind != PLAT_ONE_WAY) return false;
    box lifted = box_grown(j->before[slot].bounds, llabs(mover->moved.x) + llabs(mover->moved.y));
    if (solid_body_in(j, j->before, slot, lifted) >= 0) return true;
    if (meets_opposite_one_way(j, slot, lifted, mover->surface.side)) return true;
    return solid_shape_in(j, (probe){lifted, false, 1U << PLAT_SOLID, j->model.things[slot].def.mask, false, 0}) >= 0;
}

static verdict judge_through(const judge *j, const command *c, const stage *s, int slot) {
    for (int other = 0; other < j->model.count; other++) {
        const thing *t = &j->model.things[other];
        if (!(t->surface.layers & j->model.things[slot].def.mask)) continue;
        box from = j->before[slot].bounds; /* as the shape saw it */
        const point carried = point_sub(model_carried(t, box_center(from)), box_center(from));
        if (c->op == OP_STEP) from = box_at(point_add(from.min, carried), box_size(from));
        if (c->op == OP_SET_ANGLE && c->slot == other) continue;
        probe start = body_probe(&j->model.things[slot], from);
        bool leaving_it = j->buried[slot] && probe_meets(&start, &t->figure);
        if (leaving_it || !goes_through(j, slot, other, from, s->things[slot].bounds)) continue;
        if (!t->mover || !may_pass(j, s, slot, t)) return (verdict){"went through a barrier", slot, other};
    }
    return upheld;
}

/* A move that went the whole way cannot have had a solid, however small, on the straight line. */
static verdict judge_straight_move(const judge *j, const command *c, const stage *s) {
    point from = box_center(j->before[c->slot].bounds), to = box_center(s->things[c->slot].bounds);
    bool walked = j->before[c->slot].status.grounded && s->things[c->slot].status.grounded; /* over a hill, maybe */
    if (!point_equal(point_sub(to, from), c->vector) || walked || was_crushed(j, s, c->slot)) return upheld;
    for (int other = 0; other < j->model.count; other++) {
        const thing *t = &j->model.things[other];
        if (t->role != ROLE_SHAPE || t->surface.kind != PLAT_SOLID) continue;
        if (t->surface.layers & j->model.things[c->slot].def.mask && figure_cuts_path(&t->figure, from, to))
            return (verdict){"moved straight through a solid", c->slot, other};
    }
    return upheld;
}

/* ---- flags ---- */

static bool near_something(const judge *j, const stage *s, int slot) {
    const thing *body = &j->model.things[slot];
    probe near = {box_grown(s->things[slot].bounds, 2 * (int64_t)BALL_SLACK),
                  body->role == ROLE_BALL,
                  1U << PLAT_SOLID | 1U << PLAT_ONE_WAY | 1U << PLAT_LADDER,
                  body->def.mask,
                  false,
                  0};
    piece found;
    if (model_find(&j->model, &near, &found, 1) > 0 || solid_body_in(j, s->things, slot, near.bounds) >= 0) return true;
    for (int other = 0; other < j->model.count; other++) { /* a box meets a circle as a polygon a little larger */
        const figure *f = &j->model.things[other].figure;
        if (other != slot && f->form == FORM_CIRCLE && boxes_overlap(near.bounds, box_grown(f->bounds, PX)))
            return true;
    }
    return false;
}

static verdict judge_flags(const judge *j, const stage *s, int slot) {
    const plat_status *status = &s->things[slot].status;
    bool contact = status->grounded || status->ceiling || status->wall_left || status->wall_right;
    if (!contact || j->model.things[slot].role == ROLE_BALL || near_something(j, s, slot)) return upheld;
    return (verdict){"reports a contact with nothing near", slot, -1};
}

/* ---- what must move nothing ---- */

static verdict judge_bystander(const judge *j, const command *c, const stage *s, int slot) {
    const thing *subject = &j->model.things[c->slot];
    const bool places_ghost = puts_in_place(c) && is_body(subject) && !subject->def.solid && slot != c->slot;
    const bool stays = point_equal(j->before[slot].bounds.min, s->things[slot].bounds.min);
    if (stays || !(places_ghost || command_changes_nothing(c))) return upheld;
    return (verdict){"moved by a call that moves no other", slot, c->slot};
}

/* ---- all of them ---- */

static verdict judge_body(judge *j, const command *c, const stage *s, int slot) {
    if (places_something(c) || j->model.things[slot].role == ROLE_BALL) note_burial(j, s, slot, places_something(c));
    verdict v = judge_inside(j, s, slot);
    if (!v.broken) v = judge_bystander(j, c, s, slot);
    if (!v.broken) v = judge_through(j, c, s, slot);
    if (!v.broken && !j->buried[slot] && c->op == OP_MOVE && c->slot == slot) v = judge_straight_move(j, c, s);
    if (!v.broken && c->op == OP_STEP) v = judge_run_over(j, s, slot);
    if (!v.broken && c->op == OP_STEP) v = judge_flags(j, s, slot);
    if (j->buried[slot] && c->op == OP_STEP && !s->things[slot].status.stuck)
        j->buried[slot] = solid_in(j, s, slot, s->things[slot].bounds) >= 0;
    return v;
}

/* The model takes over the bounds as they were rounded, since a teleport goes by their corner. */
static verdict judge_turned_shape(judge *j, const stage *s, int slot) {
    box *expected = &j->model.things[slot].figure.bounds;
    const box seen = s->things[slot].bounds;
    const point off[] = {point_sub(seen.min, expected->min), point_sub(seen.max, expected->max)};
    *expected = seen;
    for (int i = 0; i < COUNT_OF(off); i++)
        if (llabs(off[i].x) > 1 || llabs(off[i].y) > 1) return (verdict){"a shape left its path", slot, -1};
    return upheld;
}

static verdict judge_shape(judge *j, const stage *s, int slot) {
    if (j->model.things[slot].hinge.used) return judge_turned_shape(j, s, slot);
    box expected = j->model.things[slot].figure.bounds, seen = s->things[slot].bounds;
    if (j->model.things[slot].figure.form == FORM_CIRCLE)
        expected.min = expected.max = box_center(expected), seen.min = seen.max = box_center(seen);
    bool same = point_equal(expected.min, seen.min) && point_equal(expected.max, seen.max);
    return same ? upheld : (verdict){"a shape left its path", slot, -1};
}

verdict judge_command(judge *j, const command *c, const stage *s) {
    model_apply(&j->model, c);
    if (s->error[0]) return (verdict){"a good call was refused", c->slot, -1};
    if (s->hash_has_changed) return (verdict){"a call that is to change nothing changed the hash", c->slot, -1};
    if (command_leaves_bodies(c)) return upheld;
    note_placement(j, c);
    verdict v = upheld;
    for (int slot = 0; slot < j->model.count && !v.broken; slot++) {
        const thing *t = &j->model.things[slot];
        if (t->role != ROLE_NONE) v = is_body(t) ? judge_body(j, c, s, slot) : judge_shape(j, s, slot);
    }
    if (!v.broken && c->op == OP_STEP) v = judge_sensors(j, s);
    if (!v.broken && c->op == OP_STEP) v = judge_hits(j, s);
    if (c->op == OP_STEP) memcpy(j->last_tick, s->things, (size_t)j->model.count * sizeof(sighting));
    if (c->op != OP_MOVE && !command_changes_nothing(c)) j->rearranged = c->op != OP_STEP;
    memcpy(j->before, s->things, (size_t)j->model.count * sizeof(sighting));
    return v;
}
