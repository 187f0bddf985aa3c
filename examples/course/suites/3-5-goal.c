#include "prototype_rig.h"

enum { LONG_ENOUGH = 60 }; /* frames, to reach anything that is placed here */

static void hold(Game *game, Keys keys, const Level *level, int frames) {
    for (int i = 0; i < frames; i++) {
        Player before = game->player;
        update_game(game, keys, level);
        watch_frame(before, game->player, level);
    }
}

static void require_state(const Game *game, State expected, const char *mistake) {
    static const char *const names[] = {"PLAYING", "WON", "LOST"};
    require_word("state", (unsigned)game->state <= LOST ? names[game->state] : "no State", names[expected], mistake);
}

static Rect somewhere_ahead(const Level *level) {
    return (Rect){level->start.x + seeded(50, 100, 1), level->start.y + 10, 16, 16};
}

/* Runs right along a floor. */
static Game after_a_run(Level *level) {
    Game game = {.player.box = level->start};
    add_floor(level, 0);
    hold(&game, (Keys){.right = true}, level, 3);
    require_state(&game, PLAYING, game.state == LOST && level->hazard_count == 0 ? "past-the-end" : NULL);
    hold(&game, (Keys){.right = true}, level, LONG_ENOUGH);
    return game;
}

static Game after_a_fall(Level *level) {
    Game game = {.player.box = level->start};
    level->bottom = level->start.y + seeded(100, 300, 1);
    situation("A player falls from y = %g to below the level's bottom at %g.", level->start.y, level->bottom);
    hold(&game, (Keys){.right = true}, level, LONG_ENOUGH);
    return game;
}

CHECK(reaching_the_goal_wins_and_stops_the_game) {
    Level level = seeded_level();
    level.goal = somewhere_ahead(&level);
    situation("A player at x = %g runs right, to a goal at x = %g, and keeps the key down.", level.start.x,
              level.goal.x);
    Game game = after_a_run(&level);
    require_state(&game, WON, NULL);
    require_between("box.x", game.player.box.x, level.goal.x - level.start.w, level.goal.x, "plays-on-after-the-end");
}

CHECK(touching_any_hazard_loses) {
    Level level = seeded_level();
    level.hazard_count = seeded_int(2, MAX_HAZARDS);
    for (int i = 0; i < level.hazard_count; i++) level.hazards[i] = (Rect){-500, 20 * (float)i, 10, 10};
    int index = seeded_int(0, level.hazard_count - 1);
    level.hazards[index] = somewhere_ahead(&level);
    situation("A player runs into hazards[%d], of %d.", index, level.hazard_count);
    Game game = after_a_run(&level);
    require_state(&game, LOST, NULL);
}

CHECK(falling_out_of_the_level_loses) {
    Level level = seeded_level();
    Game game = after_a_fall(&level);
    require_state(&game, LOST, "falls-for-ever");
}

/* The frame of the restart may also be played, so one frame of gravity is allowed for. */
static void require_fresh_start(Game game, const Level *level, const char *if_ignored) {
    situation("The game is %s, and the player has velocity (%g, %g). Restart is pressed; the start is at (%g, %g).",
              game.state == PLAYING ? "being played" : "over", game.player.vx, game.player.vy, level->start.x,
              level->start.y);
    hold(&game, (Keys){.restart = true}, level, 1);
    require_state(&game, PLAYING, if_ignored);
    require_between("vy", game.player.vy, 0, level->gravity,
                    is_about(game.player.box.x, level->start.x) ? "restart-keeps-velocity" : NULL);
    require_near("box.x", game.player.box.x, level->start.x, 0, NULL);
    require_near("vx", game.player.vx, 0, 0, "restart-keeps-velocity");
    require_between("box.y", game.player.box.y, level->start.y, level->start.y + level->gravity, NULL);
}

CHECK(a_restart_begins_afresh_at_any_time) {
    Level level = seeded_level();
    Game game = after_a_fall(&level);
    require_fresh_start(game, &level, "restart-leaves-game-over");
    game.state = WON;
    game.player.vx = level.run_speed;
    require_fresh_start(game, &level, "restart-leaves-game-over");
    game.state = PLAYING;
    game.player.box.y = level.start.y + 20;
    require_fresh_start(game, &level, NULL);
}

static void require_state_when_standing(Level *level, State expected, const char *mistake) {
    Game game = {.player.box = level->start};
    add_floor(level, 0);
    hold(&game, (Keys){0}, level, 3);
    require_state(&game, expected, mistake);
}

static void require_state_with_bottom(float below_the_top, State expected, const char *mistake) {
    Level level = seeded_level();
    level.bottom = level.start.y + below_the_top;
    situation("A player %g high stands with box.y = %g. The level's bottom is at %g.", level.start.h, level.start.y,
              level.bottom);
    require_state_when_standing(&level, expected, mistake);
}

