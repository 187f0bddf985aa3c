/* The checker's own idea of the level, kept from the script alone. Only the bodies' places come from plat.h. */
#ifndef MODEL_H
#define MODEL_H

#include "script.h"

typedef enum role { ROLE_NONE, ROLE_SHAPE, ROLE_LAYER, ROLE_BOX, ROLE_BALL } role;

/* A turned corner lies between the points of the grid, and the model and plat.h may round it to different ones. */
enum { TURN_SLACK = 2 }; /* grid steps */

typedef struct spot {
    double x, y; /* grid steps */
} spot;

typedef struct hinge {
    bool used;
    point pivot;
    int to_turn, turned; /* in the next tick, and the last */
    spot corners[MAX_POINTS];
} hinge;

typedef struct thing {
    role role;
    figure figure;
    plat_surface surface;
    plat_body_def def;
    bool character;
    point velocity; /* of a shape, in steps a tick */
    bool one_tick;  /* that velocity came from plat_move_to */
    point moved;    /* in the last tick */
    bool mover;     /* has been given a velocity at some time */
    hinge hinge;
} thing;

typedef struct model {
    int count;
    thing things[MAX_SLOTS];
    uint32_t tiles[ROWS][COLUMNS];
} model;

/* One piece of the level: a shape, a tile or a solid body. */
typedef struct piece {
    int slot; /* -1: none */
    plat_cell cell;
} piece;

/* What to look for in the level. */
typedef struct probe {
    box bounds;
    bool round;       /* the disc that fills the bounds */
    unsigned kinds;   /* 1 << plat_kind */
    uint32_t mask;    /* layers */
    bool static_only; /* leave out movers */
    int doubt;        /* steps by which it is grown for a shape that has been turned */
} probe;

static inline bool is_body(const thing *t) { return t->role == ROLE_BOX || t->role == ROLE_BALL; }
static inline bool model_takes(const model *m, const command *c) {
    return c->op == OP_STEP || command_adds(c) || m->things[c->slot].role != ROLE_NONE;
}

void model_apply(model *m, const command *c);
figure model_tile(const model *m, plat_cell cell);
point model_carried(const thing *shape, point p); /* to where its last tick took that point */
bool probe_meets(const probe *p, const figure *f);

/* Counts the shapes and tiles that the probe overlaps, and writes up to `capacity` of them. */
int model_find(const model *m, const probe *p, piece *found, int capacity);

#endif
