/* Usage: figures FOLDER. Writes every figure there. */
#include "figure.h"

#include "examples/reach/svg_writer.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#define WIDTH 360.0  /* px of the world */
#define ZOOM 2       /* screen px to one of those */
#define PATIENCE 600 /* ticks that trace_until may take */
#define MAX_HILL_POINTS 16
#define LABEL_BYTES 256
#define STONE "#c9d1d9"

plat_world *world;
static const char *folder;
static svg_writer svg = {.digits = 4};

static void give_up(const char *message, void *user) {
    (void)user;
    fprintf(stderr, "figures: %s\n", message);
    exit(EXIT_FAILURE);
}

void begin_figure(const char *name, const char *title, float top, float bottom) {
    char path[1024];
    snprintf(path, sizeof path, "%s/%s.svg", folder, name);
    svg.out = fopen(path, "w");
    if (!svg.out) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    svg_begin(&svg,
              "width='%g' height='%g' viewBox='0 %g %g %g' font-family='sans-serif' font-size='6.5' stroke-width='0.6'",
              WIDTH * ZOOM, (bottom - top) * ZOOM, top, WIDTH, bottom - top);
    svg_element(&svg, "title", title);
    svg_rect(&svg, (plat_rect){0, top, WIDTH, bottom - top}, "fill='white'");
    plat_world_def def = plat_default_world(16);
    def.on_error = give_up;
    world = plat_create(&def);
}

void end_figure(void) {
    svg_end(&svg);
    if (fclose(svg.out) != 0) give_up("a figure could not be written", NULL);
    plat_destroy(world);
}

plat_id add_painted_box(plat_rect box, const plat_surface *surface, const char *fill) {
    svg_rect(&svg, box, "fill='%s' shape-rendering='crispEdges'", fill);
    return plat_add_box(world, box, surface);
}

plat_id add_box(float x, float y, float w, float h, plat_kind kind) {
    static const char *const fills[] = {
        [PLAT_SOLID] = STONE, [PLAT_ONE_WAY] = "#b08850", [PLAT_SENSOR] = "#f7d860", [PLAT_LADDER] = "#ecdcc0"};
    plat_surface surface = plat_default_surface(kind);
    return add_painted_box((plat_rect){x, y, w, h}, &surface, fills[kind]);
}

plat_id add_hill(const plat_vec *points, int count, float bottom, float friction) {
    plat_vec outline[MAX_HILL_POINTS + 2];
    if (count > MAX_HILL_POINTS) give_up("a hill has more than MAX_HILL_POINTS", NULL);
    for (int i = 0; i < count; i++) outline[i] = points[i];
    outline[count] = (plat_vec){points[count - 1].x, bottom};
    outline[count + 1] = (plat_vec){points[0].x, bottom};
    svg_begin_points(&svg, "polygon", "fill='%s'", friction < 1 ? "#c4e7f5" : STONE);
    for (int i = 0; i < count + 2; i++) svg_point(&svg, outline[i]);
    svg_end_shape(&svg);
    plat_surface surface = plat_default_surface(PLAT_SOLID);
    surface.friction = friction;
    return plat_add_polygon(world, outline, count + 2, &surface);
}

plat_id add_player(float left, float feet, const plat_tuning *tuning) {
    return plat_add_character(world, (plat_rect){left, feet - 16, 12, 16}, NULL, tuning);
}

void draw_outline(plat_rect box, const char *color) {
    svg_rect(&svg, box, "stroke='%s' fill='none' stroke-dasharray='2 1.5'", color);
}

void draw_ghost(plat_id id, const char *color) {
    svg_rect(&svg, plat_get_rect(world, id), "stroke='%s' fill='%s' fill-opacity='0.14'", color, color);
}

void draw_ball(plat_id ball, const char *color) {
    plat_rect box = plat_get_rect(world, ball);
    svg_circle(&svg, (plat_vec){box.x + box.w / 2, box.y + box.h / 2}, box.w / 2, "stroke='%s' fill='none'", color);
}

void draw_line(plat_vec from, plat_vec to, const char *color) {
    svg_begin_path(&svg, "stroke='%s'", color);
    svg_path_line(&svg, from, to);
    svg_end_shape(&svg);
}

void draw_dot(plat_vec at, float radius, const char *color) { svg_circle(&svg, at, radius, "fill='%s'", color); }

void draw_label(float x, float y, const char *color, const char *format, ...) {
    char label[LABEL_BYTES];
    va_list values;
    va_start(values, format);
    int length = vsnprintf(label, sizeof label, format, values);
    va_end(values);
    if (length >= LABEL_BYTES) give_up("a label is longer than LABEL_BYTES", NULL);
    svg_text(&svg, (plat_vec){x, y}, label, "fill='%s'", color);
}

plat_vec feet_of(plat_id body) {
    plat_rect box = plat_get_rect(world, body);
    return (plat_vec){box.x + box.w / 2, box.y + box.h};
}

void trace(plat_id character, float move, unsigned buttons, int ticks, const char *color) {
    plat_set_input(world, character, move, buttons);
    for (int tick = 0; tick < ticks; tick++) {
        plat_step(world);
        draw_dot(feet_of(character), 0.7f, color);
    }
}

void trace_until(plat_id character, float move, unsigned buttons, bool grounded, const char *color) {
    int ticks = 0;
    do {
        trace(character, move, buttons, 1, color);
        if (++ticks > PATIENCE) give_up("a run does not go as its figure needs", NULL);
    } while (plat_get_status(world, character).grounded != grounded);
}

void trace_until_mode(plat_id character, float move, unsigned buttons, plat_mode mode, const char *color) {
    for (int ticks = 0; plat_get_character(world, character).mode != mode; ticks++) {
        if (ticks > PATIENCE) give_up("a run does not go as its figure needs", NULL);
        trace(character, move, buttons, 1, color);
    }
}

int main(int argc, char **argv) {
    if (argc != 2) give_up("usage: figures FOLDER", NULL);
    folder = argv[1];
    draw_ground_figures();
    draw_jump_figures();
    draw_world_figures();
    draw_hold_figures();
    draw_force_figures();
    return EXIT_SUCCESS;
}
