#include "json.h"

#include <math.h>
#include <string.h>

static void delete_tree(void *tree) { cJSON_Delete(tree); }

cJSON *json_own(level_data *level, cJSON *tree) {
    level_own(level, tree, delete_tree);
    return tree;
}

LEVEL_NO_RETURN static void fail_to_parse(level_data *level, const char *text, const char *stop) {
    int line = 1, column = 1;
    for (const char *at = text; at < stop; at++) {
        line += *at == '\n';
        column = *at == '\n' ? 1 : column + 1;
    }
    long open_braces = 0;
    for (const char *at = text; *at; at++) open_braces += (*at == '{') - (*at == '}');
    bool cut_short = open_braces > 0;
    level_fail(level, "line %d, column %d: this is not valid JSON%s", line, column,
               cut_short ? "; the file seems to be cut short" : "");
}

void json_count_values(level_data *level, size_t count) {
    level->value_count += count;
    if (level->value_count > LEVEL_MAX_VALUES)
        level_fail(level, "the level's files hold more values than the limit of %d", LEVEL_MAX_VALUES);
}

/* A tree takes up to 40 times the room of its text, so the text is measured before it is parsed. */
static void check_limits(level_data *level, const char *text) {
    size_t values = 1;
    int depth = 0;
    bool in_string = false;
    for (const char *at = text; *at; at++) {
        if (in_string && at[0] == '\\' && at[1]) at++;
        else if (*at == '"') in_string = !in_string;
        if (in_string) continue;
        bool opens = *at == '[' || *at == '{';
        if (opens || *at == ',') values++;
        if (opens) depth++;
        if (*at == ']' || *at == '}') depth--;
        if (depth > LEVEL_MAX_DEPTH) level_fail(level, "it nests deeper than the limit of %d", LEVEL_MAX_DEPTH);
    }
    json_count_values(level, values);
}

const cJSON *json_load(level_data *level, const char *path) { return json_parse(level, level_read_file(level, path)); }

const cJSON *json_parse(level_data *level, const char *text) {
    if (!text[strspn(text, " \t\r\n")]) level_fail(level, "it is empty; the file seems to be cut short");
    check_limits(level, text);
    const char *stop = text;
    cJSON *root = cJSON_ParseWithOpts(text, &stop, true);
    if (!root) fail_to_parse(level, text, stop);
    return json_own(level, root);
}

const cJSON *json_get(const cJSON *object, const char *key) {
    const cJSON *item = cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, key) : NULL;
    return cJSON_IsNull(item) ? NULL : item;
}

double json_checked_number(level_data *level, const cJSON *item, const char *key) {
    if (!item) level_fail(level, "\"%s\" is missing", key);
    if (!cJSON_IsNumber(item)) level_fail(level, "\"%s\" must be a number", key);
    if (!(fabs(item->valuedouble) <= LEVEL_MAX_COORDINATE))
        level_fail(level, "\"%s\" is %g; the limit is %d", key, item->valuedouble, LEVEL_MAX_COORDINATE);
    return item->valuedouble;
}

double json_number(level_data *level, const cJSON *object, const char *key) {
    return json_checked_number(level, json_get(object, key), key);
}

double json_number_or(level_data *level, const cJSON *object, const char *key, double fallback) {
    return json_get(object, key) ? json_number(level, object, key) : fallback;
}

int json_whole(level_data *level, const cJSON *object, const char *key) {
    double number = json_number(level, object, key);
    if (number != floor(number)) level_fail(level, "\"%s\" is %g; it must be a whole number", key, number);
    return (int)number;
}

plat_vec json_vec(level_data *level, const cJSON *object, const char *x_key, const char *y_key) {
    return (plat_vec){(float)json_number_or(level, object, x_key, 0), (float)json_number_or(level, object, y_key, 0)};
}

