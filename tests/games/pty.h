/* Runs the probe game on a pseudo-terminal, and plays the terminal's part. */
#ifndef PTY_H
#define PTY_H

#define _XOPEN_SOURCE 700
#define _DARWIN_C_SOURCE
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include "tests/support/check.h"

enum { POLL_MILLISECONDS = 5, MOST_POLLS = 4000 };

typedef struct stream {
    int file;
    char text[1 << 18];
    size_t size, seen; /* `seen` is how far expect has read */
} stream;

static struct {
    pid_t child;
    int device; /* the game's end, kept open to read its settings */
    stream screen, log;
} pty;

static const char *terminal_program = "any";

static inline void collect(void) {
    stream *streams[] = {&pty.screen, &pty.log};
    struct pollfd ready[] = {{pty.screen.file, POLLIN, 0}, {pty.log.file, POLLIN, 0}};
    poll(ready, 2, POLL_MILLISECONDS);
    for (int i = 0; i < 2; i++) {
        stream *from = streams[i];
        if (!(ready[i].revents & POLLIN)) continue;
        ssize_t count = read(from->file, from->text + from->size, sizeof from->text - 1 - from->size);
        if (count > 0) from->size += (size_t)count;
    }
}

/* Waits for this text to come after what was last expected. */
static inline void expect(stream *from, const char *text) {
    for (int polls = 0; polls < MOST_POLLS; polls++, collect()) {
        const char *found = strstr(from->text + from->seen, text);
        if (!found) continue;
        from->seen = (size_t)(found - from->text) + strlen(text);
        return;
    }
    fail_msg("waited in vain for \"%s\"; the game's input was: %s", text + (*text == '\033'), pty.log.text);
}

static inline void type(const char *bytes) {
    assert_int_equal(write(pty.screen.file, bytes, strlen(bytes)), strlen(bytes));
}

/* A session's leader gets signals from its terminal's keys, but cannot be suspended; a plain job is the reverse. */
typedef enum role { SESSION_LEADER, PLAIN_JOB } role;

static inline void become_game(role as, int log) {
    if (as == SESSION_LEADER ? setsid() < 0 || ioctl(pty.device, TIOCSCTTY, 0) != 0 : setpgid(0, 0) != 0) _exit(127);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    unsetenv("COLORTERM");
    unsetenv("STY");
    setenv("TERM_PROGRAM", terminal_program, 1);
    dup2(pty.device, STDIN_FILENO);
    dup2(pty.device, STDOUT_FILENO);
    dup2(log, STDERR_FILENO);
    close(pty.screen.file);
    execl(GAMES_BUILD "/terminal/probe", "probe", (char *)NULL);
    _exit(127);
}

static inline void launch(role as) {
    int log[2];
    memset(&pty, 0, sizeof pty);
    pty.screen.file = posix_openpt(O_RDWR | O_NOCTTY);
    assert_true(pty.screen.file >= 0 && grantpt(pty.screen.file) == 0 && unlockpt(pty.screen.file) == 0);
    pty.device = open(ptsname(pty.screen.file), O_RDWR | O_NOCTTY);
    assert_int_equal(pipe(log), 0);
    pty.log.file = log[0];
    pty.child = fork();
    if (pty.child == 0) become_game(as, log[1]);
    close(log[1]);
    expect(&pty.screen, "Q quits");
}

/* Waits for the game to end or be suspended, and returns its wait status. */
static inline int wait_for_game(void) {
    int status = 0;
    for (int polls = 0; waitpid(pty.child, &status, WNOHANG | WUNTRACED) == 0; polls++) {
        if (polls == MOST_POLLS) fail_msg("the game goes on");
        if (pty.screen.file >= 0) collect();
        poll(NULL, 0, 1);
    }
    return status;
}

static inline void close_pty(void) {
    close(pty.screen.file);
    close(pty.log.file);
    close(pty.device);
}

static inline void quit(void) {
    type("q");
    assert_int_equal(wait_for_game(), 0);
    close_pty();
}

#endif
