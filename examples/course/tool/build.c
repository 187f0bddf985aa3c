#include "build.h"
#include "source.h"
#include "unset.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_CHECKS = 100, BUILD_SECONDS = 20, OUTPUT_BYTES = 8 << 20 };

/* The shell splits the commands, which kit.mk sets. File names are arguments, and are never read as code.
 * The messages are English, so that they can be recognised. */
static const char compile_script[] = "LC_ALL=C exec $COURSE_COMPILE $COURSE_GUARDS \"$@\"";
static const char link_script[] = "LC_ALL=C exec $COURSE_LINK \"$@\" $COURSE_LIBS";

/* ---- headers ---- */

static void write_copy(const Build *build, const char *name, const char *text, const char *origin) {
    FILE *file = create_file(build->scratch, name);
    write_for_compiler(file, text, origin, build->headers);
    finish_file(file);
}

static bool is_listed(Names names, const char *name) {
    for (int i = 0; i < names.count; i++)
        if (strcasecmp(names.items[i], name) == 0) return true;
    return false;
}

/* "mine-1.h" and "mine (1).h" are what Canvas and browsers make of a second "mine.h". The caller frees the name. */
static char *without_copy_number(const char *header) {
    const char *suffix = header + strlen(header) - strlen(".h");
    bool is_bracketed = suffix > header && suffix[-1] == ')';
    const char *number_end = is_bracketed ? suffix - 1 : suffix;
    const char *number = number_end;
    while (number > header && isdigit((unsigned char)number[-1])) number--;
    bool is_copy = number > header && number < number_end && number[-1] == (is_bracketed ? '(' : '-');
    const char *end = is_copy ? number - 1 : suffix;
    while (is_copy && end > header && end[-1] == ' ') end--;
    return text_of("%.*s.h", (int)(end - header), header);
}

static int count_called(Items files, const char *name) {
    int count = 0;
    for (const Item *file = files.items; file < files.items + files.count; file++)
        if (strcasecmp(file->name, name) == 0) count++;
    return count;
}

static int count_copies_of(Items files, const char *header) {
    int count = 0;
    for (const Item *file = files.items; file < files.items + files.count; file++) {
        if (!has_suffix(file->name, ".h")) continue;
        char *original = without_copy_number(file->name);
        if (strcasecmp(original, header) == 0) count++;
        free(original);
    }
    return count;
}

static void add_own_header(Build *build, Items *own, const Item *file, const char *name) {
    if (is_listed(build->headers, name)) return;
    add_name(&build->headers, text_of("%s", name));
    add_item(own, file->path, file->shown, name);
}

/* A student's own headers are copied to the scratch folder, since Canvas renames them. Copies of ours are not.
 * Where a name stands twice, the compiler finds the one beside the file that includes it. */
Build begin_build(const Judge *judge, const char *scratch, Items files) {
    char *given = text_of("%s/given", judge->kit);
    Build build = {judge, scratch, list_folder(given), 0};
    if (build.headers.count < 0) die("cannot read %s", given);
    add_name(&build.headers, text_of("plat.h"));
    Items own = {0};
    for (const Item *file = files.items; file < files.items + files.count; file++) {
        if (!has_suffix(file->name, ".h") || strpbrk(file->name, "\"\n")) continue;
        char *original = without_copy_number(file->name);
        if (count_called(files, file->name) == 1) add_own_header(&build, &own, file, file->name);
        if (count_copies_of(files, original) == 1) add_own_header(&build, &own, file, original);
        free(original);
    }
    for (const Item *header = own.items; header < own.items + own.count; header++) {
        const char *problem;
        char *text = read_source(header->path, &problem);
        if (text) write_copy(&build, header->name, text, header->path);
        free(text);
    }
    free(given);
    return build;
}

/* ---- compiling ---- */

static bool run_compiler(const char *const *argv, Result *result) {
    Process process;
    run_process(&process, argv, NULL, limits_of(BUILD_SECONDS, OUTPUT_BYTES));
    keep_output_of(result, &process);
    return process.ending == ENDED_BY_EXIT && process.code == 0;
}

/* Takes the instructor's folders out of the messages: `path` ends with `name`, and only that is left. */
static void shorten_path(char *messages, const char *path, const char *name) {
    size_t excess = strlen(path) - strlen(name);
    for (char *at = messages; excess > 0 && (at = strstr(at, path));) memmove(at, at + excess, strlen(at + excess) + 1);
}

static bool lacks_a_header(const Result *result) {
    return strstr(result->output, "fatal error") &&
           (strstr(result->output, "No such file") || strstr(result->output, "file not found"));
}

/* Writes the text to SCRATCH/ID.c, and compiles that to SCRATCH/ID and the suffix. */
static bool compile_text(const Build *build, const Checkpoint *checkpoint, const Item *file, const char *text,
                         Prelude prelude, const char *suffix, Result *result) {
    const char *kit = build->judge->kit;
    char *name = text_of("%s.c", checkpoint->id);
    char *source = text_of("%s/%s", build->scratch, name);
    char *object = text_of("%s/%s%s", build->scratch, checkpoint->id, suffix);
    char *header = prelude == TRACK_HEADER ? text_of("%s/given/%s.h", kit, checkpoint->track)
                                           : text_of("%s/suites/standard.h", kit);
    char *unset = text_of("%s/suites/unset.h", kit);
    char *beside = text_of("-idirafter%.*s", (int)(strrchr(file->path, '/') + 1 - file->path), file->path);
    write_copy(build, name, text, file->path);
    const char *argv[] = {"sh",       "-c",  compile_script, "sh",   beside, "-include", header,
                          "-include", unset, "-c",           source, "-o",   object,     NULL};
    bool compiled = run_compiler(argv, result);
    free(name);
    free(source);
    free(object);
    free(header);
    free(unset);
    free(beside);
    return compiled;
}

