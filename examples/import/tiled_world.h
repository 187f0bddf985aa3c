/* tiled_world.h: reads a .world file of Tiled, with each of its maps at its place. Needs tiled.c with all that it
 * needs. Maps that the world finds by a pattern need POSIX, and a folder on the disk.
 *
 * The labels are those of tiled.h, and level= (a map's file name, without its folder and ending). */
#ifndef TILED_WORLD_H
#define TILED_WORLD_H

#include "tiled.h"

/* Reads the map called `only`, or all if that is NULL. For maps in XML, pass tmx_parse; else NULL. */
bool tiled_world_load(level_data *level, const char *path, const char *only, tiled_xml_parser *parse_xml);

#endif
