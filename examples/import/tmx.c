/* Builds from Tiled's XML the tree that its JSON would give, and leaves what that means to tiled.c. */
#include "tmx.h"

#include "json.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_TEXT_BYTES = 256 };

/* How an element joins its parent in the tree. */
typedef enum tmx_join {
    TMX_SKIP,   /* it and all that is in it mean nothing here */
    TMX_ROOT,   /* the whole tree */
    TMX_APPEND, /* an object in the parent's array `key` */
    TMX_MEMBER, /* the parent's object `key` */
    TMX_MERGE,  /* its attributes and children are the parent's own */
    TMX_FLAG,   /* the parent's `key` is true */
    TMX_POINTS, /* the parent's array of points `key` */
    TMX_IMAGE,  /* the parent's picture */
    TMX_CELL    /* one more tile in the parent's text */
} tmx_join;

typedef struct tmx_element {
    const char *name;
    const char *parents; /* each with a space on both sides */
    tmx_join join;
    const char *key;
    const char *type; /* what JSON calls this kind of layer */
} tmx_element;

#define TMX_OWNERS " map tileset tile layer objectgroup imagelayer group object property item "

static const tmx_element tmx_elements[] = {
    {"map", " / ", TMX_ROOT, NULL, NULL},
    {"tileset", " / ", TMX_ROOT, NULL, NULL},
    {"template", " / ", TMX_ROOT, NULL, NULL},
    {"tileset", " map ", TMX_APPEND, "tilesets", NULL},
    {"tileset", " template ", TMX_MEMBER, "tileset", NULL},
    {"tileoffset", " tileset ", TMX_MEMBER, "tileoffset", NULL},
    {"image", " tileset tile imagelayer ", TMX_IMAGE, NULL, NULL},
    {"tile", " tileset ", TMX_APPEND, "tiles", NULL},
    {"animation", " tile ", TMX_MERGE, NULL, NULL},
    {"frame", " animation ", TMX_APPEND, "animation", NULL},
    {"objectgroup", " tile ", TMX_MEMBER, "objectgroup", NULL},
    {"layer", " map group ", TMX_APPEND, "layers", "tilelayer"},
    {"objectgroup", " map group ", TMX_APPEND, "layers", "objectgroup"},
    {"imagelayer", " map group ", TMX_APPEND, "layers", "imagelayer"},
    {"group", " map group ", TMX_APPEND, "layers", "group"},
    {"data", " layer ", TMX_MERGE, NULL, NULL},
    {"chunk", " data ", TMX_APPEND, "chunks", NULL},
    {"tile", " data chunk ", TMX_CELL, NULL, NULL},
    {"object", " objectgroup ", TMX_APPEND, "objects", NULL},
    {"object", " template ", TMX_MEMBER, "object", NULL},
    {"ellipse", " object ", TMX_FLAG, "ellipse", NULL},
    {"capsule", " object ", TMX_FLAG, "capsule", NULL},
    {"point", " object ", TMX_FLAG, "point", NULL},
    {"polygon", " object ", TMX_POINTS, "polygon", NULL},
    {"polyline", " object ", TMX_POINTS, "polyline", NULL},
    {"text", " object ", TMX_MEMBER, "text", NULL},
    {"properties", TMX_OWNERS, TMX_MERGE, NULL, NULL},
    {"property", " properties ", TMX_APPEND, "properties", NULL},
    {"item", " property item ", TMX_APPEND, "properties", NULL},
};

static const char tmx_numbers[] = " x y width height id gid firstgid tileid duration rotation opacity visible infinite "
                                  "tilewidth tileheight columns margin spacing offsetx offsety parallaxx parallaxy "
                                  "repeatx repeaty nextobjectid ";
static const char tmx_texts[] = " name type class value propertytype source template orientation renderorder draworder "
                                "encoding compression objectalignment tilerendersize fillmode tintcolor "
                                "backgroundcolor ";

