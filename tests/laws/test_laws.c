/* A short run of each law. */
#include "laws.h"
#include "tests/support/check.h"

enum { SCENES = 12 };

#define DEFINE_TEST(name)                                                                                              \
    static void test_##name(void **state) {                                                                            \
        (void)state;                                                                                                   \
        for (uint64_t seed = 0; seed < SCENES; seed++) assert_true(try_law(#name, name, seed));                        \
    }
#define LIST_TEST(name) {#name, test_##name, NULL, NULL, NULL},

LAWS(DEFINE_TEST)

int main(void) {
    const struct CMUnitTest tests[] = {LAWS(LIST_TEST)};
    return run_suite("laws", tests);
}
