/* Makes a script from a seed: a level, bodies in it, then tick after tick of input, moving shapes and edits. */
#include "figures.h"
#include "model.h"
#include "tileset.h"
#include <string.h>

#define ALL_LAYERS 0xFFFFFFFFU
enum { BODIES = 12, PLACES_TRIED = 30, WALK = 3 * PX, SPRINT = 12 * PX, BULLET = 400 * PX /* all three a tick */ };

typedef struct author {
    script *script;
    dice dice;
    unsigned with;
    model model; /* with the bodies where they were put */
    int slots;
    int spins[MAX_SLOTS]; /* the angle by which a shape turns in each tick */
} author;

static bool one_in(author *a, int odds) { return dice_one_in(&a->dice, odds); }
static int roll(author *a, int low, int high) { return dice_roll(&a->dice, low, high); }
static float quarters(author *a, int low, int high) { return (float)roll(a, low, high) / 4; }

static void emit(author *a, command c) {
    bool room_for_the_steps = a->script->count + SCRIPT_TICKS < MAX_COMMANDS;
    if (c.slot >= MAX_SLOTS || (c.op != OP_STEP && !room_for_the_steps)) return;
    a->script->commands[a->script->count++] = c;
    model_apply(&a->model, &c);
}

static void order(author *a, op op, int slot, point vector) {
    emit(a, (command){.op = op, .slot = slot, .vector = vector});
}

/* ---- the level ---- */

static plat_kind random_kind(author *a) {
    if (a->with & WITH_ONE_WAYS && one_in(a, 3)) return one_in(a, 4) ? PLAT_LADDER : PLAT_ONE_WAY;
    return a->with & WITH_SENSORS && one_in(a, 3) ? PLAT_SENSOR : PLAT_SOLID;
}

static void make_medium(author *a, plat_surface *surface) {
    if (one_in(a, 2)) surface->buoyancy = quarters(a, 0, 10);
    if (one_in(a, 2)) surface->drag = quarters(a, 0, 24);
    const int fastest = one_in(a, 8) ? 4000 : 200; /* px/s */
    if (one_in(a, 2)) surface->flow.x = (float)roll(a, -fastest, fastest);
    if (one_in(a, 3)) surface->flow.y = (float)roll(a, -fastest, fastest);
}

static plat_surface random_surface(author *a, plat_kind kind) {
    plat_surface surface = plat_default_surface(kind);
    if (one_in(a, 5)) surface.friction = quarters(a, 0, 8);
    if (one_in(a, 8)) surface.conveyor = (float)roll(a, -200, 200);
    if (one_in(a, 12)) surface.bounce = quarters(a, 0, 4);
    if (one_in(a, 8)) surface.layers = 2;
    surface.no_grip = one_in(a, 6);
    surface.no_drop = one_in(a, 2);
    if (a->with & WITH_SIDES) surface.side = (plat_side)roll(a, PLAT_SIDE_TOP, PLAT_SIDE_RIGHT);
    if (a->with & WITH_MEDIA) make_medium(a, &surface);
    return surface;
}

static int add_shape(author *a, figure f, plat_surface surface) {
    emit(a, (command){.op = OP_ADD_SHAPE, .slot = a->slots, .figure = f, .surface = surface});
    return a->slots++;
}

static int add_random_shape(author *a) {
    figure f = a->with & WITH_HEAPS && !one_in(a, 4) ? random_heap(&a->dice) : random_box(&a->dice);
    if (one_in(a, 10)) f = random_divider(&a->dice, one_in(a, 2));
    return add_shape(a, f, random_surface(a, random_kind(a)));
}

/* A ring of no thickness, so that every fast body tests it. */
static void add_arena(author *a) {
    figure ring = figure_of_box(arena);
    ring.form = FORM_POLYLINE;
    ring.points[ring.count++] = ring.points[0];
    plat_surface surface = plat_default_surface(PLAT_SOLID);
    surface.layers = ALL_LAYERS;
    add_shape(a, ring, surface);
    a->slots = LAYER_SLOT + 1;
}

