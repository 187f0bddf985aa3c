/* The game that the docs of release 1.0.0 showed, which must still build from that release's list of files. */
#include "examples/import/stage.h"
#include "examples/import/tiled.h"

#include <stdio.h>

int main(void) {
    static const rule rules[] = {{"solid", "layer=Walls", NULL}, {"start", "name=hero", NULL}};
    level_data level = {0};
    stage stage;
    bool loaded = tiled_load(&level, "cave.json", NULL) && stage_build(&stage, &level, rules, 2, NULL);
    if (!loaded) fprintf(stderr, "%s\n", level.error);
    for (const level_note *note = level.notes; note; note = note->next) fprintf(stderr, "%s\n", note->text);
    if (loaded) {
        plat_add_character(stage.world, stage.start, NULL, NULL);
        for (int tick = 0; tick < 60; tick++) {
            path_move_all(stage.world, stage.paths, stage.path_count, tick);
            plat_step(stage.world);
        }
    }
    level_free(&level); /* and with it the world */
    return !loaded;
}
