#include "level.h"

#include <ctype.h>
#include <errno.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_NOTES = 200 };

/* ---- errors and memory ---- */

struct level_owned {
    void *thing;
    void (*release)(void *);
    struct level_owned *next;
};

bool level_try(level_data *level, void (*work)(level_data *, const void *), const void *argument) {
    jmp_buf here, *const outer = level->escape;
    level->escape = &here;
    if (setjmp(here)) {
        level->escape = outer;
        return false;
    }
    work(level, argument);
    level->escape = outer;
    return true;
}

void level_fail_again(level_data *level) { longjmp(*level->escape, 1); }

void level_fail(level_data *level, const char *format, ...) {
    int used = level->place ? snprintf(level->error, sizeof level->error, "%.500s: ", level->place) : 0;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(level->error + used, sizeof level->error - (size_t)used, format, arguments);
    va_end(arguments);
    level_fail_again(level);
}

void level_own(level_data *level, void *thing, void (*release)(void *)) {
    struct level_owned *owned = thing ? malloc(sizeof *owned) : NULL;
    if (!owned) {
        if (thing) release(thing);
        level_fail(level, "out of memory");
    }
    *owned = (struct level_owned){thing, release, level->owned};
    level->owned = owned;
}

void *level_alloc(level_data *level, size_t count, size_t size) {
    void *memory = calloc(count ? count : 1, size);
    level_own(level, memory, free);
    return memory;
}

void level_free(level_data *level) {
    while (level->owned) {
        struct level_owned *owned = level->owned;
        level->owned = owned->next;
        owned->release(owned->thing);
        free(owned);
    }
    *level = (level_data){0};
}

char *level_format(level_data *level, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t size = (size_t)vsnprintf(NULL, 0, format, arguments) + 1;
    va_end(arguments);
    char *text = level_alloc(level, size, 1);
    va_start(arguments, format);
    vsnprintf(text, size, format, arguments);
    va_end(arguments);
    return text;
}

