/* csv.h: reads a grid of tile numbers as Tiled, LDtk, HaxeFlixel or a spreadsheet saves it. Needs level.c alone.
 *
 * Cells are labelled value=NUMBER and layer=FILE_NAME. A blank cell or -1 is empty. In a file with no -1, a 0 is not
 * part of the layer either, though value=0 still finds it. */
#ifndef CSV_H
#define CSV_H

#include "level.h"

bool csv_load(level_data *level, const char *path, float tile_size);

#endif
