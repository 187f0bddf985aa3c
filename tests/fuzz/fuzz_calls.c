/* libFuzzer target: any sequence of public calls, with any arguments. */
#include "calls.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    digest states = {0}, answers = {0};
    const char *broken = calls_play(bytes, size, ALL_CALLS, &states, &answers);
    if (broken) fuzz_fail(broken);
    return 0;
}
