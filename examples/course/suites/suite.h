/* What every checkpoint's cmocka suite is written with.
 *
 * A check describes a situation, runs the student's code and requires something of the result. It is repeated for
 * several rounds, each with new numbers from the seed. A requirement may name the mistake that explains a wrong value;
 * the hint for that name is in course.ini. NULL stands for the checkpoint's general hint.
 *
 * A built suite is also an ordinary program, for a debugger: `./1-2-gravity [SEED]` runs up to the first failure. */
#ifndef SUITE_H
#define SUITE_H

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "trace.h"

#define SLACK 0.05 /* pixels, or pixels a frame: a difference that nobody can see */

/* Pixels a frame, gained in a frame. Gravity may act before the move or after it; with this little, both agree. */
#define FAINT_GRAVITY 0.015625F

/* Declares a check. Its name is shown to the student, with spaces for the underscores. */
#define CHECK(name)                                                                                                    \
    static void name##_round(void);                                                                                    \
    static void name(void **state) {                                                                                   \
        (void)state;                                                                                                   \
        suite_run_rounds(name##_round);                                                                                \
    }                                                                                                                  \
    static void name##_round(void)

/* Lists the checks, in the order in which the student should meet them. */
#define SUITE(...)                                                                                                     \
    int main(int argc, char **argv) {                                                                                  \
        const struct CMUnitTest checks[] = {__VA_ARGS__};                                                              \
        return suite_main(argc, argv, checks, (int)(sizeof checks / sizeof *checks));                                  \
    }

float seeded(float low, float high, float step); /* low, low + step, ... or high */
int seeded_int(int low, int high);
float seeded_sign(void); /* -1 or 1 */

void situation(const char *format, ...); /* one sentence, in the game's terms, as for printf */

void require_between(const char *what, double actual, double low, double high, const char *mistake);
void require_near(const char *what, double actual, double expected, double tolerance, const char *mistake);
void require_word(const char *what, const char *actual, const char *expected, const char *mistake);
void require_flag(const char *what, bool actual, bool expected, const char *mistake);
void require_number(const char *what, double actual); /* neither NaN nor infinite */

/* For what a function must leave alone. */
void require_kept(const char *what, double before, double after);
#define REQUIRE_KEPT(before, after, field) require_kept(#field, (before).field, (after).field)

/* Makes this check cost nothing: if it fails, the student passes and gets the note. This is for a fault that an earlier
 * edition of the lesson taught or allowed. */
void suite_only_advise(const char *note);

static inline bool is_about(double value, double other) { return fabs(value - other) <= SLACK; }

void suite_run_rounds(void (*round)(void));
int suite_main(int argc, char **argv, const struct CMUnitTest *checks, int count);

#endif
