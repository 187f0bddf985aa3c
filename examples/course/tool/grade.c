#include "grade.h"
#include "escape.h"
#include "report.h"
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

/* ---- who is graded ---- */

static void enrol(Roster *roster, const char *folder, const char *name) {
    Result *results = allocate((size_t)roster->course->count, sizeof *results);
    roster->students[roster->count++] = (Student){text_of("%s", name), text_of("%s", folder), results};
}

static void enrol_one(Roster *roster, const char *folder) {
    char *full = realpath(folder, NULL);
    if (!full) die("cannot read %s: %s", folder, strerror(errno));
    roster->students = allocate(1, sizeof *roster->students);
    enrol(roster, folder, strrchr(full, '/') + 1);
    free(full);
}

static void enrol_all(Roster *roster, const char *folder) {
    Names names = list_folder(folder);
    if (names.count < 0) die("cannot read %s: %s", folder, strerror(errno));
    roster->students = allocate((size_t)names.count, sizeof *roster->students);
    for (int i = 0; i < names.count; i++) {
        char *path = text_of("%s/%s", folder, names.items[i]);
        if (kind_of(path, true) == FILE_FOLDER) {
            enrol(roster, path, names.items[i]);
        } else {
            fputs("Left out, because it is no folder (unpack it if it is an archive): ", stderr);
            write_line(stderr, names.items[i]);
            fputc('\n', stderr);
        }
        free(path);
    }
    free_names(names);
    if (roster->count == 0) die("%s holds no folders; for one student's files, use SUBMISSION=", folder);
}

static void refuse_a_handout(const char *folder) {
    char *manifest = text_of("%s/kit/course.ini", folder);
    if (kind_of(manifest, true) == FILE_REGULAR) die("%s is one student's folder; use SUBMISSION=", folder);
    free(manifest);
}

/* ---- grading ---- */

/* A broken compiler or manifest must stop the run, not give everyone 0. This also builds the stand-ins. */
static void prove_solutions(const Judge *judge, const char *folder) {
    const Course *course = judge->course;
    char *solutions = text_of("%s/solutions", judge->kit);
    Result *results = allocate((size_t)course->count, sizeof *results);
    judge_submission(judge, solutions, folder, results);
    int failure = first_failure(course, results);
    if (failure >= 0)
        die("nothing was graded, because the course's own solution of %s fails with seed %s:\n%s",
            course->checkpoints[failure].id, judge->seed, explain(course, failure, &results[failure]));
    free(results), free(solutions);
}

/* Each submission has a process of its own, which leaves its results in a file named after that process. */
static pid_t start_worker(const Judge *judge, const Student *student) {
    fflush(NULL);
    pid_t worker = fork();
    if (worker < 0) die("cannot start a process: %s", strerror(errno));
    if (worker > 0) return worker;
    char *folder = make_private_folder(scratch, "build"), *name = text_of("%ld", (long)getpid());
    judge_submission(judge, student->folder, folder, student->results);
    remove_tree(folder);
    FILE *file = create_file(scratch, name);
    fwrite(student->results, sizeof(Result), (size_t)judge->course->count, file);
    finish_file(file);
    _exit(EXIT_SUCCESS);
}

static bool collect(const Course *course, Student *student, pid_t worker) {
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

static bool grade_all(const Judge *judge, Roster *roster, int jobs) {
    pid_t *workers = allocate((size_t)roster->count, sizeof *workers);
    bool all_graded = true;
    for (int started = 0, done = 0; done < roster->count; done++) {
        for (; started < roster->count && started - done < jobs; started++)
            workers[started] = start_worker(judge, &roster->students[started]);
        pid_t worker = wait(NULL);
        int index = started - 1;
        while (index > 0 && workers[index] != worker) index--;
        Student *student = &roster->students[index];
        bool graded = collect(roster->course, student, worker);
        fprintf(stderr, "[%d/%d] ", done + 1, roster->count);
        write_line(stderr, student->name);
        if (graded)
            fprintf(stderr, ": %g of %g\n", score_of(roster->course, student->results), total_points(roster->course));
        else fputs(": NOT GRADED\n", stderr);
        all_graded &= graded;
    }
    free(workers);
    return all_graded;
}

static void warn_of_unassigned_tracks(const Roster *roster) {
    const Course *course = roster->course;
    EACH_CHOSEN(i, course) {
        const char *track = course->checkpoints[i].track;
        bool handed_in = i > 0 && is_same(track, course->checkpoints[i - 1].track); /* then it was looked at already */
        EACH_CHOSEN(j, course) {
            for (int s = 0; s < roster->count && is_same(track, course->checkpoints[j].track); s++)
                handed_in |= roster->students[s].results[j].outcome != MISSING;
        }
        if (!handed_in)
            fprintf(stderr, "No file of the track %s was handed in. TRACKS= says which tracks count.\n", track);
    }
}

static void warn_of_a_class_taken_for_one(const Roster *roster) {
    if (count_of(roster->course, roster->students[0].results, DUPLICATE) > 0)
        fputs("Some files are there twice. If this is a folder of several students' folders, use SUBMISSIONS=\n",
              stderr);
}

/* ---- reports ---- */

static void write_for_class(const char *name, void (*write)(FILE *, const Roster *), const Roster *roster) {
    FILE *file = create_file(draft, name);
    write(file, roster);
    finish_file(file);
}

static void write_for_student(const char *folder, const Roster *roster, const Student *student) {
    FILE *report = create_file(folder, "report.txt"), *json = create_file(folder, "results.json");
    write_student_report(report, roster, student);
    write_gradescope(json, roster, student);
    finish_file(report);
    finish_file(json);
}

static void write_student_folders(const Roster *roster) {
    char *parent = text_of("%s/students", draft);
    make_folder(parent);
    for (int s = 0; s < roster->count; s++) {
        char *folder = text_of("%s/%s", parent, roster->students[s].name);
        make_folder(folder);
        write_for_student(folder, roster, &roster->students[s]);
        free(folder);
    }
    free(parent);
}

static void write_reports(const Roster *roster, bool is_class) {
    write_for_class("grades.csv", write_gradebook, roster);
    write_for_class("junit.xml", write_junit, roster);
    if (is_class) {
        write_for_class("report.txt", write_class_report, roster);
        write_student_folders(roster);
    } else {
        write_for_student(draft, roster, &roster->students[0]);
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
    static Roster roster;
    roster = (Roster){judge.course, judge.seed, NULL, 0};
    if (kind_of(grading->folder, true) != FILE_FOLDER) die("%s is not a folder", grading->folder);
    if (grading->is_class) refuse_a_handout(grading->folder);
    (grading->is_class ? enrol_all : enrol_one)(&roster, grading->folder);

    owner = getpid();
    atexit(clean_up);
    make_folder(grading->out);
    if (access(grading->out, W_OK) != 0) die("cannot write in %s: %s", grading->out, strerror(errno));
    scratch = make_private_folder(judge.built, "grading");
    char *stand_ins = text_of("%s/solutions", scratch);
    fprintf(stderr, "Grading %d submission(s) with seed %s.\n", roster.count, judge.seed);
    prove_solutions(&judge, stand_ins);
    judge.stand_ins = stand_ins;
    bool all_graded = grade_all(&judge, &roster, grading->jobs);
    warn_of_unassigned_tracks(&roster);
    if (!grading->is_class) warn_of_a_class_taken_for_one(&roster);

    draft = make_private_folder(grading->out, ".unfinished");
    write_reports(&roster, grading->is_class);
    publish(grading->out);
    free(stand_ins);
    return all_graded;
}
