#include "prototype.h"

/* Sets vx from the left and right keys. */
void steer(Player *player, Keys keys, const Level *level) {
    /* TODO: run at level->run_speed. With neither key, or with both, stand still. */
    (void)player, (void)keys, (void)level; /* Lines like this only say "not used yet". Delete them as you go. */
}

/* Moves the box by one frame's velocity, through anything. */
void move_freely(Player *player) {
    /* TODO */
    (void)player;
}

/* Do the rectangles share any area? Those that only touch do not. */
bool overlaps(Rect a, Rect b) {
    /* TODO */
    (void)a, (void)b;
    return false;
}
