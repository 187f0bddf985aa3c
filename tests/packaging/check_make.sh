#!/bin/sh
# Checks that the make files can be read in any order.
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
