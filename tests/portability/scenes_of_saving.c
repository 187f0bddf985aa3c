/* A world that 1.1.0 saved, which every build of every later release must read. It sets each field of the format. */
#include "scenes.h"

#define STORED_HASH UINT64_C(0x21ba57762fd06121)

void scene_stored_world(run *r) {
    plat_world_def def;
    int revision = 0;
    if (!plat_inspect(stored_world, stored_world_size, &def, &revision) || revision != 2) {
        r->fault = "the stored world does not pass plat_inspect as one of physics revision 2";
        return;
    }
    r->reads_additions = true;
    run_open(r, def);
    plat_deserialize(r->world, stored_world, stored_world_size);
    if (plat_hash(r->world) != STORED_HASH) r->fault = "the stored world does not load with the hash that it had";

    plat_id bodies[MOST_BODIES];
    const int count = plat_list_bodies(r->world, bodies, MOST_BODIES);
    for (int i = 0; i < count; i++) {
        digest_body_def(&r->answers, plat_get_body_def(r->world, bodies[i]));
        if (plat_get_form(r->world, bodies[i]) == PLAT_FORM_CHARACTER) run_steer(r, bodies[i]);
        else run_watch(r, bodies[i]);
    }
    run_ticks(r, 120);
    digest_word(&r->answers, plat_add_box(r->world, (plat_rect){0, -99, 4, 4}, NULL));
    digest_word(&r->answers, plat_add_body(r->world, (plat_rect){0, -90, 4, 4}, NULL));
}
