/* Plays any bytes as a sequence of plat.h's public calls. Needs no C library, so the portability scenes use it too. */
#ifndef CALLS_H
#define CALLS_H

#include "tests/support/digest.h"

enum { CALLS_MOST_MEMORY = 1 << 18 }; /* bytes in one block */

typedef enum calls_block { BLOCK_WORLD, BLOCK_SNAPSHOT, BLOCK_COUNT } calls_block;

/* The calls and fields that are drawn from. Those of 1.0.0 give the same sequence for the same bytes for good. */
typedef enum calls_range { CALLS_OF_1_0_0, ALL_CALLS } calls_range;

/* The program supplies this. Each call replaces the block that the last one for the same purpose returned. */
void *calls_memory(calls_block purpose, size_t size);

/* Adds the world's hashes to `states`, and all else that is returned to `answers`. Returns the promise that was broken,
 * or NULL. */
const char *calls_play(const uint8_t *bytes, size_t size, calls_range range, digest *states, digest *answers);

struct input;

/* The same in a world that may have come from anywhere. Its own on_error is not called. */
const char *calls_play_in(plat_world *world, const struct input *in);

#endif
