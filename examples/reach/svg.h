/* svg.h: a picture of a search: the level, the area that was reached, the route, and the targets that were not. */
#ifndef SVG_H
#define SVG_H

#include "reach.h"

#include <stdio.h>

/* The task must have the tuning that the result was found with. False if the task or the writing fails. */
bool svg_write(FILE *out, const reach_task *task, const reach_result *result, const char *title);

#endif
