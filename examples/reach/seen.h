/* seen.h: the search's memory of where it has been: a hash table from a key to the best score met with it. */
#ifndef SEEN_H
#define SEEN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct seen_slot {
    uint64_t key; /* 0 is free */
    float best;
} seen_slot;

typedef struct seen {
    seen_slot *slots;
    size_t capacity, count; /* the capacity is a power of two */
} seen;

/* Keys are built by mixing in one number at a time. */
static inline uint64_t seen_mix(uint64_t key, int number) {
    key = (key ^ (uint32_t)number) * 0x9e3779b97f4a7c15u; /* 2^64 over the golden ratio */
    return key ^ key >> 29;
}

/* Makes room for `more` keys. False if that would take more than `spare_bytes` beyond what the table has now. */
bool seen_reserve(seen *table, size_t more, size_t spare_bytes);

/* True if the key is new, or the score beats its best by more than the margin. There must be room. */
bool seen_improve(seen *table, uint64_t key, float score, float margin);

#endif
