/* Figures of what acts on a body: turning shapes, water, wind, hits and a knockback. */
#include "figure.h"

#define WATER "#cfe8ff"
#define WIND "#e2f3dc"

static void draw_solid_line(plat_vec from, plat_vec to, plat_line line, void *color) {
    if (line == PLAT_LINE_SOLID) draw_line(from, to, *(const char **)color);
}

static void draw_turning(void) {
    const plat_vec pivot = {50, 20};
    const int ticks_a_degree = 2, last_degree = 60;
    begin_figure("turning", "An idle rider on a plank that tips", -6, 150);
    plat_id plank = plat_add_box(world, (plat_rect){pivot.x, pivot.y, 130, 4}, NULL);
    plat_id player = add_player(pivot.x + 84, pivot.y, NULL);
    const char *color = INK;
    bool has_slipped = false;
    for (int tick = 0; tick <= last_degree * ticks_a_degree; tick++) {
        bool stands = plat_get_status(world, player).grounded;
        if (tick % (15 * ticks_a_degree) == 0) {
            plat_debug_draw(world, (plat_rect){0, 0, 360, 150}, draw_solid_line, (void *)&color);
            if (stands) draw_ghost(player, BLUE);
        }
        if (!stands && !has_slipped)
            draw_label(210, 96, ORANGE, "past max_slope %g, it slides off", plat_get_body_def(world, player).max_slope);
        has_slipped |= !stands;
        plat_turn_to(world, plank, pivot, (float)(tick + 1) / (float)ticks_a_degree);
        trace(player, 0, 0, 1, stands ? BLUE : ORANGE);
    }
    draw_dot(pivot, 1.8f, INK);
    draw_label(pivot.x - 22, pivot.y + 2, INK, "pivot");
    draw_label(210, 40, BLUE, "it keeps its spot; a plank every 15 degrees");
    end_figure();
}

static void draw_media(void) {
    begin_figure("media", "A box thrown into water, and a jump straight up through wind", 0, 128);
    plat_surface water = plat_default_surface(PLAT_SENSOR);
    water.buoyancy = 2;
    water.drag = 3;
    add_painted_box((plat_rect){0, 56, 170, 64}, &water, WATER);
    plat_surface wind = plat_default_surface(PLAT_SENSOR);
    wind.flow.x = 160;
    add_painted_box((plat_rect){186, 32, 174, 48}, &wind, WIND);
    add_box(0, 120, 360, 8, PLAT_SOLID);
    add_box(170, 56, 8, 64, PLAT_SOLID);

    plat_id box = plat_add_body(world, (plat_rect){10, 12, 16, 16}, NULL);
    plat_set_velocity(world, box, (plat_vec){190, 0});
    draw_outline(plat_get_rect(world, box), BLUE);
    for (int tick = 0; tick < 300; tick++) {
        plat_step(world);
        draw_dot(feet_of(box), 0.7f, BLUE);
    }
    draw_ghost(box, BLUE);
    draw_label(6, 114, BLUE, "buoyancy %g, drag %g: it floats half under", water.buoyancy, water.drag);

    plat_id player = add_player(210, 120, NULL);
    draw_outline(plat_get_rect(world, player), GREEN);
    trace_until(player, 0, PLAT_BUTTON_JUMP, true, GREEN);
    draw_ghost(player, GREEN);
    draw_label(192, 42, GREEN, "flow %g px/s to the right; only jump is held", wind.flow.x);
    end_figure();
}

static void mark_hits(void) {
    int count;
    const plat_event *events = plat_get_events(world, &count);
    for (const plat_event *hit = events; hit < events + count; hit++) {
        if (hit->type != PLAT_EVENT_HIT) continue;
        plat_vec tip = {hit->point.x + 22 * hit->normal.x, hit->point.y + 22 * hit->normal.y};
        draw_dot(hit->point, 1.6f, GREEN);
        draw_line(hit->point, tip, GREEN);
        draw_label(tip.x - 6, hit->normal.y > 0 ? tip.y + 7 : tip.y - 4, GREEN, "%.0f", hit->speed);
    }
}

static void draw_hits(void) {
    begin_figure("hits", "A thrown box hits a ceiling, a floor and a wall", 0, 112);
    add_box(0, 0, 360, 8, PLAT_SOLID);
    add_box(0, 104, 360, 8, PLAT_SOLID);
    add_box(290, 8, 70, 96, PLAT_SOLID);
    plat_body_def def = plat_default_body();
    def.hits = true;
    def.bounce = 0.6f;
    plat_id box = plat_add_body(world, (plat_rect){10, 80, 12, 12}, &def);
    plat_set_velocity(world, box, (plat_vec){380, -520});
    draw_outline(plat_get_rect(world, box), BLUE);
    for (int tick = 0; tick < 120 && plat_get_velocity(world, box).x > 0; tick++) {
        plat_step(world);
        draw_dot((plat_vec){feet_of(box).x, feet_of(box).y - 6}, 0.7f, BLUE);
        mark_hits();
    }
    draw_ghost(box, BLUE);
    draw_label(150, 20, GREEN, "each hit's point, normal and speed in px/s");
    end_figure();
}

static void knock_back(float stun, const char *color, float label_y) {
    plat_id player = add_player(170, 72, NULL);
    trace(player, 1, 0, 1, color);
    if (stun > 0) draw_outline(plat_get_rect(world, player), INK);
    plat_launch(world, player, (plat_vec){-200, -260});
    plat_character state = plat_get_character(world, player);
    state.stun = stun;
    plat_set_character(world, player, &state);
    trace_until(player, 1, 0, true, color);
    draw_ghost(player, color);
    draw_label(250, label_y, color, "stun %g", stun);
    plat_remove(world, player);
}

static void draw_knockback(void) {
    begin_figure("knockback", "The same launch to the left, with and without a stun", 8, 80);
    add_box(0, 72, 360, 8, PLAT_SOLID);
    knock_back(0, ORANGE, 44);
    knock_back(0.5f, BLUE, 34);
    draw_label(250, 22, INK, "launched left, with right held");
    end_figure();
}

void draw_force_figures(void) {
    draw_turning();
    draw_media();
    draw_hits();
    draw_knockback();
}
