/* The recipes under "Saving". */
#define _POSIX_C_SOURCE 200809L
#include "kitchen.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "recipes/saving.inc"

/* Returns the player, in mid-jump. */
static plat_id start_game(void) {
    add_floor();
    add_crate(60, FLOOR);
    const plat_id player = stand_player(0, FLOOR, bare());
    hold(player, 1, JUMP);
    step(10);
    return player;
}

/* Fills in the X's of `path`. */
static void save_to_new_file(char *path, progress game) {
    assert_int_equal(close(mkstemp(path)), 0);
    assert_true(save_game(path, world, game));
}

PLAIN_TEST(a_game_saved_in_mid_jump_goes_on_in_a_new_world) {
    char path[] = "/tmp/plat-saved-XXXXXX";
    save_to_new_file(path, (progress){start_game(), -70});
    step(60);
    const uint64_t future = plat_hash(world);
    restart();
    progress game = {0, 0};
    assert_true(load_game(path, world, &game));
    remove(path);
    assert_int_equal(game.score, -70);
    assert_at(left_of(game.player), RUN_SPEED * 10 / 60);
    step(60);
    assert_true(plat_hash(world) == future);
}

PLAIN_TEST(a_file_that_is_cut_short_empty_or_missing_leaves_the_game_as_it_was) {
    char path[] = "/tmp/plat-saved-XXXXXX";
    progress game = {start_game(), 1};
    save_to_new_file(path, game);
    game.score = 2;
    step(5);
    const uint64_t hash = plat_hash(world);
    assert_int_equal(truncate(path, 100), 0);
    expect_errors();
    assert_false(load_game(path, world, &game));
    assert_int_equal(stop_expecting_errors(), 1);
    assert_int_equal(truncate(path, 0), 0);
    assert_false(load_game(path, world, &game));
    remove(path);
    assert_false(load_game(path, world, &game));
    assert_int_equal(game.score, 2);
    assert_true(plat_hash(world) == hash);
}

enum { TICKS = 150 };

static input input_of(int player, int tick) {
    const int phase = tick + 17 * player;
    return (input){(signed char)(phase / 23 % 3 - 1), phase % 31 < 9 ? JUMP : 0};
}

/* It hears the other's first `arrived` inputs. */
static void play_frame(peer *p, int arrived) {
    const int other = 1 - p->me;
    while (p->known[other] < arrived) take_input(p, other, input_of(other, p->known[other]));
    if (!must_wait(p) && p->known[p->me] < TICKS) take_input(p, p->me, input_of(p->me, p->known[p->me]));
    catch_up(p);
}

/* The scene's own world plays with no lag, and gives the hash after each number of ticks. */
static void play_without_lag(const plat_id *players, uint64_t *hashes) {
    hashes[0] = plat_hash(world);
    for (int tick = 0; tick < TICKS; tick++) {
        for (int i = 0; i < 2; i++) hold(players[i], input_of(i, tick).move, input_of(i, tick).buttons);
        step(1);
        hashes[tick + 1] = plat_hash(world);
    }
}

/* The world and every input take `lag` frames to arrive. Returns how many frames the game took. */
static int play_with_lag(int lag) {
    enum { most_frames = 10 * TICKS };
    static peer host, guest;
    static int sent[2][most_frames]; /* inputs, by the end of each frame */
    uint64_t hashes[TICKS + 1];
    restart();
    const plat_world_def def = scene_def();
    host = (peer){.world = world, .players = {start_game()}};
    guest = (peer){.world = plat_create(&def)};
    const size_t size = welcome(&host, rect(90, FLOOR - 16, 12, 16), saved, sizeof saved);
    play_without_lag(host.players, hashes);

    int frame = 0;
    int wrong_guesses = 0;
    for (; host.settled < TICKS || guest.settled < TICKS; frame++) {
        assert_true(frame < most_frames);
        if (frame == lag) assert_true(join(&guest, host.players, saved, size));
        play_frame(&host, frame >= lag ? sent[1][frame - lag] : 0);
        if (frame >= lag) play_frame(&guest, sent[0][frame - lag]);
        sent[0][frame] = host.known[0];
        sent[1][frame] = guest.known[1];
        if (plat_hash(host.world) != hashes[host.known[0]]) wrong_guesses++;
    }
    assert_true(wrong_guesses > 0);
    assert_true(plat_hash(host.world) == hashes[TICKS]);
    assert_true(plat_hash(guest.world) == hashes[TICKS]);
    plat_destroy(guest.world);
    return frame;
}

PLAIN_TEST(peers_with_a_short_lag_never_wait_and_end_as_a_game_without_lag_does) {
    const int lag = MOST_AHEAD / 3;
    assert_int_equal(play_with_lag(lag), TICKS + 2 * lag);
}

PLAIN_TEST(peers_with_a_long_lag_wait_for_each_other_and_end_the_same) {
    const int lag = 2 * MOST_AHEAD;
    assert_true(play_with_lag(lag) > TICKS + 2 * lag);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scene_test(a_game_saved_in_mid_jump_goes_on_in_a_new_world),
        scene_test(a_file_that_is_cut_short_empty_or_missing_leaves_the_game_as_it_was),
        scene_test(peers_with_a_short_lag_never_wait_and_end_as_a_game_without_lag_does),
        scene_test(peers_with_a_long_lag_wait_for_each_other_and_end_the_same),
    };
    return run_suite("recipes: saving", tests);
}