static uint32_t random_tile(author *a) {
    uint32_t flips = dice_bits(&a->dice) & TILE_FLIPS;
    if (a->with & WITH_SIDES && one_in(a, 8)) return (uint32_t)roll(a, TILE_GATE, TILE_HIDDEN) | flips;
    if (a->with & WITH_MEDIA && one_in(a, 6)) return (uint32_t)roll(a, TILE_WATER, TILE_UPDRAFT) | flips;
    switch (random_kind(a)) {
    case PLAT_ONE_WAY: return one_in(a, 3) ? TILE_ONE_WAY_SLOPE | (flips & PLAT_FLIP_X) : TILE_ONE_WAY;
    case PLAT_LADDER: return TILE_LADDER;
    case PLAT_SENSOR: return one_in(a, 2) ? TILE_COIN : TILE_SPIKE | flips;
    default: return one_in(a, 2) ? TILE_BLOCK : (uint32_t)roll(a, TILE_BLOCK, TILE_LAST_SOLID) | flips;
    }
}

static point random_cell(author *a) {
    int column = roll(a, 0, COLUMNS - 1);
    return (point){column, roll(a, 0, ROWS - 1)};
}

static void set_tile(author *a, point cell, uint32_t id) {
    if (cell.x < COLUMNS && cell.y < ROWS)
        emit(a, (command){.op = OP_SET_TILE, .slot = LAYER_SLOT, .vector = cell, .value = id});
}

static void add_tiles(author *a) {
    emit(a, (command){.op = OP_ADD_LAYER,
                      .slot = LAYER_SLOT,
                      .figure = figure_of_box(arena),
                      .surface = plat_default_surface(PLAT_SOLID)});
    for (int strokes = roll(a, 5, 30); strokes > 0; strokes--) {
        point cell = random_cell(a), onward = one_in(a, 3) ? (point){0, 1} : (point){1, 0};
        uint32_t id = random_tile(a);
        for (int length = roll(a, 1, 6); length > 0; length--, cell = point_add(cell, onward))
            set_tile(a, cell, one_in(a, 3) ? random_tile(a) : id);
    }
    int wall = roll(a, 0, 2 * COLUMNS); /* so half of the layers have none */
    for (int row = 0; row < ROWS; row++) set_tile(a, (point){wall, row}, TILE_BLOCK);
    if (one_in(a, 2)) return;
    /* Set aside, the layer has ends for bodies to hang over. */
    order(a, OP_TELEPORT, LAYER_SLOT, point_add(arena.min, random_motion(&a->dice, 8 * (int64_t)TILE)));
}

static void add_pool(author *a) {
    const box pool = box_grown(random_box(&a->dice).bounds, roll(a, 0, 6 * TILE));
    add_shape(a, figure_of_box(pool), random_surface(a, PLAT_SENSOR));
}

static bool can_turn(const thing *t) { return t->role == ROLE_SHAPE && t->figure.form != FORM_CIRCLE; }

/* About its middle, a corner, or a point near it. */
static void turn(author *a, op op, int slot, int angle) {
    const thing *t = &a->model.things[slot];
    point pivot = t->hinge.pivot;
    if (!t->hinge.used || one_in(a, 100)) {
        pivot = one_in(a, 4) ? t->figure.points[0] : box_center(t->figure.bounds);
        if (one_in(a, 3)) pivot = point_add(pivot, random_motion(&a->dice, 2 * (int64_t)TILE));
    }
    emit(a, (command){.op = op, .slot = slot, .vector = pivot, .angle = angle});
}

static int random_spin(author *a) {
    const int most = one_in(a, 4) ? 30 * DEGREE : 2 * DEGREE;
    return roll(a, -most, most);
}

static void add_turning_shape(author *a) {
    int slot;
    if (one_in(a, 6)) {
        const figure blade = random_blade(&a->dice);
        slot = add_shape(a, blade, random_surface(a, random_kind(a)));
    } else slot = add_random_shape(a);
    if (!can_turn(&a->model.things[slot])) return;
    turn(a, OP_TURN, slot, 0);
    a->spins[slot] = random_spin(a);
    if (a->with & WITH_MOVERS && one_in(a, 3)) order(a, OP_SET_VELOCITY, slot, random_motion(&a->dice, WALK));
}

