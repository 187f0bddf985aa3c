/* Assertions that the suites on levels share. */
#ifndef EXPECT_H
#define EXPECT_H

#include "tests/support/check.h"

#include <string.h>

#define assert_contains(text, part)                                                                                    \
    do {                                                                                                               \
        const char *whole = (text);                                                                                    \
        if (!strstr(whole, part)) fail_msg("\"%s\" is not in \"%s\"", part, whole);                                    \
    } while (0)
#define assert_rect(rect, X, Y, W, H)                                                                                  \
    do {                                                                                                               \
        plat_rect got = (rect);                                                                                        \
        assert_near(got.x, X, 0.01);                                                                                   \
        assert_near(got.y, Y, 0.01);                                                                                   \
        assert_near(got.w, W, 0.01);                                                                                   \
        assert_near(got.h, H, 0.01);                                                                                   \
    } while (0)

#endif
