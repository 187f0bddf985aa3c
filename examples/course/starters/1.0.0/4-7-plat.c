#include "feel_plat.h"

/* Makes a plat.h world that holds the level and the player. The caller destroys it. */
Game build_game(const Level *level) {
    plat_world_def def = plat_default_world(32);
    /* TODO: set def.gravity. */
    Game game = {plat_create(&def), 0};

    /* TODO: add the solids with plat_add_box and the slopes with plat_add_polyline. */

    plat_tuning feel = plat_preset(game.world, PLAT_STYLE_BARE);
    /* TODO: fill in `feel` from level->tuning. */
    plat_rect box = {level->start.x, level->start.y, level->start.w, level->start.h};
    game.player = plat_add_character(game.world, box, NULL, &feel);
    return game;
}

/* One frame. */
void update_game(Game *game, Keys keys, float dt) {
    /* TODO: hand the keys to plat_set_input. */
    (void)keys;
    plat_advance(game->world, dt);
}
