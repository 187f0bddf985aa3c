#include "tiled_world.h"

#include "json.h"

#include <stdlib.h>
#include <string.h>

#if defined(__unix__) || defined(__APPLE__)
#define WORLD_HAS_PATTERNS
#include <dirent.h>
#include <regex.h>
#endif

typedef struct tiled_world {
    const char *path, *only;
    tiled_xml_parser *parse_xml;
    const level_property *properties;
    const char *names; /* of the maps seen so far, for a message */
    int maps_read;
} tiled_world;

static void read_world_map(level_data *level, tiled_world *world, const char *file, plat_vec origin) {
    const char *base = level_base_name(file);
    const char *ending = strrchr(base, '.');
    const char *name = level_format(level, "%.*s", (int)(ending ? (size_t)(ending - base) : strlen(base)), base);
    if (strlen(world->names) < LEVEL_MESSAGE_BYTES) world->names = level_format(level, "%s %s", world->names, name);
    if (world->only && strcmp(name, world->only) != 0) return;

    tiled_source source = {.path = level_path_beside(level, world->path, file),
                           .parse_xml = world->parse_xml,
                           .level_name = name,
                           .origin = origin,
                           .properties = world->properties};
    if (!tiled_load_source(level, &source)) level_fail_again(level);
    world->maps_read++;
    level->place = world->path;
}

/* ---- maps that are found by their names ---- */

#ifdef WORLD_HAS_PATTERNS

enum { LONGEST_PATTERN = 200, MOST_PATTERNS = 64, PATTERN_GROUPS = 2, MOST_REPEAT_DIGITS = 2, MOST_REPEATS = 20 };

LEVEL_NO_RETURN static void refuse_pattern(level_data *level, const char *pattern) {
    level_fail(level,
               "the pattern \"%.200s\" is not supported; it needs two groups, and may use \\d, \\w, [sets], ^, $, ., "
               "and one of * + ? {N} after a character or set",
               pattern);
}

/* Tiled's patterns are Perl's. This takes the part that POSIX has too, without the repeats of groups and of repeats,
 * which could make matching take hours. */
static const char *posix_pattern(level_data *level, const char *pattern) {
    if (strlen(pattern) > LONGEST_PATTERN) refuse_pattern(level, pattern);
    const char *posix = "";
    bool in_set = false;
    bool can_repeat = false;
    for (const char *at = pattern; *at; at++) {
        const char *part = level_format(level, "%c", *at);
        bool repeats = !in_set && strchr("*+?{", *at);
        bool is_structure = !in_set && strchr("()|^$", *at);
        if (repeats && !can_repeat) refuse_pattern(level, pattern);
        if (*at == '\\') {
            at++;
            if (*at == 'd') part = in_set ? "0-9" : "[0-9]";
            else if (*at == 'w') part = in_set ? "[:alnum:]_" : "[[:alnum:]_]";
            else if (*at && strchr("-_/ ", *at)) part = level_format(level, "%c", *at);
            else if (*at && strchr(".+*?()[{|^$", *at)) part = level_format(level, in_set ? "%c" : "\\%c", *at);
            else refuse_pattern(level, pattern);
        } else if (repeats && *at == '{') {
            size_t digits = strspn(at + 1, "0123456789");
            bool is_count = digits > 0 && digits <= MOST_REPEAT_DIGITS && at[digits + 1] == '}';
            if (!is_count || strtol(at + 1, NULL, 10) > MOST_REPEATS) refuse_pattern(level, pattern);
            part = level_format(level, "%.*s", (int)digits + 2, at);
            at += digits + 1;
        } else if (*at == '[' || *at == ']') {
            if (in_set == (*at == '[')) refuse_pattern(level, pattern);
            in_set = !in_set;
        }
        can_repeat = !repeats && !is_structure;
        posix = level_format(level, "%s%s", posix, part);
    }
    return posix;
}

static void free_regex(void *regex) { regfree(regex); }

static void close_folder(void *folder) { closedir(folder); }

