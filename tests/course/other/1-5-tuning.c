/* Gravity from the drop, then the power from the energy. */
#include "jumping.h"

#include <math.h>

void tune_jump(Player *p, float height, float frames) {
    p->gravity = 8 * height / (frames * frames);
    p->jump_power = sqrtf(2 * p->gravity * height);
}
