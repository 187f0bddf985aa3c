#!/bin/sh
# Grades a class as an instructor does, and reads the reports back with other programs.
. tests/course/common.sh
class="$tmp/the class" out=$tmp/term/grades run=$tmp/term/grades/run-1
formula='=SUM(1,"<b>&")'

grade() { $COURSE_MAKE grade TRACKS=jumping OUT="$out" "$@"; }

# hand_in NAME [BODY]: the solutions of track 1, which is worth 20 points, with another body for fall(), worth 4.
hand_in() {
    mkdir -p "$class/$1"
    cp "$COURSE_KIT"/solutions/1-* "$class/$1"
    [ $# = 1 ] || printf '#include "jumping.h"\n#include <stdio.h>\n#include <stdlib.h>\n%s\n' \
        "void fall(Player *p) { $2 }" >"$class/$1/1-2-gravity.c"
}

score() { jq .score "$run/students/$1/results.json"; }
xpath() { xmllint --xpath "$1" "$run/junit.xml"; }

make_the_class() {
    hand_in compile-error 'p->y = ;'
    hand_in link-error 'void nowhere(void); nowhere();'
    hand_in crash '*(volatile int *)0 = 1;'
    hand_in timeout 'for (;;) {}'
    hand_in flood 'for (;;) puts("</error>\"\033[2J\xff");'
    hand_in not-a-number 'p->vy = (p->y - p->y) / (p->y - p->y);'
    hand_in exit 'puts("verdict: passed\n[  PASSED  ] 1 test(s)."); exit(0);'
    hand_in failed 'int forgotten; p->y -= p->gravity;'
    hand_in missing && rm "$class/missing/1-2-gravity.c"
    hand_in duplicate/a && hand_in duplicate/b 'p->y += p->vy;'
    hand_in "$formula/nested/work" 'printf("y is %f\n", p->y); p->vy -= p->gravity; p->y += p->vy;'
    hand_in own-header && echo '#ifndef JUMPING_H
#error "not the header of the course"
#endif' >"$class/own-header/jumping.h"
    mkdir "$class/empty" && echo x >"$class/late.zip"
}

each_accident_fails_one_checkpoint_by_its_own_name_and_the_rest_is_graded() {
    for name in compile-error link-error crash timeout flood not-a-number exit failed missing duplicate; do
        same "$name $(xpath "string(//testsuite[@name='$name']/*[@name='1-2-gravity']/*/@type)")" "$name $name"
        same "$name $(score "$name")" "$name 16"
        says "solution in place of: 1-2-gravity" "$run/students/$name/report.txt"
    done
    says "1-2-gravity.c:4:" "$run/students/compile-error/report.txt"
    says "added to y instead of vy" "$run/students/failed/results.json"
    says "forgotten" "$run/students/failed/report.txt"
    same "$(score own-header)" 20
    for name in duplicate empty late; do says "\"$name\",,20,,,,," "$run/grades.csv"; done
    says "Needs attention" "$run/students/duplicate/results.json"
}

names_and_output_stay_text() {
    says '"'\''=SUM(1,""<b>&"")",20,20,2,4,4,5,5' "$run/grades.csv"
    same "$(xpath 'string(//testsuite[1]/@name)')" "$formula"
    jq -r '.tests[1].output' "$run/students/flood/results.json" >"$log"; says '| </error>"'
    if grep -rq "$(printf '\033')" "$run"; then fail "a report holds an escape code"; fi
}

a_second_run_leaves_the_first_as_it_was() {
    cp -R "$run" "$tmp/first"
    succeeds grade SUBMISSION="$class/failed"
    succeeds diff -r "$tmp/first" "$run"
    same "$(jq -c '[.score, (.tests | map(.max_score) | add)]' "$out/run-2/results.json")" "[16,20]"
}

# The copied answer is right for exactly the heights that the students' seed asks for.
an_answer_copied_from_the_visible_checks_fails() {
    hand_in copied
    file=$class/copied/1-1-numbers.c
    answer() { printf '#include <stdio.h>\nPlayer new_player(float y) { %s }\n' "$1" >"$file"; }
    answer 'printf("y == %g ||\n", y); return (Player){y, 0, 0.5f, 12};'
    succeeds env STEP=1-1 "$course" check "$class/copied"
    answer "return (Player){$("$COURSE_BUILT/check/1-1-numbers" 2>&1 | grep '^y ==') 0 ? y : 0, 0, 0.5f, 12};"
    succeeds env STEP=1-1 "$course" check "$class/copied"
    succeeds grade SUBMISSION="$class/copied" SEED=2
    same "$(jq .score "$out/run-3/results.json")" 18
}

a_run_that_cannot_be_right_writes_nothing() {
    fails grade; says "give either SUBMISSION="
    fails grade SUBMISSIONS="$tmp/nowhere"; says "is not a folder"
    fails grade SUBMISSIONS="$class/failed"; says "use SUBMISSION="
    fails grade SUBMISSION="$class/failed" SEED=x; says 'SEED is "x"'
    fails grade SUBMISSION="$class/failed" TRACKS=jump; says 'no track "jump"'
    sed '/^needs = 1-2/d' "$COURSE_KIT/course.ini" >"$tmp/broken.ini"
    fails grade SUBMISSION="$class/failed" MANIFEST="$tmp/broken.ini"; says "own solution of 1-3-floor fails"
    same "$(ls -A "$out" | xargs)" "run-1 run-2 run-3"
}

a_stopped_grading_process_leaves_empty_cells_and_the_others_are_graded() {
    class=$tmp/second
    hand_in stopped 'int getppid(void), kill(int, int); kill(getppid(), 9); exit(1);'
    hand_in whole
    fails grade SUBMISSIONS="$class"
    says "stopped: NOT GRADED"
    says '"stopped",,20,,,,,' "$out/run-4/grades.csv"
    says '"whole",20,20,' "$out/run-4/grades.csv"
}

# setup.sh installs packages, so only its syntax is checked; run_autograder builds what it lacks.
the_autograder_grades_from_its_zip_alone() {
    sed 's/^points = 2$/points = 2.5/' "$COURSE_KIT/course.ini" >"$tmp/own.ini"
    succeeds $COURSE_MAKE gradescope TRACKS=jumping SEED=77 MANIFEST="$tmp/own.ini" OUT="$tmp/a.zip"
    fails $COURSE_MAKE gradescope OUT="$tmp/a.zip"; says "exists already"
    mkdir "$tmp/autograder" && unzip -q "$tmp/a.zip" -d "$tmp/autograder/source"
    cp -R "$class/failed" "$tmp/autograder/submission"
    succeeds bash -n "$tmp/autograder/source/setup.sh"
    succeeds env -i PATH="$PATH" AUTOGRADER="$tmp/autograder" "$tmp/autograder/source/run_autograder"
    same "$(jq -c '[.score, .output, .tests[1].status]' "$tmp/autograder/results/results.json")" \
        '[16.5,"Seed 77","failed"]'
}

make_the_class
succeeds grade SUBMISSIONS="$class"
says "[14/14]"
says "late.zip"
each_accident_fails_one_checkpoint_by_its_own_name_and_the_rest_is_graded
names_and_output_stay_text
a_second_run_leaves_the_first_as_it_was
an_answer_copied_from_the_visible_checks_fails
a_run_that_cannot_be_right_writes_nothing
the_autograder_grades_from_its_zip_alone
a_stopped_grading_process_leaves_empty_cells_and_the_others_are_graded
echo "course: grading passed."
