#!/bin/sh
# Compiles plat.h for a Cortex-M0 with no C library headers. It may then need only memory copies and the compiler's
# own arithmetic. Usage: bare_metal.sh FOLDER [FLAG...]
set -eu
mkdir -p "$1"
object=$1/cortex-m0.o
shift
clang --target=thumbv6m-none-eabi -mcpu=cortex-m0 -std=c99 -Os -ffreestanding -nostdlibinc "$@" \
    -DPLAT_IMPLEMENTATION -DPLAT_NO_HEAP -c -x c plat.h -o "$object"
nm -uj "$object" >"$object.needs"
if grep -Ev '^(__aeabi_|mem(cpy|move|set|cmp)$)' "$object.needs"; then
    echo "cortex-m0: the symbols above need a C library" >&2
    exit 1
fi
echo "cortex-m0: compiles with no heap or C library, to $(size "$object" | awk 'NR == 2 { print $1 }') bytes"
