/* prototype: four platforms and a gold square. The smallest whole game: start here. */
#include "kit/kit.h"

enum { TILE = 24, TAG_GOLD = 1 };

static const plat_rect platforms[] = {{16, 280, 144, 24}, {216, 240, 96, 24}, {368, 200, 88, 24}, {512, 168, 112, 24}};
static const plat_rect gold = {576, 136, 24, 24};
static const plat_rect screen = {0, 0, HOST_WIDTH, HOST_HEIGHT};

static plat_world *world;
static kit_hero hero;
static host_outcome outcome;

/* ---- rules ---- */

static void set_outcome(host_outcome next, const char *why) {
    outcome = next;
    host_report(outcome, "%s", why);
}

static void start(void) {
    plat_world_def def = plat_default_world(TILE);
    world = kit_new_world(&def);
    for (int i = 0; i < COUNT(platforms); i++) plat_add_box(world, platforms[i], NULL);

    plat_surface prize = plat_default_surface(PLAT_SENSOR);
    prize.tag = TAG_GOLD;
    plat_add_box(world, gold, &prize);

    hero = (kit_hero){.id = plat_add_character(world, (plat_rect){48, 256, 18, 24}, NULL, NULL)};
    set_outcome(HOST_PLAYING, "looking for the gold");
}

static void update(float seconds) {
    if (host_pressed('r')) start();
    bool playing = outcome == HOST_PLAYING;
    plat_set_input(world, hero.id, playing ? kit_move() : 0, playing ? kit_buttons() : 0);
    if (outcome != HOST_LOST) plat_advance(world, seconds);

    int count;
    const plat_event *events = plat_get_events(world, &count);
    for (int i = 0; playing && i < count; i++) {
        kit_hero_react(world, &hero, &events[i]);
        if (events[i].type == PLAT_EVENT_ENTER && events[i].tag == TAG_GOLD) {
            set_outcome(HOST_WON, "touched the gold");
            kit_burst(kit_center(gold), (plat_vec){0, -60}, 260, 60, GOLD);
            host_beep(660, 1320, 0.5f);
        }
    }
    if (playing && plat_get_rect(world, hero.id).y > HOST_HEIGHT + TILE) {
        set_outcome(HOST_LOST, "fell off");
        host_beep(300, 60, 0.5f);
    }
    kit_hero_settle(world, &hero, seconds);
}

/* ---- drawing ---- */

static void draw(void) {
    kit_draw_sky(screen);
    for (int i = 0; i < COUNT(platforms); i++) kit_draw_ledge(platforms[i], GRASS);
    if (outcome != HOST_WON) kit_draw_box(gold, GOLD);
    kit_draw_hero(world, &hero);
    kit_draw_particles();
    kit_draw_physics(world, screen);

    kit_draw_hint("Arrows or A/D move   Space, W or Up jumps   R restarts");
    if (outcome == HOST_WON) kit_draw_banner("YOU WIN", "R plays again", GOLD, 1);
    if (outcome == HOST_LOST) kit_draw_banner("YOU FELL", "R tries again", DANGER, 1);
}

const host_game game = {"prototype", start, update, draw};
