/* Backgrounds, tiles, props and messages. */
#include "kit.h"

enum { STARS = 60, RIDGE_POINTS = 81, HINT_HEIGHT = 24, BANNER_TOP = 56, BANNER_HEIGHT = 64 };
#define TURF 5.0f /* thickness of a ledge's coloured top */

/* ---- the sky ---- */

static void draw_ridge(float scroll, float base, host_color color) {
    host_point points[RIDGE_POINTS + 2] = {[RIDGE_POINTS] = {HOST_WIDTH, HOST_HEIGHT}, {0, HOST_HEIGHT}};
    for (int i = 0; i < RIDGE_POINTS; i++) {
        float x = (float)i * HOST_WIDTH / (RIDGE_POINTS - 1), along = x + scroll;
        points[i] = (host_point){x, base + 26 * kit_wave(along / 470) + 11 * kit_wave(along / 173)};
    }
    host_polygon(points, COUNT(points), color);
}

void kit_draw_sky(plat_rect view) {
    host_gradient(0, 0, HOST_WIDTH, HOST_HEIGHT, NIGHT, host_mix(DUSK, VIOLET, 0.2f));
    uint32_t seed = 7;
    for (int i = 0; i < STARS; i++) {
        float x = kit_random(&seed, 0, HOST_WIDTH), y = kit_random(&seed, 0, HOST_HEIGHT * 0.6f);
        host_circle(x, y, kit_random(&seed, 0.4f, 1), host_fade(MIST, 1 - y / HOST_HEIGHT));
    }
    draw_ridge(view.x * 0.1f, 220, host_mix(DUSK, NIGHT, 0.25f));
    draw_ridge(view.x * 0.25f + 900, 275, host_mix(DUSK, NIGHT, 0.55f));
    host_view(view.x, view.y);
}

/* ---- props ---- */

void kit_draw_box(plat_rect rect, host_color color) { host_rect(rect.x, rect.y, rect.w, rect.h, color); }

void kit_draw_ledge(plat_rect rect, host_color top) {
    kit_draw_box(rect, STONE);
    host_rect(rect.x, rect.y, rect.w, TURF, top);
    host_rect(rect.x, rect.y + TURF, rect.w, 2, host_mix(STONE, NIGHT, 0.3f));
}

void kit_draw_coin(plat_vec at, float time) {
    float y = at.y + 1.5f * kit_wave(time);
    host_circle(at.x, y, 11, host_fade(GOLD, 0.12f));
    host_circle(at.x, y, 6.5f, GOLD);
    host_line(at.x, y - 2.5f, at.x, y + 2.5f, 2, host_mix(GOLD, WOOD, 0.9f));
}

void kit_draw_flag(plat_rect cell, float time) {
    float x = cell.x + cell.w / 2, bottom = cell.y + cell.h, top = bottom - 48;
    host_point cloth[] = {{x, top}, {x + 26, top + 9 + 2 * kit_wave(time)}, {x, top + 18}};
    host_polygon(cloth, COUNT(cloth), GOLD);
    host_line(x, top, x, bottom - 1, 2.5f, PAPER);
}

void kit_draw_enemy(plat_rect rect, float facing) {
    plat_vec at = kit_center(rect);
    host_line(at.x - 3, at.y, at.x + 3, at.y, rect.h, DANGER);
    host_rect(rect.x, at.y, rect.w, rect.h / 2, DANGER);
    for (int eye = -1; eye <= 1; eye += 2) {
        float x = at.x + 4.5f * (float)eye + 2 * facing;
        host_circle(x, at.y - 1, 3.2f, PAPER);
        host_circle(x + facing, at.y - 1, 1.6f, NIGHT);
    }
}

void kit_draw_meter(plat_rect rect, float share, host_color color) {
    kit_draw_box(rect, host_fade(color, 0.2f));
    host_rect(rect.x, rect.y, rect.w * kit_clamp(share, 0, 1), rect.h, color);
}

/* ---- tiles ---- */

static void draw_slope(plat_rect cell, bool rises) {
    float right = cell.x + cell.w, bottom = cell.y + cell.h;
    float left_y = rises ? bottom : cell.y, right_y = rises ? cell.y : bottom;
    host_point rock[] = {{cell.x, left_y}, {right, right_y}, {right, bottom}, {cell.x, bottom}};
    host_point turf[] = {{cell.x, left_y}, {right, right_y}, {right, right_y + TURF}, {cell.x, left_y + TURF}};
    host_polygon(rock, COUNT(rock), STONE);
    host_polygon(turf, COUNT(turf), GRASS);
}

