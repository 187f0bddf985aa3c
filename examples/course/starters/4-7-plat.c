#include "feel_plat.h"

/* plat.h has types of its own for a rectangle and a point. */
static plat_rect to_plat(Rect r) { return (plat_rect){r.x, r.y, r.w, r.h}; }

/* Makes a plat.h world that holds the level and the player. The caller destroys it.
 * One of each kind of step is done for you. Play it first: the player can stand on the first solid and run right. */
Game build_game(const Level *level) {
    plat_world_def def = plat_default_world(32); /* 32 pixels to a tile */
    def.gravity = level->tuning.gravity;
    Game game = {plat_create(&def), 0};

    /* TODO: add every solid, not just the first. NULL asks for a plain surface. */
    if (level->solid_count > 0) plat_add_box(game.world, to_plat(level->solids[0]), NULL);

    /* TODO: add every slope, not just the first. */
    if (level->slope_count > 0) {
        Slope slope = level->slopes[0];
        plat_vec ends[] = {{slope.left.x, slope.left.y}, {slope.right.x, slope.right.y}};
        plat_add_polyline(game.world, ends, 2, NULL);
    }

    plat_tuning feel = plat_preset(game.world, PLAT_STYLE_BARE); /* every rule is off until you set it */
    feel.run_speed = level->tuning.run_speed;
    /* TODO: set jump_height, coyote_time, buffer_time, jump_cut, grip_time and wall_needs_press. */
    game.player = plat_add_character(game.world, to_plat(level->start), NULL, &feel);
    return game;
}

/* One frame. */
void update_game(Game *game, Keys keys, float dt) {
    /* TODO: the direction is -1 for left. The last argument is PLAT_BUTTON_JUMP while that key is held. */
    float direction = keys.right ? 1 : 0;
    plat_set_input(game->world, game->player, direction, 0);
    plat_advance(game->world, dt);
}
