#include "level.h"

#include <ctype.h>
#include <errno.h>
#include <float.h>
#include <locale.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_NOTES = 200,
    ALLOCATION_OVERHEAD = 48, /* bytes, about: the allocator's own, and a level_owned */
    LONGEST_NUMBER = 100,     /* characters */
    NUMBER_BYTES = 128,       /* with room for the locale's decimal point */
    EXACT_FLOAT_DIGITS = 9,
    EXACT_DOUBLE_DIGITS = 17
};

#ifdef _WIN32
#define PATH_SEPARATORS "/\\"
#else
#define PATH_SEPARATORS "/"
#endif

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
    double bytes = (double)count * (double)size + ALLOCATION_OVERHEAD;
    if ((double)level->bytes + bytes > LEVEL_MAX_BYTES)
        level_fail(level, "the level takes more memory than the limit of %d MB", LEVEL_MAX_BYTES >> 20);
    level->bytes += (size_t)bytes;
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

/* ---- files ---- */

static void close_file(void *file) {
    if (*(FILE **)file) fclose(*(FILE **)file);
}

static char *room_for_file(level_data *level, long size) {
    if (size > LEVEL_MAX_FILE_BYTES)
        level_fail(level, "it has %ld bytes; the limit is %d MB", size, LEVEL_MAX_FILE_BYTES >> 20);
    return level_alloc(level, (size_t)size + 1, 1);
}

static char *read_from_disk(level_data *level, const char *path, long *size) {
    FILE **file = level_alloc(level, 1, sizeof(FILE *));
    level_own(level, file, close_file);
    *file = fopen(path, "rb");
    if (!*file) level_fail(level, "cannot open it: %s", strerror(errno));
    if (fgetc(*file) == EOF && ferror(*file)) level_fail(level, "cannot read it: %s", strerror(errno));
    *size = fseek(*file, 0, SEEK_END) == 0 ? ftell(*file) : -1;
    if (*size < 0 || fseek(*file, 0, SEEK_SET) != 0) level_fail(level, "it is not an ordinary file");

    char *bytes = room_for_file(level, *size);
    if (fread(bytes, 1, (size_t)*size, *file) != (size_t)*size) level_fail(level, "cannot read all of it");
    fclose(*file);
    *file = NULL;
    return bytes;
}

static char *read_from_game(level_data *level, const char *path, long *size) {
    path = level_clean_path(level, path);
    *size = level->read(path, NULL, 0, level->user);
    if (*size < 0) level_fail(level, "cannot open it: the game's reader has no file \"%s\"", path);
    char *bytes = room_for_file(level, *size);
    if (level->read(path, bytes, (size_t)*size, level->user) != *size) level_fail(level, "cannot read all of it");
    return bytes;
}

/* FNV-1a, but never 0. */
static uint64_t hash_bytes(const char *bytes, size_t size) {
    uint64_t hash = 0xcbf29ce484222325u;
    for (size_t i = 0; i < size; i++) hash = (hash ^ (unsigned char)bytes[i]) * 0x100000001b3u;
    return hash ? hash : 1;
}

char *level_read_bytes(level_data *level, const char *path, size_t *size) {
    level->place = level_format(level, "%s", path);
    if (++level->file_count > LEVEL_MAX_FILES) level_fail(level, "the level has more than %d files", LEVEL_MAX_FILES);
    level_file *file = level_alloc(level, 1, sizeof *file);
    *file = (level_file){level->place, 0, level->files};
    level->files = file;

    long length = 0;
    char *bytes = level->read ? read_from_game(level, path, &length) : read_from_disk(level, path, &length);
    *size = (size_t)length;
    file->hash = hash_bytes(bytes, *size);
    return bytes;
}

char *level_read_file(level_data *level, const char *path) {
    size_t size;
    char *text = level_read_bytes(level, path, &size);
    if (strlen(text) != size)
        level_fail(level, "byte %d is zero, so it is UTF-16 or not text; save it as UTF-8", (int)strlen(text));
    return strncmp(text, "\xef\xbb\xbf", 3) == 0 ? text + 3 : text;
}

/* ---- paths ---- */

