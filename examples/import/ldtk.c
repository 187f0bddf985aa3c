#include "ldtk.h"

#include "json.h"

#include <math.h>
#include <string.h>

enum { KNOWN_TILES = 512, LDTK_FLIP_X = 1, LDTK_FLIP_Y = 2 };

typedef struct ldtk_project {
    const char *path;
    ldtk_choice choice;
    const cJSON *defs;
    const char *names, *worlds; /* of those seen so far, for a message */
    bool world_found;
    int levels_read;
    int first_depth; /* of the first level that was read */
} ldtk_project;

/* A tile of the layer's tileset. */
typedef struct ldtk_tile {
    level_tile facts;
    const level_label *labels;
    bool is_marked; /* it has an enum tag or custom data */
} ldtk_tile;

typedef struct ldtk_layer {
    const ldtk_project *project;
    const cJSON *json, *def, *tileset;
    const level_label *labels;
    plat_vec origin;
    float cell_size;
    bool is_int_grid;
    const ldtk_tile **known_tiles; /* the last of each number, modulo KNOWN_TILES */
} ldtk_layer;

/* The entry of `list` that has this number under `key`, or NULL. */
static const cJSON *find_entry(level_data *level, const cJSON *list, const char *key, double number) {
    JSON_EACH(entry, list) {
        if (json_number(level, entry, key) == number) return entry;
    }
    return NULL;
}

/* The definition, in the owner's list of that name, that the instance's `key` refers to. */
static const cJSON *find_def(level_data *level, const cJSON *owner, const char *list, const cJSON *instance,
                             const char *key) {
    return find_entry(level, json_array(level, owner, list), "uid", json_number_or(level, instance, key, -1));
}

/* NULL if the key names no file. */
static const char *project_file(level_data *level, const ldtk_project *project, const cJSON *owner, const char *key) {
    const char *name = json_text(level, owner, key);
    return *name ? level_clean_path(level, level_path_beside(level, project->path, name)) : NULL;
}

static level_grid *add_layer_grid(level_data *level, const ldtk_layer *layer) {
    return level_add_grid(level, layer->origin, (plat_vec){layer->cell_size, layer->cell_size},
                          json_whole(level, layer->json, "__cWid"), json_whole(level, layer->json, "__cHei"));
}

static level_layer *add_drawn_layer(level_data *level, const ldtk_layer *layer) {
    level_layer *drawn = level_add_layer(level, json_text(level, layer->json, "__identifier"));
    plat_vec lag = json_vec(level, layer->def, "parallaxFactorX", "parallaxFactorY");
    drawn->visible = json_flag(layer->json, "visible", true);
    drawn->opacity = (float)json_number_or(level, layer->json, "__opacity", 1);
    drawn->parallax = (plat_vec){1 - lag.x, 1 - lag.y};
    return drawn;
}

/* ---- fields ---- */

static bool starts_with(const char *text, const char *start) { return strncmp(text, start, strlen(start)) == 0; }

/* `type` is as LDtk spells it, such as Array<LocalEnum.Item>. A point is the middle of a cell of `layer`. */
static level_property *read_value(level_data *level, const ldtk_layer *layer, const char *name, const char *type,
                                  const cJSON *value) {
    level_property *property = json_property(level, name, value);
    const char *enum_name = strstr(type, "Enum.");
    if (enum_name) property->type_name = level_format(level, "%.*s", (int)strcspn(enum_name + 5, ">"), enum_name + 5);
    if (cJSON_IsNull(value)) return property;

    if (starts_with(type, "Array<") && cJSON_IsArray(value)) {
        json_list items = {0};
        JSON_EACH(item, value) {
            json_append(level, &items, read_value(level, layer, "", type + strlen("Array<"), item));
        }
        property->members = items.first;
    } else if (starts_with(type, "Float") && cJSON_IsNumber(value)) {
        property->type = LEVEL_TYPE_FLOAT;
    } else if (starts_with(type, "Color")) {
        property->type = LEVEL_TYPE_COLOR;
        property->color = level_read_color(property->text);
    } else if (starts_with(type, "FilePath")) {
        property->type = LEVEL_TYPE_FILE;
        property->path = level_clean_path(level, level_path_beside(level, layer->project->path, property->text));
    } else if (starts_with(type, "EntityRef")) {
        property->type = LEVEL_TYPE_OBJECT;
        property->text = json_text(level, value, "entityIid");
        level_add_reference(level, property);
    } else if (starts_with(type, "Point")) {
        plat_vec cell = json_vec(level, value, "cx", "cy");
        property->type = LEVEL_TYPE_POINT;
        property->point = (plat_vec){layer->origin.x + (cell.x + 0.5f) * layer->cell_size,
                                     layer->origin.y + (cell.y + 0.5f) * layer->cell_size};
    } else {
        json_add_members(level, property, value);
    }
    return property;
}

