#!/bin/sh
# Prints a module, with the header's interface in place of the lines @DECLARATIONS@ and @MACROS@. The C preprocessor
# reads the header, so the module has whatever a C program would see.
# Usage: fill.sh TEMPLATE HEADER COMPILER [FLAG...]
set -eu
template=$1
header=$2
shift 2
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Both FFIs know the standard types already, and could not read the system's headers.
sed '/^ *# *include/d' "$header" >"$work/interface.c"
"$@" -E -P -DPLAT_API= "$work/interface.c" >"$work/declarations"

# Each public macro that has a value and no parameters, as its name in quotes and then what it expands to.
"$@" -E -dM -DPLAT_API= "$work/interface.c" >"$work/defines"
sed -n 's/^#define \(PLAT_[A-Z0-9][A-Z0-9_]*\) [^ ].*/"\1" \1/p' "$work/defines" | sort >"$work/names"
cat "$work/interface.c" "$work/names" >"$work/macros.c"
"$@" -E -P -DPLAT_API= "$work/macros.c" >"$work/expanded"

# Without its brackets and suffix, a C literal is also one of Lua and of Python.
number='0x[0-9A-Fa-f]+|-?(0|[1-9][0-9]*)(\.[0-9]+)?(e[-+]?[0-9]+)?'
sed -En 's/^"(PLAT_[A-Z0-9_]+)" +/\1 /p' "$work/expanded" |
    sed -E "s/^([^ ]+) \\(?($number)[uUf]?\\)?\$/\\1 \\2/" >"$work/macros"
if grep -Ev "^[^ ]+ ($number|\"[^\"]*\")\$" "$work/macros" >&2; then
    echo "$0: only a plain number or string can go into a module; make each macro above one, or an enum" >&2
    exit 1
fi
sed 's/^\([^ ]*\) \(.*\)/    \1=\2,/' "$work/macros" >"$work/@MACROS@"
grep '[^ ]' "$work/declarations" >"$work/@DECLARATIONS@"

while IFS= read -r line; do
    case $line in
    *@MACROS@) cat "$work/@MACROS@" ;;
    @DECLARATIONS@) cat "$work/@DECLARATIONS@" ;;
    *) printf '%s\n' "$line" ;;
    esac
done <"$template"
