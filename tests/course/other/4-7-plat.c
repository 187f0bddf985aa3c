/* Another tile size and tick rate, slopes as triangles, and its own loop over the ticks. */
#include "feel_plat.h"

#include <math.h>

Game build_game(const Level *level) {
    Tuning t = level->tuning;
    plat_world_def def = plat_default_world(16);
    def.tick_rate = 120;
    def.gravity = t.gravity;
    Game g = {plat_create(&def), 0};
    for (const Rect *r = level->solids; r < level->solids + level->solid_count; r++)
        plat_add_box(g.world, (plat_rect){r->x, r->y, r->w, r->h}, NULL);
    for (const Slope *s = level->slopes; s < level->slopes + level->slope_count; s++) {
        plat_vec below = {(s->left.x + s->right.x) / 2, fmaxf(s->left.y, s->right.y) + 20};
        plat_add_polygon(g.world, (plat_vec[]){{s->left.x, s->left.y}, {s->right.x, s->right.y}, below}, 3, NULL);
    }
    plat_tuning f = plat_preset(g.world, PLAT_STYLE_BARE);
    f.run_speed = t.run_speed, f.jump_cut = t.jump_cut, f.jump_height = powf(t.jump_speed, 2) / t.gravity / 2;
    f.coyote_time = t.coyote_time, f.buffer_time = t.buffer_time, f.grip_time = t.grip_time, f.wall_needs_press = true;
    Rect box = level->start;
    g.player = plat_add_character(g.world, (plat_rect){box.x, box.y, box.w, box.h}, NULL, &f);
    return g;
}

void update_game(Game *g, Keys keys, float dt) {
    plat_set_input(g->world, g->player, keys.left ? -1.0f : keys.right ? 1.0f : 0, PLAT_BUTTON_JUMP * keys.jump_held);
    for (int ticks = plat_ticks_due(g->world, dt); ticks > 0; ticks--) plat_step(g->world);
}