/* A field that is not set is left out. */
static const level_property *read_fields(level_data *level, const ldtk_layer *layer, const cJSON *owner) {
    json_list fields = {0};
    JSON_EACH(field, json_array(level, owner, "fieldInstances")) {
        const cJSON *value = json_get(field, "__value");
        const char *name = json_text(level, field, "__identifier");
        if (value)
            json_append(level, &fields, read_value(level, layer, name, json_text(level, field, "__type"), value));
    }
    return fields.first;
}

/* ---- IntGrids ---- */

static void describe_value(level_data *level, const level_grid *grid, uint32_t value, const void *context) {
    const ldtk_layer *layer = context;
    const cJSON *def = find_entry(level, json_array(level, layer->def, "intGridValues"), "value", value);
    const cJSON *groups = json_array(level, layer->def, "intGridValuesGroups");
    const cJSON *group = find_entry(level, groups, "uid", json_number_or(level, def, "groupUid", 0));
    const char *name = json_text(level, def, "identifier");
    const level_label *labels = level_add_label(level, layer->labels, "type", json_text(level, group, "identifier"));
    labels = level_add_label(level, labels, "type", name);
    labels = level_add_label(level, labels, "value", level_format(level, "%u", (unsigned)value));
    level_add_box(level, labels, (plat_rect){0, 0, grid->cell_size.x, grid->cell_size.y});
    level_number_tile(level, grid, value, value)->type = name;
}

static void read_int_grid(level_data *level, const ldtk_layer *layer) {
    const cJSON *values = json_array(level, layer->json, "intGridCsv");
    if (!values) level_fail(level, "\"intGridCsv\" is missing; save the project again with LDtk 1.0 or later");
    level_grid *grid = add_layer_grid(level, layer);
    json_read_ids(level, values, grid->ids, grid->columns * grid->rows);
    level_give_grid(add_drawn_layer(level, layer), grid);
    level_find_kinds(level, grid, describe_value, layer);
}

/* ---- tiles: a grid's id is the tile's plus 1, with its flips ---- */

static const ldtk_tile *find_ldtk_tile(level_data *level, const ldtk_layer *layer, int number) {
    const ldtk_tile **known = &layer->known_tiles[number % KNOWN_TILES];
    if (*known && (*known)->facts.number == (uint32_t)number) return *known;
    ldtk_tile *tile = level_alloc(level, 1, sizeof *tile);
    const char *tileset = json_text(level, layer->tileset, "identifier");
    tile->facts = (level_tile){.id = (uint32_t)number, .number = (uint32_t)number, .tileset = tileset, .type = ""};
    tile->labels = level_add_label(level, layer->labels, "tileset", tileset);

    JSON_EACH(tag, json_array(level, layer->tileset, "enumTags")) {
        JSON_EACH(tagged, json_array(level, tag, "tileIds")) {
            if (tagged->valuedouble != number) continue;
            const char *name = json_text(level, tag, "enumValueId");
            if (!*tile->facts.type) tile->facts.type = name;
            tile->labels = level_add_label(level, tile->labels, "type", name);
        }
    }
    const cJSON *custom = find_entry(level, json_array(level, layer->tileset, "customData"), "tileId", number);
    if (custom) tile->facts.properties = json_property(level, "data", json_get(custom, "data"));
    tile->labels = level_add_properties(level, tile->labels, tile->facts.properties);
    tile->is_marked = custom || *tile->facts.type;
    if (!layer->is_int_grid) /* where value= means the grid's own values */
        tile->labels = level_add_label(level, tile->labels, "value", level_format(level, "%d", number));
    return *known = tile;
}