CHECK(only_the_top_of_the_box_counts_for_the_bottom) {
    require_state_with_bottom(seeded(0.125F, 4, 0.125F), PLAYING, "bottom-tested-with-the-feet");
    require_state_with_bottom(-0.125F, LOST, NULL);
}

/* A square at one of the start's corners, which reaches `depth` pixels into it. */
static Rect at_a_corner(const Level *level, float depth) {
    Rect start = level->start;
    Rect square = {0, 0, 10, 10};
    square.x = seeded_int(0, 1) ? start.x + start.w - depth : start.x - square.w + depth;
    square.y = seeded_int(0, 1) ? start.y + start.h - depth : start.y - square.h + depth;
    situation("A player stands still at {%g, %g, %g, %g}. The goal or the hazard is {%g, %g, %g, %g}.", start.x,
              start.y, start.w, start.h, square.x, square.y, square.w, square.h);
    return square;
}

static void require_state_by_the_goal(float depth, State expected) {
    Level level = seeded_level();
    level.goal = at_a_corner(&level, depth);
    require_state_when_standing(&level, expected, NULL);
}

static void require_state_by_a_hazard(float depth, State expected) {
    Level level = seeded_level();
    level.hazard_count = seeded_int(1, 3);
    for (int i = 0; i < level.hazard_count; i++) level.hazards[i] = (Rect){-500, 0, 10, 10};
    level.hazards[seeded_int(0, level.hazard_count - 1)] = at_a_corner(&level, depth);
    require_state_when_standing(&level, expected, NULL);
}

/* The lesson suggests a smaller box for hazards, so a few pixels may be forgiven there. */
CHECK(any_corner_of_the_box_wins_or_loses_and_a_touch_does_not) {
    require_state_by_the_goal(0.25F, WON);
    require_state_by_the_goal(0, PLAYING);
    require_state_by_a_hazard(5, LOST);
    require_state_by_a_hazard(0, PLAYING);
}

CHECK(a_game_that_is_over_stays_as_it_is) {
    Level level = seeded_level();
    Game start = {.player = {.box = level.start, .vy = 3}, .state = seeded_int(0, 1) ? WON : LOST};
    if (start.state == LOST) level.goal = level.start;
    else level.hazards[level.hazard_count++] = level.start;
    situation("The game is over, and the player is on the %s. Right and jump are held.",
              start.state == LOST ? "goal" : "hazard");
    Game end = start;
    hold(&end, (Keys){.right = true, .jump = true}, &level, 3);
    require_state(&end, start.state, "plays-on-after-the-end");
    require_near("box.x", end.player.box.x, level.start.x, 0, "plays-on-after-the-end");
    require_near("box.y", end.player.box.y, level.start.y, 0, "plays-on-after-the-end");
}

CHECK(while_the_game_lasts_the_player_moves_as_in_the_last_checkpoint) {
    Level level = seeded_level();
    Game game = {.player.box = level.start};
    add_floor(&level, 0);
    situation("A player stands, runs left, and holds jump as well, with update_game and with update_player.");
    const Keys script[] = {{0}, {.left = true}, {.left = true, .jump = true}};
    enum { STRETCHES = sizeof script / sizeof *script };
    Player alone = game.player;
    for (int frame = 0; frame < STRETCHES * LONG_ENOUGH; frame++)
        update_player(&alone, script[frame / LONG_ENOUGH], &level);
    for (int i = 0; i < STRETCHES; i++) hold(&game, script[i], &level, LONG_ENOUGH);
    require_near("box.x", game.player.box.x, alone.box.x, 0, NULL);
    require_near("box.y", game.player.box.y, alone.box.y, 0, NULL);
    require_near("vx", game.player.vx, alone.vx, 0, NULL);
    situation("A standing player presses jump.");
    hold(&game, (Keys){0}, &level, LONG_ENOUGH);
    hold(&game, (Keys){.jump = true}, &level, 2);
    require_flag("the player jumps", game.player.vy < 0, true, NULL);
}

SUITE(cmocka_unit_test(reaching_the_goal_wins_and_stops_the_game), cmocka_unit_test(touching_any_hazard_loses),
      cmocka_unit_test(falling_out_of_the_level_loses), cmocka_unit_test(a_restart_begins_afresh_at_any_time),
      cmocka_unit_test(only_the_top_of_the_box_counts_for_the_bottom),
      cmocka_unit_test(any_corner_of_the_box_wins_or_loses_and_a_touch_does_not),
      cmocka_unit_test(a_game_that_is_over_stays_as_it_is),
      cmocka_unit_test(while_the_game_lasts_the_player_moves_as_in_the_last_checkpoint))
