/* labels.h: finds pieces by their labels, and lists the labels that there are.
 *
 * A selector is one or more terms joined by +, all of which must hold:
 *     layer=Walls    type=spike    name=hero    id=12    tileset=cave    level=Top
 *     value=1,4-9,20-    property=solid (set, and not false or 0)    property=bodyType:static
 *     property=body.solid (a member of a class)    has=collision (a tile with a shape drawn in its tileset) */
#ifndef LABELS_H
#define LABELS_H

#include "level.h"

#include <stdio.h>

typedef struct labels_term {
    const char *key, *text;
    struct labels_term *next;
} labels_term;

const labels_term *labels_parse(level_data *level, const char *selector); /* inside level_try */
bool labels_match(const level_label *labels, const labels_term *terms);
bool labels_selects_property(const labels_term *terms, const char *name);
bool labels_select(const level_piece *piece, const labels_term *terms); /* labels_match, and the piece's only_by_name */
const char *labels_property(const level_label *labels, const char *name); /* the nearest one's value, or NULL */

/* Prints each map, each layer with the selectors that would find something in it, and each object. */
bool labels_list(level_data *level, FILE *out);

#endif
