#include "report.h"
#include "escape.h"
#include "support.h"

#include <stdlib.h>
#include <string.h>

#define POINTS "%.10g" /* exact for hundredths, and without the noise of their sums */

static double points_won(const Course *course, const Result *results, int index) {
    return results[index].outcome == PASSED ? course->checkpoints[index].points : 0;
}

double score_of(const Course *course, const Result *results) {
    double score = 0;
    EACH_IN(i, course->assigned) score += points_won(course, results, i);
    return score;
}

static CheckpointSet not_passed(const Course *course, const Result *results) {
    CheckpointSet set = 0;
    EACH_IN(i, course->chosen) {
        if (results[i].outcome != PASSED) set |= only(i);
    }
    return set;
}

static CheckpointSet still_to_do(const Course *course, const Result *results) {
    CheckpointSet required = (course->assigned & ~without_points(course)) | course->asked;
    return required & not_passed(course, results);
}

bool is_finished(const Course *course, const Result *results) { return !still_to_do(course, results); }

/* Optional checkpoints come last. For one that is blocked, it is what blocks it. */
int failure_to_show(const Course *course, const Result *results) {
    CheckpointSet failed = not_passed(course, results);
    int index = next_in(is_finished(course, results) ? failed & course->assigned : still_to_do(course, results), 0);
    while (index >= 0 && results[index].outcome == BLOCKED)
        index = next_in(course->checkpoints[index].needs & failed & ~without_points(course), 0);
    return index;
}

/* Doubt about an optional checkpoint changes no score, unless there is nothing else. */
static CheckpointSet undecided(const Course *course, const Result *results) {
    CheckpointSet with_points = course->assigned & ~without_points(course);
    CheckpointSet set = 0;
    EACH_IN(i, with_points ? with_points : course->assigned) {
        if (is_undecided(results[i].outcome)) set |= only(i);
    }
    return set;
}

bool needs_attention(const Course *course, const Result *results) { return undecided(course, results) != 0; }

int count_of(const Course *course, const Result *results, Outcome outcome) {
    int count = 0;
    EACH_IN(i, course->assigned) count += results[i].outcome == outcome;
    return count;
}

static int assigned_count(const Course *course) {
    int count = 0;
    EACH_IN(i, course->assigned) count++;
    return count;
}

/* ---- for people ---- */

static void write_explanation(FILE *file, const Course *course, const Result *results, int index) {
    char *text = explain(course, index, &results[index]);
    write_lines(file, text);
    free(text);
}

static void write_row(FILE *file, const Course *course, const Result *results, int index) {
    const Checkpoint *checkpoint = &course->checkpoints[index];
    bool is_optional = checkpoint->points == 0 || !(course->assigned & only(index));
    char *points;
    if (is_optional) points = text_of("-");
    else if (is_undecided(results[index].outcome)) points = text_of("?/" POINTS, checkpoint->points);
    else points = text_of(POINTS "/" POINTS, points_won(course, results, index), checkpoint->points);
    fprintf(file, "%-13s %-17s %5s  ", outcome_name(results[index].outcome), checkpoint->id, points);
    write_line(file, checkpoint->title);
    fputs(is_optional ? " (optional)\n" : "\n", file);
    free(points);
}

static void write_remarks_on_passes(FILE *file, const Course *course, const Result *results) {
    EACH_IN(i, course->chosen) {
        const Result *result = &results[i];
        if (result->outcome != PASSED || (!*result->notes && !*result->warnings)) continue;
        fprintf(file, "\n%s.c passes, but:\n", course->checkpoints[i].id);
        write_explanation(file, course, results, i);
    }
}

void write_progress(FILE *file, const Course *course, const Result *results) {
    const char *track = "";
    int failure = failure_to_show(course, results);
    write_line(file, course->title);
    fputc('\n', file);
    EACH_IN(i, course->chosen) {
        if (!is_same(track, course->checkpoints[i].track)) fprintf(file, "\n%s\n", course->checkpoints[i].track);
        track = course->checkpoints[i].track;
        fputs("  ", file);
        write_row(file, course, results, i);
    }
    fprintf(file, "\n%d of %d checkpoints passed, " POINTS " of " POINTS " points.\n",
            count_of(course, results, PASSED), assigned_count(course), score_of(course, results), total_points(course));
    write_remarks_on_passes(file, course, results);
    if (failure < 0) return;
    const char *id = course->checkpoints[failure].id;
    fprintf(file, "\n%s: %s.c\n", is_finished(course, results) ? "All points are won. Optional" : "Next", id);
    write_explanation(file, course, results, failure);
    fprintf(file, "\nRead lessons/%s.md.\n", id);
    fprintf(file, "See this check with:  make draw STEP=%s\nWatch your code with: make play STEP=%s\n", id, id);
}

