#!/bin/sh
# package.sh handout FOLDER | gradescope ZIP: packs the chosen checkpoints. It never replaces anything. make runs it.
set -eu
kind=$1 out=$2
case $out in /*) ;; *) out=./$out ;; esac

refuse() {
    echo "course: $*" >&2
    exit 2
}

# What both kinds need: the tool, the manifest, and each checkpoint's suite with what it includes.
pack_kit() {
    mkdir -p "$stage/kit/suites" "$stage/kit/given"
    cp "$COURSE_KIT/student/Makefile" "$stage"
    cp -R "$COURSE_KIT/kit.mk" "$COURSE_KIT/tool" "$stage/kit"
    for part in standard suite trace unset; do cp "$COURSE_KIT/suites/$part".[ch] "$stage/kit/suites"; done
    "$COURSE_BUILT/course" manifest >"$stage/kit/course.ini"
    for id in $ids; do cp "$COURSE_KIT/suites/$id.c" "$stage/kit/suites"; done
    for track in $tracks; do
        cp "$COURSE_KIT/given/$track"[._]* "$stage/kit/given"
        cp "$COURSE_KIT/suites/${track}_rig.h" "$stage/kit/suites"
    done
    if grep -q '"plat.h"' "$stage/kit/given/"*; then cp plat.h "$stage/kit"; fi
}

# Here these have no dot in front, so that they do not act on the repository itself.
pack_settings() {
    cp "$COURSE_KIT/student/compile_flags.txt" "$stage"
    for name in gitignore gitattributes devcontainer; do cp -R "$COURSE_KIT/student/$name" "$stage/.$name"; done
    mkdir -p "$stage/.github/workflows"
    awk -f "$COURSE_KIT/classroom.awk" "$stage/kit/course.ini" >"$stage/.github/workflows/classroom.yml"
}

# A checkpoint that need not be done must block nothing, so its solution goes along if another one calls it.
pack_stand_ins() {
    for id in $("$COURSE_BUILT/course" stand-ins); do
        mkdir -p "$stage/kit/solutions"
        cp "$COURSE_KIT/solutions/$id.c" "$stage/kit/solutions"
        echo "The handout has the solution of $id, which carries no points and is needed by others."
    done
}

pack_handout() {
    pack_settings
    pack_stand_ins
    SEED='' "$COURSE_BUILT/course" record "$stage/kit/paths"
    mkdir -p "$stage/work" "$stage/lessons" "$stage/kit/play"
    cp "$COURSE_KIT/student/README.md" "$stage"
    cp -R examples/host "$stage/kit"
    cp -R "$COURSE_KIT/play/play.sh" "$COURSE_KIT/play/play.h" "$COURSE_KIT/play/web" "$stage/kit/play"
    for track in $tracks; do cp "$COURSE_KIT/play/$track.c" "$stage/kit/play"; done
    for id in $ids; do
        cp "$COURSE_KIT/starters/$id.c" "$stage/work"
        cp "$COURSE_KIT/lessons/$id".* "$stage/lessons"
    done
    mkdir -p "$out"
    mv "$stage"/* "$stage"/.[a-z]* "$out"
}

pack_gradescope() {
    mkdir "$stage/kit/solutions"
    cp -R "$COURSE_KIT/starters" "$stage/kit"
    for id in $ids; do cp "$COURSE_KIT/solutions/$id.c" "$stage/kit/solutions"; done
    cp "$COURSE_KIT/gradescope/setup.sh" "$COURSE_KIT/gradescope/run_autograder" "$stage"
    printf '%s' "${SEED:-}" >"$stage/seed"
    (cd "$stage" && zip -qr .autograder.zip ./*)
    mkdir -p "$(dirname "$out")"
    mv "$stage/.autograder.zip" "$out"
}

if [ -e "$out" ] || [ -L "$out" ]; then
    [ "$kind" = handout ] && [ -d "$out" ] && [ -z "$(ls -A "$out")" ] ||
        refuse "$2 exists already, and was left as it is; move it away, or name another with OUT="
fi
list=$("$COURSE_BUILT/course" list)
ids=$(echo "$list" | cut -d ' ' -f 1)
tracks=$(echo "$list" | cut -d ' ' -f 2 | sort -u)
stage=$(mktemp -d "$COURSE_BUILT/package-XXXXXX")
trap 'rm -rf "$stage"' EXIT
pack_kit
"pack_$kind"
echo "Wrote $2"
