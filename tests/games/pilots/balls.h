/* Flies the white ball, sweeps the cursor through the heap, and shoots at each ring. Balls are chaotic, so it shoots
 * several times at every ring: a recording then wins even when they bounce another way. */
#include "examples/games/balls.c" /* NOLINT(bugprone-suspicious-include): a pilot reads the game's state */
#include "pilot.h"

static inline void fly(void) {
    hold(NO_KEYS, 60);
    hold(UP | LEFT, 25);
    hold(UP | RIGHT, 35);
    for (int x = 40; x <= 600; x += 40) {
        point_at(x, 290);
        hold(NO_KEYS, 4);
    }
    for (int round = 0; round < 4; round++) {
        for (int i = 0; i < COUNT(ring_places); i++) {
            /* Aim above the ring by what a shot drops on its way, and beyond it to keep the cursor out of the way. */
            plat_vec way = {ring_places[i].x - cannon.x, ring_places[i].y - cannon.y};
            float flight = kit_length(way) / SHOT_SPEED, drop = box.dials[GRAVITY] * flight * flight / 2;
            point_at((int)(cannon.x + way.x * 1.25f), (int)(cannon.y + (way.y - drop) * 1.25f));
            hold(NO_KEYS, 20);
            hold(CLICK, 2);
        }
    }
}
