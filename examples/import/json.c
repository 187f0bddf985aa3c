#include "json.h"

#include <math.h>

static void delete_tree(void *tree) { cJSON_Delete(tree); }

LEVEL_NO_RETURN static void fail_to_parse(level_data *level, const char *text, const char *stop) {
    int line = 1, column = 1;
    for (const char *at = text; at < stop; at++) {
        line += *at == '\n';
        column = *at == '\n' ? 1 : column + 1;
    }
    long open_braces = 0;
    for (const char *at = text; *at; at++) open_braces += (*at == '{') - (*at == '}');
    bool cut_short = open_braces > 0 || !*text;
    level_fail(level, "line %d, column %d: this is not valid JSON%s", line, column,
               cut_short ? "; the file seems to be cut short" : "");
}

const cJSON *json_load(level_data *level, const char *path) {
    const char *text = level_read_file(level, path), *stop = text;
    cJSON *root = cJSON_ParseWithOpts(text, &stop, true);
    if (!root) fail_to_parse(level, text, stop);
    level_own(level, root, delete_tree);
    return root;
}

const cJSON *json_get(const cJSON *object, const char *key) {
    const cJSON *item = cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, key) : NULL;
    return cJSON_IsNull(item) ? NULL : item;
}

static double checked_number(level_data *level, const cJSON *item, const char *key) {
    if (!item) level_fail(level, "\"%s\" is missing", key);
    if (!cJSON_IsNumber(item)) level_fail(level, "\"%s\" must be a number", key);
    if (!(fabs(item->valuedouble) <= LEVEL_MAX_COORDINATE))
        level_fail(level, "\"%s\" is %g; the limit is %d", key, item->valuedouble, LEVEL_MAX_COORDINATE);
    return item->valuedouble;
}

double json_number(level_data *level, const cJSON *object, const char *key) {
    return checked_number(level, json_get(object, key), key);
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
    return (plat_vec){(float)checked_number(level, pair->child, key),
                      (float)checked_number(level, pair->child->next, key)};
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
    char *text = cJSON_PrintUnformatted(item);
    level_own(level, text, cJSON_free);
    return text;
}

void json_read_ids(level_data *level, const cJSON *array, uint32_t *ids, int count) {
    int found = cJSON_IsArray(array) ? cJSON_GetArraySize(array) : 0, index = 0;
    if (found != count) level_fail(level, "it has %d tiles, but its size needs %d", found, count);
    JSON_EACH(item, array) {
        ids[index] = json_tile_id(level, item, index);
        index++;
    }
}
