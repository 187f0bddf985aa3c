#include "draw.h"
#include "judge.h"
#include "plot.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PATHS_BYTES = 16 << 20 };

static char *absolute_path(const char *folder, const char *id) {
    char *full = realpath(folder, NULL);
    if (!full) die("cannot read %s: %s", folder, strerror(errno));
    char *path = text_of("%s/%s.paths", full, id);
    free(full);
    return path;
}

void record_paths(Judge judge, const char *folder) {
    char *scratch = text_of("%s/solutions", folder);
    make_folder(folder);
    prove_solutions(&judge, scratch);
    EACH_IN(i, judge.course->chosen) {
        Result result = {0};
        char *paths = absolute_path(folder, judge.course->checkpoints[i].id);
        remove(paths);
        for (int check = 0; run_check(&judge, scratch, i, check, paths, &result); check++) continue;
        free(paths);
    }
    remove_tree(scratch);
    free(scratch);
}

static char *read_paths(const char *path) {
    size_t size;
    char *text = read_file(path, MAX_PATHS_BYTES, &size);
    return text ? text : text_of("%s", "");
}

static const char *last_scene_of(const char *text) {
    const char *last = NULL;
    for (const char *at = text; (at = strstr(at, "scene ")); at++) last = at;
    return last;
}

void draw_failure(FILE *file, const Judge *judge, const char *scratch, const char *recorded, int index,
                  const Result *failure) {
    const char *id = judge->course->checkpoints[index].id;
    char *own_path = absolute_path(scratch, id);
    char *recorded_path = text_of("%s/%s.paths", recorded, id);
    bool has_wrong_value = failure->outcome == FAILED || failure->outcome == NOT_A_NUMBER;
    if (has_wrong_value) run_check(judge, scratch, index, failure->last_check, own_path, &(Result){0});
    char *own = read_paths(own_path);
    char *expected = read_paths(recorded_path);
    const char *scene = last_scene_of(own);
    if (!scene || !strstr(scene, "\nfailed\n")) {
        fputs("\nThere is nothing to draw: nothing had moved when this check stopped.\n", file);
    } else {
        char *heading = text_between(scene, strchr(scene, '\n') + 1);
        const char *twin = strstr(expected, heading);
        fputc('\n', file);
        plot_scenes(file, scene, twin);
        if (!twin) fputs("The expected path is known only for the usual numbers. Leave out SEED= to see it.\n", file);
        free(heading);
    }
    free(own);
    free(expected);
    free(own_path);
    free(recorded_path);
}
