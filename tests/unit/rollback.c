/* Snapshots of the whole world, and the state of one body. */
#include "scene/scene.h"

#include <string.h>

enum { TICKS = 240, SNAPSHOT_BYTES = 64 * 1024 };

static unsigned char snapshot[SNAPSHOT_BYTES];

static struct { plat_id level, lift, player, ball; } game;

static uint32_t scramble(uint32_t n) {
    n = (n ^ (n >> 15)) * 0x2c1b3c6du;
    return (n ^ (n >> 13)) * 0x297a2d39u >> 8;
}

static plat_tuning every_move(void) {
    plat_tuning tuning = preset(PLAT_STYLE_NINJA);
    tuning.air_jumps = tuning.air_dashes = 1;
    tuning.air_jump_height = 20;
    tuning.dash_speed = 300;
    tuning.dash_time = 0.1f;
    tuning.crouch_height = 8;
    tuning.crouch_speed = 40;
    return tuning;
}

static void build_game(void) {
    plat_tile legend[] = {plat_default_tile('o', PLAT_SENSOR), plat_default_tile('B', PLAT_SOLID)};
    legend[1].surface.tag = 'B';
    plat_layer_def def = plat_default_layer(world);
    def.tiles = legend;
    def.tile_count = COUNT(legend);
    game.level = plat_add_text_layer(world,
                                     "############\n"
                                     "#BBBBBBBBBB#\n"
                                     "#oo..H..ooo#\n"
                                     "#.--.H.oo..#\n"
                                     "#...oHoo../#\n"
                                     "############\n",
                                     &def);
    for (int i = 0; i < 6; i++) add_circle(40 + 20.0 * i, 60, 3, surface_of(PLAT_SENSOR, 0));
    game.lift = add_one_way(112, 70, 24);
    game.player = add_player(20, 80, every_move());
    plat_body_def bouncy = plat_default_body();
    bouncy.bounce = 0.9f;
    game.ball = add_ball(150, 40, 3, bouncy);
    add_crate(48, 80);
}

static void steer(plat_id player, int tick) {
    hold(player, tick % 160 < 100 ? 1 : -1, scramble((uint32_t)tick / 6) & (JUMP | DOWN | UP | DASH));
}

static void apply_rules(plat_event event) {
    if (event.body != game.player || !plat_exists(world, event.other)) return;
    bool taken = event.type == PLAT_EVENT_ENTER, broken = event.type == PLAT_EVENT_HEAD_BUMP && event.tag == 'B';
    if (event.other == game.level && (taken || broken)) plat_set_tile(world, game.level, event.cell, 0);
    else if (taken) plat_remove(world, event.other);
}

/* One tick of a game whose rules depend on the world and the tick alone. Returns a digest of its events. */
static uint64_t play_tick(int tick) {
    steer(game.player, tick);
    move_to(game.lift, 112, 70 - fabs(tick % 60 - 30.0));
    if (tick % 50 == 0)
        plat_add_polygon(world, (plat_vec[]){vec(tick, 200), vec(tick + 9, 200), vec(tick, 209)}, 3, NULL);
    if (tick == 130) set_gravity(900);
    forget_events();
    step(1);
    uint64_t digest = 0;
    for (int i = 0; i < event_count(); i++) {
        plat_event event = event_at(i);
        digest = digest * 1000003 + event.type + 16 * event.body + 4099 * event.other +
                 (uint64_t)(event.cell.column + 20 * event.cell.row + 21) + (uint64_t)(event.speed * 1024);
        apply_rules(event);
    }
    return digest;
}

static size_t save(void) {
    size_t size = plat_save(world, NULL, 0);
    assert_between((double)size, 1, SNAPSHOT_BYTES);
    assert_int_equal(plat_save(world, snapshot, size), size);
    return size;
}

static void play_ticks(int from, int to) {
    for (int tick = from; tick < to; tick++) play_tick(tick);
}

static struct { uint64_t hash, events; } record[TICKS];

static void record_game(void) {
    build_game();
    int coins = plat_find_tiles(world, game.level, 'o', NULL, 0),
        bricks = plat_find_tiles(world, game.level, 'B', NULL, 0);
    for (int tick = 0; tick < TICKS; tick++) {
        record[tick].events = play_tick(tick);
        record[tick].hash = plat_hash(world);
    }
    assert_true(plat_find_tiles(world, game.level, 'o', NULL, 0) < coins);
    assert_true(plat_find_tiles(world, game.level, 'B', NULL, 0) < bricks);
}

static void assert_replays(int from, int to) {
    for (int tick = from; tick < to && tick < TICKS; tick++) {
        assert_true(play_tick(tick) == record[tick].events);
        assert_true(plat_hash(world) == record[tick].hash);
    }
}

