#!/bin/sh
# The closing line of a test run counts what was skipped. Usage: skips.sh SUITE_OF_PUBLIC_LEVELS OTHER_SUITE
set -eu
. tests/reach/expect.sh
run() { sh tests/support/run_suites.sh "$@" | tail -n 1; }
tests=$(grep -c '^TEST(' tests/import/test_real_levels.c)

export PUBLIC_LEVELS='' JUNIT_DIR=''
expect 0 'All 1 suites passed, with no test skipped' run "$2"
expect 0 "3 suites passed, but not every test ran: $((2 * tests)) skipped" run "$1" "$2" "$1"
expect 1 'which does not exist' env PUBLIC_LEVELS="$work/none" sh tests/support/run_suites.sh "$1"
JUNIT_DIR=$work/junit
expect 0 "2 suites passed, but not every test ran: $tests skipped" run "$1" "$2"
echo "Skipped tests are counted."
