#!/bin/sh
# Runs every cmocka program named, also after a failure, and fails if any did.
# With JUNIT_DIR set, each writes its results there as JUnit XML.
failed=
[ -z "$JUNIT_DIR" ] || mkdir -p "$JUNIT_DIR"
for suite in "$@"; do
    if [ -n "$JUNIT_DIR" ]; then
        export CMOCKA_MESSAGE_OUTPUT=xml CMOCKA_XML_FILE="$JUNIT_DIR/${suite##*/}.xml"
        rm -f "$CMOCKA_XML_FILE" # cmocka does not overwrite a report
    fi
    "$suite" || failed="$failed $suite"
done
if [ -n "$failed" ]; then
    echo "Failed suites:$failed" >&2
    exit 1
fi
echo "All $# suites passed."