static int compare_names(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* The files beside the world that match, in the order of their names. */
static const char **matching_files(level_data *level, const tiled_world *world, const regex_t *regex, size_t *count) {
    DIR *folder = opendir(level_path_beside(level, world->path, "."));
    if (!folder) level_fail(level, "cannot list its folder");
    level_own(level, folder, close_folder);
    const char **names = level_alloc(level, LEVEL_MAX_FILES, sizeof *names);
    *count = 0;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        if (regexec(regex, entry->d_name, 0, NULL, 0) != 0) continue;
        bool is_map = level_has_ending(entry->d_name, ".tmx") || level_has_ending(entry->d_name, ".tmj") ||
                      level_has_ending(entry->d_name, ".json") || level_has_ending(entry->d_name, ".xml");
        if (!is_map) continue; /* such as a backup, or a picture of the map */
        if (*count == LEVEL_MAX_FILES) level_fail(level, "the level has more than %d files", LEVEL_MAX_FILES);
        names[(*count)++] = level_format(level, "%s", entry->d_name);
    }
    qsort(names, *count, sizeof *names, compare_names);
    return names;
}

static float matched_number(level_data *level, const char *name, regmatch_t match) {
    if (match.rm_so < 0) return 0;
    const char *digits = level_format(level, "%.*s", (int)(match.rm_eo - match.rm_so), name + match.rm_so);
    return (float)strtol(digits, NULL, 10);
}

static void read_pattern(level_data *level, tiled_world *world, const cJSON *json) {
    const char *pattern = json_text(level, json, "regexp");
    regex_t *regex = level_alloc(level, 1, sizeof *regex);
    if (regcomp(regex, posix_pattern(level, pattern), REG_EXTENDED) != 0) refuse_pattern(level, pattern);
    level_own(level, regex, free_regex);
    if (regex->re_nsub != PATTERN_GROUPS) refuse_pattern(level, pattern);

    plat_vec step = {(float)json_number_or(level, json, "multiplierX", 1),
                     (float)json_number_or(level, json, "multiplierY", 1)};
    plat_vec offset = json_vec(level, json, "offsetX", "offsetY");
    size_t count;
    const char **names = matching_files(level, world, regex, &count);
    if (count == 0) level_add_note(level, "%s: no map matches the pattern \"%s\"", world->path, pattern);
    for (size_t i = 0; i < count; i++) {
        regmatch_t matches[PATTERN_GROUPS + 1];
        if (regexec(regex, names[i], PATTERN_GROUPS + 1, matches, 0) != 0) level_fail(level, "out of memory");
        plat_vec origin = {matched_number(level, names[i], matches[1]) * step.x + offset.x,
                           matched_number(level, names[i], matches[2]) * step.y + offset.y};
        read_world_map(level, world, names[i], origin);
    }
}

#endif

static void read_patterns(level_data *level, tiled_world *world, const cJSON *patterns) {
    if (!patterns || !patterns->child) return;
#ifdef WORLD_HAS_PATTERNS
    if (cJSON_GetArraySize(patterns) > MOST_PATTERNS) level_fail(level, "it has more than %d patterns", MOST_PATTERNS);
    if (!level->read) {
        JSON_EACH(pattern, patterns) { read_pattern(level, world, pattern); }
        return;
    }
#endif
    level_fail(level,
               "it finds maps by a pattern, but the folder of %s cannot be listed here; name each under \"maps\"",
               world->path);
}

/* ---- the whole ---- */

static void read_tiled_world(level_data *level, const void *argument) {
    tiled_world world = *(const tiled_world *)argument;
    const cJSON *root = json_load(level, world.path);
    world.path = level->place;
    world.properties = tiled_read_properties(level, root, world.path);
    JSON_EACH(map, json_array(level, root, "maps")) {
        const char *file = json_text(level, map, "fileName");
        if (!*file) level_fail(level, "one of its maps has no \"fileName\"");
        read_world_map(level, &world, file, json_vec(level, map, "x", "y"));
    }
    read_patterns(level, &world, json_array(level, root, "patterns"));

    if (!*world.names) level_fail(level, "it has no maps");
    if (world.maps_read == 0) level_fail(level, "no map is called \"%s\"; it has:%s", world.only, world.names);
}

bool tiled_world_load(level_data *level, const char *path, const char *only, tiled_xml_parser *parse_xml) {
    tiled_world world = {.path = path, .only = only, .parse_xml = parse_xml, .names = ""};
    return level_try(level, read_tiled_world, &world);
}