static void describe_ldtk_tile(level_data *level, const level_grid *grid, uint32_t id, const void *context) {
    const ldtk_layer *layer = context;
    const ldtk_tile *tile = find_ldtk_tile(level, layer, (int)(id & LEVEL_ID_BITS) - 1);
    level_piece *piece = level_add_box(level, tile->labels, (plat_rect){0, 0, grid->cell_size.x, grid->cell_size.y});
    piece->only_by_name = layer->is_int_grid;
    grid->kinds[level_kind_index(grid, id)].sprite.tile = &tile->facts;
}

/* A tile that is larger or smaller than its cell keeps the layer's pivot in place. A flip mirrors it about the cell. */
static level_sprite read_tile_sprite(level_data *level, const ldtk_layer *layer, const cJSON *json) {
    int flips = json_whole(level, json, "f");
    float size = (float)json_number_or(level, layer->tileset, "tileGridSize", layer->cell_size);
    if (!(size > 0)) level_fail(level, "its tileset's \"tileGridSize\" must be above 0");
    plat_vec pivot = json_vec(level, layer->def, "tilePivotX", "tilePivotY");
    if (flips & LDTK_FLIP_X) pivot.x = 1 - pivot.x;
    if (flips & LDTK_FLIP_Y) pivot.y = 1 - pivot.y;
    plat_vec at = json_pair(level, json, "px");
    plat_vec source = json_get(json, "src") ? json_pair(level, json, "src") : (plat_vec){0, 0};
    float spare = layer->cell_size - size;
    return (level_sprite){
        .source = {source.x, source.y, size, size},
        .target = {layer->origin.x + at.x + pivot.x * spare, layer->origin.y + at.y + pivot.y * spare, size, size},
        .flips = (flips & LDTK_FLIP_X ? PLAT_FLIP_X : 0) | (flips & LDTK_FLIP_Y ? PLAT_FLIP_Y : 0),
        .opacity = (float)json_number_or(level, json, "a", 1)};
}

/* The index of the cell that holds the tile's corner, or -1. */
static int cell_of_tile(level_data *level, const level_layer *drawn, const cJSON *json, bool *is_aligned) {
    plat_vec at = json_pair(level, json, "px");
    plat_vec cell = {at.x / drawn->cell_size.x, at.y / drawn->cell_size.y};
    *is_aligned = cell.x == floorf(cell.x) && cell.y == floorf(cell.y);
    bool inside = cell.x >= 0 && cell.x < (float)drawn->columns && cell.y >= 0 && cell.y < (float)drawn->rows;
    return inside ? (int)cell.y * drawn->columns + (int)cell.x : -1;
}

/* An IntGrid's auto-tiles are only its picture, unless the tileset marks them as something. */
static bool has_shapes(level_data *level, const ldtk_layer *layer, const cJSON *tiles) {
    JSON_EACH(json, tiles) {
        int number = json_whole(level, json, "t");
        if (number < 0) level_fail(level, "a tile's id is %d; it must not be below 0", number);
    }
    if (!layer->is_int_grid) return true;
    JSON_EACH(json, tiles) {
        if (find_ldtk_tile(level, layer, json_whole(level, json, "t"))->is_marked) return true;
    }
    return false;
}

/* `shape` is the layer's grid, or for auto-tiles that need none, the IntGrid's. */
static level_layer *add_tile_layer(level_data *level, const ldtk_layer *layer, const level_grid *shape, int tiles) {
    level_layer *drawn = add_drawn_layer(level, layer);
    drawn->origin = shape->origin;
    drawn->cell_size = shape->cell_size;
    drawn->columns = shape->columns;
    drawn->rows = shape->rows;
    drawn->sprites = level_alloc(level, (size_t)tiles, sizeof *drawn->sprites);
    drawn->stacks = level_alloc(level, (size_t)shape->columns * (size_t)shape->rows, sizeof(level_sprite *));
    return drawn;
}

