/* Seeded scenes for the shortcuts that busy levels seldom reach: sleep, joints, the one look of plat_move_rect, a lane
 * at a seam, and warnings with a full pool. A player writes down all that plat.h answers, so that two builds can be
 * compared. */
#ifndef REST_H
#define REST_H

#include <stdbool.h>
#include <stdint.h>

enum { MAX_ENTRIES = 2048, DISTURBANCES = 32, ERROR_SIZE = 300 };

typedef struct entry {
    const char *after; /* the last thing that the game did */
    int tick;
    uint64_t hash, events, statuses;
} entry;

typedef struct record {
    int count;
    entry entries[MAX_ENTRIES];
    int met_rest[DISTURBANCES]; /* how often each was aimed at a body that had long been still */
    int grounded, blocked;      /* moves that ended on the ground (for a walker, a slope), and at a wall or ceiling */
    int enters;                 /* of sensors, in a scene that is about them */
    char error[ERROR_SIZE];     /* the last that the world reported */
} record;

typedef struct player {
    void (*disturb_rest)(uint64_t seed, bool of_solid_balls, record *out);
    void (*walk_hills)(uint64_t seed, record *out);
    void (*move_rects)(uint64_t seed, record *out);
    void (*run_into_sensor)(uint64_t seed, record *out);
    void (*crowd_with_sensors)(uint64_t seed, record *out);
} player;

/* The same code: on plat.h as games build it, and on a copy that takes no shortcuts. */
extern const player quick_player, thorough_player;

#endif
