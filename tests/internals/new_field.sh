#!/bin/sh
# Adds a field to the tuning and one to the body, in a copy of plat.h, as docs/design.md says to. The golden hashes must
# hold while they are off, as must the bytes of saved worlds, and the hash must change when either is set.
# Usage: new_field.sh FOLDER 'SCENE_SOURCES' COMPILER [FLAG...]
set -eu
out=$1
scenes=$2
shift 2
mkdir -p "$out"

sed -e 's|^    float step_height;.*|&\n    float new_speed;|' \
    -e 's|^    X(.*")$|& \\\n    X(new_speed, SPEED, 102, "run", 0, 1, "new")|' \
    -e 's|^    int32_t stand_height;.*|&\n    int32_t new_state;|' \
    -e 's|^    PLAT__FIELD(air_jump_is_due, .*|&\n    PLAT__FIELD(new_state, SIGNED, IF_SET, UNTIL_RESPAWN),|' \
    plat.h >"$out/plat.h"

"$@" -I"$out" -I. tests/internals/new_field.c -DWITH_NEW_FIELDS -o "$out/set"
"$out/set"
"$@" -DPLAT_IMPLEMENTATION -DPLAT_NO_STDIO -c -x c "$out/plat.h" -o "$out/plat.o"
# shellcheck disable=SC2086 # it is a list of files
"$@" -I"$out" -I. $scenes tests/portability/main.c "$out/plat.o" -o "$out/scenes"
"$out/scenes" | diff tests/portability/golden.txt -
echo "new fields: the golden hashes hold while they are off, and each counts once it is set"
