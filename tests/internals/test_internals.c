/* One program holds all the tests that look inside plat.h, because each would have to compile it. */
#define PLAT_IMPLEMENTATION
#define PLAT_VALIDATE
#include "plat.h"
#include "tests/support/check.h"

#include "field_lists.h"
#include "format.h"
#include "loading.h"
#include "scratch.h"
#include "tick_count.h"
#include "validator.h"

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_field_of_every_record_is_in_one_list),
        cmocka_unit_test(every_field_of_a_tuning_is_in_its_list),
        cmocka_unit_test(the_fields_of_a_saved_world_have_the_numbers_that_the_docs_give),
        cmocka_unit_test(a_world_that_is_all_one_heap_of_crates_fits_its_scratch_memory),
        cmocka_unit_test(a_world_plays_the_same_while_its_count_of_ticks_wraps),
        cmocka_unit_test(the_validator_passes_a_busy_world_and_changes_nothing),
        cmocka_unit_test(the_validator_names_each_kind_of_damage),
        cmocka_unit_test(a_character_is_no_longer_steady_once_its_ground_is_a_mover),
        cmocka_unit_test(a_saved_body_cannot_stand_on_a_body_that_is_not_solid),
        cmocka_unit_test(a_saved_body_that_is_stuck_cannot_have_contacts),
        cmocka_unit_test(a_saved_body_that_stands_on_a_sensor_loads_with_no_contacts),
        cmocka_unit_test(a_saved_layer_cannot_have_more_kinds_than_a_tile_can_name),
        cmocka_unit_test(a_loaded_character_that_crouches_deep_in_a_solid_is_stuck_with_no_contacts),
        cmocka_unit_test(a_loaded_count_of_dashes_that_is_at_its_limit_does_not_wrap),
    };
    return run_suite("internals", tests);
}
