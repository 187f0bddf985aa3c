#!/bin/sh
# Follows docs/install.md, with its own snippets, from the release archive. Usage: check_install.sh ARCHIVE VERSION
. tests/packaging/common.sh
archive=$1
version=$2
source=$work/plat-$version

new_game() {
    mkdir "$work/$1"
    header_program >"$work/$1/game.c"
}

check_staged_install() {
    $MAKE -s -C "$source" install DESTDIR="$work/a stage" PREFIX=/opt/plat >/dev/null
    cmp "$source/plat.h" "$work/a stage/opt/plat/include/plat.h"
    flags=$(PKG_CONFIG_PATH="$work/a stage/opt/plat/share/pkgconfig" pkg-config --cflags plat)
    [ "${flags% }" = -I/opt/plat/include ] || fail "DESTDIR leaked into the pkg-config file: $flags"
    $MAKE -s -C "$source" uninstall DESTDIR="$work/a stage" PREFIX=/opt/plat
    [ -z "$(find "$work/a stage" -type f)" ] || fail "make uninstall left files behind"
}

check_pkg_config() {
    $MAKE -s -C "$source" install DESTDIR= PREFIX="$work/prefix" >/dev/null
    export PKG_CONFIG_PATH="$work/prefix/share/pkgconfig"
    pkg-config --exact-version="$version" plat || fail "pkg-config does not find plat $version"
    new_game installed
    first_block sh docs/install.md 'pkg-config --cflags' >"$work/installed/build.sh"
    (cd "$work/installed" && sh -e build.sh)
    runs "$work/installed/game"
}

check_cmake() {
    new_game cmake
    first_block cmake docs/install.md FetchContent >"$work/cmake/CMakeLists.txt"
    first_block sh docs/install.md PLAT_ARCHIVE >"$work/cmake/build.sh"
    cp "$archive" "$work/cmake"
    (cd "$work/cmake" && MAKEFLAGS= sh -e build.sh >log 2>&1) || fail "the CMake snippet failed: $(cat "$work/cmake/log")"
    runs "$work/cmake/build/game"
}

tar -xzf "$archive" -C "$work"
check_staged_install
check_pkg_config
check_cmake
echo "install: the archive works through make install, pkg-config and CMake's FetchContent"
