#!/bin/bash
# Times the grading of a Canvas download of 100 zips: 50 right, 30 with a mistake, 10 endless and 10 untouched.
. tests/course/common.sh
mkdir "$tmp/wrong" "$tmp/download"
awk -v solutions="$COURSE_KIT/solutions" -v out="$tmp/wrong" -f tests/course/make_wrong.awk tests/course/wrong/* >"$tmp/list"

for n in $(seq 100); do
    solutions "$tmp/work" '*'
    if [ "$n" -gt 90 ]; then
        cp "$COURSE_KIT"/starters/*.c "$tmp/work"
    elif [ "$n" -gt 80 ]; then
        sed -i 's/fall(player);/for (;;) &/' "$tmp/work/1-3-floor.c"
    elif [ "$n" -gt 50 ]; then
        read -r number id _ < <(sed -n "$(((n - 50) * 11 / 3))p" "$tmp/list")
        cp "$tmp/wrong/$number.c" "$tmp/work/$id.c"
    fi
    (cd "$tmp" && zip -qr "download/student_${n}_900_submission.zip" work)
done
(cd "$tmp/download" && zip -qr ../submissions.zip .)

time graded SUBMISSIONS="$tmp/submissions.zip"
same "$(grep -c '",105,105,' "$run/grades.csv")" 50
