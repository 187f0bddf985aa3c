/* cove: gather the coins from a cliff, the sea, the wind, a see-saw and a crab's yard.
 *
 * It shows PLAT_STYLE_AGILE untouched, water and wind, a platform that turns, a knockback with hit-stop, and an enemy
 * that plans its jumps. docs/recipes.md explains the parts. */
#include "kit/kit.h"

enum { TILE = 24, HEARTS = 3, COIN = 'o' };
enum { LAYER_CRAB = 2, LAYER_SEA = 4 };
enum { STOP_TICKS = 6, SAFE_TICKS = 90 }; /* after a pinch: the world freezes, and the hero cannot be hurt */
enum { PLAN_EVERY = 5, SHORTEST_PLAN = 8, LONGEST_PLAN = 50 }; /* ticks */
#define DIVE_FORCE 1500.0f
#define KNOCKBACK ((plat_vec){300, -380}) /* units/s */
#define STUN_TIME 0.3f                    /* seconds */

/* clang-format off */
static const char level_text[] =
    "########################################################################################\n"
    "#......................................................................................#\n"
    "#...........................................o..........................................#\n"
    "#.............................................................o........................#\n"
    "#..........o......................................................................o....#\n"
    "#................................................................................----..#\n"
    "#......................................................................................#\n"
    "#.........####...........................................................o.............#\n"
    "#.........####..........................................................####..----.....#\n"
    "#.........#####.............######............####................###..................#\n"
    "#..@......#####.............######............####................###..............C.o.#\n"
    "###############.............######............####................######################\n"
    "###############.........o...######............####................######################\n"
    "################..........########............####................######################\n"
    "########################################################################################\n";
/* clang-format on */

/* These are all in tiles. A place's hint is shown from its first column on. */
static const struct place {
    float column;
    const char *name, *hint;
} places[] = {{0, "Cliff", "Jump at the cliff to catch its edge, then Up climbs on"},
              {14, "Sea", "Down dives, and Space swims"},
              {28, "Wind", "Step into the updraft. X dashes, and Up or Down aims"},
              {46, "See-saw", "Weigh one end down, then run up and jump from the other"},
              {67, "Yard", "The crab can jump too"}};
static const plat_rect sea = {15, 10.25f, 51, 3.75f};
static const struct wind {
    plat_rect area;
    plat_vec flow; /* tiles/s */
} winds[] = {{{34, 3, 3, 7}, {0, -9}}, {{34, 1, 12, 2.5f}, {7, 0}}};

static plat_world *world;
static kit_hero hero;
static plat_camera camera;
static plat_id level, crab, plank;
static plat_vec pivot;
static plat_rect den;

static struct run {
    int ticks, coins, all_coins, hearts, safe_ticks, place, ledges;
    float frozen; /* seconds of hit-stop that are left */
} run;

/* ---- building ---- */

static plat_rect in_units(plat_rect tiles) {
    return (plat_rect){tiles.x * TILE, tiles.y * TILE, tiles.w * TILE, tiles.h * TILE};
}

static void add_level(void) {
    plat_tile coin = plat_default_tile(COIN, PLAT_SENSOR);
    coin.surface.tag = COIN;
    plat_layer_def def = plat_default_layer(world);
    def.tiles = &coin;
    def.tile_count = 1;
    level = plat_add_text_layer(world, level_text, &def);

    plat_surface water = plat_default_surface(PLAT_SENSOR);
    water.layers = LAYER_SEA;
    water.buoyancy = 1.4f;
    water.drag = 4;
    plat_add_box(world, in_units(sea), &water);

    for (int i = 0; i < COUNT(winds); i++) {
        plat_surface air = plat_default_surface(PLAT_SENSOR);
        air.flow = (plat_vec){winds[i].flow.x * TILE, winds[i].flow.y * TILE};
        air.buoyancy = 1; /* flow alone does not hold anyone up */
        air.drag = 4;
        plat_add_box(world, in_units(winds[i].area), &air);
    }
    pivot = (plat_vec){58 * TILE, 8.5f * TILE};
    plat_surface wood = plat_default_surface(PLAT_ONE_WAY);
    plank = plat_add_box(world, (plat_rect){pivot.x - 5 * TILE, pivot.y, 10 * TILE, 8}, &wood);
}

static void add_cast(void) {
    plat_tuning tuning = plat_preset(world, PLAT_STYLE_AGILE);
    plat_rect cell = plat_find_marker(world, level, '@');
    hero = (kit_hero){.id = plat_add_character(world, (plat_rect){cell.x, cell.y + 2, 18, 22}, NULL, &tuning)};

    tuning = plat_preset(world, PLAT_STYLE_CLASSIC);
    tuning.run_speed = 6 * TILE;
    plat_body_def def = plat_default_body();
    def.layers = LAYER_CRAB;
    den = plat_find_marker(world, level, 'C');
    crab = plat_add_character(world, (plat_rect){den.x, den.y + 6, TILE, TILE - 6}, &def, &tuning);
}

