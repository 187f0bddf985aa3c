/* frontier.h: the states that the search has kept, and the order in which it comes back to them. */
#ifndef FRONTIER_H
#define FRONTIER_H

#include "reach.h"

/* One input, held. */
typedef struct action {
    signed char move;
    unsigned char buttons;
    unsigned char released; /* buttons that are let go for the first tick, so that they can be pressed again */
} action;

/* Lower ranks go first, and within a rank the earlier tick. */
typedef enum rank {
    RANK_NEW_PLACE,
    RANK_FOOTHOLD, /* a new way to stand somewhere, or a record */
    RANK_DETAIL,
    RANK_OTHER_TIME, /* a known place, with the movers somewhere new */
    RANK_OTHER_TIME_DETAIL,
    RANK_COUNT
} rank;

typedef struct node {
    plat_body_state state;
    int parent, tick; /* it is where `action` leads from the parent by this tick; the first node has parent -1 */
    action action;
    unsigned char rank;
    bool from_variation; /* so its action has not been held any further */
} node;

/* A node without its state: how to get somewhere. */
typedef struct trail {
    int parent, tick;
    action action;
} trail;

static inline trail frontier_trail(const node *node) { return (trail){node->parent, node->tick, node->action}; }

/* A node's rank, tick and index in one number, so that keeping order never has to fetch the nodes. Lower goes first. */
typedef uint64_t frontier_turn;

typedef struct frontier {
    node *nodes;
    frontier_turn *waiting; /* a binary heap of the nodes that have not been tried yet */
    int count, waiting_count, capacity;
} frontier;

enum { FRONTIER_NODE_BYTES = sizeof(node) + sizeof(frontier_turn) };

bool frontier_reserve(frontier *frontier, int more, size_t spare_bytes); /* false if it cannot make the room */
int frontier_add(frontier *frontier, const node *node);                  /* returns its index; there must be room */
int frontier_store(frontier *frontier, const node *node); /* likewise, as a part of routes: it never waits */
int frontier_take(frontier *frontier);                    /* -1 when none is waiting */
void frontier_free(frontier *frontier);

/* The input that leads to `last`, which need not have been added. The caller frees it. NULL if memory runs out. */
reach_input *frontier_route(const frontier *frontier, const node *last, int *count);

#endif
