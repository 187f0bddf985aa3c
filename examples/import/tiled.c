/* The one reading of what a Tiled map means. tmx.c only turns XML into the tree that is read here. Games copy this file
 * with json.c and level.c alone, so it includes no other. */
#include "tiled.h"

#include "json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#ifdef LEVEL_ZSTD
#include <zstd.h>
#include <zstd_errors.h>
#endif

enum { ELLIPSE_SIDES = 32, ID_BYTES = 4, ZLIB_OR_GZIP = MAX_WBITS + 32, MILLISECONDS = 1000 };
#define HALF_TURN 3.14159265358979323846 /* radians */

/* What a tileset says about one of its tiles. */
typedef struct tile_entry {
    uint32_t number;
    const cJSON *json;
    const level_tile *made; /* once the map has used it */
    plat_vec picture_size;  /* of its own picture, once that has been looked for */
} tile_entry;

typedef struct tile_table {
    tile_entry *entries; /* by rising number */
    size_t count;
} tile_table;

typedef struct tileset {
    uint32_t first_id;     /* in the map */
    uint32_t own_first_id; /* in the map or template whose tiles are being read */
    const char *file;      /* that holds it */
    const cJSON *json;
    const level_property *properties;
    tile_table tiles;
    tile_table old_properties, old_types; /* before Tiled 1.2, these were kept apart */
    const char *picture;                  /* NULL for a collection of pictures */
    plat_vec picture_size;                /* 0 if it is not known */
    uint32_t color_key;
} tileset;

typedef struct tileset_list {
    tileset *sets;
    int count;
} tileset_list;

typedef struct tiled_tile {
    const tileset *set;
    const cJSON *json; /* NULL for a tile that the tileset says nothing about */
    const level_tile *facts;
    uint32_t flips;
    level_frame look; /* the size of its source is the tile's */
    const char *doubt;
} tiled_tile;

/* An object, with all that it takes from its template. */
typedef struct tiled_object {
    const char *name, *type;
    double x, y, degrees;
    plat_vec size;
    const cJSON *shape; /* the object or template that says which shape it is, or NULL for a rectangle */
    tiled_tile tile;    /* if tile.set is not NULL */
    bool visible;
    float opacity;
    const level_property *properties;
} tiled_object;

typedef struct tiled_template {
    const char *path;
    tiled_object object;
    struct tiled_template *next;
} tiled_template;

typedef struct tiled_map {
    tiled_source source;
    const cJSON *json;
    plat_vec cell_size;
    tileset_list tilesets;
    tiled_template *templates;
    double next_id; /* for an object that has none */
} tiled_map;

/* What a layer hands down to its tiles, objects and inner layers. */
typedef struct tiled_scope {
    tiled_map *map;
    const level_label *labels;
    plat_vec offset;
    const char *doubt;
    level_layer look; /* its properties, visibility, opacity, tint and parallax */
} tiled_scope;

/* ---- transforms: (x, y) goes to (xx * x + xy * y + x0, yx * x + yy * y + y0) ---- */

typedef struct transform {
    double xx, xy, x0, yx, yy, y0;
} transform;

static transform shift(double x, double y) { return (transform){1, 0, x, 0, 1, y}; }
static transform scale(double x, double y) { return (transform){x, 0, 0, 0, y, 0}; }

static transform then(transform a, transform b) {
    return (transform){b.xx * a.xx + b.xy * a.yx, b.xx * a.xy + b.xy * a.yy, b.xx * a.x0 + b.xy * a.y0 + b.x0,
                       b.yx * a.xx + b.yy * a.yx, b.yx * a.xy + b.yy * a.yy, b.yx * a.x0 + b.yy * a.y0 + b.y0};
}

static plat_vec apply(transform t, double x, double y) {
    return (plat_vec){(float)(t.xx * x + t.xy * y + t.x0), (float)(t.yx * x + t.yy * y + t.y0)};
}

/* An object turns clockwise about its own (x, y). Quarter turns are exact, so that a box stays a box. */
static transform placement(const tiled_object *object) {
    double sine = sin(object->degrees * HALF_TURN / 180);
    double cosine = cos(object->degrees * HALF_TURN / 180);
    if (fmod(object->degrees, 90) == 0) {
        sine = round(sine);
        cosine = round(cosine);
    }
    return (transform){cosine, -sine, object->x, sine, cosine, object->y};
}

/* ---- outlines ---- */

static void box_corners(transform t, plat_vec size, plat_vec corners[4]) {
    corners[0] = apply(t, 0, 0);
    corners[1] = apply(t, size.x, 0);
    corners[2] = apply(t, size.x, size.y);
    corners[3] = apply(t, 0, size.y);
}

static level_piece *add_rectangle(level_data *level, const level_label *labels, transform t, plat_vec size) {
    plat_vec corners[4];
    box_corners(t, size, corners);
    bool upright = (t.xy == 0 && t.yx == 0) || (t.xx == 0 && t.yy == 0);
    if (upright) return level_add_piece(level, labels, LEVEL_BOX, (plat_vec[]){corners[0], corners[2]}, 2);
    if (size.x == 0 || size.y == 0)
        return level_add_piece(level, labels, LEVEL_LINE, (plat_vec[]){corners[0], corners[2]}, 2);
    return level_add_piece(level, labels, LEVEL_POLYGON, corners, 4);
}

static level_piece *add_ellipse(level_data *level, const level_label *labels, transform t, plat_vec size) {
    t = then(then(shift(1, 1), scale(size.x / 2, size.y / 2)), t); /* from the unit circle */
    float radius = (float)hypot(t.xx, t.yx);
    if (radius == (float)hypot(t.xy, t.yy) && (float)(t.xx * t.xy) == -(float)(t.yx * t.yy)) {
        plat_vec center = apply(t, 0, 0);
        plat_vec corners[] = {{center.x - radius, center.y - radius}, {center.x + radius, center.y + radius}};
        return level_add_piece(level, labels, LEVEL_CIRCLE, corners, 2);
    }
    plat_vec points[ELLIPSE_SIDES];
    for (int i = 0; i < ELLIPSE_SIDES; i++)
        points[i] = apply(t, cos(2 * HALF_TURN * i / ELLIPSE_SIDES), sin(2 * HALF_TURN * i / ELLIPSE_SIDES));
    return level_add_piece(level, labels, LEVEL_POLYGON, points, ELLIPSE_SIDES);
}

