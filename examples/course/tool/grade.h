/* Grades one submission or a class, and publishes the reports as a new folder. */
#ifndef GRADE_H
#define GRADE_H

#include "judge.h"

typedef struct Grading {
    const char *path;   /* a folder or an archive */
    bool is_class;      /* it holds many submissions */
    const char *roster; /* to be written again with the grades, or NULL */
    const char *column; /* of the roster, or NULL */
    const char *out;    /* the reports go to out/run-N, for the first N that is free */
    int jobs;
} Grading;

/* Returns false if the grading of a submission was stopped; the others are reported all the same. */
bool grade(Judge judge, const Grading *grading);

#endif
