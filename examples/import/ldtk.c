#include "ldtk.h"

#include "json.h"

#include <math.h>
#include <string.h>

typedef struct ldtk_project {
    const char *path, *only;
    const cJSON *defs;
    const char *names; /* of the levels seen so far, for a message */
    int levels_read;
    double depth; /* of the first level */
} ldtk_project;

typedef struct ldtk_layer {
    const cJSON *json, *def, *tileset;
    const level_label *labels;
    plat_vec origin;
    float cell_size;
} ldtk_layer;

/* The entry of `list` that has this number under `key`, or NULL. */
static const cJSON *find_entry(level_data *level, const cJSON *list, const char *key, double number) {
    JSON_EACH(entry, list) {
        if (json_number(level, entry, key) == number) return entry;
    }
    return NULL;
}

static level_grid *add_grid(level_data *level, const ldtk_layer *layer) {
    return level_add_grid(level, layer->origin, (plat_vec){layer->cell_size, layer->cell_size},
                          json_whole(level, layer->json, "__cWid"), json_whole(level, layer->json, "__cHei"));
}

/* ---- IntGrids ---- */

static void describe_value(level_data *level, const level_grid *grid, uint32_t value, const void *context) {
    const ldtk_layer *layer = context;
    const cJSON *def = find_entry(level, json_array(level, layer->def, "intGridValues"), "value", value);
    const cJSON *groups = json_array(level, layer->def, "intGridValuesGroups");
    const cJSON *group = find_entry(level, groups, "uid", json_number_or(level, def, "groupUid", 0));
    const level_label *labels = level_add_label(level, layer->labels, "type", json_text(level, group, "identifier"));
    labels = level_add_label(level, labels, "type", json_text(level, def, "identifier"));
    labels = level_add_label(level, labels, "value", level_format(level, "%u", (unsigned)value));
    level_add_box(level, labels, (plat_rect){0, 0, grid->cell_size.x, grid->cell_size.y});
}

static void read_int_grid(level_data *level, const ldtk_layer *layer) {
    const cJSON *values = json_array(level, layer->json, "intGridCsv");
    if (!values) level_fail(level, "\"intGridCsv\" is missing; save the project again with LDtk 1.0 or later");
    level_grid *grid = add_grid(level, layer);
    json_read_ids(level, values, grid->ids, grid->columns * grid->rows);
    level_find_kinds(level, grid, describe_value, layer);
}

/* ---- tile layers: a grid's id is the tile's plus 1, with its flips ---- */

static const level_label *tile_labels(level_data *level, const ldtk_layer *layer, uint32_t id) {
    int number = (int)(id & LEVEL_ID_BITS) - 1;
    const level_label *labels = layer->labels;
    JSON_EACH(tag, json_array(level, layer->tileset, "enumTags")) {
        JSON_EACH(tagged, json_array(level, tag, "tileIds")) {
            if (tagged->valuedouble == number)
                labels = level_add_label(level, labels, "type", json_text(level, tag, "enumValueId"));
        }
    }
    return level_add_label(level, labels, "value", level_format(level, "%d", number));
}

static void describe_tile(level_data *level, const level_grid *grid, uint32_t id, const void *context) {
    level_add_box(level, tile_labels(level, context, id), (plat_rect){0, 0, grid->cell_size.x, grid->cell_size.y});
}

/* A tile that is off the grid, or stacked on another, becomes an object. */
static void read_tiles(level_data *level, const ldtk_layer *layer, const cJSON *tiles) {
    level_grid *grid = add_grid(level, layer);
    float size = layer->cell_size;
    JSON_EACH(tile, tiles) {
        int number = json_whole(level, tile, "t"), flips = json_whole(level, tile, "f");
        if (number < 0) level_fail(level, "a tile's id is %d; it must not be below 0", number);
        uint32_t id = (uint32_t)(number + 1) | (flips & 1 ? PLAT_FLIP_X : 0) | (flips & 2 ? PLAT_FLIP_Y : 0);
        plat_vec at = json_pair(level, tile, "px"), cell = {at.x / size, at.y / size};
        bool on_grid = cell.x == floorf(cell.x) && cell.x >= 0 && cell.x < (float)grid->columns &&
                       cell.y == floorf(cell.y) && cell.y >= 0 && cell.y < (float)grid->rows;
        uint32_t *slot = on_grid ? &grid->ids[(int)cell.y * grid->columns + (int)cell.x] : NULL;
        plat_rect rect = {layer->origin.x + at.x, layer->origin.y + at.y, size, size};
        if (slot && !*slot) *slot = id;
        else level_add_box(level, tile_labels(level, layer, id), rect);
    }
    level_find_kinds(level, grid, describe_tile, layer);
}