/* A tile that is off the grid, of another size or stacked on another lies loose, as a shape of its own. */
static void read_tiles(level_data *level, const ldtk_layer *layer, const cJSON *tiles) {
    level_grid *grid = has_shapes(level, layer, tiles) ? add_layer_grid(level, layer) : NULL;
    level_layer *drawn = add_tile_layer(level, layer, level->last_grid, cJSON_GetArraySize(tiles));
    const char *picture = project_file(level, layer->project, layer->tileset, "relPath");
    JSON_EACH(json, tiles) {
        const ldtk_tile *tile = find_ldtk_tile(level, layer, json_whole(level, json, "t"));
        level_sprite *sprite = &drawn->sprites[drawn->sprite_count++];
        *sprite = read_tile_sprite(level, layer, json);
        sprite->picture = picture;
        sprite->tile = &tile->facts;
        if (!grid || (layer->is_int_grid && !tile->is_marked)) continue;

        bool is_aligned;
        int cell = cell_of_tile(level, drawn, json, &is_aligned);
        bool fits = cell >= 0 && is_aligned && sprite->target.w == layer->cell_size;
        if (fits && !grid->ids[cell]) {
            grid->ids[cell] = (tile->facts.number + 1) | sprite->flips;
        } else {
            level_piece *piece = level_add_box(level, tile->labels, sprite->target);
            piece->tile = sprite;
            piece->only_by_name = layer->is_int_grid;
        }
    }
    if (!grid) return;
    grid->layer = drawn;
    level_find_kinds(level, grid, describe_ldtk_tile, layer);
}

/* Links the tiles of each cell, from the lowest up. */
static void stack_tiles(level_data *level, level_layer *drawn, const cJSON *tiles) {
    const cJSON *json = tiles && tiles->child ? tiles->child->prev : NULL; /* the last */
    for (int i = drawn->sprite_count - 1; i >= 0 && json; i--, json = json->prev) {
        bool is_aligned;
        int cell = cell_of_tile(level, drawn, json, &is_aligned);
        if (cell < 0) continue;
        drawn->sprites[i].above = drawn->stacks[cell];
        drawn->stacks[cell] = &drawn->sprites[i];
    }
}

static void read_tile_list(level_data *level, ldtk_layer *layer, const char *key) {
    const cJSON *tiles = json_array(level, layer->json, key);
    layer->known_tiles = level_alloc(level, KNOWN_TILES, sizeof(const ldtk_tile *));
    read_tiles(level, layer, tiles);
    stack_tiles(level, level->last_layer, tiles);
}

/* Its values are one layer for the game, and its auto-tiles another, which is drawn in their place. */
static void read_int_grid_layer(level_data *level, ldtk_layer *layer) {
    read_int_grid(level, layer);
    if (!layer->tileset) return;
    level_layer *values = level->last_layer;
    read_tile_list(level, layer, "autoLayerTiles");
    values->visible = false;
    values->shown_by = level->last_layer;
}

/* ---- entities ---- */

static const char *display_mode(level_data *level, const cJSON *entity_def, const cJSON *field) {
    return json_text(level, find_def(level, entity_def, "fieldDefs", field, "defUid"), "editorDisplayMode");
}

/* The first field of points that the editor draws as a path, or else the first that has any. */
static const cJSON *find_route_field(level_data *level, const cJSON *entity, const cJSON *entity_def) {
    const cJSON *first = NULL;
    JSON_EACH(field, json_array(level, entity, "fieldInstances")) {
        const char *type = json_text(level, field, "__type");
        const cJSON *value = json_get(field, "__value");
        bool is_points = strcmp(type, "Point") == 0 || strcmp(type, "Array<Point>") == 0;
        if (!is_points || !value || !value->child) continue;
        if (starts_with(display_mode(level, entity_def, field), "PointPath")) return field;
        if (!first) first = field;
    }
    return first;
}

/* A field of points holds cells; the route is measured from the entity's own cell, where a loop also ends. */
static void read_route(level_data *level, const ldtk_layer *layer, const cJSON *entity, const cJSON *entity_def,
                       level_piece *piece) {
    const cJSON *field = find_route_field(level, entity, entity_def);
    const cJSON *value = json_get(field, "__value");
    if (!value) return;
    bool several = cJSON_IsArray(value);
    plat_vec home = json_pair(level, entity, "__grid");
    plat_vec *route = level_alloc(level, (size_t)cJSON_GetArraySize(value) + 2, sizeof *route);
    int count = 1;
    for (const cJSON *point = several ? value->child : value; point; point = several ? point->next : NULL) {
        if (cJSON_IsNull(point)) continue;
        plat_vec cell = json_vec(level, point, "cx", "cy");
        route[count++] = (plat_vec){(cell.x - home.x) * layer->cell_size, (cell.y - home.y) * layer->cell_size};
    }
    bool loops = strcmp(display_mode(level, entity_def, field), "PointPathLoop") == 0;
    bool ends_at_home = route[count - 1].x == 0 && route[count - 1].y == 0;
    if (loops && !ends_at_home) route[count++] = (plat_vec){0, 0};
    piece->route = route;
    piece->route_count = count;
}

