/* Placement: a body that is not solid moves no other by being put somewhere, and solid ones that are piled up part. */
#include "laws.h"

const char *placing_a_shot(uint64_t seed) {
    enum { SOLIDS = 4 };
    lab l;
    lab_open(&l, seed, 0);
    add_cluttered_room(&l);
    const plat_body_def solid = crate_def();
    for (int i = 0; i < SOLIDS; i++) {
        const area box = {between(&l, 0, 100), -120, 16, 16};
        if (one_in(&l, 2)) add_body(&l, box, &solid);
        else add_character(&l, box, &solid, any_preset(&l));
    }
    step(&l, roll(&l, 1, l.rate));
    const char *fault = NULL;
    for (int shots = 0; shots < 20 && !fault; shots++) {
        frame before[SOLIDS];
        for (int i = 0; i < SOLIDS; i++) before[i] = look(&l, l.bodies[i]);
        area shot = before[roll(&l, 0, SOLIDS - 1)].box;
        shot.x += between(&l, -4, 16);
        shot.y += between(&l, -4, 16);
        shot.w = between(&l, 1, 12);
        shot.h = shot.w;
        const plat_id added = add_body(&l, shot, NULL);
        const plat_rect other = plat_get_rect(l.world, l.bodies[roll(&l, 0, SOLIDS - 1)]);
        if (one_in(&l, 2)) plat_set_position(l.world, added, (plat_vec){other.x + other.w / 3, other.y + other.h / 3});
        for (int i = 0; i < SOLIDS && !fault; i++) {
            const frame now = look(&l, l.bodies[i]);
            fault = found(check_same_motion(&before[i], &now, 0, 0, 0), shots, i, &before[i], &now);
        }
        step(&l, 1);
    }
    lab_close(&l);
    return fault;
}

const char *parting_a_pile(uint64_t seed) {
    lab l;
    lab_open(&l, seed, 0);
    add_hills(&l, (terrain){400, 0.5, 0}, NULL);
    plat_body_def solid = crate_def();
    solid.pushable = one_in(&l, 2);
    const double spread = one_in(&l, 2) ? 0 : 4;
    for (int count = roll(&l, 2, 16); count > 0; count--) {
        const area box = {48 + between(&l, 0, spread), -16, 12, 16};
        add_character(&l, box, &solid, any_preset(&l));
    }
    step(&l, 2);
    const char *fault = NULL;
    for (int i = 0; i < l.body_count && !fault; i++) {
        const frame now = look(&l, l.bodies[i]);
        if (now.flags & STUCK) fault = found("it is stuck under open sky", 2, i, &now, NULL);
    }
    lab_close(&l);
    return fault;
}