/* ---- entities ---- */

/* A field of points holds cells; the route is measured from the entity's own cell. */
static void read_route(level_data *level, const ldtk_layer *layer, const cJSON *entity, const cJSON *value,
                       level_piece *piece) {
    bool several = cJSON_IsArray(value);
    plat_vec home = json_pair(level, entity, "__grid");
    plat_vec *route = level_alloc(level, (size_t)cJSON_GetArraySize(value) + 2, sizeof *route);
    piece->route = route;
    piece->route_count = 1;
    for (const cJSON *point = several ? value->child : value; point; point = several ? point->next : NULL) {
        if (cJSON_IsNull(point)) continue;
        plat_vec cell = json_vec(level, point, "cx", "cy");
        route[piece->route_count++] =
            (plat_vec){(cell.x - home.x) * layer->cell_size, (cell.y - home.y) * layer->cell_size};
    }
}

static void read_entity(level_data *level, const ldtk_layer *layer, const cJSON *entity) {
    const char *name = json_text(level, entity, "__identifier"), *id = json_text(level, entity, "iid");
    level->place = level_format(level, "%s, entity %s %s", level->place, name, id);
    plat_vec at = json_pair(level, entity, "px"), pivot = json_pair(level, entity, "__pivot");
    plat_vec size = {(float)json_number(level, entity, "width"), (float)json_number(level, entity, "height")};
    plat_rect rect = {layer->origin.x + at.x - pivot.x * size.x, layer->origin.y + at.y - pivot.y * size.y, size.x,
                      size.y};
    level_piece *piece = level_add_box(level, level_add_label(level, layer->labels, "id", id), rect);

    JSON_EACH(tag, json_array(level, entity, "__tags")) {
        piece->labels = level_add_label(level, piece->labels, "type", json_as_text(level, tag));
    }
    JSON_EACH(field, json_array(level, entity, "fieldInstances")) {
        const cJSON *value = json_get(field, "__value");
        const char *type = json_text(level, field, "__type");
        if (!value) continue;
        piece->labels = level_add_property(level, piece->labels, json_text(level, field, "__identifier"),
                                           json_as_text(level, value));
        if (!piece->route && (strcmp(type, "Point") == 0 || strcmp(type, "Array<Point>") == 0))
            read_route(level, layer, entity, value, piece);
    }
    piece->labels = level_add_label(level, piece->labels, "type", name);
}

/* ---- levels and worlds ---- */

static void read_layer(level_data *level, const ldtk_project *project, ldtk_layer layer) {
    const char *name = json_text(level, layer.json, "__identifier"), *type = json_text(level, layer.json, "__type");
    const char *place = level->place = level_format(level, "%s, layer \"%s\"", level->place, name);
    plat_vec offset = json_vec(level, layer.json, "__pxTotalOffsetX", "__pxTotalOffsetY");
    layer.origin = (plat_vec){layer.origin.x + offset.x, layer.origin.y + offset.y};
    layer.cell_size = (float)json_number(level, layer.json, "__gridSize");
    layer.labels = level_add_label(level, layer.labels, "layer", name);
    layer.def = find_entry(level, json_array(level, project->defs, "layers"), "uid",
                           json_number_or(level, layer.json, "layerDefUid", -1));
    layer.tileset = find_entry(level, json_array(level, project->defs, "tilesets"), "uid",
                               json_number_or(level, layer.json, "__tilesetDefUid", -1));
    const level_piece *before = level->last_piece;

    if (strcmp(type, "IntGrid") == 0) read_int_grid(level, &layer);
    else if (strcmp(type, "Tiles") == 0) read_tiles(level, &layer, json_array(level, layer.json, "gridTiles"));
    else if (strcmp(type, "AutoLayer") == 0) read_tiles(level, &layer, json_array(level, layer.json, "autoLayerTiles"));
    else if (strcmp(type, "Entities") != 0) level_add_note(level, "%s: type \"%s\" is not supported", place, type);
    JSON_EACH(entity, json_array(level, layer.json, "entityInstances")) {
        level->place = place;
        read_entity(level, &layer, entity);
    }

    plat_vec parallax = json_vec(level, layer.def, "parallaxFactorX", "parallaxFactorY");
    if (parallax.x == 0 && parallax.y == 0) return;
    for (level_piece *piece = level_piece_after(level, before); piece; piece = piece->next)
        piece->doubt = "parallax is ignored";
}

