/* tiled.h: reads a map in Tiled's JSON format, of any version. Needs level.c, json.c, cJSON and zlib. With LEVEL_ZSTD
 * defined it also reads zstd, and needs libzstd.
 *
 * Labels: layer= (the layer and each group round it), type= (a class), name= and id= (of an object), tileset=,
 * value= (a tile's id in its tileset), has=collision and property=. An object property called "path" that refers to a
 * polyline or a polygon gives the object a route. */
#ifndef TILED_H
#define TILED_H

#include "level.h"

/* Messages call the file `name`, or `path` if that is NULL. */
bool tiled_load(level_data *level, const char *path, const char *name);

/* ---- for tmx.c and tiled_world.c ---- */

/* Turns the XML of a map, tileset or template into the tree that its JSON would give. */
typedef const struct cJSON *tiled_xml_parser(level_data *level, const char *text);

typedef struct tiled_source {
    const char *path, *name;          /* as for tiled_load */
    tiled_xml_parser *parse_xml;      /* NULL: XML is refused */
    const char *level_name;           /* in a world, the map's name for level=; else NULL */
    plat_vec origin;                  /* of the map, in the world */
    const level_property *properties; /* that the map inherits */
} tiled_source;

bool tiled_load_source(level_data *level, const tiled_source *source);

/* Inside level_try. `file` is the one that holds them. */
const level_property *tiled_read_properties(level_data *level, const struct cJSON *owner, const char *file);

#endif
