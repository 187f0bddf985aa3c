#!/bin/sh
# Checks that Git for Windows, with its usual core.autocrlf, checks out the same bytes as any other git.
. tests/packaging/common.sh

git -c core.autocrlf=false -c core.eol=lf checkout-index --all --prefix="$work/posix/"
git -c core.autocrlf=true -c core.eol=crlf checkout-index --all --prefix="$work/windows/"
diff -rq "$work/posix" "$work/windows" >"$work/changed" ||
    fail "core.autocrlf changes $(wc -l <"$work/changed") files; see .gitattributes"
! git grep --cached -l "$(printf '\r')" -- '*.sh' '*.mk' '*.awk' '*Makefile' .ci ||
    fail "the scripts above have carriage returns in them"
echo "line ends: a checkout with core.autocrlf has the same bytes"
