/* Grades one submission or a folder of them, and publishes the reports as a new folder. */
#ifndef GRADE_H
#define GRADE_H

#include "judge.h"

typedef struct Grading {
    const char *folder;
    bool is_class;   /* each folder in it is one submission */
    const char *out; /* the reports go to out/run-N, for the first N that is free */
    int jobs;
} Grading;

/* Returns false if a submission could not be graded; the others are reported all the same. */
bool grade(Judge judge, const Grading *grading);

#endif
