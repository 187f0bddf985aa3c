/* Two scenes side by side, in letters and to one scale. suites/trace.h gives the form of a scene's text. */
#ifndef PLOT_H
#define PLOT_H

#include <stdio.h>

void plot_scenes(FILE *file, const char *own, const char *expected); /* `expected` may be NULL */

#endif
