/* A test for a game's own cmocka suite. It fails when the level stops being beatable. */
#include "examples/reach/reach.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

static void the_level_can_be_beaten(void **state) {
    plat_world *world = *state;
    plat_id level = plat_add_text(world, ".........G\n@......###\n###....###\n");
    plat_id player = plat_add_character(world, plat_find_marker(world, level, '@'), NULL, NULL);
    reach_task task = reach_default_task(world, player);
    task.goal = plat_find_marker(world, level, 'G');
    reach_result result = reach_search(&task);
    if (result.outcome != REACH_ROUTE) fail_msg("%s", result.message);
    reach_free(&result);
}

int main(void) {
    plat_world *world = plat_create(NULL);
    const struct CMUnitTest tests[] = {cmocka_unit_test_prestate(the_level_can_be_beaten, world)};
    int failures = cmocka_run_group_tests_name("reach_in_a_game", tests, NULL, NULL);
    plat_destroy(world);
    return failures != 0;
}
