#!/bin/sh
# Makes handouts as an instructor does, and works through one as a student does.
. tests/course/common.sh
folder="$tmp/my course"
ids=$("$course" list | cut -d ' ' -f 1)

student() { env -i PATH="$PATH" make -s -C "$folder" "$@"; }

# play CHECKPOINT STRETCH...: each stretch is a number of frames and the keys that are held.
play() {
    step=$1
    shift
    printf '%s\n' "host-run 1" "$@" >"$tmp/keys.run"
    student play STEP="$step" BACKEND=headless RUN="$tmp/keys.run" PICTURE="$tmp/picture.ppm"
}

a_handout_has_every_lesson_and_starter_and_no_solution() {
    succeeds $COURSE_MAKE handout OUT="$folder"
    find "$folder" -type f -exec cksum {} + | cut -d ' ' -f 1,2 >"$tmp/sums"
    for id in $ids; do
        succeeds cmp "$COURSE_KIT/starters/$id.c" "$folder/work/$id.c"
        succeeds xmllint --noout "$folder/lessons/$id.svg"
        says "($id.svg)" "$folder/lessons/$id.md"
        fails grep -x "$(cksum <"$COURSE_KIT/solutions/$id.c")" "$tmp/sums"
    done
}

a_handout_holds_only_the_chosen_tracks() {
    mkdir "$tmp/empty"
    succeeds $COURSE_MAKE handout TRACKS=motion OUT="$tmp/empty"
    same "$(find "$tmp/empty" -name '[134]-*' -o -name 'plat.h' -o -name 'feel*')" ""
    same "$(grep -c '^\[' "$tmp/empty/kit/course.ini")" 6
    fails $COURSE_MAKE handout TRACKS=mootion OUT="$tmp/never"; says 'no track "mootion"'
    [ ! -e "$tmp/never" ] || fail "a refused handout left a folder"
}

a_handout_never_replaces_work() {
    echo "/* mine */" >>"$folder/work/1-1-numbers.c"
    fails $COURSE_MAKE handout OUT="$folder"; says "exists already"
    says "mine" "$folder/work/1-1-numbers.c"
}

the_student_sees_the_first_failure_and_what_it_blocks() {
    fails student
    says "0 of 23 checkpoints passed"
    cp "$COURSE_KIT"/solutions/1-[12]-* "$folder/work"
    fails student TRACKS=jumping
    says "passed 1-2-gravity 4/4 Gravity alone failed 1-3-floor 0/4 The floor blocked 1-4-jump"
    says "Next: 1-3-floor.c Check: the floor stops a fall"
}

