/* The table of tuning fields keeps up with plat_tuning. */
#include "examples/tuning/fields.h"
#include "tests/support/check.h"

#include <stdio.h>
#include <string.h>

/* Checks one line of the struct, such as "float ground_accel, air_accel;". Returns how many fields it declares. */
static int check_declaration(char *line) {
    line[strcspn(line, ";/")] = '\0';
    const char *type = strtok(line, " \r\n");
    if (!type || strcmp(type, "uint32_t") == 0) return 0; /* a blank line, or the `made` marker */
    static const char *const type_names[] = {"float", "int", "bool"};
    int count = 0;
    for (const char *name = strtok(NULL, " ,"); name; name = strtok(NULL, " ,"), count++) {
        const tuning_field *field = tuning_find(name);
        if (field) assert_string_equal(type_names[tuning_type_of(field)], type);
        else fail_msg("plat_tuning.%s is missing from PLAT_TUNING_FIELDS", name);
    }
    return count;
}

/* It reads the header, because a new bool could hide in the struct's padding from any sum of sizes. */
TEST(every_field_that_the_header_declares_is_in_the_table_once) {
    FILE *header = fopen("plat.h", "r");
    assert_non_null(header);
    char line[256];
    while (fgets(line, sizeof line, header) && !strstr(line, "typedef struct plat_tuning {")) continue;
    int declared = 0;
    while (fgets(line, sizeof line, header) && line[0] != '}') declared += check_declaration(line);
    fclose(header);
    assert_int_equal(declared, TUNING_FIELD_COUNT);
}

TEST(setting_a_field_changes_that_field_alone) {
    for (int i = 0; i < TUNING_FIELD_COUNT; i++) {
        plat_tuning tuning = {0};
        tuning_set(&tuning, &tuning_fields[i], 1);
        for (int j = 0; j < TUNING_FIELD_COUNT; j++) assert_near(tuning_get(&tuning, &tuning_fields[j]), i == j, 0);
    }
}

TEST(only_a_whole_name_is_found) {
    assert_null(tuning_find("jump"));
    assert_null(tuning_find("jump_heights"));
    assert_null(tuning_find(""));
}

TEST(lengths_scale_with_the_tile_and_times_do_not) {
    const tuning_field *height = tuning_find("jump_height"), *coyote = tuning_find("coyote_time");
    assert_near(tuning_high(height, 32), 2 * tuning_high(height, 16), 0);
    assert_near(tuning_high(coyote, 32), tuning_high(coyote, 16), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_field_that_the_header_declares_is_in_the_table_once),
        cmocka_unit_test(setting_a_field_changes_that_field_alone),
        cmocka_unit_test(only_a_whole_name_is_found),
        cmocka_unit_test(lengths_scale_with_the_tile_and_times_do_not),
    };
    return run_suite("tuning_fields", tests);
}
