/* Runs one program under limits, and keeps the start of what it prints.
 * This guards against accidents. It is no sandbox: the program can do whatever its user can. */
#ifndef PROCESS_H
#define PROCESS_H

#include <stddef.h>

enum { KEPT_OUTPUT = 2000, KEPT_REPORT = 8000, REPORT_FD = 3 };

typedef struct Limits {
    int cpu_seconds;     /* what ends an endless loop, however busy the machine is */
    double wall_seconds; /* what ends a program that sleeps or waits */
    size_t output_bytes; /* a file may be as large, and 64 MB in any case */
} Limits;

Limits limits_of(int cpu_seconds, size_t output_bytes);

typedef enum Ending { ENDED_BY_EXIT, ENDED_BY_SIGNAL, ENDED_BY_TIME, ENDED_BY_FLOOD } Ending;

typedef struct Process {
    Ending ending;
    int code;                     /* the exit status, or the signal */
    size_t output_size;           /* of all that it printed */
    char output[KEPT_OUTPUT + 1]; /* the start of its standard output and error */
    char report[KEPT_REPORT + 1]; /* the first line that it wrote to REPORT_FD, and the last lines */
} Process;

/* argv[0] is looked up in PATH. `folder` is where it runs; NULL is here. Its children end with it. */
void run_process(Process *process, const char *const *argv, const char *folder, Limits limits);

#endif
