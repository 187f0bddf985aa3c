#!/bin/sh
# Runs the reach command and `make play` as a user does. Usage: commands.sh BUILD
set -eu
build=$1 reach=$1/reach sample=examples/play/sample.level
. tests/reach/expect.sh

play() { $MAKE -s --no-print-directory BUILD="$build" play BACKEND=headless "$@"; }

expect 0 'Exit codes' "$reach" --help
expect 0 'checked it in a fresh world' "$reach" $sample --replay "$work/a b.replay" --svg "$work/a.svg"
expect 0 '</svg>' cat "$work/a.svg"
expect 0 'exactly as recorded' "$reach" --check "$work/a b.replay"
expect 1 'differs' "$reach" --check "$work/a b.replay" --tuning jump_height=8
expect 1 'never reached: the goal at 48,48' "$reach" $sample --tuning=jump_height=8
expect 2 'out of memory' "$reach" $sample --megabytes 0.05
expect 3 'there is no option --sold' "$reach" $sample --sold value=1
expect 3 'cannot open it' "$reach" "$work/none.csv"
printf '0,0,0,0\n2,0,0,3\n1,1,1,1\n' >"$work/a.csv"
expect 3 'value=3 (1)' "$reach" "$work/a.csv"
expect 3 'no start' "$reach" "$work/a.csv" --solid value=1
expect 0 'the smallest air_jumps with a route is 0' \
    "$reach" "$work/a.csv" --solid value=1 --start value=2 --goal value=3 --smallest air_jumps

expect 0 'unfinished' play
expect 0 'won after' play LEVEL="$work/a b.replay"
expect 2 'value=3 (1)' play LEVEL="$work/a.csv"
printf 'host-run 1\n60 right\n' >"$work/right.run"
expect 0 'won after' play LEVEL="$work/a.csv" ARGS='--solid value=1 --goal value=3' RUN="$work/right.run"

if [ -z "${PUBLIC_LEVELS:-}" ]; then
    echo "The commands work. The public levels were skipped: PUBLIC_LEVELS does not name their folder."
    exit 0
fi
sh tests/import/link_public.sh "$work/levels"
for level in "$work"/levels/*.level; do
    expect 0 'route found' "$reach" "$level" --replay "$work/real.replay"
    expect 0 'won after' play LEVEL="$work/real.replay"
done
echo "The commands work. Each public level was beaten, and its replay played."
