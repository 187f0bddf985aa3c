/* The course tool. kit.mk builds it and runs it, so it takes its options from the environment, where make puts them:
 *
 *     course check FOLDER   a student's progress and first failure     TRACKS, STEP, SEED
 *     course grade          reports on one submission or on many       SUBMISSION or SUBMISSIONS, OUT, TRACKS, SEED,
 * JOBS course list           the id and track of each checkpoint        TRACKS, STEP course manifest       the manifest
 * of just those tracks          TRACKS
 *
 * MANIFEST names another manifest than the kit's. COURSE_KIT and COURSE_BUILT are the folders that judge.h describes.
 */
#include "grade.h"
#include "report.h"
#include "support.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { MAX_SEED = 999999999, MAX_JOBS = 256 };

static Course course;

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
    static char text[MAX_MANIFEST_SIZE + 2];
    char *own = text_of("%s/course.ini", kit());
    const char *path = option("MANIFEST", own);
    FILE *file = fopen(path, "rb");
    size_t size = file ? fread(text, 1, MAX_MANIFEST_SIZE + 1, file) : 0;
    if (!file || ferror(file)) die("cannot read %s: %s", path, strerror(errno));
    fclose(file);
    if (!parse_manifest(&course, text, size)) die("%s: %s", path, course.error);
    if (!choose_tracks(&course, option("TRACKS", ""))) die("TRACKS: %s", course.error);
    if (option("STEP", NULL) && !choose_step(&course, option("STEP", ""))) die("STEP: %s", course.error);
    EACH_CHOSEN(i, &course) {
        const Checkpoint *checkpoint = &course.checkpoints[i];
        require_file(path, checkpoint->id, text_of("%s/suites/%s.c", kit(), checkpoint->id));
        require_file(path, checkpoint->id, text_of("%s/given/%s.h", kit(), checkpoint->track));
    }
    free(own);
}

static Judge judge_with_seed(long otherwise) {
    static char seed[24];
    snprintf(seed, sizeof seed, "%ld", number_option("SEED", 0, MAX_SEED, otherwise));
    return (Judge){&course, kit(), option("COURSE_BUILT", "."), seed, NULL};
}

static int check_command(const char *folder) {
    static Result results[MAX_CHECKPOINTS];
    Judge judge = judge_with_seed(1);
    if (kind_of(folder, true) != FILE_FOLDER) die("%s is not a folder", folder);
    char *scratch = text_of("%s/check", judge.built);
    judge_submission(&judge, folder, scratch, results);
    write_progress(stdout, &course, results);
    free(scratch);
    return first_failure(&course, results) < 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

static long fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return 2 + (now.tv_nsec ^ now.tv_sec) % (MAX_SEED - 2); /* never 1, which the students see */
}

static int grade_command(void) {
    const char *one = option("SUBMISSION", NULL), *many = option("SUBMISSIONS", NULL);
    if (!one == !many) die("give either SUBMISSION=one student's folder or SUBMISSIONS=a folder of those");
    int jobs = (int)number_option("JOBS", 1, MAX_JOBS, sysconf(_SC_NPROCESSORS_ONLN));
    Grading grading = {many ? many : one, many != NULL, option("OUT", "grades"), jobs > 0 ? jobs : 1};
    return grade(judge_with_seed(fresh_seed()), &grading) ? EXIT_SUCCESS : EXIT_TROUBLE;
}

int main(int argc, char **argv) {
    const char *command = argc > 1 ? argv[1] : "";
    load_course();
    if (argc == 3 && is_same(command, "check")) return check_command(argv[2]);
    if (argc == 2 && is_same(command, "grade")) return grade_command();
    if (argc == 2 && is_same(command, "manifest")) {
        write_manifest(stdout, &course);
    } else if (argc == 2 && is_same(command, "list")) {
        EACH_CHOSEN(i, &course) printf("%s %s\n", course.checkpoints[i].id, course.checkpoints[i].track);
    } else {
        die("usage: course check FOLDER | grade | list | manifest");
    }
    finish_file(stdout);
    return EXIT_SUCCESS;
}
