#!/bin/sh
# Checks that the Lua and Python modules have the whole interface as a C compiler sees it, and that the docs' programs
# work on them. Usage: PYTHON=python3 sh modules.sh FOLDER
. tests/packaging/common.sh
shared=$1
export LUA_PATH="$shared/?.lua" PYTHONPATH="$shared"

# Lines of KIND NAME. They come from ctags and the library's symbols, which fill.sh does not use.
list_names() {
    sed '/^#endif \/\* PLAT_H/q' plat.h >"$work/interface.h"
    ctags-universal -x --sort=no --language-force=C --kinds-C=dems --_xformat='%K %N %s %C' "$work/interface.h" | awk '
        $1 == "struct" { print "struct", $2 }
        $1 == "member" { print "member", $3 "." $2 }
        $1 == "enumerator" { print "number", $2 }
        $1 == "macro" && $2 != "PLAT_API" && $4 == $2 && NF > 4 { print $5 ~ /^"/ ? "string" : "number", $2 }'
    nm -Dj --defined-only "$shared/libplat.so" | sed 's/^/call /'
}

# A C program that prints what describe.lua and describe.py must. A float has the 7 digits that it was written with.
c_describer() {
    cat <<'END'
#include "plat.h"
#include <stdio.h>
#define NUMBER_FORMAT(name) _Generic(name, float: "number " #name " %.7g\n", default: "number " #name " %.10g\n")
int main(void) {
END
    sed -E 's/^struct (.*)/printf("& %zu\\n", sizeof(\1));/
            s/^member (.*)\.(.*)/printf("& %zu\\n", offsetof(\1, \2));/
            s/^number (.*)/printf(NUMBER_FORMAT(\1), (double)\1);/
            s/^string (.*)/printf("& %s\\n", \1);/
            s/^call (.*)/puts("& found");/' "$work/names"
    echo '}'
}

# prints EXPECTED COMMAND...
prints() {
    expected=$1
    shift
    "$@" >"$work/printed" || fail "$* failed"
    diff "$expected" "$work/printed" || fail "$* does not print what the C program does"
}

check_interface() {
    list_names >"$work/names"
    for kind in struct member number string call; do
        grep -q "^$kind " "$work/names" || fail "no $kind was found in the header"
    done
    c_describer | cc -std=c11 -I. -x c - -o "$work/describe"
    "$work/describe" >"$work/described"
    prints "$work/described" luajit tests/shared/describe.lua "$shared" <"$work/names"
    prints "$work/described" "$PYTHON" tests/shared/describe.py <"$work/names"
}

# The README's program, linked with the shared library, and its translations in docs/install.md.
check_programs() {
    first_block c README.md 'main(' | grep -v PLAT_IMPLEMENTATION >"$work/game.c"
    cc -I. "$work/game.c" -L"$shared" -lplat -o "$work/game"
    LD_LIBRARY_PATH=$shared runs "$work/game"
    first_block lua docs/install.md require >"$work/game.lua"
    first_block python docs/install.md import >"$work/game.py"
    (cd "$shared" && prints "$work/stdout" luajit "$work/game.lua")
    prints "$work/stdout" "$PYTHON" "$work/game.py"
}

# A macro that cannot be translated stops the build, and is not just left out.
check_refusal() {
    { cat plat.h && echo '#define PLAT_SUM (PLAT_AUTO + 1)'; } >"$work/grown.h"
    ! sh examples/shared/fill.sh examples/shared/plat.py "$work/grown.h" cc >/dev/null 2>"$work/error" ||
        fail "a macro that is an expression was accepted"
    grep -q '^PLAT_SUM ' "$work/error" || fail "the refusal does not name the macro: $(cat "$work/error")"
}

check_interface
check_programs
check_refusal
echo "shared: Lua and Python agree with C on $(wc -l <"$work/names") names, and print the README's jump"
