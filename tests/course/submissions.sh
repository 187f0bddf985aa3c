#!/bin/sh
# Grades work in the forms in which it arrives. Checkpoints 1-1 and 1-2 are assigned, for 6 points.
. tests/course/common.sh
export STEPS=1-1..1-2
full=6,6,2,4 empty=,6,,
gravity=1-2-gravity.c

# student NAME: makes $work, with right answers.
student() {
    work=$class/$1
    solutions "$work" '1-[12]-*'
}

# zipped FOLDER ZIP: replaces the folder by a zip of its contents.
zipped() {
    (cd "$1" && zip -qry "$tmp/new.zip" .)
    rm -r "$1"
    mv "$tmp/new.zip" "$2"
}

rewrite() { sed -i "$1" "$work/$gravity"; }
report_says() { says "$2" "$run/students/$1/report.txt"; }

make_ordinary_forms() {
    student zip && zipped "$work" "$work.zip"
    student zip-in-zip/a/work && zipped "$work" "$work.ZIP" && zipped "$class/zip-in-zip/a" "$class/zip-in-zip/a.zip"
    student tar && tar -czf "$work.tar.gz" -C "$work" . && rm -r "$work"
    student txt && mv "$work/$gravity" "$work/$gravity.txt"
    student numbered && mv "$work/$gravity" "$work/1-2-gravity (1).c"
    student capitals && mv "$work/$gravity" "$work/1_2_Gravity.C"
    student twice/work && student "twice/work - Copy" && rewrite 's/$/\r/'
    student starters/later/work && cp "$COURSE_KIT"/starters/1-* "$class/starters"
    student main && echo 'int main(void) { Player p = new_player(1); update_player(&p, 0, 1); }' >>"$work/$gravity"
    student demo && echo 'void demo(Player *p) { update_player(p, 0, 1); } int main(void) { demo(0); }' >>"$work/$gravity"
    student pasted && rewrite 's/^  /\xC2\xA0\xC2\xA0/'
    student path && rewrite 's|"jumping.h"|"../kit/given/jumping.h"|'
    student windows && rewrite '1s|.*|\xEF\xBB\xBF#include "..\\kit\\given\\Jumping.h"|; s/$/\r/'
    student mac && mkdir "$work/__MACOSX" && printf '\0\5' | tee "$work/._$gravity" >"$work/__MACOSX/$gravity"
    student header && echo '#define MINUS -=' >"$work/mine.h" && rewrite '1a#include "mine.h"
s/-=/MINUS/'
    student second-header && echo >"$work/mine-1.h" && echo >"$work/more (2).h" && rewrite '1a#include "mine.h"
1a#include "more.h"'
    student mains && echo 'void show(void) {} int main(void) { show(); }' | tee -a "$work"/* >/dev/null
    student printf && rewrite 's/player->y +=/printf("%f", fabsf(player->y)); &/'
    student own-types && { sed -n '/stdbool/,/^} Player/p' "$COURSE_KIT/given/jumping.h" && sed 1d "$COURSE_KIT/solutions/$gravity"; } >"$work/$gravity"
    student better && sed 's/-=/+=/' "$work/$gravity" >"$work/first-try.c"
    student handout/work && mkdir "$class/handout/kit" && cp -R "$COURSE_KIT/kit.mk" "$COURSE_KIT/suites" "$class/handout/kit"
}

each_ordinary_form_is_graded_as_the_clean_one() {
    class=$tmp/forms
    make_ordinary_forms
    graded SUBMISSIONS="$class"
    says "No submission needs attention."
    same "$(grep -c "\",$full" "$run/grades.csv")" 21
    report_says printf "This does not compile with make"
    report_says mains "Two of your files define the same name"
    report_says numbered "File: 1-2-gravity (1).c"
    report_says starters "File: later/work/$gravity"
    report_says zip-in-zip "File: a.zip/work.ZIP/$gravity"
    says "File: $gravity.txt" "$run/students/txt/results.json"
}

make_doubtful_forms() {
    student versions/old && rewrite 's/-=/+=/' && student versions/new
    student utf16 && iconv -t UTF-16 "$COURSE_KIT/solutions/$gravity" >"$work/$gravity"
    student renamed && mv "$work/$gravity" "$work/homework.c"
    student pdf && mv "$work/$gravity" "$work/1-2-gravity.pdf"
    student markdown && mv "$work/$gravity" "$work/answer.md"
    student misnumbered && mv "$work/$gravity" "$work/2-1-gravity.c"
    student one-file && cat "$work/$gravity" >>"$work/1-1-numbers.c" && rm "$work/$gravity"
    student includes && rewrite '1a#include "1-1-numbers.c"'
    student final && cp "$work/$gravity" "$work/1-2-gravity2.c" && rewrite 's/-=/+=/'
    student helper && echo 'void pull(void) {}' >"$work/util.c" && rewrite 's/player->y +=/void pull(void); pull(); &/'
    student undeclared && echo 'void pull(void) {}' >"$work/util.c" && rewrite 's/player->y +=/pull(); &/'
    student page && echo '<!DOCTYPE html>' >"$work/$gravity"
    student quotes && rewrite 's/"jumping.h"/“jumping.h”/'
    student fenced && rewrite '1i```c'
    student merge && rewrite '2a<<<<<<< HEAD'
    student no-bytes && : >"$work/$gravity"
    student link && ln -sf "$PWD/$COURSE_KIT/solutions/$gravity" "$work/$gravity"
    student lost-header && rewrite '1a#include "mine.h"'
    student damaged && zipped "$work" "$tmp/whole.zip" && head -c 120 "$tmp/whole.zip" >"$work.zip"
    student locked && (cd "$work" && zip -q -P secret "$work.zip" ./*) && rm -r "$work"
    mkdir "$class/nothing" && echo "See my e-mail." >"$class/nothing/note.txt"
}

needs_attention() {
    scores "$1" "$empty"
    grep -A 1 -x "$1" "$run/attention.txt" >"$log" || fail "$1 should need attention"
    says "$2"
}

what_is_doubtful_gets_its_cause_and_no_grade() {
    class=$tmp/doubts
    make_doubtful_forms
    student undone && cp "$COURSE_KIT/starters/$gravity" "$work"
    cp "$COURSE_KIT/solutions/2-2-acceleration.c" "$COURSE_KIT"/lessons/1-2-* "$work" # neither is 1-2's fall()
    student starters && cp "$COURSE_KIT"/starters/1-* "$work"
    student wrong && cp "$work/$gravity" "$work/$gravity~" && rewrite 's/-=/+=/'
    cp "$work/$gravity" "$work/copy.c" && cp "$COURSE_KIT/starters/$gravity" "$work/start.c" # none is another version
    student wrong-printf && rewrite 's/player->y +=/printf("y"); player->y -=/'
    student typo && rewrite 's|vy;|vy /* größer */|'
    graded SUBMISSIONS="$class"
    needs_attention versions "two different versions: new/$gravity and old/$gravity"
    needs_attention utf16 "UTF-16"
    needs_attention renamed "homework.c may be it"
    needs_attention pdf "1-2-gravity.pdf may be it"
    needs_attention markdown "answer.md may be it"
    needs_attention misnumbered "2-1-gravity.c may be it"
    needs_attention one-file "1-1-numbers.c may be it"
    needs_attention includes "also defines a function of an earlier checkpoint"
    needs_attention final "$gravity does not pass, and 1-2-gravity2.c holds another version"
    needs_attention helper "calls pull, which is in util.c"
    needs_attention undeclared "calls pull, which is in util.c"
    needs_attention page "defines none of the functions of 1-2-gravity"
    needs_attention no-bytes "defines none of the functions of 1-2-gravity"
    needs_attention quotes "Line 1 of $gravity holds a character that is not C"
    needs_attention fenced "Line 1 of $gravity holds a Markdown fence"
    needs_attention merge "Line 3 of $gravity holds the two versions of an unfinished merge"
    needs_attention link "is a link"
    needs_attention lost-header "includes a file that was not handed in"
    needs_attention damaged "damaged.zip cannot be opened"
    needs_attention locked "locked.zip cannot be opened"
    needs_attention nothing "Nothing was recognised"
    scores undone 2,6,2,0
    report_says undone "which is the starter"
    scores starters 0,6,0,0
    says "starters has 0 for the untouched starters" "$run/attention.txt"
    scores wrong 2,6,2,0
    scores wrong-printf 2,6,2,0
    scores typo 2,6,2,0
    says "typo has 0 for 1-2-gravity, which does not build" "$run/attention.txt"
    never_says "undone" "$run/attention.txt"
}

