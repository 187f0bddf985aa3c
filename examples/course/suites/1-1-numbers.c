#include "jumping_rig.h"

static Player made_at(float y) {
    situation("new_player(%g) is called.", y);
    return new_player(y);
}

CHECK(player_starts_at_the_given_height) {
    float y = seeded(-50, 300, 0.25F);
    Player player = made_at(y);
    require_near("y", player.y, y, 0, player.y != 0 && fabsf(player.y - y) > 1 ? "height-ignored" : NULL);
}

CHECK(player_starts_still_and_in_the_air) {
    Player player = made_at(seeded(50, 300, 1));
    require_near("vy", player.vy, 0, 0, NULL);
    require_flag("on_ground", player.on_ground, false, NULL);
}

CHECK(gravity_and_jump_power_are_those_of_the_lesson) {
    Player player = made_at(seeded(50, 300, 1));
    require_near("gravity", player.gravity, 0.5, 0, player.gravity < 0 ? "gravity-negative" : NULL);
    require_near("jump_power", player.jump_power, 12, 0, NULL);
}

SUITE(cmocka_unit_test(player_starts_at_the_given_height), cmocka_unit_test(player_starts_still_and_in_the_air),
      cmocka_unit_test(gravity_and_jump_power_are_those_of_the_lesson))
