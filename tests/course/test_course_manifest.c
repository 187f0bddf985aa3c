/* The course's manifest: what it reads, and what it refuses. */
#include "examples/course/tool/manifest.h"
#include "tests/support/check.h"

#include <stdlib.h>
#include <string.h>

#define HEAD "version = 1\n"
#define FIRST "[1-1-a]\ntrack = one\ntitle = A\npoints = 2.5\n"

/* A manifest of version 1, which every later release must read like this. */
static const char version_1[] = HEAD "title = Physics\ntime_limit = 3\nhint crash = Anywhere\n" FIRST
                                     "hint = General, with = and # in it\nhint crash = Here\n"
                                     "[1-2-b]\ntrack = one\ntitle = B\npoints = 4\nneeds = 1-1-a\n"
                                     "[1-3-c]\ntrack = one\ntitle = C\npoints = 0\nneeds = 1-2-b\n"
                                     "[2-1-d]\ntrack = two\ntitle = D\npoints = 1\n";

static Course course;

static bool parse(const char *text) {
    static char copy[8192];
    snprintf(copy, sizeof copy, "%s", text);
    return parse_manifest(&course, copy, strlen(copy));
}

static void assert_refused(const char *text, const char *cause) {
    assert_false(parse(text));
    if (!strstr(course.error, cause)) fail_msg("\"%s\" does not say \"%s\"", course.error, cause);
}

static void assert_is_version_1(void) {
    assert_string_equal(course.title, "Physics");
    assert_int_equal(course.time_limit, 3);
    assert_int_equal(course.count, 4);
    assert_string_equal(course.checkpoints[3].track, "two");
    assert_int_equal(course.checkpoints[2].needs, only(0) | only(1));
    assert_near(total_points(&course), 7.5, 0);
    assert_string_equal(find_hint(&course, 0, ""), "General, with = and # in it");
}

TEST(version_1_is_read) {
    assert_true(parse(version_1));
    assert_is_version_1();
}

TEST(a_written_manifest_reads_back_the_same) {
    char text[1024] = "";
    FILE *file = fmemopen(text, sizeof text, "w");
    assert_true(parse(version_1));
    write_manifest(file, &course);
    fclose(file);
    assert_true(parse(text));
    assert_is_version_1();
}

TEST(the_nearest_hint_wins) {
    assert_true(parse(version_1));
    assert_string_equal(find_hint(&course, 0, "crash"), "Here");
    assert_string_equal(find_hint(&course, 1, "crash"), "Anywhere");
    assert_string_equal(find_hint(&course, 0, "unknown"), "General, with = and # in it");
    assert_string_equal(find_hint(&course, 1, "unknown"), "");
}

TEST(a_byte_order_mark_line_ends_comments_and_capitals_change_nothing) {
    assert_true(
        parse("\xEF\xBB\xBF# note\r\nVersion=1\r\n\r\n [ a ] \r\tTrack = one \r\n; note\nTITLE=#1\npoints=2 # 3"));
    assert_string_equal(course.checkpoints[0].title, "#1");
    assert_string_equal(course.checkpoints[0].id, "a");
    assert_string_equal(course.checkpoints[0].track, "one");
    assert_near(total_points(&course), 2, 0);
}

TEST(a_mistake_is_refused_with_its_line_and_cause) {
    assert_refused("", "version = 1");
    assert_refused(FIRST, "version = 1");
    assert_refused("version = 2\nfuture = 1\n", "line 1: the version is \"2\"");
    assert_refused(HEAD, "no [checkpoint]");
    assert_refused(HEAD "time_limit = 0\n", "line 2: time_limit");
    assert_refused(HEAD FIRST "piont = 1\n", "line 6: \"piont\" is no setting");
    assert_refused(HEAD FIRST "points = 1\n", "line 6: points is given twice");
    assert_refused(HEAD FIRST "hint = a\nhint = b\n", "line 7: this hint is given twice");
    assert_refused(HEAD FIRST "hint = a\r\n  and more\r\n", "line 7: expected");
    assert_refused(HEAD FIRST FIRST, "line 6: [1-1-a] stands twice");
    assert_refused(HEAD FIRST "needs = 1-1-a\n", "line 6: [1-1-a] needs 1-1-a, which must stand above");
    assert_refused(HEAD "[a]\ntrack = one\ntitle = A\n", "[a] has no points");
    assert_refused(HEAD "[../a]\n", "line 2: \"../a\" is no name");
}

TEST(points_that_could_be_misread_are_refused) {
    static const char *const values[] = {"", "2,5", "1.000", "-1", "nan", "1e2", "4 points", "10001"};
    for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
        char text[80];
        snprintf(text, sizeof text, HEAD "[a]\npoints = %s\n", values[i]);
        assert_refused(text, "line 3: points is");
    }
}

TEST(utf16_and_too_many_checkpoints_are_refused) {
    char utf16[] = "\xFF\xFEv\0e\0", text[8192] = HEAD;
    assert_false(parse_manifest(&course, utf16, sizeof utf16 - 1));
    assert_non_null(strstr(course.error, "UTF-8"));
    for (int i = 0; i <= MAX_CHECKPOINTS; i++) sprintf(text + strlen(text), "[c%d]\ntrack=t\ntitle=T\npoints=1\n", i);
    assert_refused(text, "more than 64 checkpoints");
}

TEST(a_track_or_a_step_is_chosen_with_what_it_needs) {
    assert_true(parse(version_1));
    assert_true(choose_tracks(&course, "two"));
    assert_int_equal(course.chosen, only(3));
    assert_true(choose_tracks(&course, " two, one"));
    assert_int_equal(course.chosen, 15);
    assert_true(choose_step(&course, "1-2"));
    assert_int_equal(course.chosen, only(0) | only(1));
    assert_false(choose_step(&course, "1"));
    assert_false(choose_tracks(&course, "on"));
    assert_string_equal(course.error, "there is no track \"on\"; there are: one two");
    assert_int_equal(course.chosen, only(0) | only(1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_is_read),
        cmocka_unit_test(a_written_manifest_reads_back_the_same),
        cmocka_unit_test(the_nearest_hint_wins),
        cmocka_unit_test(a_byte_order_mark_line_ends_comments_and_capitals_change_nothing),
        cmocka_unit_test(a_mistake_is_refused_with_its_line_and_cause),
        cmocka_unit_test(points_that_could_be_misread_are_refused),
        cmocka_unit_test(utf16_and_too_many_checkpoints_are_refused),
        cmocka_unit_test(a_track_or_a_step_is_chosen_with_what_it_needs),
    };
    return run_suite("course manifest", tests);
}