/* An element that is open. */
typedef struct tmx_frame {
    const tmx_element *element;
    cJSON *node; /* that its children go into */
} tmx_frame;

typedef struct tmx_reader {
    level_data *level;
    XML_Parser parser;
    cJSON *root;
    tmx_frame open[LEVEL_MAX_DEPTH + 1];
    int depth;
    size_t values;
    char *text; /* since the last element began or ended */
    size_t text_length, text_capacity;
    bool failed;

    const char *event_text; /* what expat is reporting: an element's name, or characters */
    size_t event_length;
    const char **attributes;
} tmx_reader;

static bool is_listed(const char *list, const char *word) {
    size_t length = strlen(word);
    for (const char *at = strstr(list, word); at; at = strstr(at + 1, word))
        if (at > list && at[-1] == ' ' && at[length] == ' ') return true;
    return false;
}

LEVEL_NO_RETURN static void fail_at_line(const tmx_reader *reader, const char *message) {
    level_fail(reader->level, "line %lu: %s", (unsigned long)XML_GetCurrentLineNumber(reader->parser), message);
}

/* ---- the tree ---- */

static void count_values(tmx_reader *reader, size_t count) {
    reader->values += count;
    if (reader->values > TMX_MAX_VALUES)
        level_fail(reader->level, "it has more elements and attributes than the limit of %d", TMX_MAX_VALUES);
    json_count_values(reader->level, count);
}

/* With no key, the parent is an array. An earlier item of that key is replaced. */
static cJSON *put(tmx_reader *reader, cJSON *parent, const char *key, cJSON *item) {
    if (!item) level_fail(reader->level, "out of memory");
    if (key) cJSON_DeleteItemFromObjectCaseSensitive(parent, key);
    if (!(key ? cJSON_AddItemToObject(parent, key, item) : cJSON_AddItemToArray(parent, item))) {
        cJSON_Delete(item);
        level_fail(reader->level, "out of memory");
    }
    count_values(reader, 1);
    return item;
}

static cJSON *array_in(tmx_reader *reader, cJSON *parent, const char *key) {
    cJSON *array = cJSON_GetObjectItemCaseSensitive(parent, key);
    return array ? array : put(reader, parent, key, cJSON_CreateArray());
}

/* cJSON reads numbers alike in every locale. NULL if the text is not one. */
static cJSON *parse_number(const char *text, const char **end) {
    text += strspn(text, " ");
    if (!*text || !strchr("-0123456789", *text)) return NULL;
    return cJSON_ParseWithLengthOpts(text, strspn(text, "+-.0123456789eE"), end, false);
}

static cJSON *whole_text_as_number(const char *text) {
    const char *end = text;
    cJSON *number = parse_number(text, &end);
    if (number && !end[strspn(end, " ")]) return number;
    cJSON_Delete(number);
    return NULL;
}

static void put_number(tmx_reader *reader, cJSON *node, const char *key, const char *text) {
    cJSON *number = whole_text_as_number(text);
    if (!number) fail_at_line(reader, level_format(reader->level, "%s=\"%.40s\" must be a number", key, text));
    put(reader, node, key, number);
}

/* ---- attributes ---- */

static const char *attribute(const tmx_reader *reader, const char *name) {
    for (const char **pair = reader->attributes; *pair; pair += 2)
        if (strcmp(pair[0], name) == 0) return pair[1];
    return NULL;
}

static void put_attributes(tmx_reader *reader, cJSON *node) {
    for (const char **pair = reader->attributes; *pair; pair += 2) {
        bool is_number = is_listed(tmx_numbers, pair[0]) && *pair[1];
        if (is_number) put_number(reader, node, pair[0], pair[1]);
        else if (is_listed(tmx_texts, pair[0])) put(reader, node, pair[0], cJSON_CreateString(pair[1]));
    }
}

