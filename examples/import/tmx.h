/* tmx.h: reads any map that Tiled opens, by running Tiled's own exporter. Needs tiled.c, POSIX, and `tiled` on the
 * PATH or in the environment variable TILED. It is for tools; a game ships the exported JSON. */
#ifndef TMX_H
#define TMX_H

#include "level.h"

bool tmx_load(level_data *level, const char *path);

#endif
