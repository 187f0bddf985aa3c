/* cmocka, with what every suite needs to behave alike on versions 1.1 and 2.0. */
#ifndef CHECK_H
#define CHECK_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Declares a test that takes no state. */
#define TEST(name)                                                                                                     \
    static void name##_body(void);                                                                                     \
    static void name(void **state) {                                                                                   \
        (void)state;                                                                                                   \
        name##_body();                                                                                                 \
    }                                                                                                                  \
    static void name##_body(void)

/* Both fail on NaN, which assert_float_equal in cmocka 1.1 lets pass. */
#define assert_between(value, low, high) check_between((value), (low), (high), #value, __FILE__, __LINE__)
#define assert_near(value, expected, tolerance)                                                                        \
    assert_between(value, (double)(expected) - (tolerance), (double)(expected) + (tolerance))

static inline void check_between(double value, double low, double high, const char *text, const char *file, int line) {
    if (value >= low && value <= high) return;
    print_error("%s is %.9g, not within %.9g .. %.9g\n", text, value, low, high);
    _fail(file, line);
}

/* main's result. cmocka returns the number of failures, and an exit status of 256 would read as 0. */
#define run_suite(name, tests) (cmocka_run_group_tests_name(name, tests, NULL, NULL) != 0)

#endif
