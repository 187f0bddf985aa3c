#include "manifest.h"
#include "support.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789-_"
#define SEPARATORS ", \t"
enum { MAX_POINTS = 10000, MAX_TIME_LIMIT = 60, MAX_NAME = 60 };

typedef struct Reader {
    Course *course;
    int line;
    unsigned seen; /* bit k: settings[k] has been given in this section */
} Reader;

static bool refuse(Course *course, int line, const char *format, ...) {
    va_list arguments;
    int used = line ? snprintf(course->error, ERROR_SIZE, "line %d: ", line) : 0;
    va_start(arguments, format);
    vsnprintf(course->error + used, ERROR_SIZE - (size_t)used, format, arguments);
    va_end(arguments);
    return false;
}
#define REFUSE(reader, ...) refuse((reader)->course, (reader)->line, __VA_ARGS__)

/* Names become file names and make targets, so they are kept plain. */
static bool check_name(Reader *reader, const char *name) {
    size_t length = strspn(name, NAME_LETTERS);
    if (length > 0 && length <= MAX_NAME && !name[length] && name[0] != '-') return true;
    return REFUSE(reader, "\"%.80s\" is no name; use up to %d small letters, digits, - and _", name, MAX_NAME);
}

static int index_of(const Course *course, const char *id) {
    for (int i = 0; i < course->count; i++)
        if (is_same(course->checkpoints[i].id, id)) return i;
    return -1;
}

static const Hint *hint_in(const Course *course, int checkpoint, const char *name) {
    for (const Hint *hint = course->hints; hint < course->hints + course->hint_count; hint++)
        if (hint->checkpoint == checkpoint && is_same(hint->name, name)) return hint;
    return NULL;
}

/* ---- one setting ---- */

static Checkpoint *current(Reader *reader) { return &reader->course->checkpoints[reader->course->count - 1]; }

static bool read_version(Reader *reader, const char *value) {
    if (is_same(value, "1")) return true;
    return REFUSE(reader, "the version is \"%.20s\", and this release reads version %d", value, MANIFEST_VERSION);
}

static bool read_course_title(Reader *reader, const char *value) { return (reader->course->title = value) != NULL; }
static bool read_title(Reader *reader, const char *value) { return (current(reader)->title = value) != NULL; }
static bool read_track(Reader *reader, const char *value) { return check_name(reader, current(reader)->track = value); }

static bool read_time_limit(Reader *reader, const char *value) {
    char *end;
    long seconds = strtol(value, &end, 10);
    if (*end || seconds < 1 || seconds > MAX_TIME_LIMIT)
        return REFUSE(reader, "time_limit is \"%.20s\"; give whole seconds from 1 to %d", value, MAX_TIME_LIMIT);
    reader->course->time_limit = (int)seconds;
    return true;
}

/* At most two decimals, so that "1.000" is never read as one point when a thousand were meant. */
static bool read_points(Reader *reader, const char *value) {
    char *end;
    const char *dot = strchr(value, '.');
    double points = current(reader)->points = strtod(value, &end);
    bool plain = end > value && !*end && !value[strspn(value, "0123456789.")] && (!dot || strlen(dot + 1) <= 2);
    if (plain && points <= MAX_POINTS) return true;
    return REFUSE(reader, "points is \"%.20s\"; give 0 to %d with at most two decimals, such as 4 or 2.5", value,
                  MAX_POINTS);
}

static bool read_needs(Reader *reader, const char *value) {
    Course *course = reader->course;
    while (*(value += strspn(value, SEPARATORS))) {
        char id[MAX_NAME + 2]; /* one letter more than a name can have, so that a longer one matches none */
        size_t length = strcspn(value, SEPARATORS);
        snprintf(id, sizeof id, "%.*s", (int)length, value);
        value += length;
        int index = index_of(course, id);
        if (index < 0 || index == course->count - 1)
            return REFUSE(reader, "[%s] needs %.80s, which must stand above it", current(reader)->id, id);
        current(reader)->needs |= only(index) | course->checkpoints[index].needs;
    }
    return true;
}

static bool read_hint(Reader *reader, const char *name, const char *text) {
    Course *course = reader->course;
    int checkpoint = course->count > 0 ? course->count - 1 : WHOLE_COURSE;
    if (*name && !check_name(reader, name)) return false;
    if (hint_in(course, checkpoint, name)) return REFUSE(reader, "this hint is given twice in one section");
    if (course->hint_count == MAX_HINTS) return REFUSE(reader, "there are more than %d hints", MAX_HINTS);
    course->hints[course->hint_count++] = (Hint){checkpoint, name, text};
    return true;
}

static const struct Setting {
    const char *key;
    bool of_checkpoint, required;
    bool (*read)(Reader *reader, const char *value);
} settings[] = {
    {"version", false, true, read_version},
    {"title", false, false, read_course_title},
    {"time_limit", false, false, read_time_limit},
    {"track", true, true, read_track},
    {"title", true, true, read_title},
    {"points", true, true, read_points},
    {"needs", true, false, read_needs},
};
enum { SETTING_COUNT = sizeof settings / sizeof *settings };

