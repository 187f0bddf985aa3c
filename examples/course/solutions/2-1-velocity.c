#include "motion.h"

void drift(Ball *ball, const Room *room) {
    ball->x += ball->vx;
    ball->y += ball->vy;
    if (ball->x > room->width) ball->x -= room->width;
    if (ball->x < 0) ball->x += room->width;
}
