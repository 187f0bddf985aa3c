/* The crowd in a world that holds what games hold: ramps, coins, lifts, crates and rising lava. */
#include "space.h"
#include <stdlib.h>
#include <string.h>

enum { LIFTS = 50, LIFT_SPEED = 40 /* px/s */, LIFT_LEG = 90 /* ticks */, CRATES = 100, PLAYERS = 4, COIN_EVERY = 6 };
enum { WALKER_LAYER = 2, FAR_AWAY = -8000 /* px */ };

typedef struct game {
    const crowd *crowd;
    bool stick;      /* the input changes in every tick */
    bool ramps;      /* two low walls in three have one on each side */
    bool momentum;   /* that preset */
    bool props;      /* coins, lifts, crates, lava, and players that are told of the other walkers */
    bool far_things; /* a crate, a sensor, a fast mover and a blinking tile, near no one */
} game;

/* ---- the layout ---- */

static char *cell_of(char *map, int column, int row) { return &map[row * (COLUMNS + 1) + column]; }

static bool is_lone_wall(const crowd *scene, int column, int row) {
    const bool is_free_beside = !crowd_solid(scene, column - 1, row) && !crowd_solid(scene, column + 1, row);
    const bool has_floor = crowd_solid(scene, column - 1, row + 1) && crowd_solid(scene, column + 1, row + 1);
    return crowd_solid(scene, column, row) && is_free_beside && has_floor;
}

/* The caller frees it. */
static char *draw_game_map(const game *g) {
    char *map = allocate(ROWS, COLUMNS + 1);
    memcpy(map, g->crowd->map, (size_t)ROWS * (COLUMNS + 1));
    for (int row = STOREY - 2; row < ROWS; row += STOREY) {
        for (int column = 2; column < COLUMNS - 2; column++) {
            if (g->props && column % COIN_EVERY == 0) *cell_of(map, column, row - 2) = 'o';
            if (!g->ramps || column % 3 == 0 || !is_lone_wall(g->crowd, column, row)) continue;
            *cell_of(map, column - 1, row) = '/';
            *cell_of(map, column + 1, row) = '\\';
        }
    }
    return map;
}

static plat_rect lift_rect(int i) {
    return (plat_rect){(float)(100 + 75 * i), (float)(TILE * (4 + i % 7 * STOREY)), 3 * TILE, TILE / 2.0f};
}

static plat_rect crate_rect(int i) {
    const int column = 3 + i * 5 / 2;
    return (plat_rect){(float)(TILE * column), (float)(TILE * (5 + i % 8 * STOREY)), TILE, TILE};
}

static const plat_rect lava_rect = {0, (ROWS + 1) * TILE, (COLUMNS * TILE), 8 * TILE};

static float lift_velocity(int tick) { return tick / LIFT_LEG % 2 ? -LIFT_SPEED : LIFT_SPEED; }

/* ---- plat.h ---- */

typedef struct stage {
    plat_world *world;
    plat_id level, far_mover, lifts[LIFTS];
    walker walkers[WALKERS];
} stage;

static void add_crate(plat_world *world, plat_rect rect) {
    plat_body_def crate = plat_default_body();
    crate.solid = true;
    crate.pushable = true;
    plat_add_body(world, rect, &crate);
}

static void add_props(stage *s) {
    const plat_surface one_way = plat_default_surface(PLAT_ONE_WAY);
    const plat_surface sensor = plat_default_surface(PLAT_SENSOR);
    for (int i = 0; i < LIFTS; i++) s->lifts[i] = plat_add_box(s->world, lift_rect(i), &one_way);
    for (int i = 0; i < CRATES; i++) add_crate(s->world, crate_rect(i));
    plat_set_velocity(s->world, plat_add_box(s->world, lava_rect, &sensor), (plat_vec){0, -TILE});
}

static void add_far_things(stage *s) {
    const plat_surface sensor = plat_default_surface(PLAT_SENSOR);
    plat_add_box(s->world, (plat_rect){FAR_AWAY, TILE, 4 * TILE, TILE}, NULL);
    add_crate(s->world, (plat_rect){FAR_AWAY, 0, TILE, TILE});
    plat_add_box(s->world, (plat_rect){FAR_AWAY, 500, TILE, TILE}, &sensor);
    s->far_mover = plat_add_box(s->world, (plat_rect){FAR_AWAY, 1000, TILE, TILE}, NULL);
}

static void add_walkers(const game *g, stage *s) {
    plat_tuning tuning = plat_preset(s->world, g->momentum ? PLAT_STYLE_MOMENTUM : PLAT_STYLE_CLASSIC);
    tuning.run_speed = RUN_SPEED;
    tuning.jump_height = JUMP_HEIGHT;
    for (int i = 0; i < WALKERS; i++) {
        plat_body_def def = plat_default_body();
        if (g->props && i < PLAYERS) def.report = WALKER_LAYER;
        if (g->props && i >= PLAYERS) def.layers = WALKER_LAYER;
        const plat_rect rect = {g->crowd->starts[i].x, g->crowd->starts[i].y, WALKER_WIDTH, WALKER_HEIGHT};
        s->walkers[i] = (walker){plat_add_character(s->world, rect, &def, &tuning), first_direction(i)};
    }
}

static void set_stage(const game *g, stage *s) {
    plat_world_def def = crowd_world(g->crowd);
    def.max_bodies += CRATES + 1;
    def.max_events *= 2;
    s->world = plat_create(&def);
    const plat_tile coin = plat_default_tile('o', PLAT_SENSOR);
    plat_layer_def layer = plat_default_layer(s->world);
    layer.tiles = &coin;
    layer.tile_count = g->props ? 1 : 0;
    char *map = draw_game_map(g);
    s->level = plat_add_text_layer(s->world, map, &layer);
    free(map);
    if (g->props) add_props(s);
    if (g->far_things) add_far_things(s);
    add_walkers(g, s);
}

