#include "prototype_rig.h"

enum { LONG_ENOUGH = 80 }; /* frames: every jump here is over by then */

/* Returns the greatest height above the start. */
static float hold(Player *player, Keys keys, const Level *level, int frames) {
    float height = 0;
    for (int i = 0; i < frames; i++) {
        Player before = *player;
        update_player(player, keys, level);
        watch_frame(before, *player, level);
        height = fmaxf(height, level->start.y - player->box.y);
    }
    return height;
}

static Player standing(Level *level) {
    *level = seeded_level();
    add_floor(level, 0);
    Player player = {.box = level->start};
    situation("A player stands on the floor, and no key is down.");
    require_near("the greatest height", hold(&player, (Keys){0}, level, 5), 0, 0, NULL);
    return player;
}

static void require_one_jump(Player *player, const Level *level, int held_frames, const char *if_none) {
    float speed = level->jump_speed, expected = speed * speed / (2 * level->gravity);
    situation("The jump speed is %g and gravity %g. A standing player holds jump for %d frame(s).", speed,
              level->gravity, held_frames);
    float height = hold(player, (Keys){.jump = true}, level, held_frames);
    height = fmaxf(height, hold(player, (Keys){0}, level, LONG_ENOUGH));
    const char *mistake = held_frames > 1 && height > expected ? "held-key-hovers" : NULL;
    require_near("the height of the jump", height, expected, speed / 2 + level->gravity,
                 height > 0 ? mistake : if_none);
}

CHECK(a_press_makes_a_jump_and_so_does_the_next) {
    Level level;
    Player player = standing(&level);
    require_one_jump(&player, &level, 1, NULL);
    require_one_jump(&player, &level, 1, "release-not-noticed");
}

CHECK(a_held_key_jumps_no_higher) {
    Level level;
    Player player = standing(&level);
    require_one_jump(&player, &level, LONG_ENOUGH, NULL);
}

CHECK(a_press_in_the_air_does_nothing) {
    Level level;
    Player player = standing(&level);
    situation("The floor vanishes under a standing player, who then presses jump.");
    level.solids[0].y += 2000;
    hold(&player, (Keys){0}, &level, seeded_int(3, 10));
    float vy = player.vy;
    hold(&player, (Keys){.jump = true}, &level, 1);
    require_near("vy", player.vy, vy + level.gravity, 0, player.vy < 0 ? "jump-in-mid-air" : NULL);
}

CHECK(a_key_held_through_the_landing_does_not_jump_again) {
    Level level;
    Player player = standing(&level);
    situation("A player jumps, and still holds the key long after landing.");
    hold(&player, (Keys){.jump = true}, &level, LONG_ENOUGH);
    require_near("the greatest height from then on", hold(&player, (Keys){.jump = true}, &level, LONG_ENOUGH), 0, 0,
                 "held-key-bounces");
}

CHECK(the_player_steers_during_a_jump) {
    Level level;
    Player player = standing(&level);
    situation("A player at x = %g jumps and holds right for 10 frames, with run speed %g.", player.box.x,
              level.run_speed);
    hold(&player, (Keys){.right = true, .jump = true}, &level, 10);
    require_between("box.x", player.box.x, level.start.x + 9 * level.run_speed, level.start.x + 10 * level.run_speed,
                    NULL);
}

CHECK(a_key_that_went_down_in_the_air_does_not_jump_on_landing) {
    Level level;
    Player player = standing(&level);
    situation("A player jumps, lets go, presses again in the air, and holds the key through the landing.");
    hold(&player, (Keys){.jump = true}, &level, 1);
    hold(&player, (Keys){0}, &level, seeded_int(3, 10));
    for (int i = 0; i < LONG_ENOUGH && !player.grounded; i++) hold(&player, (Keys){.jump = true}, &level, 1);
    require_near("the greatest height after it", hold(&player, (Keys){.jump = true}, &level, 10), 0, 0,
                 "key-not-always-stored");
}

CHECK(a_key_that_was_let_go_in_the_air_jumps_at_once_on_landing) {
    Level level;
    Player player = standing(&level);
    situation("A player jumps, lets go in the air, and presses again in the first frame on the ground.");
    hold(&player, (Keys){.jump = true}, &level, 3);
    for (int i = 0; i < LONG_ENOUGH && !player.grounded; i++) hold(&player, (Keys){0}, &level, 1);
    hold(&player, (Keys){.jump = true}, &level, 1);
    require_flag("the player jumps", player.vy < 0, true, "key-not-always-stored");
}

CHECK(a_press_at_the_top_of_a_jump_does_nothing) {
    Level level;
    Player player = standing(&level);
    situation("A player in the air has vy = 0, and presses jump.");
    player.box.y -= 50;
    player.grounded = false;
    hold(&player, (Keys){.jump = true}, &level, 1);
    require_near("vy", player.vy, level.gravity, 0, "jump-in-mid-air");
}

/* The keys may be read before the move or after it, so the box may lag by a frame. */
CHECK(running_and_jumping_do_not_disturb_each_other) {
    Level level;
    Player player = standing(&level);
    float speed = level.run_speed;
    situation("A player at x = %g holds left for 3 frames, with run speed %g.", player.box.x, speed);
    require_near("the greatest height", hold(&player, (Keys){.left = true}, &level, 3), 0, 0, NULL);
    require_flag("grounded", player.grounded, true, NULL);
    Player start = player;
    level.gravity = FAINT_GRAVITY;
    situation("A player who runs left at %g jumps, with jump speed %g and hardly any gravity.", speed,
              level.jump_speed);
    hold(&player, (Keys){.left = true, .jump = true}, &level, 1);
    require_near("vy", player.vy, -level.jump_speed, 0, NULL);
    require_near("vx", player.vx, -speed, 0, NULL);
    require_near("box.x", player.box.x, start.box.x - speed, 0, NULL);
    require_between("box.y", player.box.y, start.box.y - level.jump_speed, start.box.y, NULL);
    hold(&player, (Keys){0}, &level, 1);
    require_near("vx, once the keys are let go", player.vx, 0, 0, NULL);
    require_near("vy, once the keys are let go", player.vy, -level.jump_speed, 0, NULL);
}

SUITE(cmocka_unit_test(a_press_makes_a_jump_and_so_does_the_next), cmocka_unit_test(a_held_key_jumps_no_higher),
      cmocka_unit_test(a_press_in_the_air_does_nothing),
      cmocka_unit_test(a_key_held_through_the_landing_does_not_jump_again),
      cmocka_unit_test(the_player_steers_during_a_jump),
      cmocka_unit_test(a_key_that_went_down_in_the_air_does_not_jump_on_landing),
      cmocka_unit_test(a_key_that_was_let_go_in_the_air_jumps_at_once_on_landing),
      cmocka_unit_test(a_press_at_the_top_of_a_jump_does_nothing),
      cmocka_unit_test(running_and_jumping_do_not_disturb_each_other))
