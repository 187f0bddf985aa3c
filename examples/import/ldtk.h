/* ldtk.h: reads an LDtk project. Needs level.c, json.c and cJSON.
 *
 * Labels: level=, layer=, value= (an IntGrid value or a tile's id), type= (an IntGrid value's name or group, a tile's
 * enum tag, an entity's name or tag), id= (of an entity) and property= (an entity's field). An entity's first field
 * of points gives it a route. */
#ifndef LDTK_H
#define LDTK_H

#include "level.h"

/* Reads the level called `only`, or if that is NULL, all that share the first one's world and depth. Each lies at its
 * place in the world. */
bool ldtk_load(level_data *level, const char *path, const char *only);

#endif