/* The points of a polygon or polyline, with room for one more; NULL for any other object. */
static plat_vec *read_points(level_data *level, const cJSON *object, transform t, int *count) {
    const cJSON *list = json_array(level, object, json_get(object, "polygon") ? "polygon" : "polyline");
    if (!list) return NULL;
    plat_vec *points = level_alloc(level, (size_t)cJSON_GetArraySize(list) + 1, sizeof *points);
    *count = 0;
    JSON_EACH(point, list) {
        points[(*count)++] = apply(t, json_number(level, point, "x"), json_number(level, point, "y"));
    }
    return points;
}

static level_piece *add_object_outline(level_data *level, const level_label *labels, const tiled_object *object,
                                       transform outer) {
    transform t = then(placement(object), outer);
    const cJSON *shape = object->shape;
    int count = 0;
    const plat_vec *points = read_points(level, shape, t, &count);
    level_form form = json_get(shape, "polygon") ? LEVEL_POLYGON : LEVEL_LINE;
    level_piece *piece;
    if (points) piece = level_add_piece(level, labels, form, points, count);
    else if (json_flag(shape, "ellipse", false)) piece = add_ellipse(level, labels, t, object->size);
    else if (json_flag(shape, "point", false)) piece = add_rectangle(level, labels, t, (plat_vec){0, 0});
    else piece = add_rectangle(level, labels, t, object->size);
    if (json_get(shape, "text")) piece->doubt = "text counts as the box round it";
    if (json_flag(shape, "capsule", false)) piece->doubt = "a capsule counts as the box round it";
    return piece;
}

/* In a tile, a line that ends where it began is the outline of a solid. On the map it may be the wall of a room. */
static void fill_if_closed(level_piece *piece) {
    if (piece->form != LEVEL_LINE || piece->point_count <= 3 || piece->frame.w == 0 || piece->frame.h == 0) return;
    plat_vec first = piece->points[0], last = piece->points[piece->point_count - 1];
    if (first.x != last.x || first.y != last.y) return;
    piece->form = LEVEL_POLYGON;
    piece->point_count--;
}

/* ---- files ---- */

/* A map, tileset or template, in either format. */
static const cJSON *load_tree(level_data *level, const tiled_source *source, const char *path) {
    const char *text = level_read_file(level, path);
    bool is_xml = text[strspn(text, " \t\r\n")] == '<';
    if (!is_xml) return json_parse(level, text);
    if (source->parse_xml) return source->parse_xml(level, text);
    level->needs_export = true;
    level_fail(level, "it is XML, which needs tmx_load, or LEVEL_TMX in a game's build");
}

typedef struct part_request {
    const tiled_map *map;
    const char *path;
    const cJSON **tree;
} part_request;

static void read_part(level_data *level, const void *argument) {
    const part_request *asked = argument;
    *asked->tree = load_tree(level, &asked->map->source, asked->path);
}

/* A file that the map names. A fault in it is reported with the place that named it. */
static const cJSON *load_part(level_data *level, const tiled_map *map, const char *path) {
    const char *place = level->place;
    const cJSON *tree = NULL;
    bool loaded = level_try(level, read_part, &(part_request){map, path, &tree});
    level->place = place;
    if (!loaded) level_fail(level, "%s", level_format(level, "%s", level->error));
    return tree;
}

/* NULL if the owner names no picture. */
static const char *picture_path(level_data *level, const cJSON *owner, const char *file) {
    const char *name = json_text(level, owner, "image");
    return *name ? level_clean_path(level, level_path_beside(level, file, name)) : NULL;
}

static uint32_t color_key_of(level_data *level, const cJSON *owner) {
    return level_read_color(json_text(level, owner, "transparentcolor"));
}

typedef struct png_request {
    const char *path;
    plat_vec *size;
} png_request;

static float big_endian(const unsigned char *bytes) {
    return (float)((uint32_t)bytes[0] << 24 | (uint32_t)bytes[1] << 16 | (uint32_t)bytes[2] << 8 | bytes[3]);
}

static void read_png_size(level_data *level, const void *argument) {
    enum { WIDTH_AT = 16, HEIGHT_AT = 20, HEADER_BYTES = 24 };
    const png_request *asked = argument;
    size_t size;
    const unsigned char *bytes = (const unsigned char *)level_read_bytes(level, asked->path, &size);
    if (size < HEADER_BYTES || memcmp(bytes, "\x89PNG", 4) != 0) return;
    plat_vec found = {big_endian(bytes + WIDTH_AT), big_endian(bytes + HEIGHT_AT)};
    if (fmaxf(found.x, found.y) <= (float)LEVEL_MAX_COORDINATE) *asked->size = found;
}

/* Old files leave the size out, and only then is the picture opened. 0 if it cannot be known. */
static plat_vec measure_picture(level_data *level, const cJSON *owner, const char *picture) {
    plat_vec size = json_vec(level, owner, "imagewidth", "imageheight");
    if (!picture || (size.x > 0 && size.y > 0)) return size;
    level_data scratch = {.read = level->read, .user = level->user};
    if (++level->file_count <= LEVEL_MAX_FILES) level_try(&scratch, read_png_size, &(png_request){picture, &size});
    level_free(&scratch);
    return size;
}

/* ---- properties ---- */

static const level_property *read_property_array(level_data *level, const cJSON *array, const char *file);

/* `entry` is NULL in the old format, which has nothing but the name, the type and the value. */
static level_property *make_property(level_data *level, const char *name, const char *type, const cJSON *value,
                                     const cJSON *entry, const char *file) {
    level_property *property = json_property(level, name, value);
    property->type_name = json_text(level, entry, "propertytype");
    const cJSON *typed_members = json_array(level, entry, "properties"); /* XML has these */
    if (typed_members) property->members = read_property_array(level, typed_members, file);
    else if (strcmp(type, "list") == 0) property->members = read_property_array(level, value, file);
    else json_add_members(level, property, value);

    if (strcmp(type, "float") == 0 && cJSON_IsNumber(value)) property->type = LEVEL_TYPE_FLOAT;
    if (strcmp(type, "color") == 0) {
        property->type = LEVEL_TYPE_COLOR;
        property->color = level_read_color(property->text);
    }
    if (strcmp(type, "file") == 0) {
        property->type = LEVEL_TYPE_FILE;
        if (*property->text) property->path = level_clean_path(level, level_path_beside(level, file, property->text));
    }
    if (strcmp(type, "object") == 0) {
        property->type = LEVEL_TYPE_OBJECT;
        level_add_reference(level, property);
    }
    return property;
}

static const level_property *read_property_array(level_data *level, const cJSON *array, const char *file) {
    json_list list = {0};
    JSON_EACH(entry, array) {
        const char *name = json_text(level, entry, "name");
        const char *type = json_text(level, entry, "type");
        json_append(level, &list, make_property(level, name, type, json_get(entry, "value"), entry, file));
    }
    return list.first;
}