/* A picture that the editor would crop or repeat is stretched over the entity instead. */
static level_sprite read_entity_sprite(level_data *level, const ldtk_layer *layer, const cJSON *entity,
                                       const cJSON *entity_def, const level_object *object) {
    const cJSON *tile = json_get(entity, "__tile");
    const cJSON *tileset = find_def(level, layer->project->defs, "tilesets", tile, "tilesetUid");
    plat_vec corner = json_vec(level, tile, "x", "y");
    plat_vec natural = json_vec(level, tile, "w", "h");
    plat_vec size = {object->rect.w, object->rect.h};
    const char *mode = json_text(level, entity_def, "tileRenderMode");
    if (strcmp(mode, "FullSizeUncropped") == 0) size = natural;
    if (strcmp(mode, "FitInside") == 0 && natural.x > 0 && natural.y > 0) {
        float fit = fminf(size.x / natural.x, size.y / natural.y);
        size = (plat_vec){natural.x * fit, natural.y * fit};
    }
    plat_vec pivot = json_pair(level, entity, "__pivot");
    return (level_sprite){
        .picture = project_file(level, layer->project, tileset, "relPath"),
        .source = {corner.x, corner.y, natural.x, natural.y},
        .target = {object->position.x - pivot.x * size.x, object->position.y - pivot.y * size.y, size.x, size.y},
        .opacity = 1};
}

static void read_entity(level_data *level, const ldtk_layer *layer, const cJSON *entity) {
    level_object *object = level_add_object(level, json_text(level, entity, "iid"));
    object->type = json_text(level, entity, "__identifier");
    level->place = level_format(level, "%s, entity %s %s", level->place, object->type, object->id);
    plat_vec at = json_pair(level, entity, "px");
    plat_vec pivot = json_pair(level, entity, "__pivot");
    plat_vec size = {(float)json_number(level, entity, "width"), (float)json_number(level, entity, "height")};
    object->position = (plat_vec){layer->origin.x + at.x, layer->origin.y + at.y};
    object->properties = read_fields(level, layer, entity);

    const level_label *labels = level_add_label(level, layer->labels, "id", object->id);
    JSON_EACH(tag, json_array(level, entity, "__tags")) {
        labels = level_add_label(level, labels, "type", json_as_text(level, tag));
    }
    labels = level_add_label(level, level_add_properties(level, labels, object->properties), "type", object->type);
    const level_piece *before = level->last_piece;
    plat_rect rect = {object->position.x - pivot.x * size.x, object->position.y - pivot.y * size.y, size.x, size.y};
    level_piece *piece = level_add_box(level, labels, rect);
    level_give_pieces(level, object, before);

    const cJSON *def = find_def(level, layer->project->defs, "entities", entity, "defUid");
    read_route(level, layer, entity, def, piece);
    if (!json_get(entity, "__tile")) return;
    object->sprite = &level->last_layer->sprites[level->last_layer->sprite_count++];
    *object->sprite = read_entity_sprite(level, layer, entity, def, object);
    object->sprite->object = object;
}

static void read_entities(level_data *level, const ldtk_layer *layer) {
    const char *place = level->place;
    const cJSON *entities = json_array(level, layer->json, "entityInstances");
    level_layer *drawn = add_drawn_layer(level, layer);
    drawn->sprites = level_alloc(level, (size_t)cJSON_GetArraySize(entities), sizeof *drawn->sprites);
    JSON_EACH(entity, entities) {
        read_entity(level, layer, entity);
        level->place = place;
    }
}

/* ---- levels ---- */