static void read_level(level_data *level, const ldtk_project *project, const cJSON *json, plat_vec origin) {
    const char *name = json_text(level, json, "identifier"), *file = json_text(level, json, "externalRelPath");
    if (*file) json = json_load(level, level_path_beside(level, project->path, file));
    const char *place = level->place = level_format(level, "%s, level \"%s\"", level->place, name);
    const cJSON *layers = json_array(level, json, "layerInstances");
    if (!layers) level_fail(level, "\"layerInstances\" is missing");
    const level_label *labels = level_add_label(level, NULL, "level", name);
    JSON_EACH(layer, layers) {
        level->place = place;
        read_layer(level, project, (ldtk_layer){.json = layer, .labels = labels, .origin = origin});
    }
}

static bool is_wanted(level_data *level, ldtk_project *project, const cJSON *json, bool first_world) {
    const char *name = json_text(level, json, "identifier");
    if (strlen(project->names) < LEVEL_MESSAGE_BYTES)
        project->names = level_format(level, "%s %s", project->names, name);
    if (project->only) return project->levels_read == 0 && strcmp(name, project->only) == 0;
    double depth = json_number_or(level, json, "worldDepth", 0);
    if (project->levels_read == 0) project->depth = depth;
    if (first_world && depth == project->depth) return true;
    level_add_note(level, "level \"%s\" is in another world or at another depth, and is left out unless chosen by name",
                   name);
    return false;
}

static void read_world(level_data *level, ldtk_project *project, const cJSON *world, bool first) {
    const char *layout = json_text(level, world, "worldLayout");
    bool in_row = strcmp(layout, "LinearHorizontal") == 0, in_column = strcmp(layout, "LinearVertical") == 0;
    plat_vec next = {0, 0}; /* linear layouts store no positions */
    JSON_EACH(json, json_array(level, world, "levels")) {
        level->place = project->path;
        plat_vec origin = in_row || in_column ? next : json_vec(level, json, "worldX", "worldY");
        plat_vec size = json_vec(level, json, "pxWid", "pxHei");
        if (in_row) next.x += size.x;
        else next.y += size.y;
        if (!is_wanted(level, project, json, first)) continue;
        read_level(level, project, json, origin);
        project->levels_read++;
    }
}

static void read_project(level_data *level, const void *argument) {
    ldtk_project project = *(const ldtk_project *)argument;
    const cJSON *root = json_load(level, project.path);
    project.path = level->place;
    project.defs = json_get(root, "defs");
    if (!project.defs) level_fail(level, "it has no \"defs\", so it is not an LDtk project");
    if (level->tile_size == 0) level->tile_size = (float)json_number_or(level, root, "defaultGridSize", 0);
    read_world(level, &project, root, true);
    JSON_EACH(world, json_array(level, root, "worlds")) {
        read_world(level, &project, world, project.levels_read == 0);
    }

    level->place = project.path;
    if (!*project.names) level_fail(level, "it has no levels");
    if (project.levels_read == 0)
        level_fail(level, "no level is called \"%s\"; it has:%s", project.only, project.names);
}

bool ldtk_load(level_data *level, const char *path, const char *only) {
    return level_try(level, read_project, &(ldtk_project){.path = path, .only = only, .names = ""});
}
