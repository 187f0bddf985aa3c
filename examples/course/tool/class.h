/* The students of one grading run. */
#ifndef CLASS_H
#define CLASS_H

#include "collect.h"
#include "result.h"
#include "support.h"

typedef enum System { NO_SYSTEM, CANVAS, MOODLE } System;

typedef struct Student {
    char *name; /* in the reports: a folder's name, or the person's and the id */
    System system;
    char *person, *id; /* as the system wrote them; the id may be "" */
    bool is_late;
    Items parts;
    Result *results; /* one for each checkpoint of the course */
} Student;

typedef struct Class {
    const Course *course;
    const char *seed;
    Student *students;
    int count;
    Names remarks; /* sentences for the instructor, about what belongs to no student and about the roster */
} Class;

#endif
