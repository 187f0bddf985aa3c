#include "frontier.h"

#include <stdlib.h>
#include <string.h>

enum { LEAST_GROWTH = 256, RANK_BITS = 3, TICK_BITS = 31, INDEX_BITS = 30, MOST_NODES = 1 << INDEX_BITS };
typedef char every_rank_fits_a_turn[RANK_COUNT <= 1 << RANK_BITS ? 1 : -1];

bool frontier_reserve(frontier *frontier, int more, size_t spare_bytes) {
    if (frontier->count + more <= frontier->capacity) return true;
    size_t growth = (size_t)frontier->capacity / 2 + LEAST_GROWTH;
    if (growth > spare_bytes / FRONTIER_NODE_BYTES) growth = spare_bytes / FRONTIER_NODE_BYTES;
    size_t capacity = (size_t)frontier->capacity + growth;
    if (growth < (size_t)more || capacity >= MOST_NODES) return false;
    node *nodes = realloc(frontier->nodes, capacity * sizeof *nodes);
    if (!nodes) return false;
    frontier->nodes = nodes;
    frontier_turn *waiting = realloc(frontier->waiting, capacity * sizeof *waiting);
    if (!waiting) return false;
    frontier->waiting = waiting;
    frontier->capacity = (int)capacity;
    return true;
}

static frontier_turn turn_of(const node *node, int index) {
    frontier_turn turn = node->rank;
    turn = turn << TICK_BITS | (frontier_turn)node->tick;
    return turn << INDEX_BITS | (frontier_turn)index;
}

int frontier_store(frontier *frontier, const node *node) {
    frontier->nodes[frontier->count] = *node;
    return frontier->count++;
}

int frontier_add(frontier *frontier, const node *node) {
    int index = frontier_store(frontier, node);
    frontier_turn *heap = frontier->waiting;
    frontier_turn turn = turn_of(node, index);
    int at = frontier->waiting_count++;
    while (at > 0 && turn < heap[(at - 1) / 2]) {
        heap[at] = heap[(at - 1) / 2];
        at = (at - 1) / 2;
    }
    heap[at] = turn;
    return index;
}

int frontier_take(frontier *frontier) {
    if (frontier->waiting_count == 0) return -1;
    frontier_turn *heap = frontier->waiting;
    int count = --frontier->waiting_count;
    frontier_turn first = heap[0];
    frontier_turn last = heap[count];
    int at = 0;
    for (int child = 1; child < count; child = 2 * at + 1) {
        if (child + 1 < count && heap[child + 1] < heap[child]) child++;
        if (last < heap[child]) break;
        heap[at] = heap[child];
        at = child;
    }
    heap[at] = last;
    return (int)(first % MOST_NODES);
}

void frontier_free(frontier *frontier) {
    free(frontier->nodes);
    free(frontier->waiting);
}

/* Routes are written from the end backward. Returns the new first input. */
static reach_input *prepend(reach_input *first, const reach_input *end, reach_input input) {
    if (input.ticks == 0) return first;
    if (first < end && first->move == input.move && first->buttons == input.buttons) first->ticks += input.ticks;
    else *--first = input;
    return first;
}

reach_input *frontier_route(const frontier *frontier, const node *last, int *count) {
    size_t most = 1;
    for (const node *at = last; at->parent >= 0; at = &frontier->nodes[at->parent]) most += 2;
    reach_input *inputs = calloc(most, sizeof *inputs);
    if (!inputs) return NULL;
    reach_input *end = inputs + most, *first = end;
    for (const node *at = last; at->parent >= 0; at = &frontier->nodes[at->parent]) {
        action held = at->action;
        int lead = held.released != 0, ticks = at->tick - frontier->nodes[at->parent].tick;
        first = prepend(first, end, (reach_input){ticks - lead, held.move, held.buttons});
        first = prepend(first, end, (reach_input){lead, held.move, held.buttons & ~(unsigned)held.released});
    }
    *count = (int)(end - first);
    return memmove(inputs, first, (size_t)*count * sizeof *inputs);
}
