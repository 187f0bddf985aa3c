/* Checkpoint 1-1 by a student who uses much of the C library. Nothing can be worked out by the compiler. */
#include "jumping.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

Player new_player(float y) {
    volatile float stored = 2;
    float two = stored;
    const double ones[] = {
        powf(two, 3) / 8,         sinf(asinf(two / 2)), cos(acos(two / 2.0)),
        tanf(atan2f(two, two)),   expf(logf(two)) / 2,  log2(exp2((double)two)) / 2,
        log10f(5 * two),          fmodf(5, two),        roundf(two / 4),
        (double)lroundf(two / 4), truncf(two - 0.5F),   floor(two - 0.5),
        ceil(two / 4.0),          copysignf(1, two),    hypot(3, 2 * two) / 5,
        cbrtf(4 * two) / 2,       fmin(two, 1),         fmaxf(-two, 1),
        nextafterf(1, two),       tanhf(10 * two),      abs(-(int)two) - 1.0,
        fminf(INFINITY, two / 2), fminf(FLT_MAX, 1),    isnan(sqrtf(-two)) ? 1 : 0,
    };
    Player player = {0};
    for (size_t i = 0; i < sizeof ones / sizeof *ones; i++)
        if (fabs(ones[i] - 1) < 1e-5) player.y++;
    printf("%g is left over from debugging, and so is %g\n", y, pow(two, 3));
    return player;
}
