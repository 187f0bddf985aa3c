/* The course tool. kit.mk builds it and runs it, so it takes its options from the environment, where make puts them.
 *
 *     course check FOLDER     a student's progress and first failure
 *     course draw FOLDER      the same, with a picture of the failure
 *     course sources FOLDER   the files from which to build the game of STEP
 *     course files FOLDER     the files to hand in
 *     course grade            reports on SUBMISSION or SUBMISSIONS; also takes ROSTER, COLUMN, OUT and JOBS
 *     course record FOLDER    writes the solutions' paths there, for `draw`
 *     course list             the id and track of each checkpoint
 *     course stand-ins        the id of each checkpoint whose solution a handout needs
 *     course manifest         the manifest of just the chosen checkpoints
 *
 * TRACKS, STEPS and STEP choose the checkpoints, SEED the numbers, and MANIFEST another manifest than the kit's.
 * COURSE_KIT and COURSE_BUILT are the folders that build.h describes. */
#include "draw.h"
#include "grade.h"
#include "recognise.h"
#include "report.h"
#include "support.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { STUDENTS_SEED = 1, MAX_SEED = 999999999, MAX_JOBS = 256 };

static Course course;
static Result results[MAX_CHECKPOINTS];

static const char *option(const char *name, const char *otherwise) {
    const char *value = getenv(name);
    return value && *value ? value : otherwise;
}

static long number_option(const char *name, long least, long most, long otherwise) {
    char *end;
    const char *text = option(name, NULL);
    if (!text) return otherwise;
    long number = strtol(text, &end, 10);
    if (*end || number < least || number > most)
        die("%s is \"%s\"; give a whole number from %ld to %ld", name, text, least, most);
    return number;
}

static const char *kit(void) { return option("COURSE_KIT", "."); }

static void require_file(const char *manifest, const char *id, char *path) {
    if (kind_of(path, true) != FILE_REGULAR) die("%s: [%s] needs the file %s, which is not there", manifest, id, path);
    free(path);
}

static void load_course(void) {
    size_t size = 0;
    char *own = text_of("%s/course.ini", kit());
    const char *path = option("MANIFEST", own);
    char *text = read_file(path, MAX_MANIFEST_SIZE, &size);
    if (!text) die("cannot read %s: %s", path, strerror(errno));
    if (!parse_manifest(&course, text, size)) die("%s: %s", path, course.error);
    if (!choose_tracks(&course, option("TRACKS", ""))) die("TRACKS: %s", course.error);
    CheckpointSet tracks = option("TRACKS", NULL) ? course.assigned : 0;
    if (option("STEPS", NULL) && !choose_steps(&course, option("STEPS", ""), tracks)) die("STEPS: %s", course.error);
    if (option("STEP", NULL) && !choose_step(&course, option("STEP", ""))) die("STEP: %s", course.error);
    EACH_IN(i, course.chosen) {
        const Checkpoint *checkpoint = &course.checkpoints[i];
        require_file(path, checkpoint->id, text_of("%s/suites/%s.c", kit(), checkpoint->id));
        require_file(path, checkpoint->id, text_of("%s/given/%s.h", kit(), checkpoint->track));
    }
    free(own);
}

static Judge judge_with_seed(long otherwise) {
    const char *seed = text_of("%ld", number_option("SEED", 0, MAX_SEED, otherwise));
    return (Judge){.course = &course, .kit = kit(), .built = option("COURSE_BUILT", "."), .seed = seed};
}

/* ---- for the student ---- */

/* Judges into `results`, and returns the scratch folder. */
static const char *judge_own_work(Judge *judge, const char *folder, const char *scratch_name) {
    if (kind_of(folder, true) != FILE_FOLDER) die("%s is not a folder", folder);
    const char *scratch = text_of("%s/%s", judge->built, scratch_name);
    prepare_stand_ins(judge, text_of("%s-stand-ins", scratch));
    judge_folder(judge, folder, scratch, results);
    return scratch;
}

