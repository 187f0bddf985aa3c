/* How one checkpoint went, and how that is put in words. */
#ifndef RESULT_H
#define RESULT_H

#include "manifest.h"
#include "process.h"

typedef enum Outcome {
    NOT_GRADED, /* the tool itself was stopped */
    PASSED,
    FAILED,
    BLOCKED,
    MISSING,
    DUPLICATE,
    COMPILE_ERROR,
    LINK_ERROR,
    CRASH,
    TIMEOUT,
    FLOOD,
    EXITED,
    NOT_A_NUMBER,
    UNREADABLE
} Outcome;

enum { SHORT_TEXT = 120, LONG_TEXT = 400, SENTENCES = 1200 };

/* It holds no pointer, so that it can pass from one process to another. */
typedef struct Result {
    Outcome outcome;
    CheckpointSet stand_ins; /* failed checkpoints for which the course's solution was linked */
    char file[LONG_TEXT];    /* that was judged, as it was handed in */
    bool is_untouched;       /* that file is the starter */
    bool is_charged;         /* the failure is from a later checkpoint's suite, so no hint fits it */
    int last_check;          /* the number of the last one that ran */
    char notes[SENTENCES];   /* one to a line: faults that cost nothing */
    char check[SHORT_TEXT], situation[LONG_TEXT];
    char what[SHORT_TEXT], expected[SHORT_TEXT], actual[SHORT_TEXT];
    char mistake[SHORT_TEXT];
    char problem[SENTENCES];      /* what went wrong, where there is no wrong value to show */
    char output[KEPT_OUTPUT + 8]; /* of the compiler, or of the student's code */
    char warnings[KEPT_OUTPUT + 8];
} Result;

bool is_undecided(Outcome outcome);        /* a person has to look, so it is worth neither points nor a zero */
bool is_build_error(Outcome outcome);      /* so no check has run */
const char *outcome_name(Outcome outcome); /* also the name of its hint */
void set_problem(Result *result, Outcome outcome, const char *format, ...) __attribute__((format(printf, 3, 4)));
void keep_output_of(Result *result, const Process *process);

/* Fills in the result from one check's process. Returns whether it passed and another check follows. */
bool read_check(Result *result, const Process *process);

/* Lines that tell the student what happened and what to do. The caller frees them. They are not escaped. */
char *explain(const Course *course, int checkpoint, const Result *result);

#endif
