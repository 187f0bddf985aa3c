#include "jumping_rig.h"

#define HEIGHT_TOLERANCE 0.08 /* share of the height: whole frames alone cost up to 5% */
#define FRAMES_TOLERANCE 2

static Flight tuned_jump(Player *player, float height, float frames) {
    *player = (Player){.gravity = 0.5F, .jump_power = 12};
    situation("tune_jump is asked for %g pixels and %g frames.", height, frames);
    tune_jump(player, height, frames);
    require_number("gravity", player->gravity);
    require_number("jump_power", player->jump_power);
    situation("Asked for %g pixels and %g frames, tune_jump chose gravity %g and jump power %g. The player jumps.",
              height, frames, player->gravity, player->jump_power);
    return watch_jump(*player, 0, 1);
}

CHECK(the_jump_reaches_the_given_height) {
    Player player;
    float height = seeded(60, 280, 1);
    Flight flight = tuned_jump(&player, height, seeded(40, 90, 1));
    require_near("the height of the jump", flight.height, height, height * HEIGHT_TOLERANCE, NULL);
}

CHECK(the_jump_lasts_the_given_time) {
    Player player;
    float frames = seeded(40, 90, 1);
    Flight flight = tuned_jump(&player, seeded(60, 280, 1), frames);
    const char *mistake = NULL;
    if (fabsf((float)flight.frames - 2 * frames) <= FRAMES_TOLERANCE) mistake = "whole-time-spent-rising";
    if (player.gravity == 0.5F && !is_about(player.jump_power, player.gravity * frames)) mistake = "only-power-tuned";
    require_near("frames in the air", flight.frames, frames, FRAMES_TOLERANCE, mistake);
}

CHECK(tuning_needs_nothing_but_the_height_and_the_time_and_changes_only_two_numbers) {
    Player start = seeded_player(seeded(10, 100, 0.25F));
    start.vy = seeded(1, 5, 0.25F);
    start.on_ground = seeded_int(0, 1);
    float height = seeded(60, 280, 1);
    float frames = seeded(40, 90, 1);
    situation("A player has y = %g, vy = %g, gravity %g and jump power %g. tune_jump is asked for %g pixels and %g "
              "frames, and later the player jumps.",
              start.y, start.vy, start.gravity, start.jump_power, height, frames);
    Player end = start;
    tune_jump(&end, height, frames);
    REQUIRE_KEPT(start, end, y);
    REQUIRE_KEPT(start, end, vy);
    REQUIRE_KEPT(start, end, on_ground);
    Flight flight = watch_jump((Player){.gravity = end.gravity, .jump_power = end.jump_power}, 0, 1);
    require_near("the height of the jump", flight.height, height, height * HEIGHT_TOLERANCE, NULL);
    require_near("frames in the air", flight.frames, frames, FRAMES_TOLERANCE, NULL);
}

SUITE(cmocka_unit_test(the_jump_reaches_the_given_height), cmocka_unit_test(the_jump_lasts_the_given_time),
      cmocka_unit_test(tuning_needs_nothing_but_the_height_and_the_time_and_changes_only_two_numbers))
