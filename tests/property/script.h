/* A script is a random level and all that a game does to it, as a list of commands. It never looks at the world, so
 * the same script can be played in a mirror, and commands can be dropped from it to shrink a failure. */
#ifndef SCRIPT_H
#define SCRIPT_H

#include "exact.h"
#include "plat.h"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum {
    COLUMNS = 24, /* of the arena, and of the tile layer that may fill it */
    ROWS = 16,
    SCRIPT_TICKS = 300,
    MAX_SLOTS = 128,
    MAX_COMMANDS = 6000,
    DEGREE = 4,    /* a script's angles are in quarters of one */
    LAYER_SLOT = 1 /* slot 0 is the ring round the arena */
};

static const box arena = {{-COLUMNS / 2 * (int64_t)TILE, -ROWS / 2 * (int64_t)TILE},
                          {COLUMNS / 2 * (int64_t)TILE, ROWS / 2 * (int64_t)TILE}};

/* What a level has in it. These are the low bits of a seed. */
enum {
    WITH_HEAPS = 1, /* polygons, polylines and circles */
    WITH_TILES = 2,
    WITH_ONE_WAYS = 4, /* and ladders */
    WITH_MOVERS = 8,
    WITH_CRATES = 16,
    WITH_BALLS = 32,
    WITH_SENSORS = 64,
    WITH_EDITS = 128,
    WITH_SIDES = 256, /* of one-ways */
    WITH_MEDIA = 512, /* sensors that are water or wind */
    WITH_TURNING = 1024,
    WITH_OWN_MOVES = 2048, /* the calls from which a game makes those */
    WITH_HITS = 4096,
    WITH_EVERYTHING = 8191
};

typedef enum op {
    OP_STEP,
    OP_ADD_SHAPE,     /* figure, surface */
    OP_ADD_LAYER,     /* empty */
    OP_ADD_BODY,      /* figure (a box or a circle), def */
    OP_ADD_CHARACTER, /* figure, def, value: the tuning's seed */
    OP_SET_TILE,      /* vector: the cell, value: the id */
    OP_SET_SURFACE,   /* surface */
    OP_SET_TUNING,    /* value: its seed */
    OP_SET_INPUT,     /* vector.x: quarters of a full move, value: buttons */
    OP_SET_VELOCITY,  /* vector: steps a tick */
    OP_LAUNCH,        /* vector: steps a tick */
    OP_ADD_IMPULSE,   /* vector: steps a tick */
    OP_SET_FORCE,     /* vector: 64ths of a step a tick squared */
    OP_SET_GRAVITY,   /* value: px/s^2 */
    OP_TURN,          /* vector: the pivot, angle: from the present one */
    OP_ATTACH,        /* value: the carrier's slot, or MAX_SLOTS to let go */
    OP_MOVE_TO,       /* vector: from where the shape is */
    OP_MOVE,          /* vector */
    OP_TELEPORT,      /* vector: the least corner */
    OP_RESPAWN,       /* vector: the least corner */
    OP_RESIZE,        /* vector */
    OP_RESIZE_NUDGED, /* vector, value: the reach */
    OP_SET_ANGLE,     /* as OP_TURN */
    OP_DROP,
    OP_SET_CHARACTER, /* vector.x: the mode, or GROUND to keep it; vector.y, value: 16ths of a second of it and of stun
                       */
    OP_PREDICT,       /* as OP_SET_INPUT */
    OP_FLIP_GRAVITY,  /* vector.y: the scale */
    OP_SET_DEF,       /* def */
    OP_RESTATE,       /* sets all that it reads */
    OP_REMOVE
} op;

/* A slot names one shape or body, and is never used for another. A command for an empty slot is skipped. */
typedef struct command {
    op op;
    int slot;
    point vector;
    uint32_t value;
    int angle;
    figure figure;
    plat_surface surface; /* in px */
    plat_body_def def;
} command;

typedef struct script {
    int tick_rate;
    int gravity; /* px/s^2 */
    int count;
    command commands[MAX_COMMANDS];
} script;

static inline bool command_adds(const command *c) { return c->op >= OP_ADD_SHAPE && c->op <= OP_ADD_CHARACTER; }

/* It cannot change where any body is, so there is nothing to look at after it. */
static inline bool command_leaves_bodies(const command *c) { return c->op >= OP_SET_INPUT && c->op <= OP_MOVE_TO; }

static inline bool command_changes_nothing(const command *c) { return c->op == OP_RESTATE || c->op == OP_PREDICT; }

void script_generate(script *s, uint64_t seed);
void script_print(const script *s);

/* Changes a preset at random. Every length is in proportion to tile_size. */
plat_style tuning_style(uint32_t seed);
void tuning_scramble(plat_tuning *tuning, uint32_t seed, float tile_size);

#endif
