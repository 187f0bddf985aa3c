#!/bin/sh
# For `make run`: builds a game and plays it. Usage: run.sh BUILD GAME [BACK_END]
set -eu
build=$1 game=$2 back_end=${3:-}

require_one_of() {
    case " $3 " in *" $2 "*) return ;; esac
    echo "make run: $1 is \"$2\"; choose one of: $3" >&2
    exit 2
}

has_display() { [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] || [ "$(uname)${SSH_TTY:-}" = Darwin ]; }

if [ -z "$back_end" ]; then
    if ! [ -t 0 ] || ! [ -t 1 ]; then
        back_end=headless
    elif has_display && command -v sdl2-config >/dev/null; then
        back_end=sdl2
    else
        back_end=terminal
    fi
fi
require_one_of GAME "$game" "$GAMES"
require_one_of HOST "$back_end" "$BACK_ENDS"

program=$build/games/$back_end/$game
echo "Building $game for the $back_end back end" >&2
$MAKE -s --no-print-directory "$program"
[ "$back_end" != headless ] || exec "$program" "examples/games/runs/$game.run"
exec "$program"
