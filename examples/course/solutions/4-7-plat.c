#include "feel_plat.h"

static plat_rect to_plat(Rect r) { return (plat_rect){r.x, r.y, r.w, r.h}; }

static void add_level(plat_world *world, const Level *level) {
    for (int i = 0; i < level->solid_count; i++) plat_add_box(world, to_plat(level->solids[i]), NULL);
    for (int i = 0; i < level->slope_count; i++) {
        Slope slope = level->slopes[i];
        plat_vec ends[] = {{slope.left.x, slope.left.y}, {slope.right.x, slope.right.y}};
        plat_add_polyline(world, ends, 2, NULL);
    }
}

static plat_tuning feel_of(const plat_world *world, const Tuning *tuning) {
    plat_tuning feel = plat_preset(world, PLAT_STYLE_BARE);
    feel.run_speed = tuning->run_speed;
    feel.jump_height = tuning->jump_speed * tuning->jump_speed / (2 * tuning->gravity);
    feel.coyote_time = tuning->coyote_time;
    feel.buffer_time = tuning->buffer_time;
    feel.jump_cut = tuning->jump_cut;
    feel.grip_time = tuning->grip_time;
    feel.wall_needs_press = true;
    return feel;
}

Game build_game(const Level *level) {
    plat_world_def def = plat_default_world(32);
    def.gravity = level->tuning.gravity;
    plat_world *world = plat_create(&def);
    add_level(world, level);
    plat_tuning feel = feel_of(world, &level->tuning);
    return (Game){world, plat_add_character(world, to_plat(level->start), NULL, &feel)};
}

void update_game(Game *game, Keys keys, float dt) {
    plat_set_input(game->world, game->player, (float)(keys.right - keys.left), keys.jump_held ? PLAT_BUTTON_JUMP : 0);
    plat_advance(game->world, dt);
}
