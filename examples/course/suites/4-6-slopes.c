#define LESSON 6
#include "feel_rig.h"

static float seeded_gradient(void) { return seeded_sign() * seeded(0.25F, 0.75F, 0.125F); }

/* A straight slope through a point, reaching 400 pixels to either side. */
static Slope slope_through(Vec point, float gradient) {
    return (Slope){{point.x - 400, point.y - 400 * gradient}, {point.x + 400, point.y + 400 * gradient}};
}

static float require_cast(Vec from, float length, Slope slope, bool hits, const char *mistake) {
    float hit_y = 0;
    situation("A ray %g long goes down from (%g, %g). The slope runs from (%g, %g) to (%g, %g).", length, from.x,
              from.y, slope.left.x, slope.left.y, slope.right.x, slope.right.y);
    require_flag("cast_down", cast_down(from, length, slope, &hit_y), hits, mistake);
    return hit_y;
}

CHECK(a_ray_hits_only_the_part_of_a_slope_that_it_crosses) {
    float gradient = seeded_gradient();
    Vec middle = {seeded(-200, 200, 0.25F), 0};
    middle.y = seeded(-200, 200, 0.25F);
    float x = middle.x + seeded(-300, 300, 0.25F);
    float y = middle.y + (x - middle.x) * gradient;
    float above = seeded(5, 40, 0.25F);
    Slope slope = slope_through(middle, gradient);
    require_near("hit_y", require_cast((Vec){x, y - above}, above + 0.25F, slope, true, NULL), y, 0, NULL);
    require_cast((Vec){x, y - above}, above - 0.25F, slope, false, "ray-has-no-ends");
    require_cast((Vec){x, y - 0.25F}, 50, slope, true, NULL);
    require_cast((Vec){x, y + 0.25F}, 50, slope, false, "ray-has-no-ends");
    require_cast((Vec){slope.right.x + 0.25F, slope.right.y - 50}, 100, slope, false, "slope-has-no-ends");
    require_cast((Vec){slope.left.x - 0.25F, slope.left.y - 50}, 100, slope, false, "slope-has-no-ends");
    require_cast((Vec){slope.right.x - 0.25F, slope.right.y - 50}, 100, slope, true, NULL);
    require_cast((Vec){slope.left.x + 0.25F, slope.left.y - 50}, 100, slope, true, NULL);
}

static Scene on_a_slope(float gradient) {
    Scene scene = seeded_scene(60);
    Vec feet = {scene.level.start.x + scene.level.start.w / 2, feet_of(scene.level.start)};
    Slope slope = slope_through(feet, gradient);
    add_slope(&scene, slope.left, feet); /* the player starts on a joint */
    add_slope(&scene, feet, slope.right);
    settle(&scene);
    return scene;
}

static void require_walk(float downhill, const char *mistake) {
    float gradient = seeded_gradient();
    Scene scene = on_a_slope(gradient);
    situation("A player runs %s a slope that changes by %g in y for each pixel of x.", downhill > 0 ? "down" : "up",
              gradient);
    for (int frame = 0; frame < 40; frame++) {
        hold(&scene, gradient * downhill > 0 ? RIGHT : LEFT, 1);
        float ground_y = feet_of(scene.level.start) + (scene.player.box.x - scene.level.start.x) * gradient;
        require_near("y of the feet", feet_of(scene.player.box), ground_y, 0, mistake);
        require_flag("grounded", scene.player.grounded, true, mistake);
        require_near("vy", scene.player.vy, 0, 0, NULL);
    }
}

CHECK(a_player_walks_up_a_slope) { require_walk(-1, NULL); }

CHECK(a_player_walks_down_a_slope_without_hopping) { require_walk(1, "hops-downhill"); }

CHECK(a_player_can_jump_from_a_slope) {
    Scene scene = on_a_slope(seeded_gradient());
    Tuning t = scene.level.tuning;
    situation("A player jumps from a slope, with jump speed %g and gravity %g.", t.jump_speed, t.gravity);
    require_near("the height of the jump", hold_for(&scene, JUMP, 1), full_height(&t), t.jump_speed * scene.dt,
                 "snap-swallows-the-jump");
}

CHECK(a_falling_player_is_not_pulled_down) {
    Scene scene = on_a_slope(seeded_gradient());
    float height = seeded(4, SLOPE_SNAP - 1, 1);
    lift(&scene, height);
    situation("A player in the air, %g pixels above a slope, has just begun to fall.", height);
    require_near("the height a frame later", hold(&scene, 0, 1), height, 1, "snaps-from-the-air");
}

