/* One character runs over random walkable hills, and must lose neither speed nor ground. */
#ifndef HILLS_H
#define HILLS_H

#include <stdint.h>

typedef enum hill_build { HILLS_POLYLINE, HILLS_SEGMENTS, HILLS_POLYGON, HILLS_TILES, HILL_BUILDS } hill_build;

/* The seed's remainder by HILL_BUILDS says how the hills are built. Returns the ticks that were checked, or prints the
 * rule, the seed and the tick, and returns -1. */
long hills_run(uint64_t seed);

#endif
