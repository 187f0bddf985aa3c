#include "prototype_rig.h"

static Player after_one_move(const Level *level, float vx) {
    Player start = {.box = level->start, .vx = vx};
    start.vy = seeded_sign() * seeded(1, 6, 0.25F);
    start.grounded = seeded_int(0, 1);
    start.jump_was_held = seeded_int(0, 1);
    Player player = start;
    move_x(&player, level);
    watch_frame(start, player, level);
    require_near("box.y", player.box.y, level->start.y, 0, "y-moved-too");
    REQUIRE_KEPT(start, player, vy);
    REQUIRE_KEPT(start, player, grounded);
    REQUIRE_KEPT(start, player, jump_was_held);
    return player;
}

/* Adds a wall that the player reaches in mid-move, and runs into it. */
static Player require_stop(Level *level, float side, const char *if_through) {
    float gap = seeded(1, 4, 0.125F);
    float vx = side * (gap + seeded(1.5F, 4, 0.25F));
    float x = level->start.x;
    Rect wall = add_wall(level, side, gap);
    situation("A player %g wide at x = %g has vx = %g. solids[%d] is a wall from x = %g to %g.", level->start.w, x, vx,
              level->solid_count - 1, wall.x, wall.x + wall.w);
    Player player = after_one_move(level, vx);
    float moved = side * (player.box.x - x);
    const char *mistake = moved < gap ? "gap-left" : "wrong-edge";
    if (fabsf(moved - gap) < 1) mistake = "fraction-lost";
    require_near("box.x", player.box.x, x + side * gap, 0, is_about(moved, side * vx) ? if_through : mistake);
    require_no_skin_inside(moved - gap);
    return player;
}

CHECK(floors_and_ceilings_are_no_obstacle) {
    Level level = seeded_level();
    float vx = seeded_sign() * level.run_speed;
    add_floor(&level, 0);
    add_ceiling(&level, 0);
    situation("A player at x = %g just fits between a floor and a ceiling, and has vx = %g.", level.start.x, vx);
    Player player = after_one_move(&level, vx);
    require_near("box.x", player.box.x, level.start.x + vx, 0, NULL);
    require_near("vx", player.vx, vx, 0, NULL);
}

CHECK(a_wall_on_either_side_stops_the_player_flush) {
    Level right = seeded_level();
    Level left = seeded_level();
    require_stop(&right, 1, NULL);
    require_stop(&left, -1, "wrong-edge");
}

CHECK(a_wall_takes_the_speed_away) {
    Level level = seeded_level();
    require_near("vx", require_stop(&level, seeded_sign(), NULL).vx, 0, 0, "speed-kept-at-wall");
}

CHECK(every_solid_can_be_a_wall) {
    Level level = seeded_level();
    for (int others = seeded_int(1, MAX_SOLIDS - 1); others > 0; others--) add_floor(&level, 100 * (float)others);
    require_stop(&level, seeded_sign(), "solids-skipped");
}

/* `free` is how far the player may move. */
static void require_move(const Level *level, float vx, float free) {
    Player player = after_one_move(level, vx);
    bool is_stopped = fabsf(vx) > free;
    require_near("box.x", player.box.x, level->start.x + (is_stopped ? copysignf(free, vx) : vx), 0, NULL);
    require_near("vx", player.vx, is_stopped ? 0 : vx, 0, NULL);
}

static void require_move_by_a_wall(float gap, float speed_toward_it) {
    Level level = seeded_level();
    float side = seeded_sign();
    add_distant_solids(&level, seeded_int(0, 3));
    add_wall(&level, side, gap);
    add_distant_solids(&level, seeded_int(0, 3));
    situation("A player at x = %g has vx = %g. A wall is %g pixels to the %s.", level.start.x, side * speed_toward_it,
              gap, side > 0 ? "right" : "left");
    require_move(&level, side * speed_toward_it, speed_toward_it > 0 ? gap : INFINITY);
}

