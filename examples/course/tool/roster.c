/* Reading a roster. match.c fills it in. */
#include "roster.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_ROSTER_BYTES = 16 << 20, HEADER_ROWS = 10 /* among which the header is looked for */ };

static int column_called(const Row *header, const char *name, const char *other_name) {
    for (int i = 0; i < header->count; i++) {
        const char *value = value_at(header, i);
        if (strcasecmp(value, name) == 0 || (other_name && strcasecmp(value, other_name) == 0)) return i;
    }
    return -1;
}

/* The three forms are Canvas's gradebook, Moodle's grading worksheet, and Moodle's gradebook, which has no ids. */
static bool read_header(Roster *roster, const Row *header) {
    int canvas_id = column_called(header, "ID", NULL);
    int moodle_id = column_called(header, "Identifier", NULL);
    roster->name = column_called(header, "Student", "Full name");
    roster->first_name = column_called(header, "FirstName", "First name");
    roster->last_name = column_called(header, "LastName", "Last name");
    if (roster->last_name < 0) roster->last_name = column_called(header, "Surname", NULL);
    bool has_both_names = roster->first_name >= 0 && roster->last_name >= 0;

    roster->system = NO_SYSTEM;
    if (moodle_id >= 0) roster->system = MOODLE;
    else if (canvas_id >= 0 && (roster->name >= 0 || has_both_names)) roster->system = CANVAS;
    roster->id = roster->system == CANVAS ? canvas_id : moodle_id;
    roster->group = roster->system == MOODLE ? column_called(header, "Group", NULL) : -1;
    roster->can_change = column_called(header, "Grade can be changed", NULL);
    return roster->system != NO_SYSTEM || has_both_names;
}

static bool find_header(Roster *roster, const char *text) {
    for (const char *separator = ",;\t"; *separator; separator++) {
        roster->table = read_table(text, *separator);
        for (roster->header = 0; roster->header < roster->table.count && roster->header < HEADER_ROWS; roster->header++)
            if (read_header(roster, &roster->table.rows[roster->header])) return true;
    }
    return false;
}

/* ---- the assignment's column ---- */

/* Canvas writes "Week 1 (4711)", and Moodle's gradebook "Assignment: Week 1 (Real)". Returns "Week 1", or NULL. */
static char *assignment_in(const Roster *roster, const char *heading) {
    const char *bracket = strrchr(heading, '(');
    if (!bracket || bracket == heading) return NULL;
    if (roster->system == CANVAS) {
        size_t digits = strspn(bracket + 1, "0123456789");
        bool is_total = strstr(heading, "Current Score (") || strstr(heading, "Final Score (");
        if (digits == 0 || !is_same(bracket + 1 + digits, ")") || is_total) return NULL;
        return trimmed(text_between(heading, bracket));
    }
    const char *colon = strchr(heading, ':');
    if (!colon || colon > bracket || strcasecmp(bracket, "(Real)") != 0) return NULL;
    return trimmed(text_between(colon + 1, bracket));
}

static int assignment_column(const Roster *roster, const char *path, const char *wanted) {
    const Row *header = &roster->table.rows[roster->header];
    char *all = text_of("%s", "");
    int found = -1;
    int matches = 0;
    for (int i = 0; i < header->count; i++) {
        const char *heading = value_at(header, i);
        const char *title = assignment_in(roster, heading);
        if (!title) continue;
        all = text_of("%s\n  %s", all, heading);
        if (wanted && strcasecmp(wanted, title) != 0 && strcasecmp(wanted, heading) != 0) continue;
        found = i;
        matches++;
    }
    if (matches == 1) return found;
    if (!*all) die("%s has no assignment's column; publish the assignment, and export the gradebook again", path);
    if (!wanted) die("%s has several assignments; name one with COLUMN=%s", path, all);
    die("COLUMN: \"%s\" names %s assignment of %s; there are:%s", wanted, matches ? "more than one" : "no", path, all);
}

static int worksheet_column(const Roster *roster, const char *path) {
    const Row *header = &roster->table.rows[roster->header];
    int column = column_called(header, "Grade", NULL);
    if (column_called(header, "Scale", NULL) >= 0) die("%s is for a scale; set the assignment's grade to points", path);
    if (column < 0) die("%s has no column \"Grade\"", path);
    return column;
}

/* ---- the most points ---- */

/* "100", "100.00", "100,00" or "1.000,00": a last mark before one or two digits is the decimal one. */
static void read_maximum(Roster *roster, const char *path, const Row *row, int column) {
    const char *text = value_at(row, column);
    double number = 0;
    size_t decimals = 0;
    if (text[strspn(text, "0123456789.,")]) die("%s: line %d: \"%s\" is no number of points", path, row->line, text);
    for (const char *at = text; *at; at++) {
        size_t digits_after = strlen(at + 1);
        if (isdigit((unsigned char)*at)) {
            number = number * 10 + (*at - '0');
        } else if (digits_after <= 2) {
            decimals = digits_after;
            roster->has_decimal_comma = *at == ',';
        }
    }
    for (; decimals > 0; decimals--) number /= 10;
    roster->maximum = number;
}

static void find_maximum(Roster *roster, const char *path) {
    const Table *table = &roster->table;
    int stated = column_called(&table->rows[roster->header], "Maximum grade", NULL);
    for (int i = roster->header + 1; i < table->count && roster->maximum == 0; i++) {
        const Row *row = &table->rows[i];
        if (column_called(row, "Points Possible", NULL) >= 0) read_maximum(roster, path, row, roster->grade);
        else if (stated >= 0 && is_student_row(roster, i)) read_maximum(roster, path, row, stated);
    }
}

/* ---- the whole ---- */

bool is_student_row(const Roster *roster, int row) {
    const Row *header = &roster->table.rows[roster->header];
    int column = roster->id >= 0 ? roster->id : roster->last_name;
    const char *value = value_at(&roster->table.rows[row], column);
    return row > roster->header && *value && !is_same(value, value_at(header, column));
}

static void check_rows(const Roster *roster, const char *path) {
    const Table *table = &roster->table;
    int width = table->rows[roster->header].count;
    int students = 0;
    if (table->bad_line) die("%s: line %d: a quote is not closed where its cell ends", path, table->bad_line);
    for (int i = 0; i < table->count; i++) {
        const Row *row = &table->rows[i];
        if (!is_student_row(roster, i)) continue;
        students++;
        if (row->count != width)
            die("%s: line %d has %d cells, and the header has %d", path, row->line, row->count, width);
    }
    if (students == 0) die("%s lists no students", path);
}

Roster read_roster(const char *path, const char *column) {
    Roster roster = {0};
    size_t size = 0;
    char *text = read_file(path, MAX_ROSTER_BYTES, &size);
    if (!text) die("cannot read %s: %s", path, strerror(errno));
    if (size > MAX_ROSTER_BYTES) die("%s is larger than 16 MB", path);
    if (strlen(text) != size) die("%s holds NUL bytes, as UTF-16 and workbooks do; save it as CSV in UTF-8", path);
    if (!find_header(&roster, text))
        die("%s has no header of a Canvas gradebook (Student, ID), a Moodle grading worksheet (Identifier, Grade) or a "
            "Moodle gradebook (First name, Last name); export it as CSV, in English",
            path);
    check_rows(&roster, path);
    roster.grade = roster.system == MOODLE ? worksheet_column(&roster, path) : assignment_column(&roster, path, column);
    find_maximum(&roster, path);
    return roster;
}
