#include "judge.h"
#include "recognise.h"
#include "source.h"

#include <stdlib.h>
#include <string.h>

typedef struct Work {
    Build build;
    Items files;
    Result *results;
    CheckpointSet passed;
} Work;

static CheckpointSet needs_of(const Work *work, int index) {
    return work->build.judge->course->checkpoints[index].needs;
}

/* ---- whose fault ---- */

/* Helpers of one name in two files, such as those of two leftover mains, say nothing about the physics. So the file is
 * graded apart from the student's others. */
static Result checked_alone(const Work *work, int index, const Result *compiled) {
    Result result = *compiled;
    snprintf(result.notes, sizeof result.notes, "Two of your files define the same name. Mark your helpers static.\n");
    link_and_check(&work->build, index, needs_of(work, index), &result);
    if (has_name_clash(&result))
        set_problem(&result, DUPLICATE, "%s also defines a function of an earlier checkpoint.", result.file);
    return result;
}

/* `compiled` is the result as the compiler left it. The second try is for a student who calls a helper of their own
 * in an earlier file that failed. */
static Result checked(const Work *work, int index, const Result *compiled) {
    CheckpointSet replaceable = needs_of(work, index) & work->build.judge->replaceable;
    CheckpointSet failed = replaceable & ~work->passed;
    CheckpointSet absent = replaceable & ~work->build.compiled;
    Result result = *compiled;
    link_and_check(&work->build, index, failed, &result);
    if (result.outcome == LINK_ERROR && absent != failed) {
        result = *compiled;
        link_and_check(&work->build, index, absent, &result);
    }
    if (work->build.judge->is_grading && has_name_clash(&result)) return checked_alone(work, index, compiled);
    return result;
}

/* Does our own solution of a checkpoint fail on top of these files of the student? */
static bool break_the_solution(const Work *work, int index, CheckpointSet own, Result *evidence) {
    memset(evidence, 0, sizeof *evidence);
    link_and_check(&work->build, index, (only(index) | needs_of(work, index)) & ~own, evidence);
    return evidence->outcome != PASSED && evidence->outcome != LINK_ERROR;
}

static void charge(Work *work, int culprit, int index, Result *evidence) {
    Result *result = &work->results[culprit];
    memcpy(evidence->file, result->file, sizeof evidence->file);
    memcpy(evidence->warnings, result->warnings, sizeof evidence->warnings);
    *result = *evidence;
    result->stand_ins = 0;
    result->mistake[0] = '\0';
    result->is_charged = true;
    set_problem(result, result->outcome, "This file passes its own checks, but with it even the course's %s fails. %s",
                work->build.judge->course->checkpoints[index].id, evidence->problem);
    work->passed &= ~only(culprit);
}

/* A fault can slip through its own suite and show in a later one. The student's earlier files are put in one by one. */
static bool charge_an_earlier_file(Work *work, int index) {
    Result evidence;
    CheckpointSet suspects = needs_of(work, index) & work->passed;
    CheckpointSet own = 0;
    if (!suspects || !break_the_solution(work, index, suspects, &evidence)) return false;
    EACH_IN(i, suspects) {
        own |= only(i);
        if (!break_the_solution(work, index, own, &evidence)) continue;
        charge(work, i, index, &evidence);
        return true;
    }
    return false;
}

/* ---- one checkpoint ---- */

/* Work that was written without the handout may lack an #include, or have its own copy of the track's types.
 * Only a pass counts, since a failure could come from types that differ from ours. */
static void give_a_second_try(Work *work, int index, const Choice *choice) {
    Result second = {.notes = "This does not compile with make. It lacks a standard #include, or has its own copy of "
                              "what the track's header declares.\n"};
    memcpy(second.file, work->results[index].file, sizeof second.file);
    if (!compile(&work->build, index, choice->file, choice->text, STANDARD_HEADERS, &second)) return;
    second = checked(work, index, &second);
    if (second.outcome == PASSED) work->results[index] = second;
    else work->build.compiled &= ~only(index);
}

static void check_file(Work *work, int index, const Choice *choice) {
    Result *result = &work->results[index];
    snprintf(result->file, sizeof result->file, "%s", choice->file->shown);
    result->is_untouched = choice->is_untouched;
    if (!compile(&work->build, index, choice->file, choice->text, TRACK_HEADER, result)) {
        if (work->build.judge->is_grading) give_a_second_try(work, index, choice);
        return;
    }
    const Result compiled = *result;
    do {
        *result = checked(work, index, &compiled);
    } while (result->outcome != PASSED && work->build.judge->is_grading && charge_an_earlier_file(work, index));
}

/* A file may fail to build for what happened to it on its way here. */
static void doubt_a_build_error(const char *kit, const char *id, const char *text, Result *result) {
    Damage damage = damage_in(text);
    if (is_something_else(kit, id, text))
        set_problem(result, UNREADABLE, "%s defines none of the functions of %s.", result->file, id);
    else if (damage.what && result->outcome == COMPILE_ERROR)
        set_problem(result, UNREADABLE, "Line %d of %s holds %s.", damage.line, result->file, damage.what);
}

