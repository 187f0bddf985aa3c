/* Runs checks and says how they went.
 *
 * The course tool starts `suite SEED INDEX [PATHS]` for each check and reads "key: value" lines from descriptor 3.
 * Standard output belongs to the student's code then, so nothing printed there can be taken for a verdict. */
#include "suite.h"
#include "unset.h"

#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { ROUNDS = 20, VERDICT_FD = 3, LINE_SIZE = 400 };

static uint64_t random_state;
static char last_situation[LINE_SIZE];
static bool under_tool, all_rounds_ran;
static int student_output, nowhere;
static char check_name[LINE_SIZE / 8]; /* the seed and the check's number */
static int round_number, scene_number;
static const char *advice;     /* of a check that only advises */
static jmp_buf end_of_rounds;  /* where such a check goes when it fails */
static const char *unset_name; /* of a variable that was given rubbish in this round */

/* ---- numbers from the seed ---- */

int seeded_int(int low, int high) {
    random_state = random_state * 6364136223846793005U + 1442695040888963407U; /* Knuth's MMIX generator */
    return low + (int)((random_state >> 33) % (uint64_t)(high - low + 1));
}

float seeded(float low, float high, float step) {
    return low + step * (float)seeded_int(0, (int)lroundf((high - low) / step));
}

float seeded_sign(void) { return seeded_int(0, 1) ? 1.0F : -1.0F; }

/* ---- variables that are never set ---- */

/* As a float these are 0, nearly 0, huge, hugely negative and NaN. As a bool they are false, true and invalid. */
void *suite_fill_unset(void *variable, unsigned long size, const char *name) {
    static const unsigned char rubbish[] = {0x00, 0x01, 0x7F, 0xFE, 0xFF};
    unsigned char byte = rubbish[(size_t)round_number % sizeof rubbish];
    if (byte != 0) unset_name = name;
    return memset(variable, byte, size);
}

/* ---- what the tool is told ---- */

static void tell(const char *key, const char *value) {
    fflush(stdout);
    dprintf(under_tool ? VERDICT_FD : STDOUT_FILENO, "%s: %s\n", key, value);
}

/* cmocka's own lines go nowhere, so that the tool can show exactly what the student's code printed. */
static void send_output_to(int fd) {
    if (!under_tool) return;
    fflush(stdout);
    dup2(fd, STDOUT_FILENO);
    dup2(fd, STDERR_FILENO);
}

void situation(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(last_situation, sizeof last_situation, format, arguments);
    va_end(arguments);
    if (under_tool) tell("situation", last_situation); /* now, because a crash would be too late */
    char scene[LINE_SIZE];
    snprintf(scene, sizeof scene, "%s %d %d", check_name, round_number, scene_number++);
    trace_begin_scene(scene);
}

void suite_only_advise(const char *note) { advice = note; }

static void advise(const char *what, const char *actual, const char *expected) {
    char note[3 * LINE_SIZE];
    snprintf(note, sizeof note, "%s Then %s is %s, and should be %s. This costs no points. %s", last_situation, what,
             actual, expected, advice);
    tell("note", note);
    longjmp(end_of_rounds, 1);
}

static void tell_of_unset_variable(void) {
    char note[LINE_SIZE];
    snprintf(note, sizeof note, "A variable that is declared without a value, as %s is, holds rubbish until it is set.",
             unset_name);
    tell("note", note);
}

static void fail_with(const char *verdict, const char *what, const char *actual, const char *expected,
                      const char *mistake) {
    if (advice) advise(what, actual, expected);
    if (unset_name) tell_of_unset_variable();
    trace_end_scene(true);
    tell("situation", last_situation);
    tell("what", what);
    tell("expected", expected);
    tell("actual", actual);
    if (mistake) tell("mistake", mistake);
    tell("verdict", verdict);
    send_output_to(nowhere);
    fail();
}

/* ---- requirements ---- */

