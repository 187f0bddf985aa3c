#!/bin/sh
# Checks that a folder holds one well-formed JUnit file with tests in it for each suite, and nothing else.
# Usage: check_junit.sh FOLDER SUITE...
. tests/packaging/common.sh
folder=$1
shift

for suite in "$@"; do
    report=$folder/${suite##*/}.xml
    cases=$(xmllint --xpath 'count(/testsuites/testsuite/testcase)' "$report") || fail "$report is missing or malformed"
    [ "$cases" -gt 0 ] || fail "$report has no tests"
done
files=$(find "$folder" -type f | wc -l)
[ "$files" -eq $# ] || fail "$# suites gave $files files; two suites may share a name"
echo "junit: $# suites, each with a well-formed report"
