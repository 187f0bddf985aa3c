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

#define NO_FLOOR (-1e6F)

/* What must hold after any frame. */
static inline void watch_frame(Player before, Player after, float floor_y) {
    if (trace_wants_scenery()) {
        trace_y_up();
        trace_box(-1, floor_y - 1000, 2, 1000);
    }
    trace_step(0, (Outline){.y = before.y}, (Outline){.y = after.y});
    require_numbers(&after);
    REQUIRE_KEPT(before, after, gravity);
    REQUIRE_KEPT(before, after, jump_power);
}

static inline void run_update(Player *player, float floor_y, bool jump_held) {
    Player before = *player;
    update_player(player, floor_y, jump_held);
    watch_frame(before, *player, floor_y);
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
        run_update(&player, floor_y, frame >= 0 && frame < held_frames);
        flight.height = fmaxf(flight.height, player.y - floor_y);
        if (player.y <= floor_y + SLACK) landed = flight.frames > 0;
        else if (!landed) flight.frames++;
    }
    if (landed) flight.frames++; /* the frame of the landing itself */
    return flight;
}
