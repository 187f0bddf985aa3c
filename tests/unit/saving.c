/* Saved worlds: plat_serialize, plat_deserialize and plat_inspect. */
#include "scene/scene.h"

#include <string.h>

enum { MOST_BYTES = 1 << 16 };

typedef struct saved {
    unsigned char bytes[MOST_BYTES];
    size_t size;
} saved;

static saved first, second;
static plat_id player, plank;

static void save(saved *to) {
    to->size = plat_serialize(world, to->bytes, sizeof to->bytes);
    assert_int_equal(to->size, plat_serialize(world, NULL, 0));
}

static void assert_same_bytes(void) {
    assert_int_equal(first.size, second.size);
    assert_memory_equal(first.bytes, second.bytes, first.size);
}

static void build_busy_world(void) {
    add_floor();
    add_ramp(96, 160, 160, 128);
    plat_surface water = surface_of(PLAT_SENSOR, 3);
    water.buoyancy = 1.5f;
    water.drag = 2;
    add_box(rect(-96, 112, 64, 48), water);
    plat_id gone[] = {add_block(0, -64, 16, 16), add_player(0, 0, bare()), add_crate(0, 64)};
    plank = plat_add_box(world, rect_in(rect(192, 96, 64, 4)), NULL);
    set_velocity(add_one_way(-32, 96, 32), 10, -5);
    plat_body_def def = plat_default_body();
    def.hits = true;
    def.report = 1;
    def.user = UINT64_MAX - 1;
    player = add_character(rect(0, 144, 12, 16), def, preset(PLAT_STYLE_AGILE));
    add_crate(40, FLOOR);
    plat_attach(world, add_body(rect(220, 40, 8, 8), weightless()), plank);
    add_crate(200, 96);
    add_ball(-64, 80, 4, plat_default_body());
    for (int i = 0; i < COUNT(gone); i++) plat_remove(world, gone[i]);
}

/* Returns a digest of all that the ticks gave. */
static uint64_t play_on(int from, int ticks) {
    uint64_t digest = 0;
    for (int tick = from; tick < from + ticks; tick++) {
        hold(player, tick % 90 < 60 ? 1 : -1, tick % 40 < 12 ? JUMP : 0);
        turn_to(plank, 224, 96, 20 * sin(tick * 0.05));
        forget_events();
        step(1);
        digest = digest * 31 + plat_hash(world);
        for (int i = 0; i < event_count(); i++) digest = digest * 31 + event_at(i).other + (uint64_t)event_at(i).type;
    }
    digest = digest * 31 + plat_add_body(world, rect_in(rect(0, -90, 4, 4)), NULL);
    return digest * 31 + plat_add_box(world, rect_in(rect(0, -99, 4, 4)), NULL);
}

FORM_TEST(a_loaded_world_has_the_same_hash_bytes_future_and_next_ids_also_in_larger_pools) {
    build_busy_world();
    play_on(0, 50);
    const uint64_t hash = plat_hash(world);
    static saved start;
    save(&start);
    const uint64_t future = play_on(50, 100);
    save(&first);

    plat_world_def larger = scene_def();
    larger.max_bodies *= 3;
    larger.max_shapes *= 3;
    larger.gravity = 1;
    restart_with(larger);
    add_block(0, 0, 32, 32); /* which is replaced */
    assert_true(plat_deserialize(world, start.bytes, start.size));
    assert_true(plat_hash(world) == hash);
    assert_true(plat_get_user(world, player) == UINT64_MAX - 1);
    assert_true(play_on(50, 100) == future);
    save(&second);
    assert_same_bytes();
}

PLAIN_TEST(inspecting_gives_a_def_that_takes_the_bytes) {
    plat_world_def def = plat_default_world(24);
    def.tick_rate = 50;
    def.y_up = true;
    def.max_bodies = 300;
    def.on_error = note_error;
    restart_with(def);
    for (int i = 0; i < def.max_bodies; i++) plat_add_body(world, rect(0, 0, 4, 4), NULL);
    save(&first);
    int revision = 0;
    assert_true(plat_inspect(first.bytes, first.size, &def, &revision));
    assert_int_equal(revision, PLAT_PHYSICS_REVISION);
    def.on_error = note_error;
    restart_with(def);
    assert_true(plat_deserialize(world, first.bytes, first.size));
    def.max_bodies--;
    restart_with(def);
    assert_refused(plat_deserialize, (world, first.bytes, first.size), "max_bodies 299 plat_inspect");
}

