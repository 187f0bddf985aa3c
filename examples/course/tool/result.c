#include "result.h"
#include "support.h"

#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum { LABEL_WIDTH = 12, PAGE_WIDTH = 79 };

bool is_undecided(Outcome outcome) { return outcome == NOT_GRADED || outcome == DUPLICATE || outcome == UNREADABLE; }

bool is_build_error(Outcome outcome) { return outcome == COMPILE_ERROR || outcome == LINK_ERROR; }

const char *outcome_name(Outcome outcome) {
    static const char *const names[] = {"not-graded", "passed",        "failed",       "blocked",   "missing",
                                        "duplicate",  "compile-error", "link-error",   "crash",     "timeout",
                                        "flood",      "exit",          "not-a-number", "unreadable"};
    return names[outcome];
}

void set_problem(Result *result, Outcome outcome, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    result->outcome = outcome;
    vsnprintf(result->problem, sizeof result->problem, format, arguments);
    va_end(arguments);
}

void keep_output_of(Result *result, const Process *process) {
    snprintf(result->output, sizeof result->output, "%s%s", process->output,
             process->output_size > KEPT_OUTPUT ? "\n[...]" : "");
}

/* ---- from a suite's report ---- */

/* Copies the value of the last line "key: value", or "" if there is none. */
static void read_field(const char *report, const char *key, char *value, size_t size) {
    size_t key_length = strlen(key);
    *value = '\0';
    for (const char *line = report, *end; (end = strchr(line, '\n')); line = end + 1) {
        if (strncmp(line, key, key_length) != 0 || strncmp(line + key_length, ": ", 2) != 0) continue;
        const char *start = line + key_length + 2;
        snprintf(value, size, "%.*s", (int)(end - start), start);
    }
}
#define READ_FIELD(report, key, array) read_field(report, key, array, sizeof(array))

/* These are how the guards of kit.mk stop a program, on x86 and on ARM. */
static bool hit_a_guard(const Process *process) {
    return process->ending == ENDED_BY_SIGNAL && (process->code == SIGILL || process->code == SIGTRAP);
}

static void keep_note(Result *result, const Process *process) {
    char note[SENTENCES];
    size_t used = strlen(result->notes);
    READ_FIELD(process->report, "note", note);
    size_t length = strlen(note);
    if (length == 0 || used + length + 1 >= sizeof result->notes) return;
    memcpy(result->notes + used, note, length + 1);
    memcpy(result->notes + used + length, "\n", sizeof "\n");
}

/* A pass is a reported pass and a clean exit. Neither is enough alone. */
static void judge_ending(Result *result, const Process *process, const char *verdict) {
    if (process->ending == ENDED_BY_FLOOD) set_problem(result, FLOOD, "Your code printed too much, and was stopped.");
    else if (process->ending == ENDED_BY_TIME)
        set_problem(result, TIMEOUT, "Your code ran out of time, probably in an endless loop.");
    else if (hit_a_guard(process))
        set_problem(result, CRASH,
                    "Your code used an index outside an array, a null pointer or a bool that was never set, or it "
                    "divided a whole number by 0.");
    else if (process->ending == ENDED_BY_SIGNAL)
        set_problem(result, CRASH, "Your code crashed: %s.", strsignal(process->code));
    else if (is_same(verdict, "passed") && process->code == 0) result->outcome = PASSED;
    else if (is_same(verdict, "failed")) result->outcome = FAILED;
    else if (is_same(verdict, "not-a-number")) result->outcome = NOT_A_NUMBER;
    else
        set_problem(result, EXITED, "Your code ended the program, with status %d, before the check had a result.",
                    process->code);
}

bool read_check(Result *result, const Process *process) {
    char verdict[SHORT_TEXT], next[SHORT_TEXT];
    READ_FIELD(process->report, "verdict", verdict);
    READ_FIELD(process->report, "next", next);
    READ_FIELD(process->report, "check", result->check);
    READ_FIELD(process->report, "situation", result->situation);
    READ_FIELD(process->report, "what", result->what);
    READ_FIELD(process->report, "expected", result->expected);
    READ_FIELD(process->report, "actual", result->actual);
    READ_FIELD(process->report, "mistake", result->mistake);
    for (char *letter = result->check; (letter = strchr(letter, '_'));) *letter = ' ';
    keep_output_of(result, process);
    keep_note(result, process);
    judge_ending(result, process, verdict);
    return result->outcome == PASSED && !is_same(next, "none");
}

/* ---- into words ---- */

static void write_field(FILE *file, const char *label, const char *text) {
    int column = PAGE_WIDTH;
    if (!*text) return;
    fprintf(file, "  %-*s", LABEL_WIDTH - 2, label);
    for (bool first = true; *(text += strspn(text, " ")); first = false) {
        int length = (int)strcspn(text, " ");
        if (first || column + 1 + length > PAGE_WIDTH) {
            if (!first) fprintf(file, "\n%*s", LABEL_WIDTH, "");
            column = LABEL_WIDTH + fprintf(file, "%.*s", length, text);
        } else {
            column += fprintf(file, " %.*s", length, text);
        }
        text += length;
    }
    fputc('\n', file);
}

/* Each line gets a margin, so that nothing printed by a student can pass for a line of the report. */
static void write_output(FILE *file, const char *label, const char *text) {
    if (*text) fprintf(file, "  %s\n", label);
    while (*text) {
        int length = (int)strcspn(text, "\n");
        fprintf(file, "  | %.*s\n", length - (length > 0 && text[length - 1] == '\r'), text);
        text += length + (text[length] != '\0');
    }
}

static void write_failure(FILE *file, const Course *course, int checkpoint, const Result *result) {
    const char *name = result->outcome == FAILED ? result->mistake : outcome_name(result->outcome);
    write_field(file, "Check:", result->check);
    write_field(file, "When:", result->situation);
    write_field(file, "Problem:", result->problem);
    write_field(file, "Value:", result->what);
    write_field(file, "Expected:", result->expected);
    write_field(file, "Actual:", result->actual);
    write_field(file, "Mistake:", result->mistake);
    if (!result->is_charged) write_field(file, "Hint:", find_hint(course, checkpoint, name));
    write_output(file, "Output:", result->output);
}

static void write_notes(FILE *file, const char *notes) {
    for (const char *end; (end = strchr(notes, '\n')); notes = end + 1) {
        char *note = text_between(notes, end);
        write_field(file, "Note:", note);
        free(note);
    }
}

char *explain(const Course *course, int checkpoint, const Result *result) {
    char *text = NULL;
    size_t size;
    FILE *file = open_memstream(&text, &size);
    if (!file) die("out of memory");
    if (result->outcome == NOT_GRADED) write_field(file, "Problem:", "Grading stopped before it had a result.");
    else if (result->outcome != PASSED) write_failure(file, course, checkpoint, result);
    write_notes(file, result->notes);
    write_output(file, "The compiler warned:", result->warnings);
    if (result->stand_ins) {
        fprintf(file, "  %-*sChecked with the course's solution in place of:\n", LABEL_WIDTH - 2, "Note:");
        for (int i = 0; i < course->count; i++)
            if (result->stand_ins & only(i)) write_field(file, "", course->checkpoints[i].id);
    }
    finish_file(file);
    return text;
}
