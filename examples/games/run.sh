#!/bin/sh
# For `make run`: builds a game and plays it. Usage: run.sh BUILD GAME [HOST]
set -eu
build=$1 game=$2
. examples/host/backend.sh

require_one_of run GAME "$game" "$GAMES"
choose_backend run "${3:-}"

program=$build/games/$BACKEND/$game
echo "Building $game for the $BACKEND back end" >&2
$MAKE -s --no-print-directory "$program"
[ "$BACKEND" != headless ] || exec "$program" "examples/games/runs/$game.run"
exec "$program"
