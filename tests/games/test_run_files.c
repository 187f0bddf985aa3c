/* How the headless back end reads a recorded run. */
#include "headless.h"

#define CLEAN_RESULT "+right +space -space @320,90 -right +click -click +w probe: won after 1.0 s: pressed W\n"

TEST(a_run_holds_each_lines_keys_for_its_frames) {
    assert_int_equal(play_text("probe", "host-run 1\n30 right\n12 right space\n8 right\n4 click at 320 90\n6 w\n"), 0);
    assert_string_equal(printed, CLEAN_RESULT);
}

TEST(a_run_as_an_editor_or_a_person_saves_it_plays_the_same) {
    static const char *const variants[] = {
        "\xef\xbb\xbfhost-run 1\r\n30 right\r\n12 right space\r\n8 right\r\n4 click at 320 90\r\n6 w",
        "host-run 1\r30 right\r12 right space\r8 right\r4 click at 320 90\r6 w\r",
        "\n# notes\nHost-Run\t1\n\n  30 RIGHT # go\n12,right,space\n8;right \n4 at 320 90 click\n6 W\n\n\n"};
    for (size_t i = 0; i < sizeof variants / sizeof *variants; i++) {
        assert_int_equal(play_text("probe", variants[i]), 0);
        assert_string_equal(printed, CLEAN_RESULT);
    }
}

/* The files in stored/ are never recorded again. */
TEST(runs_that_release_1_0_0_recorded_play_whole) {
    assert_int_equal(play_file("probe", "tests/games/stored/balls-1.0.0.run"), 1);
    assert_printed("+left +up -left +right @40,290 -right -up @80,290 ");
    assert_printed("@320,147 -click +click -click probe: unfinished after 11.0 s\n"); /* its frames add up to 660 */
    assert_int_equal(play_file("shaft", "tests/games/stored/shaft-1.0.0.run"), 0);
    assert_printed("won after 34.2 s"); /* 2,053 frames */
}

TEST(a_run_that_does_not_win_exits_with_1) {
    assert_int_equal(play_text("probe", "host-run 1\n120\n"), 1);
    assert_string_equal(printed, "probe: unfinished after 2.0 s\n");
}

TEST(a_bad_run_is_refused_by_line_and_cause_before_a_frame_is_played) {
    static const char *const cases[][2] = {{"", "the file is empty"},
                                           {"30 right\n", ":1: a run must start with"},
                                           {"host-run 2\n", ":1: the run has version 2"},
                                           {"host-run 1 30 right\n", ":1: nothing may follow"},
                                           {"host-run 1\n1 w\n5 jump\n", ":3: \"jump\" is not a key"},
                                           {"host-run 1\n1 w\n-5 left\n", ":3: the number of frames is \"-5\""},
                                           {"host-run 1\n1.5 left\n", ":2: the number of frames is \"1.5\""},
                                           {"host-run 1\n1 at 4\n", ":2: the pointer's y is \"\""},
                                           {"host-run 1\n5184000 w\n1\n", ":3: a run may last 5184000 frames"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        assert_int_equal(play_text("probe", cases[i][0]), 2);
        assert_printed(cases[i][1]);
        assert_null(strstr(printed, "+w"));
    }
}

TEST(a_file_that_is_missing_or_not_text_is_named_as_such) {
    assert_int_equal(play_file("probe", "no-such.run"), 2);
    assert_printed("no-such.run: ");
    assert_int_equal(play_bytes("probe", "\xff\xfeh\0o\0", 6), 2);
    assert_printed("UTF-16");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_holds_each_lines_keys_for_its_frames),
        cmocka_unit_test(a_run_as_an_editor_or_a_person_saves_it_plays_the_same),
        cmocka_unit_test(runs_that_release_1_0_0_recorded_play_whole),
        cmocka_unit_test(a_run_that_does_not_win_exits_with_1),
        cmocka_unit_test(a_bad_run_is_refused_by_line_and_cause_before_a_frame_is_played),
        cmocka_unit_test(a_file_that_is_missing_or_not_text_is_named_as_such),
    };
    return run_suite("run files", tests);
}
