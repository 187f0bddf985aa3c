/* reach.h: can this level be beaten? Searches the real simulation for input that takes a character to a goal.
 * Compile reach.c, search.c, moment.c, frontier.c, seen.c and attempt.c with the game, and link -lm. */
#ifndef REACH_H
#define REACH_H

#include "../import/path.h"

/* Also the command's exit codes. */
typedef enum reach_outcome { REACH_ROUTE, REACH_NO_ROUTE, REACH_OUT_OF_BUDGET, REACH_BAD_INPUT } reach_outcome;

typedef struct reach_effort {
    long states;     /* kept so far */
    long long ticks; /* simulated */
    double seconds;
    size_t bytes;
} reach_effort;

typedef struct reach_task {
    const plat_world *world; /* as the level starts; the search works on copies */
    plat_id player;
    const plat_tuning *tuning; /* NULL: the player's own */
    plat_rect goal;            /* a place to touch, if it has a size... */
    int goal_tag, coin_tag;    /* ...and sensors to touch; 0 is none */
    int hazard_tag;            /* of sensors and solids that must not be touched; 0 is none */
    const path *paths;         /* of the movers, each at its first stop when the level starts */
    int path_count;
    float resolution; /* tiles: states nearer to each other than this may count as one; 0.5 by default */
    bool everything;  /* go on after the first route, until every coin and goal has been touched */
    double seconds;   /* budget; 60 by default */
    size_t bytes;     /* budget for the search's own tables; 900 MB by default */
    void (*on_progress)(const reach_effort *effort, float distance, void *user); /* about once a second */
    void *user;
    const int *pauses; /* for each path, the ticks that it rests at each stop; NULL is none */
    float patience; /* how long it refines without a find, before it says "no route"; 1 by default, and 0 not at all */
    const path_turn *turns; /* of the shapes that turn, each at its first angle when the level starts */
    int turn_count;
} reach_task;

/* The same arguments to plat_set_input, for this many ticks. */
typedef struct reach_input {
    int ticks, move;
    unsigned buttons;
} reach_input;

typedef struct reach_target {
    plat_id id; /* 0 for the task's own goal */
    plat_cell cell;
    plat_rect rect;
    bool is_goal, reached;
} reach_target;

/* Which squares of the level the character's middle was seen in. */
typedef struct reach_area {
    plat_rect rect;
    float square;
    int columns, rows;
    bool *reached;
} reach_area;

enum { REACH_TEXT_BYTES = 512 };

typedef struct reach_result {
    reach_outcome outcome;
    char message[REACH_TEXT_BYTES]; /* the outcome in a sentence */
    char notes[REACH_TEXT_BYTES];   /* what it could not model, a line each */
    reach_input *inputs;            /* to the goal, checked in a fresh world; or else to `nearest` */
    int input_count, ticks;
    plat_rect nearest; /* where the character came nearest to a goal, */
    float distance;    /* and how far from it that was */
    reach_target *targets;
    int target_count;
    reach_area area;
    reach_effort effort;
    bool exhausted;   /* it tried all that it could, so a target that is not reached was not just left for later */
    int false_routes; /* that failed in the fresh world, because of what `notes` names */
    float value;      /* from reach_smallest */
    bool walled_off;  /* solids and hazards close every goal off, so a finer resolution would not help */
} reach_result;

reach_task reach_default_task(const plat_world *world, plat_id player);
reach_result reach_search(const reach_task *task);
void reach_free(reach_result *result);

/* The smallest value of one field of plat_tuning, from low to high, with which a route is found, to within 0.5%. It
 * halves the range, so it takes it that more never hurts. All of its searches share the one budget of time. */
reach_result reach_smallest(const reach_task *task, const char *field, float low, float high);

#endif
