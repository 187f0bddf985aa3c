#include "feel.h"

/* A ray goes straight down from `from`, for `length` pixels. If it meets the slope, sets *hit_y and returns true. */
bool cast_down(Vec from, float length, Slope slope, float *hit_y) {
    /* TODO: how high is the slope at from.x, and is that within the ray? */
    (void)length, (void)slope;
    *hit_y = from.y;
    return false;
}

/* Called once in every frame, after the move. was_grounded is from before the move. */
void follow_slopes(Player *player, const Level *level, bool was_grounded) {
    /* TODO: cast from the middle of the head at every slope, and stand the player on the nearest hit. */
    (void)player, (void)level, (void)was_grounded;
}
