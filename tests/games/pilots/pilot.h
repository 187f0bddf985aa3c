/* A pilot plays a game by looking at its state, and so finds its way whatever the tuning. It includes the game's source
 * and then this file, and defines fly(). With PILOT_RECORDS, the program prints the keys that it held as a run. */
#ifndef PILOT_H
#define PILOT_H

#include <stdio.h>
#include <stdlib.h>

#include "examples/host/common/backend.h"

enum { NO_KEYS = 0, LEFT = 1, RIGHT = 2, UP = 4, DOWN = 8, JUMP = 16, DASH = 32, CLICK = 64 };
enum { PATIENCE = 20 * 60 }; /* frames that a pilot waits for one thing */

static const struct {
    int key;
    const char *name;
} pilot_keys[] = {{HOST_LEFT, "left"},  {HOST_RIGHT, "right"}, {HOST_UP, "up"},
                  {HOST_DOWN, "down"},  {HOST_SPACE, "space"}, {'x', "x"},
                  {HOST_CLICK, "click"}};

static struct {
    FILE *file; /* NULL: nothing is recorded */
    int keys, frames;
} tape;

static inline void flush_tape(void) {
    if (tape.file && tape.frames > 0) {
        fprintf(tape.file, "%d", tape.frames);
        for (int i = 0; i < COUNT(pilot_keys); i++)
            if (tape.keys >> i & 1) fprintf(tape.file, " %s", pilot_keys[i].name);
        fputc('\n', tape.file);
    }
    tape.frames = 0;
}

static inline void hold(int keys, int frames) {
    if (keys != tape.keys) flush_tape();
    tape.keys = keys;
    tape.frames += frames;
    for (int i = 0; i < COUNT(pilot_keys); i++) backend_key(pilot_keys[i].key, keys >> i & 1);
    for (int i = 0; i < frames; i++) backend_update(1.0f / 60);
}

static inline void point_at(int x, int y) {
    flush_tape();
    if (tape.file) fprintf(tape.file, "0 at %d %d\n", x, y);
    backend_point((float)x, (float)y);
}

static inline void give_up(const char *file, int line, const char *condition) {
    flush_tape();
    fprintf(stderr, "%s:%d: waited in vain for %s (%s)\n", file, line, condition, backend_summary());
    exit(EXIT_FAILURE);
}

#define HOLD_UNTIL(keys, condition)                                                                                    \
    for (int waited = 0; !(condition); hold(keys, 1))                                                                  \
        if (++waited > PATIENCE) give_up(__FILE__, __LINE__, #condition)

/* For the games that have a hero. */
#define HERO_X (plat_get_rect(world, hero.id).x)
#define HERO_Y (plat_get_rect(world, hero.id).y)
#define HERO_STATUS (plat_get_status(world, hero.id))
#define HERO_FALLS (plat_get_velocity(world, hero.id).y >= 0)

#ifdef PILOT_RECORDS
static inline void fly(void);

int main(void) {
    tape.file = stdout;
    printf("host-run 1\n# Written by `make record`.\n");
    game.start();
    fly();
    hold(NO_KEYS, 40);
    flush_tape();
    if (backend_outcome() != HOST_WON) give_up(__FILE__, __LINE__, "a win");
    return 0;
}
#endif

#endif
