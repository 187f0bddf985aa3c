#!/bin/sh
# For `make play`: builds the player and gives it $LEVEL. The arguments are options of the reach command.
set -eu
export PLAT_LEVEL="${LEVEL:-examples/play/sample.level}"

if [ -z "$BACK_END" ]; then
    BACK_END=terminal
    [ -z "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] || ! command -v sdl2-config >/dev/null || BACK_END=sdl2
    [ -t 0 ] && [ -t 1 ] || BACK_END=headless
fi
case " $BACK_ENDS " in
*" $BACK_END "*) $MAKE -s --no-print-directory "$BUILD/play/$BACK_END" "$BUILD/reach" ;;
*) echo "make play: HOST is \"$BACK_END\"; choose one of: $BACK_ENDS" >&2 && exit 2 ;;
esac

if [ $# -gt 0 ]; then # a game takes no arguments, so they go to it in a file
    "$BUILD/reach" "$PLAT_LEVEL" "$@" --quiet --save "$BUILD/play/last.level"
    PLAT_LEVEL=$BUILD/play/last.level
fi
[ "$BACK_END" = headless ] || exec "$BUILD/play/$BACK_END"
# Status 1 says that the goal was not reached, which is no failure when no keys were given.
"$BUILD/play/headless" "${RUN:-examples/play/watch.run}" ${PICTURE:+"$PICTURE"} || [ "$?${RUN:-}" = 1 ]
