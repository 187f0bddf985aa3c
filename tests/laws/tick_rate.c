/* Tick rate: forces give the same motion at any. */
#include "laws.h"

#include <math.h>

static frame after_two_seconds(uint64_t seed, int rate) {
    lab l;
    lab_open(&l, seed, rate);
    plat_body_def def = plat_default_body();
    def.mass = (float)roll(&l, 1, 4) / 2;
    if (one_in(&l, 2)) def.drag = (plat_vec){(float)between(&l, 0, 3), 1};
    const bool on_ground = one_in(&l, 2);
    plat_surface surface = plat_default_surface(PLAT_SOLID);
    surface.friction = (float)roll(&l, 1, 4) / 4;
    if (on_ground) add_box(&l, (area){-14000, 0, 28000, 16}, &surface);
    const area box = {0, -16, 12, 16};
    const int sort = roll(&l, 0, 4);
    plat_id body;
    if (sort == 0) body = add_body(&l, box, &def);
    else if (sort == 1) body = add_ball(&l, (spot){0, -4}, 4, &def);
    else body = add_character(&l, box, &def, any_preset(&l));
    if (sort > 1) hold(&l, body, roll(&l, -2, 2) / 2.0, 0);
    const double x = between(&l, -3000, 3000);
    set_force(&l, body, (spot){x * def.mass, one_in(&l, 2) ? 0 : between(&l, -2000, 1000) * def.mass});
    step(&l, 2 * rate);
    const frame f = look(&l, body);
    lab_close(&l);
    return f;
}

/* Drag is exact only in the limit, so the two may differ by a hundredth of the way that they went. */
const char *forces_at_any_tick_rate(uint64_t seed) {
    const frame slow = after_two_seconds(seed, 30);
    const frame fast = after_two_seconds(seed, 240);
    const double slack = 0.25 + hypot(fast.box.x, fast.box.y + 16) / 100;
    return found(check_same_motion(&slow, &fast, 0, 0, slack), 0, 0, &slow, &fast);
}