CHECK(of_two_slopes_the_player_stands_on_the_upper) {
    Scene scene = on_a_slope(0);
    Slope lower = slope_through((Vec){scene.level.start.x, feet_of(scene.level.start) + seeded(3, 10, 1)}, 0);
    scene.level.slopes[2] = scene.level.slopes[1];
    scene.level.slopes[1] = scene.level.slopes[0];
    scene.level.slopes[0] = scene.level.slopes[3] = lower;
    scene.level.slope_count = 4;
    situation("A player stands on one slope. Others, listed before and after it, lie a few pixels lower.");
    require_near("the height above the upper slope", hold(&scene, 0, 1), 0, 0, "not-the-nearest-hit");
}

/* Calls follow_slopes alone. One slope is `below` pixels under the feet, among others that are far away. The slope past
 * the end of the array would be hit at the waist. */
static void require_follow(float below, float vy, bool was_grounded, bool hits) {
    Scene scene = seeded_scene(60);
    Level *level = &scene.level;
    Player start = {.box = level->start, .vx = 100, .vy = vy};
    start.box.w = seeded(16, 24, 0.25F);
    start.box.h = seeded(28, 36, 0.25F);
    start.on_wall = seeded_int(0, 1);
    start.grounded = vy == 0 && seeded_int(0, 1); /* on a solid */
    Vec feet = {start.box.x + start.box.w / 2, feet_of(start.box)};
    if (below < -start.box.h / 2) feet.y += 32 - start.box.h; /* so that -32 is the top of the head */
    level->slope_count = seeded_int(1, 3);
    for (int i = 0; i < level->slope_count; i++) level->slopes[i] = slope_through((Vec){feet.x, feet.y + 500}, 0);
    level->slopes[level->slope_count] = slope_through((Vec){feet.x, feet.y - 15}, 0);
    int index = seeded_int(0, level->slope_count - 1);
    level->slopes[index] = slope_through((Vec){feet.x, feet.y + below}, seeded_gradient());
    situation("A player %g high has vy = %g, and %s grounded. Under the middle of the box, the feet are at y = %g and "
              "slopes[%d] is at %g.",
              start.box.h, vy, was_grounded ? "was" : "was not", feet_of(start.box), index, feet.y + below);

    Player end = start;
    follow_slopes(&end, level, was_grounded);
    trace_move(level, start.box, end.box);
    bool lands = hits && vy >= 0;
    require_near("y of the feet", feet_of(end.box), hits ? feet.y + below : feet_of(start.box), 0,
                 is_about(feet_of(end.box), feet.y - 15) ? "past-the-end" : NULL);
    require_near("vy", end.vy, lands ? 0 : vy, 0, NULL);
    require_flag("grounded", end.grounded, lands || start.grounded, NULL);
    REQUIRE_KEPT(start, end, box.x);
    REQUIRE_KEPT(start, end, vx);
    REQUIRE_KEPT(start, end, on_wall);
}

CHECK(the_ray_reaches_from_the_head_to_the_feet) {
    require_follow(-0.25F, 200, false, true);
    require_follow(0.25F, 200, false, false);
    require_follow(-31.75F, 200, false, true);
    require_follow(-32.25F, 200, false, false);
}

CHECK(the_snap_reaches_just_so_far) {
    float vy = seeded_int(0, 1) ? 0 : 30;
    require_follow(SLOPE_SNAP - 0.25F, vy, true, true);
    require_follow(SLOPE_SNAP + 0.25F, vy, true, false);
}

CHECK(a_rising_player_is_lifted_out_of_a_slope_and_keeps_rising) {
    float vy = seeded_int(0, 1) ? -0.5F : -300;
    require_follow(-seeded(1, 8, 0.25F), vy, seeded_int(0, 1), true);
    require_follow(0.25F, vy, true, false);
}

SUITE(cmocka_unit_test(a_ray_hits_only_the_part_of_a_slope_that_it_crosses),
      cmocka_unit_test(a_player_walks_up_a_slope), cmocka_unit_test(a_player_walks_down_a_slope_without_hopping),
      cmocka_unit_test(a_player_can_jump_from_a_slope), cmocka_unit_test(a_falling_player_is_not_pulled_down),
      cmocka_unit_test(of_two_slopes_the_player_stands_on_the_upper),
      cmocka_unit_test(the_ray_reaches_from_the_head_to_the_feet), cmocka_unit_test(the_snap_reaches_just_so_far),
      cmocka_unit_test(a_rising_player_is_lifted_out_of_a_slope_and_keeps_rising))
