/* Fuzzes every level reader, through the game's interface. The input's first line is the name of a file, and a line
 * that starts with a form feed names the next. The first file is opened, with each of a few sets of rules. */
#include "examples/import/game/plat_level.h"

#include <stdlib.h>
#include <string.h>

typedef struct pack {
    const char *bytes;
    size_t size;
} pack;

/* Goes by the base name, so that a sample's folders do not matter. */
static long read_pack(const char *path, void *buffer, size_t size, void *user) {
    const pack *all = user;
    const char *name = level_base_name(path);
    const char *end = all->bytes + all->size;
    for (const char *file = all->bytes; file < end;) {
        const char *next = memchr(file, '\f', (size_t)(end - file));
        if (!next) next = end;
        size_t heading = strlen(name) + 1;
        bool found =
            (size_t)(next - file) >= heading && memcmp(file, name, heading - 1) == 0 && file[heading - 1] == '\n';
        if (found && buffer) memcpy(buffer, file + heading, size);
        if (found) return (long)((size_t)(next - file) - heading);
        if (next == end) break;
        file = next + 1;
    }
    return -1;
}

static void read_sprite(const level_sprite *sprite, void *letters) {
    if (sprite->picture) *(size_t *)letters += strlen(sprite->picture);
    if (sprite->tile) *(size_t *)letters += strlen(sprite->tile->type) + strlen(sprite->tile->tileset);
}

static void use(plat_level *level) {
    enum { MOST_HITS = 8, VIEW = 300 };
    const plat_rect view = {-VIEW, -VIEW, 2 * VIEW, 2 * VIEW};
    plat_filter shapes = plat_default_filter();
    shapes.find |= PLAT_FIND_SENSORS;
    plat_hit hits[MOST_HITS];
    level_sprite tile;
    int count = plat_overlap_box(level->world, view, &shapes, hits, MOST_HITS);
    for (int i = 0; i < count && i < MOST_HITS; i += 2) {
        plat_level_tile(level, hits[i].id, hits[i].cell, &tile);
        plat_level_remove(level, hits[i].id, hits[i].cell);
    }
    plat_level_step(level);
    size_t letters = 0;
    for (const level_layer *layer = level->layers; layer; layer = layer->next) {
        plat_level_cell(layer, (plat_cell){0, 0}, &tile, 1);
        plat_level_draw(level, layer, view, read_sprite, &letters);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const rules[] = {"", "hazard value=0-\nstart at=0,0", "solid layer=Things\nstart at=0,-99"};
    enum { LONGEST_NAME = 40 };
    const uint8_t *name_end = size ? memchr(data, '\n', size) : NULL;
    if (!name_end || name_end - data > LONGEST_NAME) return 0;
    char name[LONGEST_NAME + 1] = "";
    memcpy(name, data, (size_t)(name_end - data));

    pack all = {(const char *)data, size};
    for (size_t i = 0; i < sizeof rules / sizeof rules[0]; i++) {
        plat_level level;
        bool opened =
            plat_level_open(&level, name, &(plat_level_options){.settings = rules[i], .read = read_pack, .user = &all});
        if (opened) use(&level);
        else if (!*level.error) abort();
        plat_level_close(&level);
        if (!opened && i == 0) break;
    }
    return 0;
}
