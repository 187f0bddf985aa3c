#!/bin/sh
# Takes a release's unit suites and docs from git, and puts today's plat.h in place of its own. The C blocks of the docs
# must compile, and the tests that fail must be exactly those in overruled.txt.
# Usage: check.sh COMMIT FOLDER PLAT_OBJECT COMPILER [FLAG...]
set -eu
commit=$1
out=$2
library=$3
shift 3
if ! git cat-file -e "$commit^{commit}" 2>/dev/null; then
    echo "release: NOT CHECKED, because this copy lacks commit $commit. In a shallow clone, run git fetch --unshallow."
    exit 0
fi
rm -rf "$out"
mkdir -p "$out/released"
git archive "$commit" README.md docs examples tests/unit tests/support tests/packaging | tar -x -C "$out"

# The character whose results are frozen: the stored digests are the release's, and more seeds agree too.
git show "$commit:plat.h" >"$out/released/plat.h"
"$@" -O1 -DPLAT_IMPLEMENTATION -c -x c "$out/released/plat.h" -o "$out/released/plat.o"
"$@" -I"$out/released" -I"$out" tests/release/frozen.c tests/release/print_frozen.c "$out/released/plat.o" -o "$out/frozen_then"
"$@" -I. tests/release/frozen.c tests/release/print_frozen.c "$library" -o "$out/frozen_now"
"$out/frozen_then" 1 | diff tests/release/frozen.txt -
"$out/frozen_then" 40 >"$out/then"
"$out/frozen_now" 40 | diff "$out/then" -
echo "release $commit: a plain character keeps every position, event and hash, in 4,000 levels"

cp plat.h "$out"
sed -n 's/^\([^#:]*\):.*/\1/p' tests/release/overruled.txt | sort >"$out/overruled"
cd "$out"

sh tests/packaging/check_docs.sh "$@" -I.
# shellcheck disable=SC2046 # pkg-config prints lists of flags
{
    "$@" -I. $(pkg-config --cflags cmocka) -c tests/unit/scene/*.c
    for suite in tests/unit/*.c; do
        "$@" -I. $(pkg-config --cflags cmocka) "$suite" ./*.o "$library" $(pkg-config --libs cmocka) -lm -o suite
        ./suite >>log 2>&1 || [ $? = 1 ] || { echo "release: $suite crashed" >&2; exit 1; }
    done
}
sed -n 's/^\[  FAILED  \] \([a-z][a-z0-9_]*\)$/\1/p' log | sort -u >failed
if ! diff overruled failed; then
    echo "release: < is overruled but passes, and > fails but is not overruled; see $out/log" >&2
    exit 1
fi
echo "release $commit: $(grep -c ' OK ' log) tests pass on today's header, and $(wc -l <failed) are overruled"
