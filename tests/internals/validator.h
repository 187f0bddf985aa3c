/* The validator is only of use if it can fail, so each kind of damage is done to a world in turn. */
#include "world.h"

TEST(the_validator_passes_a_busy_world_and_changes_nothing) {
    sample s;
    open_sample(&s);
    const uint64_t hash = plat_hash(s.world);
    assert_true(plat_validate(s.world));
    assert_int_equal(s.errors, 0);
    assert_true(plat_hash(s.world) == hash);
    plat_destroy(s.world);
}

/* `damage` is a statement about the sample `s`. The validator's one message must hold `words`. */
#define assert_found(damage, words)                                                                                    \
    do {                                                                                                               \
        sample s;                                                                                                      \
        open_sample(&s);                                                                                               \
        damage;                                                                                                        \
        check_found(&s, #damage, words);                                                                               \
    } while (0)

static void check_found(sample *s, const char *damage, const char *words) {
    const bool found = !plat_validate(s->world) && s->errors == 1 && strstr(s->error, words);
    plat_destroy(s->world);
    if (!found) fail_msg("after %s, expected \"%s\" but got \"%s\"", damage, words, s->error);
}

static void move_unseen(plat__object *object, int32_t x, int32_t y) {
    object->node.box = plat__shifted(object->node.box, plat__xy(x, y));
}

static void lift_off_ground(sample *s) { plat__shift_node(s->world, &s->runner->object.node, plat__xy(0, -100)); }

TEST(the_validator_names_each_kind_of_damage) {
    enum { far = 1 << 22 };
    assert_found(s.runner->controller.mode = 99, "mode is 99");
    assert_found(s.ball->object.velocity.x = PLAT__MAX_SPEED + 1, "velocity.x");

    assert_found(s.world->state.pools[PLAT__BODIES].free = 0, "on its free list");
    assert_found(s.world->scratch[PLAT__KEYS - PLAT__SAVED].used = 1, "has been closed");
    assert_found(s.crate->busy = true, "no move is under way");

    assert_found(move_unseen(&s.ball->object, far, 0), "in the bucket for its place");
    assert_found(plat__unindex(s.world, &s.ramp->object.node), "a node is in the index");
    assert_found(s.world->state.grids[PLAT__OTHER_BODIES].nodes++, "each family counts its members");
    assert_found(s.world->state.grids[PLAT__OTHER_BODIES].tiers = 0, "a search reaches every node");
    assert_found(s.world->state.grids[PLAT__OTHER_BODIES].extent.max.x = INT32_MIN, "within its family's extent");

    assert_found(s.world->state.movers = 0, "is on its list");
    assert_found(s.world->state.solid_boxes = 0, "counts its solid");
    assert_found(s.runner->overlaps = 0, "belongs to something");
    assert_found(plat__rules_of(s.world, s.runner)->users++, "count their users");
    assert_found(plat__tile_row(s.world, s.layer, 0)[0] = 99, "of a kind in its layer's table");

    assert_found(lift_off_ground(&s), "next to what it touches");
    assert_found(s.runner->contacts.ceiling = true, "agrees with what it touches");
    assert_found(s.runner->contacts.roof.owner = 1, "roof.owner");
    assert_found(s.runner->contacts.ground_tag++, "its ground's tag");

    assert_found(s.runner->controller.held = PLAT_BUTTON_UP, "a steady body has nothing to decide");
    assert_found(s.runner->controller.stick = 0, "a cruising body has its speed");
    assert_found(s.faller->cache.clearing.max.y += far, "a clearing has nothing still in it");
    assert_found(s.runner->cache.lane_max += far, "a lane has its ground under it");
}

TEST(a_character_is_no_longer_steady_once_its_ground_is_a_mover) {
    sample s;
    open_sample(&s);
    assert_true(s.runner->cache.steady);
    plat_set_velocity(s.world, s.layer->object.id, (plat_vec){10, 0});
    assert_true(plat_validate(s.world));
    plat_destroy(s.world);
}
