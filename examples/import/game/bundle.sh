#!/bin/sh
# Prints a source file with each file that it includes in quotes, but plat.h and plat_level.h, put in its place once.
# Usage: bundle.sh FILE [HEADER THAT IS ALREADY INCLUDED...]
set -eu
awk '
    function base(path) { sub(/.*\//, "", path); return path }
    function put(path,    line, status, folder, words) {
        if (done[base(path)]++) return
        folder = path
        sub(/[^\/]*$/, "", folder)
        while ((status = (getline line <path)) > 0) {
            split(line, words, "\"")
            if (line !~ /^#include "/ || words[2] ~ /^plat(_level)?\.h$/) print line
            else put(folder words[2])
        }
        if (status < 0) { print "bundle.sh: cannot read " path >"/dev/stderr"; exit 1 }
        close(path)
    }
    BEGIN {
        for (i = 2; i < ARGC; i++) done[ARGV[i]] = 1
        put(ARGV[1])
    }' "$@"