static void add_level(author *a) {
    add_arena(a);
    if (a->with & WITH_TILES) add_tiles(a);
    if (a->with & WITH_HEAPS && one_in(a, 2)) add_shape(a, random_hills(&a->dice), random_surface(a, PLAT_SOLID));
    for (int shapes = roll(a, 4, a->with & WITH_TILES ? 10 : 30); shapes > 0; shapes--) add_random_shape(a);
    for (int movers = a->with & WITH_MOVERS ? roll(a, 1, 6) : 0; movers > 0; movers--) {
        int slot = add_random_shape(a);
        order(a, OP_SET_VELOCITY, slot, random_motion(&a->dice, WALK));
    }
    for (int pools = a->with & WITH_MEDIA ? roll(a, 1, 3) : 0; pools > 0; pools--) add_pool(a);
    for (int shapes = a->with & WITH_TURNING ? roll(a, 1, 4) : 0; shapes > 0; shapes--) add_turning_shape(a);
    if (a->with & WITH_MOVERS && a->with & WITH_TILES && one_in(a, 6))
        order(a, OP_SET_VELOCITY, LAYER_SLOT, random_motion(&a->dice, PX));
}

/* ---- bodies ---- */

static plat_body_def random_def(author *a) {
    plat_body_def def = plat_default_body();
    if (one_in(a, 4)) def.gravity_scale = quarters(a, -4, 8);
    if (one_in(a, 3)) def.bounce = quarters(a, 0, 4);
    if (one_in(a, 6)) def.drag.x = def.drag.y = quarters(a, 0, 8);
    if (one_in(a, 3)) def.ground_drag = quarters(a, 0, 40);
    if (one_in(a, 3)) def.max_slope = (float)roll(a, 0, 89);
    if (one_in(a, 4)) def.mass = quarters(a, 1, 16);
    if (one_in(a, 8)) def.mask = 1;
    if (a->with & WITH_SENSORS && one_in(a, 4)) def.report = 1;
    def.hits = a->with & WITH_HITS && one_in(a, 2);
    return def;
}

/* Anywhere in the arena, and clear of the level if that can be found soon. */
static point free_corner(author *a, point size) {
    for (int tries = 1;; tries++) {
        point corner = random_pair(&a->dice, arena.min, point_sub(arena.max, size));
        probe solids = {box_at(corner, size), false, 1U << PLAT_SOLID, ALL_LAYERS, false, 0};
        if (tries == PLACES_TRIED || model_find(&a->model, &solids, NULL, 0) == 0) return corner;
    }
}

static void give_input(author *a, op op, int slot, int move) {
    uint32_t buttons = one_in(a, 2) ? PLAT_BUTTON_JUMP : 0;
    if (one_in(a, 3)) buttons |= (uint32_t)roll(a, 0, 2 * PLAT_BUTTON_DASH - 1);
    emit(a, (command){.op = op, .slot = slot, .vector = {move, 0}, .value = buttons});
}

/* A body that has never moved sideways has nothing by which to break a tie between left and right, so it must choose
 * the same way in a mirror. A character faces right until it is steered. */
static void give_handedness(author *a, const command *added) {
    int64_t side = one_in(a, 2) ? 1 : -1;
    order(a, added->figure.form == FORM_CIRCLE ? OP_SET_VELOCITY : OP_MOVE, added->slot, (point){side * TILE / 4, 0});
    if (added->op == OP_ADD_CHARACTER) order(a, OP_SET_INPUT, added->slot, (point){side * 4, 0});
}

static void add_random_body(author *a) {
    command c = {.op = OP_ADD_BODY, .slot = a->slots++, .def = random_def(a)};
    point size = random_body_size(&a->dice);
    bool ball = a->with & WITH_BALLS && one_in(a, 2);
    if (ball) size.y = size.x;
    box place = box_at(free_corner(a, size), size);
    c.figure = ball ? figure_of_circle(box_center(place), size.x / 2) : figure_of_box(place);
    c.def.solid = (ball || a->with & WITH_CRATES) && one_in(a, 2);
    c.def.pushable = c.def.solid && !ball && !one_in(a, 4);
    if (!ball && !c.def.pushable && !one_in(a, 3)) c.op = OP_ADD_CHARACTER;
    c.def.manual = c.op == OP_ADD_BODY && !ball && one_in(a, 3);
    c.value = dice_bits(&a->dice);
    emit(a, c);
    give_handedness(a, &c);
}

/* ---- play ---- */

static point random_throw(author *a) { return random_motion(&a->dice, one_in(a, 4) ? BULLET : SPRINT); }

/* Some are thrown about. The others walk one way and are pressed down, as a game's own movement code does. */
static void move_by_hand(author *a, int slot) {
    const bool walks = slot % 2;
    const bool is_thrown = one_in(a, walks ? 60 : 3);
    if (!is_thrown && !walks) return;
    const int64_t way = slot % 4 == 1 ? 1 : -1;
    const int64_t ahead = roll(a, -PX / 2, PX);
    const point stride = {way * ahead, roll(a, -PX / 4, WALK)};
    order(a, OP_MOVE, slot, is_thrown ? random_throw(a) : stride);
}

