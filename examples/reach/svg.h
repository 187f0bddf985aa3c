/* svg.h: a picture of a search: the level, the area that was reached, the route, and the targets that were not.
 * A ruler gives its coordinates. */
#ifndef SVG_H
#define SVG_H

#include "attempt.h"
#include "svg_writer.h"

#include <stdio.h>

/* The task must have the tuning that the result was found with. False if the task or the writing fails. */
bool svg_write(FILE *out, const reach_task *task, const reach_result *result, const char *title);

/* ---- for plan.c ---- */

/* How the world lies on the page. */
typedef struct svg_sheet {
    svg_writer svg;
    plat_rect view;
    float scale;
    bool y_up;
} svg_sheet;

/* Writes the page and its caption, and opens a group whose coordinates are the world's. */
svg_sheet svg_begin_sheet(FILE *out, plat_rect view, bool y_up, const char *message, const char *title);
plat_vec svg_on_sheet(const svg_sheet *sheet, float x, float y);
void svg_write_ruler(const svg_sheet *sheet, float tile_size); /* after that group is closed */
void svg_write_world(const svg_writer *svg, const attempt *attempt, plat_rect view);

#endif