static void start(void) {
    plat_world_def def = plat_default_world(TILE);
    world = kit_new_world(&def);
    add_level();
    add_cast();
    run = (struct run){.all_coins = plat_find_tiles(world, level, COIN, NULL, 0), .hearts = HEARTS};
    camera = plat_default_camera((plat_vec){HOST_WIDTH, HOST_HEIGHT});
    camera.look_ahead.x = 0.3f;
    camera.room = plat_get_rect(world, level);
    camera.center = kit_center(plat_get_rect(world, hero.id));
}

/* ---- the crab ---- */

/* Height counts threefold, so that it climbs. */
static float gap_to(plat_rect box, plat_rect goal) {
    return kit_length((plat_vec){goal.x - box.x, 3 * (goal.y + goal.h - box.y - box.h)});
}

/* The most units a tick by which this input brings the crab nearer, to a place where it stands: not the sea. */
static float rate_input(plat_rect goal, float move, unsigned buttons) {
    plat_rect from = plat_get_rect(world, crab);
    plat_rect to;
    plat_body_state state;
    plat_get_body_state(world, crab, &state);
    float best = 0;
    for (int ticks = 1; ticks <= LONGEST_PLAN; ticks++) {
        bool stands = plat_predict(world, crab, &state, move, buttons, &to).grounded;
        float rate = (gap_to(from, goal) - gap_to(to, goal)) / (float)ticks;
        if (stands && ticks >= SHORTEST_PLAN && rate > best) best = rate;
    }
    return best;
}

static void steer_crab(void) {
    static const unsigned choices[] = {0, PLAT_BUTTON_JUMP, PLAT_BUTTON_JUMP | PLAT_BUTTON_DOWN};
    if (run.ticks % PLAN_EVERY != 0 || !plat_get_status(world, crab).grounded) return;
    bool hunts = run.place == COUNT(places) - 1 && run.safe_ticks == 0;
    plat_rect goal = hunts ? plat_get_rect(world, hero.id) : den;
    float best = 0.1f; /* for less, it stays */
    plat_set_input(world, crab, 0, 0);
    for (int move = -1; move <= 1; move++) {
        for (int i = 0; i < COUNT(choices); i++) {
            float rate = rate_input(goal, (float)move, choices[i]);
            if (choices[i]) rate /= 2; /* it would rather walk */
            if (rate <= best) continue;
            best = rate;
            plat_set_input(world, crab, (float)move, choices[i]);
        }
    }
}

/* ---- rules ---- */

static bool is_over(void) { return run.hearts == 0 || run.coins == run.all_coins; }

static bool hero_is_in(uint32_t layer) {
    plat_filter filter = plat_default_filter();
    filter.find = PLAT_FIND_SENSORS | PLAT_FIND_BODIES;
    filter.mask = layer;
    return plat_overlap_box(world, plat_get_rect(world, hero.id), &filter, NULL, 0) > 0;
}

static void swim(unsigned buttons) {
    bool swims = hero_is_in(LAYER_SEA);
    plat_set_force(world, hero.id, (plat_vec){0, swims && (buttons & PLAT_BUTTON_DOWN) ? DIVE_FORCE : 0});
    if (!swims) return;
    plat_character state = plat_get_character(world, hero.id);
    state.coyote = 3 * TICK; /* so jump always works */
    plat_set_character(world, hero.id, &state);
}

static void tip_see_saw(void) {
    const float degrees_per_unit = 0.2f; /* of the hero's distance from the pivot */
    const float ease = 0.025f;           /* share of the way to the balance in a tick */
    bool is_ridden = plat_get_status(world, hero.id).ground == plank;
    float arm = is_ridden ? kit_center(plat_get_rect(world, hero.id)).x - pivot.x : 0;
    float angle = plat_get_angle(world, plank);
    plat_turn_to(world, plank, pivot, angle + (arm * degrees_per_unit - angle) * ease);
}

static void pinch(void) {
    plat_vec at = kit_center(plat_get_rect(world, hero.id));
    float away = at.x < kit_center(plat_get_rect(world, crab)).x ? -1.0f : 1.0f;
    plat_launch(world, hero.id, (plat_vec){away * KNOCKBACK.x, KNOCKBACK.y});
    plat_character state = plat_get_character(world, hero.id);
    state.stun = STUN_TIME;
    plat_set_character(world, hero.id, &state);
    run.hearts--;
    run.safe_ticks = SAFE_TICKS;
    run.frozen = STOP_TICKS * TICK;
    kit_burst(at, (plat_vec){0, -50}, 220, 24, DANGER);
    host_beep(200, 60, 0.25f);
}

static void react(const plat_event *event) {
    kit_hero_react(world, &hero, event);
    if (event->body != hero.id) return;
    if (event->type == PLAT_EVENT_LEDGE) run.ledges++;
    if (event->type != PLAT_EVENT_ENTER || event->tag != COIN || is_over()) return;
    plat_set_tile(world, level, event->cell, 0);
    run.coins++;
    kit_burst(event->point, (plat_vec){0, -50}, 200, 24, GOLD);
    host_beep(990, 1480, 0.18f);
}