static void put_image(tmx_reader *reader, cJSON *owner) {
    const char *source = attribute(reader, "source");
    const char *width = attribute(reader, "width");
    const char *height = attribute(reader, "height");
    const char *color_key = attribute(reader, "trans");
    if (source) put(reader, owner, "image", cJSON_CreateString(source));
    if (color_key) put(reader, owner, "transparentcolor", cJSON_CreateString(color_key));
    if (width) put_number(reader, owner, "imagewidth", width);
    if (height) put_number(reader, owner, "imageheight", height);
}

static void put_points(tmx_reader *reader, cJSON *object, const char *key) {
    cJSON *array = put(reader, object, key, cJSON_CreateArray());
    const char *text = attribute(reader, "points");
    for (const char *at = text ? text : ""; at[strspn(at, " ")];) {
        cJSON *point = put(reader, array, NULL, cJSON_CreateObject());
        cJSON *x = parse_number(at, &at);
        if (x) put(reader, point, "x", x);
        cJSON *y = x && *at == ',' ? parse_number(at + 1, &at) : NULL;
        if (y) put(reader, point, "y", y);
        if (!y || (*at && *at != ' ')) fail_at_line(reader, "its points must be pairs, as in \"0,0 16,-8\"");
    }
}

/* ---- text ---- */

static void add_text(tmx_reader *reader, const char *text, size_t length) {
    size_t needed = reader->text_length + length + 1;
    if (needed > reader->text_capacity) {
        size_t capacity = needed < FIRST_TEXT_BYTES ? FIRST_TEXT_BYTES : 2 * needed;
        char *larger = realloc(reader->text, capacity);
        if (!larger) level_fail(reader->level, "out of memory");
        reader->text = larger;
        reader->text_capacity = capacity;
    }
    memcpy(reader->text + reader->text_length, text, length);
    reader->text_length += length;
    reader->text[reader->text_length] = '\0';
}

static const char *text_so_far(const tmx_reader *reader) { return reader->text_length ? reader->text : ""; }
static bool is_blank(const char *text) { return !text[strspn(text, " \t\r\n")]; }

/* Tiles that have an element each are kept as CSV, which takes far less room. */
static void add_cell_element(tmx_reader *reader) {
    const char *id = attribute(reader, "gid");
    if (!id) id = "0";
    if (!*id || id[strspn(id, "0123456789")])
        fail_at_line(reader, level_format(reader->level, "gid=\"%.40s\" is not a tile id", id));
    add_text(reader, id, strlen(id));
    add_text(reader, ",", 1);
}

/* ---- the ends of elements ---- */

/* JSON has a class's members, or a list's items, as its value. They stay in "properties" too, with their types. */
static void gather_members(tmx_reader *reader, cJSON *property, bool is_list) {
    cJSON *members = array_in(reader, property, "properties");
    cJSON *value = put(reader, property, "value", is_list ? cJSON_CreateArray() : cJSON_CreateObject());
    for (cJSON *member = members->child; member; member = member->next) {
        cJSON *inner = cJSON_GetObjectItemCaseSensitive(member, "value");
        const char *name = json_text(reader->level, member, "name");
        bool added =
            is_list ? cJSON_AddItemReferenceToArray(value, inner) : cJSON_AddItemReferenceToObject(value, name, inner);
        if (!added) level_fail(reader->level, "out of memory");
        count_values(reader, 1);
    }
}

/* In XML every value is text. One of several lines is the element's content. */
static void end_property(tmx_reader *reader, cJSON *property) {
    const char *type = json_text(reader->level, property, "type");
    bool is_list = strcmp(type, "list") == 0;
    if (is_list || strcmp(type, "class") == 0 || json_get(property, "properties")) {
        gather_members(reader, property, is_list);
        return;
    }
    const char *text = json_text(reader->level, property, "value");
    if (!*text && !is_blank(text_so_far(reader))) text = text_so_far(reader);

    bool is_number = strcmp(type, "int") == 0 || strcmp(type, "float") == 0 || strcmp(type, "object") == 0;
    bool is_false = !*text || strcmp(text, "false") == 0 || strcmp(text, "0") == 0;
    cJSON *value = is_number ? whole_text_as_number(*text ? text : "0") : NULL;
    if (strcmp(type, "bool") == 0) value = cJSON_CreateBool(!is_false);
    put(reader, property, "value", value ? value : cJSON_CreateString(text)); /* a float may be "inf" */
}

