/* json.h: checked reading of cJSON values, for tiled.c and ldtk.c. A wrong value fails the level and names its key. */
#ifndef JSON_H
#define JSON_H

#include "level.h"

#include <cjson/cJSON.h>

/* cJSON_ArrayForEach, but it declares its variable and evaluates the array once. The array may be NULL. */
#define JSON_EACH(item, array) for (const cJSON *(item) = cJSON_GetArrayItem(array, 0); (item); (item) = (item)->next)

const cJSON *json_load(level_data *level, const char *path);
const cJSON *json_parse(level_data *level, const char *text);
cJSON *json_own(level_data *level, cJSON *tree);             /* the level frees it */
void json_count_values(level_data *level, size_t count);     /* toward LEVEL_MAX_VALUES */
const cJSON *json_get(const cJSON *object, const char *key); /* NULL if it is absent or null */

double json_checked_number(level_data *level, const cJSON *item, const char *key); /* key is for the message */
double json_number(level_data *level, const cJSON *object, const char *key);
double json_number_or(level_data *level, const cJSON *object, const char *key, double fallback);
int json_whole(level_data *level, const cJSON *object, const char *key);
plat_vec json_vec(level_data *level, const cJSON *object, const char *x_key, const char *y_key); /* 0 if absent */
plat_vec json_pair(level_data *level, const cJSON *object, const char *key);                     /* [x, y] */
uint32_t json_tile_id(level_data *level, const cJSON *item, int index);           /* index is for the message */
const char *json_text(level_data *level, const cJSON *object, const char *key);   /* "" if absent */
const cJSON *json_array(level_data *level, const cJSON *object, const char *key); /* NULL if absent */
const char *json_as_text(level_data *level, const cJSON *item);                   /* any value, for a label */

bool json_flag(const cJSON *object, const char *key, bool fallback);

/* A property with the type that its JSON value suggests. The members of a class or list are left to the caller, or to
 * json_add_members, which also goes by the values alone. */
level_property *json_property(level_data *level, const char *name, const cJSON *value);
void json_add_members(level_data *level, level_property *property, const cJSON *value);

/* A list of properties that is being built. Start from {0}. */
typedef struct json_list {
    level_property *first, *last;
    int count;
} json_list;
void json_append(level_data *level, json_list *list, level_property *property);

/* Reads an array of exactly `count` tile ids. */
void json_read_ids(level_data *level, const cJSON *array, uint32_t *ids, int count);

#endif