static void read_ldtk_layer(level_data *level, ldtk_layer layer) {
    const char *name = json_text(level, layer.json, "__identifier");
    const char *type = json_text(level, layer.json, "__type");
    level->place = level_format(level, "%s, layer \"%s\"", level->place, name);
    plat_vec offset = json_vec(level, layer.json, "__pxTotalOffsetX", "__pxTotalOffsetY");
    layer.origin = (plat_vec){layer.origin.x + offset.x, layer.origin.y + offset.y};
    layer.cell_size = (float)json_number(level, layer.json, "__gridSize");
    layer.labels = level_add_label(level, layer.labels, "layer", name);
    layer.def = find_def(level, layer.project->defs, "layers", layer.json, "layerDefUid");
    layer.tileset = find_def(level, layer.project->defs, "tilesets", layer.json, "__tilesetDefUid");
    layer.is_int_grid = strcmp(type, "IntGrid") == 0;
    const level_piece *before = level->last_piece;

    if (layer.is_int_grid) read_int_grid_layer(level, &layer);
    else if (strcmp(type, "AutoLayer") == 0) read_tile_list(level, &layer, "autoLayerTiles");
    else if (strcmp(type, "Tiles") == 0) read_tile_list(level, &layer, "gridTiles");
    else if (strcmp(type, "Entities") == 0) read_entities(level, &layer);
    else level_add_note(level, "%s: type \"%s\" is not supported", level->place, type);

    plat_vec parallax = json_vec(level, layer.def, "parallaxFactorX", "parallaxFactorY");
    if (parallax.x == 0 && parallax.y == 0) return;
    for (level_piece *piece = level_piece_after(level, before); piece; piece = piece->next)
        piece->doubt = "parallax is ignored";
}

static void read_background(level_data *level, const ldtk_project *project, const cJSON *json, plat_vec origin) {
    const cJSON *position = json_get(json, "__bgPos");
    const char *picture = project_file(level, project, json, "bgRelPath");
    const cJSON *crop = json_array(level, position, "cropRect");
    if (!picture || cJSON_GetArraySize(crop) != 4) return;
    float sides[4];
    for (int i = 0; i < 4; i++) sides[i] = (float)json_checked_number(level, cJSON_GetArrayItem(crop, i), "cropRect");
    plat_vec corner = json_pair(level, position, "topLeftPx");
    plat_vec zoom = json_pair(level, position, "scale");

    level_layer *drawn = level_add_layer(level, "");
    drawn->sprites = level_alloc(level, 1, sizeof *drawn->sprites);
    drawn->sprites[drawn->sprite_count++] =
        (level_sprite){.picture = picture,
                       .source = {sides[0], sides[1], sides[2], sides[3]},
                       .target = {origin.x + corner.x, origin.y + corner.y, sides[2] * zoom.x, sides[3] * zoom.y},
                       .opacity = 1};
}

/* LDtk lists the front layer first. */
static void reverse_layers(level_data *level, level_layer *before) {
    level_layer **link = before ? &before->next : &level->layers;
    level_layer *rest = *link;
    if (rest) level->last_layer = rest;
    *link = NULL;
    while (rest) {
        level_layer *layer = rest;
        rest = layer->next;
        layer->next = *link;
        *link = layer;
    }
}

static void read_ldtk_level(level_data *level, const ldtk_project *project, const cJSON *json, plat_vec origin) {
    const char *name = json_text(level, json, "identifier");
    const char *file = json_text(level, json, "externalRelPath");
    if (*file) json = json_load(level, level_path_beside(level, project->path, file));
    const char *place = level->place = level_format(level, "%s, level \"%s\"", level->place, name);
    const cJSON *layers = json_array(level, json, "layerInstances");
    if (!layers) level_fail(level, "\"layerInstances\" is missing");

    float tile_size =
        level->tile_size > 0 ? level->tile_size : (float)json_number_or(level, layers->child, "__gridSize", 0);
    ldtk_layer whole = {.project = project, .origin = origin, .cell_size = tile_size};
    whole.labels = level_add_label(level, NULL, "level", name);
    plat_vec size = json_vec(level, json, "pxWid", "pxHei");
    plat_rect rect = {origin.x, origin.y, size.x, size.y};
    level_map *map = level_add_map(level, name, rect, (plat_vec){tile_size, tile_size});
    map->background = level_read_color(json_text(level, json, "__bgColor"));
    map->properties = read_fields(level, &whole, json);

    level_layer *before = level->last_layer;
    JSON_EACH(layer, layers) {
        whole.json = layer;
        read_ldtk_layer(level, whole);
        level->place = place;
    }
    read_background(level, project, json, origin);
    reverse_layers(level, before);
}

