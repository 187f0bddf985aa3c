/* The count of ticks wraps after two years at 60 a second, which no test can wait for. */
#include "world.h"

TEST(a_world_plays_the_same_while_its_count_of_ticks_wraps) {
    sample young;
    sample old;
    open_sample(&young);
    open_sample(&old);
    old.world->state.tick = UINT32_MAX - 5;
    for (const sample *s = &young; s; s = s == &young ? &old : NULL) {
        plat_set_position(s->world, s->lift->object.id, (plat_vec){40, 30}); /* beside the runner */
        plat_ticks_due(s->world, 0.005f);
    }
    for (int tick = 0; tick < 30; tick++) {
        plat_step(young.world);
        plat_step(old.world);
        assert_true(plat_hash(young.world) == plat_hash(old.world));
        const plat_id runner = young.runner->object.id;
        assert_near(plat_get_draw_rect(old.world, runner).x, plat_get_draw_rect(young.world, runner).x, 0);
    }
    assert_true(old.world->state.tick < 30);
    plat_destroy(young.world);
    plat_destroy(old.world);
}
