/* text.h: reads a level that is drawn as plat_add_text draws it. Needs level.c alone.
 *
 * Each cell is labelled type=CHARACTER. '#', '/', '\', '-', 'H' and the start, '@', have their roles without a rule. */
#ifndef TEXT_H
#define TEXT_H

#include "level.h"

bool text_load(level_data *level, const char *path, float tile_size);

#endif
