/* The long form of the property tests.
 *   soak run BODY_TICKS FIRST   random levels from serial number FIRST on, and hills between them
 *   soak seed SEED              one level; a failure is shrunk and printed
 *   soak hills SEED             one run over hills */
#include "hills.h"
#include "tests/support/dice.h"
#include "trial.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FAILURES = 20, REPORT_EVERY = 1000 /* levels */ };

static int soak(uint64_t wanted, uint64_t first) {
    unsigned long long body_ticks = 0, hill_ticks = 0, levels = 0;
    int failures = 0;
    for (uint64_t serial = first; body_ticks < wanted && failures < MOST_FAILURES; serial++) {
        view twin = (view)(VIEW_MIRRORED + serial % TWIN_VIEWS);
        long in_level = trial_run(trial_seed(serial, twin, dice_stir(serial) & WITH_EVERYTHING), false);
        long on_hills = hills_run(serial);
        failures += (in_level < 0) + (on_hills < 0);
        if (in_level > 0) body_ticks += (unsigned long)in_level;
        if (on_hills > 0) hill_ticks += (unsigned long)on_hills;
        if (++levels % REPORT_EVERY == 0) printf("%llu body-ticks in %llu levels so far\n", body_ticks, levels);
    }
    printf("%llu body-ticks in %llu levels, and %llu ticks on hills: %d violations\n", body_ticks, levels, hill_ticks,
           failures);
    return failures > 0;
}

static int report(long ticks) {
    if (ticks >= 0) printf("%ld body-ticks: no violation\n", ticks);
    return ticks < 0;
}

int main(int argc, char **argv) {
    char *rest = NULL, *first_rest = NULL;
    uint64_t number = argc > 2 ? strtoull(argv[2], &rest, 10) : 0;
    uint64_t first = argc > 3 ? strtoull(argv[3], &first_rest, 10) : 0;
    bool numbers_read = rest && !*rest && (!first_rest || !*first_rest);
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    if (numbers_read && strcmp(argv[1], "run") == 0) return soak(number, first);
    if (numbers_read && strcmp(argv[1], "seed") == 0) return report(trial_run(number, true));
    if (numbers_read && strcmp(argv[1], "hills") == 0) return report(hills_run(number));
    fputs("usage: soak run BODY_TICKS FIRST | soak seed SEED | soak hills SEED, with whole numbers\n", stderr);
    return EXIT_FAILURE;
}
