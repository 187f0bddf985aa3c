/* The long form of the laws.
 *   soak run BODY_TICKS FIRST   every law, for the seeds from FIRST on
 *   soak LAW SEED               one scene, with what it is made of
 *   soak LAW FIRST COUNT        one law, for that many seeds */
#include "laws.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FAILURES = 20 };

#define LIST_LAW(name) {#name, name},

static const struct {
    const char *name;
    const char *(*play)(uint64_t seed);
} laws[] = {LAWS(LIST_LAW)};

static int soak(uint64_t wanted, uint64_t first) {
    int failures = 0;
    uint64_t seed = first;
    for (; (uint64_t)lab_body_ticks() < wanted && failures < MOST_FAILURES; seed++)
        for (int i = 0; i < COUNT_OF(laws); i++) failures += !try_law(laws[i].name, laws[i].play, seed);
    printf("%ld body-ticks in %llu scenes for each of %d laws: %d violations\n", lab_body_ticks(),
           (unsigned long long)(seed - first), COUNT_OF(laws), failures);
    return failures > 0;
}

static int try_one_law(int law, uint64_t first, uint64_t count) {
    int failures = 0;
    for (uint64_t seed = first; seed - first < count; seed++)
        failures += !try_law(laws[law].name, laws[law].play, seed);
    printf("%s: %d violations in %llu scenes\n", laws[law].name, failures, (unsigned long long)count);
    return failures > 0;
}

int main(int argc, char **argv) {
    uint64_t numbers[2] = {0, 1};
    bool numbers_read = argc == 3 || argc == 4;
    for (int i = 2; i < argc && numbers_read; i++) {
        char *rest;
        numbers[i - 2] = strtoull(argv[i], &rest, 10);
        numbers_read = rest != argv[i] && !*rest;
    }
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    if (numbers_read && argc == 4 && strcmp(argv[1], "run") == 0) return soak(numbers[0], numbers[1]);
    lab_tells_scenes = argc == 3;
    for (int i = 0; i < COUNT_OF(laws) && numbers_read; i++)
        if (strcmp(argv[1], laws[i].name) == 0) return try_one_law(i, numbers[0], numbers[1]);
    fputs("usage: soak run BODY_TICKS FIRST | soak LAW SEED | soak LAW FIRST COUNT, with whole numbers. The laws are",
          stderr);
    for (int i = 0; i < COUNT_OF(laws); i++) fprintf(stderr, " %s", laws[i].name);
    fputc('\n', stderr);
    return 2;
}
