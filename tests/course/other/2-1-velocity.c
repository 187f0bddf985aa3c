/* Comes back exactly at the edge. */
#include "motion.h"

void drift(Ball *b, const Room *room) {
    float x = b->x + b->vx;
    b->x = x < 0 ? room->width : x >= room->width ? 0 : x;
    b->y += b->vy;
}
