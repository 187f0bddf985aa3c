/* level.h: what a level file holds, whatever its format: pieces of geometry, each with the labels that the editor
 * gave it. A reader such as csv_load fills a level_data, and stage_build turns it into a world. */
#ifndef LEVEL_H
#define LEVEL_H

#include "plat.h"

#include <setjmp.h>

enum {
    LEVEL_MAX_FILE_BYTES = 64 << 20,
    LEVEL_MAX_CELLS = 16 << 20, /* over all layers */
    LEVEL_MAX_SIDE = 30000,     /* cells along one side of a layer */
    LEVEL_MAX_PIECES = 100000,  /* objects, and kinds of tile in each layer */
    LEVEL_MAX_KINDS = 16384,    /* of tile in one layer */
    LEVEL_MAX_COORDINATE = 100000000,
    LEVEL_MESSAGE_BYTES = 1024
};

#define LEVEL_FLIPS (PLAT_FLIP_X | PLAT_FLIP_Y | PLAT_FLIP_DIAGONAL)
#define LEVEL_ID_BITS 0x0fffffffu /* the bit between these and the flips turns hexagons */

/* A list whose tail is shared: an object's own labels come first, then its layer's. */
typedef struct level_label {
    const char *key; /* layer, type, name, id, tileset, value, property or level */
    const char *text;
    const char *value; /* a property's, whose name is `text`; else NULL */
    const struct level_label *next;
} level_label;

typedef enum level_form {
    LEVEL_POINT,
    LEVEL_BOX,    /* two opposite corners */
    LEVEL_CIRCLE, /* two opposite corners of the box round it */
    LEVEL_POLYGON,
    LEVEL_LINE
} level_form;

/* What a piece is in the game. A role is also the tag of the surface that it becomes. */
typedef enum level_role {
    LEVEL_UNUSED,
    LEVEL_SOLID,
    LEVEL_ONE_WAY,
    LEVEL_LADDER,
    LEVEL_HAZARD,
    LEVEL_COIN,
    LEVEL_GOAL,
    LEVEL_START,
    LEVEL_IGNORED
} level_role;

/* One outline of an object, or of a kind of tile. A tile's points are measured from its cell's top left. */
typedef struct level_piece {
    const level_label *labels;
    const char *place; /* where the file has it, for messages */
    level_role role;   /* only a text level says; for the rest, rules do */
    level_form form;
    plat_vec *points;
    int point_count;
    plat_rect frame;       /* the whole object, where this is one of its outlines; else the bounds of the points */
    int cells;             /* how many hold this tile; 0 for an object */
    const char *doubt;     /* why it may not be where the editor shows it, or NULL */
    const plat_vec *route; /* a path drawn for it in the editor, as offsets from where it stands */
    int route_count;
    int index; /* in the order of the list */
    struct level_piece *next;
} level_piece;

typedef struct level_kind {
    uint32_t id; /* with its flips */
    int cells;
    level_piece *pieces; /* the first of piece_count in the level's list */
    int piece_count;
} level_kind;

typedef struct level_grid {
    const char *place;
    plat_vec origin, cell_size;
    int columns, rows;
    uint32_t *ids;     /* top row first; 0 is empty */
    level_kind *kinds; /* each id that is used, in rising order */
    int kind_count;
    struct level_grid *next;
} level_grid;

typedef struct level_note {
    const char *text;
    struct level_note *next;
} level_note;

/* Start from {0}, and do not move it afterwards. After a failed call it is good only for `error` and level_free. */
typedef struct level_data {
    float tile_size; /* of the first layer read */
    level_piece *pieces, *last_piece;
    int piece_count;
    level_grid *grids, *last_grid;
    int cell_count;
    level_note *notes; /* what was left out or changed; show these to the user */
    char error[LEVEL_MESSAGE_BYTES];
    bool needs_export; /* the error is one that tmx_load would not have */

    const char *place; /* what is being read now */
    jmp_buf *escape;
    struct level_owned *owned;
} level_data;

void level_free(level_data *level); /* and all that was made from it, the stage's world included */

/* ---- for readers ----
 * A reader runs inside level_try. level_fail jumps straight back there, and nothing leaks because the level owns every
 * allocation. So a reader states each check once and needs no error paths. */

#ifdef __GNUC__
#define LEVEL_PRINTF __attribute__((format(printf, 2, 3)))
#define LEVEL_NO_RETURN __attribute__((noreturn))
#else
#define LEVEL_PRINTF
#define LEVEL_NO_RETURN
#endif

bool level_try(level_data *level, void (*work)(level_data *, const void *), const void *argument);
LEVEL_NO_RETURN LEVEL_PRINTF void level_fail(level_data *level, const char *format, ...); /* after level->place */
LEVEL_NO_RETURN void level_fail_again(level_data *level); /* passes on the error of a call that returned false */
LEVEL_PRINTF void level_add_note(level_data *level, const char *format, ...); /* a repeat is dropped */

void *level_alloc(level_data *level, size_t count, size_t size); /* zeroed, never NULL */
void level_own(level_data *level, void *thing, void (*release)(void *));
LEVEL_PRINTF char *level_format(level_data *level, const char *format, ...);

char *level_read_file(level_data *level, const char *path); /* its text with no byte-order mark; sets the place */
char *level_next_line(char **text); /* cuts off a line that ends in LF, CRLF or CR; NULL at the end */
char *level_trim(char *text);       /* cuts spaces and tabs from both ends */
int level_read_numbers(const char **text, float *numbers, int most); /* "1,2.5": how many; moves `text` past them */
bool level_has_ending(const char *path, const char *ending);         /* ".txt", in either case */
const char *level_path_beside(level_data *level, const char *file, const char *relative);

/* Returns the list with one more label in front. Empty text adds none. The strings must last as long as the level. */
const level_label *level_add_label(level_data *level, const level_label *list, const char *key, const char *text);
const level_label *level_add_property(level_data *level, const level_label *list, const char *name, const char *value);

level_piece *level_add_piece(level_data *level, const level_label *labels, level_form form, const plat_vec *points,
                             int count);
level_piece *level_add_box(level_data *level, const level_label *labels, plat_rect rect);
level_piece *level_piece_after(const level_data *level, const level_piece *before); /* NULL: the first of all */
plat_rect level_bounds(const plat_vec *points, int count);

/* Add a grid, fill its ids, then call level_find_kinds, which has `describe` add the pieces of each id in use. */
typedef void level_describe(level_data *level, const level_grid *grid, uint32_t id, const void *context);
level_grid *level_add_grid(level_data *level, plat_vec origin, plat_vec cell_size, double columns, double rows);
void level_find_kinds(level_data *level, level_grid *grid, level_describe *describe, const void *context);
int level_kind_index(const level_grid *grid, uint32_t id); /* of the first kind whose id is not below this one */
plat_vec level_cell_corner(const level_grid *grid, int index);

#endif
