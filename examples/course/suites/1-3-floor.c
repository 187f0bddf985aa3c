#include "jumping_rig.h"

static void run_frame(Player *player, float floor_y) {
    Player before = *player;
    fall_and_land(player, floor_y);
    watch_frame(before, *player, floor_y);
}

/* Returns the lowest that the player was at the end of any frame. */
static float drop(Player *player, float floor_y) {
    *player = seeded_player(floor_y + seeded(40, 200, 1));
    float lowest = player->y;
    situation("A player drops from y = %g toward a floor at %g, with gravity %g, and %d frames pass.", player->y,
              floor_y, player->gravity, LONG_ENOUGH);
    for (int i = 0; i < LONG_ENOUGH; i++) {
        run_frame(player, floor_y);
        lowest = fminf(lowest, player->y);
    }
    return lowest;
}

CHECK(the_floor_stops_a_fall) {
    Player player;
    float floor_y = seeded(40, 120, 0.25F);
    float lowest = drop(&player, floor_y);
    const char *mistake = NULL;
    if (is_about(player.y, 0)) mistake = "floor-at-zero";
    else if (player.y < floor_y && player.vy >= -player.gravity) mistake = "sunk-in-floor";
    require_near("y", player.y, floor_y, 0, mistake);
    require_near("the lowest y on the way", lowest, floor_y, 0, "sunk-in-floor");
}

CHECK(landing_takes_the_speed_away) {
    Player player;
    drop(&player, seeded(40, 120, 0.25F));
    require_between("vy", player.vy, -player.gravity, 0, "speed-kept-on-landing");
}

CHECK(a_standing_player_is_on_the_ground_in_every_frame) {
    Player player;
    float floor_y = seeded(40, 120, 0.25F);
    drop(&player, floor_y);
    for (int i = 0; i < 4; i++) {
        run_frame(&player, floor_y);
        require_flag("on_ground", player.on_ground, true, "landing-not-noted");
    }
}

CHECK(a_player_thrown_upward_leaves_the_ground) {
    Player player;
    float floor_y = seeded(40, 120, 0.25F);
    drop(&player, floor_y);
    float speed = player.vy = seeded(6, 12, 0.5F);
    situation("A player who stands on a floor at %g is given vy = %g, and a frame passes.", floor_y, speed);
    run_frame(&player, floor_y);
    require_between("y", player.y, floor_y + speed - player.gravity, floor_y + speed, NULL);
    require_flag("on_ground", player.on_ground, false, "grounded-never-cleared");
}

static Player after_one_frame(Player player, float floor_y) {
    situation("A player at y = %g has vy = %g and gravity %g, over a floor at %g, and a frame passes.", player.y,
              player.vy, player.gravity, floor_y);
    run_frame(&player, floor_y);
    return player;
}

static Player falling_fast(void) {
    Player player = seeded_player(seeded(-100, 100, 0.125F));
    player.gravity = FAINT_GRAVITY;
    player.vy = -seeded(2, 40, 0.125F);
    return player;
}

CHECK(a_player_just_above_the_floor_still_falls) {
    Player start = falling_fast();
    start.on_ground = seeded_int(0, 1);
    Player end = after_one_frame(start, start.y + start.vy - seeded(0.25F, 1, 0.25F));
    require_near("y", end.y, start.y + start.vy, 0, NULL);
    require_near("vy", end.vy, start.vy, 0, NULL);
    require_flag("on_ground", end.on_ground, false, start.on_ground ? "grounded-never-cleared" : NULL);
}

static void require_landing(Player start, float floor_y, const char *mistake) {
    Player end = after_one_frame(start, floor_y);
    require_near("y", end.y, floor_y, 0, "sunk-in-floor");
    require_flag("on_ground", end.on_ground, true, mistake);
    require_near("vy", end.vy, 0, 0, "speed-kept-on-landing");
}

CHECK(the_frame_that_reaches_the_floor_is_the_landing) {
    Player start = falling_fast();
    require_landing(start, start.y + start.vy + 0.25F, "landing-not-noted");
    require_landing(start, start.y - 0.25F, "landing-not-noted");
    Player free_fall = start;
    fall(&free_fall);
    require_landing(start, free_fall.y, "exact-landing-missed");
}

CHECK(the_top_of_a_flight_is_not_the_ground) {
    Player start = seeded_player(seeded(100, 200, 0.25F));
    start.vy = start.gravity;
    require_flag("on_ground", after_one_frame(start, 0).on_ground, false, NULL);
}

SUITE(cmocka_unit_test(the_floor_stops_a_fall), cmocka_unit_test(landing_takes_the_speed_away),
      cmocka_unit_test(a_standing_player_is_on_the_ground_in_every_frame),
      cmocka_unit_test(a_player_thrown_upward_leaves_the_ground),
      cmocka_unit_test(a_player_just_above_the_floor_still_falls),
      cmocka_unit_test(the_frame_that_reaches_the_floor_is_the_landing),
      cmocka_unit_test(the_top_of_a_flight_is_not_the_ground))
