/* hills: run, slide and fly over freeform ground to the flag.
 *
 * It shows PLAT_STYLE_MOMENTUM: gravity along slopes, friction, slides, ramps and wall jumps. The red lines under the
 * hero are plat.h's ground casts, and the gold one is the ground's normal. */
#include "kit/kit.h"

enum { TILE = 24, TAG_FLAG = 1, BEDROCK = 1300, COURSE_LENGTH = 4700 };
enum { MOST_KNOTS = 8, CURVE_STEPS = 12, MOST_POINTS = (MOST_KNOTS - 1) * CURVE_STEPS + 3 };
#define METER_SPEED 1200.0f /* units/s that fill the speed meter */

typedef struct material {
    const char *name;
    float friction;
    host_color color;
} material;

enum { ON_GRASS, ON_ROUGH, ON_ICE };
static const material materials[] = {{"grass", 1, GRASS}, {"rough", 2, WOOD}, {"ice", 0.08f, ICE}};

/* The ground passes through each knot at that knot's slope. */
typedef struct knot {
    float x, y, slope;
} knot;

typedef struct hill {
    int material;
    knot knots[MOST_KNOTS];
} hill;

static const hill hills[] = {
    {ON_GRASS, {{0, 400, 0}, {220, 400, 0}, {420, 350, 0}, {660, 430, 0}, {860, 380, 0}, {1000, 400, 0}}},
    {ON_ROUGH, {{1000, 400, 0}, {1180, 330, -0.3f}, {1420, 240, 0}, {1500, 240, 0}}},
    {ON_ICE, {{1500, 240, 0}, {1800, 400, 0.75f}, {2240, 640, 0}, {2420, 570, -0.8f}}},
    {ON_ROUGH, {{2420, 760, 0}, {2560, 760, 0}, {2760, 650, 0}}},
    {ON_GRASS, {{2760, 650, 0}, {3050, 740, 0.45f}, {3400, 840, 0}, {3640, 790, 0}, {3860, 820, 0}, {4200, 820, 0}}},
    {ON_GRASS, {{4200, 560, 0}, {4360, 560, 0}, {4520, 530, 0}, {COURSE_LENGTH, 530, 0}}},
};
static const plat_rect pillar = {4056, 520, 48, 240}, flag = {4560, 482, TILE, 2 * TILE};

static const struct sign {
    plat_vec at;
    const char *text;
} signs[] = {{{1160, 260}, "rough ground grips"},
             {{1560, 170}, "ice: hold Down to slide"},
             {{2300, 510}, "fly, or jump, off the ramp"},
             {{3930, 720}, "jump from wall to wall"}};

static plat_world *world;
static kit_hero hero;
static plat_camera camera;

static struct run {
    float time, top_speed;
    int wall_jumps;
    bool finished;
} run;

/* ---- the ground ---- */

/* A cubic from a to b, with their slopes at its ends. */
static plat_vec curve(knot a, knot b, float t) {
    float width = b.x - a.x, rest = 1 - t;
    float y = a.y + (b.y - a.y) * t * t * (3 - 2 * t) + width * t * rest * (a.slope * rest - b.slope * t);
    return (plat_vec){a.x + width * t, y};
}

/* The surface from left to right, then two corners on the bedrock. Returns how many points that is. */
static int outline(const hill *ground, plat_vec points[MOST_POINTS]) {
    int count = 0;
    const knot *at = ground->knots;
    for (; at + 1 < ground->knots + MOST_KNOTS && at[1].x > at->x; at++)
        for (int step = 0; step < CURVE_STEPS; step++) points[count++] = curve(at[0], at[1], (float)step / CURVE_STEPS);
    points[count++] = (plat_vec){at->x, at->y};
    points[count++] = (plat_vec){at->x, BEDROCK};
    points[count++] = (plat_vec){ground->knots[0].x, BEDROCK};
    return count;
}

static void build_course(void) {
    for (const hill *ground = hills; ground < hills + COUNT(hills); ground++) {
        plat_vec points[MOST_POINTS];
        plat_surface surface = plat_default_surface(PLAT_SOLID);
        surface.friction = materials[ground->material].friction;
        surface.tag = ground->material;
        plat_add_polygon(world, points, outline(ground, points), &surface);
    }
    plat_add_box(world, pillar, NULL);

    plat_surface border = plat_default_surface(PLAT_SOLID), goal = plat_default_surface(PLAT_SENSOR);
    border.no_grip = true;
    plat_add_box(world, (plat_rect){-TILE, 0, TILE, BEDROCK}, &border);
    plat_add_box(world, (plat_rect){COURSE_LENGTH, 0, TILE, BEDROCK}, &border);
    goal.tag = TAG_FLAG;
    plat_add_box(world, flag, &goal);
}

/* ---- rules ---- */

static float speed(void) { return kit_length(plat_get_velocity(world, hero.id)); }

static void start(void) {
    plat_world_def def = plat_default_world(TILE);
    def.gravity = 1400;
    world = kit_new_world(&def);
    build_course();
    plat_tuning tuning = plat_preset(world, PLAT_STYLE_MOMENTUM);
    hero = (kit_hero){.id = plat_add_character(world, (plat_rect){120, 376, 18, TILE}, NULL, &tuning)};
    run = (struct run){0};

    camera = plat_default_camera((plat_vec){HOST_WIDTH, HOST_HEIGHT});
    camera.room = (plat_rect){0, 0, COURSE_LENGTH, BEDROCK};
    camera.look_ahead = (plat_vec){0.35f, 0.1f};
    camera.center = (plat_vec){HOST_WIDTH / 2.0f, 370};
}