static bool read_setting(Reader *reader, char *key, char *value) {
    bool in_checkpoint = reader->course->count > 0;
    for (char *letter = key; *letter; letter++) *letter = (char)tolower((unsigned char)*letter);
    if (!in_checkpoint && !reader->seen && !is_same(key, "version"))
        return REFUSE(reader, "the first setting must be \"version = %d\"", MANIFEST_VERSION);
    if (strncmp(key, "hint", 4) == 0 && (!key[4] || isspace((unsigned char)key[4])))
        return read_hint(reader, trimmed(key + 4), value);
    for (unsigned k = 0; k < SETTING_COUNT; k++) {
        if (settings[k].of_checkpoint != in_checkpoint || !is_same(settings[k].key, key)) continue;
        if (reader->seen & 1U << k) return REFUSE(reader, "%s is given twice in one section", key);
        reader->seen |= 1U << k;
        if (!is_same(key, "title")) value[strcspn(value, "#")] = '\0'; /* in titles and hints, # is text */
        return settings[k].read(reader, trimmed(value));
    }
    return REFUSE(reader, "\"%.40s\" is no setting here; there are %s and hint", key,
                  in_checkpoint ? "track, title, points, needs" : "version, title, time_limit");
}

/* ---- sections and lines ---- */

static bool end_section(Reader *reader) {
    bool in_checkpoint = reader->course->count > 0;
    for (unsigned k = 0; k < SETTING_COUNT; k++) {
        if (settings[k].of_checkpoint != in_checkpoint || !settings[k].required || reader->seen & 1U << k) continue;
        if (!in_checkpoint) return refuse(reader->course, 0, "it must begin with \"version = %d\"", MANIFEST_VERSION);
        return refuse(reader->course, 0, "[%s] has no %s", current(reader)->id, settings[k].key);
    }
    reader->seen = 0;
    return true;
}

static bool begin_checkpoint(Reader *reader, const char *id) {
    Course *course = reader->course;
    if (!end_section(reader) || !check_name(reader, id)) return false;
    if (index_of(course, id) >= 0) return REFUSE(reader, "[%s] stands twice", id);
    if (course->count == MAX_CHECKPOINTS) return REFUSE(reader, "there are more than %d checkpoints", MAX_CHECKPOINTS);
    course->assigned |= only(course->count);
    course->chosen = course->assigned;
    course->checkpoints[course->count++].id = id;
    return true;
}

static bool read_line(Reader *reader, char *line) {
    if (!*line || *line == '#' || *line == ';') return true;
    char *last = line + strlen(line) - 1, *equals = strchr(line, '=');
    if (*line == '[' && *last == ']') {
        *last = '\0';
        return begin_checkpoint(reader, trimmed(line + 1));
    }
    if (!equals) return REFUSE(reader, "expected \"key = value\" or \"[checkpoint]\"; a hint must stay on one line");
    *equals = '\0';
    return read_setting(reader, trimmed(line), trimmed(equals + 1));
}

bool parse_manifest(Course *course, char *text, size_t size) {
    Reader reader = {course, 0, 0};
    *course = (Course){.title = "Course", .time_limit = 1};
    if (size > MAX_MANIFEST_SIZE) return refuse(course, 0, "it is larger than %d bytes", MAX_MANIFEST_SIZE);
    if (strlen(text) != size) return refuse(course, 0, "it holds NUL bytes, as UTF-16 does; save it as UTF-8");
    text += after_byte_order_mark(text) - text;
    while (*text) {
        char *line = text, *end = text + strcspn(text, "\r\n");
        text = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end ? 1 : 0);
        *end = '\0';
        reader.line++;
        if (!read_line(&reader, trimmed(line))) return false;
    }
    return end_section(&reader) && (course->count > 0 || refuse(course, 0, "it has no [checkpoint]"));
}

/* ---- writing ---- */

static void write_hints(FILE *file, const Course *course, int checkpoint) {
    for (const Hint *hint = course->hints; hint < course->hints + course->hint_count; hint++)
        if (hint->checkpoint == checkpoint)
            fprintf(file, "hint%s%s = %s\n", *hint->name ? " " : "", hint->name, hint->text);
}

void write_manifest(FILE *file, const Course *course) {
    fprintf(file, "version = %d\ntitle = %s\ntime_limit = %d\n", MANIFEST_VERSION, course->title, course->time_limit);
    write_hints(file, course, WHOLE_COURSE);
    EACH_IN(i, course->chosen) {
        const Checkpoint *checkpoint = &course->checkpoints[i];
        fprintf(file, "\n[%s]\ntrack = %s\ntitle = %s\npoints = %.2f\nneeds =", checkpoint->id, checkpoint->track,
                checkpoint->title, course->assigned & only(i) ? checkpoint->points : 0);
        for (int j = 0; j < i; j++)
            if (checkpoint->needs & only(j)) fprintf(file, " %s", course->checkpoints[j].id);
        fputc('\n', file);
        write_hints(file, course, i);
    }
}