an_archive_stays_within_its_limits_and_its_folder() {
    class=$tmp/archives
    mkdir -p "$class" "$tmp/outside" "$tmp/parts/many" "$tmp/parts/real"
    (
        cd "$tmp/parts"
        echo x >real/file
        ln -s "$tmp/outside" door
        bsdtar -caf "$class/climbs.zip" -P -s ',real/,../../../../../outside/,' real/file
        bsdtar -caf "$class/rooted.zip" -P -s ",real/,$tmp/outside/," real/file
        bsdtar -caf "$class/linked.zip" -s ',real/,door/,' door real/file
        head -c 135000000 /dev/zero | zip -q1 "$class/large.zip" -
        yes real/file | head -n 10001 | bsdtar -caf "$class/many.tgz" -T -
    )
    graded SUBMISSIONS="$class"
    same "$(ls -A "$tmp/outside")" ""
    needs_attention climbs "Path contains '..'"
    needs_attention rooted "Nothing was recognised"
    needs_attention linked "Cannot extract through symlink"
    needs_attention large "more than 128 MB"
    needs_attention many "more than 10000 files"
}

a_download_gives_the_same_grades_zipped() {
    cp "$run/grades.csv" "$tmp/unzipped.csv"
    zipped "$class" "$class.zip"
    graded SUBMISSIONS="$class.zip"
    succeeds cmp "$run/grades.csv" "$tmp/unzipped.csv"
}