PLAIN_TEST(a_loaded_body_has_the_tag_of_a_ground_that_was_added_after_it) {
    const plat_id rider = add_body(rect(0, -8, 8, 8), weightless());
    plat_body_def crate = weightless();
    crate.solid = true;
    crate.tag = 7;
    add_body(rect(0, 0, 16, 16), crate);
    save(&first);
    restart();
    assert_true(plat_deserialize(world, first.bytes, first.size));
    assert_int_equal(status_of(rider).ground_tag, crate.tag);
}

PLAIN_TEST(a_world_with_other_units_is_refused) {
    save(&first);
    RESTART_WITH(tile_size, 8);
    assert_refused(plat_deserialize, (world, first.bytes, first.size), "tile_size 16");
    RESTART_WITH(tick_rate, 30);
    assert_refused(plat_deserialize, (world, first.bytes, first.size), "tick_rate 60");
    RESTART_WITH(y_up, true);
    assert_refused(plat_deserialize, (world, first.bytes, first.size), "y_up false");
}

PLAIN_TEST(any_changed_bit_and_any_other_length_is_refused) {
    add_floor();
    add_player(0, FLOOR, bare());
    save(&first);
    step(3);
    for (size_t bit = 0; bit < 8 * first.size; bit++) {
        first.bytes[bit / 8] ^= (unsigned char)(1 << bit % 8);
        assert_refused(plat_deserialize, (world, first.bytes, first.size), "saved world");
        first.bytes[bit / 8] ^= (unsigned char)(1 << bit % 8);
    }
    for (size_t size = 0; size < first.size + 3; size++) {
        if (size != first.size) assert_refused(plat_deserialize, (world, first.bytes, size), "saved world");
    }
    assert_refused(plat_deserialize, (world, NULL, 0), "buffer NULL");
}

PLAIN_TEST(a_buffer_that_is_too_small_keeps_what_it_held) {
    add_floor();
    save(&first);
    second = first;
    add_player(0, FLOOR, bare());
    assert_refused(plat_serialize, (world, second.bytes, second.size), "size needs");
    assert_same_bytes();
}

/* The checksum, as docs/format.md gives it. */
static void mend(saved *s) {
    uint64_t sum = 0xcbf29ce484222325u;
    for (size_t i = 0; i < s->size; i++) {
        if (i < 8 || i >= 16) sum = (sum ^ s->bytes[i]) * 0x100000001b3u;
    }
    for (int i = 0; i < 8; i++) s->bytes[8 + i] = (unsigned char)(sum >> 8 * i);
}

PLAIN_TEST(another_physics_revision_loads_and_another_format_does_not) {
    enum { at_format = 4, at_revision = 24 };
    save(&first);
    first.bytes[at_revision] = 2 * 9;
    mend(&first);
    int revision = 0;
    assert_true(plat_inspect(first.bytes, first.size, NULL, &revision));
    assert_int_equal(revision, 9);
    assert_true(plat_deserialize(world, first.bytes, first.size));
    first.bytes[at_format] = 2;
    mend(&first);
    assert_refused(plat_deserialize, (world, first.bytes, first.size), "format 2 later");
}

PLAIN_TEST(with_a_mended_checksum_a_changed_byte_is_one_error_or_a_world_that_steps) {
    form.material = FROM_TILES;
    build_busy_world();
    play_on(0, 30);
    save(&first);
    int refused = 0;
    for (size_t i = 24; i < first.size; i++) {
        const uint64_t hash = plat_hash(world);
        second = first;
        second.bytes[i] ^= (unsigned char)(1 << i % 8);
        mend(&second);
        expect_errors();
        const bool loads = plat_deserialize(world, second.bytes, second.size);
        assert_int_equal(stop_expecting_errors(), !loads);
        if (loads) plat_step(world);
        else assert_true(plat_hash(world) == hash);
        refused += !loads;
    }
    assert_between(refused, (double)first.size / 2, (double)first.size - 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(a_loaded_world_has_the_same_hash_bytes_future_and_next_ids_also_in_larger_pools),
        scene_test(inspecting_gives_a_def_that_takes_the_bytes),
        scene_test(a_loaded_body_has_the_tag_of_a_ground_that_was_added_after_it),
        scene_test(a_world_with_other_units_is_refused),
        scene_test(any_changed_bit_and_any_other_length_is_refused),
        scene_test(a_buffer_that_is_too_small_keeps_what_it_held),
        scene_test(another_physics_revision_loads_and_another_format_does_not),
        scene_test(with_a_mended_checksum_a_changed_byte_is_one_error_or_a_world_that_steps),
    };
    return run_suite("saving", tests);
}
