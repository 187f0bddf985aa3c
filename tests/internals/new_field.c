/* For new_field.sh, which builds this on a copy of plat.h that has two more fields. */
#define PLAT_IMPLEMENTATION
#include "plat.h"

#ifndef WITH_NEW_FIELDS /* so that the linter can read this file with the real header */
#define new_speed dash_speed
#define new_state wear
#endif

static int failures;

static void require(bool holds, const char *promise) {
    if (holds) return;
    fprintf(stderr, "new fields: it is not true that %s\n", promise);
    failures++;
}

int main(void) {
    plat_world *world = plat_create(NULL);
    const plat_id player = plat_add_character(world, (plat_rect){0, 0, 12, 16}, NULL, NULL);
    const uint64_t while_off = plat_hash(world);

    plat_tuning tuning = plat_get_tuning(world, player);
    tuning.new_speed = 100;
    plat_set_tuning(world, player, &tuning);
    require(plat_hash(world) != while_off, "a tuning's new field counts once it is set");
    plat_set_tuning(world, player, NULL);

    plat__body *body = (plat__body *)plat__look_up(world, player);
    body->controller.new_state = 1;
    const uint64_t while_set = plat_hash(world);
    require(while_set != while_off, "a body's new field counts once it is set");
    plat_body_state state;
    plat_get_body_state(world, player, &state);
    plat_respawn(world, player, (plat_vec){0, 0});
    require(plat_hash(world) == while_off, "a respawn clears it");
    plat_set_body_state(world, player, &state);
    require(plat_hash(world) == while_set, "a body state brings it back");
    plat_destroy(world);
    return failures != 0;
}
