#include "watch.h"

#include <string.h>

typedef struct addition {
    watch *watch;
    const level_file *files;
} addition;

static void add_files(level_data *memory, const void *argument) {
    const addition *asked = argument;
    for (const level_file *file = asked->files; file; file = file->next) {
        level_file *known = asked->watch->files;
        while (known && strcmp(known->path, file->path) != 0) known = known->next;
        if (known) {
            known->hash = file->hash; /* it may have changed between the last look and this load */
            continue;
        }
        level_file *added = level_alloc(memory, 1, sizeof *added);
        *added = (level_file){level_format(memory, "%s", file->path), file->hash, asked->watch->files};
        asked->watch->files = added;
    }
}

void watch_add(watch *watch, const level_data *level) {
    level_try(&watch->memory, add_files, &(addition){watch, level->files});
}

static void read_once(level_data *scratch, const void *path) {
    size_t size;
    level_read_bytes(scratch, path, &size);
}

bool watch_changed(watch *watch) {
    bool changed = false;
    for (level_file *file = watch->files; file; file = file->next) {
        level_data scratch = {0};
        uint64_t hash = level_try(&scratch, read_once, file->path) ? scratch.files->hash : 0;
        level_free(&scratch);
        if (hash != file->hash) changed = true;
        file->hash = hash;
    }
    return changed;
}
