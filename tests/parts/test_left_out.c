/* Asking for a part works if the build has it. If not, it is one error that names the option, and changes nothing. */
#include "plat.h"
#include "tests/support/check.h"

#include <stdio.h>
#include <string.h>

/* The option's name if it is not defined, and "1" if it is. */
#define QUOTE(text) #text
#define EXPANDED(option) QUOTE(option)
#define assert_asks(call, option) check_answer((call) != 0, strcmp(EXPANDED(option), #option) == 0, #option)

static plat_world *world;
static plat_id shape, body;
static uint64_t hash_before;
static char error[256];

static void keep_error(const char *message, void *user) {
    (void)user;
    assert_string_equal(error, "");
    snprintf(error, sizeof error, "%s", message);
}

static int open_world(void **state) {
    (void)state;
    plat_world_def def = plat_default_world(16);
    def.on_error = keep_error;
    world = plat_create(&def);
    shape = plat_add_box(world, (plat_rect){0, 100, 100, 16}, NULL);
    body = plat_add_body(world, (plat_rect){0, 0, 16, 16}, NULL);
    hash_before = plat_hash(world);
    return 0;
}

static int close_world(void **state) {
    (void)state;
    plat_destroy(world);
    return 0;
}

static void check_answer(bool worked, bool is_built, const char *option) {
    assert_int_equal(worked, is_built);
    assert_int_equal(strstr(error, option) != NULL, !is_built);
    assert_int_equal(plat_hash(world) == hash_before, !is_built);
    hash_before = plat_hash(world);
    error[0] = '\0';
}

TEST(a_ball_needs_its_part) { assert_asks(plat_add_ball(world, (plat_vec){50, 0}, 4, NULL), PLAT_NO_BALLS); }

TEST(a_shape_that_moves_needs_its_part) {
    assert_asks(plat_set_velocity(world, shape, (plat_vec){10, 0}), PLAT_NO_MOVERS);
    assert_asks(plat_move_to(world, shape, (plat_vec){5, 100}), PLAT_NO_MOVERS);
}

TEST(a_shape_that_turns_needs_its_part_and_the_movers) {
#ifdef PLAT_NO_MOVERS
    assert_asks(plat_turn_to(world, shape, (plat_vec){0, 100}, 5), PLAT_NO_MOVERS);
#else
    assert_asks(plat_turn_to(world, shape, (plat_vec){0, 100}, 5), PLAT_NO_TURNING);
    assert_asks(plat_set_angle(world, shape, (plat_vec){0, 100}, 50), PLAT_NO_TURNING);
#endif
}

TEST(saving_needs_its_part) {
    const bool is_built = strcmp(EXPANDED(PLAT_NO_SERIALIZE), "PLAT_NO_SERIALIZE") == 0;
    assert_int_equal(plat_serialize(world, NULL, 0) != 0, is_built);
    assert_int_equal(strstr(error, "PLAT_NO_SERIALIZE") != NULL, !is_built);
    error[0] = '\0';
}

TEST(a_solid_body_needs_its_part) {
    plat_body_def solid = plat_default_body();
    solid.solid = true;
    assert_asks(plat_add_body(world, (plat_rect){50, 50, 16, 16}, &solid), PLAT_NO_SOLID_BODIES);
    assert_asks(plat_add_character(world, (plat_rect){80, 50, 12, 16}, &solid, NULL), PLAT_NO_SOLID_BODIES);
    assert_asks(plat_set_body_def(world, body, &solid), PLAT_NO_SOLID_BODIES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_ball_needs_its_part, open_world, close_world),
        cmocka_unit_test_setup_teardown(a_shape_that_moves_needs_its_part, open_world, close_world),
        cmocka_unit_test_setup_teardown(a_shape_that_turns_needs_its_part_and_the_movers, open_world, close_world),
        cmocka_unit_test_setup_teardown(saving_needs_its_part, open_world, close_world),
        cmocka_unit_test_setup_teardown(a_solid_body_needs_its_part, open_world, close_world),
    };
    return run_suite("left out", tests);
}