the_player_falls_through_the_floor_until_the_student_adds_one() {
    fails play 1-3 120; says "lost"
    cp "$COURSE_KIT"/solutions/* "$folder/work"
    succeeds play 1-3 120; says "y 40,"
}

the_finished_work_passes_and_every_step_plays() {
    succeeds student
    says "23 of 23 checkpoints passed"
    for id in $ids; do
        rm -f "$tmp/picture.ppm"
        play "$id" "10 right" "5 space" >"$log" 2>&1 || true # most games are not won so soon
        [ -s "$tmp/picture.ppm" ] || fail "$id does not play"
    done
}

the_games_can_be_won_and_the_last_also_on_plat() {
    succeeds play 3-5 "26 right" "30 right space" "4 right" "36 right space" "14 right" "38 right space" "1" \
        "30 right space" 1 "40 right space"
    for step in 4-6 4-7; do succeeds play "$step" "26 right" "4 right space" "200 right"; done
}

# A terminal holds Space for 0.45 s, which is past the top of the jump. The full jump is 600^2 / (2 * 1800) = 100
# pixels, less half a frame's travel. A tap of 4 frames rises 35, and the 40% that is left of its speed adds 9.
a_tap_shows_the_variable_height_where_no_release_is_reported() {
    fails play 4-4 40 "27 space" 30; says "last jump 95"
    fails play 4-4 40 "27 t" 30; says "last jump 44"
}

in_the_browser() {
    succeeds student play STEP="$1" BACKEND=web
    succeeds node -e 'const module = new WebAssembly.Module(require("fs").readFileSync(process.argv[1]));
        const game = new WebAssembly.Instance(module).exports;
        game.web_start();
        for (let frame = 0; frame < 60; frame++) game.web_update(1 / 60);
        console.log(Buffer.from(game.memory.buffer, game.web_summary(), 80).toString().split("\0")[0]);' \
        "$folder/build/play-$1.wasm"
}

the_last_game_runs_as_webassembly() {
    in_the_browser 4-7-plat
    says "x 40, y 192" # on the first ledge
}

the_page_has_the_c_library() {
    cp tests/course/library.c "$folder/work/1-1-numbers.c"
    in_the_browser 1-1-numbers
    says "y 24," # one for each call that gave the right value
    solutions "$folder/work" '1-1-*'
    fails student play STEP=1-1 BACKEND=web WASI_SYSROOT="$tmp/nowhere"; says "needs wasi-libc"
}

a_handout_has_the_settings_for_editors_git_and_classroom() {
    (cd "$folder" && succeeds clang @compile_flags.txt -fsyntax-only work/*.c kit/play/*.c)
    same "$(jq -r .build.dockerfile "$folder/.devcontainer/devcontainer.json")" Dockerfile
    says libcmocka-dev "$folder/.devcontainer/Dockerfile"
    succeeds git init -q "$folder"
    succeeds git -C "$folder" check-ignore build/course submission.zip; says "build/course submission.zip"
    succeeds git -C "$folder" check-attr eol kit/play/play.sh; says "eol: lf"
    workflow=$folder/.github/workflows/classroom.yml
    same "$(awk '$1 == "max-score:" { total += $2 } END { print total }' "$workflow")" 105
    same "$(sed -n 's/.*command: make STEP=//p' "$workflow")" "$ids"
    same "$(sed -n 's/.*runners: //p' "$workflow")" "$(sed -n 's/^ *id: //p' "$workflow" | paste -sd , -)"
}

# The floor is drawn in both halves, and only the student's path goes on below it.
a_failed_check_is_drawn_beside_the_expected_path() {
    fails student draw STEP=1-3
    says "Yours Expected"
    says "Your path goes on beyond the picture."
    cp "$log" "$tmp/drawn"
    succeeds grep '|#*[.][.#]*|#*|$' "$tmp/drawn"
    succeeds grep '|.*|.*[.]@|$' "$tmp/drawn"
    fails student draw STEP=1-3 SEED=5; says "known only for the usual numbers"
    fails student draw STEP=2-5; says "nothing to draw"
}

# soon_says TEXT FILE
soon_says() {
    for _ in $(seq 600); do
        if grep -qF "$1" "$2"; then return; fi
        sleep 0.1
    done
    fail "$2 should come to say: $1"
}

each_save_is_checked_again() {
    : >"$tmp/watched"
    env -i PATH="$PATH" timeout 130 make -s -C "$folder" watch STEP=1-3 >"$tmp/watched" 2>&1 &
    watcher=$!
    soon_says "Waiting for the next save" "$tmp/watched"
    says "2 of 3 checkpoints passed" "$tmp/watched"
    solutions "$folder/work" '1-3-*'
    soon_says "3 of 3 checkpoints passed" "$tmp/watched"
    kill "$watcher"
    wait "$watcher" 2>/dev/null || true
    cp "$COURSE_KIT/starters/1-3-floor.c" "$folder/work"
}

what_is_submitted_is_what_was_checked() {
    echo "an older try" >"$folder/work/1-2-gravity (1).c"
    succeeds student submit STEP=1-1; says "23 of 23 checkpoints passed"
    same "$(unzip -Z1 "$folder/submission.zip" | wc -l)" 23
    graded SUBMISSION="$folder/submission.zip" TRACKS=jumping
    scores submission 20,20,2,4,4,5,5
    rm "$folder/work/1-2-gravity (1).c"
}

one_week_can_be_handed_out_and_what_is_not_assigned_blocks_nothing() {
    folder=$tmp/week
    succeeds $COURSE_MAKE handout STEPS=1-3..1-4 OUT="$folder"; says "has the solution of 1-2-gravity"
    same "$(ls "$folder/kit/solutions" | xargs)" "1-1-numbers.c 1-2-gravity.c"
    solutions "$folder/work" '1-[34]-*'
    succeeds student; says "9 of 9 points"
    succeeds play 1-3 120; says "y 40,"
}

a_handout_has_every_lesson_and_starter_and_no_solution
a_handout_holds_only_the_chosen_tracks
a_handout_never_replaces_work
the_student_sees_the_first_failure_and_what_it_blocks
a_handout_has_the_settings_for_editors_git_and_classroom
a_failed_check_is_drawn_beside_the_expected_path
each_save_is_checked_again
the_player_falls_through_the_floor_until_the_student_adds_one
the_finished_work_passes_and_every_step_plays
the_games_can_be_won_and_the_last_also_on_plat
a_tap_shows_the_variable_height_where_no_release_is_reported
the_last_game_runs_as_webassembly
the_page_has_the_c_library
what_is_submitted_is_what_was_checked
one_week_can_be_handed_out_and_what_is_not_assigned_blocks_nothing
echo "course: the handout passed."
