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
xdotool key q
wait $game
echo "The window takes keys and the mouse, and quits."
