/* Movement first, then gravity. */
#include "jumping.h"

void fall(Player *p) {
    p->y = p->y + p->vy;
    p->vy = p->vy - p->gravity;
}
