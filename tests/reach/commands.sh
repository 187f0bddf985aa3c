#!/bin/sh
# Runs the reach command and `make play` as a user does. Usage: commands.sh BUILD
set -eu
build=$1 reach=$1/reach sample=examples/play/sample.level
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# expect STATUS TEXT COMMAND...
expect() {
    wanted=$1 text=$2 status=0
    shift 2
    "$@" >"$work/output" 2>&1 </dev/null || status=$?
    [ $status = "$wanted" ] && grep -qF -- "$text" "$work/output" && return
    echo "FAILED: $*: wanted status $wanted and \"$text\", got $status and:" && cat "$work/output" && exit 1
}
play() { $MAKE -s --no-print-directory BUILD="$build" play HOST=headless "$@"; }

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

if [ ! -d ../shared/levels ] || ! command -v tiled >/dev/null; then
    echo "The real levels are skipped: they need ../shared/levels and Tiled."
    exit 0
fi
sed 20q ../shared/levels/melonjs-map1/map1.tmx >"$work/cut.tmx"
expect 3 'Tiled could not export it' "$reach" "$work/cut.tmx"
expect 3 'Install Tiled' env TILED="$work/none" "$reach" "$work/cut.tmx"
for level in tests/import/levels/*.level; do
    expect 0 'route found' "$reach" "$level" --replay "$work/real.replay"
    expect 0 'won after' play LEVEL="$work/real.replay"
done
echo "Each real level was beaten, and its replay played."
