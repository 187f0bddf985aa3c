/* kit.h: what the example games share: a palette, the keys, particles, the hero and scenery. It uses only plat.h's
 * public interface and the host, and no C library, so that every game also runs in the browser. */
#ifndef KIT_H
#define KIT_H

#include "plat.h"

#include "examples/host/host.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))
#define TICK (1.0f / 60) /* seconds, at the default tick rate */

enum {
    NIGHT = 0x10142a,
    DUSK = 0x2f3a6b,
    STONE = 0x59648f,
    MIST = 0xa9b4d6,
    PAPER = 0xf7f3e8,
    GRASS = 0x62d296,
    GOLD = 0xffc940,
    WOOD = 0xc98a4b,
    ICE = 0x9fe3ff,
    DANGER = 0xff5468,
    VIOLET = 0xb78cff
};

/* ---- basics.c ---- */

plat_world *kit_new_world(const plat_world_def *def); /* replaces the last one, and clears the particles */

float kit_move(void);                /* Left and Right, or A and D */
unsigned kit_buttons(void);          /* Space, W or Up jumps; Down or S is down */
unsigned kit_climbing_buttons(void); /* for levels with ladders: Space jumps, Up or W is up, X dashes */

float kit_clamp(float value, float low, float high);
float kit_wave(float turns); /* a sine, near enough: 0 at 0, 1 at a quarter turn */
float kit_length(plat_vec vector);
float kit_random(uint32_t *seed, float low, float high);
plat_vec kit_center(plat_rect rect);

/* ---- particles.c ---- */

void kit_burst(plat_vec at, plat_vec velocity, float spread, int count, host_color color); /* spread is units/s */
void kit_move_particles(float seconds);
void kit_shift_particles(plat_vec origin); /* goes with plat_shift_origin */
void kit_clear_particles(void);
void kit_draw_particles(void);

/* ---- hero.c ---- */

typedef struct kit_hero {
    plat_id id;
    float stretch; /* above 0 taller, below 0 squashed; it fades to 0 */
    plat_vec lean; /* eased: x of the ground's normal, and how far below the box the ground is */
} kit_hero;

void kit_hero_react(const plat_world *world, kit_hero *hero, const plat_event *event); /* stretch, dust and sound */
void kit_hero_settle(const plat_world *world, kit_hero *hero, float seconds); /* each frame; moves the particles too */
void kit_draw_hero(const plat_world *world, const kit_hero *hero);

/* ---- scenery.c ---- */

void kit_draw_sky(plat_rect view); /* stars and far hills; it leaves the host's view at `view` */
void kit_draw_box(plat_rect rect, host_color color);
void kit_draw_ledge(plat_rect rect, host_color top); /* stone, with a coloured top */
void kit_draw_coin(plat_vec at, float time);
void kit_draw_flag(plat_rect cell, float time);
void kit_draw_enemy(plat_rect rect, float facing); /* facing is -1 or 1 */
void kit_draw_meter(plat_rect rect, float share, host_color color);

/* Draws the cells in view: the standard characters itself, and any other through `draw_other`, which may be NULL. */
void kit_draw_tiles(const plat_world *world, plat_id layer, plat_rect view, void (*draw_other)(uint32_t, plat_rect));

void kit_draw_physics_line(plat_vec from, plat_vec to, plat_line line, void *user); /* for plat_debug_draw */
void kit_draw_physics(const plat_world *world, plat_rect view); /* all that the physics sees, while V is held */

/* These two draw on the screen, so they reset the host's view. */
void kit_draw_hint(const char *text);
void kit_draw_banner(const char *title, const char *line, host_color color, float opacity);

#endif
