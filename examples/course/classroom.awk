# Reads what `course manifest` writes, and prints a workflow for GitHub Classroom: a step for each checkpoint with
# points. Classroom's grader takes whole points, so they are rounded up.

BEGIN {
    print "# Checks each checkpoint at every push, and tells GitHub Classroom the points."
    print "name: Autograding Tests"
    print "\"on\": [push, repository_dispatch, workflow_dispatch]"
    print "permissions:"
    print "  checks: write"
    print "  actions: read"
    print "  contents: read"
    print "jobs:"
    print "  run-autograding-tests:"
    print "    runs-on: ubuntu-latest"
    print "    if: github.actor != 'github-classroom[bot]'"
    print "    steps:"
    print "      - uses: actions/checkout@v4"
    print "      - run: sudo apt-get update && sudo apt-get install -y libcmocka-dev"
    print "      - run: make course-kit"
}

/^\[/ { id = substr($0, 2, length($0) - 2) }

$1 == "points" && $3 > 0 {
    count++
    print "      - name: \"" id "\""
    print "        id: step" count
    print "        uses: classroom-resources/autograding-command-grader@v1"
    print "        with:"
    print "          test-name: \"" id "\""
    print "          command: make STEP=" id
    print "          timeout: 5"
    print "          max-score: " int($3 + 0.999)
}

# The reporter finds each result under its step's id, in capitals.
END {
    if (count == 0) {
        print "      - run: make"
        exit
    }
    print "      - uses: classroom-resources/autograding-grading-reporter@v1"
    print "        env:"
    for (i = 1; i <= count; i++) {
        print "          STEP" i "_RESULTS: \"${{ steps.step" i ".outputs.result }}\""
        runners = runners (i > 1 ? "," : "") "step" i
    }
    print "        with:"
    print "          runners: " runners
}