PLAIN_TEST(rolling_back_from_a_wrong_guess_at_random_ticks_gives_the_same_hashes_and_events) {
    record_game();
    for (uint32_t seed = 1; seed <= 10; seed++) {
        restart();
        build_game();
        for (int tick = 0, run; tick < TICKS; tick += run) {
            run = 1 + (int)(scramble(seed * 1000 + (uint32_t)tick) % 20);
            size_t size = save();
            play_ticks(tick + 47, tick + 47 + run);
            assert_true(plat_load(world, snapshot, size));
            assert_replays(tick, tick + run);
        }
    }
}

PLAIN_TEST(a_snapshot_plays_on_in_another_world_of_the_same_def) {
    record_game();
    restart();
    build_game();
    play_ticks(0, 100);
    size_t size = save();
    restart();
    add_floor();
    add_ball(0, 0, 5, weightless());
    assert_true(plat_load(world, snapshot, size));
    assert_replays(100, TICKS);
}

PLAIN_TEST(a_load_brings_back_what_was_removed_and_takes_away_what_was_added) {
    plat_body_def def = plat_default_body();
    def.user = 77;
    plat_id coin = add_sensor(0, 0, 4, 4), body = add_body(rect(50, 0, 4, 4), def);
    size_t size = save();
    plat_id later = add_block(100, 0, 16, 16);
    plat_remove(world, coin);
    plat_remove(world, body);
    assert_true(plat_load(world, snapshot, size));
    assert_true(plat_exists(world, coin) && plat_exists(world, body) && !plat_exists(world, later));
    assert_int_equal(plat_get_user(world, body), 77);
    assert_int_equal(plat_overlap_point(world, vec(108, 8), NULL, NULL, 0), 0);
    assert_int_equal(add_block(100, 0, 16, 16), later);
}

PLAIN_TEST(a_snapshot_needs_no_alignment) {
    build_game();
    uint64_t hash = plat_hash(world);
    size_t size = plat_save(world, snapshot + 1, sizeof snapshot - 1);
    play_ticks(0, 5);
    assert_true(plat_load(world, snapshot + 1, size));
    assert_true(plat_hash(world) == hash);
}

PLAIN_TEST(the_frame_clock_and_the_error_callback_are_not_in_a_snapshot) {
    RESTART_WITH(on_error, NULL);
    size_t size = save();
    restart();
    plat_ticks_due(world, ticks_long(1) * 0.75f);
    assert_true(plat_load(world, snapshot, size));
    assert_int_equal(plat_ticks_due(world, ticks_long(1) * 0.5f), 1);
    assert_refused(plat_remove, (world, 0), "0");
}

PLAIN_TEST(a_buffer_that_is_too_small_is_refused_and_not_written) {
    build_game();
    size_t size = plat_save(world, NULL, 0);
    memset(snapshot, 0xAB, size);
    assert_refused(plat_save, (world, snapshot, size - 1), "size");
    assert_true(snapshot[0] == 0xAB && snapshot[size - 1] == 0xAB);
}

PLAIN_TEST(a_snapshot_of_the_wrong_size_or_version_is_refused) {
    build_game();
    size_t size = save();
    play_ticks(0, 20);
    assert_refused(plat_load, (world, NULL, size), "NULL");
    assert_refused(plat_load, (world, snapshot, 0), "size");
    assert_refused(plat_load, (world, snapshot, size - 1), "size");
    for (int byte = 0; byte < 8; byte++) {
        snapshot[byte] ^= 1;
        assert_refused(plat_load, (world, snapshot, size), "snapshot");
        snapshot[byte] ^= 1;
    }
}

#define assert_refused_with(field, value, size)                                                                        \
    do {                                                                                                               \
        RESTART_WITH(field, value);                                                                                    \
        assert_refused(plat_load, (world, snapshot, size), "def");                                                     \
    } while (0)

PLAIN_TEST(a_snapshot_of_another_def_is_refused) {
    build_game();
    size_t size = save();
    assert_refused_with(tile_size, 24, size);
    assert_refused_with(tick_rate, 120, size);
    assert_refused_with(y_up, true, size);
    assert_refused_with(max_bodies, 255, size);
    assert_refused_with(max_tiles, 100, size);
    assert_refused_with(max_shapes, 2000, size);
}

static void build_course(void) {
    add_floor();
    add_ramp(32, 160, 96, 128);
    add_box(rect(112, 96, 16, 64), surface_of(PLAT_LADDER, 0));
    add_one_way(0, 128, 32);
    add_block(160, -160, 16, 320);
}

enum { PREVIEW_TICKS = 12 };

static void run_and_trace(plat_id player, int from, plat_rect *trace) {
    for (int i = 0; i < PREVIEW_TICKS; i++) {
        if (i > 2) steer(player, from + i); /* before that, the input comes from the state */
        step(1);
        trace[i] = plat_get_rect(world, player);
    }
}

