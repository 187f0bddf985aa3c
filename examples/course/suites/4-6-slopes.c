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
    float gradient = seeded_gradient(), x = seeded(-300, 300, 1), y = x * gradient, above = seeded(5, 40, 1);
    Slope slope = slope_through((Vec){0, 0}, gradient);
    require_near("hit_y", require_cast((Vec){x, y - above}, above + 2, slope, true, NULL), y, 0, NULL);
    require_cast((Vec){x, y - above}, above - 2, slope, false, "ray-has-no-ends");
    require_cast((Vec){x, y + 2}, 50, slope, false, "ray-has-no-ends");
    require_cast((Vec){410, slope.right.y - 50}, 100, slope, false, "slope-has-no-ends");
    require_cast((Vec){-410, slope.left.y - 50}, 100, slope, false, "slope-has-no-ends");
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

SUITE(cmocka_unit_test(a_ray_hits_only_the_part_of_a_slope_that_it_crosses),
      cmocka_unit_test(a_player_walks_up_a_slope), cmocka_unit_test(a_player_walks_down_a_slope_without_hopping),
      cmocka_unit_test(a_player_can_jump_from_a_slope), cmocka_unit_test(a_falling_player_is_not_pulled_down),
      cmocka_unit_test(of_two_slopes_the_player_stands_on_the_upper))
