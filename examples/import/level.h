/* level.h: what a level file holds, whatever its format: maps, layers, tiles and objects for the game, and pieces of
 * geometry for the physics, each with the labels that the editor gave it. A reader such as csv_load fills a level_data,
 * and stage_build turns it into a world. */
#ifndef LEVEL_H
#define LEVEL_H

#include "plat.h"

#include <setjmp.h>

#ifdef __cplusplus
extern "C" {
#endif

enum {
    LEVEL_MAX_FILE_BYTES = 64 << 20,
    LEVEL_MAX_FILES = 4096,
    LEVEL_MAX_BYTES = 1 << 30,   /* of memory, beside the world and the values below */
    LEVEL_MAX_VALUES = 20 << 20, /* in JSON, over all files */
    LEVEL_MAX_DEPTH = 256,       /* to which JSON or XML nests */
    LEVEL_MAX_PROPERTIES = 1000, /* of one thing */
    LEVEL_MAX_CELLS = 16 << 20,  /* over all layers */
    LEVEL_MAX_SIDE = 30000,      /* cells along one side of a layer */
    LEVEL_MAX_PIECES = 100000,   /* objects, and kinds of tile in each layer */
    LEVEL_MAX_KINDS = 16384,     /* of tile in one layer */
    LEVEL_MAX_COORDINATE = 100000000,
    LEVEL_MESSAGE_BYTES = 1024
};

#define LEVEL_FLIPS (PLAT_FLIP_X | PLAT_FLIP_Y | PLAT_FLIP_DIAGONAL)
#define LEVEL_ID_BITS 0x0fffffffu /* the bit between these and the flips turns hexagons */

/* ---- for the game. The level owns all of it. No text is NULL unless its comment says so. ---- */

typedef enum level_type {
    LEVEL_TYPE_TEXT, /* also an enum's value */
    LEVEL_TYPE_BOOL,
    LEVEL_TYPE_INT,
    LEVEL_TYPE_FLOAT,
    LEVEL_TYPE_COLOR,
    LEVEL_TYPE_FILE,
    LEVEL_TYPE_OBJECT,
    LEVEL_TYPE_POINT,
    LEVEL_TYPE_CLASS,
    LEVEL_TYPE_LIST
} level_type;

typedef struct level_property {
    const char *name; /* "" for an item of a list */
    level_type type;
    const char *type_name;                /* of a class or an enum, or "" */
    const char *text;                     /* any type's value, as a selector compares it */
    double number;                        /* an int or a float; a bool is 0 or 1 */
    uint32_t color;                       /* 0xAARRGGBB */
    const char *path;                     /* a file, found from where the level was opened; else NULL */
    const struct level_object *object;    /* the one referred to, or NULL if it is not loaded */
    plat_vec point;                       /* in the world */
    const struct level_property *members; /* of a class, or the items of a list */
    const struct level_property *next;
} level_property;

/* The property of this name in the list, or NULL. "body.solid" finds a member of a class. */
const level_property *level_find_property(const level_property *list, const char *name);

typedef struct level_frame {
    const char *picture;
    plat_rect source;
    float seconds;
} level_frame;

/* A tile as its tileset has it. */
typedef struct level_tile {
    uint32_t id;     /* as the file's layers have it, without flips: in Tiled, the gid */
    uint32_t number; /* within its tileset: what value= selects */
    const char *tileset, *type;
    const level_property *properties;
    const level_frame *frames; /* of its animation */
    int frame_count;
} level_tile;

/* Something to draw. Flip the source, diagonal first, stretch it over the target, and turn that about its middle. */
typedef struct level_sprite {
    const char *picture; /* a path, found from where the level was opened; NULL if the file names none */
    plat_rect source;    /* in the picture, in pixels */
    plat_rect target;    /* in the world */
    uint32_t flips;      /* PLAT_FLIP_* bits */
    float degrees;       /* clockwise */
    float opacity;       /* 0 .. 1, to be multiplied by its layer's */
    bool hidden;
    const level_tile *tile;      /* NULL for a picture that is no tile */
    struct level_object *object; /* that it shows, or NULL */
    struct level_sprite *above;  /* the next tile in the same cell, where tiles are stacked */
    uint32_t color_key;          /* 0xFFRRGGBB: the picture's pixels of this colour are not drawn; or 0 */
} level_sprite;

/* A Tiled map, an LDtk level, or a CSV or text file. */
typedef struct level_map {
    const char *name;
    plat_rect rect; /* in the world */
    plat_vec tile_size;
    uint32_t background; /* 0xAARRGGBB, or 0 */
    const level_property *properties;
    struct level_map *next;
} level_map;

/* What a group gives to the layers in it is already counted in. */
typedef struct level_layer {
    const char *name;
    const level_map *map;
    const level_property *properties;
    bool visible;
    float opacity;
    uint32_t tint;             /* 0xAARRGGBB; white changes nothing */
    plat_vec parallax;         /* how fast it scrolls; 1 is with the world */
    bool repeats_x, repeats_y; /* an image layer's picture */

    plat_vec origin, cell_size; /* of its cells, */
    int columns, rows;          /* if it has any */
    struct level_grid *grid;    /* its tiles, where each cell has one at most */
    bool leftward, upward;      /* the order in which the grid's cells are drawn */
    level_sprite *sprites;      /* or else all that it shows, in the order of drawing */
    int sprite_count;
    level_sprite **stacks;              /* the lowest of those in each cell, or NULL if they are not tiles */
    const struct level_layer *shown_by; /* of an IntGrid, the layer of its auto-tiles; else NULL */
    struct level_layer *next;
} level_layer;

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
    LEVEL_IGNORED,
    LEVEL_WATER,
    LEVEL_WIND
} level_role;

