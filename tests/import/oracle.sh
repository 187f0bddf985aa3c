#!/bin/sh
# Our reading of each .tmx file equals our reading of Tiled's JSON export of it. Usage: oracle.sh DUMP [MAP.tmx...]
set -eu
. tests/reach/expect.sh
dump=$1
shift
export LC_ALL=C QT_QPA_PLATFORM=offscreen XDG_CONFIG_HOME="$work" XDG_DATA_HOME="$work" XDG_RUNTIME_DIR="$work"

reading() {
    "$dump" "$1" >"$work/dump" 2>"$work/said" || { cat "$work/said" >&2 && exit 1; }
    sort -u "$work/dump"
}

for map in "$@"; do
    "${TILED:-tiled}" --export-map json --embed-tilesets --detach-templates "$map" "$work/export.json"
    reading "$map" >"$work/ours"
    reading "$work/export.json" >"$work/tileds"
    diff "$work/ours" "$work/tileds" >"$work/diff" && continue
    echo "FAILED: $map reads otherwise (<) than Tiled's export of it (>):"
    head -n 20 "$work/diff"
    exit 1
done
echo "$# maps read as Tiled's exports of them do."
