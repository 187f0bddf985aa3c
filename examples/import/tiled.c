#include "tiled.h"

#include "json.h"

#include <math.h>
#include <string.h>
#include <zlib.h>

enum { ELLIPSE_SIDES = 32, ID_BYTES = 4, ZLIB_OR_GZIP = MAX_WBITS + 32 };
#define PI 3.14159265358979323846

typedef struct tileset {
    uint32_t first_id;
    const cJSON *json;
} tileset;

typedef struct tiled_map {
    const char *path, *name;
    const cJSON *json;
    plat_vec cell_size;
    tileset *tilesets;
    int tileset_count;
} tiled_map;

/* What a layer hands down to its tiles, objects and inner layers. */
typedef struct scope {
    const tiled_map *map;
    const level_label *labels;
    plat_vec offset;
    const char *doubt;
} scope;

typedef struct tile {
    const cJSON *set, *json; /* json is NULL for a tile that the tileset says nothing about */
    uint32_t number, flips;
    plat_vec size; /* of its picture */
} tile;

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
static transform placement(level_data *level, const cJSON *object) {
    double degrees = json_number_or(level, object, "rotation", 0);
    double sine = sin(degrees * PI / 180), cosine = cos(degrees * PI / 180);
    if (fmod(degrees, 90) == 0) {
        sine = round(sine);
        cosine = round(cosine);
    }
    return (transform){cosine, -sine, json_number(level, object, "x"), sine, cosine, json_number(level, object, "y")};
}