/* Before Tiled 1.2, values and types were two objects with the names as their keys. */
static const level_property *read_property_table(level_data *level, const cJSON *values, const cJSON *types,
                                                 const char *file) {
    if (values && !cJSON_IsObject(values)) level_fail(level, "\"properties\" must be an array or an object");
    json_list list = {0};
    JSON_EACH(value, values) {
        const char *type = json_text(level, types, value->string);
        json_append(level, &list, make_property(level, value->string, type, value, NULL, file));
    }
    return list.first;
}

const level_property *tiled_read_properties(level_data *level, const cJSON *owner, const char *file) {
    const cJSON *properties = json_get(owner, "properties");
    if (cJSON_IsArray(properties)) return read_property_array(level, properties, file);
    return read_property_table(level, properties, json_get(owner, "propertytypes"), file);
}

/* Tiled 1.9 alone spells an object's or a tile's "type" as "class". */
static const char *class_of(level_data *level, const cJSON *owner) {
    const char *name = json_text(level, owner, "class");
    return *name ? name : json_text(level, owner, "type");
}

/* ---- tilesets ---- */

static int compare_tile_entries(const void *first, const void *second) {
    const tile_entry *a = first;
    const tile_entry *b = second;
    return (a->number > b->number) - (a->number < b->number);
}

/* An array of tiles with ids, or before Tiled 1.2, an object with the ids as its keys. */
static tile_table read_tile_table(level_data *level, const cJSON *set, const char *key) {
    const cJSON *tiles = cJSON_IsObject(json_get(set, key)) ? json_get(set, key) : json_array(level, set, key);
    tile_table table = {level_alloc(level, (size_t)cJSON_GetArraySize(tiles), sizeof(tile_entry)), 0};
    JSON_EACH(tile, tiles) {
        char *end = NULL;
        long number = tile->string ? strtol(tile->string, &end, 10) : json_whole(level, tile, "id");
        bool is_number = !end || (end != tile->string && !*end);
        if (!is_number || number < 0 || number > (long)LEVEL_ID_BITS)
            level_fail(level, "\"%s\" has a tile whose id is not a whole number from 0", key);
        table.entries[table.count++] = (tile_entry){.number = (uint32_t)number, .json = tile};
    }
    qsort(table.entries, table.count, sizeof(tile_entry), compare_tile_entries);
    return table;
}

static tile_entry *find_tile_entry(const tile_table *table, uint32_t number) {
    tile_entry wanted = {.number = number};
    return bsearch(&wanted, table->entries, table->count, sizeof wanted, compare_tile_entries);
}

static const cJSON *find_tile_json(const tile_table *table, uint32_t number) {
    const tile_entry *entry = find_tile_entry(table, number);
    return entry ? entry->json : NULL;
}

/* `entry` is the tileset itself, or names the file that has it. */
static tileset read_tileset(level_data *level, const tiled_map *map, const cJSON *entry, const char *file) {
    tileset set = {.first_id = (uint32_t)json_whole(level, entry, "firstgid"), .file = file, .json = entry};
    set.own_first_id = set.first_id;
    const char *source = json_text(level, entry, "source");
    if (*source) {
        set.file = level_path_beside(level, file, source);
        set.json = load_part(level, map, set.file);
        if (!json_get(set.json, "tilewidth") || json_get(set.json, "layers"))
            level_fail(level, "%s is not a tileset", set.file);
    }
    set.properties = tiled_read_properties(level, set.json, set.file);
    set.tiles = read_tile_table(level, set.json, "tiles");
    set.old_properties = read_tile_table(level, set.json, "tileproperties");
    set.old_types = read_tile_table(level, set.json, "tilepropertytypes");
    set.picture = picture_path(level, set.json, set.file);
    set.picture_size = measure_picture(level, set.json, set.picture);
    set.color_key = color_key_of(level, set.json);
    return set;
}

/* ---- tiles ---- */

/* How many tiles fit along one side of the tileset's picture. */
static double tiles_along(double length, double tile, double margin, double spacing) {
    return tile + spacing > 0 ? floor((length - margin + spacing) / (tile + spacing)) : 0;
}

static level_frame look_in_sheet(level_data *level, const tileset *set, uint32_t number, const char **doubt) {
    plat_vec size = json_vec(level, set->json, "tilewidth", "tileheight");
    double margin = json_number_or(level, set->json, "margin", 0);
    double spacing = json_number_or(level, set->json, "spacing", 0);
    double columns = tiles_along(set->picture_size.x, size.x, margin, spacing);
    double rows = tiles_along(set->picture_size.y, size.y, margin, spacing);
    if (columns >= 1 && number >= columns * rows) *doubt = "the tile is past the end of its tileset's picture";
    if (columns < 1) columns = json_number_or(level, set->json, "columns", 0);
    if (columns < 1) return (level_frame){NULL, {0, 0, size.x, size.y}, 0};
    double x = margin + fmod(number, columns) * (size.x + spacing);
    double y = margin + floor(number / columns) * (size.y + spacing);
    return (level_frame){set->picture, {(float)x, (float)y, size.x, size.y}, 0};
}

/* The tile's picture, and the part of it that is the tile. */
static level_frame look_of(level_data *level, const tileset *set, uint32_t number, const char **doubt) {
    if (set->picture) return look_in_sheet(level, set, number, doubt);
    tile_entry *entry = find_tile_entry(&set->tiles, number);
    const cJSON *json = entry ? entry->json : NULL;
    const char *picture = picture_path(level, json, set->file);
    plat_vec corner = json_vec(level, json, "x", "y");
    plat_vec size = json_vec(level, json, "width", "height"); /* a part of its own picture */
    if (size.x == 0 && entry) {
        if (entry->picture_size.x == 0) entry->picture_size = measure_picture(level, json, picture);
        size = entry->picture_size;
    }
    if (size.x == 0) {
        size = json_vec(level, set->json, "tilewidth", "tileheight");
        bool is_collection = json_number_or(level, set->json, "columns", 1) == 0;
        if (picture) *doubt = "neither the file nor a PNG picture gives the tile's size, so it has its tileset's";
        else if (is_collection) *doubt = "its tileset no longer has the tile, so its size is a guess";
    }
    return (level_frame){picture, {corner.x, corner.y, size.x, size.y}, 0};
}