/* Lines with the same cause are written once. */
static void write_causes(FILE *file, const Course *course, const Result *results) {
    const char *last = NULL;
    EACH_IN(i, undecided(course, results)) {
        const char *cause =
            results[i].outcome == NOT_GRADED ? "Grading stopped before it had a result." : results[i].problem;
        if (last && is_same(cause, last)) continue;
        fputs("  ", file);
        write_line(file, cause);
        fputc('\n', file);
        last = cause;
    }
}

void write_attention(FILE *file, const Class *class) {
    int count = 0;
    for (const Student *student = class->students; student < class->students + class->count; student++) {
        if (!needs_attention(class->course, student->results)) continue;
        if (count++ == 0) fputs("Needs attention. These have no grade, and their cells are empty:\n\n", file);
        write_line(file, student->name);
        fputc('\n', file);
        write_causes(file, class->course, student->results);
    }
    if (count == 0) fputs("No submission needs attention.\n", file);
    if (class->remarks.count > 0) fputc('\n', file);
    for (int i = 0; i < class->remarks.count; i++) {
        write_line(file, class->remarks.items[i]);
        fputc('\n', file);
    }
}

/* What happened to one checkpoint, from which file. The caller frees it. It is not escaped. */
static char *account_of(const Course *course, const Result *results, int index) {
    const Result *result = &results[index];
    char *explanation = explain(course, index, result);
    if (!*result->file) return explanation;
    char *file = text_of("%s%s", result->file, result->is_untouched ? ", which is the starter or is empty" : "");
    for (char *at = file; (at = strchr(at, '\n'));) *at = '?';
    char *account = text_of("  File:     %s\n%s", file, explanation);
    free(file);
    free(explanation);
    return account;
}

static void write_account(FILE *file, void (*write)(FILE *, const char *), const Course *course, const Result *results,
                          int index) {
    char *text = account_of(course, results, index);
    write(file, text);
    free(text);
}

void write_student_report(FILE *file, const Class *class, const Student *student) {
    const Course *course = class->course;
    fputs("Submission: ", file);
    write_line(file, student->name);
    fputs(student->is_late ? " (late)\n" : "\n", file);
    if (needs_attention(course, student->results)) {
        fputs("No score yet, because this needs attention:\n", file);
        write_causes(file, course, student->results);
        fputs("The rest earns", file);
    } else {
        fputs("Score:", file);
    }
    fprintf(file, " " POINTS " of " POINTS ", with seed %s\n\n", score_of(course, student->results),
            total_points(course), class->seed);
    EACH_IN(i, course->assigned) {
        write_row(file, course, student->results, i);
        write_account(file, write_lines, course, student->results, i);
    }
}

void write_class_report(FILE *file, const Class *class) {
    const Course *course = class->course;
    write_line(file, course->title);
    fprintf(file, "\n%d submission(s), " POINTS " points, seed %s\n\nPassed  Checkpoint\n", class->count,
            total_points(course), class->seed);
    EACH_IN(i, course->assigned) {
        int passed = 0;
        for (int s = 0; s < class->count; s++) passed += class->students[s].results[i].outcome == PASSED;
        fprintf(file, "%6d  %s\n", passed, course->checkpoints[i].id);
    }
    fputs("\n Score  Submission\n", file);
    for (int s = 0; s < class->count; s++) {
        const Student *student = &class->students[s];
        if (needs_attention(course, student->results)) fprintf(file, "%6s  ", "?");
        else fprintf(file, "%6.10g  ", score_of(course, student->results));
        write_line(file, student->name);
        fputs(student->is_late ? " (late)\n" : "\n", file);
    }
    fputc('\n', file);
    write_attention(file, class);
    for (int s = 0; s < class->count; s++) {
        fputs("\n------------------------------------------------------------------------------\n", file);
        write_student_report(file, class, &class->students[s]);
    }
}

