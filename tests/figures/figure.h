/* Draws real runs of the library as the SVG figures of docs/mechanics.md. */
#ifndef FIGURE_H
#define FIGURE_H

#include "plat.h"

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

#define BLUE "#1f6feb"   /* the mechanic at work */
#define ORANGE "#d4600a" /* what it is compared with */
#define GREEN "#1a7f37"
#define INK "#424a53"

extern plat_world *world; /* the default world: 16 px tiles, 60 ticks a second */

/* A figure is 360 px of the world wide, from x 0, and shows y from `top` to `bottom`. */
void begin_figure(const char *name, const char *title, float top, float bottom);
void end_figure(void);

/* These add to the world and draw. */
plat_id add_box(float x, float y, float w, float h, plat_kind kind);
plat_id add_painted_box(plat_rect box, const plat_surface *surface, const char *fill);
plat_id add_hill(const plat_vec *points, int count, float bottom, float friction);

plat_id add_player(float left, float feet, const plat_tuning *tuning); /* 12 by 16 */

void draw_outline(plat_rect box, const char *color);
void draw_ghost(plat_id id, const char *color);
void draw_ball(plat_id ball, const char *color);
void draw_line(plat_vec from, plat_vec to, const char *color);
void draw_dot(plat_vec at, float radius, const char *color);
void draw_label(float x, float y, const char *color, const char *format, ...);

plat_vec feet_of(plat_id body); /* their middle */

/* Steps the world with this input held, and leaves a dot at the body's feet after each tick. */
void trace(plat_id character, float move, unsigned buttons, int ticks, const char *color);
void trace_until(plat_id character, float move, unsigned buttons, bool grounded, const char *color);
void trace_until_mode(plat_id character, float move, unsigned buttons, plat_mode mode, const char *color);

void draw_ground_figures(void);
void draw_jump_figures(void);
void draw_world_figures(void);
void draw_hold_figures(void);
void draw_force_figures(void);

#endif
