/* The list of students that Canvas or Moodle exports, and takes back with the grades in it. */
#ifndef ROSTER_H
#define ROSTER_H

#include "class.h"
#include "table.h"

/* A column that the roster lacks is -1. */
typedef struct Roster {
    Table table;
    System system; /* whose ids it holds */
    int header;    /* the row */
    int id, name, first_name, last_name, group, grade, can_change;
    double maximum; /* of the assignment, or 0 if the roster does not say */
    bool has_decimal_comma;
} Roster;

/* `column` names the assignment, and may be NULL if there is only one. Any fault ends the program with its cause. */
Roster read_roster(const char *path, const char *column);

bool is_student_row(const Roster *roster, int row);

/* Puts the grades in, and adds a remark to the class for each row or submission that is left without one. */
void fill_roster(Roster *roster, Class *class);

#endif
