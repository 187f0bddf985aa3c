#include "jumping_rig.h"

static Player after_falling(Player player, int frames) {
    situation("A player at y = %g has vy = %g and gravity %g, and falls for %d frame(s).", player.y, player.vy,
              player.gravity, frames);
    for (int i = 0; i < frames; i++) {
        Player before = player;
        fall(&player);
        watch_frame(before, player, NO_FLOOR);
    }
    return player;
}

CHECK(gravity_changes_the_speed) {
    Player start = seeded_player(seeded(100, 400, 1));
    Player end = after_falling(start, 1);
    const char *mistake = NULL;
    if (end.vy == 0 && end.y != start.y) mistake = "gravity-added-to-y";
    else if (end.vy > 0) mistake = "gravity-pulls-up";
    else if (is_about(end.vy, -0.5)) mistake = "gravity-fixed";
    require_near("vy", end.vy, -start.gravity, 0, mistake);
}

CHECK(a_fall_gets_faster_every_frame) {
    Player start = seeded_player(seeded(100, 400, 1));
    int frames = seeded_int(5, 30);
    Player end = after_falling(start, frames);
    require_near("vy", end.vy, -start.gravity * (float)frames, 0,
                 is_about(end.vy, -start.gravity) ? "speed-not-kept" : NULL);
}

/* The two bounds are the two orders: gravity first, and movement first. */
CHECK(the_speed_changes_the_height) {
    Player start = seeded_player(seeded(100, 400, 1));
    start.vy = seeded(-4, 12, 0.5F);
    float n = seeded(10, 30, 1);
    Player end = after_falling(start, (int)n);
    float coasted = start.y + n * start.vy;
    require_between("y", end.y, coasted - start.gravity * n * (n + 1) / 2, coasted - start.gravity * n * (n - 1) / 2,
                    end.y == start.y ? "speed-not-applied" : NULL);
}

CHECK(fractions_of_a_pixel_count_at_any_height) {
    Player start = seeded_player(seeded(-100, 100, 0.125F));
    start.gravity = FAINT_GRAVITY;
    start.vy = seeded(-40, 20, 0.125F);
    Player end = after_falling(start, 1);
    require_near("y", end.y, start.y + start.vy, 0, NULL);
    require_near("vy", end.vy, start.vy, 0, NULL);
    REQUIRE_KEPT(start, end, on_ground);
}

SUITE(cmocka_unit_test(gravity_changes_the_speed), cmocka_unit_test(a_fall_gets_faster_every_frame),
      cmocka_unit_test(the_speed_changes_the_height), cmocka_unit_test(fractions_of_a_pixel_count_at_any_height))
