/* Compiles one student's files, links each with its suite, and runs the checks. */
#ifndef JUDGE_H
#define JUDGE_H

#include "result.h"

typedef struct Judge {
    const Course *course;
    const char *kit;   /* holds given/, and solutions/ for grading */
    const char *built; /* holds what kit.mk has built: suites/ID.o and kit.a */
    const char *seed;
    /* The scratch folder in which the solutions were judged: their objects stand in for failed files, so that every
     * checkpoint is graded. With NULL, what needs a failed checkpoint is BLOCKED. */
    const char *stand_ins;
} Judge;

/* Judges the chosen checkpoints of the files anywhere under `submission`. results has course->count items.
 * Objects and programs are left in `scratch`. */
void judge_submission(const Judge *judge, const char *submission, const char *scratch, Result *results);

#endif
