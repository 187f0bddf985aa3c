/* settings.h: a list of KEY VALUE settings, gathered from a command line and from .level and .replay files.
 *
 *     plat-level 1
 *     # A line that starts with # is a comment.
 *     file cave.tmx
 *     solid layer=Walls
 *
 * A replay is the same, but starts with "plat-replay 1". Saving needs POSIX, for the paths that it
 * writes, and is left out if LEVEL_IN_GAME is defined. */
#ifndef SETTINGS_H
#define SETTINGS_H

#include "level.h"

enum { SETTINGS_VERSION = 1 };

/* A comment or a blank line, which is kept for settings_save. */
typedef struct settings_remark {
    const char *text;
    int position; /* how many settings stand before it; -1 if it stands before the heading too */
    struct settings_remark *next;
} settings_remark;

typedef struct setting {
    const char *key, *value;
    const char *place; /* the file and line, or the option */
    bool from_replay;
    struct setting *next;
} setting;

typedef struct settings {
    setting *first, *last;
    int count;
    bool is_replay;
    settings_remark *remarks, *last_remark;
} settings;

/* All of these run inside level_try. */

/* A "file" that is itself a .level or .replay adds its own settings instead. */
void settings_add(level_data *level, settings *list, const char *key, const char *value, const char *place);
/* Adds lines such as a .level file has after its heading. Messages call them `name`. */
void settings_add_lines(level_data *level, settings *list, const char *lines, const char *name);
const setting *settings_find(const settings *list, const char *key); /* the last, or NULL */
void settings_save(level_data *level, const settings *list, const char *path);

#endif
