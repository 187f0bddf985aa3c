#!/bin/sh
# Proves the suites: right solutions pass, starters fail, and each wrong solution gets its own hint, under many seeds.
. tests/course/common.sh
seeds=${COURSE_SEEDS:-10}
ids=$("$course" list | cut -d ' ' -f 1)

# Each suite stays behind as a program, so further seeds need no further build.
under_more_seeds() {
    for seed in $(seq 2 "$seeds"); do "$@" "$seed"; done
}

passes() { succeeds "$COURSE_BUILT/check/$1" "$2"; }

fails_with() {
    fails "$COURSE_BUILT/check/$1" "$3"
    [ "$(sed -n 's/^mistake: //p; s/^verdict: \(not-a-number\)/\1/p' "$log")" = "$2" ] ||
        fail "with seed $3, $1 should get the hint \"${2:-general}\""
}

all_pass() {
    succeeds "$course" check "$1"
    for id in $ids; do under_more_seeds passes "$id"; done
}

# One line for each hint: "CHECKPOINT NAME = TEXT". The checkpoint is * if it serves all; the general hint has no name.
hints() {
    "$course" manifest | awk -v id='*' '/^\[/ { id = substr($0, 2, length($0) - 2) } sub(/^hint/, id)'
}

# gets_hint FILE CHECKPOINT MISTAKE: among right solutions, the file fails with that mistake's hint.
gets_hint() {
    cp "$1" "$tmp/work/$2.c"
    fails env STEP="$2" "$course" check "$tmp/work"
    says "Next: $2.c"
    says "Expected:"
    hint=$(grep -e "^\* ${3:+$3 }= " -e "^$2 ${3:+$3 }= " "$tmp/hints" | sed -n '$s/^[^=]*= //p')
    [ -n "$hint" ] || fail "the manifest has no hint \"$3\" for $2"
    says "Hint: $hint"
    under_more_seeds fails_with "$2" "$3"
    cp "$COURSE_KIT/solutions/$2.c" "$tmp/work"
}

every_solution_passes_without_a_note_or_a_warning() {
    all_pass "$COURSE_KIT/solutions"
    succeeds "$course" check "$COURSE_KIT/solutions"
    never_says "passes, but"
}

solutions_of_another_structure_pass_alone_and_mixed_with_ours() {
    all_pass tests/course/other
    for parity in 0 1; do
        cp "$COURSE_KIT"/solutions/* "$tmp/work"
        for id in $(echo "$ids" | awk "NR % 2 == $parity"); do cp "tests/course/other/$id.c" "$tmp/work"; done
        all_pass "$tmp/work"
    done
}

every_starter_compiles_and_fails_without_being_blamed_for_a_mistake() {
    for id in $ids; do gets_hint "$COURSE_KIT/starters/$id.c" "$id" ""; done
}

every_wrong_solution_gets_its_own_hint() {
    while read -r number id mistake; do gets_hint "$tmp/$number.c" "$id" "$mistake"; done <"$tmp/wrong"
}

every_checkpoint_and_every_named_mistake_has_a_wrong_solution() {
    for id in $ids; do says " $id " "$tmp/wrong"; done
    grep -v '^[^ ]* =' "$tmp/hints" | while read -r id name _; do
        grep -q "\"$name\"" "$COURSE_KIT/tool/result.c" || says "${id#\*} $name " "$tmp/wrong"
    done
}

mkdir "$tmp/work"
hints >"$tmp/hints"
awk -v solutions="$COURSE_KIT/solutions" -v out="$tmp" -f tests/course/make_wrong.awk tests/course/wrong/* >"$tmp/wrong"

every_solution_passes_without_a_note_or_a_warning
solutions_of_another_structure_pass_alone_and_mixed_with_ours
cp "$COURSE_KIT"/solutions/* "$tmp/work"
every_starter_compiles_and_fails_without_being_blamed_for_a_mistake
every_wrong_solution_gets_its_own_hint
every_checkpoint_and_every_named_mistake_has_a_wrong_solution
echo "course: $(echo "$ids" | wc -l) checkpoints and $(wc -l <"$tmp/wrong") wrong solutions are proved under $seeds seeds."
