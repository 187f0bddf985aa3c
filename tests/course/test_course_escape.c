/* A student's name or output stays text in every report. */
#include "examples/course/tool/escape.h"
#include "tests/support/check.h"

#define MARK "\xEF\xBF\xBD"

static const char *written(void (*write)(FILE *, const char *), const char *text) {
    static char buffer[256];
    FILE *file = fmemopen(buffer, sizeof buffer, "w");
    write(file, text);
    fclose(file);
    return buffer;
}

TEST(a_cell_is_never_a_formula) {
    assert_string_equal(written(write_csv, "=1+1"), "\"'=1+1\"");
    assert_string_equal(written(write_csv, "+1"), "\"'+1\"");
    assert_string_equal(written(write_csv, "-1"), "\"'-1\"");
    assert_string_equal(written(write_csv, " @a"), "\"' @a\"");
    assert_string_equal(written(write_csv, "\r=1"), "\"" MARK "=1\"");
}

TEST(a_cell_stays_one_cell) {
    assert_string_equal(written(write_csv, "a, \"b\"\nc-d"), "\"a, \"\"b\"\"" MARK "c-d\"");
    assert_string_equal(written(write_csv, ""), "\"\"");
}

TEST(markup_is_escaped) {
    assert_string_equal(written(write_xml, "<a b=\"&\">]]>"), "&lt;a b=&quot;&amp;&quot;&gt;]]&gt;");
    assert_string_equal(written(write_json, "\"\\\n\t"), "\"\\\"\\\\\\n\\t\"");
}

TEST(control_codes_never_reach_a_terminal) {
    assert_string_equal(written(write_lines, "\033[2J\n\xC2\x9B"), MARK "[2J\n" MARK MARK);
    assert_string_equal(written(write_line, "a\nb"), "a" MARK "b");
}

TEST(utf8_is_kept_and_other_bytes_are_replaced) {
    const char *letters = "\xC3\xA9\xE6\x9D\x8E\xF0\x9F\x8E\xAE";
    assert_string_equal(written(write_xml, letters), letters);
    assert_string_equal(written(write_xml, "\xE9t\xE6\x9D"), MARK "t" MARK MARK); /* Latin-1, and cut short */
    assert_string_equal(written(write_xml, "\xC0\xBC"), MARK MARK);               /* '<' in two bytes */
    assert_string_equal(written(write_xml, "\xED\xA0\x80"), MARK MARK MARK);      /* a surrogate */
    assert_string_equal(written(write_xml, "\xEF\xBF\xBF"), MARK MARK MARK);      /* not allowed in XML */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cell_is_never_a_formula),
        cmocka_unit_test(a_cell_stays_one_cell),
        cmocka_unit_test(markup_is_escaped),
        cmocka_unit_test(control_codes_never_reach_a_terminal),
        cmocka_unit_test(utf8_is_kept_and_other_bytes_are_replaced),
    };
    return run_suite("course escape", tests);
}