static void move_scenery(const game *g, const stage *s, int tick) {
    for (int i = 0; g->props && i < LIFTS; i++)
        plat_set_velocity(s->world, s->lifts[i], (plat_vec){lift_velocity(tick), 0});
    if (!g->far_things) return;
    plat_move_to(s->world, s->far_mover, (plat_vec){(float)(FAR_AWAY + tick % 2 * 600), 1000});
    plat_set_tile(s->world, s->level, (plat_cell){0, 0}, tick % 2 ? '#' : 0);
}

static sample run_game(void *scene) {
    const game *g = scene;
    static stage s;
    set_stage(g, &s);
    long turns = 0;
    const double start = cpu_ns();
    for (int tick = 0; tick < TICKS; tick++) {
        move_scenery(g, &s, tick);
        for (int i = 0; i < WALKERS; i++) {
            const float tilt = g->stick ? 1 - 0.01f * (float)((tick + i) % 10) : 1;
            turns += crowd_steer(s.world, &s.walkers[i], tilt, jump_phase(i, tick));
        }
        plat_step(s.world);
    }
    const sample result = {(cpu_ns() - start) / WALKERS / TICKS, (double)turns};
    plat_destroy(s.world);
    return result;
}

/* ---- Chipmunk2D, whose lifts are solid ---- */

static cpBody *rigid_lifts[LIFTS];

static void drive_rigid_lifts(int tick) {
    for (int i = 0; i < LIFTS; i++) cpBodySetVelocity(rigid_lifts[i], cpv(lift_velocity(tick), 0));
}

static cpShape *add_rigid_box(cpSpace *space, cpBody *body, plat_rect rect) {
    cpBodySetPosition(cpSpaceAddBody(space, body), cpv(rect.x + rect.w / 2, rect.y + rect.h / 2));
    return cpSpaceAddShape(space, cpBoxShapeNew(body, rect.w, rect.h, 0));
}

static void add_rigid_cell(cpSpace *space, char letter, plat_rect cell) {
    if (letter == 'o') cpShapeSetSensor(space_add_box(space, cell), cpTrue);
    if (letter != '/' && letter != '\\') return;
    const cpVect corners[] = {{cell.x, cell.y + cell.h},
                              {cell.x + cell.w, cell.y + cell.h},
                              {letter == '/' ? cell.x + cell.w : cell.x, cell.y}};
    cpSpaceAddShape(space, cpPolyShapeNew(cpSpaceGetStaticBody(space), 3, corners, cpTransformIdentity, 0));
}

static sample run_rigid_game(void *scene) {
    const game *g = scene;
    cpSpace *space = space_for_crowd(g->crowd);
    char *map = draw_game_map(g);
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++)
            add_rigid_cell(space, *cell_of(map, column, row),
                           (plat_rect){(float)(column * TILE), (float)(row * TILE), TILE, TILE});
    }
    free(map);
    for (int i = 0; i < LIFTS; i++) {
        rigid_lifts[i] = cpBodyNewKinematic();
        add_rigid_box(space, rigid_lifts[i], lift_rect(i));
    }
    for (int i = 0; i < CRATES; i++) add_rigid_box(space, cpBodyNew(1, INFINITY), crate_rect(i));
    cpBody *lava = cpBodyNewKinematic();
    cpShapeSetSensor(add_rigid_box(space, lava, lava_rect), cpTrue);
    cpBodySetVelocity(lava, cpv(0, -TILE));
    return space_play_crowd(space, g->crowd, drive_rigid_lifts);
}

void bench_game(void) {
    enum { BARE, PLAIN, FAR_THINGS, STICK, MOMENTUM, WHOLE, RIGID };
    crowd scene = crowd_make(COLUMNS, WALKERS);
    game plain = {.crowd = &scene};
    game far_things = {.crowd = &scene, .far_things = true};
    game stick = {.crowd = &scene, .stick = true};
    game momentum = {.crowd = &scene, .ramps = true, .momentum = true};
    game whole = {.crowd = &scene, .stick = true, .ramps = true, .props = true};
    const contender contenders[] = {{"bare loop", crowd_run_bare, &scene, false},
                                    {"the plain crowd", run_game, &plain, false},
                                    {"with far things", run_game, &far_things, false},
                                    {"with a stick", run_game, &stick, false},
                                    {"momentum on ramps", run_game, &momentum, false},
                                    {"the whole game", run_game, &whole, false},
                                    {"the whole game in Chipmunk2D", run_rigid_game, &whole, true}};
    sample best[COUNT_OF(contenders)];
    race("game: one character-tick; work is turns at walls", contenders, COUNT_OF(contenders), best);
    require_same_work("turns at walls", best[PLAIN], best[FAR_THINGS], 1);
    require_same_work("turns at walls", best[WHOLE], best[RIGID], 2);
    aim_at_most("far things, times the plain crowd", best[FAR_THINGS].ns / best[PLAIN].ns, 1.2);
    aim_at_most("a stick, times the bare loop", best[STICK].ns / best[BARE].ns, 5);
    aim_at_most("momentum, times the bare loop", best[MOMENTUM].ns / best[BARE].ns, 7);
    aim_at_most("the whole game, times the bare loop", best[WHOLE].ns / best[BARE].ns, 12);
    aim_at_least("and times faster than Chipmunk2D", best[RIGID].ns / best[WHOLE].ns, 1);
    crowd_free(&scene);
}
