/* Replay files. */
#include "examples/reach/replay.h"
#include "tests/import/scratch.h"

/* As release 1.0 reads it, but with no tuning lines: a later release finds a replay short of its newer fields. */
#define HEAD "plat-replay 1\nfile gap.txt\ngoal type=G\nstyle bare\n"
#define INPUT "input 6 right\ninput 60 right jump\n"
#define WRONG_HASH "hash 0123456789abcdef\n"

static const char *gap(void) { return scratch_write("gap.txt", "@......G\n##...###\n"); }

static const char *record(void) {
    setup *level = scratch_open(gap(), "goal type=G\ntuning run_speed=151.234567");
    reach_task task = replay_task(level);
    reach_result result = reach_search(&task);
    plat_tuning tuning = plat_get_tuning(task.world, task.player);
    const char *path = scratch_path("route.replay");
    assert_true(replay_write(level, &tuning, result.inputs, result.input_count, path));
    reach_free(&result);
    return path;
}

static replay_verdict check(setup *level) {
    replay replay;
    replay_verdict verdict = {0};
    assert_true(replay_read(level, &replay) && replay_check(level, &replay, &verdict));
    return verdict;
}

static setup *open_text(const char *text) {
    gap();
    return scratch_open(scratch_write("old.replay", text), "");
}

TEST(a_written_replay_wins_again_with_the_same_hash) {
    replay_verdict verdict = check(scratch_open(record(), ""));
    assert_int_equal(verdict.fate, ATTEMPT_WON);
    assert_true(verdict.same);
}

TEST(a_replay_keeps_the_ledge_grab_that_its_route_needs) {
    const char *cliff = scratch_write("cliff.txt", "..G\n..#\n..#\n..#\n@.#\n###\n");
    setup *level = scratch_open(cliff, "goal at=40,15,8,1\ntuning ledge_reach=5.5\ntuning mantle_time=0.25");
    reach_task task = replay_task(level);
    reach_result result = reach_search(&task);
    plat_tuning tuning = plat_get_tuning(task.world, task.player);
    const char *path = scratch_path("cliff.replay");
    assert_true(replay_write(level, &tuning, result.inputs, result.input_count, path));
    reach_free(&result);
    assert_contains(scratch_read(path), "tuning ledge_reach=5.5\ntuning mantle_time=0.25\n");
    assert_true(check(scratch_open(path, "")).same);
    assert_int_not_equal(check(scratch_open(path, "tuning ledge_reach=0")).fate, ATTEMPT_WON);
}

TEST(a_changed_level_or_tuning_differs) {
    const char *path = record();
    assert_false(check(scratch_open(path, "tuning run_speed=151")).same);
    scratch_write("gap.txt", "@....................G\n##\n");
    replay_verdict verdict = check(scratch_open(path, ""));
    assert_int_not_equal(verdict.fate, ATTEMPT_WON);
    assert_contains(verdict.text, "differs");
}

TEST(a_replay_from_other_physics_opens_and_says_that_it_differs) {
    replay_verdict verdict = check(open_text(HEAD "physics 999\n" INPUT WRONG_HASH));
    assert_int_equal(verdict.fate, ATTEMPT_WON);
    assert_contains(verdict.text, "differs from its recording: that had physics revision 999");
}

TEST(fields_and_lines_from_a_later_release_are_named_and_passed_over) {
    setup *level = open_text(HEAD "tuning glide_speed=3\nweather 4\nphysics 1\n" INPUT WRONG_HASH);
    assert_int_equal(check(level).fate, ATTEMPT_WON);
    assert_contains(scratch_notes(level), "no tuning field \"glide_speed\"");
    assert_contains(scratch_notes(level), "ignores \"weather\"");
}

static void check_refused(const char *text, const char *cause) {
    setup *level = open_text(text);
    replay replay;
    assert_false(replay_read(level, &replay));
    assert_contains(level->level.error, cause);
}

TEST(a_damaged_replay_is_refused_with_the_place) {
    check_refused(HEAD "physics 1\n" INPUT, "line 7: the replay has no \"hash\" line");
    check_refused(HEAD "physics 1\n" INPUT "hash 0123", "line 8: a hash is 16");
    check_refused(HEAD "physics 1\ninput 3 fly\n" WRONG_HASH, "line 6: \"fly\" is not");
    check_refused(HEAD "physics 1\ninput 99999999999\n" WRONG_HASH, "line 6: an input starts with");
}

TEST(input_that_does_not_win_is_not_written_over_a_good_replay) {
    const char *path = record();
    setup *level = scratch_open(gap(), "goal type=G");
    plat_tuning tuning = plat_get_tuning(level->stage.world, level->player);
    assert_false(replay_write(level, &tuning, &(reach_input){200, -1, 0}, 1, path));
    assert_contains(level->level.error, "falls out of the level");
    assert_true(check(scratch_open(path, "")).same);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_written_replay_wins_again_with_the_same_hash),
        cmocka_unit_test(a_replay_keeps_the_ledge_grab_that_its_route_needs),
        cmocka_unit_test(a_changed_level_or_tuning_differs),
        cmocka_unit_test(a_replay_from_other_physics_opens_and_says_that_it_differs),
        cmocka_unit_test(fields_and_lines_from_a_later_release_are_named_and_passed_over),
        cmocka_unit_test(a_damaged_replay_is_refused_with_the_place),
        cmocka_unit_test(input_that_does_not_win_is_not_written_over_a_good_replay),
    };
    return run_suite("reach_replay", tests);
}
