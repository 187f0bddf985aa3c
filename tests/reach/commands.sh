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
expect 1 'never reached: the goal at 48,48' "$reach" $sample --tuning=jump_height=8 --patience 0.1
expect 2 'out of time' "$reach" $sample --tuning=jump_height=8 --patience 1e9 --seconds 0.2
expect 3 'takes a number above 0' "$reach" $sample --patience much
expect 2 'out of memory' "$reach" $sample --megabytes 0.05
expect 3 'there is no option --sold' "$reach" $sample --sold value=1
expect 3 'cannot open it' "$reach" "$work/none.csv"
printf '0,0,0,0\n2,0,0,3\n1,1,1,1\n' >"$work/a.csv"
expect 3 'value=3 (1)' "$reach" "$work/a.csv"
expect 3 'no start' "$reach" "$work/a.csv" --solid value=1
expect 0 'the smallest air_jumps with a route is 0' \
    "$reach" "$work/a.csv" --solid value=1 --start value=2 --goal value=3 --smallest air_jumps

expect 3 'would write over' "$reach" "$work/a.csv" --list --svg "$work/./a.csv"
expect 0 '2,0,0,3' cat "$work/a.csv"
expect 3 'drew the level' "$reach" "$work/a.csv" --svg "$work/bare.svg"
expect 0 "points='0,16 16,16 16,32 0,32 '" cat "$work/bare.svg"
expect 3 'no start' "$reach" "$work/a.csv" --solid value=1 --svg "$work/no-start.svg"
expect 0 '>48</text>' cat "$work/no-start.svg"
expect 3 'no goal' "$reach" "$work/a.csv" --solid value=1 --start value=2 --svg "$work/no-goal.svg"
expect 0 "<rect class='start' x='2' y='16'" cat "$work/no-goal.svg"
expect 0 'drew the level' "$reach" "$work/a.csv" --coin value=2 --goal at=48,16,16,16 --list --svg "$work/prizes.svg"
expect 0 "<rect class='coin' x='0' y='16'" cat "$work/prizes.svg"
expect 0 "<rect class='goal' x='48' y='16'" cat "$work/prizes.svg"
expect 0 "class='down'" cat "$work/a.svg"
expect 0 'drew the level' "$reach" tests/import/maps/objects.tmx --list --svg "$work/objects.svg"
expect 0 '>id=10<' cat "$work/objects.svg"
echo '{"defs":{},"levels":[{"layerInstances":[]},{"worldDepth":1}]}' >"$work/a.ldtk"
expect 0 '"depth 1" chooses it' "$reach" "$work/a.ldtk" --list

printf '....#....\n.@..#..G.\n#########\n' >"$work/wall.txt"
expect 0 'the route leaves the map' "$reach" "$work/wall.txt" --goal type=G
expect 1 'close off every goal' "$reach" "$work/wall.txt" --goal type=G --close-edges left,right,top
expect 0 'route found' "$reach" examples/play/cave/cave.level --ignore type=door --replay "$work/cave.replay"
! grep -q 'leaves the map' "$work/output" || exit 1
expect 0 'won after' play LEVEL="$work/cave.replay"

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