/* ---- worlds ---- */

static const char *add_to_list(level_data *level, const char *list, const char *name) {
    return strlen(list) < LEVEL_MESSAGE_BYTES ? level_format(level, "%s %s", list, name) : list;
}

static bool is_wanted(level_data *level, ldtk_project *project, const cJSON *json, const char *other_world) {
    ldtk_choice *choice = &project->choice;
    const char *name = json_text(level, json, "identifier");
    int depth = json_get(json, "worldDepth") ? json_whole(level, json, "worldDepth") : 0;
    project->names = add_to_list(level, project->names, name);
    bool at_depth = !choice->has_depth || depth == choice->depth;
    if (choice->level) return project->levels_read == 0 && at_depth && strcmp(name, choice->level) == 0;
    if (choice->has_depth && !other_world) return at_depth;

    if (project->levels_read == 0) project->first_depth = depth;
    if (!other_world && depth == project->first_depth) return true;
    const char *setting =
        other_world ? level_format(level, "world %s", other_world) : level_format(level, "depth %d", depth);
    level_add_note(level, "level \"%s\" is in another world or at another depth, and is left out; \"%s\" chooses it",
                   name, setting);
    return false;
}

static void read_ldtk_world(level_data *level, ldtk_project *project, const cJSON *world) {
    level->place = project->path;
    const char *name = json_text(level, world, "identifier");
    if (*name) project->worlds = add_to_list(level, project->worlds, name);
    if (project->choice.world && strcmp(name, project->choice.world) != 0) return;
    project->world_found = true;

    const char *other_world = project->levels_read > 0 ? name : NULL;
    const char *layout = json_text(level, world, "worldLayout");
    bool in_row = strcmp(layout, "LinearHorizontal") == 0;
    bool in_column = strcmp(layout, "LinearVertical") == 0;
    plat_vec next = {0, 0}; /* linear layouts store no positions */
    JSON_EACH(json, json_array(level, world, "levels")) {
        level->place = project->path;
        plat_vec origin = in_row || in_column ? next : json_vec(level, json, "worldX", "worldY");
        plat_vec size = json_vec(level, json, "pxWid", "pxHei");
        if (in_row) next.x += size.x;
        else next.y += size.y;
        if (!is_wanted(level, project, json, other_world)) continue;
        read_ldtk_level(level, project, json, origin);
        project->levels_read++;
    }
}

LEVEL_NO_RETURN static void fail_to_choose(level_data *level, const ldtk_project *project) {
    const ldtk_choice *choice = &project->choice;
    level->place = project->path;
    if (!project->world_found && !*project->worlds) level_fail(level, "it has one world, with no name to choose it by");
    if (!project->world_found)
        level_fail(level, "no world is called \"%s\"; it has:%s", choice->world, project->worlds);
    if (!*project->names) level_fail(level, "it has no levels");
    const char *where = choice->has_depth ? level_format(level, " at depth %d", choice->depth) : "";
    if (!choice->level) level_fail(level, "it has no level%s", where);
    level_fail(level, "no level%s is called \"%s\"; it has:%s", where, choice->level, project->names);
}

static void read_project(level_data *level, const void *argument) {
    ldtk_project project = *(const ldtk_project *)argument;
    const cJSON *root = json_load(level, project.path);
    project.path = level->place;
    project.defs = json_get(root, "defs");
    if (!project.defs) level_fail(level, "it has no \"defs\", so it is not an LDtk project");
    if (level->tile_size == 0) level->tile_size = (float)json_number_or(level, root, "defaultGridSize", 0);

    const level_object *before = level->last_object;
    read_ldtk_world(level, &project, root);
    JSON_EACH(world, json_array(level, root, "worlds")) { read_ldtk_world(level, &project, world); }
    if (project.levels_read == 0) fail_to_choose(level, &project);
    level->place = project.path;
    level_link_objects(level, before);
}

bool ldtk_load_choice(level_data *level, const char *path, const ldtk_choice *choice) {
    return level_try(level, read_project, &(ldtk_project){.path = path, .choice = *choice, .names = "", .worlds = ""});
}

bool ldtk_load(level_data *level, const char *path, const char *only) {
    return ldtk_load_choice(level, path, &(ldtk_choice){.level = only});
}