CHECK(a_wall_stops_only_a_player_who_moves_into_it) {
    require_move_by_a_wall(3.25F, 3);
    require_move_by_a_wall(0, 0.25F);
    require_move_by_a_wall(0, 1);
    require_move_by_a_wall(0, 0);
    require_move_by_a_wall(0, -seeded(0.25F, 4, 0.25F));
}

CHECK(a_thin_wall_stops_a_fast_player) {
    Level level = seeded_level();
    float side = seeded_sign();
    float vx = side * seeded(13, 15, 0.25F);
    Rect start = level.start;
    add_solid(&level, (Rect){side > 0 ? start.x + start.w + 1 : start.x - 3, 0, 2, 1000});
    situation("A player at x = %g has vx = %g. One pixel ahead is a wall 2 pixels thick.", start.x, vx);
    require_move(&level, vx, 1);
}

CHECK(a_block_that_meets_only_the_feet_or_the_head_is_a_wall) {
    Level level = seeded_level();
    Rect start = level.start;
    bool is_low = seeded_int(0, 1);
    add_solid(&level, (Rect){start.x + start.w + 1, is_low ? start.y + start.h - 1.25F : start.y - 38.75F, 40, 40});
    situation("A player at x = %g has vx = 3. One pixel ahead, a block is in the way of the %s 1.25 pixels of the box.",
              start.x, is_low ? "lowest" : "highest");
    require_move(&level, 3, 1);
}

CHECK(of_two_staggered_walls_the_nearer_stops_the_player) {
    suite_only_advise("Once the first wall has set vx to 0, vx no longer says which way the player was going. Note the "
                      "direction before the loop, and test every solid against the box where it is by then. Lesson 3-2 "
                      "has the details.");
    Level level = seeded_level();
    float side = seeded_sign();
    bool nearer_is_first = seeded_int(0, 1);
    add_wall(&level, side, nearer_is_first ? 1 : 3);
    add_wall(&level, side, nearer_is_first ? 3 : 1);
    situation("A player at x = %g has vx = %g, toward two walls that are 1 and 3 pixels away.", level.start.x,
              side * 5);
    require_move(&level, side * 5, 1);
}

CHECK(rounding_does_not_make_a_wall_of_the_floor) {
    suite_only_advise("Floats round, so a box that was put flush can be a hair inside. Test a box that is 0.01 smaller "
                      "on every side. Lesson 3-2 has the details.");
    Level level = seeded_level();
    float edge;
    float vx = seeded_sign() * level.run_speed;
    seed_awkward_fit(&level.start.y, &level.start.h, &edge);
    add_solid(&level, (Rect){0, edge, 640, 40});
    situation("A player %g high at x = %g stands on a floor at y = %g, and has vx = %g.", level.start.h, level.start.x,
              edge, vx);
    require_move(&level, vx, INFINITY);

    level = seeded_level();
    add_ceiling(&level, -HAIR);
    situation("A player at x = %g has vx = %g. Rounding has left the box a hair inside a ceiling.", level.start.x, vx);
    require_move(&level, vx, INFINITY);

    level = seeded_level();
    float side = seeded_sign();
    add_wall(&level, side, 0);
    add_wall(&level, -side, -HAIR);
    vx = seeded_int(0, 1) ? side * level.run_speed : 0;
    situation("A player at x = %g has vx = %g, and fits between two walls but for a hair.", level.start.x, vx);
    require_move(&level, vx, 0);
}

SUITE(cmocka_unit_test(floors_and_ceilings_are_no_obstacle),
      cmocka_unit_test(a_wall_on_either_side_stops_the_player_flush), cmocka_unit_test(a_wall_takes_the_speed_away),
      cmocka_unit_test(every_solid_can_be_a_wall), cmocka_unit_test(a_wall_stops_only_a_player_who_moves_into_it),
      cmocka_unit_test(a_thin_wall_stops_a_fast_player),
      cmocka_unit_test(a_block_that_meets_only_the_feet_or_the_head_is_a_wall),
      cmocka_unit_test(of_two_staggered_walls_the_nearer_stops_the_player),
      cmocka_unit_test(rounding_does_not_make_a_wall_of_the_floor))