static void read_animation(level_data *level, const tileset *set, const cJSON *json, level_tile *tile) {
    const cJSON *animation = json_array(level, json, "animation");
    if (!animation) return;
    level_frame *frames = level_alloc(level, (size_t)cJSON_GetArraySize(animation), sizeof *frames);
    JSON_EACH(entry, animation) {
        const char *doubt = NULL;
        level_frame *frame = &frames[tile->frame_count++];
        *frame = look_of(level, set, (uint32_t)json_whole(level, entry, "tileid"), &doubt);
        frame->seconds = (float)(json_number(level, entry, "duration") / MILLISECONDS);
    }
    tile->frames = frames;
}

static const level_tile *facts_of(level_data *level, const tileset *set, uint32_t number) {
    tile_entry *entry = find_tile_entry(&set->tiles, number);
    if (entry && entry->made) return entry->made;
    const cJSON *json = entry ? entry->json : NULL;
    level_tile *tile = level_alloc(level, 1, sizeof *tile);
    *tile = (level_tile){.id = set->first_id + number,
                         .number = number,
                         .tileset = json_text(level, set->json, "name"),
                         .type = class_of(level, json)};
    const level_property *old = read_property_table(level, find_tile_json(&set->old_properties, number),
                                                    find_tile_json(&set->old_types, number), set->file);
    const level_property *of_shapes = tiled_read_properties(level, json_get(json, "objectgroup"), set->file);
    const level_property *own = level_inherit(level, tiled_read_properties(level, json, set->file), old);
    tile->properties = level_inherit(level, own, of_shapes);
    read_animation(level, set, json, tile);
    if (entry) entry->made = tile;
    return tile;
}

/* A tileset with no tiles shares its first id with the next one, so of two that tie, the later wins. */
static tiled_tile find_tile(level_data *level, tileset_list list, uint32_t id) {
    uint32_t plain_id = id & LEVEL_ID_BITS;
    const tileset *owner = NULL;
    for (int i = 0; i < list.count; i++) {
        const tileset *set = &list.sets[i];
        if (set->own_first_id <= plain_id && (!owner || set->own_first_id >= owner->own_first_id)) owner = set;
    }
    if (!owner) level_fail(level, "tile %u is in no tileset", (unsigned)plain_id);

    uint32_t number = plain_id - owner->own_first_id;
    tiled_tile tile = {.set = owner, .json = find_tile_json(&owner->tiles, number), .flips = id & LEVEL_FLIPS};
    tile.facts = facts_of(level, owner, number);
    tile.look = look_of(level, owner, number, &tile.doubt);
    if (!(tile.look.source.w > 0 && tile.look.source.h > 0)) level_fail(level, "tile %u has no size", (unsigned)number);
    return tile;
}

static plat_vec size_of(const tiled_tile *tile) { return (plat_vec){tile->look.source.w, tile->look.source.h}; }

/* From the unit square to where Tiled draws a tile that is given this much room, from the room's top left. The offset
 * scales with the picture. A diagonal flip swaps the room's sides and keeps its bottom left corner. */
static transform fit_in(level_data *level, const tiled_tile *tile, plat_vec room) {
    plat_vec size = size_of(tile);
    double across = (double)room.x / size.x;
    double down = (double)room.y / size.y;
    if (strcmp(json_text(level, tile->set->json, "fillmode"), "preserve-aspect-fit") == 0) {
        across = fmin(across, down);
        down = across;
    }
    plat_vec offset = json_vec(level, json_get(tile->set->json, "tileoffset"), "x", "y");
    bool swapped = (tile->flips & PLAT_FLIP_DIAGONAL) != 0;
    double lean = swapped ? (room.y - room.x) / 2.0 : 0;
    double middle_x = room.x / 2.0 + offset.x * across + lean;
    double middle_y = room.y / 2.0 + offset.y * down + lean;
    double width = swapped ? size.y * down : size.x * across;
    double height = swapped ? size.x * across : size.y * down;
    return then(scale(width, height), shift(middle_x - width / 2, middle_y - height / 2));
}

/* From a tile's picture to the unit square, flipped. */
static transform flipped_unit(const tiled_tile *tile) {
    transform t = scale(1.0 / tile->look.source.w, 1.0 / tile->look.source.h);
    if (tile->flips & PLAT_FLIP_DIAGONAL) t = then(t, (transform){0, 1, 0, 1, 0, 0});
    if (tile->flips & PLAT_FLIP_X) t = then(t, (transform){-1, 0, 1, 0, 1, 0});
    if (tile->flips & PLAT_FLIP_Y) t = then(t, (transform){1, 0, 0, 0, -1, 1});
    return t;
}

/* `t` takes the unit square to where the tile is drawn. */
static level_sprite sprite_of(const tiled_tile *tile, transform t) {
    plat_vec middle = apply(t, 0.5, 0.5);
    float width = (float)hypot(t.xx, t.yx);
    float height = (float)hypot(t.xy, t.yy);
    return (level_sprite){.picture = tile->look.picture,
                          .source = tile->look.source,
                          .target = {middle.x - width / 2, middle.y - height / 2, width, height},
                          .flips = tile->flips,
                          .opacity = 1,
                          .tile = tile->facts,
                          .color_key = tile->set->color_key};
}

/* All but the tile's class and properties, which an object may replace. */
static const level_label *add_tileset_labels(level_data *level, const level_label *labels, const tiled_tile *tile) {
    labels = level_add_label(level, labels, "tileset", tile->facts->tileset);
    labels = level_add_properties(level, labels, tile->set->properties);
    labels = level_add_label(level, labels, "type", json_text(level, tile->set->json, "class"));
    return level_add_label(level, labels, "value", level_format(level, "%u", (unsigned)tile->facts->number));
}

/* ---- objects and their templates ---- */

static bool names_a_shape(const cJSON *json) {
    return json_get(json, "polygon") || json_get(json, "polyline") || json_get(json, "text") ||
           json_flag(json, "ellipse", false) || json_flag(json, "point", false) || json_flag(json, "capsule", false);
}

/* Replaces each field of `base` that the object sets itself. */
static tiled_object override_object(level_data *level, tiled_object base, const cJSON *json, tileset_list tilesets,
                                    const char *file) {
    tiled_object object = base;
    const char *name = json_text(level, json, "name");
    const char *type = class_of(level, json);
    plat_vec size = json_vec(level, json, "width", "height");
    bool inherits_size = (base.size.x != 0 || base.size.y != 0) && !(size.x > 0 && size.y > 0);
    uint32_t id = json_get(json, "gid") ? json_tile_id(level, json_get(json, "gid"), 0) : 0;
    if (*name) object.name = name;
    if (*type) object.type = type;
    if (!inherits_size) object.size = size;
    if (names_a_shape(json)) object.shape = json;
    if (id & LEVEL_ID_BITS) object.tile = find_tile(level, tilesets, id);
    object.x = json_number_or(level, json, "x", 0);
    object.y = json_number_or(level, json, "y", 0);
    object.degrees = json_number_or(level, json, "rotation", base.degrees);
    object.opacity = (float)json_number_or(level, json, "opacity", base.opacity);
    object.visible = json_flag(json, "visible", base.visible);
    object.properties = level_inherit(level, tiled_read_properties(level, json, file), base.properties);
    return object;
}

