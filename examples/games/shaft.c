/* shaft: wall-jump up an endless shaft, ahead of the lava.
 *
 * It shows wall grip, a moving sensor, and how to be endless in constant memory: a ring of wall sections, of which the
 * lowest is rebuilt on top, and an origin that follows the player up. */
#include "kit/kit.h"

enum { TILE = 24, TAG_COIN = 1, TAG_LAVA };
enum { SECTIONS = 12, SECTION_HEIGHT = 6 * TILE, SHIFT_HEIGHT = 32 * SECTION_HEIGHT, MIDDLE = HOST_WIDTH / 2 };
enum { JOG = 12, LEAST_REACH = 4 * JOG, MOST_REACH = 7 * JOG };
enum { ZONE_METRES = 80, COIN_SCORE = 10 }; /* a metre is a tile */
#define LAVA_ACCEL 2.0f                     /* units/s^2, from rest */
#define LAVA_TOP_SPEED 100.0f               /* units/s */
#define LAVA_HURRY 5.0f                     /* units/s more for each unit that it is beyond its zone's leash */
#define WARNING_RANGE 160.0f
#define BANNER_TIME 2.0f /* seconds */

typedef struct zone {
    const char *name;
    host_color wall, back, lava;
    float leash; /* tiles; farther than this below the player, the lava hurries */
} zone;

/* The first leash leaves room to hold a wall until the grip runs out, to be pushed off, and to catch the other wall. */
static const zone zones[] = {{"THE FURNACE", 0x7d3b47, 0x24101c, 0xff4d33, 30},
                             {"AMBER MINES", 0x8a6436, 0x251a12, 0xffb02e, 15},
                             {"COLD SPRINGS", 0x40608f, 0x0e182e, 0x45a6ff, 8},
                             {"CRYSTAL VAULT", 0x684a9b, 0x1a1130, 0xc76bff, 5},
                             {"JADE HEIGHTS", 0x2f7c7a, 0x0a2126, 0x36ebc8, 5}};

typedef struct section {
    plat_id left, right, coin;
} section;

static plat_world *world;
static kit_hero hero;
static plat_camera camera;
static plat_id lava;
static section sections[SECTIONS];
static uint32_t shaft_number = 1;
static int best_score;

static struct run {
    uint32_t seed;
    int built, shifts; /* sections so far, and moves of the origin */
    int metres, coins, zone;
    float reach[2]; /* from the middle to the left and right wall of the top section */
    float time, banner;
    float shown_zone; /* eases after `zone`, to blend the colours */
    float chase;      /* seconds since the first move, which wakes the lava */
    bool burnt;
} run;

/* ---- rules ---- */

static int score(void) { return run.metres + COIN_SCORE * run.coins; }
static float section_top(int index) { return (float)(run.shifts * SHIFT_HEIGHT - (index + 1) * SECTION_HEIGHT); }

static float lava_gap(void) {
    plat_rect body = plat_get_rect(world, hero.id);
    return plat_get_rect(world, lava).y - (body.y + body.h);
}

/* A wall steps in or out by at most one jog, which the corner nudge gets a rising head round. */
static float wander(float *reach) {
    int jogs = (int)kit_random(&run.seed, 0, 3) - 1;
    return *reach = kit_clamp(*reach + (float)(jogs * JOG), LEAST_REACH, MOST_REACH);
}

static void build_section(void) {
    section *slot = &sections[run.built % SECTIONS];
    const plat_id old[] = {slot->left, slot->right, slot->coin};
    for (int i = 0; i < COUNT(old); i++)
        if (plat_exists(world, old[i])) plat_remove(world, old[i]);

    float top = section_top(run.built++);
    float left = MIDDLE - wander(&run.reach[0]), right = MIDDLE + wander(&run.reach[1]);
    slot->left = plat_add_box(world, (plat_rect){0, top, left, SECTION_HEIGHT}, NULL);
    slot->right = plat_add_box(world, (plat_rect){right, top, HOST_WIDTH - right, SECTION_HEIGHT}, NULL);

    plat_surface coin = plat_default_surface(PLAT_SENSOR);
    coin.tag = TAG_COIN;
    plat_vec at = {kit_random(&run.seed, left + TILE, right - TILE), top + 2 * TILE};
    slot->coin = plat_add_circle(world, at, 10, &coin);
}

