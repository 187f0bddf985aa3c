/* What a check's process has to do to pass, and what each other ending is called. Shell scripts play the suites. */
#include "examples/course/tool/result.h"
#include "tests/support/check.h"

#include <string.h>

#define REPORT_PASS "echo 'verdict: passed' >&3; "
enum { PATIENT = 30 }; /* seconds; reached only if a test fails */

static Result result;

static Outcome outcome_within(double seconds, const char *script) {
    Process process;
    run_process(&process, (const char *[]){"sh", "-c", script, NULL}, NULL, (Limits){PATIENT, seconds, 100000});
    memset(&result, 0, sizeof result);
    read_check(&result, &process);
    return result.outcome;
}

static Outcome outcome_of(const char *script) { return outcome_within(PATIENT, script); }

TEST(a_pass_is_a_reported_pass_and_a_clean_exit) {
    assert_int_equal(outcome_of(REPORT_PASS), PASSED);
    assert_int_equal(outcome_of("exit 0"), EXITED);
    assert_int_equal(outcome_of("echo 'verdict: passed'; echo '[  PASSED  ] 1 test(s).'"), EXITED);
    assert_int_equal(outcome_of(REPORT_PASS "exit 1"), EXITED);
}

TEST(a_crash_keeps_the_situation_and_the_output) {
    assert_int_equal(outcome_of("echo 'situation: a fall' >&3; echo so far; kill -SEGV $$"), CRASH);
    assert_string_equal(result.situation, "a fall");
    assert_string_equal(result.output, "so far\n");
}

TEST(a_process_that_waits_runs_out_of_time) {
    assert_int_equal(outcome_within(0.1, "sleep 20"), TIMEOUT);
    assert_int_equal(outcome_within(0.1, "exec >&- 2>&- 3>&-; sleep 20"), TIMEOUT);
}

TEST(a_flood_is_stopped_and_only_its_start_is_kept) {
    assert_int_equal(outcome_of("yes"), FLOOD);
    assert_int_equal(strlen(result.output), KEPT_OUTPUT + strlen("\n[...]"));
}

TEST(a_child_left_behind_does_not_hold_the_check_up) {
    assert_int_equal(outcome_of("sleep 100 & " REPORT_PASS), PASSED);
}

TEST(a_long_report_keeps_its_first_line_and_its_end) {
    assert_int_equal(outcome_of("exec >&3; echo 'check: a_b'; yes 'situation: x' | head -n 9000; " REPORT_PASS),
                     PASSED);
    assert_string_equal(result.check, "a b");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pass_is_a_reported_pass_and_a_clean_exit),
        cmocka_unit_test(a_crash_keeps_the_situation_and_the_output),
        cmocka_unit_test(a_process_that_waits_runs_out_of_time),
        cmocka_unit_test(a_flood_is_stopped_and_only_its_start_is_kept),
        cmocka_unit_test(a_child_left_behind_does_not_hold_the_check_up),
        cmocka_unit_test(a_long_report_keeps_its_first_line_and_its_end),
    };
    return run_suite("course verdict", tests);
}
