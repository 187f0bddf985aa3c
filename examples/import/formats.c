#include "formats.h"

#include "csv.h"
#include "text.h"
#include "tiled_world.h"
#include "tmx.h"

#include <stdio.h>
#include <string.h>

#if !defined(LEVEL_IN_GAME) || defined(LEVEL_TMX)
#define FORMATS_XML_PARSER tmx_parse
#else
#define FORMATS_XML_PARSER NULL
#endif

enum { HEAD_BYTES = 4096 };

typedef enum file_format {
    FORMAT_CSV,
    FORMAT_SPACED_NUMBERS,
    FORMAT_TEXT,
    FORMAT_TILED,
    FORMAT_TILED_WORLD,
    FORMAT_LDTK,
    FORMAT_SETTINGS
} file_format;

typedef struct format_guess {
    const char *path;
    file_format *format;
} format_guess;

/* ---- telling the formats apart ---- */

static int count_words(const char *line) {
    int count = 0;
    for (line += strspn(line, " "); *line; line += strspn(line, " ")) {
        line += strcspn(line, " ");
        count++;
    }
    return count;
}

/* Digits and spaces may also be a drawing, in which a space is an empty cell. A table has as many numbers in each row.
 * One that has not is still a table, for the reader to refuse, if it has no sign of being drawn: neither a run of
 * spaces nor rows of one width. */
static bool is_table_of_numbers(char *text) {
    if (text[strspn(text, "0123456789- \r\n")] || !strpbrk(text, "0123456789")) return false;
    int first_count = 0;
    size_t first_width = 0;
    bool same_count = true;
    bool same_width = true;
    bool has_runs = false;
    for (const char *line; (line = level_next_line(&text)) != NULL;) {
        int count = count_words(line);
        if (count == 0) continue;
        if (first_count == 0) {
            first_count = count;
            first_width = strlen(line);
        }
        if (count != first_count) same_count = false;
        if (strlen(line) != first_width) same_width = false;
        if (strstr(line, "  ")) has_runs = true;
    }
    return first_count >= 2 && (same_count || !(same_width || has_runs));
}

static file_format format_of(const char *path, char *text) {
    char head[HEAD_BYTES];
    snprintf(head, sizeof head, "%.*s", HEAD_BYTES - 1, text);
    const char *start = head + strspn(head, " \t\r\n");
    if (strncmp(start, "plat-", strlen("plat-")) == 0) return FORMAT_SETTINGS;
    if (level_has_ending(path, ".ldtk") || strstr(head, "\"LDtk Project JSON\"")) return FORMAT_LDTK;
    if (level_has_ending(path, ".world")) return FORMAT_TILED_WORLD;
    bool has_tiled_name =
        level_has_ending(path, ".json") || level_has_ending(path, ".tmj") || level_has_ending(path, ".tmx");
    if (*start == '<' || *start == '{' || has_tiled_name) return FORMAT_TILED;
    if (!level_has_ending(path, ".txt") || strpbrk(head, ",;\t")) return FORMAT_CSV;
    return is_table_of_numbers(text) ? FORMAT_SPACED_NUMBERS : FORMAT_TEXT;
}

static void look_at_file(level_data *scratch, const void *argument) {
    const format_guess *guess = argument;
    *guess->format = format_of(guess->path, level_read_file(scratch, guess->path));
}

/* The file is read apart from the level, which would keep it. One that cannot be read is left for a reader to report.
 */
static file_format guess_format(const level_data *level, const char *path, bool *is_readable) {
    level_data scratch = {.read = level->read, .user = level->user};
    file_format format = FORMAT_CSV;
    *is_readable = level_try(&scratch, look_at_file, &(format_guess){path, &format});
    level_free(&scratch);
    return format;
}

/* ---- loading ---- */

static bool load_tiled(level_data *level, const formats_request *request, bool is_world) {
#if !defined(LEVEL_IN_GAME) || defined(LEVEL_TILED) || defined(LEVEL_TMX)
    if (is_world) return tiled_world_load(level, request->path, request->choice.level, FORMATS_XML_PARSER);
    return tiled_load_source(level, &(tiled_source){.path = request->path, .parse_xml = FORMATS_XML_PARSER});
#else
    level_fail(level, "%s is a Tiled %s; build with LEVEL_TILED for JSON, or LEVEL_TMX for XML too", request->path,
               is_world ? "world" : "map");
#endif
}

static bool load_ldtk(level_data *level, const formats_request *request) {
#if !defined(LEVEL_IN_GAME) || defined(LEVEL_LDTK)
    return ldtk_load_choice(level, request->path, &request->choice);
#else
    level_fail(level, "%s is an LDtk project; build with LEVEL_LDTK", request->path);
#endif
}

static void check_choice(level_data *level, const formats_request *request, file_format format) {
    const ldtk_choice *choice = &request->choice;
    if (choice->level && format != FORMAT_LDTK && format != FORMAT_TILED_WORLD)
        level_fail(level, "only an LDtk project or a Tiled world has levels to choose from, and %s is not one",
                   request->path);
    if ((choice->world || choice->has_depth) && format != FORMAT_LDTK)
        level_fail(level, "only an LDtk project has worlds and depths to choose from, and %s is not one",
                   request->path);
}

void formats_load(level_data *level, const formats_request *request) {
    const char *path = request->path;
    bool is_readable;
    file_format format = guess_format(level, path, &is_readable);
    if (format == FORMAT_SETTINGS)
        level_fail(level, "%s: a file of settings must end in .level or .replay, and cannot name another", path);
    if (is_readable) check_choice(level, request, format);
    if (format == FORMAT_SPACED_NUMBERS)
        level_add_note(
            level, "%s: read as numbers between spaces; to draw with digits instead, use . for an empty cell", path);

    bool loaded;
    if (format == FORMAT_LDTK) loaded = load_ldtk(level, request);
    else if (format == FORMAT_TILED || format == FORMAT_TILED_WORLD)
        loaded = load_tiled(level, request, format == FORMAT_TILED_WORLD);
    else if (format == FORMAT_TEXT) loaded = text_load(level, path, request->tile_size);
    else loaded = csv_load(level, path, request->tile_size);
    if (!loaded) level_fail_again(level);
}
