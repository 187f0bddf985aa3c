#ifndef LEVEL_IN_GAME
#define _XOPEN_SOURCE 700
#endif
#include "settings.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void append(level_data *level, settings *list, setting from) {
    setting *copy = level_alloc(level, 1, sizeof *copy);
    *copy = from;
    *(list->last ? &list->last->next : &list->first) = copy;
    list->last = copy;
    list->count++;
}

/* ---- reading ---- */

static void keep_remark(level_data *level, settings *list, const char *text, bool before_heading) {
    bool at_top = before_heading && list->count == 0 && (!list->last_remark || list->last_remark->position < 0);
    settings_remark *remark = level_alloc(level, 1, sizeof *remark);
    *remark = (settings_remark){text, at_top ? -1 : list->count, NULL};
    *(list->last_remark ? &list->last_remark->next : &list->remarks) = remark;
    list->last_remark = remark;
}

static bool is_settings_file(const char *path) {
    return level_has_ending(path, ".level") || level_has_ending(path, ".replay");
}

/* Returns whether it starts a replay. */
static bool read_header(level_data *level, const char *key, const char *value) {
    bool replay = strcmp(key, "plat-replay") == 0;
    char *end;
    long version = strtol(value, &end, 10);
    if ((!replay && strcmp(key, "plat-level") != 0) || *end || version < 1)
        level_fail(level, "it must start with \"plat-level %d\" or \"plat-replay %d\"", SETTINGS_VERSION,
                   SETTINGS_VERSION);
    if (version > SETTINGS_VERSION)
        level_fail(level, "it has version %ld, from a later release; this one reads up to %d", version,
                   SETTINGS_VERSION);
    return replay;
}

/* Cuts a trimmed line after its key, and returns its value. */
static const char *split_setting(char *line) {
    char *gap = line + strcspn(line, " \t");
    const char *value = level_trim(gap);
    *gap = '\0';
    return value;
}

static void read_file(level_data *level, settings *list, const char *path) {
    char *text = level_read_file(level, path), *key;
    bool has_header = false, replay = false;
    for (int line = 1; (key = level_next_line(&text)) != NULL; line++) {
        key = level_trim(key);
        if (!*key || *key == '#') {
            keep_remark(level, list, key, !has_header);
            continue;
        }
        const char *value = split_setting(key);
        level->place = level_format(level, "%s, line %d", path, line);
        if (strcmp(key, "file") == 0) value = level_path_beside(level, path, value);
        if (has_header) append(level, list, (setting){key, value, level->place, replay, NULL});
        else replay = read_header(level, key, value);
        has_header = true;
    }
    if (!has_header) level_fail(level, "it is empty");
    list->is_replay |= replay;
}

void settings_add(level_data *level, settings *list, const char *key, const char *value, const char *place) {
    if (strcmp(key, "file") == 0 && is_settings_file(value)) read_file(level, list, value);
    else append(level, list, (setting){key, value, place, false, NULL});
}

void settings_add_lines(level_data *level, settings *list, const char *lines, const char *name) {
    char *text = level_format(level, "%s", lines);
    char *key;
    for (int line = 1; (key = level_next_line(&text)) != NULL; line++) {
        key = level_trim(key);
        if (!*key || *key == '#') continue;
        const char *value = split_setting(key);
        settings_add(level, list, key, value, level_format(level, "%s, line %d", name, line));
    }
}

const setting *settings_find(const settings *list, const char *key) {
    const setting *found = NULL;
    for (const setting *at = list->first; at; at = at->next)
        if (strcmp(at->key, key) == 0) found = at;
    return found;
}

/* ---- writing ---- */

#ifndef LEVEL_IN_GAME

static const char *real_folder(level_data *level, const char *file) {
    char *folder = realpath(level_path_beside(level, file, "."), NULL);
    if (!folder) level_fail(level, "cannot find the folder of %s: %s", file, strerror(errno));
    level_own(level, folder, free);
    return level_format(level, "%s%s", folder, folder[1] ? "/" : "");
}

/* How to reach `target` from the folder of `file`, so that the two can move together. */
static const char *relative_path(level_data *level, const char *file, const char *target) {
    const char *from = real_folder(level, file), *to = real_folder(level, target), *name = strrchr(target, '/');
    size_t shared = 0;
    for (size_t i = 0; from[i] && from[i] == to[i]; i++)
        if (from[i] == '/') shared = i + 1;
    const char *path = level_format(level, "%s%s", to + shared, name ? name + 1 : target);
    for (const char *at = from + shared; *at; at++)
        if (*at == '/') path = level_format(level, "../%s", path);
    return path;
}

/* Writes those from `remark` on that have this position, and returns the next. */
static const settings_remark *write_remarks(FILE *out, const settings_remark *remark, int position) {
    for (; remark && remark->position <= position; remark = remark->next) fprintf(out, "%s\n", remark->text);
    return remark;
}

static void write_settings(FILE *out, const settings *list, const char *const *values) {
    const settings_remark *remark = write_remarks(out, list->remarks, -1);
    fprintf(out, "plat-%s %d\n", list->is_replay ? "replay" : "level", SETTINGS_VERSION);
    int position = 0;
    for (const setting *at = list->first; at; at = at->next, position++) {
        remark = write_remarks(out, remark, position);
        fprintf(out, "%s %s\n", at->key, values[position]);
    }
    write_remarks(out, remark, position);
}

/* Reading cuts the spaces from a line's end, and the name that is left would be another. */
static void check_fits_line(level_data *level, const char *key, const char *value) {
    if (strpbrk(value, "\r\n")) level_fail(level, "the value of \"%s\" cannot hold a line break", key);
    size_t length = strlen(value);
    if (length > 0 && strchr(" \t", value[length - 1]))
        level_fail(level, "\"%s %s\" ends in a space, which this file cannot keep; take it out of the name", key,
                   value);
}

/* It writes a file beside the real one and renames it, so that a failure leaves the old file whole. */
void settings_save(level_data *level, const settings *list, const char *path) {
    level->place = path;
    if (!is_settings_file(path)) level_fail(level, "its name must end in %s", list->is_replay ? ".replay" : ".level");
    const char **values = level_alloc(level, (size_t)list->count, sizeof *values), **value = values;
    for (const setting *at = list->first; at; at = at->next, value++) {
        *value = strcmp(at->key, "file") == 0 ? relative_path(level, path, at->value) : at->value;
        check_fits_line(level, at->key, *value);
    }
    const char *draft = level_format(level, "%s.new", path);
    FILE *out = fopen(draft, "w");
    if (!out) level_fail(level, "cannot write it: %s", strerror(errno));
    write_settings(out, list, values);
    bool failed = ferror(out) != 0;
    if (fclose(out) == 0 && !failed && rename(draft, path) == 0) return;
    int problem = errno;
    remove(draft);
    level_fail(level, "cannot write it: %s", strerror(problem));
}

#endif
