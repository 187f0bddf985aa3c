/* docs/format.md numbers the fields of a saved world. A field that moved would be read as another by a later release,
 * so the lists must agree with the page. */
#include <stdio.h>
#include <string.h>

/* With each line break as a space. */
static const char *format_page(void) {
    static char page[1 << 15];
    FILE *file = fopen("docs/format.md", "r");
    assert_non_null(file);
    const size_t length = fread(page, 1, sizeof page - 1, file);
    fclose(file);
    for (size_t i = 0; i < length; i++) {
        if (page[i] == '\n') page[i] = ' ';
    }
    return page;
}

typedef struct paragraph {
    char text[4096];
} paragraph;

static void add_field(paragraph *p, int number, const char *name) {
    const size_t length = strlen(p->text);
    const char *comma = p->text[length - 1] == '`' ? "," : "";
    snprintf(p->text + length, sizeof p->text - length, "%s %d `%s`", comma, number, name);
}

static void check_on_page(const paragraph *p) {
    const char *found = strstr(format_page(), p->text);
    if (!found || found[strlen(p->text)] != '.') fail_msg("docs/format.md should have: %s.", p->text);
}

static void check_list_on_page(const char *title, plat__list list) {
    paragraph p;
    snprintf(p.text, sizeof p.text, "**%s.**", title);
    bool has_ended = false;
    for (int i = 0; i < list.count; i++) {
        const bool is_saved = list.fields[i].life != PLAT__STORAGE;
        if (is_saved && has_ended) fail_msg("%s must come before the STORAGE fields", list.fields[i].name);
        if (is_saved) add_field(&p, i + 1, list.fields[i].name);
        has_ended = !is_saved && i > 0;
    }
    check_on_page(&p);
}

TEST(the_fields_of_a_saved_world_have_the_numbers_that_the_docs_give) {
    check_list_on_page("Object", PLAT__LIST(plat__object_fields));
    check_list_on_page("Surface", PLAT__LIST(plat__surface_fields));
    check_list_on_page("Medium", PLAT__LIST(plat__medium_fields));
    check_list_on_page("Shape", PLAT__LIST(plat__shape_fields));
    check_list_on_page("Cell size", PLAT__LIST(plat__cell_size_fields));
    check_list_on_page("Tile kind", PLAT__LIST(plat__tile_kind_fields));
    check_list_on_page("Edge", PLAT__LIST(plat__edge_fields));
    check_list_on_page("Hinge", PLAT__LIST(plat__hinge_fields));
    check_list_on_page("Body", PLAT__LIST(plat__body_fields));
    check_list_on_page("Timers", PLAT__LIST(plat__timer_fields));
    check_list_on_page("Controller", PLAT__LIST(plat__controller_fields));
    check_list_on_page("Overlap", PLAT__LIST(plat__overlap_fields));
    paragraph tuning = {"**Tuning.**"};
    for (int i = 0; i < PLAT__COUNT_OF(plat__tuning_fields); i++)
        add_field(&tuning, i + 1, plat__tuning_fields[i].name);
    check_on_page(&tuning);
}
