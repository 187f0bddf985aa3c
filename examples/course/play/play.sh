#!/bin/sh
# play.sh WORK HOST_OBJECTS...: builds the game of checkpoint STEP from a student's files, and starts it. make runs it.
set -eu
work=$1 backend=${BACKEND:-terminal}
shift

refuse() {
    echo "course: $*" >&2
    exit 2
}

write_page() {
    if grep -q 'plat\.h"' "$work/$id.c"; then set -- "$@" -x c "$COURSE_KIT/play/web/plat_with_heap.h"; fi
    clang --target=wasm32 -ffreestanding -nostdlib -mbulk-memory -O1 -Wl,--no-entry,--export-dynamic \
        -I. -I"$COURSE_KIT" -I"$COURSE_KIT/given" -I"$COURSE_KIT/play/web" "$@" \
        "$COURSE_KIT"/given/*.c "$COURSE_HOST"/common/*.c "$COURSE_HOST/web.c" -o "$game.wasm"
    sh "$COURSE_HOST/web/page.sh" "$game.wasm" >"$game.html"
    echo "Open $game.html in a browser."
}

[ -n "${STEP:-}" ] || refuse "say which checkpoint to play, as in STEP=1-2"
[ -f "$COURSE_HOST/$backend.c" ] || refuse "BACKEND is \"$backend\"; give terminal, sdl2, raylib, web or headless"
[ "$backend" != headless ] || [ -n "${RUN:-}" ] || refuse "the headless back end plays a file of keys; give RUN=file"
list=$("$COURSE_BUILT/course" list)
last=$(echo "$list" | tail -n 1)
id=${last% *} track=${last#* }
game=$COURSE_BUILT/play-$id

[ "$backend" != web ] || set -- # the page is built from sources alone
for needed in $(echo "$list" | cut -d ' ' -f 1); do set -- "$work/$needed.c" "$@"; done
set -- -DLESSON="$(echo "$id" | cut -d - -f 2)" -I"$COURSE_HOST" "$COURSE_KIT/play/$track.c" "$@"
if [ "$backend" = web ]; then
    write_page "$@"
    exit
fi
$COURSE_COMPILE "$@" "$COURSE_BUILT/kit.a" -lm -o "$game"
exec "$game" ${RUN:+"$RUN"} ${PICTURE:+"$PICTURE"}
