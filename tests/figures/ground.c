/* Figures of moving along the ground. */
#include "figure.h"

static void draw_sweep(void) {
    begin_figure("sweep", "A fast box stops at a thin wall", 0, 64);
    add_box(230, 12, 2, 48, PLAT_SOLID);
    plat_body_def def = plat_default_body();
    def.gravity_scale = 0;
    plat_id body = plat_add_body(world, (plat_rect){10, 26, 12, 16}, &def);
    plat_set_velocity(world, body, (plat_vec){90 * 60, 0});
    for (int tick = 0; tick <= 3; tick++) {
        draw_ghost(body, BLUE);
        draw_label(feet_of(body).x - 11, 52, BLUE, "tick %d", tick);
        plat_step(world);
    }
    draw_outline((plat_rect){10 + 3 * 90, 26, 12, 16}, ORANGE);
    draw_label(240, 20, ORANGE, "where tick 3 would end unswept");
    draw_label(10, 12, INK, "90 px a tick toward a wall 2 px thick");
    end_figure();
}

static void draw_slopes(void) {
    const plat_vec hills[] = {{0, 80}, {40, 80}, {120, 40}, {160, 40}, {200, 80}, {232, 56}, {264, 80}, {360, 64}};
    begin_figure("slopes", "A run over hills, with the footing and its normal", 0, 96);
    add_hill(hills, COUNT(hills), 96, 1);
    plat_tuning tuning = plat_preset(world, PLAT_STYLE_BARE);
    plat_id player = add_player(4, 80, &tuning);
    while (feet_of(player).x < 330) {
        trace(player, 1, 0, 11, BLUE);
        plat_hit footing = plat_get_footing(world, player);
        plat_vec tip = {footing.point.x + 26 * footing.normal.x, footing.point.y + 26 * footing.normal.y};
        draw_ghost(player, BLUE);
        draw_line(footing.point, tip, GREEN);
        draw_dot(footing.point, 1.3f, GREEN);
    }
    draw_label(250, 12, GREEN, "footing and its normal");
    end_figure();
}

static void draw_steps(void) {
    begin_figure("step", "Low ledges are walked over and a higher one is a wall", 20, 84);
    add_box(0, 76, 360, 8, PLAT_SOLID);
    add_box(70, 72, 130, 4, PLAT_SOLID);
    add_box(100, 68, 70, 4, PLAT_SOLID);
    add_box(280, 70, 80, 6, PLAT_SOLID);
    plat_tuning tuning = plat_preset(world, PLAT_STYLE_CLASSIC);
    tuning.step_height = 4;
    plat_id player = add_player(10, 76, &tuning);
    for (int ghost = 0; ghost < 7; ghost++) {
        trace(player, 1, 0, 15, BLUE);
        draw_ghost(player, BLUE);
    }
    draw_label(85, 40, INK, "4 px ledges, with step_height 4");
    draw_label(286, 62, INK, "6 px: a wall");
    end_figure();
}

static void run_and_let_go(float floor, float friction, const char *color) {
    plat_id ground = add_hill((plat_vec[]){{0, floor}, {360, floor}}, 2, floor + 8, friction);
    plat_tuning tuning = plat_preset(world, PLAT_STYLE_CLASSIC);
    plat_id player = add_player(10, floor, &tuning);
    draw_ghost(player, color);
    trace(player, 1, 0, 75, color);
    draw_outline(plat_get_rect(world, player), color);
    trace(player, 0, 0, 120, color);
    draw_ghost(player, color);
    draw_label(290, floor - 6, color, "friction %g", friction);
    plat_remove(world, ground);
    plat_remove(world, player);
}

static void draw_running(void) {
    begin_figure("run", "The same input on stone and on ice", 0, 76);
    run_and_let_go(34, 1, BLUE);
    run_and_let_go(68, 0.1f, ORANGE);
    draw_label(90, 10, INK, "right is held for 1.25 s, and let go at the dashed box");
    end_figure();
}

