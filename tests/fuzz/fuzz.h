/* What the libFuzzer targets share. */
#ifndef FUZZ_H
#define FUZZ_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* libFuzzer keeps the input of a run that aborts. */
static inline void fuzz_fail(const char *promise) {
    fprintf(stderr, "Broken promise: %s\n", promise);
    abort();
}

#endif