static void doubt_a_helper_elsewhere(const Work *work, const Choice *choice, Result *result) {
    char *function = undefined_name_in(result);
    const Item *home = function ? file_that_defines(work->files, function, choice->file) : NULL;
    if (home)
        set_problem(result, UNREADABLE, "%s calls %s, which is in %s and is not built with it.", result->file, function,
                    home->shown);
    free(function);
}

/* Before a file gets a zero: may the work be right all the same? */
static void doubt_a_zero(const Work *work, int index, const Choice *choice) {
    const Judge *judge = work->build.judge;
    Result *result = &work->results[index];
    const char *id = judge->course->checkpoints[index].id;
    if (is_build_error(result->outcome)) doubt_a_build_error(judge->kit, id, choice->text, result);
    if (is_build_error(result->outcome)) doubt_a_helper_elsewhere(work, choice, result);
    if (is_undecided(result->outcome)) return;
    const Item *other = other_version_of(judge->course, judge->kit, work->files, index, choice->text);
    if (other)
        set_problem(result, DUPLICATE, "%s does not pass, and %s holds another version.", result->file, other->shown);
}

/* An optional checkpoint never keeps a later one from being tried. */
static void judge_checkpoint(Work *work, int index, const Choice *choice) {
    const Judge *judge = work->build.judge;
    Result *result = &work->results[index];
    const char *id = judge->course->checkpoints[index].id;
    CheckpointSet lacking = needs_of(work, index) & ~work->passed & ~judge->replaceable;
    if (lacking & ~without_points(judge->course)) result->outcome = BLOCKED;
    else if (choice->cause) set_problem(result, choice->doubt, "%s", choice->cause);
    else if (choice->file) check_file(work, index, choice);
    else set_problem(result, MISSING, "There is no file %s.c.", id);
    if (result->outcome == PASSED) work->passed |= only(index);
}

/* ---- one submission ---- */

/* Where the work may be in something that could not be read, a zero would only look earned. */
static void withhold_unearned_zeros(const Course *course, const Collection *found, Result *results) {
    bool is_recognised = false;
    EACH_IN(i, course->assigned) is_recognised |= results[i].outcome != MISSING;
    EACH_IN(i, course->assigned) {
        if (results[i].outcome == PASSED) continue;
        if (found->trouble) {
            set_problem(&results[i], UNREADABLE, "%s", found->trouble);
        } else if (found->files.count == 0) {
            set_problem(&results[i], UNREADABLE, "Nothing was recognised: the submission holds no files.");
        } else if (!is_recognised) {
            set_problem(&results[i], UNREADABLE,
                        "Nothing was recognised: no file is named after an assigned checkpoint. The first of %d is %s.",
                        found->files.count, found->files.items[0].shown);
        }
    }
}

static void make_anew(const char *folder) {
    remove_tree(folder);
    make_folder(folder);
}

void judge_submission(const Judge *judge, Items parts, const char *scratch, Result *results) {
    const Course *course = judge->course;
    Choice choices[MAX_CHECKPOINTS] = {0};
    make_anew(scratch);
    memset(results, 0, (size_t)course->count * sizeof *results);
    Collection found = collect(judge->kit, parts, scratch);
    recognise(course, judge->kit, found.files, !judge->is_grading, choices);
    Work work = {begin_build(judge, scratch, found.files), found.files, results, 0};
    EACH_IN(i, course->chosen) judge_checkpoint(&work, i, &choices[i]);
    if (!judge->is_grading) return;
    EACH_IN(i, course->chosen) {
        if (choices[i].file && results[i].outcome != PASSED) doubt_a_zero(&work, i, &choices[i]);
    }
    withhold_unearned_zeros(course, &found, results);
}

void judge_folder(const Judge *judge, const char *folder, const char *scratch, Result *results) {
    Items parts = {0};
    add_item(&parts, folder, "", "");
    judge_submission(judge, parts, scratch, results);
}

/* ---- the course's solutions ---- */

void prove_solutions(Judge *judge, const char *scratch) {
    const Course *course = judge->course;
    char *solutions = text_of("%s/solutions", judge->kit);
    Result *results = allocate((size_t)course->count, sizeof *results);
    judge_folder(judge, solutions, scratch, results);
    EACH_IN(i, course->chosen) {
        if (results[i].outcome != PASSED)
            die("nothing was done, because the course's own solution of %s fails with seed %s:\n%s",
                course->checkpoints[i].id, judge->seed, explain(course, i, &results[i]));
    }
    judge->stand_ins = scratch;
    judge->replaceable = course->chosen;
    free(results);
    free(solutions);
}

void prepare_stand_ins(Judge *judge, const char *scratch) {
    const Course *course = judge->course;
    make_anew(scratch);
    Build build = begin_build(judge, scratch, (Items){0});
    EACH_IN(i, needed_but_optional(course)) {
        Result result = {0};
        const char *problem;
        Item file = {.path = text_of("%s/solutions/%s.c", judge->kit, course->checkpoints[i].id)};
        char *text = read_source(file.path, &problem);
        if (text && !compile(&build, i, &file, text, TRACK_HEADER, &result))
            die("%s does not compile:\n%s", file.path, result.output);
        free(text);
        free(file.path);
    }
    judge->stand_ins = scratch;
    judge->replaceable = build.compiled;
}
