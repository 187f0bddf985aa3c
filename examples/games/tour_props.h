/* How the props of tour.c look. */
#ifndef TOUR_PROPS_H
#define TOUR_PROPS_H

#include "kit/kit.h"

/* Teeth along a line, with their points `height` below it. */
static void draw_teeth(float x, float y, float width, float height) {
    enum { TOOTH = 8 };
    for (int i = 0; i < (int)width / TOOTH; i++) {
        float left = x + (float)(i * TOOTH);
        host_polygon((host_point[]){{left, y}, {left + TOOTH / 2.0f, y + height}, {left + TOOTH, y}}, 3, DANGER);
    }
}

static void draw_prop(uint32_t id, plat_rect cell, float time) {
    float middle = cell.x + cell.w / 2, bottom = cell.y + cell.h;
    if (id == 'o') kit_draw_coin(kit_center(cell), time);
    else if (id == 'F') kit_draw_flag(cell, time);
    else if (id == '^') draw_teeth(cell.x, bottom, cell.w, -14);
    else if (id == '=') host_rect(cell.x, cell.y, cell.w, cell.h / 2, STONE);
    else if (id == '|') host_rect(cell.x + 2, cell.y, cell.w - 4, cell.h - 1, VIOLET);
    else if (id == '_') host_rect(cell.x + 2, bottom - 4, cell.w - 4, 4, VIOLET);
    else if (id == '*') {
        for (int coil = 2; coil <= 6; coil += 4)
            host_line(middle - 5, bottom - (float)coil, middle + 5, bottom - (float)coil, 2, MIST);
        host_line(middle - 9, bottom - 10, middle + 9, bottom - 10, 4, GOLD);
    } else if (id >= 'a' && id <= 'm') {
        host_rect(middle - 1, bottom - 10, 2, 10, host_mix(WOOD, NIGHT, 0.5f));
        host_rect(middle - 7, bottom - 19, 14, 10, host_mix(WOOD, NIGHT, 0.35f));
        host_rect(middle - 4, bottom - 15, 8, 2, host_mix(WOOD, NIGHT, 0.7f));
    }
}

static void draw_mover(char marker, plat_rect rect, plat_rect home) {
    if (marker == 'K') {
        host_rect(rect.x + rect.w / 2 - 4, home.y, 8, rect.y - home.y, host_mix(MIST, NIGHT, 0.5f));
        host_gradient(rect.x, rect.y, rect.w, rect.h - 7, STONE, MIST);
        draw_teeth(rect.x, rect.y + rect.h - 7, rect.w, 7);
    } else {
        kit_draw_box(rect, host_mix(ICE, DUSK, 0.55f));
        host_rect(rect.x, rect.y, rect.w, 4, ICE);
    }
}

static void draw_crate(plat_rect rect) {
    kit_draw_box(rect, WOOD);
    host_rect(rect.x + 3, rect.y + 3, rect.w - 6, rect.h - 6, host_mix(WOOD, NIGHT, 0.35f));
    host_line(rect.x + 3, rect.y + 3, rect.x + rect.w - 3, rect.y + rect.h - 3, 3, WOOD);
    host_line(rect.x + 3, rect.y + rect.h - 3, rect.x + rect.w - 3, rect.y + 3, 3, WOOD);
}

#endif
