/* Track 4, feel. Lengths are pixels, time is SECONDS, and y grows downward. dt is the length of this frame. */
#ifndef FEEL_H
#define FEEL_H

#include <stdbool.h>

typedef struct Vec {
    float x, y;
} Vec;

typedef struct Rect {
    float x, y, w, h; /* (x, y) is the top left corner */
} Rect;

typedef struct Slope {
    Vec left, right; /* the ends of a straight piece of ground; left.x < right.x */
} Slope;

typedef struct Tuning {
    float run_speed, jump_speed; /* pixels a second, both above 0 */
    float gravity;               /* pixels a second, gained in each second */
    float coyote_time;           /* seconds */
    float buffer_time;           /* seconds */
    float grip_time;             /* seconds */
    float jump_cut;              /* share of the rising speed that is lost when the key is let go */
} Tuning;

typedef struct Player {
    Rect box;
    float vx, vy;  /* pixels a second */
    bool grounded; /* is standing on something now */
    bool on_wall;  /* is pushing against a wall now */

    /* Yours, to use as you like. They start at 0, and no suite reads them. */
    float coyote_timer, buffer_timer, grip_timer;
    bool jump_was_cut;
} Player;

typedef struct Keys {
    bool left, right;
    bool jump_held;    /* true for as long as the key is down */
    bool jump_pressed; /* true only in the frame in which it went down */
} Keys;

enum { MAX_SOLIDS = 16, MAX_SLOPES = 16 };
#define SLOPE_SNAP 12.0f /* pixels below the feet in which a walking player looks for the ground */

typedef struct Level {
    Tuning tuning;
    Rect solids[MAX_SOLIDS];
    int solid_count;
    Slope slopes[MAX_SLOPES];
    int slope_count;
    Rect start; /* the player's box at the start */
} Level;

/* Given to you: moves by dx and then dy pixels, and stops at solids (not at slopes). It clears the speed that a solid
 * stops, and sets `grounded` and `on_wall`. */
void move_and_collide(Player *player, const Level *level, float dx, float dy);

/* You write these, one checkpoint at a time. feel_frame.h shows the order in which a frame calls them. */
Tuning in_seconds(Tuning in_frames);                                                       /* 4-1 */
void run_and_fall(Player *player, Keys keys, const Level *level, float gravity, float dt); /* 4-1 */
bool try_jump(Player *player, bool wanted, const Tuning *tuning, float dt);                /* 4-2 */
void buffer_jump(Player *player, Keys keys, const Tuning *tuning, float dt);               /* 4-3 */
void cut_jump(Player *player, Keys keys, const Tuning *tuning);                            /* 4-4 */
float grip_wall(Player *player, const Tuning *tuning, float dt);                           /* 4-5 */
bool cast_down(Vec from, float length, Slope slope, float *hit_y);                         /* 4-6 */
void follow_slopes(Player *player, const Level *level, bool was_grounded);                 /* 4-6 */

#endif
