/* lab: the playground's own game. The page changes its tuning and its level through the lab_* calls. */
#include "arc.h"
#include "examples/games/kit/kit.h"
#include "examples/host/common/backend.h"
#include "examples/tuning/fields.h"
#include "route.h"

enum { PANEL_HEIGHT = 40 };
#define BANNER_TIME 2.0f /* seconds */

static stage_plan plan;  /* what is being played */
static stage_plan draft; /* what the page would like to play next */
static stage live;
static kit_hero hero;
static plat_camera camera;
static float last_rise; /* of the last jump that ended */

/* One go at the level. */
static struct go {
    int ticks;
    int goal_ticks; /* when the goal was first touched; 0 before that */
    bool hurt;
    float banner;     /* seconds left */
    bool jumping;     /* since a jump from the ground, a ladder or a ledge, and until it reaches one */
    float from, rise; /* the y of the feet at take-off, and the most that they have risen since */
} go;

/* ---- rules ---- */

/* A new world, not a respawn, so that a route starts exactly as it did in the search. */
static void restart(void) {
    stage_build(&live, &plan);
    hero = (kit_hero){.id = live.player};
    go = (struct go){0};
    route_stop();
    kit_clear_particles();
    camera = plat_default_camera((plat_vec){HOST_WIDTH, HOST_HEIGHT});
    camera.room = plat_get_rect(live.world, live.level);
    camera.room.y -= PANEL_HEIGHT; /* so that the panel hides none of the level */
    camera.room.h += PANEL_HEIGHT;
    camera.center = stage_feet(&live);
    plat_camera_follow(&camera, camera.center, (plat_vec){0, 0}, 0);
    arc_follow(&live, false);
}

static void start(void) {
    plat_world_def def = plat_default_world(STAGE_TILE);
    plan = (stage_plan){def.gravity, plat_preset(kit_new_world(&def), PLAT_STYLE_CLASSIC), "@\n#"};
    arc_use_plan(&plan);
    restart();
}

static void touch(int tag) {
    if (tag == STAGE_HAZARD) go.hurt = true;
    if (tag != STAGE_GOAL || go.goal_ticks > 0) return;
    go.goal_ticks = go.ticks;
    go.banner = BANNER_TIME;
    kit_burst(stage_feet(&live), (plat_vec){0, -90}, 160, 40, GOLD);
    host_beep(660, 1320, 0.3f);
}

static void end_jump(void) {
    if (go.jumping) last_rise = go.rise;
    go.jumping = false;
}

static void react(const plat_event *event, float feet_before) {
    kit_hero_react(live.world, &hero, event);
    switch (event->type) {
    case PLAT_EVENT_JUMP:
        go.jumping = true;
        go.from = feet_before;
        go.rise = 0;
        break;
    case PLAT_EVENT_LAND:
    case PLAT_EVENT_LEDGE:
        end_jump();
        arc_forget(); /* a buffered jump may leave again before the frame ends */
        break;
    case PLAT_EVENT_AIR_JUMP:
    case PLAT_EVENT_WALL_JUMP: arc_forget(); break;
    case PLAT_EVENT_ENTER: touch(event->tag); break;
    default: break;
    }
}

static void tick(void) {
    if (route_is_playing()) route_steer(&live);
    float feet_before = stage_feet(&live).y;
    plat_step(live.world);
    go.ticks++;
    int count;
    const plat_event *events = plat_get_events(live.world, &count);
    for (int i = 0; i < count; i++) react(&events[i], feet_before);
    if (plat_get_character(live.world, live.player).mode == PLAT_MODE_LADDER) end_jump();
    float rise = go.from - stage_feet(&live).y;
    if (rise > go.rise) go.rise = rise;
}

/* A key that was already held when a route began does not end it. */
static void read_keys(void) {
    static bool was_steering;
    bool steering = kit_move() != 0 || kit_climbing_buttons() != 0;
    if (steering && !was_steering) route_stop();
    was_steering = steering;
    if (!route_is_playing()) plat_set_input(live.world, live.player, kit_move(), kit_climbing_buttons());
}

static void update(float seconds) {
    if (host_pressed('r')) restart();
    read_keys();
    for (int due = plat_ticks_due(live.world, seconds); due > 0 && !go.hurt; due--) tick();
    if (go.hurt) host_beep(240, 40, 0.3f);
    bool lost = stage_fell_out(&live) && !route_is_playing(); /* a route may dive deep, and come back by air jumps */
    if (go.hurt || lost) restart();

    bool in_free_flight = plat_get_character(live.world, live.player).mode == PLAT_MODE_AIR;
    arc_follow(&live, go.jumping && in_free_flight);
    plat_camera_follow(&camera, kit_center(plat_get_draw_rect(live.world, live.player)), (plat_vec){0, 0}, seconds);
    kit_hero_settle(live.world, &hero, seconds);
    go.banner -= seconds;
}

/* ---- what the page calls. It starts a draft, changes that, and has the lab adopt it. ---- */