static void end_element(level_data *level, const void *argument) {
    tmx_reader *reader = *(tmx_reader *const *)argument;
    tmx_frame frame = reader->open[reader->depth--];
    if (frame.element->join == TMX_SKIP || frame.element->join == TMX_CELL) return;
    const char *name = frame.element->name;
    const char *text = text_so_far(reader);
    bool holds_tiles = strcmp(name, "chunk") == 0 || (strcmp(name, "data") == 0 && !is_blank(text));
    if (holds_tiles) put(reader, frame.node, "data", cJSON_CreateString(text));
    if (strcmp(name, "text") == 0) put(reader, frame.node, "text", cJSON_CreateString(text));
    if (strcmp(name, "property") == 0 || strcmp(name, "item") == 0) end_property(reader, frame.node);
    if (strcmp(name, "map") == 0) array_in(reader, frame.node, "layers");
    if (strcmp(name, "layer") == 0) {
        if (!json_get(frame.node, "data")) array_in(reader, frame.node, "chunks"); /* it may have no tiles at all */
        if (!*json_text(level, frame.node, "encoding")) put(reader, frame.node, "encoding", cJSON_CreateString("csv"));
    }
    reader->text_length = 0;
}

/* ---- the starts of elements ---- */

static const tmx_element *find_element(const tmx_frame *parent, const char *name) {
    static const tmx_element unknown = {"?", "", TMX_SKIP, NULL, NULL};
    if (!parent->node) return &unknown;
    for (size_t i = 0; i < sizeof tmx_elements / sizeof tmx_elements[0]; i++) {
        const tmx_element *element = &tmx_elements[i];
        if (strcmp(element->name, name) == 0 && is_listed(element->parents, parent->element->name)) return element;
    }
    return &unknown;
}

/* Returns the node that the element's children go into. */
static cJSON *join_element(tmx_reader *reader, const tmx_element *element, cJSON *parent) {
    cJSON *node = NULL;
    switch (element->join) {
    case TMX_APPEND: node = put(reader, array_in(reader, parent, element->key), NULL, cJSON_CreateObject()); break;
    case TMX_MEMBER: node = put(reader, parent, element->key, cJSON_CreateObject()); break;
    case TMX_ROOT:
    case TMX_MERGE: node = parent; break;
    case TMX_FLAG: put(reader, parent, element->key, cJSON_CreateTrue()); break;
    case TMX_POINTS: put_points(reader, parent, element->key); break;
    case TMX_IMAGE: put_image(reader, parent); break;
    case TMX_CELL: add_cell_element(reader); break;
    case TMX_SKIP: break;
    }
    bool has_attributes = element->join != TMX_MERGE || strcmp(element->name, "data") == 0;
    if (node && has_attributes) put_attributes(reader, node);
    if (element->type) put(reader, node, "type", cJSON_CreateString(element->type));
    return node;
}

static void start_element(level_data *level, const void *argument) {
    tmx_reader *reader = *(tmx_reader *const *)argument;
    if (reader->depth == LEVEL_MAX_DEPTH)
        fail_at_line(reader, level_format(level, "it nests deeper than the limit of %d", LEVEL_MAX_DEPTH));
    const tmx_frame *parent = &reader->open[reader->depth];
    const tmx_element *element = find_element(parent, reader->event_text);
    if (reader->depth == 0 && element->join != TMX_ROOT)
        level_fail(level, "it starts with <%.40s>, so it is not a Tiled map, tileset or template", reader->event_text);
    if (element->join != TMX_SKIP && element->join != TMX_CELL) reader->text_length = 0;
    cJSON *node = join_element(reader, element, parent->node);
    reader->open[++reader->depth] = (tmx_frame){element, node};
}

