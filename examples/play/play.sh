#!/bin/sh
# For `make play`: builds the player and gives it $LEVEL. Usage: play.sh HOST [OPTION OF THE REACH COMMAND...]
set -eu
export PLAT_LEVEL="${LEVEL:-examples/play/sample.level}"
. examples/host/backend.sh

choose_backend play "$1"
shift
$MAKE -s --no-print-directory "$BUILD/play/$BACKEND" "$BUILD/reach"

if [ $# -gt 0 ]; then
    "$BUILD/reach" "$PLAT_LEVEL" "$@" --quiet --save "$BUILD/play/last.level"
    PLAT_ARGS=$(printf '%s\n' "$@") # a game takes no arguments
    export PLAT_ARGS
fi
[ "$BACKEND" = headless ] || exec "$BUILD/play/$BACKEND"
# Status 1 says that the goal was not reached, which is no failure when no keys were given.
"$BUILD/play/headless" "${RUN:-examples/play/watch.run}" ${PICTURE:+"$PICTURE"} || [ "$?${RUN:-}" = 1 ]