static plat_id add_climber(void) {
    plat_tuning tuning = plat_preset(world, PLAT_STYLE_NINJA);
    tuning.wall_slide_speed = 3; /* with the gain, a whole grip slips two tiles: less than one jump rises */
    tuning.wall_slide_gain = 18;
    tuning.wall_jump_speed = 640;
    tuning.wall_jump_angle = 56;
    tuning.chain_angle = 60;
    tuning.air_decay = 200;
    tuning.corner_nudge = JOG;
    return plat_add_character(world, (plat_rect){MIDDLE - 9, -TILE, 18, TILE}, NULL, &tuning);
}

static void start(void) {
    plat_world_def def = plat_default_world(TILE);
    def.gravity = 1300;
    def.max_shapes = 3 * SECTIONS + 2; /* with the floor and the lava: all that it will ever need */
    world = kit_new_world(&def);
    run = (struct run){.seed = shaft_number * 2654435761u, .reach = {MOST_REACH, MOST_REACH}, .banner = BANNER_TIME};
    for (int i = 0; i < SECTIONS; i++) sections[i] = (section){0};
    while (run.built < SECTIONS) build_section();
    plat_add_box(world, (plat_rect){0, 0, HOST_WIDTH, HOST_HEIGHT}, NULL);

    plat_surface molten = plat_default_surface(PLAT_SENSOR);
    molten.tag = TAG_LAVA;
    lava = plat_add_box(world, (plat_rect){0, 5 * TILE, HOST_WIDTH, HOST_HEIGHT}, &molten);
    hero = (kit_hero){.id = add_climber()};
    camera = plat_default_camera((plat_vec){HOST_WIDTH, HOST_HEIGHT});
    camera.center = (plat_vec){MIDDLE, -TILE};
}

static void raise_lava(void) {
    if (run.chase == 0 && kit_move() == 0 && kit_buttons() == 0) return;
    run.chase += TICK;
    float speed = kit_clamp(LAVA_ACCEL * run.chase, 0, LAVA_TOP_SPEED);
    speed += LAVA_HURRY * kit_clamp(lava_gap() - zones[run.zone].leash * TILE, 0, HOST_HEIGHT);
    plat_set_velocity(world, lava, (plat_vec){0, -speed});
}

static void react(const plat_event *event) {
    kit_hero_react(world, &hero, event);
    if (event->type != PLAT_EVENT_ENTER) return;
    if (event->tag == TAG_COIN) {
        run.coins++;
        kit_burst(kit_center(plat_get_rect(world, event->other)), (plat_vec){0, -30}, 200, 20, GOLD);
        host_beep(990, 1480, 0.15f);
        plat_remove(world, event->other);
    } else if (event->tag == TAG_LAVA) {
        run.burnt = true;
        kit_burst(kit_center(plat_get_rect(world, hero.id)), (plat_vec){0, -220}, 240, 70, zones[run.zone].lava);
        host_beep(240, 40, 0.8f);
    }
}

static void follow_climb(void) {
    plat_rect body = plat_get_rect(world, hero.id);
    int metres = run.shifts * (SHIFT_HEIGHT / TILE) - (int)((body.y + body.h) / TILE);
    if (metres > run.metres) run.metres = metres;
    if (score() > best_score) best_score = score();
    if (run.zone + 1 < COUNT(zones) && run.metres >= (run.zone + 1) * ZONE_METRES) {
        run.zone++;
        run.banner = BANNER_TIME;
    }
    if (body.y - section_top(run.built - 1) < HOST_HEIGHT) build_section();
    if (body.y < -SHIFT_HEIGHT) { /* floats are finest near 0, so stay there */
        plat_vec origin = {0, -SHIFT_HEIGHT};
        plat_shift_origin(world, origin);
        kit_shift_particles(origin);
        camera.center.y -= origin.y;
        run.shifts++;
    }
}

static void tick(void) {
    run.time += TICK;
    raise_lava();
    plat_step(world);
    int count;
    const plat_event *events = plat_get_events(world, &count);
    for (int i = 0; i < count; i++) react(&events[i]);
    follow_climb();
}

