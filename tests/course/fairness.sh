#!/bin/sh
# What a mark depends on: the assigned checkpoints and the file with the fault, and not the compiler or the edition.
. tests/course/common.sh
released=tests/course/released

# changed FOLDER CHECKPOINT SED_SCRIPT: the solutions of its track, with that change.
changed() {
    solutions "$1" "${2%%-*}-*"
    sed "$3" "$COURSE_KIT/solutions/$2.c" >"$1/$2.c"
    fails cmp "$COURSE_KIT/solutions/$2.c" "$1/$2.c"
}

report() { echo "$run/students/$1/report.txt"; }

any_set_of_checkpoints_can_be_graded() {
    solutions "$tmp/week" '[12]-[34]-*'
    graded SUBMISSION="$tmp/week" STEPS="1-4, 2-3..2-5"
    says "student,score,out_of,1-4-jump,2-3-bounce,2-4-friction,2-5-circles" "$run/grades.csv"
    scores week 13,19,5,4,4,0
    fails env STEPS=2-4..2-1 "$course" list; says "put the earlier first"
    fails env STEPS=2-9 "$course" list; says '"2-9" names no checkpoint'
}

an_optional_checkpoint_blocks_nothing() {
    sed '/^\[1-2/,/^points/s/^points = 4/points = 0/' "$COURSE_KIT/course.ini" >"$tmp/optional.ini"
    solutions "$tmp/optional" '1-*'
    cp "$COURSE_KIT/starters/1-2-gravity.c" "$tmp/optional"
    succeeds env MANIFEST="$tmp/optional.ini" TRACKS=jumping "$course" check "$tmp/optional"
    says "16 of 16 points"
}

# The last of them is wrong only for a rectangle that 3-1's suite does not try, and that a floor is.
a_fault_costs_the_file_that_has_it() {
    changed "$tmp/blame/int" 3-1-overlap 's/ a\.\([xy]\) + a\.\([wh]\)/ (int)(a.\1 + a.\2)/'
    changed "$tmp/blame/clears" 3-2-walls 's/^    player->box.x += player->vx;/& player->vy = 0;/'
    changed "$tmp/blame/hidden" 3-1-overlap 's/return in_x/& \&\& b.w < 2000/'
    graded SUBMISSIONS="$tmp/blame" TRACKS=prototype
    scores int 21,25,0,5,6,5,5
    scores clears 20,25,4,0,6,5,5
    scores hidden 21,25,0,5,6,5,5
    says "vy, which must be left alone here" "$(report clears)"
    says "passes its own checks, but with it even the course's 3-3-floors fails" "$(report hidden)"
    never_says "Hint:" "$(report hidden)"
}

code_from_the_released_lessons_keeps_its_points_and_gets_a_note() {
    for name in literal solutions; do
        solutions "$tmp/released/$name" '3-*'
        cp "$released/$name"/* "$tmp/released/$name"
    done
    graded SUBMISSIONS="$tmp/released" TRACKS=prototype MANIFEST="$released/course-1.0.0.ini"
    for name in literal solutions; do
        scores "$name" 25,25,4,5,6,5,5
        says "This costs no points. Floats round" "$(report "$name")"
    done
    says "toward two walls that are 1 and 3 pixels away" "$(report literal)"
    never_says "toward two walls" "$(report solutions)"
}

the_released_manifest_and_starter_are_still_known() {
    MANIFEST=$released/course-1.0.0.ini "$course" manifest | grep -v '^hint' >"$tmp/then"
    "$course" manifest | grep -v '^hint' >"$tmp/now"
    succeeds diff "$tmp/then" "$tmp/now"
    solutions "$tmp/old-starter/work" '4-7-*'
    cp "$COURSE_KIT/starters/1.0.0/4-7-plat.c" "$tmp/old-starter"
    graded SUBMISSION="$tmp/old-starter" STEPS=4-7
    scores old-starter 6,6,6
}

# with_each_compiler OUTCOME CHECKPOINT SED_SCRIPT
with_each_compiler() {
    rm -rf "$tmp/memory"
    changed "$tmp/memory" "$2" "$3"
    for compiler in gcc clang; do
        COURSE_COMPILE="$compiler -${COURSE_COMPILE#* -}" STEP=$2 "$course" check "$tmp/memory" >"$log" 2>&1 || true
        same "$compiler $(awk -v id="$2" '$2 == id { print $1; exit }' "$log")" "$compiler $1"
    done
}

bad_memory_use_fails_alike_with_gcc_and_clang() {
    with_each_compiler failed 1-1-numbers 's/ = {0}//'
    with_each_compiler not-a-number 1-2-gravity 's/player->y += player->vy;/float step; step += player->vy; player->y += step;/'
    with_each_compiler not-a-number 2-5-circles 's/nx = 1, ny = 0/nx = 1, ny/'
    with_each_compiler crash 1-3-floor 's/fall(player);/& bool never; if (never \&\& floor_y > 1e9) return;/'
    with_each_compiler crash 1-2-gravity 's/player->y += player->vy;/& float past[2]; for (int i = 0; i <= 2; i++) past[i] = 0;/'
    with_each_compiler passed 1-2-gravity 's/player->y += player->vy;/float step, spare[3]; step = player->vy; player->y += step;/'
    says "1-2-gravity.c passes, but: The compiler warned:"
    says "unused variable 'spare'"
}

the_instructor_has_an_answer_to_each_thing_to_try() {
    for id in $("$course" list | cut -d ' ' -f 1); do
        says "## Something to try" "$COURSE_KIT/lessons/$id.md"
        says "#$(head -n 1 "$COURSE_KIT/lessons/$id.md")" "$COURSE_KIT/answers.md"
    done
}

each_preset_that_the_lesson_names_passes() {
    solutions "$tmp/preset" '4-7-*'
    for preset in $(grep -o 'PLAT_STYLE_[A-Z]*' "$COURSE_KIT/lessons/4-7-plat.md"); do
        sed "s/PLAT_STYLE_BARE/$preset/" "$COURSE_KIT/solutions/4-7-plat.c" >"$tmp/preset/4-7-plat.c"
        succeeds env STEP=4-7 "$course" check "$tmp/preset"
    done
}

any_set_of_checkpoints_can_be_graded
an_optional_checkpoint_blocks_nothing
a_fault_costs_the_file_that_has_it
code_from_the_released_lessons_keeps_its_points_and_gets_a_note
the_released_manifest_and_starter_are_still_known
bad_memory_use_fails_alike_with_gcc_and_clang
each_preset_that_the_lesson_names_passes
the_instructor_has_an_answer_to_each_thing_to_try
echo "course: the marks are fair."
