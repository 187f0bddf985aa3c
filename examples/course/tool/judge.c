#include "judge.h"
#include "support.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { SEARCH_DEPTH = 8, MAX_CHECKS = 100, BUILD_SECONDS = 20, OUTPUT_BYTES = 8 << 20 };
enum { WALL_PER_CPU_SECOND = 10 }; /* so that a busy machine fails nobody */

/* The shell splits the two commands, which kit.mk sets. File names are arguments, and are never read as code. */
static const char compile_script[] = "exec $COURSE_COMPILE \"$@\"";
static const char link_script[] = "exec $COURSE_LINK \"$@\" $COURSE_LIBS";

typedef struct Source {
    char *path, *twin; /* the least deep file with the checkpoint's name, and another one as deep */
    int depth;
} Source;

typedef struct Work {
    const Judge *judge;
    const char *scratch;
    Source sources[MAX_CHECKPOINTS];
    CheckpointSet compiled, passed;
} Work;

/* ---- finding the files ---- */

static void note_file(Work *work, const char *path, const char *name, int depth) {
    const Course *course = work->judge->course;
    EACH_CHOSEN(i, course) {
        Source *source = &work->sources[i];
        size_t length = strlen(course->checkpoints[i].id);
        if (strncmp(name, course->checkpoints[i].id, length) != 0 || !is_same(name + length, ".c")) continue;
        if (!source->path || depth < source->depth) {
            free(source->path);
            free(source->twin);
            *source = (Source){text_of("%s", path), NULL, depth};
        } else if (depth == source->depth && !source->twin) {
            source->twin = text_of("%s", path);
        }
    }
}

/* A whole handout may have been handed in, and its suites have the same names as the work. Links are not followed. */
static void find_sources(Work *work, const char *folder, int depth) {
    Names names = list_folder(folder);
    if (names.count < 0) die("cannot read %s: %s", folder, strerror(errno));
    for (int i = 0; i < names.count; i++) {
        char *path = text_of("%s/%s", folder, names.items[i]);
        FileKind kind = kind_of(path, false);
        if (kind == FILE_REGULAR) note_file(work, path, names.items[i], depth);
        if (kind == FILE_FOLDER && depth < SEARCH_DEPTH && !is_same(names.items[i], "suites"))
            find_sources(work, path, depth + 1);
        free(path);
    }
    free_names(names);
}

/* ---- building ---- */

static Limits limits_of(int cpu_seconds) {
    return (Limits){cpu_seconds, cpu_seconds * WALL_PER_CPU_SECOND, OUTPUT_BYTES};
}

static bool run_compiler(const char *const *argv, Result *result) {
    Process process;
    run_process(&process, argv, NULL, limits_of(BUILD_SECONDS));
    keep_output_of(result, &process);
    return process.ending == ENDED_BY_EXIT && process.code == 0;
}

/* The kit's header goes in first, so a changed copy beside the student's file is kept out by its include guard. */
static bool compile(Work *work, int index, Result *result) {
    const Checkpoint *checkpoint = &work->judge->course->checkpoints[index];
    const Source *source = &work->sources[index];
    if (!source->path) set_problem(result, MISSING, "There is no file %s.c.", checkpoint->id);
    else if (source->twin)
        set_problem(result, DUPLICATE, "There are two files: %s and %s.", source->path, source->twin);
    if (!source->path || source->twin) return false;

    char *header = text_of("%s/given/%s.h", work->judge->kit, checkpoint->track);
    char *object = text_of("%s/%s.o", work->scratch, checkpoint->id);
    char *path = text_of("%s%s", strchr("-@", source->path[0]) ? "./" : "", source->path); /* else it is an option */
    const char *argv[] = {"sh", "-c", compile_script, "sh", "-include", header, "-c", path, "-o", object, NULL};
    if (run_compiler(argv, result)) {
        work->compiled |= only(index);
        memcpy(result->warnings, result->output, sizeof result->warnings);
    } else {
        set_problem(result, COMPILE_ERROR, "%s.c does not compile.", checkpoint->id);
    }
    free(header), free(object), free(path);
    return work->compiled & only(index);
}

static bool link_with(const Work *work, int index, CheckpointSet stand_ins, Result *result) {
    enum { FIXED = 5 };
    const Judge *judge = work->judge;
    const Checkpoint *checkpoints = judge->course->checkpoints;
    const char *argv[FIXED + MAX_CHECKPOINTS + 4] = {"sh", "-c", link_script, "sh", "-o"};
    int count = FIXED;
    argv[count++] = text_of("%s/%s", work->scratch, checkpoints[index].id);
    argv[count++] = text_of("%s/suites/%s.o", judge->built, checkpoints[index].id);
    for (int i = 0; i <= index; i++)
        if (i == index || checkpoints[index].needs & only(i))
            argv[count++] =
                text_of("%s/%s.o", stand_ins & only(i) ? judge->stand_ins : work->scratch, checkpoints[i].id);
    argv[count++] = text_of("%s/kit.a", judge->built);
    bool linked = run_compiler(argv, result);
    while (count > FIXED) free((char *)argv[--count]);
    if (linked) result->stand_ins = stand_ins;
    return linked;
}

/* The second try is for a student who calls a helper of their own in an earlier file that failed. */
static bool link_suite(const Work *work, int index, Result *result) {
    const Checkpoint *checkpoint = &work->judge->course->checkpoints[index];
    CheckpointSet failed = checkpoint->needs & ~work->passed, absent = checkpoint->needs & ~work->compiled;
    if (link_with(work, index, failed, result) || (absent != failed && link_with(work, index, absent, result)))
        return true;
    set_problem(result, LINK_ERROR, "%s.c compiles, but a function is missing or is defined twice.", checkpoint->id);
    return false;
}

/* ---- running ---- */

/* Each check has a process of its own. The first one that does not pass decides. */
static void run_checks(const Work *work, int index, Result *result) {
    const Course *course = work->judge->course;
    char *program = text_of("./%s", course->checkpoints[index].id);
    bool more = true;
    for (int check = 0; more && check < MAX_CHECKS; check++) {
        Process process;
        char number[16];
        snprintf(number, sizeof number, "%d", check);
        const char *argv[] = {program, work->judge->seed, number, NULL};
        run_process(&process, argv, work->scratch, limits_of(course->time_limit));
        more = read_check(result, &process);
    }
    if (more) set_problem(result, FAILED, "The suite has more than %d checks.", MAX_CHECKS);
    free(program);
}

void judge_submission(const Judge *judge, const char *submission, const char *scratch, Result *results) {
    Work work = {.judge = judge, .scratch = scratch};
    make_folder(scratch);
    find_sources(&work, submission, 0);
    EACH_CHOSEN(i, judge->course) {
        Result *result = memset(&results[i], 0, sizeof *result);
        if (!judge->stand_ins && judge->course->checkpoints[i].needs & ~work.passed) result->outcome = BLOCKED;
        else if (compile(&work, i, result) && link_suite(&work, i, result)) run_checks(&work, i, result);
        if (result->outcome == PASSED) work.passed |= only(i);
        free(work.sources[i].path);
        free(work.sources[i].twin);
    }
}