static tiled_object plain_object(void) { return (tiled_object){.name = "", .type = "", .visible = true, .opacity = 1}; }

/* A template numbers its tiles by itself. If the map has the same tileset, the tile gets the map's id. */
static tileset *template_tileset(level_data *level, const tiled_map *map, const cJSON *entry, const char *file) {
    tileset *set = level_alloc(level, 1, sizeof *set);
    const char *wanted = level_clean_path(level, level_path_beside(level, file, json_text(level, entry, "source")));
    for (int i = 0; i < map->tilesets.count; i++) {
        if (strcmp(level_clean_path(level, map->tilesets.sets[i].file), wanted) != 0) continue;
        *set = map->tilesets.sets[i];
        return set;
    }
    *set = read_tileset(level, map, entry, file);
    return set;
}

static tiled_object find_template(level_data *level, tiled_map *map, const char *path) {
    for (const tiled_template *known = map->templates; known; known = known->next)
        if (strcmp(known->path, path) == 0) return known->object;
    const cJSON *root = load_part(level, map, path);
    const cJSON *json = json_get(root, "object");
    if (!json) level_fail(level, "%s is not a template", path);

    tileset_list tilesets = {NULL, 0};
    const cJSON *entry = json_get(root, "tileset");
    if (entry) {
        tilesets = (tileset_list){template_tileset(level, map, entry, path), 1};
        tilesets.sets->own_first_id = (uint32_t)json_whole(level, entry, "firstgid");
    }
    tiled_template *made = level_alloc(level, 1, sizeof *made);
    *made = (tiled_template){path, override_object(level, plain_object(), json, tilesets, path), map->templates};
    map->templates = made;
    return made->object;
}

static tiled_object resolve_object(level_data *level, tiled_map *map, const cJSON *json, const char *file) {
    if (!cJSON_IsObject(json)) level_fail(level, "each of its \"objects\" must be an object");
    const char *name = json_text(level, json, "template");
    tiled_object base = *name ? find_template(level, map, level_path_beside(level, file, name)) : plain_object();
    return override_object(level, base, json, map->tilesets, file);
}

static const level_label *add_own_labels(level_data *level, const level_label *labels, const tiled_object *object) {
    labels = level_add_properties(level, labels, object->properties);
    labels = level_add_label(level, labels, "type", object->type);
    return level_add_label(level, labels, "name", object->name);
}

/* Adds the tile's collision shapes, or the box of its picture if it has none. `t` is as for sprite_of. */
static void add_tile(level_data *level, const tiled_scope *layer, const level_label *labels, const tiled_tile *tile,
                     transform t) {
    const level_piece *before = level->last_piece;
    const cJSON *shapes = json_array(level, json_get(tile->json, "objectgroup"), "objects");
    t = then(flipped_unit(tile), t);
    if (shapes && shapes->child) labels = level_add_label(level, labels, "has", "collision");
    else add_rectangle(level, labels, t, size_of(tile));
    JSON_EACH(json, shapes) {
        tiled_object shape = resolve_object(level, layer->map, json, tile->set->file);
        fill_if_closed(add_object_outline(level, add_own_labels(level, labels, &shape), &shape, t));
    }
    for (level_piece *piece = level_piece_after(level, before); piece; piece = piece->next) {
        if (tile->doubt) piece->doubt = tile->doubt;
        if (layer->doubt) piece->doubt = layer->doubt;
    }
}

/* A picture stands on the bottom left corner of its cell, and may be larger than the cell. */
static void describe_tiled_tile(level_data *level, const level_grid *grid, uint32_t id, const void *context) {
    const tiled_scope *layer = context;
    tiled_tile tile = find_tile(level, layer->map->tilesets, id);
    level->place = level_format(level, "%s, tile %u", grid->place, (unsigned)tile.facts->number);
    bool fills_cell = strcmp(json_text(level, tile.set->json, "tilerendersize"), "grid") == 0;
    plat_vec room = fills_cell ? grid->cell_size : size_of(&tile);
    transform t = then(fit_in(level, &tile, room), shift(0, grid->cell_size.y - room.y));
    grid->kinds[level_kind_index(grid, id)].sprite = sprite_of(&tile, t);

    const level_label *labels = add_tileset_labels(level, layer->labels, &tile);
    labels = level_add_properties(level, labels, tile.facts->properties);
    add_tile(level, layer, level_add_label(level, labels, "type", tile.facts->type), &tile, t);
}

/* ---- tile layers ---- */

static size_t decode_base64(level_data *level, const char *text, unsigned char *bytes) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    size_t size = 0;
    uint32_t bits = 0, bit_count = 0;
    for (const char *at = text; *at; at++) {
        if (strchr("= \t\r\n", *at)) continue;
        const char *digit = strchr(digits, *at);
        if (!digit) level_fail(level, "character %ld of its data is not base64", (long)(at - text) + 1);
        bits = bits << 6 | (uint32_t)(digit - digits);
        bit_count += 6;
        if (bit_count < 8) continue;
        bit_count -= 8;
        bytes[size++] = (unsigned char)(bits >> bit_count);
    }
    return size;
}

LEVEL_NO_RETURN static void fail_to_fit(level_data *level) {
    level_fail(level, "its compressed data holds more tiles than its size allows");
}

/* Each unpacker writes no more than `capacity` bytes, however far the data would expand. */
static size_t unpack_zlib(level_data *level, unsigned char *from, size_t size, unsigned char *to, size_t capacity) {
    z_stream stream = {.avail_in = (uInt)size, .avail_out = (uInt)capacity};
    stream.next_in = from;
    stream.next_out = to;
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK) level_fail(level, "out of memory");
    int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (stream.avail_out == 0) fail_to_fit(level);
    if (status != Z_STREAM_END)
        level_fail(level, "its compressed data is damaged or cut short at byte %lu", stream.total_in);
    return capacity - stream.avail_out;
}

#ifdef LEVEL_ZSTD
static size_t unpack_zstd(level_data *level, const unsigned char *from, size_t size, unsigned char *to,
                          size_t capacity) {
    size_t result = ZSTD_decompress(to, capacity, from, size);
    if (result == capacity || ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall) fail_to_fit(level);
    if (ZSTD_isError(result))
        level_fail(level, "its compressed data is damaged or cut short: %s", ZSTD_getErrorName(result));
    return result;
}
#endif

