/* A stage plays a script in a plat.h world, seen in one of several ways, and reports in the script's own terms. */
#ifndef STAGE_H
#define STAGE_H

#include "script.h"

enum { MAX_EVENTS = 2048, MAX_CONTACTS = 12, MESSAGE_SIZE = 300 };

typedef enum view {
    VIEW_PLAIN,
    VIEW_MIRRORED,
    VIEW_Y_UP,
    VIEW_SCALED,      /* to a tile size of 1 */
    VIEW_FAR,         /* each tick runs near the edge of the world's range */
    VIEW_ROLLED_BACK, /* each tick is played, undone by plat_load, and played again */
    VIEW_RELOADED     /* now and then the world is serialized, and goes on as a new one with other pools */
} view;

enum { TWIN_VIEWS = VIEW_RELOADED };

/* One shape or body. */
typedef struct sighting {
    plat_id id;
    bool present, body, character, hits;
    box bounds;
    plat_vec velocity; /* px/s */
    plat_status status;
    plat_mode mode;
    plat_vec carry;    /* px/s */
    int contact_count; /* which may be more than are kept; only a body with hits is asked */
    plat_hit contacts[MAX_CONTACTS];
} sighting;

typedef struct stage {
    view view;
    plat_world *world;
    int tick_rate, count;
    sighting things[MAX_SLOTS];
    int event_count;
    plat_event events[MAX_EVENTS];
    uint64_t hash;
    bool hash_has_changed;    /* by a command that is to change nothing */
    char error[MESSAGE_SIZE]; /* the first that the world reported */
} stage;

typedef struct stagehand {
    void (*open)(stage *s, const script *play, view view);
    void (*apply)(stage *s, const command *c); /* and then looks at the world */
    void (*close)(stage *s);
} stagehand;

/* The same code: on plat.h as games build it, on a copy that remembers nothing to save time, and on a debug build. */
extern const stagehand with_shortcuts, without_shortcuts, validated;

#endif
