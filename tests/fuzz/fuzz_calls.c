/* libFuzzer target: any sequence of public calls, with any arguments. */
#include "calls.h"
#include "fuzz.h"

/* Exactly as long as asked, so that AddressSanitizer sees one byte too many. */
void *calls_memory(calls_block purpose, size_t size) {
    static void *blocks[BLOCK_COUNT];
    free(blocks[purpose]);
    blocks[purpose] = malloc(size);
    return blocks[purpose];
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    digest states = {0}, answers = {0};
    const char *broken = calls_play(bytes, size, ALL_CALLS, &states, &answers);
    if (broken) fuzz_fail(broken);
    return 0;
}
