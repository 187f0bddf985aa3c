/* options.h: the reach command's arguments, which `make play` takes too. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include "../import/setup.h"

/* Those that are not settings of the level. NULL is absent. */
typedef struct options {
    const char *first_file;
    const char *resolution, *patience, *smallest, *seconds, *megabytes, *replay, *svg, *save;
    const char *all, *quiet, *list, *check, *fields, *help; /* switches */
} options;

/* Inside level_try. Adds the files and settings to the setup. The arguments end with NULL, and must last as it does. */
options options_read(setup *setup, char *const *arguments);

#endif
