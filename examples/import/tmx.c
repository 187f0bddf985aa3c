#define _XOPEN_SOURCE 700
#include "tmx.h"

#include "tiled.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

typedef struct export_job {
    const char *path;
    char **json, **log; /* temporary files, once they are made */
} export_job;

static char *temporary_file(level_data *level) {
    const char *folder = getenv("TMPDIR");
    char *path = level_format(level, "%s/plat-XXXXXX", folder && *folder ? folder : "/tmp");
    int file = mkstemp(path);
    if (file < 0) level_fail(level, "cannot make a temporary file: %s", strerror(errno));
    close(file);

    return path;
}

/* Returns whether the command succeeded. What it says goes to the file `log`. */
static bool run_tiled(level_data *level, char *const command[], const char *log) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, log, O_WRONLY, 0);
    pid_t child;
    int problem = posix_spawnp(&child, command[0], &actions, NULL, command, environ), status;
    posix_spawn_file_actions_destroy(&actions);
    if (problem)
        level_fail(level,
                   "it needs Tiled's exporter, and `%s` cannot be run: %s. Install Tiled, set TILED to its "
                   "path, or export the map as JSON",
                   command[0], strerror(problem));
    return waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

static void export_map(level_data *level, const void *argument) {
    const export_job *job = argument;
    const char *path = job->path;
    level_read_file(level, path); /* refuses a missing or oversized file in the usual words */
    char *json = *job->json = temporary_file(level), *log = *job->log = temporary_file(level);
    char *program = getenv("TILED");
    char *map = level_format(level, "%s%s", path[0] == '-' ? "./" : "", path);
    char *const command[] = {program ? program : "tiled",
                             "--export-map",
                             "json",
                             "--embed-tilesets",
                             "--detach-templates",
                             "--resolve-types-and-properties",
                             map,
                             json,
                             NULL};
#ifdef __linux__
    setenv("QT_QPA_PLATFORM", "offscreen", true); /* it needs no display */
#endif
    if (!run_tiled(level, command, log)) {
        const char *said = level_read_file(level, log);
        level->place = map;
        level_fail(level, "Tiled could not export it:\n%s", said);
    }
    if (!tiled_load(level, json, path)) level_fail_again(level);
}

bool tmx_load(level_data *level, const char *path) {
    char *json = NULL, *log = NULL;
    bool loaded = level_try(level, export_map, &(export_job){path, &json, &log});
    if (json) remove(json);
    if (log) remove(log);
    return loaded;
}
