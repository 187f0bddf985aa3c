/* lab: the playground's own game. The page changes its tuning and its level through the lab_* calls. */
#include "examples/games/kit/kit.h"
#include "examples/host/common/backend.h"
#include "examples/tuning/fields.h"

enum { TILE = 16, LEVEL_SIZE = 1 << 15, ERROR_SIZE = 256, SPARE_BYTES = 1 << 20, PANEL_HEIGHT = 40 };
enum { ARC_TICKS = 240, ARC_DOT_TICKS = 2 };
#define FALL_DEPTH 64.0f /* units below the level at which the player is brought back */

typedef struct stage {
    plat_world *world;
    plat_id level, player;
} stage;

static stage live, preview; /* the second is a copy in which a jump is tried out, to draw its arc */
static kit_hero hero;
static plat_camera camera;
static plat_tuning tuning;
static float gravity;
static char level_text[LEVEL_SIZE], new_text[LEVEL_SIZE], error[ERROR_SIZE];

static struct {
    plat_vec points[ARC_TICKS], peak;
    int count;
    float height;
} arc;

static struct {
    bool flying;
    float from, rise; /* the y of the feet at take-off, and the most that they have risen since */
    float last_rise;
} jump;

/* ---- the stage ---- */

static void copy_text(char *to, const char *from, int size) {
    int i = 0;
    for (; i < size - 1 && from[i]; i++) to[i] = from[i];
    to[i] = '\0';
}

static void keep_error(const char *message, void *user) {
    (void)user;
    copy_text(error, message, ERROR_SIZE);
}

static plat_world_def world_def(void) {
    plat_world_def def = plat_default_world(TILE);
    def.on_error = keep_error;
    return def;
}

static plat_vec start_corner(const stage *on) {
    plat_rect cell = plat_find_marker(on->world, on->level, '@');
    return (plat_vec){cell.x + 2, cell.y};
}

static bool build(stage *on, plat_world *world, const char *text) {
    *on = (stage){.world = world, .level = plat_add_text(world, text)};
    if (!on->level || plat_find_marker(world, on->level, '@').w == 0) return false;
    plat_vec corner = start_corner(on);
    on->player = plat_add_character(world, (plat_rect){corner.x, corner.y, 12, TILE}, NULL, &tuning);
    return on->player && plat_set_gravity(world, gravity);
}

static bool build_preview(const char *text) {
    static char memory[SPARE_BYTES];
    plat_world_def def = world_def();
    return build(&preview, plat_create_in(&def, memory, sizeof memory), text);
}

static float feet(const stage *on) {
    plat_rect body = plat_get_rect(on->world, on->player);
    return body.y + body.h;
}

/* Plays a held jump from where the player stands, in the way that it faces, until that lands. */
static void trace_arc(void) {
    plat_body_state state;
    plat_get_body_state(live.world, live.player, &state);
    plat_set_body_state(preview.world, preview.player, &state);
    float facing = (float)plat_get_character(live.world, live.player).facing, from = feet(&preview);
    plat_set_input(preview.world, preview.player, facing, 0);
    arc.count = 0;
    arc.height = 0;
    do {
        plat_set_input(preview.world, preview.player, facing, PLAT_BUTTON_JUMP);
        plat_step(preview.world);
        plat_vec at = {kit_center(plat_get_rect(preview.world, preview.player)).x, feet(&preview)};
        arc.points[arc.count++] = at;
        if (from - at.y <= arc.height) continue;
        arc.height = from - at.y;
        arc.peak = at;
    } while (arc.count < ARC_TICKS && !plat_get_status(preview.world, preview.player).grounded);
}

static void refresh_arc(void) {
    if (plat_get_status(live.world, live.player).grounded) trace_arc();
}

/* ---- what the page calls. One that returns false has changed nothing, and lab_error says why. ---- */

BACKEND_EXPORT const char *lab_error(void) { return error; }
BACKEND_EXPORT int lab_field_count(void) { return TUNING_FIELD_COUNT; }
BACKEND_EXPORT const char *lab_field_name(int field) { return tuning_fields[field].name; }
BACKEND_EXPORT const char *lab_field_group(int field) { return tuning_fields[field].group; }
BACKEND_EXPORT const char *lab_field_help(int field) { return tuning_fields[field].help; }
BACKEND_EXPORT const char *lab_field_unit(int field) { return tuning_unit_name(&tuning_fields[field]); }
BACKEND_EXPORT tuning_type lab_field_type(int field) { return tuning_type_of(&tuning_fields[field]); }
BACKEND_EXPORT float lab_field_low(int field) { return tuning_low(&tuning_fields[field], TILE); }
BACKEND_EXPORT float lab_field_high(int field) { return tuning_high(&tuning_fields[field], TILE); }
BACKEND_EXPORT bool lab_field_may_be_instant(int field) { return tuning_fields[field].unit == TUNING_ACCEL; }
BACKEND_EXPORT float lab_instant(void) { return PLAT_INSTANT; }
BACKEND_EXPORT float lab_get(int field) { return tuning_get(&tuning, &tuning_fields[field]); }
BACKEND_EXPORT float lab_get_gravity(void) { return gravity; }
BACKEND_EXPORT float lab_arc_height(void) { return arc.height; }
BACKEND_EXPORT float lab_last_rise(void) { return jump.last_rise; }
BACKEND_EXPORT char *lab_level_buffer(void) { return new_text; }
BACKEND_EXPORT int lab_level_size(void) { return LEVEL_SIZE; }

