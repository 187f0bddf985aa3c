#include "jumping_rig.h"

/* Returns the lowest that the player was at the end of any frame. */
static float drop(Player *player, float floor_y) {
    *player = seeded_player(floor_y + seeded(40, 200, 1));
    float lowest = player->y;
    situation("A player drops from y = %g toward a floor at %g, with gravity %g, and %d frames pass.", player->y,
              floor_y, player->gravity, LONG_ENOUGH);
    for (int i = 0; i < LONG_ENOUGH; i++) {
        fall_and_land(player, floor_y);
        require_numbers(player);
        lowest = fminf(lowest, player->y);
    }
    return lowest;
}

CHECK(the_floor_stops_a_fall) {
    Player player;
    float floor_y = seeded(40, 120, 1);
    float lowest = drop(&player, floor_y);
    const char *mistake = NULL;
    if (is_about(player.y, 0)) mistake = "floor-at-zero";
    else if (player.y < floor_y && player.vy >= -player.gravity) mistake = "sunk-in-floor";
    require_near("y", player.y, floor_y, 0, mistake);
    require_near("the lowest y on the way", lowest, floor_y, 0, "sunk-in-floor");
}

CHECK(landing_takes_the_speed_away) {
    Player player;
    drop(&player, seeded(40, 120, 1));
    require_between("vy", player.vy, -player.gravity, 0, "speed-kept-on-landing");
}

CHECK(a_standing_player_is_on_the_ground_in_every_frame) {
    Player player;
    float floor_y = seeded(40, 120, 1);
    drop(&player, floor_y);
    for (int i = 0; i < 4; i++) {
        fall_and_land(&player, floor_y);
        require_flag("on_ground", player.on_ground, true, "landing-not-noted");
    }
}

CHECK(a_player_thrown_upward_leaves_the_ground) {
    Player player;
    float floor_y = seeded(40, 120, 1);
    drop(&player, floor_y);
    float speed = player.vy = seeded(6, 12, 0.5F);
    situation("A player who stands on a floor at %g is given vy = %g, and a frame passes.", floor_y, speed);
    fall_and_land(&player, floor_y);
    require_between("y", player.y, floor_y + speed - player.gravity, floor_y + speed, NULL);
    require_flag("on_ground", player.on_ground, false, "grounded-never-cleared");
}

SUITE(cmocka_unit_test(the_floor_stops_a_fall), cmocka_unit_test(landing_takes_the_speed_away),
      cmocka_unit_test(a_standing_player_is_on_the_ground_in_every_frame),
      cmocka_unit_test(a_player_thrown_upward_leaves_the_ground))
