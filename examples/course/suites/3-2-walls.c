#include "prototype_rig.h"

static Player after_one_move(const Level *level, float vx) {
    Player player = {.box = level->start, .vx = vx, .vy = 3};
    move_x(&player, level);
    require_numbers(&player);
    require_near("box.y", player.box.y, level->start.y, 0, "y-moved-too");
    return player;
}

/* Adds a wall that the player reaches in mid-move, and runs into it. */
static Player require_stop(Level *level, float side, const char *if_through) {
    float gap = seeded(1, 4, 1), vx = side * (gap + seeded(1, 4, 0.25F)), x = level->start.x;
    Rect wall = add_wall(level, side, gap);
    situation("A player %g wide at x = %g has vx = %g. solids[%d] is a wall from x = %g to %g.", level->start.w, x, vx,
              level->solid_count - 1, wall.x, wall.x + wall.w);
    Player player = after_one_move(level, vx);
    float moved = side * (player.box.x - x);
    const char *mistake = moved < gap ? "gap-left" : "wrong-edge";
    require_near("box.x", player.box.x, x + side * gap, 0, is_about(moved, side * vx) ? if_through : mistake);
    return player;
}

CHECK(the_floor_underfoot_is_no_obstacle) {
    Level level = seeded_level();
    float vx = seeded_sign() * level.run_speed;
    add_floor(&level, 0);
    situation("A player at x = %g stands on a floor and has vx = %g.", level.start.x, vx);
    Player player = after_one_move(&level, vx);
    require_near("box.x", player.box.x, level.start.x + vx, 0, NULL);
    require_near("vx", player.vx, vx, 0, NULL);
}

CHECK(a_wall_on_either_side_stops_the_player_flush) {
    Level right = seeded_level(), left = seeded_level();
    require_stop(&right, 1, NULL);
    require_stop(&left, -1, "wrong-edge");
}

CHECK(a_wall_takes_the_speed_away) {
    Level level = seeded_level();
    require_near("vx", require_stop(&level, seeded_sign(), NULL).vx, 0, 0, "speed-kept-at-wall");
}

CHECK(every_solid_can_be_a_wall) {
    Level level = seeded_level();
    for (int others = seeded_int(1, 6); others > 0; others--) add_floor(&level, 100 * (float)others);
    require_stop(&level, seeded_sign(), "solids-skipped");
}

SUITE(cmocka_unit_test(the_floor_underfoot_is_no_obstacle),
      cmocka_unit_test(a_wall_on_either_side_stops_the_player_flush), cmocka_unit_test(a_wall_takes_the_speed_away),
      cmocka_unit_test(every_solid_can_be_a_wall))
