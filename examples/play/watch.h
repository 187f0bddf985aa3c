/* watch.h: notices when a file of the level is saved. It goes by what the files hold, because a clock may not tell two
 * quick saves apart. */
#ifndef WATCH_H
#define WATCH_H

#include "../import/level.h"

/* Start from {0}. */
typedef struct watch {
    level_data memory;
    level_file *files;
} watch;

void watch_add(watch *watch, const level_data *level); /* each file that the level read, or failed to read */
bool watch_changed(watch *watch);                      /* since it was added, or since the last call */

#endif