static int check_command(const char *folder, bool draws) {
    Judge judge = judge_with_seed(STUDENTS_SEED);
    const char *scratch = judge_own_work(&judge, folder, option("COURSE_SCRATCH", "check"));
    int failure = failure_to_show(&course, results);
    write_progress(stdout, &course, results);
    if (draws && failure >= 0)
        draw_failure(stdout, &judge, scratch, option("COURSE_PATHS", "."), failure, &results[failure]);
    return is_finished(&course, results) ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* The game is played on the student's files, right or wrong, but for optional ones that fail and have a stand-in. */
static int sources_command(const char *folder) {
    Judge judge = judge_with_seed(STUDENTS_SEED);
    if (needed_but_optional(&course)) judge_own_work(&judge, folder, "play");
    EACH_IN(i, course.chosen) {
        bool is_replaced = (judge.replaceable & only(i)) && results[i].outcome != PASSED;
        printf("%s%s/%s.c\n", is_replaced ? judge.kit : folder, is_replaced ? "/solutions" : "",
               course.checkpoints[i].id);
    }
    return EXIT_SUCCESS;
}

/* Other versions of a checkpoint, and archives, stay behind, so that what is graded is what `check` has checked. */
static int files_command(const char *folder) {
    Choice choices[MAX_CHECKPOINTS] = {0};
    Items parts = {0};
    char *scratch = text_of("%s/files", option("COURSE_BUILT", "."));
    remove_tree(scratch);
    make_folder(scratch);
    add_item(&parts, folder, "", "");
    Items files = collect(kit(), parts, scratch).files;
    recognise(&course, kit(), files, true, choices);
    EACH_IN(i, course.chosen) {
        if (choices[i].cause) die("%s Put that right before you hand in.", choices[i].cause);
    }
    for (const Item *file = files.items; file < files.items + files.count; file++) {
        int index = checkpoint_named_by(&course, file->name);
        bool is_another_version = index >= 0 && choices[index].file != file;
        if (!is_another_version && !starts_with(file->path, scratch)) puts(file->path);
    }
    free(scratch);
    return EXIT_SUCCESS;
}

/* ---- for the instructor ---- */

static long fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return STUDENTS_SEED + 1 + (now.tv_nsec ^ now.tv_sec) % (MAX_SEED - 2); /* never the one that the students see */
}

static int grade_command(void) {
    const char *one = option("SUBMISSION", NULL);
    const char *many = option("SUBMISSIONS", NULL);
    if (!one == !many) die("give either SUBMISSION=one student's folder or zip, or SUBMISSIONS=the class's");
    if (option("COLUMN", NULL) && !option("ROSTER", NULL)) die("COLUMN names a column of ROSTER=, which is not given");
    int jobs = (int)number_option("JOBS", 1, MAX_JOBS, sysconf(_SC_NPROCESSORS_ONLN));
    Grading grading = {.path = many ? many : one,
                       .is_class = many != NULL,
                       .roster = option("ROSTER", NULL),
                       .column = option("COLUMN", NULL),
                       .out = option("OUT", "grades"),
                       .jobs = jobs > 0 ? jobs : 1};
    return grade(judge_with_seed(fresh_seed()), &grading) ? EXIT_SUCCESS : EXIT_TROUBLE;
}

int main(int argc, char **argv) {
    const char *command = argc > 1 ? argv[1] : "";
    load_course();
    if (argc == 3 && is_same(command, "check")) return check_command(argv[2], false);
    if (argc == 3 && is_same(command, "draw")) return check_command(argv[2], true);
    if (argc == 3 && is_same(command, "sources")) return sources_command(argv[2]);
    if (argc == 3 && is_same(command, "files")) return files_command(argv[2]);
    if (argc == 2 && is_same(command, "grade")) return grade_command();
    if (argc == 3 && is_same(command, "record")) {
        record_paths(judge_with_seed(STUDENTS_SEED), argv[2]);
    } else if (argc == 2 && is_same(command, "manifest")) {
        write_manifest(stdout, &course);
    } else if (argc == 2 && is_same(command, "list")) {
        EACH_IN(i, course.chosen) printf("%s %s\n", course.checkpoints[i].id, course.checkpoints[i].track);
    } else if (argc == 2 && is_same(command, "stand-ins")) {
        EACH_IN(i, needed_but_optional(&course)) puts(course.checkpoints[i].id);
    } else {
        die("usage: course check|draw|sources|files|record FOLDER, or course grade|list|stand-ins|manifest");
    }
    finish_file(stdout);
    return EXIT_SUCCESS;
}
