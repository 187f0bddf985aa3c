/* Each game, played through its keys alone and judged by its outcome. */
#include "headless.h"

/* plat.h reports a misuse on stderr, so one line of output also shows that there was none. */
static void assert_recorded_run_wins(const char *name) {
    char path[64];
    snprintf(path, sizeof path, "examples/games/runs/%s.run", name);
    if (play_file(name, path) != 0)
        fail_msg("%sAfter a change to the game or the physics, run `make record`.", printed);
    assert_string_equal(strchr(printed, '\n'), "\n");
}

TEST(the_prototypes_recorded_run_touches_the_gold) {
    assert_recorded_run_wins("prototype");
    assert_printed("touched the gold");
}

TEST(the_shafts_recorded_run_reaches_the_last_zone) {
    assert_recorded_run_wins("shaft");
    assert_printed("zone 5 of 5");
}

TEST(the_hills_recorded_run_reaches_the_flag_by_wall_jumps) {
    assert_recorded_run_wins("hills");
    assert_printed("reached the flag");
    assert_null(strstr(printed, " 0 wall jumps"));
}

TEST(the_balls_recorded_run_hits_every_ring) {
    assert_recorded_run_wins("balls");
    assert_printed("0 rings left");
}

TEST(the_tours_recorded_run_reaches_the_summit_unhurt) {
    assert_recorded_run_wins("tour");
    assert_printed("in the Summit");
    assert_printed("1 stomps and 0 mishaps");
}

TEST(the_coves_recorded_run_takes_every_coin_after_a_ledge_grab_and_a_pinch) {
    assert_recorded_run_wins("cove");
    assert_printed("coins 7, hearts 2, ledge grabs 1");
}

TEST(running_off_the_prototypes_platform_loses_by_arrows_or_letters) {
    static const char *const runs[] = {"host-run 1\n120 right\n", "host-run 1\n120 d\n", "host-run 1\n120 left\n",
                                       "host-run 1\n120 a\n"};
    for (size_t i = 0; i < sizeof runs / sizeof *runs; i++) {
        assert_int_equal(play_text("prototype", runs[i]), 1);
        assert_printed("lost after 2.0 s: fell off");
    }
}

TEST(space_w_and_up_each_jump_the_prototypes_first_gap) {
    static const char *const keys[] = {"space", "w", "up", "x"};
    for (int i = 0; i < 4; i++) {
        char run[64];
        snprintf(run, sizeof run, "host-run 1\n24 right\n30 right %s\n120\n", keys[i]);
        play_text("prototype", run);
        assert_printed(i < 3 ? "unfinished" : "lost");
    }
}

TEST(r_restarts_a_lost_game) {
    play_text("prototype", "host-run 1\n120 right\n1 r\n120\n");
    assert_printed("unfinished");
    play_text("shaft", "host-run 1\n1 left\n899\n");
    assert_printed("lost after 15.0 s: burnt at 0 m");
    play_text("shaft", "host-run 1\n1 left\n899\n1 r\n900\n");
    assert_printed("alive at 0 m");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_prototypes_recorded_run_touches_the_gold),
        cmocka_unit_test(the_shafts_recorded_run_reaches_the_last_zone),
        cmocka_unit_test(the_hills_recorded_run_reaches_the_flag_by_wall_jumps),
        cmocka_unit_test(the_balls_recorded_run_hits_every_ring),
        cmocka_unit_test(the_tours_recorded_run_reaches_the_summit_unhurt),
        cmocka_unit_test(the_coves_recorded_run_takes_every_coin_after_a_ledge_grab_and_a_pinch),
        cmocka_unit_test(running_off_the_prototypes_platform_loses_by_arrows_or_letters),
        cmocka_unit_test(space_w_and_up_each_jump_the_prototypes_first_gap),
        cmocka_unit_test(r_restarts_a_lost_game),
    };
    return run_suite("games", tests);
}