/* ---- for programs ---- */

/* A student who needs attention gets empty cells, which a gradebook does not take for zeros. */
void write_gradebook(FILE *file, const Class *class) {
    const Course *course = class->course;
    fputs("student,score,out_of", file);
    EACH_IN(i, course->assigned) fprintf(file, ",%s", course->checkpoints[i].id);
    for (const Student *student = class->students; student < class->students + class->count; student++) {
        bool graded = !needs_attention(course, student->results);
        fputs("\r\n", file);
        write_csv(file, student->name);
        fputc(',', file);
        if (graded) fprintf(file, POINTS, score_of(course, student->results));
        fprintf(file, "," POINTS, total_points(course));
        EACH_IN(i, course->assigned) {
            fputc(',', file);
            if (graded) fprintf(file, POINTS, points_won(course, student->results, i));
        }
    }
    fputs("\r\n", file);
}

static void write_test_case(FILE *file, const Course *course, const Student *student, int index) {
    const Result *result = &student->results[index];
    const char *element = result->outcome == FAILED ? "failure" : "error";
    fprintf(file, "    <testcase name=\"%s\" classname=\"", course->checkpoints[index].id);
    write_xml(file, student->name);
    if (result->outcome == PASSED) {
        fputs("\">\n      <system-out>", file);
        write_account(file, write_xml, course, student->results, index);
        fputs("</system-out>\n    </testcase>\n", file);
        return;
    }
    fprintf(file, "\">\n      <%s type=\"%s\" message=\"", element, outcome_name(result->outcome));
    write_xml(file, *result->problem ? result->problem : result->check);
    fputs("\">", file);
    write_account(file, write_xml, course, student->results, index);
    fprintf(file, "</%s>\n    </testcase>\n", element);
}

void write_junit(FILE *file, const Class *class) {
    const Course *course = class->course;
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n", file);
    for (const Student *student = class->students; student < class->students + class->count; student++) {
        int tests = assigned_count(course), failures = count_of(course, student->results, FAILED);
        fputs("  <testsuite name=\"", file);
        write_xml(file, student->name);
        fprintf(file, "\" tests=\"%d\" failures=\"%d\" errors=\"%d\">\n", tests, failures,
                tests - failures - count_of(course, student->results, PASSED));
        fprintf(file, "    <properties><property name=\"seed\" value=\"%s\"/></properties>\n", class->seed);
        EACH_IN(i, course->assigned) write_test_case(file, course, student, i);
        fputs("  </testsuite>\n", file);
    }
    fputs("</testsuites>\n", file);
}

/* The formats are "text", so that Gradescope renders nothing from a student's code as HTML. */
void write_gradescope(FILE *file, const Class *class, const Student *student) {
    const Course *course = class->course;
    const char *separator = "";
    const char *warning = needs_attention(course, student->results)
                              ? "Needs attention: some work could not be graded, so this score is not final. "
                              : "";
    fprintf(file, "{\n  \"score\": " POINTS ",\n  \"output\": \"%sSeed %s\",\n", score_of(course, student->results),
            warning, class->seed);
    fputs("  \"output_format\": \"text\",\n  \"test_output_format\": \"text\",\n  \"test_name_format\": \"text\",\n"
          "  \"tests\": [",
          file);
    EACH_IN(i, course->assigned) {
        const Checkpoint *checkpoint = &course->checkpoints[i];
        char *name = text_of("%s: %s", checkpoint->id, checkpoint->title);
        fprintf(file, "%s\n    {\"name\": ", separator);
        write_json(file, name);
        fprintf(file, ", \"score\": " POINTS ", \"max_score\": " POINTS ", \"status\": \"%s\", \"output\": ",
                points_won(course, student->results, i), checkpoint->points,
                student->results[i].outcome == PASSED ? "passed" : "failed");
        write_account(file, write_json, course, student->results, i);
        fputc('}', file);
        separator = ",";
        free(name);
    }
    fputs("\n  ]\n}\n", file);
}