/* This is a second compilation, so that messages are about the student's own text. If macros have misled the
 * rewriting, it fails, and the first one stands. */
static void fill_unset_variables(const Build *build, const Checkpoint *checkpoint, const Item *file, const char *text,
                                 Prelude prelude) {
    char *filled = with_unset_variables_filled(text);
    if (!filled) return;
    char *first = text_of("%s/%s.o", build->scratch, checkpoint->id);
    char *second = text_of("%s/%s.filled.o", build->scratch, checkpoint->id);
    if (compile_text(build, checkpoint, file, filled, prelude, ".filled.o", &(Result){0})) rename(second, first);
    free(first);
    free(second);
    free(filled);
}

bool compile(Build *build, int index, const Item *file, const char *text, Prelude prelude, Result *result) {
    const Judge *judge = build->judge;
    const Checkpoint *checkpoint = &judge->course->checkpoints[index];
    bool compiled = compile_text(build, checkpoint, file, text, prelude, ".o", result);
    if (judge->is_grading) shorten_path(result->output, file->path, strrchr(file->path, '/') + 1);
    if (compiled) {
        build->compiled |= only(index);
        memcpy(result->warnings, result->output, sizeof result->warnings);
        fill_unset_variables(build, checkpoint, file, text, prelude);
    } else if (judge->is_grading && lacks_a_header(result)) {
        set_problem(result, UNREADABLE, "%s.c includes a file that was not handed in and is not on this machine.",
                    checkpoint->id);
    } else {
        set_problem(result, COMPILE_ERROR, "%s.c does not compile.", checkpoint->id);
    }
    return compiled;
}

/* ---- linking and running ---- */

static bool link_suite(const Build *build, int index, CheckpointSet stand_ins, Result *result) {
    enum { FIXED = 5 };
    const Judge *judge = build->judge;
    const Checkpoint *checkpoints = judge->course->checkpoints;
    const char *argv[FIXED + MAX_CHECKPOINTS + 4] = {"sh", "-c", link_script, "sh", "-o"};
    int count = FIXED;
    argv[count++] = text_of("%s/%s", build->scratch, checkpoints[index].id);
    argv[count++] = text_of("%s/suites/%s.o", judge->built, checkpoints[index].id);
    EACH_IN(i, (only(index) | checkpoints[index].needs) & (stand_ins | build->compiled)) {
        const char *folder = stand_ins & only(i) ? judge->stand_ins : build->scratch;
        argv[count++] = text_of("%s/%s.o", folder, checkpoints[i].id);
    }
    argv[count++] = text_of("%s/kit.a", judge->built);
    bool linked = run_compiler(argv, result);
    while (count > FIXED) free((char *)argv[--count]);
    char *scratch = text_of("%s/", build->scratch);
    if (judge->is_grading) shorten_path(result->output, scratch, "");
    free(scratch);
    return linked;
}

bool has_name_clash(const Result *result) {
    bool is_reported = strstr(result->output, "multiple definition") || strstr(result->output, "duplicate symbol");
    return result->outcome == LINK_ERROR && is_reported;
}

char *undefined_name_in(const Result *result) {
    static const char *const phrases[] = {"undefined reference to `", "implicit declaration of function '",
                                          "undeclared function '", NULL};
    for (const char *const *phrase = phrases; *phrase; phrase++) {
        const char *name = strstr(result->output, *phrase);
        if (!name) continue;
        name += strlen(*phrase);
        return text_between(name, name + strcspn(name, "'"));
    }
    return NULL;
}

bool run_check(const Judge *judge, const char *scratch, int index, int check, const char *paths, Result *result) {
    Process process;
    char *program = text_of("./%s", judge->course->checkpoints[index].id);
    char *number = text_of("%d", check);
    const char *argv[] = {program, judge->seed, number, paths, NULL};
    run_process(&process, argv, scratch, limits_of(judge->course->time_limit, OUTPUT_BYTES));
    free(program);
    free(number);
    result->last_check = check;
    return read_check(result, &process);
}

/* Each check has a process of its own. The first one that does not pass decides. */
void link_and_check(const Build *build, int index, CheckpointSet stand_ins, Result *result) {
    const char *id = build->judge->course->checkpoints[index].id;
    if (!link_suite(build, index, stand_ins, result)) {
        set_problem(result, LINK_ERROR, "%s.c compiles, but a function is missing or is defined twice.", id);
        return;
    }
    result->stand_ins = stand_ins;
    for (int check = 0; check < MAX_CHECKS; check++)
        if (!run_check(build->judge, build->scratch, index, check, NULL, result)) return;
    set_problem(result, FAILED, "The suite has more than %d checks.", MAX_CHECKS);
}