/* A body carries only later ones, so that no ring of them forms. */
static void attach(author *a, int slot) {
    int carrier = MAX_SLOTS;
    for (int tries = roll(a, 0, 20); tries > 0; tries--) {
        const int other = roll(a, 0, a->model.count - 1);
        const thing *t = &a->model.things[other];
        const bool is_earlier_solid_box = t->role == ROLE_BOX && t->def.solid && other < slot;
        if (is_earlier_solid_box || t->mover) carrier = other;
    }
    emit(a, (command){.op = OP_ATTACH, .slot = slot, .value = (uint32_t)carrier});
}

static void set_character(author *a, int slot) {
    static const plat_mode modes[] = {PLAT_MODE_GROUND, PLAT_MODE_AIR, PLAT_MODE_AIR, PLAT_MODE_CUSTOM, PLAT_MODE_DASH};
    command c = {.op = OP_SET_CHARACTER, .slot = slot};
    c.vector.x = modes[roll(a, 0, COUNT_OF(modes) - 1)];
    c.vector.y = roll(a, 0, 8);
    if (one_in(a, 2)) c.value = (uint32_t)roll(a, 0, 8);
    if (one_in(a, 2)) order(a, OP_SET_VELOCITY, slot, random_throw(a));
    emit(a, c);
}

static void make_own_move(author *a, int slot) {
    const thing *t = &a->model.things[slot];
    if (t->character && one_in(a, 3)) set_character(a, slot);
    else if (t->character && one_in(a, 3)) give_input(a, OP_PREDICT, slot, roll(a, -4, 4));
    else if (one_in(a, 4)) attach(a, slot);
    else if (t->role == ROLE_BALL || one_in(a, 2)) order(a, OP_DROP, slot, (point){0, 0});
    else {
        const point size = random_body_size(&a->dice);
        emit(a, (command){.op = OP_RESIZE_NUDGED, .slot = slot, .vector = size, .value = (uint32_t)roll(a, 0, TILE)});
    }
}

static void drive_body(author *a, int slot) {
    const thing *t = &a->model.things[slot];
    if (a->with & WITH_OWN_MOVES && one_in(a, 30)) make_own_move(a, slot);
    if (t->character && one_in(a, 15))
        give_input(a, OP_SET_INPUT, slot, one_in(a, 4) ? roll(a, -4, 4) : 4 * roll(a, -1, 1));
    if (t->def.manual) move_by_hand(a, slot);
    if (one_in(a, 300))
        order(a, OP_SET_FORCE, slot, one_in(a, 2) ? random_motion(&a->dice, (int64_t)40 * PX) : (point){0, 0});
    if (t->def.manual || !one_in(a, t->character ? 120 : 40)) return;
    static const op ways[] = {OP_LAUNCH, OP_LAUNCH, OP_SET_VELOCITY, OP_SET_VELOCITY, OP_ADD_IMPULSE};
    op how = ways[roll(a, 0, COUNT_OF(ways) - 1)];
    order(a, how, slot, random_throw(a));
}

/* Movers turn back when they leave the arena. */
static void drive_mover(author *a, int slot) {
    const thing *t = &a->model.things[slot];
    point at = box_center(t->figure.bounds), v = t->velocity;
    bool leaving = (at.x < arena.min.x && v.x < 0) || (at.x > arena.max.x && v.x > 0) ||
                   (at.y < arena.min.y && v.y < 0) || (at.y > arena.max.y && v.y > 0);
    if (leaving) order(a, OP_SET_VELOCITY, slot, (point){-v.x, -v.y});
    else if (one_in(a, 150)) order(a, OP_MOVE_TO, slot, random_motion(&a->dice, 4 * (int64_t)TILE));
    else if (one_in(a, 40)) order(a, OP_SET_VELOCITY, slot, random_motion(&a->dice, one_in(a, 6) ? SPRINT : WALK));
}

static void drive_hinge(author *a, int slot) {
    if (one_in(a, 40)) a->spins[slot] = one_in(a, 4) ? 0 : random_spin(a);
    if (a->spins[slot]) turn(a, OP_TURN, slot, a->spins[slot]);
}

static void respawn(author *a, int slot) {
    const command as_added = {.op = OP_ADD_BODY, .slot = slot, .figure = a->model.things[slot].figure};
    order(a, OP_RESPAWN, slot, random_pair(&a->dice, arena.min, box_grown(arena, -2 * (int64_t)TILE).max));
    give_handedness(a, &as_added);
}

