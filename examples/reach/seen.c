#include "seen.h"

#include <stdlib.h>

enum { FIRST_CAPACITY = 1024 };

static seen_slot *find_slot(const seen *table, uint64_t key) {
    size_t mask = table->capacity - 1, at = (size_t)(key >> 8) & mask;
    while (table->slots[at].key && table->slots[at].key != key) at = (at + 1) & mask;
    return &table->slots[at];
}

bool seen_reserve(seen *table, size_t more, size_t spare_bytes) {
    if (2 * (table->count + more) <= table->capacity) return true; /* at most half full, so probes stay short */
    seen larger = {NULL, table->capacity ? 2 * table->capacity : FIRST_CAPACITY, table->count};
    if (larger.capacity > spare_bytes / sizeof(seen_slot)) return false;
    larger.slots = calloc(larger.capacity, sizeof(seen_slot));
    if (!larger.slots) return false;
    for (size_t i = 0; i < table->capacity; i++)
        if (table->slots[i].key) *find_slot(&larger, table->slots[i].key) = table->slots[i];
    free(table->slots);
    *table = larger;
    return true;
}

bool seen_improve(seen *table, uint64_t key, float score, float margin) {
    key |= 1;
    seen_slot *slot = find_slot(table, key);
    if (slot->key && score <= slot->best + margin) return false;
    table->count += !slot->key;
    *slot = (seen_slot){key, score};
    return true;
}
