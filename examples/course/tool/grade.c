#include "grade.h"
#include "download.h"
#include "escape.h"
#include "report.h"
#include "roster.h"
#include "support.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static char *scratch, *draft; /* folders that only this run uses */
static pid_t owner;           /* of those; its workers leave them alone */

static void clean_up(void) {
    if (getpid() != owner) return;
    if (scratch) remove_tree(scratch);
    if (draft) remove_tree(draft);
}

static char *make_private_folder(const char *parent, const char *prefix) {
    char *path = text_of("%s/%s-XXXXXX", parent, prefix);
    if (!mkdtemp(path)) die("cannot make a folder in %s: %s", parent, strerror(errno));
    return path;
}

/* ---- grading ---- */

/* Each submission has a process of its own, which leaves its results in a file named after that process. */
static pid_t start_worker(const Judge *judge, const Student *student) {
    fflush(NULL);
    pid_t worker = fork();
    if (worker < 0) die("cannot start a process: %s", strerror(errno));
    if (worker > 0) return worker;
    char *folder = make_private_folder(scratch, "build"), *name = text_of("%ld", (long)getpid());
    judge_submission(judge, student->parts, folder, student->results);
    remove_tree(folder);
    FILE *file = create_file(scratch, name);
    fwrite(student->results, sizeof(Result), (size_t)judge->course->count, file);
    finish_file(file);
    _exit(EXIT_SUCCESS);
}

static bool read_results(const Course *course, Student *student, pid_t worker) {
    size_t count = (size_t)course->count;
    char *path = text_of("%s/%ld", scratch, (long)worker);
    FILE *file = fopen(path, "rb");
    bool whole = file && fread(student->results, sizeof(Result), count, file) == count;
    if (!whole) memset(student->results, 0, count * sizeof(Result));
    if (file) fclose(file);
    remove(path);
    free(path);
    return whole;
}

static bool grade_all(const Judge *judge, Class *class, int jobs) {
    pid_t *workers = allocate((size_t) class->count, sizeof *workers);
    bool all_graded = true;
    for (int started = 0, done = 0; done < class->count; done++) {
        for (; started < class->count && started - done < jobs; started++)
            workers[started] = start_worker(judge, &class->students[started]);
        pid_t worker = wait(NULL);
        int index = started - 1;
        while (index > 0 && workers[index] != worker) index--;
        Student *student = &class->students[index];
        bool graded = read_results(class->course, student, worker);
        fprintf(stderr, "[%d/%d] ", done + 1, class->count);
        write_line(stderr, student->name);
        if (!graded) fputs(": NOT GRADED\n", stderr);
        else if (needs_attention(class->course, student->results)) fputs(": needs attention\n", stderr);
        else fprintf(stderr, ": %g of %g\n", score_of(class->course, student->results), total_points(class->course));
        all_graded &= graded;
    }
    free(workers);
    return all_graded;
}

static bool was_handed_in(const Class *class, const char *track) {
    EACH_IN(i, class->course->assigned) {
        if (!is_same(track, class->course->checkpoints[i].track)) continue;
        for (int s = 0; s < class->count; s++)
            if (class->students[s].results[i].outcome != MISSING) return true;
    }
    return false;
}

static void warn_of_unassigned_tracks(Class *class) {
    const char *last = "";
    EACH_IN(i, class->course->assigned) {
        const char *track = class->course->checkpoints[i].track;
        if (!is_same(track, last) && !was_handed_in(class, track))
            add_name(&class->remarks,
                     text_of("No file of the track %s was handed in. TRACKS= or STEPS= says what counts.", track));
        last = track;
    }
}

static bool holds_only_starters(const Course *course, const Result *results) {
    EACH_IN(i, course->assigned) {
        if (!results[i].is_untouched && results[i].outcome != MISSING) return false;
    }
    return !needs_attention(course, results);
}

static void warn_of_untouched_work(Class *class) {
    for (const Student *student = class->students; student < class->students + class->count; student++)
        if (holds_only_starters(class->course, student->results))
            add_name(
                &class->remarks,
                text_of("%s has 0 for the untouched starters, and may have sent the wrong folder.", student->name));
}

