/* What the grader changes in a student's text before it compiles it, and what it must not change. */
#include "examples/course/tool/source.h"
#include "examples/course/tool/unset.h"
#include "tests/support/check.h"

#include <stdlib.h>
#include <string.h>

/* `expected` is the names that are filled, each followed by a blank. */
static void assert_filled(const char *text, const char *expected) {
    static const char call[] = "suite_fill_unset((void *)&";
    char names[200] = "";
    char *filled = with_unset_variables_filled(text);
    for (const char *at = filled; at && (at = strstr(at, call));) {
        at += strlen(call);
        snprintf(names + strlen(names), sizeof names - strlen(names), "%.*s ", (int)strcspn(at, ","), at);
    }
    free(filled);
    assert_string_equal(names, expected);
}

TEST(each_local_variable_without_a_value_is_filled) {
    assert_filled("void f(void) { float a; }", "a ");
    assert_filled("void f(void) { float a = g(1, 2), b, *c, d[N + 1], e[] = {1, 2}, h; }", "b c d h ");
    assert_filled("void f(void) { if (x) { const Rect *hit; } unsigned long n; struct Pair p; }", "hit n p ");
    assert_filled("void f(void) { for (int i; i < n; i++) { /* one */ bool\n found; } }", "i found ");
}

TEST(nothing_else_is_taken_for_such_a_variable) {
    assert_filled("float global; void f(float a, float b); struct S { int member; };", "");
    assert_filled("void f(void) { static int kept; extern int e; typedef int T; return a; goto end; }", "");
    assert_filled("void f(void) { struct { int a; int b; } s = {0}; Vec v = {a * b, c}; a *= b; else x; }", "");
    assert_filled("void f(void) { puts(\"; int a;\"); /* int b; */ float g(float), c = 1; } // { int d;", "");
    assert_filled("#define M { int a; }\nvoid f(void) { int unfinished", "");
}

static void assert_compiled_as(const char *text, const char *expected) {
    char written[300] = "";
    char header[] = "given.h";
    char *headers[] = {header};
    FILE *file = fmemopen(written, sizeof written, "w");
    write_for_compiler(file, text, "a \"b\".c", (Names){headers, 1});
    fclose(file);
    assert_true(starts_with(written, "#line 1 \"a \\042b\\042.c\"\n"));
    char *essence = essence_of(strchr(written, '\n'));
    assert_string_equal(essence, expected);
    free(essence);
}

TEST(main_is_taken_out_and_nothing_round_it) {
    assert_compiled_as("int a;\nint main(void) { puts(\"}\"); { } }\nint b;", "inta;intb;");
    assert_compiled_as("int main(void);\nvoid domain(void) { main(); } // main()", "voiddomain(void){main();}");
    assert_compiled_as("#ifdef TRY\nint main() { }\n#endif", "#ifdefTRY#endif");
}

TEST(only_the_path_to_a_known_header_is_taken_out) {
    assert_compiled_as("# include <../kit/Given.h>\n#include \"sys/other.h\"",
                       "#include\"given.h\"#include\"sys/other.h\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_local_variable_without_a_value_is_filled),
        cmocka_unit_test(nothing_else_is_taken_for_such_a_variable),
        cmocka_unit_test(main_is_taken_out_and_nothing_round_it),
        cmocka_unit_test(only_the_path_to_a_known_header_is_taken_out),
    };
    return run_suite("course source", tests);
}
