/* formats.h: finds out what kind of level a file is, and has the right reader load it.
 *
 * It has every format, unless LEVEL_IN_GAME is defined. Then it has text, CSV, and those that are asked for by defining
 * LEVEL_TILED, LEVEL_TMX or LEVEL_LDTK. */
#ifndef FORMATS_H
#define FORMATS_H

#include "ldtk.h"

typedef struct formats_request {
    const char *path;
    float tile_size;    /* the cell of a CSV or text level */
    ldtk_choice choice; /* a Tiled world takes its `level` too */
} formats_request;

void formats_load(level_data *level, const formats_request *request); /* inside level_try */

#endif
