#include "report.h"
#include "escape.h"
#include "support.h"

#include <stdlib.h>

#define POINTS "%.10g" /* exact for hundredths, and without the noise of their sums */

static double points_won(const Course *course, const Result *results, int index) {
    return results[index].outcome == PASSED ? course->checkpoints[index].points : 0;
}

double score_of(const Course *course, const Result *results) {
    double score = 0;
    EACH_CHOSEN(i, course) score += points_won(course, results, i);
    return score;
}

int first_failure(const Course *course, const Result *results) {
    EACH_CHOSEN(i, course) {
        if (results[i].outcome != PASSED) return i;
    }
    return -1;
}

int count_of(const Course *course, const Result *results, Outcome outcome) {
    int count = 0;
    EACH_CHOSEN(i, course) count += results[i].outcome == outcome;
    return count;
}

static int chosen_count(const Course *course) {
    int count = 0;
    EACH_CHOSEN(i, course) count++;
    return count;
}

static void write_explanation(FILE *file, void (*write)(FILE *, const char *), const Course *course,
                              const Result *results, int index) {
    char *text = explain(course, index, &results[index]);
    write(file, text);
    free(text);
}

/* ---- for people ---- */

static void write_row(FILE *file, const Course *course, const Result *results, int index) {
    const Checkpoint *checkpoint = &course->checkpoints[index];
    char *points = text_of(POINTS "/" POINTS, points_won(course, results, index), checkpoint->points);
    fprintf(file, "%-13s %-17s %5s  ", outcome_name(results[index].outcome), checkpoint->id, points);
    write_line(file, checkpoint->title);
    fputc('\n', file);
    free(points);
}

void write_progress(FILE *file, const Course *course, const Result *results) {
    const char *track = "";
    int failure = first_failure(course, results);
    write_line(file, course->title);
    fputc('\n', file);
    EACH_CHOSEN(i, course) {
        if (!is_same(track, course->checkpoints[i].track))
            fprintf(file, "\n%s\n", track = course->checkpoints[i].track);
        fputs("  ", file);
        write_row(file, course, results, i);
    }
    fprintf(file, "\n%d of %d checkpoints passed, " POINTS " of " POINTS " points.\n",
            count_of(course, results, PASSED), chosen_count(course), score_of(course, results), total_points(course));
    if (failure < 0) return;
    const char *id = course->checkpoints[failure].id;
    fprintf(file, "\nNext: %s.c\n", id);
    write_explanation(file, write_lines, course, results, failure);
    fprintf(file, "\nRead lessons/%s.md, and watch your code with: make play STEP=%s\n", id, id);
}

void write_student_report(FILE *file, const Roster *roster, const Student *student) {
    const Course *course = roster->course;
    fputs("Submission: ", file);
    write_line(file, student->name);
    fprintf(file, "\nScore: " POINTS " of " POINTS ", with seed %s\n\n", score_of(course, student->results),
            total_points(course), roster->seed);
    EACH_CHOSEN(i, course) {
        write_row(file, course, student->results, i);
        write_explanation(file, write_lines, course, student->results, i);
    }
}

void write_class_report(FILE *file, const Roster *roster) {
    const Course *course = roster->course;
    write_line(file, course->title);
    fprintf(file, "\n%d submission(s), " POINTS " points, seed %s\n\nPassed  Checkpoint\n", roster->count,
            total_points(course), roster->seed);
    EACH_CHOSEN(i, course) {
        int passed = 0;
        for (int s = 0; s < roster->count; s++) passed += roster->students[s].results[i].outcome == PASSED;
        fprintf(file, "%6d  %s\n", passed, course->checkpoints[i].id);
    }
    fputs("\n Score  Submission\n", file);
    for (int s = 0; s < roster->count; s++) {
        const Student *student = &roster->students[s];
        fprintf(file, "%6.10g  ", score_of(course, student->results));
        write_line(file, student->name);
        fputs(count_of(course, student->results, NOT_GRADED) ? "  (not graded)\n" : "\n", file);
    }
    for (int s = 0; s < roster->count; s++) {
        fputs("\n------------------------------------------------------------------------------\n", file);
        write_student_report(file, roster, &roster->students[s]);
    }
}

/* ---- for programs ---- */

/* A student who was not graded gets empty cells, which a gradebook does not take for zeros. */
void write_gradebook(FILE *file, const Roster *roster) {
    const Course *course = roster->course;
    fputs("student,score,out_of", file);
    EACH_CHOSEN(i, course) fprintf(file, ",%s", course->checkpoints[i].id);
    for (const Student *student = roster->students; student < roster->students + roster->count; student++) {
        bool graded = count_of(course, student->results, NOT_GRADED) == 0;
        fputs("\r\n", file);
        write_csv(file, student->name);
        fputc(',', file);
        if (graded) fprintf(file, POINTS, score_of(course, student->results));
        fprintf(file, "," POINTS, total_points(course));
        EACH_CHOSEN(i, course) {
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
        fputs("\"/>\n", file);
        return;
    }
    fprintf(file, "\">\n      <%s type=\"%s\" message=\"", element, outcome_name(result->outcome));
    write_xml(file, *result->problem ? result->problem : result->check);
    fputs("\">", file);
    write_explanation(file, write_xml, course, student->results, index);
    fprintf(file, "</%s>\n    </testcase>\n", element);
}

void write_junit(FILE *file, const Roster *roster) {
    const Course *course = roster->course;
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n", file);
    for (const Student *student = roster->students; student < roster->students + roster->count; student++) {
        int tests = chosen_count(course), failures = count_of(course, student->results, FAILED);
        fputs("  <testsuite name=\"", file);
        write_xml(file, student->name);
        fprintf(file, "\" tests=\"%d\" failures=\"%d\" errors=\"%d\">\n", tests, failures,
                tests - failures - count_of(course, student->results, PASSED));
        fprintf(file, "    <properties><property name=\"seed\" value=\"%s\"/></properties>\n", roster->seed);
        EACH_CHOSEN(i, course) write_test_case(file, course, student, i);
        fputs("  </testsuite>\n", file);
    }
    fputs("</testsuites>\n", file);
}

/* The formats are "text", so that Gradescope renders nothing from a student's code as HTML. */
void write_gradescope(FILE *file, const Roster *roster, const Student *student) {
    const Course *course = roster->course;
    const char *separator = "";
    fprintf(file, "{\n  \"score\": " POINTS ",\n  \"output\": \"Seed %s\",\n", score_of(course, student->results),
            roster->seed);
    fputs("  \"output_format\": \"text\",\n  \"test_output_format\": \"text\",\n  \"test_name_format\": \"text\",\n"
          "  \"tests\": [",
          file);
    EACH_CHOSEN(i, course) {
        const Checkpoint *checkpoint = &course->checkpoints[i];
        char *name = text_of("%s: %s", checkpoint->id, checkpoint->title);
        fprintf(file, "%s\n    {\"name\": ", separator);
        write_json(file, name);
        fprintf(file, ", \"score\": " POINTS ", \"max_score\": " POINTS ", \"status\": \"%s\", \"output\": ",
                points_won(course, student->results, i), checkpoint->points,
                student->results[i].outcome == PASSED ? "passed" : "failed");
        write_explanation(file, write_json, course, student->results, i);
        fputc('}', file);
        separator = ",";
        free(name);
    }
    fputs("\n  ]\n}\n", file);
}
