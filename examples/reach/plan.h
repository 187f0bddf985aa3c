/* plan.h: an SVG picture of a level with no search, which needs no start, goal or rule. What no rule uses is grey, and
 * each object has its id. Needs svg.c. */
#ifndef PLAN_H
#define PLAN_H

#include "../import/setup.h"

#include <stdio.h>

bool plan_write(FILE *out, const setup *setup, const char *title); /* the setup must be open */

#endif