bool level_has_ending(const char *path, const char *ending) {
    const char *at = strrchr(path, '.');
    if (!at) return false;
    for (; *at && tolower((unsigned char)*at) == *ending; at++) ending++;
    return !*at && !*ending;
}

const char *level_base_name(const char *path) {
    for (const char *separator; (separator = strpbrk(path, PATH_SEPARATORS)) != NULL;) path = separator + 1;
    return path;
}

const char *level_path_beside(level_data *level, const char *file, const char *relative) {
    bool has_drive = relative[0] && relative[1] == ':' && (relative[2] == '/' || relative[2] == '\\');
    bool is_absolute = has_drive || strspn(relative, PATH_SEPARATORS) > 0;
    int folder = is_absolute ? 0 : (int)(level_base_name(file) - file);
    return level_format(level, "%.*s%s", folder, file, relative);
}

const char *level_clean_path(level_data *level, const char *path) {
    char *clean = level_alloc(level, strlen(path) + 2, 1);
    size_t used = strspn(path, PATH_SEPARATORS);
    size_t fixed = used; /* the root, and each ".." that has nothing to take back */
    memset(clean, '/', used);
    for (const char *at = path + used; *at; at += strspn(at, PATH_SEPARATORS)) {
        size_t length = strcspn(at, PATH_SEPARATORS);
        bool stays = length == 1 && at[0] == '.';
        bool goes_up = length == 2 && at[0] == '.' && at[1] == '.';
        if (goes_up && used > fixed) {
            used--;
            while (used > fixed && clean[used - 1] != '/') used--;
        } else if (!stays) {
            memcpy(clean + used, at, length);
            used += length;
            clean[used++] = '/';
            if (goes_up) fixed = used;
        }
        at += length;
    }
    if (used > 1) used--; /* the slash after the last name */
    clean[used] = '\0';
    return clean;
}

/* ---- text ---- */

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

/* strtof wants the locale's decimal point, so it gets a copy of the number that has it. Returns the number's end. */
static const char *read_one_number(const char *text, float *number) {
    const char *start = text + strspn(text, " \t\r\n");
    const char *point = localeconv()->decimal_point;
    int length = 0;
    while (length <= LONGEST_NUMBER && start[length] && strchr("0123456789+-.abcdefpxABCDEFPX", start[length]))
        length++;
    if (length > LONGEST_NUMBER) return text;

    char copy[NUMBER_BYTES];
    const char *dot = memchr(start, '.', (size_t)length);
    int whole = dot ? (int)(dot - start) : length;
    if (dot) snprintf(copy, sizeof copy, "%.*s%s%.*s", whole, start, point, length - whole - 1, dot + 1);
    else snprintf(copy, sizeof copy, "%.*s", length, start);
    char *end;
    *number = strtof(copy, &end);
    ptrdiff_t used = end - copy;
    if (used > whole) used -= (ptrdiff_t)strlen(point) - 1;
    return used > 0 ? start + used : text;
}

int level_read_numbers(const char **text, float *numbers, int most) {
    int count = 0;
    for (const char *at = *text; count < most; at = *text + 1) {
        float number = 0;
        const char *end = read_one_number(at, &number);
        if (end == at || !isfinite(number)) break;
        numbers[count++] = number;
        *text = end;
        if (*end != ',') break;
    }
    return count;
}

static const char *with_a_dot(level_data *level, const char *number) {
    const char *point = localeconv()->decimal_point;
    const char *at = strstr(number, point);
    if (!at) return level_format(level, "%s", number);
    return level_format(level, "%.*s.%s", (int)(at - number), number, at + strlen(point));
}

const char *level_number_text(level_data *level, double number) {
    char text[NUMBER_BYTES];
    snprintf(text, sizeof text, "%.*g", DBL_DIG, number);
    if (strtod(text, NULL) != number) snprintf(text, sizeof text, "%.*g", EXACT_DOUBLE_DIGITS, number);
    return with_a_dot(level, text);
}

const char *level_float_text(level_data *level, float number) {
    char text[NUMBER_BYTES];
    for (int digits = FLT_DIG; digits <= EXACT_FLOAT_DIGITS; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, (double)number);
        if (strtof(text, NULL) == number) break;
    }
    return with_a_dot(level, text);
}

