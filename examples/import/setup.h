/* setup.h: from settings to a world with a character in it, for the tools and for plat_level.h. Needs every file in
 * this folder. */
#ifndef SETUP_H
#define SETUP_H

#include "settings.h"
#include "stage.h"

/* Start from {0}, and end with level_free(&setup.level). A call that returns false leaves its reason in level.error. */
typedef struct setup {
    level_data level;
    settings settings;
    stage stage;
    plat_id player;                                  /* 0 if no rule makes anything of the level */
    void (*adjust)(plat_world_def *def, void *user); /* may be set before setup_open; `user` is the level's */
} setup;

bool setup_knows(const char *key);
bool setup_add(setup *setup, const char *key, const char *value); /* the strings must last as long as the setup */
bool setup_open(setup *setup);                   /* reads the level's files, builds the stage and adds the player */
bool setup_save(setup *setup, const char *path); /* left out if LEVEL_IN_GAME is defined */
plat_rect setup_map_bounds(const setup *setup);  /* of all its maps */

void setup_print_notes(const setup *setup); /* on stderr */

/* Prints the level's notes. If no rule makes anything of it, also lists what it offers, and returns false. */
bool setup_report(setup *setup);

#endif