/* No check has seen such a file, so its physics may be right. */
static void warn_of_build_errors(Class *class, const Student *student) {
    if (needs_attention(class->course, student->results)) return;
    EACH_IN(i, class->course->assigned & ~without_points(class->course)) {
        const Result *result = &student->results[i];
        if (!is_build_error(result->outcome)) continue;
        add_name(&class->remarks, text_of("%s has 0 for %s, which does not build (%s).", student->name,
                                          class->course->checkpoints[i].id, outcome_name(result->outcome)));
    }
}

static void warn_of_a_class_taken_for_one(const Class *class) {
    if (count_of(class->course, class->students[0].results, DUPLICATE) > 0)
        fputs("Some files are there twice. If this holds several students' work, use SUBMISSIONS=\n", stderr);
}

/* ---- reports ---- */

static void write_for_class(const char *name, void (*write)(FILE *, const Class *), const Class *class) {
    FILE *file = create_file(draft, name);
    write(file, class);
    finish_file(file);
}

static void write_for_student(const char *folder, const Class *class, const Student *student) {
    FILE *report = create_file(folder, "report.txt"), *json = create_file(folder, "results.json");
    write_student_report(report, class, student);
    write_gradescope(json, class, student);
    finish_file(report);
    finish_file(json);
}

static void write_student_folders(const Class *class) {
    char *parent = text_of("%s/students", draft);
    make_folder(parent);
    for (int s = 0; s < class->count; s++) {
        char *folder = text_of("%s/%s", parent, class->students[s].name);
        make_folder(folder);
        write_for_student(folder, class, &class->students[s]);
        free(folder);
    }
    free(parent);
}

static void write_roster(Roster *roster, Class *class) {
    FILE *file = create_file(draft, "roster.csv");
    fill_roster(roster, class);
    write_table(file, &roster->table);
    finish_file(file);
}

static void write_reports(const Class *class, bool is_class) {
    write_for_class("attention.txt", write_attention, class);
    write_for_class("grades.csv", write_gradebook, class);
    write_for_class("junit.xml", write_junit, class);
    if (is_class) {
        write_for_class("report.txt", write_class_report, class);
        write_student_folders(class);
    } else {
        write_for_student(draft, class, &class->students[0]);
    }
}

/* One rename makes the whole run appear, and a rename never replaces a folder that holds anything. */
static void publish(const char *out) {
    for (int number = 1;; number++) {
        char *path = text_of("%s/run-%d", out, number);
        bool renamed = rename(draft, path) == 0;
        if (!renamed && errno != EEXIST && errno != ENOTEMPTY && errno != ENOTDIR)
            die("cannot write %s: %s", path, strerror(errno));
        if (renamed) printf("The reports are in %s\n", path);
        free(path);
        if (renamed) return;
    }
}

bool grade(Judge judge, const Grading *grading) {
    Class class = {.course = judge.course, .seed = judge.seed};
    Roster roster = {0};
    if (grading->roster) roster = read_roster(grading->roster, grading->column);
    owner = getpid();
    atexit(clean_up);
    scratch = make_private_folder(judge.built, "grading");
    if (grading->is_class) enrol_class(&class, judge.kit, grading->path, scratch);
    else enrol_one(&class, grading->path);
    make_folder(grading->out);
    if (access(grading->out, W_OK) != 0) die("cannot write in %s: %s", grading->out, strerror(errno));

    /* A broken compiler or manifest must stop the run, not give everyone 0. */
    fprintf(stderr, "Grading %d submission(s) with seed %s.\n", class.count, judge.seed);
    prove_solutions(&judge, text_of("%s/solutions", scratch));
    judge.is_grading = true;
    bool all_graded = grade_all(&judge, &class, grading->jobs);
    warn_of_unassigned_tracks(&class);
    warn_of_untouched_work(&class);
    for (int s = 0; s < class.count; s++) warn_of_build_errors(&class, &class.students[s]);
    if (!grading->is_class) warn_of_a_class_taken_for_one(&class);

    draft = make_private_folder(grading->out, ".unfinished");
    if (grading->roster) write_roster(&roster, &class);
    write_reports(&class, grading->is_class);
    putchar('\n');
    write_attention(stdout, &class);
    putchar('\n');
    publish(grading->out);
    return all_graded;
}