/* What it meets stays the same, so that this puts it inside nothing. */
static void redefine(author *a, int slot) {
    const thing *t = &a->model.things[slot];
    plat_body_def def = random_def(a);
    def.solid = t->def.solid;
    def.mask = t->def.mask;
    def.report = t->def.report;
    def.pushable = one_in(a, 2);
    def.manual = t->role == ROLE_BOX && one_in(a, 4);
    emit(a, (command){.op = OP_SET_DEF, .slot = slot, .def = def});
}

static void edit_body(author *a, int slot) {
    const thing *t = &a->model.things[slot];
    if (t->character && one_in(a, 3))
        emit(a, (command){.op = OP_SET_TUNING, .slot = slot, .value = dice_bits(&a->dice)});
    else if (one_in(a, 6)) redefine(a, slot);
    else if (one_in(a, 6)) order(a, OP_RESTATE, slot, (point){0, 0});
    else if (!t->character && one_in(a, 6)) respawn(a, slot);
    else if (t->role == ROLE_BOX && one_in(a, 2)) order(a, OP_RESIZE, slot, random_body_size(&a->dice));
    else if (one_in(a, 2)) order(a, OP_FLIP_GRAVITY, slot, (point){0, roll(a, -1, 1)});
    else order(a, OP_TELEPORT, slot, random_pair(&a->dice, arena.min, box_grown(arena, -2 * (int64_t)TILE).max));
}

static void edit_shape(author *a, int slot) {
    const bool may_turn = a->with & WITH_TURNING && can_turn(&a->model.things[slot]);
    if (may_turn && one_in(a, 3)) turn(a, OP_SET_ANGLE, slot, 15 * DEGREE * roll(a, -12, 12));
    else if (one_in(a, 6)) order(a, OP_RESTATE, slot, (point){0, 0});
    else if (one_in(a, 2)) order(a, OP_TELEPORT, slot, random_place(&a->dice));
    else emit(a, (command){.op = OP_SET_SURFACE, .slot = slot, .surface = random_surface(a, random_kind(a))});
}

static void edit(author *a) {
    int slot = roll(a, LAYER_SLOT + 1, a->model.count - 1);
    const thing *t = &a->model.things[slot];
    if (a->with & WITH_TILES && one_in(a, 2)) {
        point cell = random_cell(a);
        set_tile(a, cell, one_in(a, 2) ? 0 : random_tile(a));
    } else if (one_in(a, 8)) add_random_shape(a);
    else if (one_in(a, 40)) emit(a, (command){.op = OP_SET_GRAVITY, .value = 100 * (uint32_t)roll(a, 0, 60)});
    else if (one_in(a, 10)) add_random_body(a);
    else if (one_in(a, 6)) order(a, OP_REMOVE, slot, (point){0, 0});
    else if (is_body(t)) edit_body(a, slot);
    else if (t->role == ROLE_SHAPE) edit_shape(a, slot);
}

static void play_tick(author *a) {
    for (int slot = 0; slot < a->model.count && slot < MAX_SLOTS; slot++) {
        const thing *t = &a->model.things[slot];
        if (is_body(t)) drive_body(a, slot);
        else if (t->role != ROLE_NONE && t->mover) drive_mover(a, slot);
        if (t->role == ROLE_SHAPE && t->hinge.used) drive_hinge(a, slot);
    }
    if (a->with & WITH_EDITS && one_in(a, 3)) edit(a);
    emit(a, (command){.op = OP_STEP});
}

void script_generate(script *s, uint64_t seed) {
    static const int tick_rates[] = {60, 60, 60, 30, 50, 120, 240};
    static author a;
    memset(&a, 0, sizeof a);
    a.script = s;
    a.dice.state = dice_stir(seed);
    a.with = seed & WITH_EVERYTHING;
    s->count = 0;
    s->tick_rate = tick_rates[roll(&a, 0, COUNT_OF(tick_rates) - 1)];
    s->gravity = one_in(&a, 2) ? 1200 : 100 * roll(&a, 0, 60);
    add_level(&a);
    for (int i = 0; i < BODIES; i++) add_random_body(&a);
    emit(&a, (command){.op = OP_STEP}); /* on the first input */
    for (int tick = 1; tick < SCRIPT_TICKS; tick++) play_tick(&a);
}