static size_t unpack(level_data *level, const char *method, unsigned char *from, size_t size, unsigned char *to,
                     size_t capacity) {
    if (strcmp(method, "zlib") == 0 || strcmp(method, "gzip") == 0) return unpack_zlib(level, from, size, to, capacity);
    if (strcmp(method, "zstd") != 0) level_fail(level, "%.40s compression is not supported", method);
#ifdef LEVEL_ZSTD
    return unpack_zstd(level, from, size, to, capacity);
#else
    level_fail(level, "zstd compression is not supported in this build; define LEVEL_ZSTD and link libzstd, or choose "
                      "zlib in the map's properties");
#endif
}

static void read_base64_ids(level_data *level, const char *text, const char *compression, uint32_t *ids, int count) {
    unsigned char *bytes = level_alloc(level, strlen(text), 1);
    size_t size = decode_base64(level, text, bytes);
    size_t needed = (size_t)count * ID_BYTES;
    if (*compression) {
        unsigned char *packed = bytes;
        bytes = level_alloc(level, needed + 1, 1);
        size = unpack(level, compression, packed, size, bytes, needed + 1);
    }
    if (size != needed) level_fail(level, "it has %d tiles, but its size needs %d", (int)(size / ID_BYTES), count);
    for (size_t i = 0; i < size; i++) ids[i / ID_BYTES] |= (uint32_t)bytes[i] << 8 * (i % ID_BYTES);
}

static void read_csv_ids(level_data *level, const char *text, uint32_t *ids, int count) {
    static const char blanks[] = " \t\r\n";
    int found = 0;
    for (const char *at = text + strspn(text, blanks); *at; found++) {
        char *end;
        long long id = strtoll(at, &end, 10);
        const char *next = end + strspn(end, blanks);
        bool is_id = end != at && id >= 0 && id <= UINT32_MAX && (*next == ',' || !*next);
        if (!is_id)
            level_fail(level, "tile %d is \"%.*s\", which is not a tile id", found + 1,
                       (int)fmin(40, (double)strcspn(at, ",\r\n")), at);
        if (found < count) ids[found] = (uint32_t)id;
        if (*next == ',') next++;
        at = next + strspn(next, blanks);
    }
    if (found != count) level_fail(level, "it has %d tiles, but its size needs %d", found, count);
}

static void read_ids(level_data *level, const cJSON *layer, const cJSON *data, uint32_t *ids, int count) {
    const char *encoding = json_text(level, layer, "encoding");
    if (!cJSON_IsString(data)) json_read_ids(level, data, ids, count);
    else if (strcmp(encoding, "csv") == 0) read_csv_ids(level, data->valuestring, ids, count);
    else if (*encoding && strcmp(encoding, "base64") != 0)
        level_fail(level, "the encoding \"%.40s\" is not supported", encoding);
    else read_base64_ids(level, data->valuestring, json_text(level, layer, "compression"), ids, count);
}

typedef struct cell_box {
    int left, top, right, bottom;
} cell_box;

static cell_box read_cell_box(level_data *level, const cJSON *block) {
    int x = json_get(block, "x") ? json_whole(level, block, "x") : 0, width = json_whole(level, block, "width");
    int y = json_get(block, "y") ? json_whole(level, block, "y") : 0, height = json_whole(level, block, "height");
    if (width < 1 || height < 1) level_fail(level, "its size is %d by %d; both must be above 0", width, height);
    return (cell_box){x, y, x + width, y + height};
}

static cell_box bounds_of_chunks(level_data *level, const cJSON *chunks) {
    cell_box all = read_cell_box(level, chunks->child);
    double cells = 0;
    JSON_EACH(chunk, chunks) {
        cell_box box = read_cell_box(level, chunk);
        cells += (double)(box.right - box.left) * (box.bottom - box.top);
        if (box.left < all.left) all.left = box.left;
        if (box.top < all.top) all.top = box.top;
        if (box.right > all.right) all.right = box.right;
        if (box.bottom > all.bottom) all.bottom = box.bottom;
    }
    if (cells > (double)(all.right - all.left) * (all.bottom - all.top)) level_fail(level, "its chunks overlap");
    return all;
}

static void read_chunk(level_data *level, const cJSON *layer, const cJSON *chunk, level_grid *grid, cell_box all) {
    cell_box box = read_cell_box(level, chunk);
    level->place = level_format(level, "%s, chunk at %d,%d", grid->place, box.left, box.top);
    int width = box.right - box.left, count = width * (box.bottom - box.top);
    uint32_t *ids = level_alloc(level, (size_t)count, sizeof *ids);
    read_ids(level, layer, json_get(chunk, "data"), ids, count);
    for (int i = 0; i < count; i++)
        grid->ids[(box.top - all.top + i / width) * grid->columns + box.left - all.left + i % width] = ids[i];
}

static void read_tile_layer(level_data *level, const tiled_scope *inside, const cJSON *json) {
    const cJSON *chunks = json_array(level, json, "chunks"); /* an infinite map has these */
    if (chunks && !chunks->child) return;
    cell_box all = chunks ? bounds_of_chunks(level, chunks) : read_cell_box(level, json);
    plat_vec cell = inside->map->cell_size;
    plat_vec origin = {inside->offset.x + (float)all.left * cell.x, inside->offset.y + (float)all.top * cell.y};
    level_grid *grid = level_add_grid(level, origin, cell, all.right - all.left, all.bottom - all.top);
    if (!chunks) read_ids(level, json, json_get(json, "data"), grid->ids, grid->columns * grid->rows);
    JSON_EACH(chunk, chunks) { read_chunk(level, json, chunk, grid, all); }
    for (int i = 0; i < grid->columns * grid->rows; i++)
        if (!(grid->ids[i] & LEVEL_ID_BITS)) grid->ids[i] = 0; /* an empty cell may have flips */

    const char *order = json_text(level, inside->map->json, "renderorder");
    level->last_layer->leftward = strstr(order, "left") != NULL;
    level->last_layer->upward = strstr(order, "up") != NULL;
    level_give_grid(level->last_layer, grid);
    level_find_kinds(level, grid, describe_tiled_tile, inside);
}

/* ---- object layers ---- */

