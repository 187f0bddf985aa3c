#!/bin/sh
# Writes the first inputs of fuzz_levels.c, from the levels that the tests have. Usage: fuzz_seeds.sh FOLDER
set -eu
corpus=$1 maps=tests/import/maps
mkdir -p "$corpus"

seed() {
    for file in "$@"; do printf '%s\n%s\f' "${file##*/}" "$(cat "$file")"; done >"$corpus/${1##*/}"
}
seed $maps/layers.tmx $maps/parts/sheet.tsx
seed $maps/infinite.tmx $maps/parts/sheet.tsx
seed $maps/objects.level $maps/objects.tmx $maps/parts/*
seed $maps/tiny.world $maps/layers.tmx $maps/objects.tmx $maps/parts/*
seed $maps/old.json
seed $maps/rooms.ldtk
seed tests/import/stored/drawing.level tests/import/stored/drawing.txt
printf 'a.csv\n1,0,-1\n"2",2147483651,\n' >"$corpus/a.csv"
printf 'a.txt\n1 0 2\n1 1 1\n' >"$corpus/a.txt"
sed 's/"data": \[1, 2\]/"compression": "zstd", "data": "KLUv\/QBYQQAAAQAAAAIAAAA="/' "$corpus/old.json" >"$corpus/zstd.json"
