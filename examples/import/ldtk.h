/* ldtk.h: reads an LDtk project. Needs level.c, json.c and cJSON.
 *
 * Labels: level=, layer=, tileset=, value= (an IntGrid value or a tile's id), type= (an IntGrid value's name or group,
 * a tile's enum tag, an entity's name or tag), id= (of an entity) and property= (an entity's field; "data" is a tile's
 * custom data). An entity's field of points gives it a route. */
#ifndef LDTK_H
#define LDTK_H

#include "level.h"

/* Which levels to read. Start from {0}. */
typedef struct ldtk_choice {
    const char *world; /* NULL: the first that has a level to read */
    const char *level; /* NULL: all at the depth */
    bool has_depth;    /* false: that of the first level */
    int depth;
} ldtk_choice;

/* Each level lies at its place in its world. */
bool ldtk_load_choice(level_data *level, const char *path, const ldtk_choice *choice);

/* Reads the level called `only`, or if that is NULL, all that share the first one's world and depth. */
bool ldtk_load(level_data *level, const char *path, const char *only);

#endif
