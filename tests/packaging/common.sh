# Sourced by the packaging checks, from the repository's root. Gives an empty folder, $work, that is removed on exit.
set -eu
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() {
    echo "${0##*/}: $*" >&2
    exit 1
}

# blocks LANGUAGE FILE FOLDER: writes each fenced block in that language to FOLDER/LINE, named by the line it starts on.
blocks() {
    mkdir -p "$3"
    awk -v fence='```'"$1" -v folder="$3" '
        { sub(/\r$/, "") }
        out && $1 == "```" { close(out); out = "" }
        out { print > out }
        $1 == fence { out = sprintf("%s/%05d", folder, NR + 1) }' "$2"
}

# first_block LANGUAGE FILE PATTERN: prints the first such block that has the pattern in it.
first_block() {
    rm -rf "$work/blocks"
    blocks "$1" "$2" "$work/blocks"
    found=$(grep -ls -e "$3" "$work"/blocks/* | head -n 1)
    [ -n "$found" ] || fail "$2 has no $1 block with $3"
    cat "$found"
}

# The program in plat.h's opening comment.
header_program() {
    sed -n '/^ *#define PLAT_IMPLEMENTATION/,/^       }/p; /^#ifndef PLAT_H/q' plat.h
}

# runs PROGRAM: it ends soon and well, prints something, and reports no error.
runs() {
    timeout 20 "$1" >"$work/stdout" 2>"$work/stderr" </dev/null || fail "$1 failed: $(cat "$work/stderr")"
    [ -s "$work/stdout" ] || fail "$1 printed nothing"
    [ ! -s "$work/stderr" ] || fail "$1 reported: $(cat "$work/stderr")"
}