static void tick(unsigned buttons) {
    run.ticks++;
    swim(buttons);
    tip_see_saw();
    steer_crab();
    plat_step(world);
    int count;
    const plat_event *events = plat_get_events(world, &count);
    for (int i = 0; i < count; i++) react(&events[i]);
    if (run.safe_ticks > 0) run.safe_ticks--;
    else if (!is_over() && hero_is_in(LAYER_CRAB)) pinch();
    for (int i = 0; i < COUNT(places); i++)
        if (plat_get_rect(world, hero.id).x >= places[i].column * TILE) run.place = i;
}

static void update(float seconds) {
    if (host_pressed('r')) start();
    unsigned buttons = run.hearts > 0 ? kit_climbing_buttons() : 0;
    plat_set_input(world, hero.id, run.hearts > 0 ? kit_move() : 0, buttons);
    float lost = kit_clamp(run.frozen, 0, seconds);
    run.frozen -= lost;
    for (int due = plat_ticks_due(world, seconds - lost); due > 0; due--) tick(buttons);

    plat_vec velocity = plat_get_velocity(world, hero.id);
    velocity.x += plat_get_carry(world, hero.id).x;
    plat_camera_follow(&camera, kit_center(plat_get_draw_rect(world, hero.id)), velocity, seconds - lost);
    kit_hero_settle(world, &hero, seconds);
    host_outcome end = run.hearts > 0 ? HOST_WON : HOST_LOST;
    host_report(is_over() ? end : HOST_PLAYING, "at the %s: coins %d, hearts %d, ledge grabs %d",
                places[run.place].name, run.coins, run.hearts, run.ledges);
}

/* ---- drawing ---- */

static void draw_coin(uint32_t id, plat_rect cell) {
    if (id == COIN) kit_draw_coin(kit_center(cell), (float)run.ticks * TICK);
}

static void draw_wind(const struct wind *wind) {
    plat_rect area = in_units(wind->area);
    kit_draw_box(area, host_fade(ICE, 0.1f));
    uint32_t seed = 1;
    for (int i = 0; i < 20; i++) {
        int x = (int)(kit_random(&seed, 0, area.w) + wind->flow.x * TILE * TICK * (float)run.ticks) % (int)area.w;
        int up = (int)(kit_random(&seed, 0, area.h) - wind->flow.y * TILE * TICK * (float)run.ticks) % (int)area.h;
        plat_vec at = {area.x + (float)x, area.y + area.h - (float)up};
        host_line(at.x, at.y, at.x - 2 * wind->flow.x, at.y - 2 * wind->flow.y, 2, host_fade(ICE, 0.5f));
    }
}

/* Its ends are where the bounds of the turned plank say. */
static void draw_see_saw(void) {
    plat_rect box = plat_get_rect(world, plank);
    float drop = (plat_get_angle(world, plank) < 0 ? -1.0f : 1.0f) * (box.h / 2 - 4);
    plat_vec middle = kit_center(box);
    host_point stand[] = {{pivot.x, pivot.y}, {pivot.x + 18, 14 * TILE}, {pivot.x - 18, 14 * TILE}};
    host_polygon(stand, COUNT(stand), host_mix(WOOD, NIGHT, 0.55f));
    host_line(box.x + 4, middle.y - drop, box.x + box.w - 4, middle.y + drop, 8, WOOD);
}

static void draw(void) {
    plat_rect view = plat_camera_view(&camera);
    kit_draw_sky(view);
    for (int i = 0; i < COUNT(winds); i++) draw_wind(&winds[i]);
    draw_see_saw();
    kit_draw_enemy(plat_get_draw_rect(world, crab), (float)plat_get_character(world, crab).facing);
    bool blinks = run.safe_ticks % 10 >= 5;
    if (!blinks) kit_draw_hero(world, &hero);
    kit_draw_box(in_units(sea), host_fade(0x2f8fe0, 0.45f));
    kit_draw_tiles(world, level, view, draw_coin);
    kit_draw_particles();
    kit_draw_physics(world, view);

    kit_draw_hint(places[run.place].hint);
    host_rect(0, 0, HOST_WIDTH, 24, host_fade(NIGHT, 0.7f));
    for (int i = 0; i < HEARTS; i++) host_circle(24 + 24 * (float)i, 12, 8, i < run.hearts ? DANGER : DUSK);
    host_text(HOST_WIDTH / 2.0f, 4, HOST_ALIGN_CENTER, MIST, "R restarts");
    host_text(HOST_WIDTH - 16, 4, HOST_ALIGN_RIGHT, GOLD, "%d of %d coins", run.coins, run.all_coins);
    if (run.hearts == 0) kit_draw_banner("PINCHED", "R starts again", DANGER, 1);
    else if (is_over()) kit_draw_banner("EVERY COIN", "R starts again", GOLD, 1);
}

const host_game game = {"cove", start, update, draw};