/* From a tile's picture to the unit square, flipped. */
static transform flipped_unit(const tile *tile) {
    transform t = scale(1.0 / tile->size.x, 1.0 / tile->size.y);
    if (tile->flips & PLAT_FLIP_DIAGONAL) t = then(t, (transform){0, 1, 0, 1, 0, 0});
    if (tile->flips & PLAT_FLIP_X) t = then(t, (transform){-1, 0, 1, 0, 1, 0});
    if (tile->flips & PLAT_FLIP_Y) t = then(t, (transform){1, 0, 0, 0, -1, 1});
    return t;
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
        points[i] = apply(t, cos(2 * PI * i / ELLIPSE_SIDES), sin(2 * PI * i / ELLIPSE_SIDES));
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

static level_piece *add_outline(level_data *level, const level_label *labels, const cJSON *object, transform outer) {
    transform t = then(placement(level, object), outer);
    plat_vec size = json_vec(level, object, "width", "height");
    int count = 0;
    const plat_vec *points = read_points(level, object, t, &count);
    level_piece *piece;
    if (points)
        piece = level_add_piece(level, labels, json_get(object, "polygon") ? LEVEL_POLYGON : LEVEL_LINE, points, count);
    else if (cJSON_IsTrue(json_get(object, "ellipse"))) piece = add_ellipse(level, labels, t, size);
    else piece = add_rectangle(level, labels, t, size);
    if (json_get(object, "text")) piece->doubt = "text counts as the box round it";
    if (json_get(object, "capsule")) piece->doubt = "a capsule counts as the box round it";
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

/* ---- labels ---- */

static const level_label *add_properties(level_data *level, const level_label *labels, const cJSON *owner) {
    JSON_EACH(property, json_array(level, owner, "properties")) {
        const char *value = json_as_text(level, json_get(property, "value"));
        labels = level_add_property(level, labels, json_text(level, property, "name"), value);
    }
    return level_add_label(level, labels, "type", json_text(level, owner, "class"));
}

/* Tiled 1.9 alone spells an object's or a tile's "type" as "class". */
static const level_label *add_own_labels(level_data *level, const level_label *labels, const cJSON *owner) {
    labels = level_add_label(level, add_properties(level, labels, owner), "type", json_text(level, owner, "type"));
    return level_add_label(level, labels, "name", json_text(level, owner, "name"));
}

static const level_label *add_tile_labels(level_data *level, const level_label *labels, const tile *tile) {
    labels = level_add_label(level, labels, "tileset", json_text(level, tile->set, "name"));
    labels = add_own_labels(level, add_properties(level, labels, tile->set), tile->json);
    return level_add_label(level, labels, "value", level_format(level, "%u", (unsigned)tile->number));
}

/* ---- tiles ---- */

static tile find_tile(level_data *level, const tiled_map *map, uint32_t id) {
    const tileset *owner = NULL;
    for (const tileset *set = map->tilesets; set < map->tilesets + map->tileset_count; set++)
        if (set->first_id <= (id & LEVEL_ID_BITS) && (!owner || set->first_id > owner->first_id)) owner = set;
    if (!owner) level_fail(level, "tile %u is in no tileset", (unsigned)(id & LEVEL_ID_BITS));

    tile found = {owner->json, NULL, (id & LEVEL_ID_BITS) - owner->first_id, id & LEVEL_FLIPS, {0, 0}};
    JSON_EACH(entry, json_array(level, found.set, "tiles")) {
        if (json_number(level, entry, "id") == found.number) found.json = entry;
    }
    found.size = json_vec(level, found.json, "width", "height"); /* a part of its own picture */
    if (found.size.x == 0) found.size = json_vec(level, found.json, "imagewidth", "imageheight");
    if (found.size.x == 0) found.size = json_vec(level, found.set, "tilewidth", "tileheight");
    if (!(found.size.x > 0 && found.size.y > 0)) level_fail(level, "tile %u has no size", (unsigned)found.number);
    return found;
}

/* Adds the tile's collision shapes, or the box of its picture if it has none. */
static void add_tile(level_data *level, const level_label *labels, const tile *tile, transform t) {
    const cJSON *shapes = json_array(level, json_get(tile->json, "objectgroup"), "objects");
    if (!shapes || !shapes->child) add_rectangle(level, labels, t, tile->size);
    JSON_EACH(shape, shapes) { fill_if_closed(add_outline(level, add_own_labels(level, labels, shape), shape, t)); }
    if (strcmp(json_text(level, tile->set, "fillmode"), "preserve-aspect-fit") == 0)
        level_add_note(level, "tileset \"%s\": its fill mode is not supported, so resized tiles are stretched",
                       json_text(level, tile->set, "name"));
}

/* A picture stands on the bottom left corner of its cell, and may be larger than the cell. */
static void describe_tile(level_data *level, const level_grid *grid, uint32_t id, const void *context) {
    const scope *layer = context;
    tile tile = find_tile(level, layer->map, id);
    level->place = level_format(level, "%s, tile %u", grid->place, (unsigned)tile.number);
    plat_vec size = tile.flips & PLAT_FLIP_DIAGONAL ? (plat_vec){tile.size.y, tile.size.x} : tile.size;
    if (strcmp(json_text(level, tile.set, "tilerendersize"), "grid") == 0) size = grid->cell_size;
    plat_vec offset = json_vec(level, json_get(tile.set, "tileoffset"), "x", "y");
    transform t = then(flipped_unit(&tile), scale(size.x, size.y));
    t = then(t, shift(offset.x, offset.y + grid->cell_size.y - size.y));

    const level_piece *before = level->last_piece;
    add_tile(level, add_tile_labels(level, layer->labels, &tile), &tile, t);
    for (level_piece *piece = level_piece_after(level, before); piece && layer->doubt; piece = piece->next)
        piece->doubt = layer->doubt;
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

/* Writes no more than `capacity` bytes, however far the data would expand. */
static size_t decompress(level_data *level, unsigned char *from, size_t size, unsigned char *to, size_t capacity) {
    z_stream stream = {.avail_in = (uInt)size, .avail_out = (uInt)capacity};
    stream.next_in = from;
    stream.next_out = to;
    if (inflateInit2(&stream, ZLIB_OR_GZIP) != Z_OK) level_fail(level, "out of memory");
    int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (stream.avail_out == 0) level_fail(level, "its compressed data holds more tiles than its size allows");
    if (status != Z_STREAM_END)
        level_fail(level, "its compressed data is damaged or cut short at byte %lu", stream.total_in);
    return capacity - stream.avail_out;
}

static void read_ids(level_data *level, const cJSON *layer, const cJSON *data, uint32_t *ids, int count) {
    if (!cJSON_IsString(data)) {
        json_read_ids(level, data, ids, count);
        return;
    }
    unsigned char *bytes = level_alloc(level, strlen(data->valuestring), 1);
    size_t size = decode_base64(level, data->valuestring, bytes), needed = (size_t)count * ID_BYTES;
    const char *compression = json_text(level, layer, "compression");
    if (strcmp(compression, "zlib") == 0 || strcmp(compression, "gzip") == 0) {
        unsigned char *packed = bytes;
        bytes = level_alloc(level, needed + 1, 1);
        size = decompress(level, packed, size, bytes, needed + 1);
    } else if (*compression) {
        level_fail(level, "%.40s compression is not supported; in the map's properties, choose zlib", compression);
    }
    if (size != needed) level_fail(level, "it has %zu tiles, but its size needs %d", size / ID_BYTES, count);
    for (size_t i = 0; i < size; i++) ids[i / ID_BYTES] |= (uint32_t)bytes[i] << 8 * (i % ID_BYTES);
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

static void read_tile_layer(level_data *level, const scope *inside, const cJSON *layer) {
    const cJSON *chunks = json_array(level, layer, "chunks"); /* an infinite map has these */
    if (chunks && !chunks->child) return;
    cell_box all = chunks ? bounds_of_chunks(level, chunks) : read_cell_box(level, layer);
    plat_vec cell = inside->map->cell_size;
    plat_vec origin = {inside->offset.x + (float)all.left * cell.x, inside->offset.y + (float)all.top * cell.y};
    level_grid *grid = level_add_grid(level, origin, cell, all.right - all.left, all.bottom - all.top);
    if (!chunks) read_ids(level, layer, json_get(layer, "data"), grid->ids, grid->columns * grid->rows);
    JSON_EACH(chunk, chunks) { read_chunk(level, layer, chunk, grid, all); }
    level_find_kinds(level, grid, describe_tile, inside);
}

/* ---- objects ---- */

static const cJSON *find_object(level_data *level, const cJSON *parent, double id) {
    JSON_EACH(object, json_array(level, parent, "objects")) {
        if (json_number_or(level, object, "id", 0) == id) return object;
    }
    JSON_EACH(layer, json_array(level, parent, "layers")) {
        const cJSON *found = find_object(level, layer, id);
        if (found) return found;
    }
    return NULL;
}

/* The line that the object's "path" property refers to, measured from its first point. A polygon ends where it began.
 */
static const plat_vec *read_route(level_data *level, const tiled_map *map, const cJSON *object, int *count) {
    JSON_EACH(property, json_array(level, object, "properties")) {
        if (strcmp(json_text(level, property, "name"), "path") != 0) continue;
        if (strcmp(json_text(level, property, "type"), "object") != 0) continue;
        const cJSON *line = find_object(level, map->json, json_number(level, property, "value"));
        plat_vec *points = line ? read_points(level, line, placement(level, line), count) : NULL;
        if (!points) return NULL;
        if (json_get(line, "polygon")) points[(*count)++] = points[0];
        for (int i = *count - 1; i >= 0; i--)
            points[i] = (plat_vec){points[i].x - points[0].x, points[i].y - points[0].y};
        return points;
    }
    return NULL;
}

/* The point of the unit square that stands on the object's (x, y). */
static plat_vec anchor(level_data *level, const tile *tile) {
    const char *name = json_text(level, tile->set, "objectalignment");
    if (!*name || strcmp(name, "unspecified") == 0) name = "bottomleft";
    return (plat_vec){strstr(name, "left")    ? 0
                      : strstr(name, "right") ? 1
                                              : 0.5f,
                      strstr(name, "top")      ? 0
                      : strstr(name, "bottom") ? 1
                                               : 0.5f};
}

static void add_tile_object(level_data *level, const scope *layer, const level_label *labels, const cJSON *object) {
    tile tile = find_tile(level, layer->map, json_tile_id(level, json_get(object, "gid"), 0));
    plat_vec size = json_vec(level, object, "width", "height"), pivot = anchor(level, &tile);
    if (size.x == 0 || size.y == 0) size = tile.size;
    plat_vec offset = json_vec(level, json_get(tile.set, "tileoffset"), "x", "y");
    transform t = then(flipped_unit(&tile), shift(offset.x / tile.size.x - pivot.x, offset.y / tile.size.y - pivot.y));
    t = then(then(t, scale(size.x, size.y)), then(placement(level, object), shift(layer->offset.x, layer->offset.y)));

    const level_piece *before = level->last_piece;
    add_tile(level, add_own_labels(level, add_tile_labels(level, labels, &tile), object), &tile, t);
    plat_vec corners[4];
    box_corners(t, tile.size, corners);
    for (level_piece *piece = level_piece_after(level, before); piece; piece = piece->next)
        piece->frame = level_bounds(corners, 4);
}

LEVEL_NO_RETURN static void fail_without_export(level_data *level, const char *what, const char *option) {
    level->needs_export = true;
    level_fail(level, "%s is not supported; export the map with %s", what, option);
}

static void read_object(level_data *level, const scope *layer, const cJSON *object) {
    const char *id = level_format(level, "%.0f", json_number_or(level, object, "id", 0));
    level->place = level_format(level, "%s, object %s", level->place, id);
    if (json_get(object, "template")) fail_without_export(level, "a template", "--detach-templates");
    const level_label *labels = level_add_label(level, layer->labels, "id", id);
    const level_piece *before = level->last_piece;
    if (json_get(object, "gid")) add_tile_object(level, layer, labels, object);
    else add_outline(level, add_own_labels(level, labels, object), object, shift(layer->offset.x, layer->offset.y));

    for (level_piece *piece = level_piece_after(level, before); piece; piece = piece->next) {
        piece->route = read_route(level, layer->map, object, &piece->route_count);
        if (layer->doubt) piece->doubt = layer->doubt;
    }
}

/* ---- the map ---- */

static void read_layer(level_data *level, scope inside, const cJSON *layer) {
    level->place = inside.map->name;
    const char *name = json_text(level, layer, "name"), *type = json_text(level, layer, "type");
    const char *place = level->place = level_format(level, "%s, layer \"%s\"", inside.map->name, name);
    plat_vec offset = json_vec(level, layer, "offsetx", "offsety");
    inside.offset = (plat_vec){inside.offset.x + offset.x, inside.offset.y + offset.y};
    inside.labels = add_properties(level, level_add_label(level, inside.labels, "layer", name), layer);
    if (json_number_or(level, layer, "parallaxx", 1) != 1 || json_number_or(level, layer, "parallaxy", 1) != 1)
        inside.doubt = "parallax is ignored";

    if (strcmp(type, "tilelayer") == 0) {
        read_tile_layer(level, &inside, layer);
    } else if (strcmp(type, "group") == 0) {
        JSON_EACH(inner, json_array(level, layer, "layers")) { read_layer(level, inside, inner); }
    } else if (strcmp(type, "objectgroup") == 0) {
        JSON_EACH(object, json_array(level, layer, "objects")) {
            level->place = place;
            read_object(level, &inside, object);
        }
    } else {
        level_add_note(level, "%s: a layer of type \"%s\" has no shapes, and is left out", place, type);
    }
}

static void read_tilesets(level_data *level, tiled_map *map) {
    const cJSON *list = json_array(level, map->json, "tilesets");
    map->tilesets = level_alloc(level, (size_t)cJSON_GetArraySize(list), sizeof *map->tilesets);
    JSON_EACH(entry, list) {
        level->place = level_format(level, "%s, tileset %d", map->name, map->tileset_count + 1);
        tileset *set = &map->tilesets[map->tileset_count++];
        *set = (tileset){(uint32_t)json_whole(level, entry, "firstgid"), entry};
        const char *source = json_text(level, entry, "source");
        if (level_has_ending(source, ".tsx")) fail_without_export(level, "a .tsx tileset", "--embed-tilesets");
        if (*source) set->json = json_load(level, level_path_beside(level, map->path, source));
    }
}

static void read_map(level_data *level, const void *argument) {
    tiled_map map = *(const tiled_map *)argument;
    map.json = json_load(level, map.path);
    level->place = map.name = level_format(level, "%s", map.name);
    const cJSON *layers = json_array(level, map.json, "layers");
    if (!layers) level_fail(level, "it has no \"layers\", so it is not a Tiled map");
    const char *orientation = json_text(level, map.json, "orientation");
    if (*orientation && strcmp(orientation, "orthogonal") != 0)
        level_fail(level, "the orientation \"%.40s\" is not supported, only \"orthogonal\"", orientation);
    map.cell_size.x = (float)json_number(level, map.json, "tilewidth");
    map.cell_size.y = (float)json_number(level, map.json, "tileheight");
    if (level->tile_size == 0) level->tile_size = map.cell_size.y;

    read_tilesets(level, &map);
    JSON_EACH(layer, layers) { read_layer(level, (scope){.map = &map}, layer); }
}

bool tiled_load(level_data *level, const char *path, const char *name) {
    return level_try(level, read_map, &(tiled_map){.path = path, .name = name ? name : path});
}
