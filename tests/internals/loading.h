/* Saved worlds that no play leads to, as a stranger might write them. Each is changed from inside and then saved. */
#include "world.h"

#include <stdlib.h>

/* Saves the sample's world, and returns whether that loads into it. */
static bool reload(sample *s) {
    const size_t size = plat_serialize(s->world, NULL, 0);
    void *bytes = malloc(size);
    assert_int_equal(plat_serialize(s->world, bytes, size), size);
    const bool loads = plat_deserialize(s->world, bytes, size);
    free(bytes);
    return loads;
}

static void check_not_loaded(sample *s, const char *words) {
    const bool loads = reload(s);
    plat_destroy(s->world);
    assert_false(loads);
    assert_non_null(strstr(s->error, words));
}

TEST(a_saved_body_cannot_stand_on_a_body_that_is_not_solid) {
    sample s;
    open_sample(&s);
    const plat_rect crate = plat_get_rect(s.world, s.crate->object.id);
    const plat_id rider = plat_add_body(s.world, (plat_rect){crate.x, crate.y - 8, 8, 8}, NULL);
    assert_int_equal(plat_get_status(s.world, rider).ground, s.crate->object.id);
    s.crate->solid = false;
    s.crate->pushable = false;
    check_not_loaded(&s, "what a body touches");
}

TEST(a_saved_body_that_is_stuck_cannot_have_contacts) {
    sample s;
    open_sample(&s);
    s.runner->stuck = true;
    check_not_loaded(&s, "contacts agree");
}

TEST(a_saved_body_that_stands_on_a_sensor_loads_with_no_contacts) {
    sample s;
    open_sample(&s);
    const plat_id crate = s.crate->object.id;
    assert_int_equal(plat_get_status(s.world, crate).ground, s.lift->object.id);
    s.lift->object.surface.kind = PLAT_SENSOR;
    assert_true(reload(&s));
    assert_false(plat_get_status(s.world, crate).grounded);
    plat_destroy(s.world);
}

TEST(a_saved_layer_cannot_have_more_kinds_than_a_tile_can_name) {
    enum { kinds = 1 << PLAT__KIND_BITS }; /* one too many, since 0 is no tile */
    sample s = {0};
    plat_world_def def = plat_default_world(16);
    def.max_tile_kinds = kinds;
    def.on_error = keep_error;
    def.user = &s;
    s.world = plat_create(&def);
    s.layer = shape_of(&s, plat_add_text(s.world, "#"));
    plat__tile_kind *table = plat__kinds_of(s.world, s.layer);
    for (int i = 0; i < kinds; i++) {
        table[i] = table[0];
        table[i].id = (uint32_t)i + 1;
    }
    s.layer->kind_count = kinds;
    check_not_loaded(&s, "a tile can name each kind");
}

TEST(a_loaded_character_that_crouches_deep_in_a_solid_is_stuck_with_no_contacts) {
    sample s;
    open_sample(&s);
    const plat_id runner = s.runner->object.id;
    plat_tuning tuning = plat_preset(s.world, PLAT_STYLE_CLASSIC);
    tuning.crouch_height = 8;
    plat_set_tuning(s.world, runner, &tuning);
    plat_surface rock = plat_default_surface(PLAT_SOLID);
    rock.layers = 0;
    shape_of(&s, plat_add_box(s.world, (plat_rect){-200, -200, 400, 400}, &rock))->object.surface.layers = 1;
    assert_true(reload(&s));
    plat_set_input(s.world, runner, 0, PLAT_BUTTON_DOWN);
    plat_step(s.world);
    assert_true(plat_get_status(s.world, runner).stuck);
    assert_false(plat_get_status(s.world, runner).grounded);
    assert_true(reload(&s));
    plat_destroy(s.world);
}

TEST(a_loaded_count_of_dashes_that_is_at_its_limit_does_not_wrap) {
    sample s;
    open_sample(&s);
    const plat_id climber = s.faller->object.id;
    plat_tuning tuning = plat_preset(s.world, PLAT_STYLE_AGILE);
    tuning.dash_aims = true;
    plat_set_tuning(s.world, climber, &tuning);
    const plat_surface ladder = plat_default_surface(PLAT_LADDER);
    plat_add_box(s.world, (plat_rect){98, -100, 16, 140}, &ladder);
    plat_set_input(s.world, climber, 0, PLAT_BUTTON_UP);
    plat_step(s.world);
    assert_int_equal(plat_get_character(s.world, climber).mode, PLAT_MODE_LADDER);
    s.faller->controller.air_dashes = INT8_MAX;
    assert_true(reload(&s));
    plat_set_input(s.world, climber, 0, PLAT_BUTTON_UP | PLAT_BUTTON_DASH);
    plat_step(s.world);
    assert_int_equal(plat_get_character(s.world, climber).mode, PLAT_MODE_DASH);
    assert_int_equal(plat_get_character(s.world, climber).air_dashes, 0);
    plat_destroy(s.world);
}
