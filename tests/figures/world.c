/* Figures of platforms, crates, balls, sensors and the camera. */
#include "figure.h"

#include <math.h>

static void draw_one_ways(void) {
    begin_figure("one_way", "Up through a one-way, and down through just that one", 24, 120);
    add_box(0, 112, 360, 8, PLAT_SOLID);
    add_box(60, 64, 220, 2, PLAT_ONE_WAY);
    add_box(200, 88, 130, 2, PLAT_ONE_WAY);
    plat_id player = add_player(20, 112, NULL);
    draw_ghost(player, BLUE);
    trace(player, 1, 0, 18, BLUE);
    trace_until(player, 1, PLAT_BUTTON_JUMP, true, BLUE);
    draw_ghost(player, BLUE);
    while (feet_of(player).x < 220) trace(player, 1, 0, 1, BLUE);
    draw_ghost(player, ORANGE);
    draw_label(feet_of(player).x - 22, 42, ORANGE, "down and jump");
    trace(player, 1, PLAT_BUTTON_DOWN | PLAT_BUTTON_JUMP, 24, ORANGE);
    draw_ghost(player, ORANGE);
    end_figure();
}

static void draw_movers(void) {
    begin_figure("mover", "An idle rider on a platform that follows a wave", 0, 96);
    plat_id platform = plat_add_box(world, (plat_rect){8, 54, 32, 6}, NULL), player = add_player(18, 54, NULL);
    for (int tick = 0; tick <= 105; tick++) {
        if (tick % 15 == 0) draw_ghost(platform, INK);
        if (tick % 15 == 0) draw_ghost(player, BLUE);
        plat_move_to(world, platform, (plat_vec){8 + 2.9f * (float)(tick + 1), 54 - 30 * sinf((float)(tick + 1) / 12)});
        trace(player, 0, 0, 1, BLUE);
    }
    end_figure();
}

static void draw_crates(void) {
    const plat_vec places[] = {{70, 56}, {70, 40}, {70, 24}, {130, 56}};
    plat_id crates[COUNT(places)];
    begin_figure("crates", "A stack and a single crate, pushed up to a wall", 8, 80);
    add_box(0, 72, 360, 8, PLAT_SOLID);
    add_box(310, 24, 16, 48, PLAT_SOLID);
    plat_body_def def = plat_default_body();
    def.solid = def.pushable = true;
    for (int i = 0; i < COUNT(crates); i++) {
        crates[i] = plat_add_body(world, (plat_rect){places[i].x, places[i].y, 16, 16}, &def);
        draw_outline(plat_get_rect(world, crates[i]), ORANGE);
    }
    plat_id player = add_player(20, 72, NULL);
    draw_outline(plat_get_rect(world, player), BLUE);
    trace(player, 1, 0, 240, BLUE);
    draw_ghost(player, BLUE);
    for (int i = 0; i < COUNT(crates); i++) draw_ghost(crates[i], ORANGE);
    draw_label(68, 19, INK, "before");
    draw_label(278, 19, INK, "after");
    end_figure();
}

static void drop_ball(float bounce, const char *color, float label_y) {
    plat_body_def def = plat_default_body();
    def.bounce = bounce;
    plat_id ball = plat_add_ball(world, (plat_vec){10, 20}, 4, &def);
    plat_set_velocity(world, ball, (plat_vec){100, 0});
    for (int tick = 0; tick < 170; tick++) {
        if (tick == 0) draw_ball(ball, color);
        plat_step(world);
        draw_dot((plat_vec){feet_of(ball).x, feet_of(ball).y - 4}, 0.7f, color);
    }
    draw_ball(ball, color);
    draw_label(308, label_y, color, "bounce %g", bounce);
    plat_remove(world, ball);
}

static void draw_balls(void) {
    begin_figure("balls", "Two balls dropped from one height", 8, 104);
    add_box(0, 96, 360, 8, PLAT_SOLID);
    drop_ball(1, ORANGE, 24);
    drop_ball(0.8f, BLUE, 88);
    end_figure();
}

static void draw_sensors(void) {
    begin_figure("sensors", "One tick's move through two sensors and into a third", 0, 64);
    const float lefts[] = {100, 180, 270}, widths[] = {4, 4, 60};
    for (int i = 0; i < COUNT(lefts); i++) add_box(lefts[i], 14, widths[i], 26, PLAT_SENSOR);
    plat_body_def def = plat_default_body();
    def.gravity_scale = 0;
    plat_id body = plat_add_body(world, (plat_rect){20, 20, 12, 16}, &def);
    plat_vec start = feet_of(body);
    draw_ghost(body, BLUE);
    plat_set_velocity(world, body, (plat_vec){270 * 60, 0});
    plat_step(world);
    draw_ghost(body, BLUE);
    draw_line(start, feet_of(body), BLUE);
    int count;
    const plat_event *events = plat_get_events(world, &count);
    for (int i = 0; i < count; i++) {
        bool enter = events[i].type == PLAT_EVENT_ENTER;
        draw_label(plat_get_rect(world, events[i].other).x - 6, enter ? 49 : 58, INK, "%d: %s", i + 1,
                   enter ? "enter" : "exit");
    }
    draw_label(20, 12, INK, "one tick");
    end_figure();
}

/* Time runs to the right, and the world's x runs upward. */
static void follow_a_run(plat_camera camera, const char *color) {
    plat_add_box(world, (plat_rect){-500, 0, 1000, 16}, NULL);
    plat_id player = add_player(-6, 0, NULL);
    camera.center = feet_of(player);
    for (int tick = 0; tick < 130; tick++) {
        plat_set_input(world, player, tick > 5 && tick < 65 ? 1 : 0, 0);
        plat_step(world);
        plat_camera_follow(&camera, feet_of(player), plat_get_velocity(world, player), 1.0f / 60);
        draw_dot((plat_vec){20 + 2 * (float)tick, 104 - camera.center.x / 2}, 0.7f, color);
    }
    plat_remove(world, player);
}

static void draw_camera(void) {
    begin_figure("camera", "Where the camera looks during a one-second run", 0, 120);
    plat_camera plain = plat_default_camera((plat_vec){320, 180}), rigid = plain, lazy = plain, eager = plain;
    rigid.follow = 1;
    lazy.dead_zone.x = 64;
    eager.look_ahead.x = 0.35f;
    follow_a_run(rigid, INK);
    follow_a_run(plain, BLUE);
    follow_a_run(lazy, ORANGE);
    follow_a_run(eager, GREEN);
    draw_line((plat_vec){20, 108}, (plat_vec){284, 108}, INK);
    draw_line((plat_vec){20, 108}, (plat_vec){20, 8}, INK);
    draw_label(268, 116, INK, "time");
    draw_label(11, 14, INK, "x");
    draw_label(292, 20, INK, "the player");
    draw_label(292, 30, BLUE, "follow 0.1");
    draw_label(292, 40, GREEN, "look_ahead 0.35");
    draw_label(292, 50, ORANGE, "dead_zone 64");
    end_figure();
}

void draw_world_figures(void) {
    draw_one_ways();
    draw_movers();
    draw_crates();
    draw_balls();
    draw_sensors();
    draw_camera();
}
