/* Figures of getting up and in: the side nudge, wall climbing and ledges. */
#include "figure.h"

enum { JUMP = PLAT_BUTTON_JUMP, UP = PLAT_BUTTON_UP, DASH = PLAT_BUTTON_DASH };

static plat_tuning agile(void) { return plat_preset(world, PLAT_STYLE_AGILE); }

static void dash_low(float left, float side_nudge, const char *color) {
    const float top = 56, short_by = 3;
    add_box(left + 56, top, 56, 96 - top, PLAT_SOLID);
    plat_tuning tuning = plat_preset(world, PLAT_STYLE_CLASSIC);
    tuning.dash_speed = agile().dash_speed;
    tuning.side_nudge = side_nudge;
    plat_id player = add_player(left, top + short_by, &tuning);
    draw_ghost(player, color);
    trace(player, 1, DASH, 9, color);
    trace_until(player, 1, 0, true, color);
    trace(player, 1, 0, 6, color);
    draw_ghost(player, color);
    draw_label(left, 32, color, "side_nudge %g", side_nudge);
    plat_remove(world, player);
}

static void draw_side_nudge(void) {
    begin_figure("side_nudge", "A dash that is 3 px too low for a ledge", 20, 104);
    add_box(0, 96, 360, 8, PLAT_SOLID);
    dash_low(40, 0, ORANGE);
    dash_low(210, 4, BLUE);
    end_figure();
}

static void climb(float left, float wear, const char *color) {
    add_box(left + 40, 0, 16, 176, PLAT_SOLID);
    plat_tuning tuning = agile();
    tuning.grip_time = 3;
    tuning.wall_climb_wear = wear;
    plat_id player = add_player(left, 176, &tuning);
    trace_until_mode(player, 1, JUMP, PLAT_MODE_WALL, INK);
    draw_ghost(player, INK);
    float from = feet_of(player).y;
    draw_label(left + 60, from - 6, INK, "up held from here");
    trace_until_mode(player, 1, UP, PLAT_MODE_AIR, color);
    draw_ghost(player, color);
    draw_label(left + 60, feet_of(player).y - 10, color, "wall_climb_wear %g", wear);
    draw_label(left + 60, feet_of(player).y - 2, color, "spent after %.0f px", from - feet_of(player).y);
    plat_remove(world, player);
}

static void draw_wall_climb(void) {
    begin_figure("wall_climb", "Two climbs at 72 px/s, with a grip of 3 s", 0, 184);
    add_box(0, 176, 360, 8, PLAT_SOLID);
    climb(30, 6, ORANGE);
    climb(200, 3, BLUE);
    end_figure();
}

static void draw_ledge(void) {
    begin_figure("ledge", "A jump that falls short catches the ledge, and up climbs onto it", 4, 104);
    add_box(0, 96, 360, 8, PLAT_SOLID);
    add_box(190, 30, 170, 66, PLAT_SOLID);
    plat_tuning tuning = agile();
    plat_id player = add_player(60, 96, &tuning);
    draw_ghost(player, BLUE);
    while (feet_of(player).x < 118) trace(player, 1, 0, 1, BLUE);
    trace_until_mode(player, 1, JUMP, PLAT_MODE_LEDGE, BLUE);
    trace(player, 0, 0, 30, BLUE);
    draw_ghost(player, BLUE);
    draw_label(194, 42, BLUE, "it hangs, with no key held");
    trace_until(player, 0, UP, true, GREEN);
    trace_until_mode(player, 0, 0, PLAT_MODE_GROUND, GREEN);
    draw_ghost(player, GREEN);
    draw_label(208, 22, GREEN, "up: a mantle of %g s", tuning.mantle_time);
    end_figure();
}

void draw_hold_figures(void) {
    draw_side_nudge();
    draw_wall_climb();
    draw_ledge();
}
