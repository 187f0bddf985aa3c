/* One BARE, CLASSIC or NINJA character, driven only by plat_set_input on an unchanging level of blocks, one-ways and
 * ladders, keeps every position, event and hash of 1.0.0 in every later release. */
#ifndef FROZEN_H
#define FROZEN_H

#include <stdint.h>

/* A digest of all that such a character does in 100 random levels. Each batch has other levels. */
uint64_t frozen_digest(int batch);

#endif