uint32_t level_read_color(const char *text) {
    if (*text == '#') text++;
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] || (digits != 6 && digits != 8)) return 0;
    uint32_t alpha = digits == 6 ? 0xff000000u : 0;
    return alpha | (uint32_t)strtoul(text, NULL, 16);
}

/* ---- maps, layers and objects ---- */

level_map *level_add_map(level_data *level, const char *name, plat_rect rect, plat_vec tile_size) {
    level_map *map = level_alloc(level, 1, sizeof *map);
    *map = (level_map){.name = name, .rect = rect, .tile_size = tile_size};
    *(level->last_map ? &level->last_map->next : &level->maps) = map;
    return level->last_map = map;
}

level_layer level_plain_layer(const level_map *map) {
    return (level_layer){.name = "", .map = map, .visible = true, .opacity = 1, .tint = UINT32_MAX, .parallax = {1, 1}};
}

level_layer *level_add_layer(level_data *level, const char *name) {
    level_layer *layer = level_alloc(level, 1, sizeof *layer);
    *layer = level_plain_layer(level->last_map);
    layer->name = name;
    *(level->last_layer ? &level->last_layer->next : &level->layers) = layer;
    return level->last_layer = layer;
}

level_object *level_add_object(level_data *level, const char *id) {
    level_object *object = level_alloc(level, 1, sizeof *object);
    *object = (level_object){.id = id, .name = "", .type = "", .layer = level->last_layer};
    *(level->last_object ? &level->last_object->next : &level->objects) = object;
    return level->last_object = object;
}

void level_give_pieces(level_data *level, level_object *object, const level_piece *before) {
    object->pieces = level_piece_after(level, before);
    for (level_piece *piece = object->pieces; piece; piece = piece->next) {
        object->rect = piece->frame;
        object->piece_count++;
        piece->object = object;
    }
}

void level_give_grid(level_layer *layer, level_grid *grid) {
    layer->origin = grid->origin;
    layer->cell_size = grid->cell_size;
    layer->columns = grid->columns;
    layer->rows = grid->rows;
    layer->grid = grid;
    grid->layer = layer;
}

void level_add_plain_map(level_data *level, level_grid *grid) {
    const char *name = level_base_name(grid->place);
    plat_rect rect = {0, 0, (float)grid->columns * grid->cell_size.x, (float)grid->rows * grid->cell_size.y};
    level_add_map(level, name, rect, grid->cell_size);
    level_give_grid(level_add_layer(level, name), grid);
}

/* ---- properties ---- */

struct level_reference {
    level_property *property;
    struct level_reference *next;
};

const level_property *level_find_property(const level_property *list, const char *name) {
    const level_property *member = NULL;
    for (const level_property *property = list; property; property = property->next) {
        size_t length = strlen(property->name);
        if (strncmp(name, property->name, length) != 0) continue;
        if (name[length] == '\0') return property;
        if (name[length] == '.' && !member) member = level_find_property(property->members, name + length + 1);
    }
    return member;
}

const level_property *level_inherit(level_data *level, const level_property *own, const level_property *inherited) {
    if (!own || !inherited) return own ? own : inherited;
    const level_property *first = NULL;
    const level_property **end = &first;
    const level_property *const lists[] = {own, inherited};
    for (int i = 0; i < 2; i++) {
        for (const level_property *property = lists[i]; property; property = property->next) {
            bool overridden = i > 0 && level_find_property(own, property->name);
            if (overridden) continue;
            level_property *copy = level_alloc(level, 1, sizeof *copy);
            *copy = *property;
            copy->next = NULL;
            if (copy->type == LEVEL_TYPE_OBJECT) level_add_reference(level, copy);
            *end = copy;
            end = &copy->next;
        }
    }
    return first;
}

void level_add_reference(level_data *level, level_property *property) {
    struct level_reference *reference = level_alloc(level, 1, sizeof *reference);
    *reference = (struct level_reference){property, level->references};
    level->references = reference;
}

typedef struct object_key {
    const char *id;
    const level_object *object;
} object_key;