static void react(const plat_event *event) {
    kit_hero_react(world, &hero, event);
    if (event->type == PLAT_EVENT_WALL_JUMP) run.wall_jumps++;
    if (event->type == PLAT_EVENT_ENTER && event->tag == TAG_FLAG && !run.finished) {
        run.finished = true;
        kit_burst(kit_center(flag), (plat_vec){0, -120}, 260, 60, GOLD);
        host_beep(660, 1320, 0.5f);
    }
}

static void tick(void) {
    plat_step(world);
    int count;
    const plat_event *events = plat_get_events(world, &count);
    for (int i = 0; i < count; i++) react(&events[i]);
    if (plat_get_character(world, hero.id).mode == PLAT_MODE_SLIDE) {
        host_color spray = materials[plat_get_status(world, hero.id).ground_tag].color;
        kit_burst(plat_get_footing(world, hero.id).point, (plat_vec){0, -70}, 50, 1, spray);
    }
    if (run.finished) return;
    run.time += TICK;
    if (speed() > run.top_speed) run.top_speed = speed();
}

static void update(float seconds) {
    if (host_pressed('r')) start();
    plat_set_input(world, hero.id, kit_move(), kit_buttons());
    for (int due = plat_ticks_due(world, seconds); due > 0; due--) tick();
    plat_vec target = kit_center(plat_get_draw_rect(world, hero.id));
    plat_camera_follow(&camera, (plat_vec){target.x, target.y - TILE}, plat_get_velocity(world, hero.id), seconds);
    kit_hero_settle(world, &hero, seconds);
    host_report(run.finished ? HOST_WON : HOST_PLAYING, "%s, with a top speed of %.0f and %d wall jumps",
                run.finished ? "reached the flag" : "on the way", run.top_speed, run.wall_jumps);
}

/* ---- drawing ---- */

static void draw_hill(const hill *ground) {
    enum { TURF = 6 };
    plat_vec points[MOST_POINTS];
    host_point layer[MOST_POINTS];
    int count = outline(ground, points);
    const struct {
        float depth;
        host_color color;
    } strata[] = {{1, STONE}, {44, host_mix(STONE, NIGHT, 0.2f)}, {110, host_mix(STONE, NIGHT, 0.4f)}};
    for (int band = 0; band < COUNT(strata); band++) {
        for (int i = 0; i < count; i++) layer[i] = (host_point){points[i].x, points[i].y + strata[band].depth};
        host_polygon(layer, count, strata[band].color);
    }
    for (int i = 0; i + 3 < count; i++) {
        plat_vec a = points[i], b = points[i + 1];
        host_line(a.x, a.y + TURF / 2.0f, b.x, b.y + TURF / 2.0f, TURF, materials[ground->material].color);
        if (ground->material == ON_ROUGH) host_circle(a.x + 3, a.y + 11 + (float)(i * 7 % 3 * 3), 2, WOOD);
    }
}

static void draw_cast(plat_vec from, plat_vec to, plat_line line, void *user) {
    if (line == PLAT_LINE_CAST || line == PLAT_LINE_NORMAL) kit_draw_physics_line(from, to, line, user);
}

/* The physics is up to a tick ahead of the blended picture, so its lines are moved back onto the hero. */
static void draw_casts(plat_rect view) {
    plat_rect now = plat_get_rect(world, hero.id), drawn = plat_get_draw_rect(world, hero.id);
    host_view(view.x + now.x - drawn.x, view.y + now.y - drawn.y);
    plat_debug_draw(world, view, draw_cast, NULL);
    host_view(view.x, view.y);
}

static void draw_panel(void) {
    plat_status status = plat_get_status(world, hero.id);
    const material *under = &materials[status.ground_tag];
    kit_draw_hint("Arrows run   Space jumps   Down slides   R restarts");
    host_rect(0, 0, HOST_WIDTH, 24, host_fade(NIGHT, 0.7f));
    host_text(16, 4, HOST_ALIGN_LEFT, PAPER, "speed %.0f", speed());
    kit_draw_meter((plat_rect){104, 8, 160, 8}, speed() / METER_SPEED, host_mix(GOLD, DANGER, speed() / METER_SPEED));
    if (status.grounded)
        host_text(296, 4, HOST_ALIGN_LEFT, under->color, "%s, friction %.2f", under->name, under->friction);
    host_text(HOST_WIDTH - 16, 4, HOST_ALIGN_RIGHT, PAPER, "%.1f s", run.time);
    if (run.finished) kit_draw_banner("FINISHED", "R runs it again", GOLD, 1);
}

static void draw(void) {
    plat_rect view = plat_camera_view(&camera);
    kit_draw_sky(view);
    for (int i = 0; i < COUNT(hills); i++) draw_hill(&hills[i]);
    kit_draw_ledge(pillar, GRASS);
    kit_draw_flag(flag, run.time);
    for (int i = 0; i < COUNT(signs); i++)
        host_text(signs[i].at.x, signs[i].at.y, HOST_ALIGN_CENTER, MIST, "%s", signs[i].text);
    kit_draw_particles();
    kit_draw_hero(world, &hero);
    draw_casts(view);
    kit_draw_physics(world, view);
    draw_panel();
}

const host_game game = {"hills", start, update, draw};
