#include "jumping.h"

/* One frame of falling. There is no floor yet. */
void fall(Player *player) {
    /* TODO: let gravity change the speed, and the speed change the height. */
    (void)player;
}
