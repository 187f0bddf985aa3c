/* Runs the benchmark's scenes and prints times and ratios. Usage: bench ROUNDS [SCENE...] */
#define _POSIX_C_SOURCE 200809L
#include "bench.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MAX_ROUNDS = 99, MAX_CONTENDERS = 8 };

static const struct {
    const char *name;
    void (*run)(void);
} scenes[] = {{"crowd", bench_crowd},       {"game", bench_game},   {"by-hand", bench_by_hand}, {"hills", bench_hills},
              {"rest", bench_rest},         {"lift", bench_lift},   {"rays", bench_rays},       {"balls", bench_balls},
              {"snapshot", bench_snapshot}, {"scale", bench_scale}, {"size", bench_size},       {"stack", bench_stack}};

static long rounds;
static int missed, failed;

double cpu_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static int by_time(const void *a, const void *b) {
    double difference = ((const sample *)a)->ns - ((const sample *)b)->ns;
    return (difference > 0) - (difference < 0);
}

void race(const char *title, const contender *contenders, int count, sample *best) {
    sample samples[MAX_CONTENDERS][MAX_ROUNDS];
    printf("\n%s\n", title);
    for (int round = 0; round < rounds; round++)
        for (int i = 0; i < count; i++)
            samples[i][round] =
                round > 0 && contenders[i].slow ? samples[i][0] : contenders[i].run(contenders[i].scene);
    for (int i = 0; i < count; i++) {
        qsort(samples[i], (size_t)rounds, sizeof(sample), by_time);
        best[i] = samples[i][0];
        printf("  %-46s %9.1f ns  (median %.1f, worst %.1f; work %.0f)\n", contenders[i].name, best[i].ns,
               samples[i][rounds / 2].ns, samples[i][rounds - 1].ns, best[i].work);
    }
}

static void print_result(const char *what, double value, const char *relation, double target, const char *verdict) {
    printf("  %-46s %9.2f     %s %g: %s\n", what, value, relation, target, verdict);
}

void aim_at_most(const char *what, double value, double target) {
    missed += !(value <= target);
    print_result(what, value, "at most", target, value <= target ? "met" : "MISSED");
}

void aim_at_least(const char *what, double value, double target) {
    missed += !(value >= target);
    print_result(what, value, "at least", target, value >= target ? "met" : "MISSED");
}

void require_at_most(const char *what, double value, double limit) {
    failed += !(value <= limit);
    print_result(what, value, "at most", limit, value <= limit ? "met" : "FAILED");
}

void require_same_work(const char *what, sample a, sample b, double factor) {
    if (a.work > 0 && a.work <= b.work * factor && b.work <= a.work * factor) return;
    printf("  FAILED: not the same work: %s %.0f against %.0f\n", what, a.work, b.work);
    failed++;
}

static void give_up(const char *message, void *user) {
    (void)user;
    fprintf(stderr, "bench: %s\n", message);
    exit(EXIT_FAILURE);
}

void *allocate(size_t count, size_t size) {
    void *memory = calloc(count, size);
    if (!memory) give_up("out of memory", NULL);
    return memory;
}

plat_world_def bench_world(void) {
    plat_world_def def = plat_default_world(16);
    def.gravity = GRAVITY;
    def.tick_rate = TICK_RATE;
    def.on_error = give_up;
    return def;
}

static void run_scene(const char *name) {
    for (int i = 0; i < COUNT_OF(scenes); i++) {
        if (strcmp(scenes[i].name, name) != 0) continue;
        scenes[i].run();
        return;
    }
    fprintf(stderr, "bench: there is no scene \"%s\"; the scenes are", name);
    for (int i = 0; i < COUNT_OF(scenes); i++) fprintf(stderr, " %s", scenes[i].name);
    fputc('\n', stderr);
    exit(EXIT_FAILURE);
}

int main(int argc, char **argv) {
    rounds = argc > 1 ? strtol(argv[1], NULL, 10) : 0;
    if (rounds < 1 || rounds > MAX_ROUNDS) give_up("usage: bench ROUNDS [SCENE...], with 1 to 99 rounds", NULL);
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    printf("The best of %ld rounds, in this thread's CPU time.\n", rounds);
    for (int i = 2; i < argc; i++) run_scene(argv[i]);
    for (int i = 0; argc == 2 && i < COUNT_OF(scenes); i++) scenes[i].run();
    printf("\nTargets missed: %d. Requirements failed: %d.\n", missed, failed);
    return failed > 0;
}
