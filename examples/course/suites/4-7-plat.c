#define LESSON 7
#include "feel_plat.h"
#include "feel_rig.h"

static Game game;

/* Past their counts, the arrays get a solid and a slope that are in the way of a run, a jump and a fall. */
static void build(Scene *scene) {
    Level *level = &scene->level;
    Rect start = level->start;
    level->solids[level->solid_count] = (Rect){start.x - 100, start.y - 30, 200, 20};
    level->slopes[level->slope_count] = (Slope){{start.x - 100, start.y - 10}, {start.x + 100, start.y - 10}};
    plat_destroy(game.world);
    situation("build_game is called.");
    game = build_game(&scene->level);
    require_flag("it returns a world and its player", game.world && plat_exists(game.world, game.player), true, NULL);
}

static Rect player_box(void) {
    plat_rect box = plat_get_rect(game.world, game.player);
    return (Rect){box.x, box.y, box.w, box.h};
}

static float player_vy(void) { return plat_get_velocity(game.world, game.player).y; }

/* Returns the greatest height above the start. */
static float play(Scene *scene, int held, float seconds) {
    float height = -INFINITY;
    for (int i = frames_in(scene, seconds); i > 0; i--) {
        Rect before = player_box();
        update_game(&game, keys_for(scene, held), scene->dt);
        trace_move(&scene->level, before, player_box());
        height = fmaxf(height, scene->level.start.y - player_box().y);
    }
    return height;
}

static Scene built_on_a_floor(int fps, float reach) {
    Scene scene = seeded_scene(fps);
    scene.level.start.w = seeded(16, 24, 0.25F);
    scene.level.start.h = seeded(28, 36, 0.25F);
    add_solid(&scene, (Rect){-3000, 0, 10, 10}); /* so that the floor is not the first solid */
    add_floor(&scene, reach);
    build(&scene);
    situation("The player starts on a floor, and no key is down.");
    play(&scene, 0, 0.5F);
    require_near("y", player_box().y, scene.level.start.y, 0, NULL);
    require_near("x", player_box().x, scene.level.start.x, 0, NULL);
    require_near("the width", player_box().w, scene.level.start.w, 0, NULL);
    require_near("the height", player_box().h, scene.level.start.h, 0, NULL);
    return scene;
}

static void require_run(int fps, const char *mistake) {
    Scene scene = built_on_a_floor(fps, 1000);
    float speed = scene.level.tuning.run_speed, side = seeded_sign();
    situation("At %d frames a second, a player runs at %g for a second.", fps, side * speed);
    play(&scene, side > 0 ? RIGHT : LEFT, 1);
    require_near("the distance run", player_box().x - scene.level.start.x, side * speed, speed / 50, mistake);
}

CHECK(the_player_stands_and_runs) { require_run(60, NULL); }

CHECK(the_frame_rate_makes_no_difference) { require_run(other_fps(), "one-tick-a-frame"); }

CHECK(a_held_jump_is_full_and_a_tap_is_cut) {
    Scene scene = built_on_a_floor(60, 100);
    Tuning t = scene.level.tuning;
    situation("The jump speed is %g and gravity %g. The key is held all the way.", t.jump_speed, t.gravity);
    float height = play(&scene, JUMP, 1.2F);
    require_near("the height of the jump", height, full_height(&t), 1,
                 fabsf(height - t.jump_speed) < 0.3F * t.jump_speed ? "speed-taken-for-height" : NULL);
    play(&scene, 0, 0.1F);
    play(&scene, JUMP, scene.dt);
    float kept = (t.jump_speed - t.gravity * scene.dt) * (1 - t.jump_cut), frame = t.jump_speed * scene.dt;
    situation("The jump speed is %g, gravity %g and the cut %g. The key is tapped.", t.jump_speed, t.gravity,
              t.jump_cut);
    require_near("the height of the jump", play(&scene, 0, 1), frame + kept * kept / (2 * t.gravity), frame / 2,
                 "feel-left-out");
}

/* Runs off the floor's end, and presses jump `margin` seconds after the coyote time. Below 0 is before. */
static void require_late_jump(float margin) {
    Scene scene = built_on_a_floor(60, 5);
    float late = scene.level.tuning.coyote_time + margin;
    situation("The coyote time is %g s. Jump is pressed %g s after walking off.", scene.level.tuning.coyote_time, late);
    for (int i = 0; i < 60 && plat_get_status(game.world, game.player).grounded; i++) play(&scene, RIGHT, scene.dt);
    play(&scene, RIGHT, late);
    play(&scene, JUMP, scene.dt);
    require_flag("the player jumps", player_vy() < 0, margin < 0, "feel-left-out");
}

