#!/bin/sh
# submit.sh WORK ZIP: checks the folder, and packs it as the one file to hand in. make runs it.
set -eu
work=$1 out=$2
course=$COURSE_BUILT/course
draft=$COURSE_BUILT/submission.zip
unset TRACKS STEPS STEP # all of the work is handed in

refuse() {
    echo "course: $*" >&2
    exit 2
}

command -v zip >/dev/null || refuse "zip is not installed; README.md says how to get it"
files=$("$course" files "$work")
[ -n "$files" ] || refuse "$work holds no files"
rm -f "$draft"
printf '%s\n' "$files" | zip -q -nw "$draft" -@
mv "$draft" "$out"
"$course" check "$work" | grep 'checkpoints passed'
echo "Wrote $out. Hand in that one file, and run make submit again if you change your work."
