/* Files that release 1.0.0 wrote or read, kept in tests/import/stored. Never write them again with a later release. */
#include "examples/reach/replay.h"
#include "tests/import/scratch.h"

TEST(a_text_level_opens_whole) {
    const setup *level = scratch_open("tests/import/stored/drawing.txt", "");
    assert_rect(level->stage.bounds, 0, 0, 20 * 16, 7 * 16);
    assert_rect(level->stage.start, 2 * 16, 4 * 16, 16, 16);
    assert_int_equal(scratch_tag_at(level, 11.5f * 16, 4.5f * 16), LEVEL_LADDER);
    assert_near(scratch_floor(level, 5.25f * 16, 70), 5.75 * 16, 0.01);
    assert_near(scratch_floor(level, 7 * 16, 20), 3 * 16, 0);
}

TEST(a_text_level_of_digits_and_spaces_is_still_a_drawing) {
    const setup *level = scratch_open("tests/import/stored/digits.txt", "solid type=1\ngoal type=2");
    assert_rect(level->stage.bounds, 0, 0, 8 * 16, 3 * 16);
    assert_int_equal(scratch_tag_at(level, 3.5f * 16, 1.5f * 16), LEVEL_GOAL);
}

TEST(a_level_file_opens_with_each_of_its_settings) {
    const setup *level = scratch_open("tests/import/stored/drawing.level", "");
    assert_rect(plat_get_rect(level->stage.world, level->player), 35, 66, 10, 14);
    plat_tuning tuning = plat_get_tuning(level->stage.world, level->player);
    assert_near(tuning.jump_height, 50.5, 0);
    assert_true(tuning.wall_jump_speed > 0);
    assert_int_equal(scratch_tag_at(level, 14.5f * 16, 5.5f * 16), LEVEL_HAZARD);
    assert_int_equal(scratch_tag_at(level, 8.5f * 16, 2.5f * 16), LEVEL_COIN);
    assert_int_equal(scratch_tag_at(level, 160, 62), LEVEL_SOLID);
}

/* Its hash may differ only under another physics revision, and it must win under any. */
TEST(a_replay_opens_and_wins) {
    setup *level = scratch_open("tests/import/stored/drawing.replay", "");
    replay recording;
    replay_verdict verdict;
    assert_true(replay_read(level, &recording));
    assert_int_equal(recording.physics, 1);
    assert_true(replay_check(level, &recording, &verdict));
    assert_int_equal(verdict.fate, ATTEMPT_WON);
    if (recording.physics == PLAT_PHYSICS_REVISION) assert_true(verdict.same);
    assert_contains(verdict.text, verdict.same ? "exactly as recorded" : "that had physics revision 1");
    assert_string_equal(scratch_notes(level), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_text_level_opens_whole),
        cmocka_unit_test(a_text_level_of_digits_and_spaces_is_still_a_drawing),
        cmocka_unit_test(a_level_file_opens_with_each_of_its_settings),
        cmocka_unit_test(a_replay_opens_and_wins),
    };
    return run_suite("reach_stored", tests);
}
