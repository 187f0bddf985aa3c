# shellcheck shell=sh
# Sourced by the checks of commands. Gives an empty folder, $work, that is removed on exit.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# expect STATUS TEXT COMMAND...: the command exits with this status, and prints this text among the rest.
expect() {
    wanted=$1 text=$2 status=0
    shift 2
    "$@" >"$work/output" 2>&1 </dev/null || status=$?
    [ $status = "$wanted" ] && grep -qF -- "$text" "$work/output" && return
    echo "FAILED: $*: wanted status $wanted and \"$text\", got $status and:"
    cat "$work/output"
    exit 1
}