/* The point of the unit square that stands on the object's (x, y). */
static plat_vec anchor_of(level_data *level, const tiled_tile *tile) {
    const char *name = json_text(level, tile->set->json, "objectalignment");
    if (!*name || strcmp(name, "unspecified") == 0) name = "bottomleft";
    plat_vec anchor = {0.5f, 0.5f};
    if (strstr(name, "left")) anchor.x = 0;
    if (strstr(name, "right")) anchor.x = 1;
    if (strstr(name, "top")) anchor.y = 0;
    if (strstr(name, "bottom")) anchor.y = 1;
    return anchor;
}

/* The object's class replaces its tile's, and so does each of its properties. Returns its picture. */
static level_sprite add_tile_object(level_data *level, const tiled_scope *layer, const level_label *labels,
                                    tiled_object *object) {
    const tiled_tile *tile = &object->tile;
    if (!*object->type) object->type = tile->facts->type;
    object->properties = level_inherit(level, object->properties, tile->facts->properties);
    plat_vec size = object->size;
    if (size.x == 0) size.x = tile->look.source.w;
    if (size.y == 0) size.y = tile->look.source.h;
    plat_vec anchor = anchor_of(level, tile);
    transform t = then(fit_in(level, tile, size), shift(-anchor.x * size.x, -anchor.y * size.y));
    t = then(t, then(placement(object), shift(layer->offset.x, layer->offset.y)));

    const level_piece *before = level->last_piece;
    add_tile(level, layer, add_own_labels(level, add_tileset_labels(level, labels, tile), object), tile, t);
    plat_vec corners[4];
    box_corners(t, (plat_vec){1, 1}, corners);
    for (level_piece *piece = level_piece_after(level, before); piece; piece = piece->next)
        piece->frame = level_bounds(corners, 4);

    level_sprite sprite = sprite_of(tile, t);
    sprite.degrees = (float)object->degrees;
    sprite.opacity = object->opacity;
    sprite.hidden = !object->visible;
    return sprite;
}

static void add_shape_object(level_data *level, const tiled_scope *layer, const level_label *labels,
                             const tiled_object *source, level_object *object) {
    transform to_world = shift(layer->offset.x, layer->offset.y);
    level_piece *piece = add_object_outline(level, add_own_labels(level, labels, source), source, to_world);
    if (layer->doubt) piece->doubt = layer->doubt;
    plat_vec *line = read_points(level, source->shape, then(placement(source), to_world), &object->line_count);
    if (line && json_get(source->shape, "polygon")) line[object->line_count++] = line[0];
    object->line = line;
    const cJSON *text = json_get(source->shape, "text");
    if (text) object->text = json_text(level, text, "text");
}

static void read_object(level_data *level, const tiled_scope *layer, const cJSON *json) {
    double number = json_number_or(level, json, "id", 0);
    if (number == 0) number = layer->map->next_id++; /* as Tiled does for an old map */
    const char *id = level_format(level, "%.0f", number);
    level->place = level_format(level, "%s, object %s", level->place, id);
    tiled_object source = resolve_object(level, layer->map, json, layer->map->source.path);
    level_object *object = level_add_object(level, id);
    const level_label *labels = level_add_label(level, layer->labels, "id", id);
    const level_piece *before = level->last_piece;
    if (source.tile.set) {
        level_sprite *sprite = &level->last_layer->sprites[level->last_layer->sprite_count++];
        *sprite = add_tile_object(level, layer, labels, &source);
        sprite->object = object;
    } else {
        add_shape_object(level, layer, labels, &source, object);
    }
    object->name = source.name;
    object->type = source.type;
    object->properties = source.properties;
    object->position = (plat_vec){(float)(source.x + layer->offset.x), (float)(source.y + layer->offset.y)};
    level_give_pieces(level, object, before);
}

/* From the top down, and otherwise in the file's order. */
static int compare_sprites(const void *first, const void *second) {
    const level_object *a = ((const level_sprite *)first)->object;
    const level_object *b = ((const level_sprite *)second)->object;
    if (a->position.y != b->position.y) return a->position.y < b->position.y ? -1 : 1;
    return a->pieces->index - b->pieces->index;
}

static void read_object_layer(level_data *level, const tiled_scope *inside, const cJSON *json) {
    const char *place = level->place;
    const cJSON *objects = json_array(level, json, "objects");
    int count = cJSON_GetArraySize(objects);
    if (count > LEVEL_MAX_PIECES) level_fail(level, "it has more than %d objects", LEVEL_MAX_PIECES);
    level_layer *layer = level->last_layer;
    layer->sprites = level_alloc(level, (size_t)count, sizeof *layer->sprites);
    JSON_EACH(object, objects) {
        read_object(level, inside, object);
        level->place = place;
    }
    if (strcmp(json_text(level, json, "draworder"), "index") != 0)
        qsort(layer->sprites, (size_t)layer->sprite_count, sizeof *layer->sprites, compare_sprites);
    for (int i = 0; i < layer->sprite_count; i++) layer->sprites[i].object->sprite = &layer->sprites[i];
}

/* The line that the object's "path" property refers to, measured from its first point. */
static void add_route(level_data *level, const level_object *object) {
    const level_property *path = level_find_property(object->properties, "path");
    const level_object *target = path ? path->object : NULL;
    if (!target || !target->line) return;
    plat_vec *route = level_alloc(level, (size_t)target->line_count, sizeof *route);
    for (int i = 0; i < target->line_count; i++)
        route[i] = (plat_vec){target->line[i].x - target->line[0].x, target->line[i].y - target->line[0].y};
    level_piece *piece = object->pieces;
    for (int i = 0; i < object->piece_count; i++, piece = piece->next) {
        piece->route = route;
        piece->route_count = target->line_count;
    }
}

/* ---- the map ---- */

static void read_image_layer(level_data *level, const tiled_scope *inside, const cJSON *json) {
    const char *picture = picture_path(level, json, inside->map->source.path);
    if (!picture) return;
    plat_vec size = measure_picture(level, json, picture);
    plat_vec corner = inside->offset;
    if (!json_get(json, "offsetx")) { /* before Tiled 0.15, x and y were its offset */
        plat_vec old_offset = json_vec(level, json, "x", "y");
        corner = (plat_vec){corner.x + old_offset.x, corner.y + old_offset.y};
    }
    level_layer *layer = level->last_layer;
    layer->repeats_x = json_flag(json, "repeatx", false);
    layer->repeats_y = json_flag(json, "repeaty", false);
    layer->sprites = level_alloc(level, 1, sizeof *layer->sprites);
    layer->sprites[layer->sprite_count++] = (level_sprite){.picture = picture,
                                                           .source = {0, 0, size.x, size.y},
                                                           .target = {corner.x, corner.y, size.x, size.y},
                                                           .opacity = 1,
                                                           .color_key = color_key_of(level, json)};
}

