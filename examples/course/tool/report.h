/* Results, written for a student at the terminal and in the four formats of a grading run. */
#ifndef REPORT_H
#define REPORT_H

#include "result.h"

typedef struct Student {
    char *name, *folder;
    Result *results; /* one for each checkpoint of the course */
} Student;

typedef struct Roster {
    const Course *course;
    const char *seed;
    Student *students;
    int count;
} Roster;

double score_of(const Course *course, const Result *results);
int count_of(const Course *course, const Result *results, Outcome outcome);
int first_failure(const Course *course, const Result *results); /* -1 if all have passed */

void write_progress(FILE *file, const Course *course, const Result *results);

void write_class_report(FILE *file, const Roster *roster);
void write_student_report(FILE *file, const Roster *roster, const Student *student);
void write_gradebook(FILE *file, const Roster *roster);
void write_junit(FILE *file, const Roster *roster);
void write_gradescope(FILE *file, const Roster *roster, const Student *student);

#endif
