/* libFuzzer target: any text as a level. A refusal changes nothing, a level reads back as it was typed, and it reads
 * the same when saved with a byte-order mark and CRLF. */
#include "fuzz.h"
#include "plat.h"
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
enum { MOST_CELLS = 1024, TICKS = 8 };

static int errors;

static void count_error(const char *message, void *user) {
    (void)user;
    if (strncmp(message, "plat_", strlen("plat_")) != 0) fuzz_fail("an error starts with the name of the call");
    errors++;
}

static plat_world *make_world(void) {
    plat_world_def def = plat_default_world(16);
    def.max_bodies = def.max_shapes = 2;
    def.max_points = def.max_events = 64;
    def.max_tiles = MOST_CELLS;
    def.max_tile_kinds = 128;
    def.on_error = count_error;
    return plat_create(&def);
}

/* With a legend, '^' is new, and '#' and 'c' mean something else. */
static plat_id read_level(plat_world *world, const char *text, bool with_legend) {
    plat_tile legend[] = {plat_default_tile('^', PLAT_SENSOR), plat_default_tile('#', PLAT_ONE_WAY),
                          plat_default_tile('c', PLAT_SOLID)};
    plat_layer_def def = plat_default_layer(world);
    def.tiles = legend;
    def.tile_count = sizeof legend / sizeof legend[0];
    uint64_t before = plat_hash(world);
    errors = 0;
    plat_id layer = with_legend ? plat_add_text_layer(world, text, &def) : plat_add_text(world, text);
    if (errors != !layer) fuzz_fail("a text is refused with exactly one error");
    if (!plat_validate(world)) fuzz_fail("a world is valid after any text");
    if (!layer && plat_hash(world) != before) fuzz_fail("a refused text changes nothing");
    return layer;
}

static void check_reads_back(const plat_world *world, plat_id layer, const char *text) {
    plat_cell size = plat_get_layer_size(world, layer);
    for (int row = 0; row < size.row; row++) {
        size_t length = strcspn(text, "\n");
        for (int column = 0; column < size.column; column++) {
            uint32_t typed = (size_t)column < length ? (unsigned char)text[column] : ' ';
            uint32_t expected = typed == ' ' || typed == '.' ? 0 : typed;
            if (plat_get_tile(world, layer, (plat_cell){column, row}) != expected)
                fuzz_fail("a cell reads back as typed");
        }
        for (size_t column = (size_t)size.column; column < length; column++)
            if (text[column] != ' ') fuzz_fail("no column is lost");
        text += length + (text[length] == '\n');
    }
    if (text[strspn(text, " \t\n")] != '\0') fuzz_fail("no row is lost");
}

static void check_as_windows_saves_it(const char *text, bool with_legend, uint64_t hash) {
    char *saved = calloc(sizeof BYTE_ORDER_MARK + 2 * strlen(text), 1), *end = saved;
    for (const char *c = BYTE_ORDER_MARK; *c; c++) *end++ = *c;
    for (const char *c = text; *c; c++) {
        if (*c == '\n') *end++ = '\r';
        *end++ = *c;
    }
    plat_world *world = make_world();
    read_level(world, saved, with_legend);
    if (plat_hash(world) != hash) fuzz_fail("a byte-order mark and CRLF make no difference");
    plat_destroy(world);
    free(saved);
}

static void play(plat_world *world) {
    plat_id player = plat_add_character(world, (plat_rect){2, 0, 12, 16}, NULL, NULL);
    plat_set_input(world, player, 1, PLAT_BUTTON_UP);
    plat_launch(world, player, (plat_vec){900, 600});
    for (int tick = 0; tick < TICKS; tick++) {
        plat_step(world);
        if (!plat_validate(world)) fuzz_fail("a world is valid after each tick");
    }
}

static void try_text(const char *text, bool with_legend) {
    bool plain = !strchr(text, '\r') && text[0] != BYTE_ORDER_MARK[0];
    plat_world *world = make_world();
    plat_id layer = read_level(world, text, with_legend);
    if (plain && layer) check_reads_back(world, layer, text);
    if (plain) check_as_windows_saves_it(text, with_legend, plat_hash(world));
    if (layer) play(world);
    plat_destroy(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    char *text = calloc(size + 1, 1);
    memcpy(text, bytes, size);
    try_text(text, false);
    try_text(text, true);
    free(text);
    return 0;
}
