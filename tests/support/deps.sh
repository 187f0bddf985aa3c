#!/bin/sh
# Installs cmocka, and the cJSON, zlib, expat and zstd that the importers' suites link, unless the compiler finds them.
set -eu

printf '#include <%s>\n' stdarg.h stddef.h stdint.h setjmp.h cmocka.h cjson/cJSON.h zlib.h expat.h zstd.h |
    ${CC:-cc} -E -x c - >/dev/null 2>&1 && exit 0

sudo=sudo
[ "$(id -u)" != 0 ] || sudo=
has() { command -v "$1" >/dev/null; }

if has apt-get; then
    $sudo apt-get update -qq
    $sudo apt-get install -y -qq pkg-config libcmocka-dev libcjson-dev zlib1g-dev libexpat1-dev libzstd-dev
elif has dnf; then
    $sudo dnf install -y pkgconf libcmocka-devel cjson-devel zlib-devel expat-devel libzstd-devel
elif has pacman; then
    $sudo pacman -S --needed --noconfirm pkgconf cmocka cjson zlib expat zstd
elif has apk; then
    $sudo apk add pkgconf cmocka-dev cjson-dev zlib-dev expat-dev zstd-dev
elif has brew; then
    brew install pkgconf cmocka cjson zlib expat zstd
else
    echo "make deps: found none of apt-get, dnf, pacman, apk or brew; install cmocka, cJSON, zlib, expat and zstd by hand" >&2
    exit 1
fi