void level_add_note(level_data *level, const char *format, ...) {
    char text[LEVEL_MESSAGE_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    level_note **end = &level->notes;
    int count = 0;
    for (; *end; end = &(*end)->next, count++)
        if (strcmp((*end)->text, text) == 0) return;
    if (count > MAX_NOTES) return;
    level_note *note = level_alloc(level, 1, sizeof *note);
    note->text = count < MAX_NOTES ? level_format(level, "%s", text) : "there are more notes than these";
    *end = note;
}

/* ---- text ---- */

static void close_file(void *file) {
    if (*(FILE **)file) fclose(*(FILE **)file);
}

char *level_read_file(level_data *level, const char *path) {
    level->place = level_format(level, "%s", path);
    FILE **file = level_alloc(level, 1, sizeof(FILE *));
    level_own(level, file, close_file);
    *file = fopen(path, "rb");
    if (!*file) level_fail(level, "cannot open it: %s", strerror(errno));
    if (fgetc(*file) == EOF && ferror(*file)) level_fail(level, "cannot read it: %s", strerror(errno));
    long size = fseek(*file, 0, SEEK_END) == 0 ? ftell(*file) : -1;
    if (size < 0 || fseek(*file, 0, SEEK_SET) != 0) level_fail(level, "it is not an ordinary file");
    if (size > LEVEL_MAX_FILE_BYTES)
        level_fail(level, "it has %ld bytes; the limit is %d MB", size, LEVEL_MAX_FILE_BYTES >> 20);

    char *text = level_alloc(level, (size_t)size + 1, 1);
    if (fread(text, 1, (size_t)size, *file) != (size_t)size) level_fail(level, "cannot read all of it");
    fclose(*file);
    *file = NULL;
    if (strlen(text) != (size_t)size)
        level_fail(level, "byte %zu is zero, so it is UTF-16 or not text; save it as UTF-8", strlen(text));
    return strncmp(text, "\xef\xbb\xbf", 3) == 0 ? text + 3 : text;
}

char *level_next_line(char **text) {
    char *line = *text, *end = line + strcspn(line, "\r\n");
    if (!*line) return NULL;
    *text = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
    *end = '\0';
    return line;
}

char *level_trim(char *text) {
    text += strspn(text, " \t");
    size_t length = strlen(text);
    while (length > 0 && (text[length - 1] == ' ' || text[length - 1] == '\t')) length--;
    text[length] = '\0';
    return text;
}

int level_read_numbers(const char **text, float *numbers, int most) {
    int count = 0;
    for (const char *at = *text; count < most; at = *text + 1) {
        char *end;
        numbers[count] = strtof(at, &end);
        if (end == at || !isfinite(numbers[count])) break;
        count++;
        *text = end;
        if (*end != ',') break;
    }
    return count;
}

bool level_has_ending(const char *path, const char *ending) {
    const char *at = strrchr(path, '.');
    if (!at) return false;
    for (; *at && tolower((unsigned char)*at) == *ending; at++) ending++;
    return !*at && !*ending;
}

const char *level_path_beside(level_data *level, const char *file, const char *relative) {
    const char *slash = strrchr(file, '/');
    int folder = slash && relative[0] != '/' ? (int)(slash + 1 - file) : 0;
    return level_format(level, "%.*s%s", folder, file, relative);
}

/* ---- labels and pieces ---- */

static const level_label *push_label(level_data *level, level_label label) {
    if (!label.text || !*label.text) return label.next;
    level_label *copy = level_alloc(level, 1, sizeof *copy);
    *copy = label;
    return copy;
}

const level_label *level_add_label(level_data *level, const level_label *list, const char *key, const char *text) {
    return push_label(level, (level_label){key, text, NULL, list});
}

const level_label *level_add_property(level_data *level, const level_label *list, const char *name, const char *value) {
    return push_label(level, (level_label){"property", name, value, list});
}

plat_rect level_bounds(const plat_vec *points, int count) {
    plat_vec low = points[0], high = points[0];
    for (int i = 1; i < count; i++) {
        low = (plat_vec){fminf(low.x, points[i].x), fminf(low.y, points[i].y)};
        high = (plat_vec){fmaxf(high.x, points[i].x), fmaxf(high.y, points[i].y)};
    }
    return (plat_rect){low.x, low.y, high.x - low.x, high.y - low.y};
}

static bool same_point(plat_vec a, plat_vec b) { return a.x == b.x && a.y == b.y; }

/* Editors let through what a physics shape cannot be: repeated points, and boxes with no height. */
static void tidy_outline(level_piece *piece) {
    int count = 1;
    for (int i = 1; i < piece->point_count; i++)
        if (!same_point(piece->points[i], piece->points[count - 1])) piece->points[count++] = piece->points[i];
    if (piece->form == LEVEL_POLYGON && count > 1 && same_point(piece->points[0], piece->points[count - 1])) count--;
    piece->point_count = count;
    bool flat = piece->frame.w == 0 || piece->frame.h == 0;
    if (count == 1) piece->form = LEVEL_POINT;
    else if (flat || (piece->form == LEVEL_POLYGON && count == 2)) piece->form = LEVEL_LINE;
}

level_piece *level_add_piece(level_data *level, const level_label *labels, level_form form, const plat_vec *points,
                             int count) {
    if (count < 1) level_fail(level, "it has no points");
    if (level->piece_count == LEVEL_MAX_PIECES)
        level_fail(level, "the level has more than %d objects and kinds of tile", LEVEL_MAX_PIECES);
    level_piece *piece = level_alloc(level, 1, sizeof *piece);
    *piece = (level_piece){.labels = labels, .place = level->place, .form = form, .point_count = count};
    piece->points = memcpy(level_alloc(level, (size_t)count, sizeof *points), points, (size_t)count * sizeof *points);
    piece->frame = level_bounds(points, count);
    piece->index = level->piece_count++;
    tidy_outline(piece);
    *(level->last_piece ? &level->last_piece->next : &level->pieces) = piece;
    return level->last_piece = piece;
}

level_piece *level_add_box(level_data *level, const level_label *labels, plat_rect rect) {
    const plat_vec corners[] = {{rect.x, rect.y}, {rect.x + rect.w, rect.y + rect.h}};
    return level_add_piece(level, labels, LEVEL_BOX, corners, 2);
}

level_piece *level_piece_after(const level_data *level, const level_piece *before) {
    return before ? before->next : level->pieces;
}

/* ---- grids ---- */

level_grid *level_add_grid(level_data *level, plat_vec origin, plat_vec cell_size, double columns, double rows) {
    if (!(cell_size.x > 0 && cell_size.y > 0))
        level_fail(level, "its cells are %g by %g; both must be above 0", cell_size.x, cell_size.y);
    if (columns < 1 || rows < 1 || columns > LEVEL_MAX_SIDE || rows > LEVEL_MAX_SIDE)
        level_fail(level, "it is %.0f by %.0f cells; each side must be 1 to %d", columns, rows, LEVEL_MAX_SIDE);
    if (level->cell_count + columns * rows > LEVEL_MAX_CELLS)
        level_fail(level, "its %.0f by %.0f cells take the level past the limit of %d", columns, rows, LEVEL_MAX_CELLS);

    level_grid *grid = level_alloc(level, 1, sizeof *grid);
    *grid = (level_grid){level->place, origin, cell_size, (int)columns, (int)rows, NULL, NULL, 0, NULL};
    grid->ids = level_alloc(level, (size_t)(columns * rows), sizeof *grid->ids);
    level->cell_count += grid->columns * grid->rows;
    if (level->tile_size == 0) level->tile_size = cell_size.y;
    *(level->last_grid ? &level->last_grid->next : &level->grids) = grid;
    return level->last_grid = grid;
}

int level_kind_index(const level_grid *grid, uint32_t id) {
    int low = 0, high = grid->kind_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (grid->kinds[middle].id < id) low = middle + 1;
        else high = middle;
    }
    return low;
}

