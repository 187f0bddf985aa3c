#include "recognise.h"
#include "source.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* ---- by name ---- */

/* "1_2 Gravity (1).c" becomes "-1-2-gravity-1-c-", in which whole words can be looked for. */
static char *words_of(const char *name) {
    char *words = allocate(strlen(name) + 3, 1);
    size_t length = 0;
    words[length++] = '-';
    for (; *name; name++) {
        if (isalnum((unsigned char)*name)) words[length++] = (char)tolower((unsigned char)*name);
        else if (words[length - 1] != '-') words[length++] = '-';
    }
    if (words[length - 1] != '-') words[length] = '-';
    return words;
}

static bool has_words(const char *name, const char *wanted) {
    char *all = words_of(name);
    char *part = words_of(wanted);
    bool found = strstr(all, part) != NULL;
    free(all);
    free(part);
    return found;
}

static bool has_any_suffix(const char *name, const char *const *suffixes) {
    for (; *suffixes; suffixes++)
        if (has_suffix(name, *suffixes)) return true;
    return false;
}

static bool is_c_file(const char *name) {
    return has_suffix(name, ".c") || (has_suffix(name, ".txt") && has_words(name, "c"));
}

int checkpoint_named_by(const Course *course, const char *name) {
    bool is_c = is_c_file(name);
    int best = -1;
    for (int i = 0; is_c && i < course->count; i++) {
        const char *id = course->checkpoints[i].id;
        bool is_longer = best < 0 || strlen(id) > strlen(course->checkpoints[best].id);
        if (is_longer && has_words(name, id)) best = i;
    }
    return best;
}

/* ---- by content ---- */

static char *read_starter(const char *kit, const char *folder, const char *id) {
    const char *problem;
    char *path = text_of("%s/%s/%s.c", kit, folder, id);
    char *text = read_source(path, &problem);
    free(path);
    return text ? text : text_of("%s", "");
}

static bool is_same_code(const char *one, const char *other) {
    char *first = essence_of(one);
    char *second = essence_of(other);
    bool same = is_same(first, second);
    free(first);
    free(second);
    return same;
}

/* Students may still have a handout of an earlier release. */
static bool is_untouched(const char *kit, const char *id, const char *text) {
    char *starter = read_starter(kit, "starters", id);
    char *earlier = read_starter(kit, "starters/1.0.0", id);
    bool untouched = is_same_code(text, "") || is_same_code(text, starter) || is_same_code(text, earlier);
    free(starter);
    free(earlier);
    return untouched;
}

/* ---- choosing ---- */

static void doubt(Choice *choice, Outcome outcome, char *cause) {
    if (choice->cause) {
        free(cause);
        return;
    }
    choice->doubt = outcome;
    choice->cause = cause;
}

static void consider(Choice *choice, const char *kit, const char *id, const Item *file) {
    const char *problem;
    char *text = read_source(file->path, &problem);
    if (!text) {
        doubt(choice, UNREADABLE, text_of("%s %s.", file->shown, problem));
        return;
    }
    bool untouched = is_untouched(kit, id, text);
    if (!choice->file || (choice->is_untouched && !untouched)) {
        free(choice->text);
        choice->file = file;
        choice->text = text;
        choice->is_untouched = untouched;
        return;
    }
    if (!untouched && !is_same_code(text, choice->text))
        doubt(choice, DUPLICATE,
              text_of("There are two different versions: %s and %s.", choice->file->shown, file->shown));
    free(text);
}

/* ---- work under another name ---- */

/* Such as "1-2.pdf" or "gravity.c" for 1-2-gravity. Lessons and what a compiler leaves have such names too. */
static bool has_likely_name(const char *name, const char *id) {
    static const char *const never[] = {".md", ".svg", ".o", ".d", ".h", ".wasm", NULL};
    if (has_any_suffix(name, never)) return false;
    const char *last_dash = strrchr(id, '-');
    size_t number_length = strspn(id, "0123456789-");
    char *number = text_of("%.*s", (int)(number_length > 0 ? number_length : strlen(id)), id);
    bool is_likely = has_words(name, number) || (last_dash && has_words(name, last_dash));
    free(number);
    return is_likely;
}

