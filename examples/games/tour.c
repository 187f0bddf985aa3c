/* tour: five rooms with every move and every kind of platform.
 *
 * It shows a text level with a legend, tiles that change, movers, a crate, a body that reports stomps, and a camera
 * that keeps to the room. */
#include "kit/kit.h"
#include "tour_level.h"
#include "tour_props.h"

enum { TILE = 24, DOOR_CELLS = 3, SIGN_RANGE = 2 * TILE };
enum { LAYER_LEVEL = 1, LAYER_ENEMY = 2 };
#define SPRING_SPEED 860.0f /* units/s */
#define STOMP_SPEED 420.0f
#define ENEMY_SPEED 50.0f
#define ROOM_GLIDE 8.0f /* share of the way to a new room that the camera's limits cover in a second */

/* A mover starts at its marker, and goes `travel` tiles there and back in each period, with a rest at both ends. */
static const struct route {
    char marker;
    plat_kind kind;
    plat_vec size, travel; /* in tiles */
    float period;          /* seconds */
} routes[] = {{'K', PLAT_SOLID, {2, 2}, {0, 4}, 2.4f},
              {'L', PLAT_SOLID, {3, 0.5f}, {5, 0}, 5},
              {'M', PLAT_ONE_WAY, {3, 0.5f}, {0, -6}, 6}};

static plat_world *world;
static kit_hero hero;
static plat_camera camera;
static plat_id level, crate, enemy, movers[COUNT(routes)];
static plat_rect homes[COUNT(routes)], posts[COUNT(signs)];

static struct run {
    int ticks, coins, all_coins, stomps, mishaps, room, sign;
    float enemy_way;
    bool finished;
} run;

/* ---- building ---- */

static plat_rect marker(char letter) { return plat_find_marker(world, level, (uint32_t)letter); }

static void add_level(void) {
    static const char sensors[] = "oF^*_";
    static const plat_vec low_box[] = {{0.1f, 0.6f}, {0.9f, 0.6f}, {0.9f, 1}, {0.1f, 1}};
    plat_tile legend[sizeof sensors + 1];
    int count = 0;
    for (const char *letter = sensors; *letter; letter++) {
        plat_tile *tile = &legend[count++];
        *tile = plat_default_tile((uint32_t)*letter, PLAT_SENSOR);
        tile->surface.tag = (unsigned char)*letter;
        if (*letter != '^' && *letter != '*' && *letter != '_') continue;
        tile->points = low_box;
        tile->point_count = COUNT(low_box);
    }
    legend[count++] = plat_default_tile('|', PLAT_SOLID);
    legend[count] = plat_default_tile('=', PLAT_SOLID);
    legend[count].shape = PLAT_TILE_HALF;
    legend[count++].flip = PLAT_FLIP_Y;

    plat_layer_def def = plat_default_layer(world);
    def.tiles = legend;
    def.tile_count = count;
    level = plat_add_text_layer(world, level_text, &def);
    for (int i = 0; i < COUNT(signs); i++) posts[i] = marker((char)('a' + i));
}

static void add_props(void) {
    for (int i = 0; i < COUNT(routes); i++) {
        plat_surface surface = plat_default_surface(routes[i].kind);
        plat_rect cell = marker(routes[i].marker);
        homes[i] = (plat_rect){cell.x, cell.y, routes[i].size.x * TILE, routes[i].size.y * TILE};
        movers[i] = plat_add_box(world, homes[i], &surface);
    }
    plat_body_def def = plat_default_body();
    def.solid = def.pushable = true;
    def.ground_drag = 20;
    crate = plat_add_body(world, marker('C'), &def);

    def = plat_default_body();
    def.layers = LAYER_ENEMY;
    def.tag = 'E';
    plat_rect cell = marker('E');
    enemy = plat_add_body(world, (plat_rect){cell.x, cell.y + 6, TILE, TILE - 6}, &def);
}