void require_number(const char *what, double actual) {
    if (isfinite(actual)) return;
    fail_with("not-a-number", what, isnan(actual) ? "NaN (not a number)" : "infinity", "a number", NULL);
}

void require_between(const char *what, double actual, double low, double high, const char *mistake) {
    char actual_text[LINE_SIZE], expected_text[LINE_SIZE];
    require_number(what, actual);
    if (actual >= low - SLACK && actual <= high + SLACK) return;
    snprintf(actual_text, LINE_SIZE, "%g", actual);
    if (low == high) snprintf(expected_text, LINE_SIZE, "%g", low);
    else if (isinf(low)) snprintf(expected_text, LINE_SIZE, "at most %g", high);
    else if (isinf(high)) snprintf(expected_text, LINE_SIZE, "at least %g", low);
    else snprintf(expected_text, LINE_SIZE, "from %g to %g", low, high);
    fail_with("failed", what, actual_text, expected_text, mistake);
}

void require_near(const char *what, double actual, double expected, double tolerance, const char *mistake) {
    require_between(what, actual, expected - tolerance, expected + tolerance, mistake);
}

void require_word(const char *what, const char *actual, const char *expected, const char *mistake) {
    if (strcmp(actual, expected) != 0) fail_with("failed", what, actual, expected, mistake);
}

void require_flag(const char *what, bool actual, bool expected, const char *mistake) {
    require_word(what, actual ? "true" : "false", expected ? "true" : "false", mistake);
}

void require_kept(const char *what, double before, double after) {
    char described[LINE_SIZE];
    if (is_about(after, before)) return;
    snprintf(described, sizeof described, "%s, which must be left alone here", what);
    require_near(described, after, before, 0, "changes-too-much");
}

/* ---- running ---- */

static void run_each_round(void (*round)(void)) {
    for (round_number = 0; round_number < ROUNDS; round_number++) {
        scene_number = 0;
        unset_name = NULL;
        round();
    }
}

void suite_run_rounds(void (*round)(void)) {
    /* cmocka would turn these into an ordinary failure; a crash should be seen as one. */
    static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGSYS};
    for (size_t i = 0; i < sizeof crashes / sizeof *crashes; i++) signal(crashes[i], SIG_DFL);
    send_output_to(student_output);
    advice = NULL;
    if (setjmp(end_of_rounds) == 0) run_each_round(round);
    trace_end_scene(false);
    send_output_to(nowhere);
    all_rounds_ran = true;
}

static bool passes(const struct CMUnitTest *checks, int index, uint64_t seed) {
    const struct CMUnitTest one[] = {checks[index]};
    random_state = seed * 1000003U + (uint64_t)index;
    all_rounds_ran = false;
    snprintf(check_name, sizeof check_name, "%llu %d", (unsigned long long)seed, index);
    tell("check", one[0].name);
    return cmocka_run_group_tests_name("checkpoint", one, NULL, NULL) == 0 && all_rounds_ran;
}

static int run_for_tool(const struct CMUnitTest *checks, int count, int index, uint64_t seed) {
    under_tool = true;
    student_output = dup(STDOUT_FILENO);
    nowhere = open("/dev/null", O_WRONLY);
    send_output_to(nowhere);
    if (index < 0 || index >= count || !passes(checks, index, seed)) return EXIT_FAILURE;
    tell("next", index + 1 < count ? "check" : "none");
    tell("verdict", "passed");
    return EXIT_SUCCESS;
}

int suite_main(int argc, char **argv, const struct CMUnitTest *checks, int count) {
    uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ); /* lines printed before a crash are kept */
    if (argc > 3) trace_open(argv[3]);
    if (argc > 2) return run_for_tool(checks, count, (int)strtol(argv[2], NULL, 10), seed);
    for (int i = 0; i < count; i++)
        if (!passes(checks, i, seed)) return EXIT_FAILURE;
    return EXIT_SUCCESS;
}