/* An object of Tiled, or an entity of LDtk. */
typedef struct level_object {
    const char *id, *name, *type;
    const level_layer *layer;
    const level_property *properties; /* with those that it inherits from its template and its tile */
    plat_vec position;                /* of its origin or pivot, in the world */
    plat_rect rect;                   /* its bounds, where the editor has it */
    const plat_vec *line;             /* the points of a polyline or polygon; a polygon's end where they began */
    int line_count;
    const char *text;           /* of a text object; else NULL */
    level_sprite *sprite;       /* or NULL */
    level_role role;            /* what the rules made of it, */
    plat_id shape;              /* and its first shape in the world, or 0 */
    struct level_piece *pieces; /* the first of piece_count in the level's list */
    int piece_count;
    struct level_object *next;
} level_object;

/* ---- for the rules and the physics ---- */

/* A list whose tail is shared: an object's own labels come first, then its layer's. */
typedef struct level_label {
    const char *key; /* layer, type, name, id, tileset, value, property, level or has */
    const char *text;
    const char *value; /* a property's, whose name is `text`; else NULL */
    const struct level_label *next;
} level_label;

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
    level_object *object; /* that it is an outline of, or NULL */
    level_sprite *tile;   /* a tile that lies loose, outside any grid; else NULL */
    bool only_by_name;    /* a selector that names only its layer, level or a value does not find it */
} level_piece;

typedef struct level_kind {
    uint32_t id; /* with its flips */
    int cells;
    level_piece *pieces; /* the first of piece_count in the level's list */
    int piece_count;
    level_sprite sprite; /* its target is measured from the cell's top left */
} level_kind;

typedef struct level_grid {
    const char *place;
    plat_vec origin, cell_size;
    int columns, rows;
    uint32_t *ids;     /* top row first; 0 is empty */
    level_kind *kinds; /* each id that is used, in rising order */
    int kind_count;
    struct level_grid *next;
    level_layer *layer;
} level_grid;

typedef struct level_note {
    const char *text;
    struct level_note *next;
} level_note;

/* Reads a file from memory or a pack. Returns its size, or -1 if there is none. Unless `buffer` is NULL, it also copies
 * the file there; `size` is then what it returned before. The path has no "." or ".." in it, except at its start. */
typedef long level_reader(const char *path, void *buffer, size_t size, void *user);