static bool retune(plat_tuning wanted) {
    if (!plat_set_tuning(live.world, live.player, &wanted)) return false;
    tuning = wanted;
    plat_set_tuning(preview.world, preview.player, &tuning);
    refresh_arc();
    return true;
}

BACKEND_EXPORT bool lab_set(int field, float value) {
    plat_tuning wanted = tuning;
    tuning_set(&wanted, &tuning_fields[field], value);
    return retune(wanted);
}

BACKEND_EXPORT bool lab_set_gravity(float value) {
    if (!plat_set_gravity(live.world, value)) return false;
    gravity = value;
    plat_set_gravity(preview.world, gravity);
    refresh_arc();
    return true;
}

BACKEND_EXPORT bool lab_use_preset(plat_style style) {
    return retune(plat_preset(live.world, style)) && lab_set_gravity(world_def().gravity);
}

/* Loads the text in lab_level_buffer. It is tried on the preview first, so a bad one leaves the game running. */
BACKEND_EXPORT bool lab_load_level(void) {
    if (!build_preview(new_text)) {
        if (*level_text) build_preview(level_text);
        return false;
    }
    copy_text(level_text, new_text, LEVEL_SIZE);
    plat_world_def def = world_def();
    build(&live, kit_new_world(&def), level_text);
    hero = (kit_hero){.id = live.player};
    jump.flying = false;
    camera = plat_default_camera((plat_vec){HOST_WIDTH, HOST_HEIGHT});
    camera.room = plat_get_rect(live.world, live.level);
    camera.room.y -= PANEL_HEIGHT; /* so that the panel hides none of the level */
    camera.room.h += PANEL_HEIGHT;
    camera.center = start_corner(&live);
    plat_camera_follow(&camera, camera.center, (plat_vec){0, 0}, 0);
    refresh_arc();
    return true;
}

/* ---- rules ---- */

static void start(void) {
    plat_world_def def = world_def();
    gravity = def.gravity;
    tuning = plat_preset(kit_new_world(&def), PLAT_STYLE_CLASSIC);
    copy_text(new_text, "@\n#", LEVEL_SIZE); /* until the page sends its own */
    lab_load_level();
}

static void tick(void) {
    float before = feet(&live);
    plat_step(live.world);
    int count;
    const plat_event *events = plat_get_events(live.world, &count);
    for (const plat_event *event = events; event < events + count; event++) {
        kit_hero_react(live.world, &hero, event);
        if (event->type == PLAT_EVENT_LAND && jump.flying) jump.last_rise = jump.rise;
        if (event->type == PLAT_EVENT_LAND) jump.flying = false;
        if (event->type != PLAT_EVENT_JUMP) continue;
        jump.flying = true;
        jump.from = before;
        jump.rise = 0;
    }
    if (jump.from - feet(&live) > jump.rise) jump.rise = jump.from - feet(&live);
}

static void update(float seconds) {
    if (host_pressed('r') || feet(&live) > camera.room.y + camera.room.h + FALL_DEPTH)
        plat_respawn(live.world, live.player, start_corner(&live));
    plat_set_input(live.world, live.player, kit_move(), kit_climbing_buttons());
    for (int due = plat_ticks_due(live.world, seconds); due > 0; due--) tick();
    refresh_arc();
    plat_camera_follow(&camera, kit_center(plat_get_draw_rect(live.world, live.player)), (plat_vec){0, 0}, seconds);
    kit_hero_settle(live.world, &hero, seconds);
}

/* ---- drawing ---- */

static void draw_arc(void) {
    if (arc.height <= 0) return;
    for (int i = 0; i < arc.count; i += ARC_DOT_TICKS) host_circle(arc.points[i].x, arc.points[i].y, 1.3f, GOLD);
    host_text(arc.peak.x, arc.peak.y - 20, HOST_ALIGN_CENTER, GOLD, "%.1f", arc.height);
}

static void draw_timer(float x, const char *name, float left, float full, host_color color) {
    host_text(x, 6, HOST_ALIGN_LEFT, full > 0 ? PAPER : STONE, full > 0 ? "%s %.2f s" : "%s off", name, left);
    kit_draw_meter((plat_rect){x, 25, 112, 5}, full > 0 ? left / full : 0, color);
}

static void draw_panel(void) {
    static const char *const modes[] = {"ground", "air", "wall", "push-off", "slide", "dash", "ladder"};
    plat_character character = plat_get_character(live.world, live.player);
    plat_status status = plat_get_status(live.world, live.player);
    host_view(0, 0);
    host_rect(0, 0, HOST_WIDTH, PANEL_HEIGHT, NIGHT);
    draw_timer(16, "coyote", character.coyote, tuning.coyote_time, GOLD);
    draw_timer(152, "buffer", character.buffer, tuning.buffer_time, ICE);
    draw_timer(288, "grip", status.grip * tuning.grip_time, tuning.grip_time, GRASS);
    float speed = kit_length(plat_get_velocity(live.world, live.player));
    host_text(440, 12, HOST_ALIGN_LEFT, MIST, "%s", modes[character.mode]);
    host_text(HOST_WIDTH - 16, 12, HOST_ALIGN_RIGHT, MIST, "%.0f units/s", speed);
}

static void draw(void) {
    plat_rect view = plat_camera_view(&camera);
    kit_draw_sky(view);
    kit_draw_tiles(live.world, live.level, view, NULL);
    draw_arc();
    kit_draw_hero(live.world, &hero);
    kit_draw_particles();
    kit_draw_physics(live.world, view);
    draw_panel();
}

const host_game game = {"lab", start, update, draw};