/* This also holds for a track that the manifest leaves out, as for 2-1-velocity.c beside track 1. */
static bool is_named_as_a_checkpoint(const Course *course, const char *name) {
    size_t number_length = strspn(name, "0123456789-");
    bool is_numbered = number_length >= strlen("1-1-") && name[number_length - 1] == '-';
    return checkpoint_named_by(course, name) >= 0 || (is_numbered && has_suffix(name, ".c"));
}

static bool includes_header_of(const char *text, const char *starter) {
    const char *quote = strchr(starter, '"');
    if (!quote) return false;
    char *header = text_of("%.*s", (int)strcspn(quote + 1, "\""), quote + 1);
    bool includes = strstr(text, header) != NULL;
    free(header);
    return includes;
}

/* Tracks use the same names for their functions, so in another checkpoint's file the header must agree as well. */
static bool holds_the_work(const Course *course, const Item *file, const char *text, const char *starter) {
    bool is_another = is_named_as_a_checkpoint(course, file->name);
    return defines_function_of(text, starter) && (!is_another || includes_header_of(text, starter));
}

static bool may_be_the_work(const Course *course, const Item *file, const char *id, const char *starter) {
    const char *problem;
    bool is_another = is_named_as_a_checkpoint(course, file->name);
    if (!is_another && has_likely_name(file->name, id)) return true;
    char *text = read_source(file->path, &problem);
    if (!text) return !is_another && has_suffix(file->name, ".c");
    bool has_the_work = holds_the_work(course, file, text, starter);
    free(text);
    return has_the_work;
}

static void look_for_misnamed_work(const Course *course, const char *kit, Items files, int index, Choice *choice) {
    const char *id = course->checkpoints[index].id;
    char *starter = read_starter(kit, "starters", id);
    for (const Item *file = files.items; file < files.items + files.count && !choice->cause; file++) {
        if (checkpoint_named_by(course, file->name) != index && may_be_the_work(course, file, id, starter))
            doubt(choice, UNREADABLE, text_of("There is no work called %s.c, but %s may be it.", id, file->shown));
    }
    free(starter);
}

static bool is_other_version(const Course *course, const char *kit, const Item *file, const char *id,
                             const char *graded) {
    static const char *const backups[] = {"~", ".bak", ".orig", ".save", NULL};
    const char *problem;
    char *text = has_any_suffix(file->name, backups) ? NULL : read_source(file->path, &problem);
    if (!text) return false;
    char *starter = read_starter(kit, "starters", id);
    bool is_other =
        holds_the_work(course, file, text, starter) && !is_same_code(text, graded) && !is_untouched(kit, id, text);
    free(starter);
    free(text);
    return is_other;
}

const Item *other_version_of(const Course *course, const char *kit, Items files, int index, const char *text) {
    for (const Item *file = files.items; file < files.items + files.count; file++)
        if (is_other_version(course, kit, file, course->checkpoints[index].id, text)) return file;
    return NULL;
}

const Item *file_that_defines(Items files, const char *function, const Item *except) {
    for (const Item *file = files.items; file < files.items + files.count; file++) {
        const char *problem;
        char *text = file != except && is_c_file(file->name) ? read_source(file->path, &problem) : NULL;
        bool is_there = text && defines_function(text, function);
        free(text);
        if (is_there) return file;
    }
    return NULL;
}

/* ---- the whole ---- */

bool is_something_else(const char *kit, const char *id, const char *text) {
    char *starter = read_starter(kit, "starters", id);
    bool lacks_the_functions = *starter && !defines_function_of(text, starter);
    free(starter);
    return lacks_the_functions;
}

static bool is_exact(const Item *file, const char *id) {
    return starts_with(file->shown, id) && is_same(file->shown + strlen(id), ".c");
}

void recognise(const Course *course, const char *kit, Items files, bool exact_wins, Choice *choices) {
    CheckpointSet settled = 0;
    for (const Item *file = files.items; file < files.items + files.count; file++) {
        int index = checkpoint_named_by(course, file->name);
        if (index < 0 || !(course->chosen & ~settled & only(index))) continue;
        const char *id = course->checkpoints[index].id;
        if (exact_wins && is_exact(file, id)) {
            choices[index] = (Choice){0};
            settled |= only(index);
        }
        consider(&choices[index], kit, id, file);
    }
    EACH_IN(i, course->chosen & ~settled) {
        if (!choices[i].file || choices[i].is_untouched) look_for_misnamed_work(course, kit, files, i, &choices[i]);
    }
}
