#include "prototype_rig.h"

static Player seeded_player(Rect box) {
    Player player = {.box = box};
    player.vx = seeded(-6, 6, 0.25F);
    player.vy = seeded(-6, 6, 0.25F);
    player.grounded = seeded_int(0, 1);
    player.jump_was_held = seeded_int(0, 1);
    return player;
}

static void require_rest_kept(Player start, Player end, const Level *level) {
    watch_frame(start, end, level);
    REQUIRE_KEPT(start, end, vy);
    REQUIRE_KEPT(start, end, grounded);
    REQUIRE_KEPT(start, end, jump_was_held);
}

static float speed_with(Keys keys, float vx, const Level *level) {
    Player start = seeded_player(level->start);
    start.vx = vx;
    keys.jump = seeded_int(0, 1);
    situation("The run speed is %g, and vx is %g. Left is %s and right is %s.", level->run_speed, vx,
              keys.left ? "held" : "not held", keys.right ? "held" : "not held");
    Player end = start;
    steer(&end, keys, level);
    require_rest_kept(start, end, level);
    REQUIRE_KEPT(start, end, box.x);
    REQUIRE_KEPT(start, end, box.y);
    return end.vx;
}

CHECK(the_keys_set_the_speed) {
    Level level = seeded_level();
    float speed = level.run_speed;
    require_near("vx", speed_with((Keys){.right = true}, 0, &level), speed, 0, NULL);
    require_near("vx", speed_with((Keys){.left = true}, 0, &level), -speed, 0, NULL);
    require_near("vx", speed_with((Keys){0}, speed, &level), 0, 0, "never-stops");
    require_near("vx", speed_with((Keys){.right = true}, speed, &level), speed, 0, NULL);
    require_near("vx", speed_with((Keys){.left = true, .right = true}, speed, &level), 0, 0, NULL);
    require_near("vx", speed_with((Keys){.left = true}, speed, &level), -speed, 0, NULL);
}

CHECK(the_box_moves_by_its_velocity) {
    Level level = seeded_level();
    Player start = seeded_player(level.start);
    Player end = start;
    situation("A box at (%g, %g) has velocity (%g, %g).", start.box.x, start.box.y, start.vx, start.vy);
    move_freely(&end);
    require_rest_kept(start, end, &level);
    REQUIRE_KEPT(start, end, vx);
    require_near("box.x", end.box.x, start.box.x + start.vx, 0, NULL);
    require_near("box.y", end.box.y, start.box.y + start.vy, 0, NULL);
}

static void require_overlap(Rect a, Rect b, bool expected, const char *mistake) {
    situation("a is {%g, %g, %g, %g} and b is {%g, %g, %g, %g}.", a.x, a.y, a.w, a.h, b.x, b.y, b.w, b.h);
    require_flag("overlaps(a, b)", overlaps(a, b), expected, mistake);
    require_flag("overlaps(b, a)", overlaps(b, a), expected, mistake);
}

/* Tries a rectangle of another size beside the first, and one below it. */
static void require_with_gap(float gap, bool expected, const char *mistake) {
    Rect a = seeded_level().start;
    float size = seeded(40, 80, 0.25F);
    a.x *= seeded_sign();
    a.y *= seeded_sign();
    require_overlap(a, (Rect){a.x + a.w + gap, a.y + 5, size, 2 * size}, expected, mistake);
    require_overlap(a, (Rect){a.x + 5, a.y + a.h + gap, 2 * size, size}, expected, mistake);
}

CHECK(rectangles_that_share_area_overlap) { require_with_gap(-seeded(2, 8, 0.25F), true, NULL); }

CHECK(rectangles_with_a_gap_do_not) { require_with_gap(seeded(2, 8, 0.25F), false, "one-axis-is-enough"); }

CHECK(rectangles_that_only_touch_do_not) {
    Rect a = {seeded(100, 200, 1), 100, 20, 30};
    require_overlap(a, (Rect){a.x + a.w, a.y + 5, 40, 80}, false, "touching-counts");
    require_overlap(a, (Rect){a.x + 5, a.y + a.h, 80, 40}, false, "touching-counts");
    require_with_gap(0, false, "fraction-lost");
}

CHECK(a_fraction_of_a_pixel_decides) {
    require_with_gap(-0.125F, true, "fraction-lost");
    require_with_gap(0.125F, false, "fraction-lost");
}

CHECK(rectangles_that_cross_or_nest_overlap) {
    Rect a = seeded_level().start;
    require_overlap(a, (Rect){a.x - 10, a.y + 5, a.w + 20, 5}, true, "only-corners-tested");
    require_overlap(a, (Rect){a.x + 5, a.y + 5, 5, 5}, true, "only-corners-tested");
    require_overlap(a, a, true, NULL);
    require_overlap(a, (Rect){a.x + a.w - 1, a.y + a.h - 1, 40, 40}, true, NULL);
    require_overlap(a, (Rect){a.x + a.w - 1, a.y - 39, 40, 40}, true, NULL);
}

SUITE(cmocka_unit_test(the_keys_set_the_speed), cmocka_unit_test(the_box_moves_by_its_velocity),
      cmocka_unit_test(rectangles_that_share_area_overlap), cmocka_unit_test(rectangles_with_a_gap_do_not),
      cmocka_unit_test(rectangles_that_only_touch_do_not), cmocka_unit_test(a_fraction_of_a_pixel_decides),
      cmocka_unit_test(rectangles_that_cross_or_nest_overlap))
