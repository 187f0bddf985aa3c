#include "jumping_rig.h"

/* A jump rises by power^2 / (2 gravity), give or take half a frame's travel for the order of the lines. */
static void require_one_jump(int held_frames, const char *if_too_high) {
    Player player = seeded_player(0);
    float power = player.jump_power;
    situation("A player with jump power %g and gravity %g stands on the floor. The key is held for %d frame(s).", power,
              player.gravity, held_frames);
    float height = watch_jump(player, seeded(20, 100, 1), held_frames).height;
    float expected = power * power / (2 * player.gravity);
    const char *mistake = height > expected ? if_too_high : NULL;
    if (height > 0 && height <= power) mistake = "jump-moves-y";
    require_near("the height of the jump", height, expected, power / 2 + player.gravity, mistake);
}

CHECK(a_tap_of_the_key_makes_a_jump) { require_one_jump(1, NULL); }

CHECK(a_held_key_jumps_no_higher) { require_one_jump(LONG_ENOUGH, "held-key-hovers"); }

CHECK(without_the_key_the_player_stays_down) {
    situation("A player stands on the floor, and the key is never pressed.");
    require_near("the greatest height", watch_jump(seeded_player(0), seeded(20, 100, 1), 0).height, 0, 0, NULL);
}

CHECK(the_key_does_nothing_in_the_air) {
    Player player = seeded_player(seeded(200, 400, 1));
    float speed = player.vy = seeded(-5, 5, 0.5F);
    situation("A player high in the air has vy = %g and gravity %g. The key is pressed.", speed, player.gravity);
    run_update(&player, 0, true);
    require_near("vy", player.vy, speed - player.gravity, 0, player.vy > speed ? "held-key-hovers" : NULL);
}

static Player standing_on(float floor_y) {
    Player player = seeded_player(floor_y);
    player.gravity = FAINT_GRAVITY;
    player.on_ground = true;
    return player;
}

CHECK(a_jump_starts_at_the_jump_power_and_leaves_the_ground) {
    float floor_y = seeded(-100, 100, 0.125F);
    Player player = standing_on(floor_y);
    float power = player.jump_power;
    situation("A player with jump power %g and hardly any gravity stands at y = %g. The key is held for two frames.",
              power, floor_y);
    run_update(&player, floor_y, true);
    require_near("vy after the first", player.vy, power, 0, NULL);
    run_update(&player, floor_y, true);
    require_between("y", player.y, floor_y + power, floor_y + 2 * power, NULL);
    require_flag("on_ground", player.on_ground, false, NULL);
}

CHECK(a_player_who_does_not_jump_stays_on_the_ground) {
    float floor_y = seeded(-100, 100, 0.125F);
    Player player = standing_on(floor_y);
    situation("A player stands on a floor at %g, and no key is down.", floor_y);
    run_update(&player, floor_y, false);
    require_near("y", player.y, floor_y, 0, NULL);
    require_flag("on_ground", player.on_ground, true, NULL);
}

CHECK(a_player_who_hangs_just_above_the_floor_cannot_jump) {
    Player player = seeded_player(seeded(0.25F, 2, 0.25F));
    player.gravity = FAINT_GRAVITY;
    situation("A player with hardly any gravity has vy = 0, %g above the floor. The key is pressed.", player.y);
    run_update(&player, 0, true);
    require_near("vy", player.vy, 0, 0, "held-key-hovers");
}

SUITE(cmocka_unit_test(a_tap_of_the_key_makes_a_jump), cmocka_unit_test(a_held_key_jumps_no_higher),
      cmocka_unit_test(without_the_key_the_player_stays_down), cmocka_unit_test(the_key_does_nothing_in_the_air),
      cmocka_unit_test(a_jump_starts_at_the_jump_power_and_leaves_the_ground),
      cmocka_unit_test(a_player_who_does_not_jump_stays_on_the_ground),
      cmocka_unit_test(a_player_who_hangs_just_above_the_floor_cannot_jump))
