# What the course's shell checks share. They run from the repository's root, with the environment of kit.mk.
set -eu
unset TRACKS STEPS ROSTER COLUMN STEP SEED OUT JOBS WORK MANIFEST BACKEND SUBMISSION SUBMISSIONS
course=$COURSE_BUILT/course
tmp=$(mktemp -d)
trap 'rm -rf "$tmp"' EXIT
log=$tmp/log

# A build folder of its own, so that the checks can run side by side.
mkdir "$tmp/built"
for part in course suites kit.a; do ln -s "$(cd "$COURSE_BUILT" && pwd)/$part" "$tmp/built"; done
COURSE_BUILT=$tmp/built

fail() {
    cat "$log" >&2
    echo "$0: $*" >&2
    exit 1
}

# succeeds COMMAND..., fails COMMAND...: both leave what it printed in $log.
succeeds() { "$@" >"$log" 2>&1 || fail "this should succeed: $*"; }
fails() { if "$@" >"$log" 2>&1; then fail "this should fail: $*"; fi; }

# says TEXT [FILE]: wherever its lines were broken.
says() { tr -s ' \n' '  ' <"${2:-$log}" | grep -aqF -- "$1" || fail "${2:-the output} should say: $1"; }
never_says() { if tr -s ' \n' '  ' <"${2:-$log}" | grep -aqF -- "$1"; then fail "${2:-the output} should not say: $1"; fi; }

# solutions FOLDER PATTERN: copies those of the course's solutions there.
solutions() {
    mkdir -p "$1"
    cp "$COURSE_KIT"/solutions/$2 "$1"
}

# graded OPTION...: grades into a new folder, which is $run from then on.
graded() {
    rm -rf "$tmp/graded"
    run=$tmp/graded/run-1
    succeeds env OUT="$tmp/graded" "$@" "$course" grade
}

# scores STUDENT CELLS: the student's row of grades.csv, after the name.
scores() { same "$(tr -d '\r' <"$run/grades.csv" | grep -F "\"$1\",")" "\"$1\",$2"; }

same() { [ "$1" = "$2" ] || fail "expected \"$2\", got \"$1\""; }
