/* Matches submissions with the rows of a roster, and fills in their grades. A doubtful match is no match. */
#include "report.h"
#include "roster.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { NOBODY = -1, SEVERAL = -2 };

/* ---- comparing ---- */

static const char *next_letter(const char *text) {
    while (*text && !isalnum((unsigned char)*text) && (unsigned char)*text < 0x80) text++;
    return text;
}

/* Blanks, punctuation and the case of ASCII letters do not count. */
static bool is_same_name(const char *one, const char *other) {
    if (!*next_letter(one)) return false;
    for (;; one++, other++) {
        one = next_letter(one);
        other = next_letter(other);
        if (tolower((unsigned char)*one) != tolower((unsigned char)*other)) return false;
        if (!*one) return true;
    }
}

static char *name_in(const Roster *roster, const Row *row) {
    if (roster->name >= 0) return text_of("%s", value_at(row, roster->name));
    if (roster->last_name < 0) return text_of("%s", value_at(row, roster->id)); /* blind marking */
    return text_of("%s, %s", value_at(row, roster->last_name), value_at(row, roster->first_name));
}

/* "Lovelace, Ada" is also "Ada Lovelace". */
static bool has_name(const Roster *roster, const Row *row, const char *person) {
    char *name = name_in(roster, row);
    const char *comma = strchr(name, ',');
    char *turned = text_of("%s %.*s", comma ? comma : "", (int)strcspn(name, ","), name);
    bool same = is_same_name(name, person) || is_same_name(turned, person);
    free(turned);
    free(name);
    return same;
}

static bool has_login(const Roster *roster, const Row *row, const char *person) {
    static const char *const headings[] = {"ID",       "SIS User ID", "SIS Login ID",
                                           "Username", "ID number",   "Email address"};
    const Row *header = &roster->table.rows[roster->header];
    for (int column = 0; column < header->count; column++) {
        if (strcasecmp(value_at(row, column), person) != 0) continue;
        for (size_t i = 0; i < sizeof headings / sizeof *headings; i++)
            if (strcasecmp(value_at(header, column), headings[i]) == 0) return true;
    }
    return false;
}

/* Moodle writes "Participant 123". */
static bool has_id(const Roster *roster, const Row *row, const char *id) {
    const char *cell = value_at(row, roster->id);
    return is_same(cell + strcspn(cell, "0123456789"), id);
}

static bool is_in_group(const Roster *roster, const Row *row, const Student *student) {
    return is_same_name(value_at(row, roster->group), student->person);
}

static bool goes_by_id(const Roster *roster, const Student *student) {
    return roster->system != NO_SYSTEM && student->system == roster->system && *student->id;
}

static bool fits(const Roster *roster, const Row *row, const Student *student) {
    if (is_in_group(roster, row, student)) return true;
    if (!goes_by_id(roster, student))
        return has_name(roster, row, student->person) || has_login(roster, row, student->person);
    bool may_be_a_group_id = roster->group >= 0 && !strstr(student->person, value_at(row, roster->name));
    return !may_be_a_group_id && has_id(roster, row, student->id);
}

/* ---- matching ---- */

static void claim_rows(const Roster *roster, Class *class, int index, int *owners) {
    const Student *student = &class->students[index];
    int rows = 0;
    bool is_group = false;
    for (int i = 0; i < roster->table.count; i++) {
        const Row *row = &roster->table.rows[i];
        if (!is_student_row(roster, i) || !fits(roster, row, student)) continue;
        rows++;
        is_group |= is_in_group(roster, row, student);
    }
    bool is_doubtful = rows > 1 && !is_group && !goes_by_id(roster, student);
    if (rows == 0) add_name(&class->remarks, text_of("The submission %s is in no row of the roster.", student->name));
    if (is_doubtful)
        add_name(&class->remarks, text_of("The submission %s fits %d rows of the roster.", student->name, rows));
    for (int i = 0; i < roster->table.count; i++) {
        if (!is_student_row(roster, i) || !fits(roster, &roster->table.rows[i], student)) continue;
        owners[i] = owners[i] == NOBODY && !is_doubtful ? index : SEVERAL;
    }
}

static char *grade_text(const Roster *roster, const Class *class, const Student *student) {
    double score = score_of(class->course, student->results);
    double total = total_points(class->course);
    char *text = text_of("%.2f", roster->maximum > 0 && total > 0 ? score * roster->maximum / total : score);
    if (roster->has_decimal_comma) *strchr(text, '.') = ',';
    return text;
}

/* Why a row's cell stays as it was, or NULL. */
static const char *reason_to_leave(const Roster *roster, const Class *class, const Row *row, int owner) {
    const char *before = value_at(row, roster->grade);
    if (owner == NOBODY) return "has no submission";
    if (owner == SEVERAL) return "cannot be told from another of the same name";
    if (needs_attention(class->course, class->students[owner].results)) return "has a submission that needs attention";
    if (strcasecmp(before, "EX") == 0) return "is excused";
    if (strcasecmp(before, "N/A") == 0) return "is not given this assignment";
    if (strcasecmp(value_at(row, roster->can_change), "No") == 0) return "has a grade that is locked";
    return NULL;
}

static void fill_row(const Roster *roster, Class *class, Row *row, int owner) {
    Cell *cell = &row->cells[roster->grade];
    const char *reason = reason_to_leave(roster, class, row, owner);
    char *name = name_in(roster, row);
    if (reason) {
        add_name(&class->remarks,
                 text_of("Roster line %d: %s %s, so the cell is left as it was.", row->line, name, reason));
    } else {
        cell->replacement = grade_text(roster, class, &class->students[owner]);
        bool had_another = *cell->value && !is_same(cell->value, "-") && !is_same(cell->value, cell->replacement);
        if (had_another)
            add_name(&class->remarks, text_of("Roster line %d: %s had the grade %s, and now has %s.", row->line, name,
                                              cell->value, cell->replacement));
    }
    free(name);
}

void fill_roster(Roster *roster, Class *class) {
    double total = total_points(class->course);
    int *owners = allocate((size_t)roster->table.count, sizeof *owners);
    bool is_scaled = roster->maximum > 0 && (roster->maximum > total + 0.001 || roster->maximum < total - 0.001);
    if (is_scaled)
        add_name(&class->remarks, text_of("The roster's assignment has %g points, so its grades are scaled from %g.",
                                          roster->maximum, total));
    for (int i = 0; i < roster->table.count; i++) owners[i] = NOBODY;
    for (int s = 0; s < class->count; s++) claim_rows(roster, class, s, owners);
    for (int i = 0; i < roster->table.count; i++)
        if (is_student_row(roster, i)) fill_row(roster, class, &roster->table.rows[i], owners[i]);
    free(owners);
}
