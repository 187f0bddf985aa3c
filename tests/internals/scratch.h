/* What happens when the scratch memory of a tick runs out. */
#include "world.h"

TEST(a_full_stack_of_keys_is_reported_and_leaves_a_valid_world) {
    sample s;
    open_sample(&s);
    const plat_rect bottom = plat_get_rect(s.world, s.crate->object.id);
    add_crate(&s, bottom.x + 16, bottom.y);
    add_crate(&s, bottom.x + 32, bottom.y);
    s.world->scratch[PLAT__KEYS - PLAT__SAVED].capacity = 2;
    plat_step(s.world);
    assert_int_equal(s.errors, 1);
    assert_non_null(strstr(s.error, "max_bodies"));
    assert_true(plat_validate(s.world));
    plat_destroy(s.world);
}