static float danger(void) { return run.burnt ? 0 : kit_clamp(1 - lava_gap() / WARNING_RANGE, 0, 1); }

static void update(float seconds) {
    if (host_pressed('n')) shaft_number++;
    if (host_pressed('n') || host_pressed('r')) start();
    plat_set_input(world, hero.id, kit_move(), kit_buttons());
    for (int due = run.burnt ? 0 : plat_ticks_due(world, seconds); due > 0 && !run.burnt; due--) tick();

    plat_vec target = {MIDDLE, plat_get_draw_rect(world, hero.id).y};
    plat_camera_follow(&camera, target, (plat_vec){0, 0}, seconds);
    kit_hero_settle(world, &hero, seconds);
    run.banner -= seconds;
    run.shown_zone = kit_clamp(run.shown_zone + seconds, 0, (float)run.zone);
    host_hum(45 + 50 * danger(), danger());

    host_outcome outcome = run.zone == COUNT(zones) - 1 ? HOST_WON : run.burnt ? HOST_LOST : HOST_PLAYING;
    host_report(outcome, "%s at %d m in zone %d of %d, with %d coins", run.burnt ? "burnt" : "alive", run.metres,
                run.zone + 1, COUNT(zones), run.coins);
}

/* ---- drawing ---- */

static zone blended_zone(void) {
    const zone *from = &zones[(int)run.shown_zone], *to = &zones[run.zone];
    float share = run.shown_zone - (float)(int)run.shown_zone;
    return (zone){to->name, host_mix(from->wall, to->wall, share), host_mix(from->back, to->back, share),
                  host_mix(from->lava, to->lava, share), to->leash};
}

/* Bricks that darken away from the shaft. */
static void draw_wall(plat_rect wall, const zone *look) {
    kit_draw_box(wall, host_mix(look->wall, look->back, 0.82f));
    for (int row = 0; row < (int)wall.h / TILE; row++) {
        for (int x = (row % 2 - 1) * TILE; x < HOST_WIDTH; x += 2 * TILE) {
            float left = kit_clamp((float)x + 1, wall.x, wall.x + wall.w);
            float right = kit_clamp((float)x + 2 * TILE - 1, wall.x, wall.x + wall.w);
            float away = kit_length((plat_vec){(float)(x + TILE - MIDDLE), 0}) / MIDDLE;
            host_color color = host_mix(look->wall, look->back, kit_clamp(1.2f * away - 0.3f, 0, 0.75f));
            host_rect(left, wall.y + (float)(row * TILE) + 1, right - left, TILE - 2, color);
        }
    }
    if (wall.w < HOST_WIDTH)
        host_rect(wall.x > 0 ? wall.x : wall.w - 3, wall.y, 3, wall.h, host_mix(look->wall, PAPER, 0.3f));
}

static void draw_lava(const zone *look) {
    enum { RIPPLES = 65, GLOW = 70 };
    plat_rect pool = plat_get_draw_rect(world, lava);
    host_gradient(0, pool.y - GLOW, HOST_WIDTH, GLOW + 4, host_fade(look->lava, 0), host_fade(look->lava, 0.4f));
    host_point surface[RIPPLES + 2] = {[RIPPLES] = {HOST_WIDTH, pool.y + 9}, {0, pool.y + 9}};
    for (int i = 0; i < RIPPLES; i++) {
        float x = (float)i * HOST_WIDTH / (RIPPLES - 1);
        surface[i] = (host_point){x, pool.y + 2 * kit_wave(x / 90 + run.time / 2) + 1.5f * kit_wave(x / 53 - run.time)};
    }
    host_color crust = host_mix(look->lava, PAPER, 0.4f);
    host_polygon(surface, COUNT(surface), crust);
    host_gradient(0, pool.y + 8, HOST_WIDTH, pool.h, look->lava, look->back);
}

