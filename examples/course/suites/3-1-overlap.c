#include "prototype_rig.h"

static float speed_with(Keys keys, float vx, const Level *level) {
    Player player = {.box = level->start, .vx = vx};
    situation("The run speed is %g, and vx is %g. Left is %s and right is %s.", level->run_speed, vx,
              keys.left ? "held" : "not held", keys.right ? "held" : "not held");
    steer(&player, keys, level);
    return player.vx;
}

CHECK(the_keys_set_the_speed) {
    Level level = seeded_level();
    float speed = level.run_speed;
    require_near("vx", speed_with((Keys){.right = true}, 0, &level), speed, 0, NULL);
    require_near("vx", speed_with((Keys){.left = true}, 0, &level), -speed, 0, NULL);
    require_near("vx", speed_with((Keys){0}, speed, &level), 0, 0, "never-stops");
    require_near("vx", speed_with((Keys){.right = true}, speed, &level), speed, 0, NULL);
    require_near("vx", speed_with((Keys){.left = true, .right = true}, 0, &level), 0, 0, NULL);
}

CHECK(the_box_moves_by_its_velocity) {
    Player start = {.box = seeded_level().start};
    start.vx = seeded(-6, 6, 0.25F);
    start.vy = seeded(-6, 6, 0.25F);
    Player end = start;
    situation("A box at (%g, %g) has velocity (%g, %g).", start.box.x, start.box.y, start.vx, start.vy);
    move_freely(&end);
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
    float size = seeded(40, 80, 1);
    require_overlap(a, (Rect){a.x + a.w + gap, a.y + 5, size, 2 * size}, expected, mistake);
    require_overlap(a, (Rect){a.x + 5, a.y + a.h + gap, 2 * size, size}, expected, mistake);
}

CHECK(rectangles_that_share_area_overlap) { require_with_gap(-seeded(0.25F, 8, 0.25F), true, NULL); }

CHECK(rectangles_with_a_gap_do_not) { require_with_gap(seeded(0.25F, 8, 0.25F), false, "one-axis-is-enough"); }

CHECK(rectangles_that_only_touch_do_not) { require_with_gap(0, false, "touching-counts"); }

CHECK(rectangles_that_cross_or_nest_overlap) {
    Rect a = seeded_level().start;
    require_overlap(a, (Rect){a.x - 10, a.y + 5, a.w + 20, 5}, true, "only-corners-tested");
    require_overlap(a, (Rect){a.x + 5, a.y + 5, 5, 5}, true, "only-corners-tested");
    require_overlap(a, a, true, NULL);
}

SUITE(cmocka_unit_test(the_keys_set_the_speed), cmocka_unit_test(the_box_moves_by_its_velocity),
      cmocka_unit_test(rectangles_that_share_area_overlap), cmocka_unit_test(rectangles_with_a_gap_do_not),
      cmocka_unit_test(rectangles_that_only_touch_do_not), cmocka_unit_test(rectangles_that_cross_or_nest_overlap))
