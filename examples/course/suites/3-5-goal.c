#include "prototype_rig.h"

enum { LONG_ENOUGH = 60 }; /* frames, to reach anything that is placed here */

static void hold(Game *game, Keys keys, const Level *level, int frames) {
    for (int i = 0; i < frames; i++) {
        update_game(game, keys, level);
        require_numbers(&game->player);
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
    require_state(&game, PLAYING, NULL);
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
    require_near("box.h", game.player.box.h, level->start.h, 0, NULL);
}

CHECK(a_restart_begins_afresh_at_any_time) {
    Level level = seeded_level();
    Game game = after_a_fall(&level);
    require_fresh_start(game, &level, "restart-leaves-game-over");
    game.state = WON;
    require_fresh_start(game, &level, "restart-leaves-game-over");
    game.state = PLAYING;
    game.player.box.y = level.start.y + 20;
    require_fresh_start(game, &level, NULL);
}

SUITE(cmocka_unit_test(reaching_the_goal_wins_and_stops_the_game), cmocka_unit_test(touching_any_hazard_loses),
      cmocka_unit_test(falling_out_of_the_level_loses), cmocka_unit_test(a_restart_begins_afresh_at_any_time))
