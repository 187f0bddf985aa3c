/* tmx.h: reads any orthogonal map that Tiled opens: .tmx or JSON, with tilesets and templates in either format. Needs
 * tiled.c with all that it needs, and expat. The labels are those of tiled.h. */
#ifndef TMX_H
#define TMX_H

#include "tiled.h"

enum { TMX_MAX_VALUES = 4 << 20 }; /* elements and attributes in one file; a layer's tiles do not count */

bool tmx_load(level_data *level, const char *path);

tiled_xml_parser tmx_parse;

#endif
