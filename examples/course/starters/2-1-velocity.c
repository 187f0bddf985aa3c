#include "motion.h"

/* One frame without any force. A ball that leaves by one side comes back in by the other. */
void drift(Ball *ball, const Room *room) {
    /* TODO: move by the velocity, then wrap x round the room's width. */
    (void)ball, (void)room; /* Lines like this only say "not used yet". Delete them as you go. */
}
