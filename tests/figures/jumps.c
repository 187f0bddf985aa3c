/* Figures of jumps, walls and dashes. */
#include "figure.h"

enum { JUMP = PLAT_BUTTON_JUMP };

static plat_tuning classic(void) { return plat_preset(world, PLAT_STYLE_CLASSIC); }

static void finish(plat_id player, const char *color) {
    draw_ghost(player, color);
    plat_remove(world, player);
}

static void mark_press(plat_id player, float label_offset) {
    draw_dot(feet_of(player), 1.8f, INK);
    draw_label(feet_of(player).x + label_offset, feet_of(player).y + 2, INK, "jump pressed");
}

static void draw_variable_height(void) {
    const struct {
        int ticks;
        const char *color;
    } holds[] = {{2, ORANGE}, {8, GREEN}, {30, BLUE}};
    begin_figure("jump_height", "The longer jump is held, the higher it goes", 10, 104);
    add_box(0, 96, 360, 8, PLAT_SOLID);
    for (int i = 0; i < COUNT(holds); i++) {
        plat_id player = add_player(40, 96, NULL);
        trace(player, 1, 0, 15, holds[i].color);
        trace(player, 1, JUMP, holds[i].ticks, holds[i].color);
        trace_until(player, 1, 0, true, holds[i].color);
        draw_label(230, 86 - 12 * (float)i, holds[i].color, "held for %d ticks", holds[i].ticks);
        finish(player, holds[i].color);
    }
    float top = 96 - classic().jump_height;
    draw_line((plat_vec){40, top}, (plat_vec){225, top}, INK);
    draw_label(230, top + 2, INK, "jump_height %g", classic().jump_height);
    end_figure();
}

static void jump_late(float coyote_time, const char *color) {
    plat_tuning tuning = classic();
    tuning.coyote_time = coyote_time;
    plat_id player = add_player(40, 80, &tuning);
    trace_until(player, 1, 0, false, color);
    trace(player, 1, 0, 4, color);
    if (coyote_time > 0) mark_press(player, 6);
    trace(player, 1, JUMP, 1, color);
    trace_until(player, 1, JUMP, true, color);
    draw_label(270, coyote_time > 0 ? 30 : 40, color, "coyote_time %g", coyote_time);
    finish(player, color);
}

static void draw_coyote_time(void) {
    begin_figure("coyote", "A jump pressed just after leaving a ledge", 16, 128);
    add_box(0, 80, 110, 48, PLAT_SOLID);
    add_box(110, 120, 100, 8, PLAT_SOLID);
    add_box(210, 80, 150, 48, PLAT_SOLID);
    jump_late(0, ORANGE);
    jump_late(classic().coyote_time, BLUE);
    end_figure();
}

static void jump_early(float buffer_time, const char *color) {
    plat_tuning tuning = classic();
    tuning.buffer_time = buffer_time;
    plat_id player = add_player(20, 40, &tuning);
    trace_until(player, 1, 0, false, color);
    while (feet_of(player).y < 76) trace(player, 1, 0, 1, color);
    if (buffer_time > 0) mark_press(player, 22);
    trace(player, 1, JUMP, 46, color);
    draw_label(270, buffer_time > 0 ? 30 : 40, color, "buffer_time %g", buffer_time);
    finish(player, color);
}

static void draw_buffer(void) {
    begin_figure("buffer", "A jump pressed just before landing", 16, 104);
    add_box(0, 40, 60, 56, PLAT_SOLID);
    add_box(0, 96, 360, 8, PLAT_SOLID);
    jump_early(0, ORANGE);
    jump_early(classic().buffer_time, BLUE);
    end_figure();
}

static void draw_arc(float left, plat_tuning tuning, const char *color, const char *label) {
    plat_id player = add_player(left, 96, &tuning);
    trace_until(player, 1, JUMP, true, color);
    draw_label(left + 22, 30, color, "%s", label);
    finish(player, color);
}

static void draw_hang(void) {
    begin_figure("hang", "Three jumps of one height: plain, with a hang, and with a heavier fall", 18, 104);
    add_box(0, 96, 360, 8, PLAT_SOLID);
    plat_tuning plain = plat_preset(world, PLAT_STYLE_BARE);
    plain.run_speed = 120;
    plain.jump_height = 56;
    plat_tuning hanging = plain, heavy = plain;
    hanging.hang_speed = 100;
    hanging.hang_gravity = 0.35f;
    heavy.fall_gravity = 3;
    draw_arc(8, plain, ORANGE, "plain parabola");
    draw_arc(118, hanging, BLUE, "hang_gravity 0.35");
    draw_arc(260, heavy, GREEN, "fall_gravity 3");
    end_figure();
}