plat_vec json_pair(level_data *level, const cJSON *object, const char *key) {
    const cJSON *pair = json_array(level, object, key);
    if (!pair || cJSON_GetArraySize(pair) != 2) level_fail(level, "\"%s\" must be two numbers", key);
    return (plat_vec){(float)json_checked_number(level, pair->child, key),
                      (float)json_checked_number(level, pair->child->next, key)};
}

uint32_t json_tile_id(level_data *level, const cJSON *item, int index) {
    double id = cJSON_IsNumber(item) ? item->valuedouble : -1;
    if (id < 0 || id > UINT32_MAX || id != floor(id))
        level_fail(level, "tile %d is %.40s, which is not a tile id", index + 1, json_as_text(level, item));
    return (uint32_t)id;
}

const char *json_text(level_data *level, const cJSON *object, const char *key) {
    const cJSON *item = json_get(object, key);
    if (item && !cJSON_IsString(item)) level_fail(level, "\"%s\" must be text", key);
    return item ? item->valuestring : "";
}

const cJSON *json_array(level_data *level, const cJSON *object, const char *key) {
    const cJSON *item = json_get(object, key);
    if (item && !cJSON_IsArray(item)) level_fail(level, "\"%s\" must be an array", key);
    return item;
}

const char *json_as_text(level_data *level, const cJSON *item) {
    if (!item) return "";
    if (cJSON_IsString(item)) return item->valuestring;
    if (cJSON_IsNumber(item)) return level_number_text(level, item->valuedouble);
    char *text = cJSON_PrintUnformatted(item);
    level_own(level, text, cJSON_free);
    level->bytes += strlen(text);
    return text;
}

bool json_flag(const cJSON *object, const char *key, bool fallback) {
    const cJSON *item = json_get(object, key);
    if (!item) return fallback;
    return cJSON_IsTrue(item) || (cJSON_IsNumber(item) && item->valuedouble != 0);
}

level_property *json_property(level_data *level, const char *name, const cJSON *value) {
    level_property *property = level_alloc(level, 1, sizeof *property);
    bool is_container = cJSON_IsArray(value) || cJSON_IsObject(value);
    bool is_empty = cJSON_IsNull(value) || (is_container && !value->child);
    *property = (level_property){.name = name, .type_name = "", .text = is_empty ? "" : json_as_text(level, value)};
    if (cJSON_IsArray(value)) property->type = LEVEL_TYPE_LIST;
    if (cJSON_IsObject(value)) property->type = LEVEL_TYPE_CLASS;
    if (cJSON_IsBool(value)) property->type = LEVEL_TYPE_BOOL;
    if (cJSON_IsTrue(value)) property->number = 1;
    if (cJSON_IsNumber(value)) {
        property->number = value->valuedouble;
        property->type = property->number == floor(property->number) ? LEVEL_TYPE_INT : LEVEL_TYPE_FLOAT;
    }
    return property;
}

void json_add_members(level_data *level, level_property *property, const cJSON *value) {
    json_list members = {0};
    JSON_EACH(item, value) {
        level_property *member = json_property(level, item->string ? item->string : "", item);
        json_add_members(level, member, item);
        json_append(level, &members, member);
    }
    property->members = members.first;
}

void json_append(level_data *level, json_list *list, level_property *property) {
    bool is_list_item = !*property->name;
    if (!is_list_item && ++list->count > LEVEL_MAX_PROPERTIES)
        level_fail(level, "it has more than %d properties", LEVEL_MAX_PROPERTIES);
    if (list->last) list->last->next = property;
    else list->first = property;
    list->last = property;
}

void json_read_ids(level_data *level, const cJSON *array, uint32_t *ids, int count) {
    int found = cJSON_IsArray(array) ? cJSON_GetArraySize(array) : 0, index = 0;
    if (found != count) level_fail(level, "it has %d tiles, but its size needs %d", found, count);
    JSON_EACH(item, array) {
        ids[index] = json_tile_id(level, item, index);
        index++;
    }
}
