/* Usage: figures FOLDER. Writes every figure there. */
#include "figure.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#define WIDTH 360.0  /* px of the world */
#define ZOOM 2       /* screen px to one of those */
#define PATIENCE 600 /* ticks that trace_until may take */
#define MAX_HILL_POINTS 16
#define STONE "#c9d1d9"

plat_world *world;
static const char *folder;
static FILE *svg;

static void give_up(const char *message, void *user) {
    (void)user;
    fprintf(stderr, "figures: %s\n", message);
    exit(EXIT_FAILURE);
}

void begin_figure(const char *name, const char *title, float top, float bottom) {
    char path[1024];
    snprintf(path, sizeof path, "%s/%s.svg", folder, name);
    svg = fopen(path, "w");
    if (!svg) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    fprintf(svg,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%g' height='%g' viewBox='0 %g %g %g' "
            "font-family='sans-serif' font-size='6.5' stroke-width='0.6'>\n<title>%s</title>\n"
            "<rect y='%g' width='100%%' height='100%%' fill='white'/>\n",
            WIDTH * ZOOM, (bottom - top) * ZOOM, top, WIDTH, bottom - top, title, top);
    plat_world_def def = plat_default_world(16);
    def.on_error = give_up;
    world = plat_create(&def);
}

void end_figure(void) {
    fputs("</svg>\n", svg);
    if (fclose(svg) != 0) give_up("a figure could not be written", NULL);
    plat_destroy(world);
}

static void draw_rect(plat_rect box, const char *paint, const char *color, const char *style) {
    fprintf(svg, "<rect x='%.1f' y='%.1f' width='%.1f' height='%.1f' %s='%s' %s/>\n", box.x, box.y, box.w, box.h, paint,
            color, style);
}

plat_id add_box(float x, float y, float w, float h, plat_kind kind) {
    static const char *const fills[] = {
        [PLAT_SOLID] = STONE, [PLAT_ONE_WAY] = "#b08850", [PLAT_SENSOR] = "#f7d860", [PLAT_LADDER] = "#ecdcc0"};
    plat_rect box = {x, y, w, h};
    plat_surface surface = plat_default_surface(kind);
    draw_rect(box, "fill", fills[kind], "shape-rendering='crispEdges'");
    return plat_add_box(world, box, &surface);
}

plat_id add_hill(const plat_vec *points, int count, float bottom, float friction) {
    plat_vec outline[MAX_HILL_POINTS + 2];
    if (count > MAX_HILL_POINTS) give_up("a hill has more than MAX_HILL_POINTS", NULL);
    for (int i = 0; i < count; i++) outline[i] = points[i];
    outline[count] = (plat_vec){points[count - 1].x, bottom};
    outline[count + 1] = (plat_vec){points[0].x, bottom};
    fprintf(svg, "<polygon fill='%s' points='", friction < 1 ? "#c4e7f5" : STONE);
    for (int i = 0; i < count + 2; i++) fprintf(svg, " %.1f,%.1f", outline[i].x, outline[i].y);
    fputs("'/>\n", svg);
    plat_surface surface = plat_default_surface(PLAT_SOLID);
    surface.friction = friction;
    return plat_add_polygon(world, outline, count + 2, &surface);
}

plat_id add_player(float left, float feet, const plat_tuning *tuning) {
    return plat_add_character(world, (plat_rect){left, feet - 16, 12, 16}, NULL, tuning);
}

void draw_outline(plat_rect box, const char *color) {
    draw_rect(box, "stroke", color, "fill='none' stroke-dasharray='2 1.5'");
}

void draw_ghost(plat_id id, const char *color) {
    plat_rect box = plat_get_rect(world, id);
    draw_rect(box, "fill", color, "opacity='0.14'");
    draw_rect(box, "stroke", color, "fill='none'");
}

void draw_ball(plat_id ball, const char *color) {
    plat_rect box = plat_get_rect(world, ball);
    fprintf(svg, "<circle cx='%.1f' cy='%.1f' r='%.1f' stroke='%s' fill='none'/>\n", box.x + box.w / 2,
            box.y + box.h / 2, box.w / 2, color);
}

void draw_line(plat_vec from, plat_vec to, const char *color) {
    fprintf(svg, "<path d='M%.1f %.1fL%.1f %.1f' stroke='%s'/>\n", from.x, from.y, to.x, to.y, color);
}

void draw_dot(plat_vec at, float radius, const char *color) {
    fprintf(svg, "<circle cx='%.1f' cy='%.1f' r='%g' fill='%s'/>\n", at.x, at.y, radius, color);
}

void draw_label(float x, float y, const char *color, const char *format, ...) {
    va_list values;
    va_start(values, format);
    fprintf(svg, "<text x='%.1f' y='%.1f' fill='%s'>", x, y, color);
    vfprintf(svg, format, values);
    fputs("</text>\n", svg);
    va_end(values);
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

int main(int argc, char **argv) {
    if (argc != 2) give_up("usage: figures FOLDER", NULL);
    folder = argv[1];
    draw_ground_figures();
    draw_jump_figures();
    draw_world_figures();
    return EXIT_SUCCESS;
}
