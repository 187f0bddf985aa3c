/* The scratch memory of a tick has room for any tangle, so it cannot run out. */
#include "world.h"

TEST(a_world_that_is_all_one_heap_of_crates_fits_its_scratch_memory) {
    enum { columns = 16, rows = 16 };
    sample s = {0};
    s.world = plat_create(NULL);
    assert_int_equal(plat_get_world_def(s.world).max_bodies, columns * rows);
    const plat_id lift = plat_add_box(s.world, (plat_rect){0, 0, 16 * columns + 8, 4000}, NULL);
    plat_id last = 0;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++)
            last = add_crate(&s, (float)(16 * column + row % 2 * 8), (float)(-16 * (row + 1)));
    }
    plat_set_velocity(s.world, lift, (plat_vec){60, -60 * 16 * rows}); /* so that it is near all of them */
    plat_step(s.world);
    assert_true(plat_validate(s.world));
    assert_near(plat_get_rect(s.world, last).y, -2 * 16 * rows, 0);
    plat_destroy(s.world);
}