static void count_cell(level_data *level, level_grid *grid, uint32_t id, int capacity) {
    int index = level_kind_index(grid, id);
    level_kind *kind = &grid->kinds[index];
    if (index == grid->kind_count || kind->id != id) {
        if (grid->kind_count == capacity) level_fail(level, "it has more than %d kinds of tile", capacity);
        memmove(kind + 1, kind, (size_t)(grid->kind_count++ - index) * sizeof *kind);
        *kind = (level_kind){.id = id};
    }
    kind->cells++;
}

void level_find_kinds(level_data *level, level_grid *grid, level_describe *describe, const void *context) {
    int cells = grid->columns * grid->rows, capacity = cells < LEVEL_MAX_KINDS ? cells : LEVEL_MAX_KINDS;
    level->place = grid->place;
    grid->kinds = level_alloc(level, (size_t)capacity, sizeof *grid->kinds);
    for (int i = 0; i < cells; i++)
        if (grid->ids[i]) count_cell(level, grid, grid->ids[i], capacity);

    for (level_kind *kind = grid->kinds; kind < grid->kinds + grid->kind_count; kind++) {
        level_piece *before = level->last_piece;
        describe(level, grid, kind->id, context);
        kind->pieces = level_piece_after(level, before);
        for (level_piece *piece = kind->pieces; piece; piece = piece->next, kind->piece_count++)
            piece->cells = kind->cells;
        level->place = grid->place;
    }
}

plat_vec level_cell_corner(const level_grid *grid, int index) {
    int column = index % grid->columns, row = index / grid->columns;
    return (plat_vec){grid->origin.x + (float)column * grid->cell_size.x,
                      grid->origin.y + (float)row * grid->cell_size.y};
}
