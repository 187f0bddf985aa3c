/* Plays a run on a program with the headless back end. */
#ifndef HEADLESS_H
#define HEADLESS_H

#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/check.h"

static char printed[4096]; /* by the last program, on stdout and stderr */

/* Returns the exit status. */
static inline int play_file(const char *name, const char *path) {
    char command[1024];
    snprintf(command, sizeof command, "'%s/headless/%s' '%s' 2>&1", GAMES_BUILD, name, path);
    FILE *output = popen(command, "r");
    assert_non_null(output);
    printed[fread(printed, 1, sizeof printed - 1, output)] = '\0';
    int status = pclose(output);
    assert_true(WIFEXITED(status));
    return WEXITSTATUS(status);
}

static inline int play_bytes(const char *name, const char *bytes, size_t size) {
    char path[] = GAMES_BUILD "/run-XXXXXX";
    int file = mkstemp(path);
    assert_true(file >= 0 && write(file, bytes, size) == (ssize_t)size && close(file) == 0);
    int status = play_file(name, path);
    remove(path);
    return status;
}

static inline int play_text(const char *name, const char *text) { return play_bytes(name, text, strlen(text)); }

#define assert_printed(text)                                                                                           \
    do {                                                                                                               \
        if (!strstr(printed, text)) fail_msg("\"%s\" is not in: %s", text, printed);                                   \
    } while (0)

#endif
