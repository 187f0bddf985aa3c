/* The laws' checks, fed with false results. */
#include "tests/support/check.h"
#include "trace.h"

#include <math.h>

static const frame standing = {{10, -16, 12, 16}, 0, 0, GROUNDED, 0, 2, PLAT_MODE_GROUND};

/* `check` of the standing frame and of one with this field changed must find a fault. */
#define assert_caught(field, value, check)                                                                             \
    do {                                                                                                               \
        frame f = standing;                                                                                            \
        assert_null(check);                                                                                            \
        f.field = value;                                                                                               \
        assert_non_null(check);                                                                                        \
    } while (0)

TEST(a_slip_or_any_other_difference_is_caught) {
    assert_caught(box.x, 10.02, check_alike(&standing, &f, 0, 0, 0.01));
    assert_caught(box.y, NAN, check_alike(&standing, &f, 0, 0, 0.01));
    assert_caught(vy, 2, check_alike(&standing, &f, 0, 0, 0.01));
    assert_caught(flags, GROUNDED | CEILING, check_alike(&standing, &f, 0, 0, 0.01));
    assert_caught(mode, PLAT_MODE_AIR, check_alike(&standing, &f, 0, 0, 0.01));
    assert_caught(events, EVENT(PLAT_EVENT_LAND), check_alike(&standing, &f, 0, 0, 0.01));
    assert_non_null(check_alike(&standing, &standing, 1, 0, 0.01)); /* it was left behind */
}

TEST(creeping_flickering_and_chattering_are_no_rest) {
    assert_caught(box.x, 10.0001, check_at_rest(&standing, &f));
    assert_caught(flags, 0, check_at_rest(&standing, &f));
    assert_caught(mode, PLAT_MODE_LADDER, check_at_rest(&standing, &f));
    assert_caught(events, EVENT(PLAT_EVENT_LAND), check_at_rest(&standing, &f));
}

TEST(a_crush_or_a_fall_through_the_lift_is_caught) {
    const area lift = {0, 0, 100, 8};
    assert_caught(flags, CRUSHED, check_has_room(&f, lift));
    assert_caught(events, EVENT(PLAT_EVENT_CRUSH), check_has_room(&f, lift));
    assert_caught(box.y, -15.9, check_has_room(&f, lift));
}

TEST(a_stopped_body_needs_the_flag_of_the_side_that_it_steers_to) {
    frame against = standing;
    against.flags |= WALL_RIGHT;
    assert_null(check_wall_flag(&against, &against, 1));
    assert_non_null(check_wall_flag(&against, &against, -1));
    assert_non_null(check_wall_flag(&standing, &standing, 1));
}

TEST(height_or_speed_from_nowhere_is_caught_and_a_trade_is_not) {
    assert_caught(box.y, -16.2, check_no_energy_gained(&standing, &f, 1200));
    assert_caught(vx, 30, check_no_energy_gained(&standing, &f, 1200));
    frame fallen = standing;
    fallen.box.y += 6;
    fallen.vy = 120; /* sqrt(2 * 1200 * 6) */
    assert_null(check_no_energy_gained(&standing, &fallen, 1200));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slip_or_any_other_difference_is_caught),
        cmocka_unit_test(creeping_flickering_and_chattering_are_no_rest),
        cmocka_unit_test(a_crush_or_a_fall_through_the_lift_is_caught),
        cmocka_unit_test(a_stopped_body_needs_the_flag_of_the_side_that_it_steers_to),
        cmocka_unit_test(height_or_speed_from_nowhere_is_caught_and_a_trade_is_not),
    };
    return run_suite("the laws' checks", tests);
}