/* Jumps, and presses again so that the buffer time ends `margin` seconds before the landing. */
static void require_early_press(float margin) {
    Scene scene = built_on_a_floor(60, 100);
    Tuning t = scene.level.tuning;
    float early = t.buffer_time + margin;
    situation("The buffer time is %g s. Jump is pressed %g s before landing.", t.buffer_time, early);
    play(&scene, JUMP, 2 * t.jump_speed / t.gravity - early - scene.dt);
    play(&scene, 0, scene.dt);
    play(&scene, JUMP, early + 0.1F);
    require_flag("the player jumps again", player_vy() < 0, margin < 0, "feel-left-out");
}

CHECK(late_and_early_presses_are_forgiven_as_before) {
    require_late_jump(-0.05F);
    require_late_jump(0.05F);
    require_early_press(-0.05F);
    require_early_press(0.04F);
}

static void require_fall_by_a_wall(int held, float share_of_gravity) {
    Scene scene = seeded_scene(60);
    Tuning t = scene.level.tuning;
    add_wall(&scene);
    build(&scene);
    situation("The grip time is %g s and gravity %g. For that long, a player %s a wall.", t.grip_time, t.gravity,
              held ? "pushes against" : "holds no key, and falls past");
    play(&scene, held, t.grip_time);
    require_near("vy", player_vy(), share_of_gravity * t.gravity * t.grip_time, 2 * t.gravity * scene.dt,
                 "feel-left-out");
}

CHECK(a_wall_grips_only_a_player_who_pushes_against_it) {
    require_fall_by_a_wall(RIGHT, 0.5F);
    require_fall_by_a_wall(0, 1);
}

CHECK(the_player_walks_up_a_slope) {
    Scene scene = seeded_scene(60);
    Rect start = scene.level.start;
    float gradient = seeded(0.25F, 0.75F, 0.125F), x = start.x + start.w;
    add_floor(&scene, 1000);
    Vec joint = {x + 50, feet_of(start) - 50 * gradient};
    add_slope(&scene, (Vec){x, feet_of(start)}, joint);
    add_slope(&scene, joint, (Vec){x + 400, feet_of(start) - 400 * gradient});
    build(&scene);
    situation("A player runs at %g for a second, up a slope that rises %g for each pixel.",
              scene.level.tuning.run_speed, gradient);
    require_near("the height gained", play(&scene, RIGHT, 1), scene.level.tuning.run_speed * gradient, 4,
                 "slopes-left-out");
}

/* A slope may be made a filled shape, so what lies below it is the student's choice. */
CHECK(a_slope_lies_exactly_between_its_ends) {
    Scene scene = seeded_scene(60);
    Vec left = {seeded(600, 700, 0.125F), 0};
    Vec right = {seeded(800, 900, 0.125F), 0};
    left.y = seeded(600, 700, 0.125F);
    right.y = seeded(600, 700, 0.125F);
    add_slope(&scene, left, right);
    build(&scene);
    situation("The level's only slope runs from (%g, %g) to (%g, %g).", left.x, left.y, right.x, right.y);
    float middle = (left.x + right.x) / 2;
    plat_hit hit = plat_raycast(game.world, (plat_vec){middle, 500}, (plat_vec){middle, 800}, NULL);
    require_near("the ground's y half way along", hit.point.y, (left.y + right.y) / 2, 0, "slopes-left-out");
    plat_rect bounds = plat_get_rect(game.world, hit.id);
    require_near("the shape's least x", bounds.x, left.x, 0, NULL);
    require_near("the shape's greatest x", bounds.x + bounds.w, right.x, 0, NULL);
    require_near("the shape's least y", bounds.y, fminf(left.y, right.y), 0, NULL);
}

SUITE(cmocka_unit_test(the_player_stands_and_runs), cmocka_unit_test(the_frame_rate_makes_no_difference),
      cmocka_unit_test(a_held_jump_is_full_and_a_tap_is_cut),
      cmocka_unit_test(late_and_early_presses_are_forgiven_as_before),
      cmocka_unit_test(a_wall_grips_only_a_player_who_pushes_against_it), cmocka_unit_test(the_player_walks_up_a_slope),
      cmocka_unit_test(a_slope_lies_exactly_between_its_ends))
