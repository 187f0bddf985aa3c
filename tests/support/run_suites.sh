#!/bin/sh
# Runs every cmocka program named, also after a failure, and fails if any did. The last line counts skipped tests.
# With JUNIT_DIR set, each writes its results there as JUnit XML.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
failed=
skipped=0
[ -z "$JUNIT_DIR" ] || mkdir -p "$JUNIT_DIR"
for suite in "$@"; do
    if [ -n "$JUNIT_DIR" ]; then
        export CMOCKA_MESSAGE_OUTPUT=xml CMOCKA_XML_FILE="$JUNIT_DIR/${suite##*/}.xml"
        rm -f "$CMOCKA_XML_FILE" # cmocka does not overwrite a report
    fi
    {
        "$suite" 2>&1
        echo $? >"$work/status"
    } | tee "$work/output"
    [ "$(cat "$work/status")" = 0 ] || failed="$failed $suite"
    if [ -n "$JUNIT_DIR" ]; then
        count=$(grep -cs '<skipped' "$CMOCKA_XML_FILE")
    else
        count=$(sed -n 's/^ *\([0-9][0-9]*\) SKIPPED TEST(S)$/\1/p' "$work/output")
    fi
    for number in $count; do skipped=$((skipped + number)); done
done
if [ -n "$failed" ]; then
    echo "Failed suites:$failed; tests skipped: $skipped." >&2
    exit 1
elif [ "$skipped" -gt 0 ]; then
    echo "$# suites passed, but not every test ran: $skipped skipped."
else
    echo "All $# suites passed, with no test skipped."
fi
