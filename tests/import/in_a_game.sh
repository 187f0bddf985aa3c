#!/bin/sh
# Follows "In a game" of docs/levels.md to the letter in an empty folder, builds each choice of formats with its own
# libraries alone, and builds from the lists of files that release 1.0.0 gave. Usage: in_a_game.sh BUILD
. tests/packaging/common.sh
export PLAT="$PWD"
build=$(cd "$1" && pwd)
strict='-std=c99 -Wall -Wextra -Wpedantic -Wconversion -Werror'

says() {
    text=$1
    shift
    "$@" >"$work/said" 2>&1 || true
    grep -qF -- "$text" "$work/said" || fail "$* did not say \"$text\", but: $(cat "$work/said")"
}

# ---- the docs ----

sed -n '/^## In a game/,/^### /p' docs/levels.md >"$work/section"
blocks sh "$work/section" "$work/steps"
mkdir "$work/game"
first_block c "$work/section" 'main(' >"$work/game/game.c"
cd "$work/game"
runs=0
for step in "$work"/steps/*; do
    MAKEFLAGS='' sh -e "$step" >"$work/said" 2>&1 || fail "$(cat "$step") failed: $(cat "$work/said")"
    grep -q '^./game' "$step" || continue
    grep -q 'stopped by the east door' "$work/said" && grep -q 'tile 13 of tiles.png at 24,160' "$work/said" ||
        fail "the game said: $(cat "$work/said")"
    runs=$((runs + 1))
done
[ $runs = 2 ] || fail "the docs should run the game twice, in C and in C++"

# ---- each choice of formats ----

cc -c -DPLAT_IMPLEMENTATION -x c plat.h -o plat.o
cat >open.c <<'END'
#include "plat_level.h"
#include <stdio.h>
int main(int argc, char **argv) {
    plat_level level;
    return puts(argc == 2 && plat_level_open(&level, argv[1], NULL) ? "opened" : level.error) < 0;
}
END
with() { cc $strict open.c plat_level.c plat.o "$@" -lm -o open; }
maps=$PLAT/tests/import/maps
with
says opened ./open "$PLAT/examples/play/sample.level"
says 'build with LEVEL_TILED' ./open "$maps/old.json"
with -DLEVEL_LDTK -lcjson
says opened ./open "$maps/rooms.ldtk"
with -DLEVEL_TILED -lcjson -lz
says opened ./open "$maps/old.json"
says 'LEVEL_TMX' ./open cave.level
says 'build with LEVEL_LDTK' ./open "$maps/rooms.ldtk"
sed 's/"data": \[1, 2\]/"compression": "zstd", "data": "AAAA"/' "$maps/old.json" >zstd.json
says 'define LEVEL_ZSTD' ./open zstd.json

# ---- Windows: the libraries' headers are the same there, so this machine's stand in ----

x86_64-w64-mingw32-gcc $strict -fsyntax-only -idirafter /usr/include -DLEVEL_TMX -DLEVEL_LDTK -DLEVEL_ZSTD plat_level.c

# ---- the lists of release 1.0.0 ----

mkdir -p "$work/old/examples/import"
cd "$work/old/examples/import"
take() { for name in "$@"; do cp "$PLAT/examples/import/$name".[ch] .; done; }
links() { cc -I"$work/old" -I"$work/game" "$@" "$work/game/plat.o" -lm -o "$work/old/game"; }
take level labels rules stage path
cc -I"$work/game" -c ./*.c
echo 'int main(void) { return 0; }' >"$work/empty.c"
take csv text
links "$work/empty.c" ./*.o csv.c text.c
take json ldtk
links "$work/empty.c" ./*.o json.c ldtk.c -lcjson
rm ldtk.[ch] csv.[ch] text.[ch]
take tiled
cp "$PLAT/tests/import/stored/game.c" "$work/old"
links "$work/old/game.c" ./*.o json.c tiled.c -lcjson -lz
echo '{"tilewidth":8,"tileheight":8,"layers":[{"type":"objectgroup","name":"Walls","objects":
    [{"x":0,"y":9,"width":9,"height":9},{"name":"hero","x":0,"y":0,"width":6,"height":8}]}]}' >cave.json
"$work/old/game" || fail "the game of release 1.0.0 does not run"

# ---- the SDL2 example ----

cd "$PLAT"
status=0
SDL_VIDEODRIVER=dummy timeout --preserve-status 1 "$build/play/cave" examples/play/cave/cave.level >"$work/said" 2>&1 || status=$?
[ $status = 0 ] && [ ! -s "$work/said" ] || fail "the cave ended with $status: $(cat "$work/said")"
echo "The loader builds in a game as the docs say, and from the lists of release 1.0.0."
