#include "process.h"
#include "support.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define MEMORY_BYTES ((rlim_t)2 << 30)
#define FILE_BYTES ((rlim_t)64 << 20)
enum { OUTPUT, REPORT, STREAMS };
enum { CHUNK = KEPT_REPORT / 4, POLL_MILLISECONDS = 20, CANNOT_START = 127 };
enum { LOUD_BYTES = 64 << 10 }; /* a loop that ran out of time after printing this much was a flood */

Limits limits_of(int cpu_seconds, size_t output_bytes) {
    enum { WALL_PER_CPU_SECOND = 10 }; /* so that a busy machine fails nobody */
    return (Limits){cpu_seconds, cpu_seconds * WALL_PER_CPU_SECOND, output_bytes};
}

static double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void limit(int resource, rlim_t soft, rlim_t hard) { setrlimit(resource, &(struct rlimit){soft, hard}); }

static void become(const char *const *argv, const char *folder, Limits limits, int pipes[STREAMS][2]) {
    setpgid(0, 0);
    dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
    dup2(pipes[OUTPUT][1], STDOUT_FILENO);
    dup2(pipes[OUTPUT][1], STDERR_FILENO);
    dup2(pipes[REPORT][1], REPORT_FD);
    limit(RLIMIT_CPU, (rlim_t)limits.cpu_seconds, (rlim_t)limits.cpu_seconds + 1);
    rlim_t file_bytes = limits.output_bytes > FILE_BYTES ? limits.output_bytes : FILE_BYTES;
    limit(RLIMIT_FSIZE, file_bytes, file_bytes);
    limit(RLIMIT_CORE, 0, 0);
    limit(RLIMIT_AS, MEMORY_BYTES, MEMORY_BYTES);
    alarm((unsigned)limits.wall_seconds + 2); /* in case the tool is interrupted, and cannot end it */
    if (!folder || chdir(folder) == 0) execvp(argv[0], (char *const *)argv);
    perror(argv[0]);
    _exit(CANNOT_START);
}

static void keep_output(Process *process, const char *bytes, size_t size) {
    for (size_t i = 0; i < size && process->output_size + i < KEPT_OUTPUT; i++)
        process->output[process->output_size + i] = bytes[i];
    process->output_size += size;
}

/* When the report is full, its older half goes, except for the first line. */
static void keep_report(char *report, const char *bytes, size_t size) {
    size_t used = strlen(report);
    if (used + size > KEPT_REPORT) {
        size_t first_line = strcspn(report, "\n") + 1;
        if (first_line > CHUNK) first_line = 0;
        memmove(report + first_line, report + used - KEPT_REPORT / 2, KEPT_REPORT / 2);
        used = first_line + KEPT_REPORT / 2;
    }
    memcpy(report + used, bytes, size);
    report[used + size] = '\0';
}

/* Returns how many bytes came within the wait. A stream that has ended is closed. */
static size_t read_streams(Process *process, struct pollfd *streams, int milliseconds) {
    size_t total = 0;
    if (poll(streams, STREAMS, milliseconds) <= 0) return 0;
    for (int i = 0; i < STREAMS; i++) {
        char bytes[CHUNK];
        if (!streams[i].revents) continue;
        ssize_t size = read(streams[i].fd, bytes, sizeof bytes);
        if (size <= 0) {
            close(streams[i].fd);
            streams[i].fd = -1;
            continue;
        }
        for (ssize_t k = 0; k < size; k++)
            if (!bytes[k]) bytes[k] = '?';
        if (i == OUTPUT) keep_output(process, bytes, (size_t)size);
        else keep_report(process->report, bytes, (size_t)size);
        total += (size_t)size;
    }
    return total;
}

/* Leaves it a zombie, so that its number, which is also its group's, is not given out again before the kill. */
static bool has_ended(pid_t child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

/* Reads until the program has ended and its streams are drained, or until it passes a limit. */
static Ending watch(Process *process, pid_t child, struct pollfd *streams, Limits limits) {
    double deadline = seconds_now() + limits.wall_seconds;
    for (;;) {
        bool ended = has_ended(child), silent = streams[OUTPUT].fd < 0 && streams[REPORT].fd < 0;
        size_t size = read_streams(process, streams, ended ? 0 : silent ? 1 : POLL_MILLISECONDS);
        if (process->output_size > limits.output_bytes) return ENDED_BY_FLOOD;
        if (ended && size == 0) return ENDED_BY_EXIT;
        if (seconds_now() > deadline) return ENDED_BY_TIME;
    }
}

static void note_status(Process *process, int status) {
    process->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    if (process->ending == ENDED_BY_EXIT && WIFSIGNALED(status))
        process->ending = process->code == SIGXCPU ? ENDED_BY_TIME : ENDED_BY_SIGNAL;
    if (process->ending == ENDED_BY_TIME && process->output_size > LOUD_BYTES) process->ending = ENDED_BY_FLOOD;
}

void run_process(Process *process, const char *const *argv, const char *folder, Limits limits) {
    int pipes[STREAMS][2], status = 0;
    struct pollfd streams[STREAMS];
    memset(process, 0, sizeof *process);
    if (pipe(pipes[OUTPUT]) != 0 || pipe(pipes[REPORT]) != 0) die("cannot make a pipe: %s", strerror(errno));
    pid_t child = fork();
    if (child < 0) die("cannot start %s: %s", argv[0], strerror(errno));
    if (child == 0) become(argv, folder, limits, pipes);
    setpgid(child, child); /* here too, so that it holds whichever runs first */
    for (int i = 0; i < STREAMS; i++) {
        close(pipes[i][1]);
        streams[i] = (struct pollfd){pipes[i][0], POLLIN, 0};
    }
    process->ending = watch(process, child, streams, limits);
    kill(-child, SIGKILL);
    kill(child, SIGKILL);
    waitpid(child, &status, 0);
    for (int i = 0; i < STREAMS; i++)
        if (streams[i].fd >= 0) close(streams[i].fd);
    note_status(process, status);
}