BACKEND_EXPORT void lab_start_draft(void) { draft = plan; }
BACKEND_EXPORT void lab_draft_preset(plat_style style) {
    draft.tuning = plat_preset(live.world, style);
    draft.gravity = plat_default_world(STAGE_TILE).gravity;
}
BACKEND_EXPORT float lab_draft_get(int field) { return tuning_get(&draft.tuning, &tuning_fields[field]); }
BACKEND_EXPORT void lab_draft_set(int field, float value) { tuning_set(&draft.tuning, &tuning_fields[field], value); }
BACKEND_EXPORT float lab_draft_get_gravity(void) { return draft.gravity; }
BACKEND_EXPORT void lab_draft_set_gravity(float value) { draft.gravity = value; }
BACKEND_EXPORT char *lab_draft_text(void) { return draft.text; }
BACKEND_EXPORT int lab_text_bytes(void) { return STAGE_TEXT_BYTES; }

/* A new level restarts the game, and a new tuning alone does not. If false, nothing has changed: see lab_error. */
BACKEND_EXPORT bool lab_adopt_draft(bool new_level) {
    if (!arc_use_plan(&draft)) return false;
    plan = draft;
    route_stop();
    plat_set_gravity(live.world, plan.gravity);
    plat_set_tuning(live.world, live.player, &plan.tuning);
    if (new_level) restart();
    return true;
}

BACKEND_EXPORT const char *lab_error(void) { return stage_error(); }
BACKEND_EXPORT const stage_plan *lab_plan(void) { return &plan; }
BACKEND_EXPORT size_t lab_plan_bytes(void) { return sizeof plan; }

BACKEND_EXPORT void lab_play_route(void) {
    restart();
    route_rewind();
}

BACKEND_EXPORT float lab_full_height(void) { return arc_full_height(); }
BACKEND_EXPORT float lab_height_here(void) { return arc_height_here(); }
BACKEND_EXPORT float lab_last_rise(void) { return last_rise; }
BACKEND_EXPORT float lab_goal_seconds(void) { return (float)go.goal_ticks * TICK; }

/* One word for what the player is doing. */
BACKEND_EXPORT const char *lab_pose(void) {
    static const char *const modes[] = {"ground", "air",    "wall",   "push-off", "slide",
                                        "dash",   "ladder", "custom", "ledge",    "mantle"};
    plat_character character = plat_get_character(live.world, live.player);
    return character.crouching ? "crouch" : modes[character.mode];
}

/* ---- drawing ---- */

static void draw_hazard(plat_rect cell) {
    float half = cell.w / 2, bottom = cell.y + cell.h;
    for (int i = 0; i < 2; i++) {
        float left = cell.x + (float)i * half;
        host_point spike[] = {{left, bottom}, {left + half / 2, cell.y}, {left + half, bottom}};
        host_polygon(spike, COUNT(spike), DANGER);
    }
}

/* A marker with no meaning here shows as its character, so that it is not taken for a hole. */
static void draw_marker(uint32_t marker, plat_rect cell) {
    if (marker == STAGE_HAZARD) {
        draw_hazard(cell);
    } else if (marker == STAGE_GOAL) {
        kit_draw_flag(cell, (float)go.ticks * TICK);
    } else {
        kit_draw_box(cell, host_fade(VIOLET, 0.2f));
        host_text(cell.x + cell.w / 2, cell.y - 1, HOST_ALIGN_CENTER, VIOLET, "%c", (int)marker);
    }
}

static void draw_timer(float x, const char *name, float left, float full, host_color color) {
    host_text(x, 6, HOST_ALIGN_LEFT, full > 0 ? PAPER : STONE, full > 0 ? "%s %.2f s" : "%s off", name, left);
    kit_draw_meter((plat_rect){x, 25, 112, 5}, full > 0 ? left / full : 0, color);
}

static void draw_panel(void) {
    plat_character character = plat_get_character(live.world, live.player);
    plat_status status = plat_get_status(live.world, live.player);
    host_view(0, 0);
    host_rect(0, 0, HOST_WIDTH, PANEL_HEIGHT, NIGHT);
    draw_timer(16, "coyote", character.coyote, plan.tuning.coyote_time, GOLD);
    draw_timer(152, "buffer", character.buffer, plan.tuning.buffer_time, ICE);
    draw_timer(288, "grip", status.grip * plan.tuning.grip_time, plan.tuning.grip_time, GRASS);
    float speed = kit_length(plat_get_velocity(live.world, live.player));
    host_text(440, 12, HOST_ALIGN_LEFT, MIST, "%s", lab_pose());
    host_text(HOST_WIDTH - 16, 12, HOST_ALIGN_RIGHT, MIST, "%.0f units/s", speed);
}

static void draw(void) {
    plat_rect view = plat_camera_view(&camera);
    kit_draw_sky(view);
    kit_draw_tiles(live.world, live.level, view, draw_marker);
    if (!route_is_playing()) arc_draw();
    kit_draw_hero(live.world, &hero);
    kit_draw_particles();
    kit_draw_physics(live.world, view);
    draw_panel();
    if (route_is_playing()) kit_draw_hint("reach is playing. Move or jump to take over.");
    kit_draw_banner("GOAL", "R goes back to the start", GOLD, go.banner);
}

const host_game game = {"lab", start, update, draw};
