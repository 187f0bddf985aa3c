/* A field that is in no list would be left out of hashes, body states and respawns. To find one, a record is filled
 * with ones, less its padding, and each listed field is wiped. Only gcc can tell which bytes are padding. */
#include <string.h>

#if defined(__GNUC__) && !defined(__clang__) && __GNUC__ >= 11
#define FILL(record) (memset(&(record), 0xff, sizeof(record)), __builtin_clear_padding(&(record)))
#else
#define FILL(record) (memset(&(record), 0xff, sizeof(record)), skip())
#endif

static void wipe(void *record, size_t offset, size_t size) {
    unsigned char *bytes = (unsigned char *)record + offset;
    if (!bytes[0]) fail_msg("the field at byte %zu is listed twice", offset);
    memset(bytes, 0, size);
}

static void wipe_list(void *record, plat__list list) {
    for (int i = 0; i < list.count; i++) wipe(record, list.offset + list.fields[i].offset, list.fields[i].size);
}

static void check_wiped(const char *name, const void *record, size_t size) {
    for (size_t i = 0; i < size; i++)
        if (((const unsigned char *)record)[i]) fail_msg("byte %zu of %s is in no list", i, name);
}

#define assert_wiped(record) check_wiped(#record, &(record), sizeof(record))

TEST(every_field_of_every_record_is_in_one_list) {
    plat__body body;
    FILL(body);
    for (int n = 0; n < PLAT__BODY_LISTS; n++) wipe_list(&body, plat__body_list(n));
    PLAT__CLEAR(body.cache);
    assert_wiped(body);

    plat__shape shape;
    FILL(shape);
    wipe_list(&shape, PLAT__LIST(plat__object_fields));
    wipe_list(&shape.object.surface, PLAT__LIST(plat__surface_fields));
    wipe_list(&shape, PLAT__LIST(plat__shape_fields));
    wipe_list(&shape.own, PLAT__LIST(plat__cell_size_fields));
    assert_wiped(shape);

    plat__hinge hinge;
    FILL(hinge);
    wipe_list(&hinge, PLAT__LIST(plat__hinge_fields));
    assert_wiped(hinge);

    plat__tile_kind kind;
    FILL(kind);
    wipe_list(&kind, PLAT__LIST(plat__tile_kind_fields));
    wipe_list(&kind.surface, PLAT__LIST(plat__surface_fields));
    wipe_list(&kind.medium, PLAT__LIST(plat__medium_fields));
    assert_wiped(kind);

    plat__overlap overlap;
    FILL(overlap);
    wipe_list(&overlap, PLAT__LIST(plat__overlap_fields));
    assert_wiped(overlap);
}

#define WIPE_FIELD(name, unit, since, group, low, high, help)                                                          \
    wipe(&tuning, offsetof(plat_tuning, name), sizeof tuning.name);

TEST(every_field_of_a_tuning_is_in_its_list) {
    plat_tuning tuning;
    FILL(tuning);
    PLAT_TUNING_FIELDS(WIPE_FIELD)
    tuning.made = 0;
    assert_wiped(tuning);
}
