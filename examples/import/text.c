#include "text.h"

#include <string.h>

typedef struct text_file {
    const char *path;
    float tile_size;
} text_file;

static void describe_character(level_data *level, const level_grid *grid, uint32_t id, const void *context) {
    (void)context;
    level_number_tile(level, grid, id, id);
    const level_label *labels = level_add_label(level, NULL, "type", level_format(level, "%c", (char)id));
    float size = grid->cell_size.x;
    const plat_vec slope[] = {{0, size}, {id == '/' ? size : 0, 0}, {size, size}};
    level_piece *piece = id == '/' || id == '\\' ? level_add_piece(level, labels, LEVEL_POLYGON, slope, 3)
                                                 : level_add_box(level, labels, (plat_rect){0, 0, size, size});
    if (strchr("#/\\", (char)id)) piece->role = LEVEL_SOLID;
    if (id == '-') piece->role = LEVEL_ONE_WAY;
    if (id == 'H') piece->role = LEVEL_LADDER;
    if (id == '@') piece->role = LEVEL_START;
}

/* They cannot be seen, so they must not move the map's edges. Returns the length that is left. */
static size_t cut_trailing_spaces(char *line) {
    size_t length = strlen(line);
    while (length > 0 && line[length - 1] == ' ') length--;
    line[length] = '\0';
    return length;
}

static void read_text(level_data *level, const void *argument) {
    const text_file *file = argument;
    char *text = level_read_file(level, file->path), **lines = level_alloc(level, LEVEL_MAX_SIDE, sizeof *lines), *line;
    size_t columns = 0, rows = 0;
    for (size_t count = 0; (line = level_next_line(&text)) != NULL; count++) {
        if (count == LEVEL_MAX_SIDE) level_fail(level, "it has more than %d lines", LEVEL_MAX_SIDE);
        lines[count] = line;
        size_t length = cut_trailing_spaces(line);
        if (length > 0) rows = count + 1;
        if (length > columns) columns = length;
    }
    if (rows == 0) level_fail(level, "it is empty");
    plat_vec cell_size = {file->tile_size, file->tile_size};
    level_grid *grid = level_add_grid(level, (plat_vec){0, 0}, cell_size, (double)columns, (double)rows);
    for (size_t row = 0; row < rows; row++) {
        for (size_t column = 0; lines[row][column]; column++) {
            unsigned char cell = (unsigned char)lines[row][column];
            if (cell < ' ' || cell > '~')
                level_fail(level, "line %d, column %d: a cell must be a printable ASCII character", (int)row + 1,
                           (int)column + 1);
            if (cell != ' ' && cell != '.') grid->ids[row * columns + column] = cell;
        }
    }
    level_add_plain_map(level, grid);
    level_find_kinds(level, grid, describe_character, NULL);
}

bool text_load(level_data *level, const char *path, float tile_size) {
    return level_try(level, read_text, &(text_file){path, tile_size});
}
