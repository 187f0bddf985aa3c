/* The terminal back end leaves the terminal as it found it. */
#include "pty.h"

static bool is_cooked(void) {
    struct termios settings;
    assert_int_equal(tcgetattr(pty.screen.file, &settings), 0);
    return (settings.c_lflag & ICANON) && (settings.c_lflag & ECHO) && (settings.c_iflag & ICRNL);
}

static void assert_restored(void) {
    static const char *const undoings[] = {"\033[<u",  "\033[?1004l", "\033[?1006l", "\033[?1003l",
                                           "\033[?7h", "\033[0m",     "\033[?25h",   "\033[?1049l"};
    for (size_t i = 0; i < sizeof undoings / sizeof *undoings; i++) expect(&pty.screen, undoings[i]);
    assert_int_equal(pty.screen.seen, pty.screen.size);
    assert_true(is_cooked());
}

static int end_by_typing(const char *bytes) {
    launch(SESSION_LEADER);
    assert_false(is_cooked());
    type(bytes);
    int status = wait_for_game();
    assert_restored();
    close_pty();
    return status;
}

TEST(q_and_escape_quit_and_restore_the_terminal) {
    assert_int_equal(end_by_typing("q"), 0);
    assert_int_equal(end_by_typing("\033"), 0);
    assert_int_equal(end_by_typing("\033[?11u\033[27u"), 0);
}

TEST(control_c_interrupts_with_or_without_the_kitty_protocol) {
    int plain = end_by_typing("\003"), kitty = end_by_typing("\033[?11u\033[99;5u");
    assert_int_equal(WTERMSIG(plain), SIGINT);
    assert_int_equal(WTERMSIG(kitty), SIGINT);
}

TEST(control_c_interrupts_under_a_russian_layout) {
    int status = end_by_typing("\033[?15u\033[1089::99;5u");
    assert_int_equal(WTERMSIG(status), SIGINT);
}

TEST(a_game_that_exits_or_crashes_restores_the_terminal) {
    int exited = end_by_typing("e"), crashed = end_by_typing("k");
    assert_int_equal(WEXITSTATUS(exited), 3);
    assert_int_equal(WTERMSIG(crashed), SIGABRT);
}

TEST(a_signal_restores_the_terminal_and_still_ends_the_game) {
    static const int signals[] = {SIGTERM, SIGHUP, SIGQUIT, SIGSEGV};
    for (size_t i = 0; i < sizeof signals / sizeof *signals; i++) {
        launch(PLAIN_JOB);
        kill(pty.child, signals[i]);
        int status = wait_for_game();
        assert_int_equal(WTERMSIG(status), signals[i]);
        assert_restored();
        close_pty();
    }
}

TEST(suspending_gives_the_terminal_back_and_resuming_redraws) {
    launch(PLAIN_JOB);
    kill(pty.child, SIGTSTP);
    int status = wait_for_game();
    assert_true(WIFSTOPPED(status));
    assert_restored();
    kill(pty.child, SIGCONT);
    expect(&pty.screen, "\033[?1049h");
    expect(&pty.screen, "probe");
    assert_false(is_cooked());
    quit();
}

TEST(a_game_whose_terminal_has_gone_ends) {
    launch(PLAIN_JOB);
    close(pty.screen.file);
    pty.screen.file = -1;
    assert_int_equal(wait_for_game(), 0);
    close_pty();
}

TEST(the_picture_has_the_games_colours_and_its_text_stays_text) {
    launch(PLAIN_JOB);
    assert_non_null(strstr(pty.screen.text, "\033[48;2;16;32;48m"));
    assert_non_null(strstr(pty.screen.text, "probe?[5m"));
    quit();
}

TEST(a_terminal_without_true_colour_gets_the_nearest_of_256) {
    terminal_program = "Apple_Terminal";
    launch(PLAIN_JOB);
    terminal_program = "any";
    assert_null(strstr(pty.screen.text, ";2;"));
    assert_non_null(strstr(pty.screen.text, "\033[48;5;234m")); /* grey 28, for (16, 32, 48) */
    assert_non_null(strstr(pty.screen.text, "\033[38;5;231m")); /* white */
    quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(q_and_escape_quit_and_restore_the_terminal),
        cmocka_unit_test(control_c_interrupts_with_or_without_the_kitty_protocol),
        cmocka_unit_test(control_c_interrupts_under_a_russian_layout),
        cmocka_unit_test(a_game_that_exits_or_crashes_restores_the_terminal),
        cmocka_unit_test(a_signal_restores_the_terminal_and_still_ends_the_game),
        cmocka_unit_test(suspending_gives_the_terminal_back_and_resuming_redraws),
        cmocka_unit_test(a_game_whose_terminal_has_gone_ends),
        cmocka_unit_test(the_picture_has_the_games_colours_and_its_text_stays_text),
        cmocka_unit_test(a_terminal_without_true_colour_gets_the_nearest_of_256),
    };
    return run_suite("terminal modes", tests);
}