static void clip_a_corner(float left, float corner_nudge, const char *color) {
    add_box(left + 9, 36, 48, 16, PLAT_SOLID);
    plat_tuning tuning = classic();
    tuning.corner_nudge = corner_nudge;
    plat_id player = add_player(left, 96, &tuning);
    draw_ghost(player, color);
    do trace(player, 0, JUMP, 1, color);
    while (plat_get_velocity(world, player).y < 0);
    draw_label(left + 20, 76, color, "corner_nudge %g", corner_nudge);
    finish(player, color);
}

static void draw_nudge(void) {
    begin_figure("nudge", "A head that clips a corner by 3 px", 16, 104);
    add_box(0, 96, 360, 8, PLAT_SOLID);
    clip_a_corner(70, 0, ORANGE);
    clip_a_corner(220, 4, BLUE);
    end_figure();
}

static void draw_grip(void) {
    const float left = 30, px_a_tick = 1;
    begin_figure("grip", "The speed down a wall as the grip fades", 0, 112);
    plat_add_box(world, (plat_rect){-100, -100, 16, 4000}, NULL);
    plat_tuning tuning = plat_preset(world, PLAT_STYLE_NINJA);
    plat_id player = add_player(-112, 0, &tuning);
    for (int tick = 0; tick <= 285; tick++) {
        plat_status status = plat_get_status(world, player);
        float x = left + px_a_tick * (float)tick, speed = plat_get_velocity(world, player).y;
        draw_dot((plat_vec){x, 96 - 84 * status.grip}, 0.6f, GREEN);
        draw_dot((plat_vec){x, 96 - 84 * speed / tuning.fall_speed}, 0.6f,
                 status.grip_phase == PLAT_GRIP_PUSH_OFF ? ORANGE : BLUE);
        if (tick % 60 == 0) draw_label(x - 2, 106, INK, "%d s", tick / 60);
        plat_step(world);
    }
    draw_line((plat_vec){left, 96}, (plat_vec){left + 290, 96}, INK);
    draw_line((plat_vec){left, 96}, (plat_vec){left, 8}, INK);
    draw_label(70, 18, GREEN, "grip, from 1 to 0");
    draw_label(60, 70, BLUE, "falling speed, up to %g px/s", tuning.fall_speed);
    draw_label(284, 60, ORANGE, "pushed off");
    end_figure();
}

static void draw_wall_jumps(void) {
    begin_figure("wall_jump", "Wall jumps up a shaft", -24, 168);
    add_box(0, 160, 360, 8, PLAT_SOLID);
    add_box(130, -24, 16, 150, PLAT_SOLID);
    add_box(210, -24, 16, 184, PLAT_SOLID);
    plat_tuning tuning = plat_preset(world, PLAT_STYLE_NINJA);
    plat_id player = add_player(130, 160, &tuning);
    float way = 1;
    draw_ghost(player, BLUE);
    trace(player, way, 0, 12, BLUE);
    for (int tick = 0; tick < 300 && feet_of(player).y > -24; tick++) {
        plat_status status = plat_get_status(world, player);
        if (way > 0 ? status.wall_right : status.wall_left) {
            draw_ghost(player, BLUE);
            plat_set_input(world, player, way, 0);
            way = -way;
        }
        trace(player, way, JUMP, 1, BLUE);
    }
    draw_label(234, 70, INK, "jump is pressed at each box");
    end_figure();
}

static void draw_air_moves(void) {
    begin_figure("air_moves", "A jump, an air jump and a dash", 0, 128);
    add_box(0, 120, 60, 8, PLAT_SOLID);
    add_box(290, 120, 70, 8, PLAT_SOLID);
    plat_tuning tuning = classic();
    tuning.air_jumps = tuning.air_dashes = 1;
    tuning.air_jump_height = 40;
    tuning.dash_speed = 420;
    tuning.dash_time = 0.15f;
    plat_id player = add_player(10, 120, &tuning);
    trace(player, 1, 0, 16, BLUE);
    trace(player, 1, JUMP, 28, BLUE);
    draw_ghost(player, GREEN);
    draw_label(feet_of(player).x - 12, feet_of(player).y + 10, GREEN, "air jump");
    plat_set_input(world, player, 1, 0);
    trace(player, 1, JUMP, 18, GREEN);
    draw_ghost(player, ORANGE);
    draw_label(feet_of(player).x + 24, feet_of(player).y - 6, ORANGE, "dash");
    trace(player, 1, PLAT_BUTTON_DASH, 9, ORANGE);
    trace_until(player, 1, 0, true, BLUE);
    draw_ghost(player, BLUE);
    end_figure();
}

void draw_jump_figures(void) {
    draw_variable_height();
    draw_coyote_time();
    draw_buffer();
    draw_hang();
    draw_nudge();
    draw_grip();
    draw_wall_jumps();
    draw_air_moves();
}
