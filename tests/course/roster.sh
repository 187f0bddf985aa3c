#!/bin/sh
# Fills in the rosters of Canvas and Moodle. Checkpoints 1-1 and 1-2 are assigned, for 6 points.
. tests/course/common.sh
export STEPS=1-1..1-2
canvas=tests/course/rosters/canvas.csv moodle=tests/course/rosters/moodle.csv

# hand_in PERSON ID PATTERN: to both systems.
hand_in() {
    folder=$tmp/moodle/$1_$2_assignsubmission_file
    solutions "$folder" "$3"
    mkdir -p "$tmp/canvas"
    for file in "$folder"/*; do cp "$file" "$tmp/canvas/someone_$2_900_${file##*/}"; done
}

# comes_back ROSTER SED_SCRIPT: with just those changes.
comes_back() {
    sed "$2" "$1" >"$tmp/expected.csv"
    succeeds diff "$tmp/expected.csv" "$run/roster.csv"
}

listed() { says "$1" "$run/attention.txt"; }

canvas_gets_its_own_file_back_with_scaled_grades() {
    graded SUBMISSIONS="$tmp/canvas" ROSTER="$canvas" COLUMN="Week 1"
    comes_back "$canvas" 's/ada,Physics,/&12.00/; s/ada2,Physics,/&4.00/'
    listed "scaled from 6"
    listed "The submission someone_99 is in no row"
    listed "line 6: Gödel, Kurt has a submission that needs attention"
    listed "line 7: Noether, Emmy has no submission"
    listed "line 8: Turing, Alan is excused"
    same "$(head -n 1 "$run/grades.csv" | tr -d '\r')" student,score,out_of,1-1-numbers,1-2-gravity
}

semicolons_decimal_commas_and_line_ends_stay() {
    sed 's/,\([^ ]\)/;\1/g; s/,\([^ ]\)/;\1/g; s/,$/;/; s/\([0-9]\)\.\([0-9]\)/\1,\2/g; s/$/\r/' "$canvas" >"$tmp/de.csv"
    graded SUBMISSIONS="$tmp/canvas" ROSTER="$tmp/de.csv" COLUMN="week 2"
    comes_back "$tmp/de.csv" 's/;5,00;/;6,00;/; s/\(ada2\|alan\);Physics;\(EX\)\?;/&@/; /ada2/s/@/2,00/; s/@/6,00/'
    listed "had the grade 5,00, and now has 6,00"
}

moodle_gets_its_worksheet_back() {
    graded SUBMISSIONS="$tmp/moodle" ROSTER="$moodle"
    comes_back "$moodle" '/Participant 11/s/,,/,100.00,/; /Participant 12/s/,,/,33.33,/'
    listed "The submission Grace Hopper_99 is in no row"
    listed "Alan Turing has a grade that is locked"
}

plain_folders_match_by_login_or_by_a_name_that_only_one_has() {
    for name in kurt "Emmy Noether" "Ada Lovelace"; do solutions "$tmp/plain/$name" '1-[12]-*'; done
    graded SUBMISSIONS="$tmp/plain" ROSTER="$canvas" COLUMN="Week 1 (501)"
    comes_back "$canvas" 's/\(kurt\|emmy\),Physics,/&12.00/'
    listed "The submission Ada Lovelace fits 2 rows"
}

refused() {
    cause=$1
    shift
    fails env OUT="$tmp/never" SUBMISSIONS="$tmp/canvas" "$@" "$course" grade
    says "$cause"
    [ ! -e "$tmp/never" ] || fail "a refused run left a folder"
}

a_roster_that_cannot_be_filled_stops_the_run() {
    refused "name one with COLUMN= Week 1 (501) Week 2 (502)" ROSTER="$canvas"
    refused '"Week 3" names no assignment' ROSTER="$canvas" COLUMN="Week 3"
    refused "has no header of a Canvas gradebook" ROSTER="$COURSE_KIT/course.ini"
    iconv -f UTF-8 -t UTF-16 "$moodle" >"$tmp/bad.csv"
    refused "save it as CSV in UTF-8" ROSTER="$tmp/bad.csv"
    sed '4s/"Lovelace, Ada"/Lovelace, Ada/' "$canvas" >"$tmp/bad.csv"
    refused "line 4 has 10 cells" ROSTER="$tmp/bad.csv"
    sed '4s/Ada"/Ada/' "$canvas" >"$tmp/bad.csv"
    refused "line 4: a quote is not closed" ROSTER="$tmp/bad.csv"
}

hand_in "Ada Lovelace" 11 '1-[12]-*'
hand_in "Ada Lovelace" 12 '1-1-*'
hand_in "Kurt Gödel" 13 '2-1-*'
hand_in "Alan Turing" 15 '1-[12]-*'
hand_in "Grace Hopper" 99 '1-[12]-*'
canvas_gets_its_own_file_back_with_scaled_grades
semicolons_decimal_commas_and_line_ends_stay
moodle_gets_its_worksheet_back
plain_folders_match_by_login_or_by_a_name_that_only_one_has
a_roster_that_cannot_be_filled_stops_the_run
echo "course: the rosters passed."
