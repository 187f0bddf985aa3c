/* What a game sees of the bytes that a terminal sends. */
#include "pty.h"

#define KITTY_ANSWER "\033[?15u"

/* Types, and checks that this is the very next thing that the game sees. */
static void assert_gives(const char *bytes, const char *changes) {
    size_t from = pty.log.seen;
    type(bytes);
    expect(&pty.log, changes);
    assert_int_equal(pty.log.seen - from, strlen(changes));
}

TEST(without_releases_a_direction_outlasts_a_jump_until_it_is_changed) {
    launch(PLAIN_JOB);
    assert_gives("\033[C", "+right ");
    assert_gives(" ", "+space -space ");
    assert_gives("\033OD", "+left -right ");
    assert_gives("D", "-left +d ");
    assert_gives("\033[B", "+down -d ");
    quit();
}

TEST(without_releases_a_second_tap_is_a_second_press) {
    launch(PLAIN_JOB);
    assert_gives(" ", "+space ");
    poll(NULL, 0, 150); /* longer than the keyboard's repeats are apart */
    assert_gives(" ", "-space +space ");
    quit();
}

TEST(with_the_kitty_protocol_a_key_is_held_from_press_to_release) {
    launch(PLAIN_JOB);
    assert_non_null(strstr(pty.screen.text, "\033[>15u\033[?u"));
    assert_gives(KITTY_ANSWER "\033[C", "+right ");
    assert_gives("\033[1;1:2C\033[32u", "+space ");
    assert_gives("\033[1;1:1D", "+left ");
    assert_gives("\033[1;1:3C", "-right ");
    assert_gives("\033[32;129:3u", "-space "); /* with Num Lock on */
    assert_gives("\033[97u\033[97;1:3u", "+a -a ");
    assert_gives("\033[O", "-left "); /* the window loses the focus */
    quit();
}

TEST(a_key_that_types_no_latin_letter_or_digit_counts_by_its_place) {
    launch(PLAIN_JOB);
    assert_gives(KITTY_ANSWER "\033[1092::97u", "+a ");         /* Russian ef */
    assert_gives("\033[1092:1060:97;2:3u", "-a ");              /* let go with Shift held */
    assert_gives("\033[948::100u\033[948::100;1:3u", "+d -d "); /* Greek delta */
    assert_gives("\033[38::49u\033[38::49;1:3u", "+1 -1 ");     /* the French top row */
    assert_gives("\033[97::113u\033[97::113;1:3u", "+a -a ");   /* the French A, which is at Q's place */
    type("\033[1081::113u");                                    /* Russian short i, at Q's place */
    assert_int_equal(wait_for_game(), 0);
    close_pty();
}

TEST(unknown_and_overlong_sequences_are_not_keys) {
    launch(PLAIN_JOB);
    assert_gives("\033[15~\033x\033[57441u\033[99999999999999999999999999999999999999999;1;2;3;4:5~\xc3\xa9\r",
                 "+enter ");
    quit();
}

TEST(the_mouse_points_at_the_middle_of_its_cell) {
    launch(PLAIN_JOB); /* 80 columns, so a cell is 8 by 16 units */
    assert_gives("\033[<35;11;3M", "@84,40 ");
    assert_gives("\033[<0;11;3M", "+click ");
    assert_gives("\033[<0;11;3m", "-click ");
    quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_releases_a_direction_outlasts_a_jump_until_it_is_changed),
        cmocka_unit_test(without_releases_a_second_tap_is_a_second_press),
        cmocka_unit_test(with_the_kitty_protocol_a_key_is_held_from_press_to_release),
        cmocka_unit_test(a_key_that_types_no_latin_letter_or_digit_counts_by_its_place),
        cmocka_unit_test(unknown_and_overlong_sequences_are_not_keys),
        cmocka_unit_test(the_mouse_points_at_the_middle_of_its_cell),
    };
    return run_suite("terminal keys", tests);
}
