#include "stage.h"

enum { ERROR_BYTES = 256, PLAYER_WIDTH = 12, FALL_DEPTH = 4 * STAGE_TILE };

static char error[ERROR_BYTES];

static void keep_error(const char *message, void *user) {
    (void)user;
    int length = 0;
    for (; length < ERROR_BYTES - 1 && message[length]; length++) error[length] = message[length];
    error[length] = '\0';
}

const char *stage_error(void) { return error; }

static plat_tile sensor_tile(char marker) {
    plat_tile tile = plat_default_tile((uint32_t)marker, PLAT_SENSOR);
    tile.surface.tag = (unsigned char)marker;
    return tile;
}

static plat_id add_level(plat_world *world, const char *text) {
    const plat_tile legend[] = {sensor_tile(STAGE_GOAL), sensor_tile(STAGE_HAZARD)};
    plat_layer_def def = plat_default_layer(world);
    def.tiles = legend;
    def.tile_count = sizeof legend / sizeof *legend;
    return plat_add_text_layer(world, text, &def);
}

bool stage_build(stage *on, const stage_plan *plan) {
    plat_world_def def = plat_default_world(STAGE_TILE);
    def.gravity = plan->gravity;
    def.on_error = keep_error;
    on->world = plat_create_in(&def, on->memory, sizeof on->memory);
    if (!on->world) return false;

    on->level = add_level(on->world, plan->text);
    if (!on->level) return false;

    plat_rect body = plat_find_marker(on->world, on->level, STAGE_START);
    if (body.w == 0) return false;
    body.x += (body.w - PLAYER_WIDTH) / 2;
    body.w = PLAYER_WIDTH;
    on->player = plat_add_character(on->world, body, NULL, &plan->tuning);
    return on->player != 0;
}

plat_vec stage_feet(const stage *on) {
    plat_rect body = plat_get_rect(on->world, on->player);
    return (plat_vec){body.x + body.w / 2, body.y + body.h};
}

bool stage_fell_out(const stage *on) {
    plat_rect level = plat_get_rect(on->world, on->level);
    return stage_feet(on).y > level.y + level.h + FALL_DEPTH;
}