static void draw_momentum(void) {
    const plat_vec hill[] = {{0, 36}, {20, 36}, {140, 100}, {360, 100}};
    begin_figure("momentum", "A jump from a downhill run, along the normal and straight up", -20, 108);
    add_hill(hill, COUNT(hill), 108, 1);
    for (int normal_jump = 0; normal_jump < 2; normal_jump++) {
        const char *color = normal_jump ? BLUE : ORANGE;
        plat_tuning tuning = plat_preset(world, PLAT_STYLE_MOMENTUM);
        tuning.normal_jump = normal_jump;
        plat_id player = add_player(4, 36, &tuning);
        while (feet_of(player).x < 80) trace(player, 1, 0, 1, color);
        draw_ghost(player, color);
        trace_until(player, 1, PLAT_BUTTON_JUMP, true, color);
        draw_ghost(player, color);
        draw_label(270, 4 - 10 * (float)normal_jump, color, "normal_jump %s", normal_jump ? "on" : "off");
        plat_remove(world, player);
    }
    end_figure();
}

static void draw_slide(void) {
    const plat_vec ramp[] = {{0, 20}, {130, 124}, {160, 124}, {192, 104}, {360, 104}};
    begin_figure("slide", "A slide gathers speed and flies off a lip", 0, 132);
    add_hill(ramp, COUNT(ramp), 132, 1);
    plat_tuning tuning = plat_preset(world, PLAT_STYLE_MOMENTUM);
    plat_id player = add_player(4, 23, &tuning);
    for (int ghost = 0; ghost < 10 && feet_of(player).x < 350; ghost++) {
        draw_ghost(player, BLUE);
        trace(player, 0, PLAT_BUTTON_DOWN, 9, BLUE);
    }
    draw_label(150, 20, INK, "only down is held; a box every 0.15 s");
    end_figure();
}

static void draw_crouch(void) {
    begin_figure("crouch", "A crouch lasts until there is headroom", 20, 84);
    add_box(0, 76, 360, 8, PLAT_SOLID);
    add_box(110, 42, 130, 24, PLAT_SOLID);
    plat_tuning tuning = plat_preset(world, PLAT_STYLE_CLASSIC);
    tuning.crouch_height = 8;
    tuning.crouch_speed = 80;
    plat_id player = add_player(10, 76, &tuning);
    while (feet_of(player).x < 320) {
        bool down = feet_of(player).x > 60 && feet_of(player).x < 140;
        trace(player, 1, down ? PLAT_BUTTON_DOWN : 0, 12, down ? ORANGE : BLUE);
        draw_ghost(player, down ? ORANGE : BLUE);
    }
    draw_label(84, 34, ORANGE, "down held");
    draw_label(170, 34, BLUE, "down let go");
    end_figure();
}

static void draw_ladder(void) {
    begin_figure("ladder", "A climb that ends standing on the ladder's top", 4, 104);
    add_box(0, 96, 360, 8, PLAT_SOLID);
    add_box(160, 32, 16, 64, PLAT_LADDER);
    add_box(176, 32, 184, 8, PLAT_SOLID);
    plat_id player = add_player(60, 96, NULL);
    draw_ghost(player, BLUE);
    while (feet_of(player).x < 162) trace(player, 1, 0, 1, BLUE);
    trace(player, 0, 0, 10, BLUE);
    trace(player, 0, PLAT_BUTTON_UP, 20, GREEN);
    draw_ghost(player, GREEN);
    trace_until(player, 0, PLAT_BUTTON_UP, true, GREEN);
    draw_ghost(player, GREEN);
    trace(player, 1, 0, 45, BLUE);
    draw_ghost(player, BLUE);
    draw_label(182, 66, GREEN, "up held");
    end_figure();
}

void draw_ground_figures(void) {
    draw_sweep();
    draw_slopes();
    draw_steps();
    draw_running();
    draw_momentum();
    draw_slide();
    draw_crouch();
    draw_ladder();
}
