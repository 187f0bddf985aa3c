#!/bin/sh
# `make run` and `make play` choose the same back end. Here make only says what it was asked to build, and fails.
set -eu
. tests/reach/expect.sh
unset BACKEND DISPLAY WAYLAND_DISPLAY SSH_TTY

pretend() {
    printf '#!/bin/sh\n%s\n' "$2" >"$work/$1"
    chmod +x "$work/$1"
}
pretend make 'echo "$@"; exit 9'
pretend sdl2-config true
export PATH="$work:$PATH" MAKE=make BUILD=b GAMES=tour BACK_ENDS='terminal sdl2 raylib headless'

# both_choose BACKEND SYSTEM VARIABLES [HOST]: on a terminal
both_choose() {
    pretend uname "echo $2"
    expect 9 "b/games/$1/tour" script -qec "$3 sh examples/games/run.sh b tour '${4:-}'" /dev/null
    expect 9 "b/play/$1 " script -qec "$3 sh examples/play/play.sh '${4:-}'" /dev/null
}
both_choose sdl2 Darwin ''
both_choose terminal Darwin SSH_TTY=/dev/ttys1
both_choose terminal Linux ''
both_choose sdl2 Linux DISPLAY=:99
both_choose raylib Linux BACKEND=raylib
both_choose raylib Linux '' raylib
expect 9 b/play/headless sh examples/play/play.sh ''
expect 2 'make play: BACKEND is "vga"' env BACKEND=vga sh examples/play/play.sh ''
echo "make run and make play choose their back end alike."