static uint32_t multiply_colors(uint32_t a, uint32_t b) {
    uint32_t product = 0;
    for (int bit = 0; bit < 32; bit += 8) product |= (a >> bit & 0xff) * (b >> bit & 0xff) / 0xff << bit;
    return product;
}

static tiled_scope enter_layer(level_data *level, tiled_scope outside, const cJSON *json) {
    tiled_scope inside = outside;
    level_layer *look = &inside.look;
    plat_vec offset = json_vec(level, json, "offsetx", "offsety");
    inside.offset = (plat_vec){outside.offset.x + offset.x, outside.offset.y + offset.y};

    const level_property *own = tiled_read_properties(level, json, inside.map->source.path);
    look->name = json_text(level, json, "name");
    look->properties = level_inherit(level, own, look->properties);
    inside.labels = level_add_properties(level, level_add_label(level, inside.labels, "layer", look->name), own);
    inside.labels = level_add_label(level, inside.labels, "type", json_text(level, json, "class"));

    const char *tint = json_text(level, json, "tintcolor");
    if (*tint) look->tint = multiply_colors(look->tint, level_read_color(tint));
    look->visible = look->visible && json_flag(json, "visible", true);
    look->opacity *= (float)json_number_or(level, json, "opacity", 1);
    look->parallax.x *= (float)json_number_or(level, json, "parallaxx", 1);
    look->parallax.y *= (float)json_number_or(level, json, "parallaxy", 1);
    inside.doubt = look->parallax.x != 1 || look->parallax.y != 1 ? "parallax is ignored" : NULL;
    return inside;
}

static void read_tiled_layer(level_data *level, const tiled_scope *outside, const cJSON *json) {
    const char *file = outside->map->source.name;
    level->place = file;
    const char *type = json_text(level, json, "type");
    level->place = level_format(level, "%s, layer \"%s\"", file, json_text(level, json, "name"));
    tiled_scope inside = enter_layer(level, *outside, json);
    if (strcmp(type, "group") == 0) {
        JSON_EACH(inner, json_array(level, json, "layers")) { read_tiled_layer(level, &inside, inner); }
        return;
    }
    *level_add_layer(level, inside.look.name) = inside.look;
    if (strcmp(type, "tilelayer") == 0) read_tile_layer(level, &inside, json);
    else if (strcmp(type, "objectgroup") == 0) read_object_layer(level, &inside, json);
    else
        level_add_note(level, "%s: a layer of type \"%s\" has no shapes, and is left out of the world", level->place,
                       type);
    if (strcmp(type, "imagelayer") == 0) read_image_layer(level, &inside, json);
}

static void read_tilesets(level_data *level, tiled_map *map) {
    const cJSON *entries = json_array(level, map->json, "tilesets");
    int count = cJSON_GetArraySize(entries);
    if (count > LEVEL_MAX_FILES) level_fail(level, "it has more than %d tilesets", LEVEL_MAX_FILES);
    tileset_list list = {level_alloc(level, (size_t)count, sizeof(tileset)), 0};
    JSON_EACH(entry, entries) {
        level->place = level_format(level, "%s, tileset %d", map->source.name, list.count + 1);
        list.sets[list.count++] = read_tileset(level, map, entry, map->source.path);
    }
    map->tilesets = list;
}

static level_map *add_tiled_map(level_data *level, const tiled_map *map) {
    const tiled_source *source = &map->source;
    plat_vec cells = json_vec(level, map->json, "width", "height");
    plat_rect rect = {source->origin.x, source->origin.y, cells.x * map->cell_size.x, cells.y * map->cell_size.y};
    const char *name = source->level_name ? source->level_name : level_base_name(source->name);
    level_map *added = level_add_map(level, name, rect, map->cell_size);
    added->background = level_read_color(json_text(level, map->json, "backgroundcolor"));
    added->properties = level_inherit(level, tiled_read_properties(level, map->json, source->path), source->properties);
    return added;
}

/* An infinite map has no size of its own, so it is as large as its tiles. */
static void fit_to_tiles(level_map *map, const level_grid *grids) {
    bool first = true;
    for (const level_grid *grid = grids; grid; grid = grid->next) {
        for (int i = 0; i < grid->columns * grid->rows; i++) {
            if (!grid->ids[i]) continue;
            plat_vec corner = level_cell_corner(grid, i);
            plat_rect cell = {corner.x, corner.y, grid->cell_size.x, grid->cell_size.y};
            map->rect = first ? cell : level_join(map->rect, cell);
            first = false;
        }
    }
}

static void read_tiled_map(level_data *level, const void *argument) {
    tiled_map map = {.source = *(const tiled_source *)argument};
    map.json = load_tree(level, &map.source, map.source.path);
    map.source.path = level->place;
    if (map.source.name) level->place = level_format(level, "%s", map.source.name);
    map.source.name = level->place;
    const cJSON *layers = json_array(level, map.json, "layers");
    if (!layers) level_fail(level, "it has no \"layers\", so it is not a Tiled map");
    const char *orientation = json_text(level, map.json, "orientation");
    if (*orientation && strcmp(orientation, "orthogonal") != 0)
        level_fail(level, "the orientation \"%.40s\" is not supported, only \"orthogonal\"", orientation);
    map.cell_size.x = (float)json_number(level, map.json, "tilewidth");
    map.cell_size.y = (float)json_number(level, map.json, "tileheight");
    map.next_id = fmax(1, json_number_or(level, map.json, "nextobjectid", 1));
    if (level->tile_size == 0) level->tile_size = map.cell_size.y;

    const level_object *objects_before = level->last_object;
    const level_grid *grids_before = level->last_grid;
    level_map *added = add_tiled_map(level, &map);
    read_tilesets(level, &map);
    tiled_scope scope = {.map = &map,
                         .labels = level_add_label(level, NULL, "level", map.source.level_name),
                         .offset = map.source.origin,
                         .look = level_plain_layer(added)};
    JSON_EACH(layer, layers) { read_tiled_layer(level, &scope, layer); }

    if (json_flag(map.json, "infinite", false)) fit_to_tiles(added, grids_before ? grids_before->next : level->grids);
    level_link_objects(level, objects_before);
    for (const level_object *object = objects_before ? objects_before->next : level->objects; object;
         object = object->next)
        add_route(level, object);
}

bool tiled_load_source(level_data *level, const tiled_source *source) {
    return level_try(level, read_tiled_map, source);
}

bool tiled_load(level_data *level, const char *path, const char *name) {
    return tiled_load_source(level, &(tiled_source){.path = path, .name = name});
}