static void take_characters(level_data *level, const void *argument) {
    (void)level;
    tmx_reader *reader = *(tmx_reader *const *)argument;
    if (reader->open[reader->depth].node) add_text(reader, reader->event_text, reader->event_length);
}

static void refuse_entities(level_data *level, const void *argument) {
    (void)level;
    fail_at_line(*(tmx_reader *const *)argument, "it declares or uses entities of its own, which are refused");
}

/* ---- expat ---- */

/* A failure must not jump out through expat, so it stops the parser and is passed on afterwards. */
static void handle(tmx_reader *reader, void (*work)(level_data *, const void *)) {
    if (reader->failed || level_try(reader->level, work, &reader)) return;
    reader->failed = true;
    XML_StopParser(reader->parser, XML_FALSE);
}

static void XMLCALL on_start(void *user, const XML_Char *name, const XML_Char **attributes) {
    tmx_reader *reader = user;
    reader->event_text = name;
    reader->attributes = attributes;
    handle(reader, start_element);
}

static void XMLCALL on_end(void *user, const XML_Char *name) {
    (void)name;
    handle(user, end_element);
}

static void XMLCALL on_characters(void *user, const XML_Char *text, int length) {
    tmx_reader *reader = user;
    reader->event_text = text;
    reader->event_length = (size_t)length;
    handle(reader, take_characters);
}

/* Old maps name a DTD, which is never opened. Declarations in the file itself could expand without bound. */
static void XMLCALL on_doctype(void *user, const XML_Char *name, const XML_Char *system, const XML_Char *public_id,
                               int has_declarations) {
    (void)name;
    (void)system;
    (void)public_id;
    if (has_declarations) handle(user, refuse_entities);
}

static void XMLCALL on_unknown_entity(void *user, const XML_Char *name, int is_parameter) {
    (void)name;
    (void)is_parameter;
    handle(user, refuse_entities);
}

static void parse_text(level_data *level, const void *argument) {
    tmx_reader *reader = *(tmx_reader *const *)argument;
    const char *text = reader->event_text;
    if (!reader->parser) level_fail(level, "out of memory");
    XML_SetUserData(reader->parser, reader);
    XML_SetElementHandler(reader->parser, on_start, on_end);
    XML_SetCharacterDataHandler(reader->parser, on_characters);
    XML_SetStartDoctypeDeclHandler(reader->parser, on_doctype);
    XML_SetSkippedEntityHandler(reader->parser, on_unknown_entity);
    if (XML_Parse(reader->parser, text, (int)strlen(text), XML_TRUE) == XML_STATUS_OK) return;
    if (reader->failed) level_fail_again(level);

    enum XML_Error error = XML_GetErrorCode(reader->parser);
    bool cut_short =
        error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN || error == XML_ERROR_PARTIAL_CHAR;
    const char *reason = cut_short ? "the file seems to be cut short" : XML_ErrorString(error);
    fail_at_line(reader, level_format(level, "this is not valid XML; %s", reason));
}

const cJSON *tmx_parse(level_data *level, const char *text) {
    static const tmx_element document = {"/", "", TMX_MERGE, NULL, NULL};
    tmx_reader reader = {.level = level, .root = json_own(level, cJSON_CreateObject()), .event_text = text};
    reader.open[0] = (tmx_frame){&document, reader.root};
    reader.parser = XML_ParserCreate(NULL);
    tmx_reader *pointer = &reader;
    bool parsed = level_try(level, parse_text, &pointer);
    XML_ParserFree(reader.parser);
    free(reader.text);
    if (!parsed) level_fail_again(level);
    return reader.root;
}

bool tmx_load(level_data *level, const char *path) {
    return tiled_load_source(level, &(tiled_source){.path = path, .parse_xml = tmx_parse});
}
