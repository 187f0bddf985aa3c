/* Turns a fuzzer's bytes into arguments: mostly such as a game would pass, sometimes at a limit, sometimes anything.
 * The same bytes give the same bits under every compiler. Needs no C library. */
#ifndef ARGUMENTS_H
#define ARGUMENTS_H

#include "plat.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum { MOST_POINTS = 8, MOST_TILE_KINDS = 4 };

typedef struct input {
    const uint8_t *next, *end; /* past the end, every byte reads as 0 */
    float px;                  /* a power of two, near a sixteenth of a tile */
    float zoom;                /* a power of two that multiplies places, sizes and motions */
    int start;                 /* of the usual places, in zoomed px */
    bool has_additions;        /* it also draws what came after 1.0.0 */
} input;

typedef struct tile_table {
    plat_tile tiles[MOST_TILE_KINDS];
    plat_vec points[MOST_TILE_KINDS][MOST_POINTS];
} tile_table;

int take_byte(input *in);
int take_below(input *in, int limit);
bool take_rarely(input *in);
uint32_t take_word(input *in);
int take_count(input *in, int usual_limit);
float take_number(input *in, float unit); /* usually 0 .. 200 units */
float take_share(input *in);              /* usually 0 .. 1 */
float take_angle(input *in, int near);    /* usually within 31 degrees of that */
plat_vec take_place(input *in);
plat_vec take_size(input *in);
plat_vec take_motion(input *in, float scale);
plat_rect take_rect(input *in);
plat_cell take_cell(input *in);
int take_points(input *in, plat_vec *points);
uint32_t take_tile_id(input *in);

plat_world_def take_world_def(input *in); /* also sets in->px, zoom and start */
plat_surface take_surface(input *in);
plat_body_def take_body_def(input *in);
plat_tuning take_tuning(input *in, const plat_world *world);
plat_character take_character(input *in, plat_character state); /* with some of its fields changed */
plat_filter take_filter(input *in);
plat_layer_def take_layer_def(input *in, const plat_world *world, tile_table *table);

#endif