static void draw_ladder(plat_rect cell) {
    host_rect(cell.x + 2, cell.y, 2.5f, cell.h, WOOD);
    host_rect(cell.x + cell.w - 4.5f, cell.y, 2.5f, cell.h, WOOD);
    for (int y = 0; y < (int)cell.h; y += 8) host_rect(cell.x + 2, cell.y + (float)y, cell.w - 4, 2, WOOD);
}

static void draw_block(plat_rect cell, plat_cell at, uint32_t above) {
    if (above != '#' && above != '/' && above != '\\' && above != '^') {
        kit_draw_ledge(cell, GRASS);
        return;
    }
    kit_draw_box(cell, STONE);
    uint32_t seed = (uint32_t)(at.column * 7919 + at.row * at.column * 104729 + at.row);
    float x = kit_random(&seed, 0, 2 * cell.w), y = kit_random(&seed, TURF, cell.h - 4);
    if (x < cell.w - 8) host_rect(cell.x + (float)(int)x, cell.y + (float)(int)y, 8, 3, host_mix(STONE, NIGHT, 0.18f));
}

/* From the bottom row up, so that a slope's turf lies over the block beneath it. */
void kit_draw_tiles(const plat_world *world, plat_id layer, plat_rect view, void (*draw_other)(uint32_t, plat_rect)) {
    plat_cell size = plat_get_layer_size(world, layer);
    plat_rect first = plat_get_cell_rect(world, layer, (plat_cell){0, 0});
    int left = (int)kit_clamp((view.x - first.x) / first.w - 1, 0, (float)size.column);
    int right = (int)kit_clamp((view.x + view.w - first.x) / first.w + 1, 0, (float)size.column);
    int top = (int)kit_clamp((view.y - first.y) / first.h, 0, (float)size.row);
    int bottom = (int)kit_clamp((view.y + view.h - first.y) / first.h + 2, 0, (float)size.row);
    for (int row = bottom - 1; row >= top; row--) {
        for (int column = left; column < right; column++) {
            plat_cell at = {column, row};
            plat_rect cell = plat_get_cell_rect(world, layer, at);
            uint32_t id = plat_get_tile(world, layer, at);
            if (id == '#') draw_block(cell, at, row ? plat_get_tile(world, layer, (plat_cell){column, row - 1}) : '#');
            else if (id == '/' || id == '\\') draw_slope(cell, id == '/');
            else if (id == '-') host_rect(cell.x, cell.y, cell.w, TURF, WOOD);
            else if (id == 'H') draw_ladder(cell);
            else if (id && draw_other) draw_other(id, cell);
        }
    }
}

/* ---- what the physics sees ---- */

void kit_draw_physics_line(plat_vec from, plat_vec to, plat_line line, void *user) {
    static const host_color colors[] = {
        [PLAT_LINE_SOLID] = PAPER, [PLAT_LINE_ONE_WAY] = WOOD, [PLAT_LINE_SENSOR] = VIOLET,
        [PLAT_LINE_LADDER] = WOOD, [PLAT_LINE_BODY] = ICE,     [PLAT_LINE_CONTACT] = DANGER,
        [PLAT_LINE_NORMAL] = GOLD, [PLAT_LINE_CAST] = DANGER};
    (void)user;
    host_line(from.x, from.y, to.x, to.y, line >= PLAT_LINE_CONTACT ? 2 : 1, colors[line]);
}

void kit_draw_physics(const plat_world *world, plat_rect view) {
    if (!host_held('v')) return;
    kit_draw_box(view, host_fade(NIGHT, 0.6f));
    plat_debug_draw(world, view, kit_draw_physics_line, NULL);
}

/* ---- messages ---- */

void kit_draw_hint(const char *text) {
    host_view(0, 0);
    host_rect(0, HOST_HEIGHT - HINT_HEIGHT, HOST_WIDTH, HINT_HEIGHT, host_fade(NIGHT, 0.85f));
    host_text(HOST_WIDTH / 2.0f, HOST_HEIGHT - HINT_HEIGHT + 3, HOST_ALIGN_CENTER, MIST, "%s", text);
}

void kit_draw_banner(const char *title, const char *line, host_color color, float opacity) {
    host_view(0, 0);
    if (opacity <= 0) return;
    host_rect(0, BANNER_TOP, HOST_WIDTH, BANNER_HEIGHT, host_fade(NIGHT, 0.8f * kit_clamp(opacity, 0, 1)));
    host_text(HOST_WIDTH / 2.0f, BANNER_TOP + 6, HOST_ALIGN_CENTER | HOST_BIG, host_fade(color, opacity), "%s", title);
    host_text(HOST_WIDTH / 2.0f, BANNER_TOP + 39, HOST_ALIGN_CENTER, host_fade(PAPER, opacity), "%s", line);
}