a_canvas_download_is_sorted_by_user() {
    class=$tmp/submissions
    student mine
    cp "$work/1-1-numbers.c" "$class/lovelaceada_11_901_1-1-numbers.c"
    cp "$work/$gravity" "$class/lovelaceada_11_902_1-2-gravity-1.c"
    cp "$work/1-1-numbers.c" "$class/lovelaceada_12_903_1-1-numbers-2.c"
    zipped "$work" "$class/gödelkurt_LATE_13_904_submission-1.zip"
    echo "<p>Sorry</p>" >"$class/de_morgan_14_text.html"
    graded SUBMISSIONS="$class"
    scores lovelaceada_11 "$full"
    scores lovelaceada_12 2,6,2,0
    scores gödelkurt_13 "$full"
    scores de_morgan_14 "$empty"
    report_says gödelkurt_13 "(late)"
    report_says lovelaceada_11 "File: lovelaceada_11_902_1-2-gravity-1.c"
    a_download_gives_the_same_grades_zipped
}

a_moodle_download_is_sorted_by_participant() {
    class=$tmp/moodle
    student "Ada Lovelace_21_assignsubmission_file"
    student "Kurt Gödel_22_assignsubmission_file_/work"
    for name in "Ada Lovelace_21" "Emmy Noether_23"; do
        mkdir "$class/${name}_assignsubmission_onlinetext"
        echo "<p>Hello</p>" >"$class/${name}_assignsubmission_onlinetext/onlinetext.html"
    done
    for file in "$work"/*; do cp "$file" "$class/Alan Turing_24_assignsubmission_file_${file##*/}"; done
    graded SUBMISSIONS="$class"
    says "[4/4]"
    for name in "Ada Lovelace_21" "Kurt Gödel_22" "Alan Turing_24"; do scores "$name" "$full"; done
    scores "Emmy Noether_23" "$empty"
    a_download_gives_the_same_grades_zipped
}

each_ordinary_form_is_graded_as_the_clean_one
what_is_doubtful_gets_its_cause_and_no_grade
an_archive_stays_within_its_limits_and_its_folder
a_canvas_download_is_sorted_by_user
a_moodle_download_is_sorted_by_participant
echo "course: submissions in every form passed."
