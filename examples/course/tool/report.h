/* Results, written for a student at the terminal and in the formats of a grading run. */
#ifndef REPORT_H
#define REPORT_H

#include "class.h"

double score_of(const Course *course, const Result *results);
int count_of(const Course *course, const Result *results, Outcome outcome);
bool is_finished(const Course *course, const Result *results);     /* only optional checkpoints are left */
int failure_to_show(const Course *course, const Result *results);  /* -1 if there is none */
bool needs_attention(const Course *course, const Result *results); /* a person has to decide on some points */

void write_progress(FILE *file, const Course *course, const Result *results);

void write_attention(FILE *file, const Class *class);
void write_class_report(FILE *file, const Class *class);
void write_student_report(FILE *file, const Class *class, const Student *student);
void write_gradebook(FILE *file, const Class *class);
void write_junit(FILE *file, const Class *class);
void write_gradescope(FILE *file, const Class *class, const Student *student);

#endif
