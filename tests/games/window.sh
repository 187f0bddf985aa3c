#!/bin/sh
# Presses keys and moves the mouse in the probe game's real window. Usage: xvfb-run -a sh window.sh PROBE
set -eu
log=$1.log
SDL_AUDIODRIVER=dummy timeout 30 "$1" 2>"$log" &
game=$!

# Runs an xdotool command, and waits for the game to have seen this.
expect() {
    seen=$1
    shift
    xdotool "$@"
    for _ in $(seq 100); do grep -qF -- "$seen" "$log" && return; sleep 0.1; done
    echo "$0: the game did not see \"$seen\", only: $(cat "$log")" >&2
    exit 1
}

window=$(timeout 20 xdotool search --sync --onlyvisible --name probe)
xdotool windowfocus --sync "$window"
expect '+right ' keydown Right
expect '+space -space ' key space
expect '-right ' keyup Right
expect '@160,90 ' mousemove --window "$window" 240 135 # the window has 1.5 pixels to a unit
expect '+click ' mousedown 1
expect '-click ' mouseup 1

# X keycodes 38, 10 and 24 are the places of A, 1 and Q on a US keyboard.
setxkbmap fr
expect '+1 -1 ' key 10
setxkbmap ru
expect '+a -a ' key 38
xdotool key 24
wait $game
echo "The window takes keys under any layout and the mouse, and quits."
