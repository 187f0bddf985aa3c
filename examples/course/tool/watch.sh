#!/bin/sh
# watch.sh WORK: checks the folder, and again whenever something in it is saved. make runs it.
set -u
work=$1
case $work in /*) ;; *) work=./$work ;; esac

# Contents are compared, because times and change events are unreliable in folders that are shared with a container.
contents() { find "$work/" -type f ! -name '.*' -exec cksum {} + 2>/dev/null | sort; }

trap 'exit 0' INT TERM
while :; do
    checked=$(contents)
    [ ! -t 1 ] || printf '\033[H\033[2J'
    COURSE_SCRATCH=watch "$COURSE_BUILT/course" check "$work"
    [ $? -le 1 ] || exit 2
    printf '\nWaiting for the next save. Ctrl-C stops.\n'
    while [ "$(contents)" = "$checked" ]; do sleep 0.3; done
done
