#include "csv.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_TILE_NUMBER = 1 << 24 };

typedef struct csv_file {
    const char *path;
    float tile_size;
    char separator[2];
    const level_label *layer;
    bool zero_is_tile; /* Tiled counts tiles from 0, and writes -1 for none */
} csv_file;

typedef struct csv_row {
    char *text;
    int line;
} csv_row;

/* Leaves one space between each two cells, and none at the ends. */
static void squeeze_spaces(char *row) {
    char *to = row;
    for (const char *from = level_trim(row); *from; from++)
        if (from[0] != ' ' || from[1] != ' ') *to++ = *from;
    *to = '\0';
}

/* Returns the rows that are not blank lines, and finds the separator. */
static csv_row *split_rows(level_data *level, csv_file *file, int *count) {
    char *text = level_read_file(level, file->path);
    file->separator[0] = text[strcspn(text, ",;")];
    if (!file->separator[0]) file->separator[0] = strchr(text, '\t') ? '\t' : ' ';
    csv_row *rows = level_alloc(level, LEVEL_MAX_SIDE, sizeof *rows);
    *count = 0;
    char *row;
    for (int line = 1; (row = level_next_line(&text)) != NULL; line++) {
        if (!row[strspn(row, " ")]) continue;
        if (*count == 0 && strncmp(row, "sep=", 4) == 0 && row[4]) { /* Excel's hint */
            file->separator[0] = row[4];
            continue;
        }
        if (*count == LEVEL_MAX_SIDE) level_fail(level, "line %d is past the limit of %d rows", line, LEVEL_MAX_SIDE);
        if (file->separator[0] == ' ') squeeze_spaces(row);
        rows[(*count)++] = (csv_row){row, line};
    }
    return rows;
}

static int count_cells(const csv_file *file, const char *row, size_t length) {
    int count = 1;
    for (size_t i = 0; i < length; i++) count += row[i] == file->separator[0];
    return count;
}

/* Blank cells at the ends of rows do not count, because LDtk ends every row but the last with a comma. */
static int find_width(level_data *level, const csv_file *file, const csv_row *rows, int count) {
    int width = 0, widest_line = 0;
    for (int i = 0; i < count; i++) {
        size_t length = strlen(rows[i].text);
        while (length > 0 && strchr(" \t\",;", rows[i].text[length - 1])) length--;
        int cells = length ? count_cells(file, rows[i].text, length) : 0;
        if (cells <= width) continue;
        width = cells;
        widest_line = rows[i].line;
    }
    if (width == 0) level_fail(level, "it has no cells");
    for (int i = 0; i < count; i++) {
        int cells = count_cells(file, rows[i].text, strlen(rows[i].text));
        if (cells < width)
            level_fail(level, "line %d has %d cells, but line %d has %d; it is cut short, or is not a row of tiles",
                       rows[i].line, cells, widest_line, width);
    }
    return width;
}

static char *unquote(char *cell) {
    cell = level_trim(cell);
    size_t length = strlen(cell);
    if (length < 2 || cell[0] != '"' || cell[length - 1] != '"') return cell;
    cell[length - 1] = '\0';
    return level_trim(cell + 1);
}

/* The id is the tile's number plus 1, so that 0 can be empty, with Tiled's flips in its top bits. */
static bool parse_cell(csv_file *file, const char *cell, uint32_t *id) {
    *id = 0;
    if (!*cell) return true;
    char *end;
    long long number = strtoll(cell, &end, 10);
    if (end == cell || number < INT32_MIN || number > UINT32_MAX) return false;
    if (*end && strcmp(end, ".0") != 0 && strcmp(end, ".00") != 0) return false; /* 1.000 may be a thousand */
    if (number == -1) return file->zero_is_tile = true;
    uint32_t bits = (uint32_t)number;
    *id = (bits & LEVEL_FLIPS) | ((bits & LEVEL_ID_BITS) + 1);
    return (bits & LEVEL_ID_BITS) <= MAX_TILE_NUMBER;
}

static void read_row(level_data *level, csv_file *file, csv_row row, uint32_t *ids, int width) {
    for (int column = 0; column < width; column++) {
        char *cell = row.text, *end = cell + strcspn(cell, file->separator);
        row.text = *end ? end + 1 : end;
        *end = '\0';
        cell = unquote(cell);
        if (!parse_cell(file, cell, &ids[column]))
            level_fail(level,
                       "line %d, cell %d: \"%.40s\" is not a tile number; the file must hold only whole "
                       "numbers, between commas, semicolons, tabs or spaces",
                       row.line, column + 1, cell);
    }
}

static void describe_tile(level_data *level, const level_grid *grid, uint32_t id, const void *context) {
    const csv_file *file = context;
    const level_label *labels = id == 1 && !file->zero_is_tile ? NULL : file->layer;
    uint32_t number = (id & LEVEL_ID_BITS) - 1;
    if (labels) level_number_tile(level, grid, id, number);
    labels = level_add_label(level, labels, "value", level_format(level, "%u", (unsigned)number));
    level_add_box(level, labels, (plat_rect){0, 0, grid->cell_size.x, grid->cell_size.y});
}

static void read_csv(level_data *level, const void *argument) {
    csv_file file = *(const csv_file *)argument;
    int row_count;
    const csv_row *rows = split_rows(level, &file, &row_count);
    int width = find_width(level, &file, rows, row_count);
    plat_vec cell_size = {file.tile_size, file.tile_size};
    level_grid *grid = level_add_grid(level, (plat_vec){0, 0}, cell_size, width, row_count);
    for (int i = 0; i < row_count; i++) read_row(level, &file, rows[i], grid->ids + (ptrdiff_t)i * width, width);

    level_add_plain_map(level, grid);
    file.layer = level_add_label(level, NULL, "layer", grid->layer->name);
    level_find_kinds(level, grid, describe_tile, &file);
}

bool csv_load(level_data *level, const char *path, float tile_size) {
    return level_try(level, read_csv, &(csv_file){.path = path, .tile_size = tile_size});
}
