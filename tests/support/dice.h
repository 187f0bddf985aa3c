/* Seeded random numbers that are the same under every compiler. Needs no C library. */
#ifndef DICE_H
#define DICE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct dice {
    uint64_t state;
} dice;

/* Stirs every bit of the value into every bit of the result. The constants are SplitMix64's. */
static inline uint64_t dice_stir(uint64_t value) {
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9U;
    value = (value ^ value >> 27) * 0x94D049BB133111EBU;
    return value ^ value >> 31;
}

static inline uint32_t dice_bits(dice *d) {
    d->state += 0x9E3779B97F4A7C15U;
    return (uint32_t)(dice_stir(d->state) >> 32);
}

/* From low to high, both included. C leaves the order of arguments open, so roll once in a statement. */
static inline int dice_roll(dice *d, int low, int high) {
    return low + (int)((uint64_t)dice_bits(d) * (uint32_t)(high - low + 1) >> 32);
}

static inline bool dice_one_in(dice *d, int odds) { return dice_roll(d, 1, odds) == 1; }

#endif
