#!/bin/sh
# Compiles plat.h with clang in MSVC mode, as C and C++, with every warning that clang has but those named here.
# Usage: msvc.sh WINE_HEADERS, the folder whose C library stands in for Microsoft's
set -eu
system="/imsvc $1/msvcrt /imsvc $1/windows"

allowed='-Wno-missing-prototypes'              # user.c has no header of its own
allowed="$allowed -Wno-reserved-identifier"    # plat__ marks private names
allowed="$allowed -Wno-cast-qual"              # one accessor serves callers that read and callers that change
allowed="$allowed -Wno-used-but-marked-unused" # which helpers are used depends on the options
allowed="$allowed -Wno-bad-function-cast"      # -Wconversion asks for the casts that this forbids
# These ask for C89, for C++98, or for C++ that is no longer C.
as_c='/TC -Wno-declaration-after-statement'
as_cpp='/TP -Wno-c++98-compat-pedantic -Wno-old-style-cast -Wno-zero-as-null-pointer-constant'
least='-DPLAT_NO_HEAP -DPLAT_NO_STDIO -DPLAT_NO_BALLS -DPLAT_NO_MOVERS -DPLAT_NO_SOLID_BODIES -DPLAT_NO_SERIALIZE'

for language in "$as_c" "$as_cpp /std:c++14" "$as_cpp /std:c++20"; do
    for options in '' -DPLAT_STATIC -DPLAT_VALIDATE '-DPLAT_API=__declspec(dllexport)' "$least"; do
        clang --driver-mode=cl --target=x86_64-pc-windows-msvc /Wall /WX /Zs $language $allowed $system $options \
            -I. -DPLAT_IMPLEMENTATION tests/portability/user.c
    done
done
echo "clang-cl: no warnings at /Wall, as C, C++14 and C++20"
