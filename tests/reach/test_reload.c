/* `make play` while its level is being edited. This file stands in for a back end. */
#define _XOPEN_SOURCE 700
#include "examples/host/common/backend.h"
#include "examples/play/watch.h"
#include "tests/import/scratch.h"

#include <stdlib.h>

#define ROOM(floor) "..........\n.@........\n" floor "\n##########\n"

static void run(int frames) {
    for (int frame = 0; frame < frames; frame++) backend_update(1 / 60.0f);
}

/* Starts, and walks right as far as the wall at x = 128. */
static void start_and_walk(void) {
    scratch_write("room.txt", ROOM("########x."));
    setenv("PLAT_LEVEL", scratch_write("room.level", "plat-level 1\nfile room.txt\n"), true);
    setenv("PLAT_ARGS", "--solid\nat=128,-100,16,132\n--size=8,16", true);
    game.start();
    backend_key(HOST_RIGHT, true);
    run(90);
    backend_key(HOST_RIGHT, false);
    run(30);
    assert_string_equal(backend_summary(), "at 120,16 with 0 coins");
}

TEST(a_saved_map_is_loaded_and_the_character_stays_where_it_is) {
    start_and_walk();
    scratch_write("room.txt", ROOM("#######..."));
    run(60);
    assert_string_equal(backend_summary(), "at 120,32 with 0 coins");
}

TEST(a_saved_level_file_is_loaded_and_the_arguments_still_hold) {
    start_and_walk();
    scratch_write("room.level", "plat-level 1\nfile room.txt\ncoin at=120,20\n");
    run(60);
    assert_string_equal(backend_summary(), "at 120,16 with 1 coins");
}

TEST(a_broken_save_leaves_the_last_good_level_until_it_is_mended) {
    start_and_walk();
    scratch_write("room.level", "plat-level 1\nfile later.txt\n");
    run(60);
    assert_string_equal(backend_summary(), "at 120,16 with 0 coins, in the last good level");
    scratch_write("later.txt", ROOM("#######..."));
    run(60);
    assert_string_equal(backend_summary(), "at 120,32 with 0 coins");
}

TEST(a_character_that_would_be_buried_starts_again) {
    start_and_walk();
    scratch_write("room.level", "plat-level 1\nfile room.txt\nsolid at=40,-200,300,400\n");
    run(60);
    assert_string_equal(backend_summary(), "at 20,16 with 0 coins");
}

/* An editor empties the file, the player loads that, and the editor then writes what the file held before. */
TEST(a_load_in_the_middle_of_a_save_is_tried_again) {
    static const char text[] = ROOM("##########");
    watch files = {0};
    watch_add(&files, &scratch_open(scratch_write("room.txt", text), "")->level);
    assert_false(watch_changed(&files));
    watch_add(&files, &scratch_try(scratch_write("room.txt", ""), "")->level);
    scratch_write("room.txt", text);
    assert_true(watch_changed(&files));
    level_free(&files.memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_saved_map_is_loaded_and_the_character_stays_where_it_is),
        cmocka_unit_test(a_saved_level_file_is_loaded_and_the_arguments_still_hold),
        cmocka_unit_test(a_broken_save_leaves_the_last_good_level_until_it_is_mended),
        cmocka_unit_test(a_character_that_would_be_buried_starts_again),
        cmocka_unit_test(a_load_in_the_middle_of_a_save_is_tried_again),
    };
    return run_suite("reach_reload", tests);
}
