/* The manifest, course.ini: the checkpoints in order, with their points and hints. */
#ifndef MANIFEST_H
#define MANIFEST_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { MANIFEST_VERSION = 1, MAX_MANIFEST_SIZE = 1 << 20, MAX_CHECKPOINTS = 64, MAX_HINTS = 1024, ERROR_SIZE = 300 };

typedef uint64_t CheckpointSet; /* bit i is checkpoints[i] */
static inline CheckpointSet only(int index) { return (CheckpointSet)1 << index; }

typedef struct Checkpoint {
    const char *id; /* names its starter, solution, suite and lesson */
    const char *track, *title;
    double points;
    CheckpointSet needs; /* the earlier ones whose code it may call, directly or not */
} Checkpoint;

enum { WHOLE_COURSE = -1 };
typedef struct Hint {
    int checkpoint;   /* or WHOLE_COURSE */
    const char *name; /* of a mistake or an outcome; "" for the general hint */
    const char *text;
} Hint;

typedef struct Course {
    const char *title;
    int time_limit; /* seconds of processor time for one check */
    Checkpoint checkpoints[MAX_CHECKPOINTS];
    int count;
    CheckpointSet assigned; /* those that count: all of them, until narrowed */
    CheckpointSet chosen;   /* those, and what they need */
    CheckpointSet asked;    /* the one that choose_step was given, which matters even if it has no points */
    Hint hints[MAX_HINTS];
    int hint_count;
    char error[ERROR_SIZE]; /* why a call returned false */
} Course;

#define EACH_IN(index, set) for (int(index) = next_in(set, 0); (index) >= 0; (index) = next_in(set, (index) + 1))
int next_in(CheckpointSet set, int from); /* -1 after the last */

/* The course points into `text`, which is changed, and must have a NUL after its `size` bytes. */
bool parse_manifest(Course *course, char *text, size_t size);
void write_manifest(FILE *file, const Course *course); /* of the chosen checkpoints; 0 points unless assigned */

bool choose_tracks(Course *course, const char *names); /* separated by commas or spaces */
bool choose_step(Course *course, const char *step);    /* "1-2" or "1-2-gravity", and what it needs */

/* Assigns a list such as "1-4, 2-1..2-3" and `also`. What they need is chosen with them, and does not count. */
bool choose_steps(Course *course, const char *steps, CheckpointSet also);

CheckpointSet without_points(const Course *course);
CheckpointSet needed_but_optional(const Course *course); /* without points or not assigned, and needed by another */

const char *find_hint(const Course *course, int checkpoint, const char *name); /* or else the general one, or "" */
double total_points(const Course *course);

#endif