/* ---- questions ---- */

int next_in(CheckpointSet set, int from) {
    for (int i = from; i < MAX_CHECKPOINTS; i++)
        if (set & only(i)) return i;
    return -1;
}

static CheckpointSet needs_of_all(const Course *course, CheckpointSet set) {
    CheckpointSet needs = 0;
    EACH_IN(i, set) needs |= course->checkpoints[i].needs;
    return needs;
}

static void assign(Course *course, CheckpointSet assigned) {
    course->assigned = assigned;
    course->chosen = assigned | needs_of_all(course, assigned);
}

CheckpointSet without_points(const Course *course) {
    CheckpointSet set = 0;
    EACH_IN(i, course->chosen) {
        if (course->checkpoints[i].points == 0) set |= only(i);
    }
    return set;
}

CheckpointSet needed_but_optional(const Course *course) {
    return needs_of_all(course, course->chosen) & (without_points(course) | ~course->assigned);
}

static bool refuse_track(Course *course, const char *name, size_t length) {
    refuse(course, 0, "there is no track \"%.*s\"; there are:", (int)(length < MAX_NAME ? length : MAX_NAME), name);
    for (int i = 0; i < course->count; i++) {
        const char *track = course->checkpoints[i].track;
        size_t used = strlen(course->error);
        if (i == 0 || !is_same(track, course->checkpoints[i - 1].track))
            snprintf(course->error + used, ERROR_SIZE - used, " %s", track);
    }
    return false;
}

bool choose_tracks(Course *course, const char *names) {
    CheckpointSet chosen = 0;
    while (*(names += strspn(names, SEPARATORS))) {
        size_t length = strcspn(names, SEPARATORS);
        CheckpointSet found = 0;
        for (int i = 0; i < course->count; i++) {
            const Checkpoint *checkpoint = &course->checkpoints[i];
            if (strlen(checkpoint->track) == length && strncmp(checkpoint->track, names, length) == 0)
                found |= only(i) | checkpoint->needs;
        }
        if (!found) return refuse_track(course, names, length);
        chosen |= found;
        names += length;
    }
    if (chosen) assign(course, chosen);
    return true;
}

/* Returns -1 and sets the error unless the step names one checkpoint. */
static int index_of_step(Course *course, const char *step) {
    size_t length = strlen(step);
    int found = index_of(course, step);
    if (found >= 0) return found;
    int matches = 0;
    for (int i = 0; i < course->count; i++) {
        const char *id = course->checkpoints[i].id;
        if (strncmp(id, step, length) != 0 || id[length] != '-') continue;
        found = i;
        matches++;
    }
    if (matches == 1) return found;
    refuse(course, 0, "\"%.80s\" names %s checkpoint; give one such as %s", step, matches ? "more than one" : "no",
           course->checkpoints[0].id);
    return -1;
}

bool choose_step(Course *course, const char *step) {
    int index = index_of_step(course, step);
    if (index < 0) return false;
    assign(course, only(index) | course->checkpoints[index].needs);
    course->asked = only(index);
    return true;
}

/* "2-1" or "2-1..2-3", which is changed. Returns no checkpoint after an error. */
static CheckpointSet read_range(Course *course, char *range) {
    char *dots = strstr(range, "..");
    if (dots) *dots = '\0';
    int first = index_of_step(course, range);
    int last = first >= 0 && dots ? index_of_step(course, dots + 2) : first;
    if (last >= 0 && last < first) refuse(course, 0, "%.80s comes after %.80s; put the earlier first", range, dots + 2);
    CheckpointSet set = 0;
    for (int i = first; i >= 0 && i <= last; i++) set |= only(i);
    return set;
}

bool choose_steps(Course *course, const char *steps, CheckpointSet also) {
    CheckpointSet assigned = also;
    while (*(steps += strspn(steps, SEPARATORS))) {
        const char *end = steps + strcspn(steps, SEPARATORS);
        char *range = text_between(steps, end);
        CheckpointSet found = read_range(course, range);
        free(range);
        if (!found) return false;
        assigned |= found;
        steps = end;
    }
    if (!assigned) return refuse(course, 0, "it names no checkpoint; give one such as %s", course->checkpoints[0].id);
    assign(course, assigned);
    return true;
}

const char *find_hint(const Course *course, int checkpoint, const char *name) {
    const Hint *hint = hint_in(course, checkpoint, name);
    if (!hint) hint = hint_in(course, WHOLE_COURSE, name);
    if (!hint) hint = hint_in(course, checkpoint, "");
    return hint ? hint->text : "";
}

double total_points(const Course *course) {
    double total = 0;
    EACH_IN(i, course->assigned) total += course->checkpoints[i].points;
    return total;
}