FORM_TEST(a_body_state_replays_the_same_in_its_own_body_or_another) {
    build_course();
    plat_id player = add_player(0, FLOOR, every_move()), twin = add_player(-200, 0, every_move());
    for (int tick = 0; tick < TICKS; tick += PREVIEW_TICKS) {
        plat_body_state state;
        plat_rect first[PREVIEW_TICKS], again[PREVIEW_TICKS];
        steer(player, tick);
        assert_true(plat_get_body_state(world, player, &state));
        run_and_trace(player, tick, first);
        plat_id bodies[] = {twin, player};
        for (int i = 0; i < COUNT(bodies); i++) {
            assert_true(plat_set_body_state(world, bodies[i], &state));
            run_and_trace(bodies[i], tick, again);
            assert_memory_equal(first, again, sizeof first);
        }
    }
}

FORM_TEST(a_body_state_goes_into_another_world_and_leaves_the_tuning_alone) {
    plat_id player = add_player(10, 16, bare());
    plat_body_state state;
    hold(player, 1, 0);
    play(0.1);
    plat_get_body_state(world, player, &state);
    restart();
    add_block(500, 0, 16, 16);
    plat_tuning slow = bare();
    slow.run_speed = 50;
    plat_id preview = add_player(0, 0, slow);
    assert_true(plat_set_body_state(world, preview, &state));
    play(0.1);
    assert_rect(rect_of(preview), 10 + 12 + 5, drop_in(0.2), 12, 16);
}

FORM_TEST(for_sensors_setting_a_body_state_is_a_teleport) {
    plat_id start = add_sensor(0, 0, 16, 16), body = add_body(rect(0, 0, 12, 16), weightless());
    add_sensor(100, 0, 16, 16);
    plat_body_state state;
    plat_get_body_state(world, body, &state);
    teleport(body, 200, 0);
    step(1);
    forget_events();
    plat_set_body_state(world, body, &state);
    step(1);
    assert_int_equal(event_count(), 1);
    assert_event(0, PLAT_EVENT_ENTER, start);
}

PLAIN_TEST(a_body_state_that_is_blank_or_of_another_sort_or_scale_is_refused) {
    plat_body_state state = {{0}};
    plat_id player = add_player(0, 0, bare()), ball = add_ball(0, 0, 4, weightless());
    assert_refused(plat_set_body_state, (world, player, &state), "state");
    plat_get_body_state(world, player, &state);
    assert_refused(plat_set_body_state, (world, ball, &state), "state");
    form.tick_rate = 120;
    restart();
    player = add_player(0, 0, bare());
    assert_refused(plat_set_body_state, (world, player, &state), "tick_rate");
}

FORM_TEST(a_body_state_from_a_jump_off_a_conveyor_replays_exactly) {
    plat_surface belt = surface_of(PLAT_SOLID, 0);
    belt.conveyor = 90;
    add_floor_of(belt);
    plat_tuning tuning = bare();
    tuning.inherit = 1;
    plat_id player = stand_player(0, FLOOR, tuning);
    hold(player, 0, JUMP);
    play(0.1);
    plat_body_state in_the_air;
    plat_get_body_state(world, player, &in_the_air);
    play(1);
    const uint64_t after_landing = plat_hash(world);

    plat_set_body_state(world, player, &in_the_air);
    step(1);
    assert_near(velocity_of(player).x, 90, 0.01); /* it is not braked as if it were its own speed */
    step(ticks_in(1) - 1);
    assert_true(plat_hash(world) == after_landing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(rolling_back_from_a_wrong_guess_at_random_ticks_gives_the_same_hashes_and_events),
        scene_test(a_snapshot_plays_on_in_another_world_of_the_same_def),
        scene_test(a_load_brings_back_what_was_removed_and_takes_away_what_was_added),
        scene_test(a_snapshot_needs_no_alignment),
        scene_test(the_frame_clock_and_the_error_callback_are_not_in_a_snapshot),
        scene_test(a_buffer_that_is_too_small_is_refused_and_not_written),
        scene_test(a_snapshot_of_the_wrong_size_or_version_is_refused),
        scene_test(a_snapshot_of_another_def_is_refused),
        scene_test(a_body_state_replays_the_same_in_its_own_body_or_another),
        scene_test(a_body_state_goes_into_another_world_and_leaves_the_tuning_alone),
        scene_test(a_body_state_from_a_jump_off_a_conveyor_replays_exactly),
        scene_test(for_sensors_setting_a_body_state_is_a_teleport),
        scene_test(a_body_state_that_is_blank_or_of_another_sort_or_scale_is_refused),
    };
    return run_suite("rollback", tests);
}
