#!/bin/sh
# Checks that the make files can be read in any order, that `make help` has each target that the docs name, and that
# the READMEs of examples/ and tests/ map their folders.
# Usage: MAKE=make check_make.sh FOLDER..., with each folder that has a rules.mk
. tests/packaging/common.sh
unset MAKEFLAGS

# prerequisites FOLDERS: each target with each of its prerequisites, when the folders are read in this order.
prerequisites() {
    $MAKE -npr help FOLDERS="$1" |
        awk '/^[^#\t][^ ]*:( |$)/ && !/=/ { for (i = 1; i <= NF; i++) print $1, $i }' | sort -u
}

prerequisites "$*" >"$work/usual"
grep -q '^test: .*/unit/' "$work/usual" || fail "make's list of rules could not be read"
for folder; do
    prerequisites "$folder $*" >"$work/first"
    diff "$work/usual" "$work/first" >"$work/changes" ||
        fail "$folder/rules.mk uses another folder's variables; name that in its \$(call needs,...):
$(head -n 5 "$work/changes")"
done
echo "The $# make files give the same rules whichever is read first."

# The word after `make`, in backquotes or at the start of a command in a fenced block.
named_in() {
    grep -oE '`make [a-z][a-z0-9-]*' "$1" | cut -d ' ' -f 2
    sed -n '/^```/,/^```/p' "$1" | grep -oE '(^|&& )make( [a-z][a-z0-9-]*)+' | tr -s '& ' '\n' | sed '/^make$/d'
}

$MAKE -s help | cut -d ' ' -f 1 >"$work/listed"
sed -n 's/^\([a-z-]*\):.*/\1/p' examples/course/student/Makefile >"$work/in-a-handout"
for page in README.md docs/*.md examples/README.md tests/README.md; do
    for target in $(named_in "$page"); do
        [ "$page" = docs/teaching.md ] && grep -qx "$target" "$work/in-a-handout" && continue
        grep -qx "$target" "$work/listed" || fail "$page names \`make $target\`; give that target a ## comment"
    done
done
echo "make help has every target that the docs name."

for folder; do
    map=${folder%/*}/README.md
    grep -q "\`${folder#*/}/\`" "$map" || fail "$map does not name $folder; give it a row"
done
for parent in examples tests; do
    for name in $(grep -o '^| `[a-z]*/' "$parent/README.md" | cut -d '`' -f 2); do
        [ -d "$parent/$name" ] || fail "$parent/README.md names $name, which is not there"
    done
done
echo "The READMEs of examples/ and tests/ map their folders."
