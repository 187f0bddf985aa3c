/* The golden hashes, in the build that the other suites use. `make portability` tries every other compiler and CPU. */
#define _POSIX_C_SOURCE 200809L
#include "scenes.h"
#include "tests/support/check.h"

#include <stdio.h>
#include <unistd.h>

/* One scene makes bad calls on purpose, and those that have no world complain on stderr. */
static const char *quiet_report(void) {
    const int real_stderr = dup(STDERR_FILENO);
    FILE *sink = tmpfile();
    assert_non_null(sink);
    dup2(fileno(sink), STDERR_FILENO);
    const char *report = scenes_report();
    dup2(real_stderr, STDERR_FILENO);
    close(real_stderr);
    fclose(sink);
    return report;
}

TEST(the_scenes_give_the_golden_hashes) {
    char golden[4096] = {0};
    FILE *file = fopen("tests/portability/golden.txt", "r");
    assert_non_null(file);
    assert_true(fread(golden, 1, sizeof golden - 1, file) > 0);
    fclose(file);
    assert_string_equal(quiet_report(), golden);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_scenes_give_the_golden_hashes)};
    return run_suite("golden", tests);
}
