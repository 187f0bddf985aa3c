/* What the suites of track 1 share. */
#include "jumping.h"
#include "suite.h"

enum { LONG_ENOUGH = 150 }; /* frames: every fall and jump here is over by then */

static inline Player seeded_player(float y) {
    Player player = {.y = y};
    player.gravity = seeded(0.375F, 1, 0.125F);
    player.jump_power = seeded(8, 16, 0.25F);
    return player;
}

static inline void require_numbers(const Player *player) {
    require_number("y", player->y);
    require_number("vy", player->vy);
}

typedef struct Flight {
    float height;
    int frames; /* until the first landing */
} Flight;

/* Stands the player on the floor, holds the key for some frames, and watches. */
static inline Flight watch_jump(Player player, float floor_y, int held_frames) {
    Flight flight = {0};
    bool landed = false;
    player.y = floor_y;
    for (int frame = -3; frame < 2 * LONG_ENOUGH; frame++) {
        update_player(&player, floor_y, frame >= 0 && frame < held_frames);
        require_numbers(&player);
        flight.height = fmaxf(flight.height, player.y - floor_y);
        if (player.y <= floor_y + SLACK) landed = flight.frames > 0;
        else if (!landed) flight.frames++;
    }
    if (landed) flight.frames++; /* the frame of the landing itself */
    return flight;
}
