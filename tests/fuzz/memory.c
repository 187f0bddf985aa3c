/* The memory of calls.c, in the fuzzers. */
#include "calls.h"
#include <stdlib.h>

/* Exactly as long as asked, so that AddressSanitizer sees one byte too many. */
void *calls_memory(calls_block purpose, size_t size) {
    static void *blocks[BLOCK_COUNT];
    free(blocks[purpose]);
    blocks[purpose] = malloc(size);
    return blocks[purpose];
}
