#!/bin/sh
# `make run` and the terminal example, as a user starts them. Usage: MAKE=make sh commands.sh BUILD
set -eu
make="$MAKE -s --no-print-directory"
output=$1/commands.out

# Colour codes, which may stand between any two letters, are left out.
expect() {
    sed "s/$(printf '\033')\[[0-9;]*m//g" "$output" | grep -qF -- "$1" && return
    echo "$0: \"$1\" is not in the output, which is in $output" >&2
    exit 1
}

# Runs a command on a new terminal, and types Q once the game is there.
play_and_quit() {
    : >"$output"
    { timeout 60 sh -c 'until grep -q "Q quits" "$0"; do sleep 0.1; done' "$output" && printf q; } |
        env -u DISPLAY -u WAYLAND_DISPLAY timeout 70 script -qefc "$1" /dev/null >"$output"
}

$make run </dev/null >"$output"
expect 'prototype: won'

if $make run GAME=pong >"$output" 2>&1; then echo "$0: an unknown game was accepted" >&2 && exit 1; fi
expect 'GAME is "pong"; choose one of: prototype'

play_and_quit "$make run GAME=tour"
expect 'Meadow'

play_and_quit "$1/minimal/terminal"
expect '################################'
echo "make run plays a recorded run without a terminal, and plays in one."