static void add_hero(void) {
    plat_tuning tuning = plat_preset(world, PLAT_STYLE_NINJA);
    tuning.air_jumps = tuning.air_dashes = 1;
    tuning.air_jump_height = 2.5f * TILE;
    tuning.dash_speed = 26 * TILE;
    tuning.dash_time = tuning.dash_cooldown = 0.2f;
    tuning.crouch_height = 11;
    tuning.crouch_speed = 5 * TILE;
    tuning.wall_needs_press = true;
    plat_body_def def = plat_default_body();
    def.report = LAYER_ENEMY;
    plat_rect cell = marker('@');
    hero = (kit_hero){.id = plat_add_character(world, (plat_rect){cell.x, cell.y + 2, 18, 22}, &def, &tuning)};
}

static plat_rect room_rect(int room) {
    plat_rect cells = rooms[room].cells;
    return (plat_rect){cells.x * TILE, cells.y * TILE, cells.w * TILE, cells.h * TILE};
}

static void start(void) {
    plat_world_def def = plat_default_world(TILE);
    world = kit_new_world(&def);
    add_level();
    add_props();
    add_hero();
    run = (struct run){.all_coins = plat_find_tiles(world, level, 'o', NULL, 0), .enemy_way = -1};
    camera = plat_default_camera((plat_vec){HOST_WIDTH, HOST_HEIGHT});
    camera.dead_zone = (plat_vec){2 * TILE, 2 * TILE};
    camera.look_ahead.x = 0.3f;
    camera.room = room_rect(0);
    camera.center = kit_center(marker('@'));
}

/* ---- rules ---- */

static void sparkle(plat_rect rect, host_color color, float hz) {
    kit_burst(kit_center(rect), (plat_vec){0, -50}, 200, 24, color);
    host_beep(hz, 1.5f * hz, 0.18f);
}

static void mishap(void) {
    sparkle(plat_get_rect(world, hero.id), DANGER, 90);
    plat_respawn(world, hero.id, (plat_vec){posts[run.sign].x + 3, posts[run.sign].y + 2});
    run.mishaps++;
}

static void open_door(void) {
    plat_cell cells[DOOR_CELLS];
    int count = plat_find_tiles(world, level, '|', cells, DOOR_CELLS);
    for (int i = 0; i < count; i++) {
        sparkle(plat_get_cell_rect(world, level, cells[i]), VIOLET, 330);
        plat_set_tile(world, level, cells[i], 0);
    }
}

static void meet_enemy(const plat_event *event) {
    if (event->normal.y >= 0) { /* not entered from above */
        mishap();
        return;
    }
    sparkle(plat_get_rect(world, enemy), DANGER, 220);
    plat_remove(world, enemy);
    plat_launch(world, hero.id, (plat_vec){plat_get_velocity(world, hero.id).x, -STOMP_SPEED});
    run.stomps++;
}

static void touch(const plat_event *event) {
    if (event->tag == 'E') meet_enemy(event);
    else if (event->tag == '^') mishap();
    else if (event->tag == '*') {
        plat_launch(world, hero.id, (plat_vec){plat_get_velocity(world, hero.id).x, -SPRING_SPEED});
        sparkle(plat_get_cell_rect(world, level, event->cell), GRASS, 260);
    } else if (event->tag == 'o') {
        sparkle(plat_get_cell_rect(world, level, event->cell), GOLD, 990);
        plat_set_tile(world, level, event->cell, 0);
        run.coins++;
    } else if (event->tag == 'F' && !run.finished) {
        sparkle(marker('F'), GOLD, 660);
        run.finished = true;
    }
}

static void read_signs(void) {
    plat_rect body = plat_get_rect(world, hero.id);
    for (int i = 0; i < COUNT(signs); i++) {
        float aside = body.x - posts[i].x, above = posts[i].y - body.y;
        if (aside > -SIGN_RANGE && aside < SIGN_RANGE && above > -SIGN_RANGE && above < 2 * SIGN_RANGE) run.sign = i;
    }
}

static void drive_movers(void) {
    for (int i = 0; i < COUNT(routes); i++) {
        float swing = kit_wave((float)run.ticks * TICK / routes[i].period - 0.25f);
        float tiles = TILE * kit_clamp(0.5f + 0.6f * swing, 0, 1);
        plat_vec to = {homes[i].x + routes[i].travel.x * tiles, homes[i].y + routes[i].travel.y * tiles};
        plat_move_to(world, movers[i], to);
    }
}

