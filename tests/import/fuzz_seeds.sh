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
printf 'turn.level\nplat-level 1\nfile a.tmx\n%s\n%s\n\fa.tmx\n%s' \
    'wind flow=@"a b":1,2,side=left id=1' 'turn -90 pause=@c:1 pivot=0,1 45 360 id=1' \
    '<map tilewidth="8" tileheight="8"><objectgroup><object id="1" width="8" height="8"/></objectgroup></map>' \
    >"$corpus/turn.level"
printf 'a.csv\n1,0,-1\n"2",2147483651,\n' >"$corpus/a.csv"
printf 'a.txt\n1 0 2\n1 1 1\n' >"$corpus/a.txt"
sed 's/"data": \[1, 2\]/"compression": "zstd", "data": "KLUv\/QBYQQAAAQAAAAIAAAA="/' "$corpus/old.json" >"$corpus/zstd.json"
