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
    sysroot=${WASI_SYSROOT:-/usr}
    [ -f "$sysroot/lib/wasm32-wasi/libm.a" ] ||
        refuse "the web back end needs wasi-libc, which is not in $sysroot; on Debian or Ubuntu, install clang, lld," \
            "wasi-libc and libclang-rt-dev-wasm32, or else name its folder with WASI_SYSROOT="
    if grep -q 'plat\.h"' "$work/$id.c"; then set -- "$@" "$COURSE_KIT/play/web/plat.c"; fi
    clang --target=wasm32-wasi --sysroot="$sysroot" -mexec-model=reactor -mbulk-memory -O1 \
        -Wl,--export-dynamic,--strip-debug,--stack-first,-z,stack-size=1048576 \
        -I. -I"$COURSE_KIT" -I"$COURSE_KIT/given" "$@" "$COURSE_KIT/play/web/system.c" \
        "$COURSE_KIT"/given/*.c "$COURSE_HOST"/common/*.c "$COURSE_HOST/web.c" -lm -o "$game.wasm"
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
sources=$("$COURSE_BUILT/course" sources "$work")
while IFS= read -r source; do set -- "$source" "$@"; done <<END
$sources
END
set -- -DLESSON="$(echo "$id" | cut -d - -f 2)" -I"$COURSE_HOST" "$COURSE_KIT/play/$track.c" "$@"
if [ "$backend" = web ]; then
    write_page "$@"
    exit
fi
$COURSE_COMPILE "$@" "$COURSE_BUILT/kit.a" -lm -o "$game"
exec "$game" ${RUN:+"$RUN"} ${PICTURE:+"$PICTURE"}
