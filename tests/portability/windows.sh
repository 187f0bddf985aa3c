#!/bin/sh
# Runs Windows executables under Wine: each build of the golden scenes, and the README's program, alone and on the DLL.
# Usage: MINGW=compiler windows.sh DLL SCENES.exe...
. tests/packaging/common.sh
dll=$1
shift

# A Windows of its own, which offers no download of Mono or Gecko and adds nothing to the user's menus.
export WINEPREFIX="$work/wine" WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
unset DISPLAY
trap 'wineserver --wait; rm -rf "$work"' EXIT
wine wineboot --init >"$work/boot" 2>&1 || fail "Wine does not start: $(cat "$work/boot")"

# prints EXPECTED PROGRAM
prints() {
    timeout 120 wine "$2" >"$work/printed" </dev/null || fail "$2 failed under Wine"
    diff --strip-trailing-cr "$1" "$work/printed" || fail "$2 prints something else under Wine"
}

for scenes; do
    prints tests/portability/golden.txt "$scenes"
    echo "$(basename "$scenes" .exe): the golden hashes, under Wine"
done

first_block c README.md 'main(' >"$work/game.c"
cc -I. "$work/game.c" -o "$work/game"
runs "$work/game"
$MINGW -I. "$work/game.c" -o "$work/game.exe"
prints "$work/stdout" "$work/game.exe"

cp "$dll" "$work"
grep -v PLAT_IMPLEMENTATION "$work/game.c" | $MINGW -I. -x c - -L"$work" -lplat -o "$work/caller.exe"
prints "$work/stdout" "$work/caller.exe"
echo "mingw: the README's program prints the same jump under Wine, alone and on the DLL"
