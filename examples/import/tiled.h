/* tiled.h: reads a map in Tiled's JSON format. Needs level.c, json.c, cJSON and zlib.
 *
 * Labels: layer= (the layer and each group round it), type= (a class), name= and id= (of an object), tileset=,
 * value= (a tile's id in its tileset) and property=. An object property called "path" that refers to a polyline or a
 * polygon gives the object a route. */
#ifndef TILED_H
#define TILED_H

#include "level.h"

/* Messages call the file `name`, or `path` if that is NULL. */
bool tiled_load(level_data *level, const char *path, const char *name);

#endif
