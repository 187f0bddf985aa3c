#include "motion.h"

void fall(Ball *ball, const Room *room) {
    ball->vy += room->gravity;
    drift(ball, room);
}