/* On the wall, beside the player. It drains as the grip wears, and a spent one is an empty red frame. */
static void draw_grip_bar(void) {
    enum { WIDTH = 8, RIM = 2, GAP = 6, OVERHANG = 8 };
    plat_status status = plat_get_status(world, hero.id);
    if (status.grip_phase == PLAT_GRIP_READY) return;
    bool spent = status.grip_phase != PLAT_GRIP_HOLDING;
    bool on_left = status.grip_side < 0;
    plat_rect body = plat_get_draw_rect(world, hero.id);
    plat_rect bar = {on_left ? body.x - GAP - WIDTH : body.x + body.w + GAP, body.y - OVERHANG, WIDTH,
                     body.h + 2 * OVERHANG};
    float filled = bar.h * status.grip;
    host_rect(bar.x - RIM, bar.y - RIM, bar.w + 2 * RIM, bar.h + 2 * RIM, spent ? DANGER : MIST);
    kit_draw_box(bar, NIGHT);
    host_rect(bar.x, bar.y + bar.h - filled, bar.w, filled, host_mix(GOLD, GRASS, status.grip));

    float x = on_left ? bar.x - GAP : bar.x + bar.w + GAP;
    float y = bar.y + (bar.h - HOST_LINE_HEIGHT) / 2;
    int align = on_left ? HOST_ALIGN_RIGHT : HOST_ALIGN_LEFT;
    if (spent) host_text(x, y, align, DANGER, "no grip");
    else host_text(x, y, align, PAPER, "grip %.1f s", status.grip * plat_get_tuning(world, hero.id).grip_time);
}

static void draw_vignette(float strength) {
    enum { DEPTH = 96, BAND = 2 };
    host_color edge = host_fade(0xff1020, 0.55f * strength);
    if (strength <= 0) return;
    host_gradient(0, 0, HOST_WIDTH, DEPTH / 2.0f, edge, host_fade(edge, 0));
    host_gradient(0, HOST_HEIGHT - DEPTH, HOST_WIDTH, DEPTH, host_fade(edge, 0), edge);
    for (int x = 0; x < DEPTH; x += BAND) {
        host_color band = host_fade(edge, 1 - (float)x / DEPTH);
        host_rect((float)x, 0, BAND, HOST_HEIGHT, band);
        host_rect((float)(HOST_WIDTH - BAND - x), 0, BAND, HOST_HEIGHT, band);
    }
}

static void draw_panel(const zone *look) {
    kit_draw_hint("Arrows steer   Space jumps off walls   R restarts   N new shaft");
    host_text(16, 8, HOST_BIG, PAPER, "%d m", run.metres);
    host_text(16, 39, HOST_ALIGN_LEFT, GOLD, "coins %d", run.coins);
    host_text(HOST_WIDTH - 16, 8, HOST_ALIGN_RIGHT | HOST_BIG, PAPER, "score %d", score());
    host_text(HOST_WIDTH - 16, 39, HOST_ALIGN_RIGHT, MIST, "best %d", best_score);
    if (!run.burnt) host_text(16, HOST_HEIGHT - 48, HOST_ALIGN_LEFT, PAPER, "lava %.0f m below", lava_gap() / TILE);
    if (run.burnt) kit_draw_banner("BURNT", "R tries this shaft again, N digs a new one", DANGER, 1);
    else
        kit_draw_banner(look->name, run.zone ? "Keep climbing" : "The lava rises once you move", look->lava,
                        run.banner);
}

static void draw(void) {
    zone look = blended_zone();
    plat_rect view = plat_camera_view(&camera);
    host_gradient(0, 0, HOST_WIDTH, HOST_HEIGHT, look.back, host_mix(look.back, look.wall, 0.2f));
    host_view(view.x, view.y);
    for (const section *s = sections; s < sections + SECTIONS; s++) {
        draw_wall(plat_get_rect(world, s->left), &look);
        draw_wall(plat_get_rect(world, s->right), &look);
        if (plat_exists(world, s->coin)) kit_draw_coin(kit_center(plat_get_rect(world, s->coin)), run.time);
    }
    draw_wall((plat_rect){0, section_top(-1), HOST_WIDTH, HOST_HEIGHT}, &look); /* the floor */
    if (!run.burnt) {
        kit_draw_hero(world, &hero);
        draw_grip_bar();
    }
    draw_lava(&look);
    kit_draw_particles();
    kit_draw_physics(world, view);
    host_view(0, 0);
    draw_vignette(danger());
    draw_panel(&look);
}

const host_game game = {"shaft", start, update, draw};
