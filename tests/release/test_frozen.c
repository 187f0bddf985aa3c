/* frozen.txt is what release 1.0.0 gives, as `make check-release` shows. It is never written again. */
#include "frozen.h"
#include "tests/support/check.h"

#include <stdio.h>
#include <stdlib.h>

TEST(a_plain_character_keeps_every_position_event_and_hash_of_1_0_0) {
    char line[32] = "";
    FILE *file = fopen("tests/release/frozen.txt", "r");
    assert_non_null(file);
    assert_non_null(fgets(line, sizeof line, file));
    fclose(file);
    assert_true(frozen_digest(0) == strtoull(line, NULL, 16));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_character_keeps_every_position_event_and_hash_of_1_0_0)};
    return run_suite("frozen", tests);
}
