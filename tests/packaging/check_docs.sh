#!/bin/sh
# Compiles every C block in the docs, and builds and runs the two first programs as a newcomer would.
# Usage: check_docs.sh COMPILER [FLAG...]
. tests/packaging/common.sh

# A block with an #include is a whole file. Any other is statements, with a world and a player at hand.
as_source() {
    place="#line $(expr "${2##*/}" + 0) \"$1\""
    if grep -q '^ *#include' "$2"; then
        echo "$place"
        cat "$2"
    else
        printf '#include "plat.h"\n#include <stdio.h>\nvoid example(plat_world *world, plat_id player) {{\n%s\n' "$place"
        cat "$2"
        echo '}}'
    fi
}

builds_alone() {
    mkdir "$work/$1"
    cp plat.h "$work/$1"
    cat >"$work/$1/game.c"
    (cd "$work/$1" && cc game.c 2>warnings) && [ ! -s "$work/$1/warnings" ] ||
        fail "the $1 program does not build cleanly: $(cat "$work/$1/warnings")"
    runs "$work/$1/a.out"
}

count=0
bad=0
for page in README.md docs/*.md; do
    [ "$page" != docs/recipes.md ] || continue # its blocks are functions, which tests/recipes compiles and runs
    blocks c "$page" "$work/$page"
    for block in "$work/$page"/*; do
        [ -f "$block" ] || continue
        count=$((count + 1))
        as_source "$page" "$block" | "$@" -Iexamples/import/game -Wno-unused -Wno-unused-parameter -fsyntax-only -x c - || bad=$((bad + 1))
    done
done
[ "$bad" = 0 ] || fail "$bad of $count C blocks do not compile"

first_block c README.md 'main(' >"$work/readme.c"
builds_alone readme <"$work/readme.c"
header_program | builds_alone header
echo "docs: $count C blocks compile; the README's and the header's programs build with \`cc game.c\` and run"
