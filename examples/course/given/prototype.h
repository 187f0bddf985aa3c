/* Track 3, the prototype. Lengths are pixels, time is frames, and y grows DOWNWARD, as it does on a screen. */
#ifndef PROTOTYPE_H
#define PROTOTYPE_H

#include <stdbool.h>

typedef struct Rect {
    float x, y, w, h; /* (x, y) is the top left corner */
} Rect;

typedef struct Player {
    Rect box;
    float vx, vy;       /* pixels a frame */
    bool grounded;      /* is standing on something now */
    bool jump_was_held; /* yours to use in 3-4 */
} Player;

typedef struct Keys {
    bool left, right, jump, restart; /* each is true for as long as its key is down */
} Keys;

enum { MAX_SOLIDS = 32, MAX_HAZARDS = 8 };

typedef struct Level {
    float run_speed, jump_speed; /* pixels a frame, both above 0 */
    float gravity;               /* speed gained each frame */
    Rect solids[MAX_SOLIDS];
    int solid_count;
    Rect hazards[MAX_HAZARDS];
    int hazard_count;
    Rect start, goal; /* the player's box at the start, and what it has to reach */
    float bottom;     /* a player whose top is below this has fallen out */
} Level;

typedef enum State { PLAYING, WON, LOST } State;

typedef struct Game {
    Player player;
    State state;
} Game;

/* You write these, one checkpoint at a time. Each may call those above it. */
bool overlaps(Rect a, Rect b);                                     /* 3-1 */
void steer(Player *player, Keys keys, const Level *level);         /* 3-1 */
void move_freely(Player *player);                                  /* 3-1 */
void move_x(Player *player, const Level *level);                   /* 3-2 */
void move_player(Player *player, const Level *level);              /* 3-3 */
void update_player(Player *player, Keys keys, const Level *level); /* 3-4 */
void update_game(Game *game, Keys keys, const Level *level);       /* 3-5 */

#endif
