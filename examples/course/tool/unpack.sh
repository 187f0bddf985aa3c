#!/bin/sh
# unpack.sh ARCHIVE FOLDER MOST_BYTES MOST_FILES: prints the bytes and the files that it unpacked, or fails and says why.
# bsdtar writes nothing outside FOLDER: it drops a leading /, and refuses .. and any path through a link.
set -eu
archive=$1 folder=$2 most_bytes=$3 most_files=$4
export LC_ALL=C.UTF-8

refuse() {
    echo "$*"
    exit 1
}

# The passphrase keeps bsdtar from asking for one.
read_archive() { bsdtar --passphrase none -f "$archive" "$@"; }

command -v bsdtar >/dev/null || refuse "bsdtar is not installed; Debian and Ubuntu have it in libarchive-tools"
case $archive in /*) ;; *) archive=./$archive ;; esac

# What comes out is measured, because the sizes that an archive states can be wrong.
bytes=$(($(read_archive -xO 2>/dev/null | head -c $((most_bytes + 1)) | wc -c)))
[ "$bytes" -le "$most_bytes" ] || refuse "it unpacks to more than $((most_bytes >> 20)) MB"
files=$(($(read_archive -t 2>/dev/null | head -n $((most_files + 1)) | wc -l)))
[ "$files" -le "$most_files" ] || refuse "it holds more than $most_files files"

mkdir "$folder"
status=0
complaint=$(read_archive -x --no-same-owner --no-same-permissions --no-fflags -C "$folder" 2>&1) || status=$?
chmod -R u+rwX "$folder"
[ "$status" = 0 ] || refuse "$(printf '%s\n' "${complaint#bsdtar: }" | head -n 1)"
twice=$(read_archive -t | grep -v '/$' | sort | uniq -d | head -n 1)
[ -z "$twice" ] || refuse "it holds $twice twice"
echo "$bytes $files"