static void drive_enemy(void) {
    if (!plat_exists(world, enemy)) return;
    plat_status status = plat_get_status(world, enemy);
    if (status.wall_left || status.wall_right) run.enemy_way = status.wall_left ? 1 : -1;
    plat_set_velocity(world, enemy, (plat_vec){run.enemy_way * ENEMY_SPEED, plat_get_velocity(world, enemy).y});
}

static void tick(void) {
    run.ticks++;
    drive_movers();
    drive_enemy();
    plat_step(world);
    int count;
    const plat_event *events = plat_get_events(world, &count);
    for (const plat_event *event = events; event < events + count; event++) {
        kit_hero_react(world, &hero, event);
        if (event->body == hero.id && event->type == PLAT_EVENT_ENTER) touch(event);
        if (event->body == hero.id && event->type == PLAT_EVENT_CRUSH) mishap();
        if (event->body == crate && event->type == PLAT_EVENT_ENTER && event->tag == '_') open_door();
    }
    read_signs();
}

/* The camera's limits glide to those of the hero's room, so that a doorway is a pan and not a cut. */
static void follow_hero(float seconds) {
    plat_vec at = kit_center(plat_get_draw_rect(world, hero.id));
    for (int i = 0; i < COUNT(rooms); i++) {
        plat_rect room = room_rect(i);
        if (at.x >= room.x && at.x < room.x + room.w && at.y >= room.y && at.y < room.y + room.h) run.room = i;
    }
    plat_rect from = camera.room, to = room_rect(run.room);
    float share = kit_clamp(ROOM_GLIDE * seconds, 0, 1);
    camera.room = (plat_rect){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share,
                              from.w + (to.w - from.w) * share, from.h + (to.h - from.h) * share};
    plat_id ground = plat_get_status(world, hero.id).ground;
    plat_vec own = plat_get_velocity(world, hero.id),
             ride = ground ? plat_get_velocity(world, ground) : (plat_vec){0, 0};
    plat_camera_follow(&camera, at, (plat_vec){own.x + ride.x, own.y + ride.y}, seconds);
}

static void update(float seconds) {
    if (host_pressed('r')) start();
    plat_set_input(world, hero.id, kit_move(), kit_climbing_buttons());
    for (int due = plat_ticks_due(world, seconds); due > 0; due--) tick();
    follow_hero(seconds);
    kit_hero_settle(world, &hero, seconds);
    host_report(run.finished ? HOST_WON : HOST_PLAYING, "in the %s, with %d coins, %d stomps and %d mishaps",
                rooms[run.room].name, run.coins, run.stomps, run.mishaps);
}

/* ---- drawing ---- */

static void draw_tile(uint32_t id, plat_rect cell) { draw_prop(id, cell, (float)run.ticks * TICK); }

static void draw(void) {
    plat_rect view = plat_camera_view(&camera);
    kit_draw_sky(view);
    for (int i = 0; i < COUNT(routes); i++)
        draw_mover(routes[i].marker, plat_get_draw_rect(world, movers[i]), homes[i]);
    kit_draw_tiles(world, level, view, draw_tile);
    draw_crate(plat_get_draw_rect(world, crate));
    if (plat_exists(world, enemy)) kit_draw_enemy(plat_get_draw_rect(world, enemy), run.enemy_way);
    kit_draw_hero(world, &hero);
    kit_draw_particles();
    kit_draw_physics(world, view);

    kit_draw_hint(signs[run.sign]);
    host_rect(0, 0, HOST_WIDTH, 24, host_fade(NIGHT, 0.7f));
    host_text(16, 4, HOST_ALIGN_LEFT, PAPER, "%s", rooms[run.room].name);
    host_text(HOST_WIDTH / 2.0f, 4, HOST_ALIGN_CENTER, MIST, "R restarts");
    host_text(HOST_WIDTH - 16, 4, HOST_ALIGN_RIGHT, GOLD, "%d of %d coins", run.coins, run.all_coins);
    if (run.finished) kit_draw_banner("THE SUMMIT", "R starts again", GOLD, 1);
}

const host_game game = {"tour", start, update, draw};