/* A file that was read, or looked for. */
typedef struct level_file {
    const char *path;
    uint64_t hash; /* of its bytes; 0 if it could not be read */
    struct level_file *next;
} level_file;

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

    level_reader *read; /* set these two before loading; NULL reads from the disk */
    void *user;
    level_map *maps, *last_map;
    level_layer *layers, *last_layer; /* from back to front */
    level_object *objects, *last_object;
    level_file *files;

    struct level_reference *references; /* properties that wait for level_link_objects */
    int file_count;
    size_t bytes, value_count; /* toward the limits */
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
char *level_read_bytes(level_data *level, const char *path, size_t *size); /* any file, with a 0 after it */
char *level_next_line(char **text); /* cuts off a line that ends in LF, CRLF or CR; NULL at the end */
char *level_trim(char *text);       /* cuts spaces and tabs from both ends */
int level_read_numbers(const char **text, float *numbers, int most); /* "1,2.5": how many; moves `text` past them */
const char *level_number_text(level_data *level, double number);     /* short, exact, and the same in every locale */
const char *level_float_text(level_data *level, float number);       /* likewise */
uint32_t level_read_color(const char *text);                         /* #RRGGBB or #AARRGGBB; 0 for anything else */
bool level_has_ending(const char *path, const char *ending);         /* ".txt", in either case */
const char *level_path_beside(level_data *level, const char *file, const char *relative);
const char *level_clean_path(level_data *level, const char *path); /* "a/../b" becomes "b" */
const char *level_base_name(const char *path);                     /* what follows its last folder */

/* Each is added to the end of its list. A layer belongs to the last map, and an object to the last layer. */
level_map *level_add_map(level_data *level, const char *name, plat_rect rect, plat_vec tile_size);
level_layer level_plain_layer(const level_map *map); /* with nothing in it */
level_layer *level_add_layer(level_data *level, const char *name);
level_object *level_add_object(level_data *level, const char *id);
void level_give_pieces(level_data *level, level_object *object, const level_piece *before); /* all that came after */
void level_give_grid(level_layer *layer, level_grid *grid);
void level_add_plain_map(level_data *level, level_grid *grid); /* a map and a layer, both named after the grid's file */

/* A property of type LEVEL_TYPE_OBJECT finds its object by `text`, among those that were added after `before`. */
void level_add_reference(level_data *level, level_property *property);
void level_link_objects(level_data *level, const level_object *before);
const level_property *level_inherit(level_data *level, const level_property *own, const level_property *inherited);

/* Returns the list with one more label in front. Empty text adds none. The strings must last as long as the level. */
const level_label *level_add_label(level_data *level, const level_label *list, const char *key, const char *text);
const level_label *level_add_property(level_data *level, const level_label *list, const char *name, const char *value);
const level_label *level_add_properties(level_data *level, const level_label *list, const level_property *properties);

level_piece *level_add_piece(level_data *level, const level_label *labels, level_form form, const plat_vec *points,
                             int count);
level_piece *level_add_box(level_data *level, const level_label *labels, plat_rect rect);
level_piece *level_piece_after(const level_data *level, const level_piece *before); /* NULL: the first of all */
plat_rect level_bounds(const plat_vec *points, int count);
plat_rect level_join(plat_rect a, plat_rect b); /* the bounds of both */

/* Add a grid, fill its ids, then call level_find_kinds, which has `describe` add the pieces of each id in use. A reader
 * with no pictures can call level_number_tile from there, to give the id's sprite its cell and its number. */
typedef void level_describe(level_data *level, const level_grid *grid, uint32_t id, const void *context);
level_grid *level_add_grid(level_data *level, plat_vec origin, plat_vec cell_size, double columns, double rows);
void level_find_kinds(level_data *level, level_grid *grid, level_describe *describe, const void *context);
int level_kind_index(const level_grid *grid, uint32_t id); /* of the first kind whose id is not below this one */
plat_vec level_cell_corner(const level_grid *grid, int index);
level_tile *level_number_tile(level_data *level, const level_grid *grid, uint32_t id, uint32_t number);

#ifdef __cplusplus
}
#endif

#endif
