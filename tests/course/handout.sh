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

the_last_game_runs_as_webassembly() {
    succeeds student play STEP=4-7 BACKEND=web
    succeeds node -e 'const module = new WebAssembly.Module(require("fs").readFileSync(process.argv[1]));
        const game = new WebAssembly.Instance(module).exports;
        game.web_start();
        for (let frame = 0; frame < 60; frame++) game.web_update(1 / 60);
        console.log(Buffer.from(game.memory.buffer, game.web_summary(), 80).toString().split("\0")[0]);' \
        "$folder/build/play-4-7-plat.wasm"
    says "x 40, y 192" # on the first ledge
}

a_handout_has_every_lesson_and_starter_and_no_solution
a_handout_holds_only_the_chosen_tracks
a_handout_never_replaces_work
the_student_sees_the_first_failure_and_what_it_blocks
the_player_falls_through_the_floor_until_the_student_adds_one
the_finished_work_passes_and_every_step_plays
the_games_can_be_won_and_the_last_also_on_plat
the_last_game_runs_as_webassembly
echo "course: the handout passed."
