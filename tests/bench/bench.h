/* What the benchmark's scenes share: a clock, a race between contenders, and the lines of the report. */
#ifndef BENCH_H
#define BENCH_H

#include "plat.h"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum { TICK_RATE = 60, TICKS = 600, GRAVITY = 1200 /* px/s^2 */ };

typedef struct sample {
    double ns;   /* for one unit: a body-tick, a ray or a copy */
    double work; /* what was done, to compare with the other contenders: turns at walls, length of rays */
} sample;

typedef struct contender {
    const char *name;
    sample (*run)(void *scene);
    void *scene;
    bool slow; /* takes seconds, so it runs in the first round only */
} contender;

/* This thread's CPU time, which other programs on the machine do not add to. */
double cpu_ns(void);

/* Runs the contenders in turn for several rounds, then prints each one's fastest and writes it to `best`. Other
 * programs can only add to a time. */
void race(const char *title, const contender *contenders, int count, sample *best);

/* Targets for time are reported as met or missed. */
void aim_at_most(const char *what, double value, double target);
void aim_at_least(const char *what, double value, double target);

/* What does not depend on the clock must hold, or the program fails. */
void require_at_most(const char *what, double value, double limit);
void require_same_work(const char *what, sample a, sample b, double factor);

void *allocate(size_t count, size_t size); /* zeroed; exits if there is no memory */
plat_world_def bench_world(void);          /* 16 px tiles; any error from the world ends the program */

/* A whole number from 0 up to `below`, from a linear congruential generator. */
static inline int roll(uint32_t *seed, int below) {
    *seed = *seed * 1664525U + 1013904223U;
    return (int)((*seed >> 8) % (uint32_t)below);
}

void bench_crowd(void);
void bench_game(void);
void bench_by_hand(void);
void bench_hills(void);
void bench_rest(void);
void bench_lift(void);
void bench_rays(void);
void bench_balls(void);
void bench_snapshot(void);
void bench_scale(void);
void bench_size(void);
void bench_stack(void);

#endif
