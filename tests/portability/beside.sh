#!/bin/sh
# Compiles plat.h, implementation and all, before and after another library's header.
# Usage: beside.sh HEADER COMPILER [FLAG...]
set -eu
header=$1
shift
printf '#include <%s>\n#include "plat.h"\n' "$header" | "$@" -I. -DPLAT_IMPLEMENTATION -fsyntax-only -x c -
printf '#include "plat.h"\n#include <%s>\n' "$header" | "$@" -I. -DPLAT_IMPLEMENTATION -fsyntax-only -x c -
echo "$1: compiles before and after $header"
