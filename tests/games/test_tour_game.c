/* The tour's hazards and camera, which its recorded run does not judge. */
#include "pilots/tour.h"
#include "tests/support/check.h"

static void assert_mishap_returns_to(char sign) {
    HOLD_UNTIL(NO_KEYS, run.mishaps > 0);
    assert_near(HERO_X, marker(sign).x, 4);
    assert_int_equal(run.stomps, 0);
}

static void start_at(char sign, float columns_on) {
    game.start();
    run.sign = sign - 'a';
    plat_respawn(world, hero.id, (plat_vec){marker(sign).x + columns_on * TILE, marker(sign).y});
}

TEST(the_enemy_hurts_from_the_side) {
    start_at('e', 2.5f);
    assert_mishap_returns_to('e');
}

TEST(the_crusher_crushes) {
    start_at('f', 2.2f);
    assert_mishap_returns_to('f');
}

TEST(spikes_hurt) {
    start_at('k', -5);
    assert_mishap_returns_to('k');
}

TEST(only_the_crate_opens_the_door) {
    start_at('e', -2);
    hold(NO_KEYS, 60);
    assert_near(HERO_X, marker('_').x, 0);
    assert_int_equal(plat_find_tiles(world, level, '|', NULL, 0), DOOR_CELLS);
}

TEST(the_camera_stops_at_the_rooms_edge) {
    start_at('d', 0);
    hold(NO_KEYS, 120);
    assert_near(plat_camera_view(&camera).x, rooms[1].cells.x * TILE, 0.1);
    assert_near(plat_camera_view(&camera).y, rooms[1].cells.y * TILE, 0.1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_enemy_hurts_from_the_side),
        cmocka_unit_test(the_crusher_crushes),
        cmocka_unit_test(spikes_hurt),
        cmocka_unit_test(only_the_crate_opens_the_door),
        cmocka_unit_test(the_camera_stops_at_the_rooms_edge),
    };
    return run_suite("tour game", tests);
}