static int compare_object_keys(const void *a, const void *b) {
    return strcmp(((const object_key *)a)->id, ((const object_key *)b)->id);
}

void level_link_objects(level_data *level, const level_object *before) {
    const level_object *first = before ? before->next : level->objects;
    size_t count = 0;
    for (const level_object *object = first; object; object = object->next) count++;
    object_key *keys = level_alloc(level, count, sizeof *keys);
    count = 0;
    for (const level_object *object = first; object; object = object->next) {
        bool has_id = *object->id && strcmp(object->id, "0") != 0;
        if (has_id) keys[count++] = (object_key){object->id, object};
    }
    qsort(keys, count, sizeof *keys, compare_object_keys);

    for (; level->references; level->references = level->references->next) {
        level_property *property = level->references->property;
        object_key wanted = {property->text, NULL};
        const object_key *found = bsearch(&wanted, keys, count, sizeof *keys, compare_object_keys);
        property->object = found ? found->object : NULL;
    }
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

/* A class's members get labels too, such as body.solid. */
static const level_label *label_members(level_data *level, const level_label *list, const level_property *properties,
                                        const char *owner) {
    for (const level_property *property = properties; property; property = property->next) {
        const char *name = owner ? level_format(level, "%s.%s", owner, property->name) : property->name;
        list = level_add_property(level, list, name, property->text);
        if (property->type == LEVEL_TYPE_CLASS) list = label_members(level, list, property->members, name);
    }
    return list;
}

const level_label *level_add_properties(level_data *level, const level_label *list, const level_property *properties) {
    return label_members(level, list, properties, NULL);
}

plat_rect level_join(plat_rect a, plat_rect b) {
    const plat_vec corners[] = {{a.x, a.y}, {a.x + a.w, a.y + a.h}, {b.x, b.y}, {b.x + b.w, b.y + b.h}};
    return level_bounds(corners, 4);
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
    *grid = (level_grid){
        .place = level->place, .origin = origin, .cell_size = cell_size, .columns = (int)columns, .rows = (int)rows};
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

/* Kinds are large, so they are counted in a table of their ids and cells alone. */
typedef struct id_count {
    uint32_t id;
    int cells;
} id_count;

static void count_cell(level_data *level, id_count *counts, int *used, uint32_t id) {
    int low = 0;
    for (int high = *used; low < high;) {
        int middle = (low + high) / 2;
        if (counts[middle].id < id) low = middle + 1;
        else high = middle;
    }
    if (low == *used || counts[low].id != id) {
        if (*used == LEVEL_MAX_KINDS) level_fail(level, "it has more than %d kinds of tile", LEVEL_MAX_KINDS);
        memmove(&counts[low + 1], &counts[low], (size_t)(*used - low) * sizeof *counts);
        counts[low] = (id_count){id, 0};
        (*used)++;
    }
    counts[low].cells++;
}

void level_find_kinds(level_data *level, level_grid *grid, level_describe *describe, const void *context) {
    int cells = grid->columns * grid->rows;
    level->place = grid->place;
    id_count *counts = level_alloc(level, (size_t)(cells < LEVEL_MAX_KINDS ? cells : LEVEL_MAX_KINDS), sizeof *counts);
    for (int i = 0; i < cells; i++)
        if (grid->ids[i]) count_cell(level, counts, &grid->kind_count, grid->ids[i]);
    grid->kinds = level_alloc(level, (size_t)grid->kind_count, sizeof *grid->kinds);
    for (int i = 0; i < grid->kind_count; i++)
        grid->kinds[i] = (level_kind){.id = counts[i].id, .cells = counts[i].cells};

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

level_tile *level_number_tile(level_data *level, const level_grid *grid, uint32_t id, uint32_t number) {
    level_tile *tile = level_alloc(level, 1, sizeof *tile);
    *tile = (level_tile){.id = number, .number = number, .tileset = "", .type = ""};
    grid->kinds[level_kind_index(grid, id)].sprite = (level_sprite){
        .target = {0, 0, grid->cell_size.x, grid->cell_size.y}, .flips = id & LEVEL_FLIPS, .opacity = 1, .tile = tile};
    return tile;
}
