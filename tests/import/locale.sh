#!/bin/sh
# A level reads the same where the decimal point is a comma. Usage: locale.sh DUMP
set -eu
. tests/reach/expect.sh
localedef -i de_DE -f ISO-8859-1 "$work/de_DE"
for level in tests/import/maps/objects.level tests/import/maps/rooms.ldtk tests/import/stored/drawing.replay \
    examples/play/cave/cave.level; do
    expect 0 'The decimal point is "."' env LC_ALL=C "$1" $level
    grep -av 'decimal point' "$work/output" >"$work/plain"
    expect 0 'The decimal point is ","' env LOCPATH="$work" LC_ALL=de_DE "$1" $level
    grep -av 'decimal point' "$work/output" | diff "$work/plain" -
done
printf '%s\n' 'plat-level 1' "file $PWD/examples/play/sample.txt" 'solid at=0,0,400,400' 'start at=200.5,200' >"$work/buried.level"
expect 1 'at 194.5,184, 12 by 16' env LOCPATH="$work" LC_ALL=de_DE "$1" "$work/buried.level"
echo "Levels read the same under de_DE."
