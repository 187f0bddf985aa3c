/* Compiles a checkpoint's file, links it with a suite, and runs the checks. */
#ifndef BUILD_H
#define BUILD_H

#include "collect.h"
#include "result.h"
#include "support.h"

typedef struct Judge {
    const Course *course;
    const char *kit;   /* holds given/, and may hold solutions/ and starters/ */
    const char *built; /* holds what kit.mk has built: suites/ID.o and kit.a */
    const char *seed;
    bool is_grading;
    const char *stand_ins;     /* a folder with the solutions' objects, which stand in for files that fail... */
    CheckpointSet replaceable; /* ...if they are among these */
} Judge;

/* One student's files, on their way to being programs. */
typedef struct Build {
    const Judge *judge;
    const char *scratch;
    Names headers; /* the kit's and the student's own, which are included by their names alone */
    CheckpointSet compiled;
} Build;

Build begin_build(const Judge *judge, const char *scratch, Items files);

/* What is included before a file's first line. */
typedef enum Prelude { TRACK_HEADER, STANDARD_HEADERS } Prelude;

/* Leaves SCRATCH/ID.c and ID.o. The result gets the warnings, or the error. */
bool compile(Build *build, int index, const Item *file, const char *text, Prelude prelude, Result *result);

/* Leaves the program SCRATCH/ID, of the checkpoint and what it needs, with the solutions for `stand_ins`. */
void link_and_check(const Build *build, int index, CheckpointSet stand_ins, Result *result);

bool has_name_clash(const Result *result); /* did the linker find something defined twice? */

/* The first name that the compiler or the linker did not find, or NULL. The caller frees it. */
char *undefined_name_in(const Result *result);

/* Runs one check of a program that was left, and has it add its paths to a file, as suites/trace.h describes. */
bool run_check(const Judge *judge, const char *scratch, int index, int check, const char *paths, Result *result);

#endif
