/* Movement first, then gravity. */
#include "motion.h"

void fall(Ball *b, const Room *room) {
    drift(b, room);
    b->vy = b->vy + room->gravity;
}
